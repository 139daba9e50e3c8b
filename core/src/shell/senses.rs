//! Passing a frame's sound and vibration on to the machine.

use super::navigation::Page;
use super::{Host, Shell};
use crate::draw::Icon;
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
        let heard = f32::from(self.ui.input.focused()) / 100.0;
        let duck = if self.page() == Page::Pause { PAUSED_MUSIC } else { 1.0 };
        let Options { music_percent, effects_percent, .. } = self.options;
        let audio = &mut self.ui.audio;
        audio.set_volumes(music_percent as f32 * heard * duck, effects_percent as f32 * heard);
        audio.update(speaker, seconds);
        audio.busy()
    }
}
