//! Sound effects and music, synthesised from recipes while the game runs.

pub(crate) mod cues;
mod speaker;

pub use speaker::{Clip, NoSpeaker, Speaker};

/// The recipe for a sound effect.
#[derive(Debug)]
pub struct Effect(pub u8);

/// The recipe for a loop of music.
#[derive(Debug)]
pub struct Song(pub u8);

/// Every sound of one game.
#[derive(Debug)]
pub struct SoundBank {
    /// Its effects.
    pub effects: &'static [&'static Effect],
    /// Its music.
    pub songs: &'static [&'static Song],
}

/// What views and the shell make sound with.
#[derive(Debug, Default)]
pub struct Audio {}

impl Audio {
    /// Silent, with nothing prepared.
    pub fn new() -> Self {
        Self {}
    }

    /// Queues a bank for synthesis.
    pub fn prepare(&mut self, _bank: &'static SoundBank) {}

    /// Plays the next variant of an effect.
    pub fn play(&mut self, _effect: &'static Effect, _volume: f32) {}

    /// Plays one variant of an effect.
    pub fn play_step(&mut self, _effect: &'static Effect, _step: usize, _volume: f32) {}

    /// Says what should be playing.
    pub fn music(&mut self, _song: Option<&'static Song>) {}

    /// Sets both volumes, from 0 to 1.
    pub fn set_volumes(&mut self, _music: f32, _effects: f32) {}

    /// Does a frame's work.
    pub fn update(&mut self, _speaker: &mut dyn Speaker, _seconds: f32) {}

    /// Whether further frames are needed.
    pub fn busy(&self) -> bool {
        false
    }
}
