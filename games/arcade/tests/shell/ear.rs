//! A speaker that notes how loud things are.

use pentacade_core::audio::{Clip, Speaker};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Ear {
    clips: usize,
    loops: BTreeMap<usize, f32>,
    /// The gain of each effect played.
    pub effects: Vec<f32>,
}

impl Ear {
    /// The gain of all music together.
    pub fn music(&self) -> f32 {
        self.loops.values().sum()
    }
}

impl Speaker for Ear {
    fn is_working(&self) -> bool {
        true
    }

    fn load(&mut self, _wav: Vec<u8>) -> Clip {
        self.clips += 1;
        Clip(self.clips)
    }

    fn unload(&mut self, clip: Clip) {
        assert!(!self.loops.contains_key(&clip.0), "a song was unloaded while it played");
    }

    fn is_ready(&self, _clip: Clip) -> bool {
        true
    }

    fn play(&mut self, _clip: Clip, gain: f32) {
        self.effects.push(gain);
    }

    fn play_looped(&mut self, clip: Clip, gain: f32) {
        self.loops.insert(clip.0, gain);
    }

    fn set_gain(&mut self, clip: Clip, gain: f32) {
        self.loops.insert(clip.0, gain);
    }

    fn stop(&mut self, clip: Clip) {
        self.loops.remove(&clip.0);
    }
}
