//! A [`Speaker`] on quad-snd.

use super::health;
use pentacade_core::audio::{Clip, Speaker};
use quad_snd::{AudioContext, PlaySoundParams, Sound};

pub(super) struct Device {
    context: AudioContext,
    /// Indexed by [`Clip`].
    sounds: Vec<Sound>,
}

impl Device {
    pub(super) fn open() -> Self {
        health::watch();
        Self { context: AudioContext::new(), sounds: Vec::new() }
    }

    /// None once the mixer has died, since quad-snd prints a line for every call after that.
    fn sound(&self, clip: Clip) -> Option<&Sound> {
        self.sounds.get(clip.0).filter(|_| self.is_working())
    }

    fn start(&self, clip: Clip, params: PlaySoundParams) {
        if let Some(sound) = self.sound(clip) {
            sound.play(&self.context, params);
        }
    }
}

impl Speaker for Device {
    fn is_working(&self) -> bool {
        health::mixer_is_alive()
    }

    fn load(&mut self, wav: &[u8]) -> Clip {
        let clip = Clip(self.sounds.len());
        if self.is_working() {
            self.sounds.push(Sound::load(&self.context, wav));
        }
        clip
    }

    #[cfg(target_arch = "wasm32")]
    fn is_ready(&self, clip: Clip) -> bool {
        self.sound(clip).is_some_and(Sound::is_loaded)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn is_ready(&self, clip: Clip) -> bool {
        self.sound(clip).is_some()
    }

    fn play(&mut self, clip: Clip, gain: f32) {
        self.start(clip, PlaySoundParams { looped: false, volume: gain });
    }

    fn play_looped(&mut self, clip: Clip, gain: f32) {
        self.start(clip, PlaySoundParams { looped: true, volume: gain });
    }

    fn set_gain(&mut self, clip: Clip, gain: f32) {
        if let Some(sound) = self.sound(clip) {
            sound.set_volume(&self.context, gain);
        }
    }

    fn stop(&mut self, clip: Clip) {
        if let Some(sound) = self.sound(clip) {
            sound.stop(&self.context);
        }
    }
}
