//! Sound in a browser, which decodes and mixes on threads of its own.

use pentacade_core::audio::{Clip, Speaker};
use quad_snd::{AudioContext, PlaySoundParams, Sound};

pub(super) struct Device {
    context: AudioContext,
    /// Indexed by [`Clip`].
    sounds: Vec<Sound>,
}

impl Device {
    pub(super) fn open() -> Self {
        Self { context: AudioContext::new(), sounds: Vec::new() }
    }
}

impl Speaker for Device {
    /// A browser plays on without a device, and does not say so.
    fn is_working(&self) -> bool {
        true
    }

    fn load(&mut self, wav: Vec<u8>) -> Clip {
        self.sounds.push(Sound::load(&self.context, &wav));
        Clip(self.sounds.len() - 1)
    }

    fn unload(&mut self, clip: Clip) {
        self.sounds[clip.0].delete(&self.context);
    }

    fn is_ready(&self, clip: Clip) -> bool {
        self.sounds[clip.0].is_loaded()
    }

    fn play(&mut self, clip: Clip, gain: f32) {
        self.sounds[clip.0].play(&self.context, PlaySoundParams { looped: false, volume: gain });
    }

    fn play_looped(&mut self, clip: Clip, gain: f32) {
        self.sounds[clip.0].play(&self.context, PlaySoundParams { looped: true, volume: gain });
    }

    fn set_gain(&mut self, clip: Clip, gain: f32) {
        self.sounds[clip.0].set_volume(&self.context, gain);
    }

    fn stop(&mut self, clip: Clip) {
        self.sounds[clip.0].stop(&self.context);
    }
}
