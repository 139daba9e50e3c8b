//! The shell's [`Host`] on a real machine.

use crate::{speaker, system};
use pentacade_core::audio::Speaker;
use pentacade_core::clock::Date;
use pentacade_core::progress::{Memory, Storage};
use pentacade_core::shell::{Delivery, Host};

/// Stores the replay so far of the numbered game, and says whether that worked.
pub type KeepRecording = Box<dyn FnMut(u32, &[u8]) -> bool>;

pub(crate) struct Machine {
    storage: Memory,
    speaker: Option<Box<dyn Speaker>>,
    keep_recording: Option<KeepRecording>,
    /// The player has asked to quit. The window acts on it once the frame is over.
    pub quitting: bool,
}

impl Machine {
    pub fn new(mute: bool, keep_recording: Option<KeepRecording>) -> Self {
        Self {
            speaker: (!mute).then(speaker::open),
            storage: Memory::default(),
            keep_recording,
            quitting: false,
        }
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
        Date::from_number(2000_01_01).expect("a date")
    }

    fn can_vibrate(&self) -> bool {
        false
    }

    fn vibrate(&mut self, _milliseconds: u32) {}

    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.storage
    }

    fn hand_over(&mut self, _name: &str, _file: &[u8]) -> Result<String, String> {
        Err("Files cannot be exported here.".into())
    }

    fn ask_for_file(&mut self) {}

    fn take_delivery(&mut self) -> Option<Result<Delivery, String>> {
        None
    }

    fn keep_recording(&mut self, number: u32, replay: &[u8]) -> bool {
        self.keep_recording.as_mut().is_some_and(|keep| keep(number, replay))
    }
}
