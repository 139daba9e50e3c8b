//! What the shell needs from a machine.

use crate::audio::Speaker;
use crate::clock::Date;
use crate::progress::Storage;
use alloc::string::String;
use alloc::vec::Vec;

/// A file that the player chose or dropped on the window.
#[derive(Clone, Debug)]
pub struct Delivery {
    /// Its name, without a folder.
    pub name: String,
    /// What is in it.
    pub bytes: Vec<u8>,
}

/// A machine, real or a test's. Every `Err` is a sentence for the player.
pub trait Host {
    /// Seconds on a clock that never goes back.
    fn now(&self) -> f64;
    /// The date where the player is.
    fn today(&self) -> Date;
    /// How many heap allocations this thread has made.
    fn allocations(&self) -> u64;
    /// A seed that differs from game to game.
    fn fresh_seed(&mut self) -> u64;
    /// The sound device, or `None` if the player asked for silence.
    fn speaker(&mut self) -> Option<&mut dyn Speaker>;
    /// Whether there is anything to [`vibrate`](Self::vibrate).
    fn can_vibrate(&self) -> bool;
    /// Gives one short pulse.
    fn vibrate(&mut self, milliseconds: u32);
    /// Whether the window fills the screen, or `None` if it cannot.
    fn fullscreen(&self) -> Option<bool>;
    /// Fills the screen, or stops.
    fn set_fullscreen(&mut self, on: bool);
    /// Whether the program can end itself, which a web page cannot.
    fn can_quit(&self) -> bool;
    /// Ends the program.
    fn quit(&mut self);
    /// Where the player's progress is kept.
    fn storage(&mut self) -> &mut dyn Storage;
    /// Gives the player an exported file, called `name` or the like, and says where it went.
    fn hand_over(&mut self, name: &str, file: &[u8]) -> Result<String, String>;
    /// Lets the player choose an exported file. It arrives, if at all, as a
    /// [delivery](Self::take_delivery).
    fn ask_for_file(&mut self);
    /// The file that the player last chose or dropped, once.
    fn take_delivery(&mut self) -> Option<Result<Delivery, String>>;
    /// Puts `text` on the clipboard.
    fn copy(&mut self, text: &str);
    /// Asks for the clipboard's text. It arrives, if at all, through
    /// [`take_pasted`](Self::take_pasted).
    fn ask_for_clipboard(&mut self);
    /// The text that the player last pasted, once.
    fn take_pasted(&mut self) -> Option<String>;
    /// Stores the replay so far of the `number`th game recorded, counting from 1. Returns whether
    /// that worked.
    fn keep_recording(&mut self, number: u32, replay: &[u8]) -> bool;
}
