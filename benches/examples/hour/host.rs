//! A machine with no devices, whose clock is turned by hand.

use pentacade_core::audio::Speaker;
use pentacade_core::clock::Date;
use pentacade_core::progress::{Memory, Storage};
use pentacade_core::shell::{Delivery, Host};

#[derive(Default)]
pub struct Bare {
    pub seconds: f64,
    pub storage: Memory,
    pub games: u64,
}

impl Host for Bare {
    fn now(&self) -> f64 {
        self.seconds
    }

    fn today(&self) -> Date {
        Date::from_number(20_270_101).expect("a real date")
    }

    fn allocations(&self) -> u64 {
        0
    }

    fn fresh_seed(&mut self) -> u64 {
        self.games += 1;
        self.games
    }

    fn speaker(&mut self) -> Option<&mut dyn Speaker> {
        None
    }

    fn can_vibrate(&self) -> bool {
        false
    }

    fn vibrate(&mut self, _: u32) {}

    fn fullscreen(&self) -> Option<bool> {
        None
    }

    fn set_fullscreen(&mut self, _: bool) {}

    fn can_quit(&self) -> bool {
        false
    }

    fn quit(&mut self) {}

    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.storage
    }

    fn hand_over(&mut self, _: &str, _: &[u8]) -> Result<String, String> {
        Err("Nobody is here to take it.".into())
    }

    fn ask_for_file(&mut self) {}

    fn take_delivery(&mut self) -> Option<Result<Delivery, String>> {
        None
    }

    fn copy(&mut self, _: &str) {}

    fn ask_for_clipboard(&mut self) {}

    fn take_pasted(&mut self) -> Option<String> {
        None
    }

    fn keep_recording(&mut self, _: u32, _: &[u8]) -> bool {
        false
    }
}
