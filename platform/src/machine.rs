//! The shell's [`Host`] on a real machine.

use crate::{speaker, system};
use pentacade_core::audio::Speaker;
use pentacade_core::clock::Date;
use pentacade_core::progress::{Memory, Storage};
use pentacade_core::shell::{Delivery, Host};

/// Stores the replay so far of the numbered game, and says whether that worked.
pub(crate) type KeepRecording = Box<dyn FnMut(u32, &[u8]) -> bool>;

/// A system's storage, and its way of passing files to and from the player.
pub(crate) trait Files: Storage {
    /// See [`Host::hand_over`].
    fn hand_over(&mut self, name: &str, file: &[u8]) -> Result<String, String>;
    /// See [`Host::ask_for_file`]. Returns the delivery, if there is one at once.
    fn ask_for_file(&mut self) -> Option<Result<Delivery, String>>;
    /// Finishes writing, as the program is about to end.
    fn close(&mut self) {}
}

/// For a screenshot, which has no player.
impl Files for Memory {
    fn hand_over(&mut self, _name: &str, _file: &[u8]) -> Result<String, String> {
        Err("Files cannot be exported here.".into())
    }

    fn ask_for_file(&mut self) -> Option<Result<Delivery, String>> {
        None
    }
}

pub(crate) struct Machine {
    pub files: Box<dyn Files>,
    /// What waits for the shell's next frame.
    pub delivery: Option<Result<Delivery, String>>,
    /// The same, from the clipboard.
    pub pasted: Option<String>,
    speaker: Option<Box<dyn Speaker>>,
    keep_recording: Option<KeepRecording>,
    /// The player has asked to quit. The window acts on it once the frame is over.
    pub quitting: bool,
}

impl Machine {
    pub fn new(files: Box<dyn Files>, mute: bool, keep_recording: Option<KeepRecording>) -> Self {
        let speaker = (!mute).then(speaker::open);
        Self { files, delivery: None, pasted: None, speaker, keep_recording, quitting: false }
    }
}

impl Host for Machine {
    fn now(&self) -> f64 {
        system::now()
    }

    fn allocations(&self) -> u64 {
        crate::allocations()
    }

    fn fresh_seed(&mut self) -> u64 {
        // 32 bits are few enough to type, and survive JSON readers that use floats.
        u64::from((miniquad::date::now() * 1e6) as u64 as u32)
    }

    fn speaker(&mut self) -> Option<&mut dyn Speaker> {
        Some(self.speaker.as_mut().filter(|_| system::may_sound())?.as_mut())
    }

    fn fullscreen(&self) -> Option<bool> {
        system::fullscreen()
    }

    fn set_fullscreen(&mut self, on: bool) {
        system::set_fullscreen(on);
    }

    fn can_quit(&self) -> bool {
        system::CAN_QUIT
    }

    fn quit(&mut self) {
        self.quitting = true;
    }

    fn today(&self) -> Date {
        // A clock that is wrong by millennia is no reason to stop.
        let day = system::today().clamp(10_000_101, 99_991_231);
        Date::from_number(day.into()).expect("the system's calendar has our months and days")
    }

    fn can_vibrate(&self) -> bool {
        system::can_vibrate()
    }

    fn vibrate(&mut self, milliseconds: u32) {
        system::vibrate(milliseconds);
    }

    fn storage(&mut self) -> &mut dyn Storage {
        self.files.as_mut()
    }

    fn hand_over(&mut self, name: &str, file: &[u8]) -> Result<String, String> {
        self.files.hand_over(name, file)
    }

    fn ask_for_file(&mut self) {
        self.delivery = self.files.ask_for_file();
    }

    fn take_delivery(&mut self) -> Option<Result<Delivery, String>> {
        self.delivery.take()
    }

    fn copy(&mut self, text: &str) {
        system::copy(text);
    }

    fn ask_for_clipboard(&mut self) {
        self.pasted = system::ask_for_clipboard();
    }

    fn take_pasted(&mut self) -> Option<String> {
        self.pasted.take()
    }

    fn keep_recording(&mut self, number: u32, replay: &[u8]) -> bool {
        self.keep_recording.as_mut().is_some_and(|keep| keep(number, replay))
    }
}
