//! The border between [`Audio`](super::Audio) and a sound device.

use alloc::vec::Vec;

/// A sound that a [`Speaker`] has loaded, by the speaker's own numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clip(pub usize);

/// A sound device, as the platform provides it. It sums whatever is playing, without limit.
pub trait Speaker {
    /// False where there is no device. A device that fails to open may take a few frames to
    /// say so; once false, it stays false.
    fn is_working(&self) -> bool;

    /// Takes a 16-bit, 44.1 kHz WAV file and keeps it until it is unloaded.
    fn load(&mut self, wav: Vec<u8>) -> Clip;

    /// Frees a ready clip that is not sounding. Its number is never used again.
    fn unload(&mut self, clip: Clip);

    /// Whether `clip` can be played yet: a browser decodes in the background.
    fn is_ready(&self, clip: Clip) -> bool;

    /// Plays a ready clip once, over any copies still sounding. `gain` scales its samples.
    fn play(&mut self, clip: Clip, gain: f32);

    /// Plays a ready clip over and over until it is stopped.
    fn play_looped(&mut self, clip: Clip, gain: f32);

    /// Loops two ready clips from the same instant, both at no gain. A speaker that passes its
    /// orders to another thread should pass these as one.
    fn play_in_step(&mut self, clips: [Clip; 2]) {
        clips.into_iter().for_each(|clip| self.play_looped(clip, 0.0));
    }

    /// Changes the gain of every sounding copy of `clip`.
    fn set_gain(&mut self, clip: Clip, gain: f32);

    /// Stops every sounding copy of `clip`.
    fn stop(&mut self, clip: Clip);

    /// Halts or restarts the device itself, where mixing silence would drain a battery.
    fn set_suspended(&mut self, _suspended: bool) {}
}

/// The speaker of a machine that has none.
#[derive(Clone, Copy, Debug)]
pub struct NoSpeaker;

impl Speaker for NoSpeaker {
    fn is_working(&self) -> bool {
        false
    }

    fn load(&mut self, _wav: Vec<u8>) -> Clip {
        Clip(0)
    }

    fn unload(&mut self, _clip: Clip) {}

    fn is_ready(&self, _clip: Clip) -> bool {
        false
    }

    fn play(&mut self, _clip: Clip, _gain: f32) {}

    fn play_looped(&mut self, _clip: Clip, _gain: f32) {}

    fn set_gain(&mut self, _clip: Clip, _gain: f32) {}

    fn stop(&mut self, _clip: Clip) {}
}
