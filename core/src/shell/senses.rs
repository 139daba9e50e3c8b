//! Passing a frame's sound and vibration on to the machine.

use super::navigation::Page;
use super::{Host, Shell};
use crate::draw::Icon;
use crate::game::Pause;
use crate::progress::Options;

/// The share of its volume that music keeps while the game is paused.
const PAUSED_MUSIC: f32 = 0.55;

impl Shell {
    pub(super) fn vibrate(&mut self, host: &mut dyn Host) {
        let pulse = self.ui.audio.take_pulse();
        let felt = self.options.vibration && host.can_vibrate() && self.slot().played().is_some();
        if let Some(milliseconds) = pulse.filter(|_| felt) {
            host.vibrate(milliseconds);
        }
    }

    /// Returns whether sound needs more frames.
    pub(super) fn sound(&mut self, seconds: f32, host: &mut dyn Host) -> bool {
        let Some(speaker) = host.speaker() else { return false };
        if !speaker.is_working() {
            if !core::mem::replace(&mut self.told_of_silence, true) {
                self.toasts.notice(Icon::MUTED, "No sound device was found. Playing in silence.");
            }
            return false;
        }
        let Options { volume_percent, music_percent, effects_percent, .. } = self.options;
        let heard = f32::from(self.ui.input.focused()) * share(volume_percent);
        let music = share(music_percent) * self.music_share();
        let audio = &mut self.ui.audio;
        audio.set_volumes(music * heard, share(effects_percent) * heard);
        audio.update(speaker, seconds);
        audio.busy()
    }

    /// How much of its volume music has on this page.
    fn music_share(&self) -> f32 {
        match (self.slot().cabinet.info.pause, self.page()) {
            _ if !self.options.soundtrack => 0.0,
            (Pause::Soft, Page::Pause) => PAUSED_MUSIC,
            // A volume is set by ear.
            (_, Page::Options) => 1.0,
            (Pause::Hard, _) if self.is_open(Page::Pause) => 0.0,
            _ => 1.0,
        }
    }
}

fn share(percent: i32) -> f32 {
    percent as f32 / 100.0
}
