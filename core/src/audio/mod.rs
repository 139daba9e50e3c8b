//! Sound effects and music, synthesised from recipes while the game runs.
//!
//! ```text
//! Effect, Song → synth, a slice a frame → WAV → Speaker
//! view → Audio::play, Audio::music → voice cap, rate limit, fades ↗
//! ```

mod check;
pub(crate) mod cues;
mod effects;
mod library;
mod music;
mod recipe;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;
mod track;

pub use recipe::{Effect, Layer, Part, Song, SoundBank};
#[doc(hidden)]
pub use speaker::{Clip, NoSpeaker, Speaker};

use effects::Effects;
use library::Library;
use music::Music;

/// Frames in a second of sound. A frame is one sample for each ear.
const SAMPLE_RATE: f32 = 44_100.0;
/// The most frames that a speaker mixes at a time.
const DEVICE_BUFFER_FRAMES: usize = 4096;
/// How much music is kept at once: three minutes, which is 64 MB as a speaker holds it.
const MAX_SONG_FRAMES: usize = 180 * SAMPLE_RATE as usize;

/// The share of full scale that music may reach.
const MUSIC_PEAK: f32 = 0.3;
/// The RMS that songs are brought to, so that they match and leave effects audible: -29 dB.
const MUSIC_RMS: f32 = 0.036;
/// The share of full scale that all effects together may reach.
const EFFECTS_PEAK: f32 = 0.68;
// A speaker has no limiter, and a browser's resampling overshoots a little.
const _: () = assert!(MUSIC_PEAK + EFFECTS_PEAK < 0.99);

/// What views and the shell make sound with.
///
/// Only the engine reaches the speaker, between frames. These methods take notes, without
/// allocating once a bank is prepared, so a muted or headless program just never updates.
#[derive(Debug, Default)]
pub struct Audio {
    library: Library,
    effects: Effects,
    music: Music,
    /// Whether the latest update found a working speaker.
    heard: bool,
    /// The longest vibration asked for in this frame, in milliseconds.
    pulse: Option<u32>,
}

impl Audio {
    /// Nothing prepared, and both volumes full.
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// Queues for synthesis whatever is not made yet in `bank`. Its songs on demand wait until they
    /// are wanted, and so do those of earlier banks. Sounds that were never prepared are silent.
    pub(crate) fn prepare(&mut self, bank: &'static SoundBank) {
        self.library.add(bank);
    }

    /// Plays the next of an effect's variants; `volume`, from 0 to 1, scales its samples.
    ///
    /// An effect that is not synthesised yet is skipped, since late is worse than never, and goes
    /// to the front of the queue.
    pub fn play(&mut self, effect: &'static Effect, volume: f32) {
        self.effects.request(effect, None, fraction(volume));
    }

    /// Like [`play`](Self::play), but with variant number `step`, or the last if there are fewer.
    pub fn play_step(&mut self, effect: &'static Effect, step: usize, volume: f32) {
        self.effects.request(effect, Some(step), fraction(volume));
    }

    /// Vibrates a device that can, if the player allows it.
    pub fn vibrate(&mut self, milliseconds: u32) {
        self.pulse = self.pulse.max(Some(milliseconds));
    }

    pub(crate) fn take_pulse(&mut self) -> Option<u32> {
        self.pulse.take()
    }

    /// Says what should be playing. A change cross-fades; a song starts once it is synthesised.
    /// Between [arrangements](Song::is_arrangement_of) of one piece, the fade keeps its place.
    pub fn music(&mut self, song: Option<&'static Song>) {
        self.music.want(song);
    }

    /// Sets both volumes, from 0 to 1 as on a slider. Music glides to its new volume, except to
    /// 0: a hidden tab gets no more frames to glide in.
    pub(crate) fn set_volumes(&mut self, music: f32, effects: f32) {
        self.music.set_gain(slider_gain(music));
        self.effects.set_gain(slider_gain(effects));
    }

    /// Does a frame's work, `seconds` after the last: a slice of synthesis, the effects asked for
    /// since, and fades. Allocates only while there is something to synthesise.
    pub(crate) fn update(&mut self, speaker: &mut dyn Speaker, seconds: f32) {
        self.heard = speaker.is_working();
        if self.heard {
            let seconds = if seconds.is_finite() { seconds.max(0.0) } else { 0.0 };
            self.library.keep(self.music.songs());
            self.library.synthesise(speaker, self.music.wanted(), seconds);
            self.effects.update(speaker, &mut self.library, seconds);
            self.music.update(speaker, &self.library, seconds);
        }
    }

    /// Whether further updates are needed: to synthesise, to fade, or to see an effect out.
    /// Never true without a working speaker.
    pub(crate) fn busy(&self) -> bool {
        let synthesising = self.library.busy(self.music.wanted());
        self.heard && (synthesising || self.effects.busy() || self.music.busy(&self.library))
    }
}

/// `value` within `0..=1`, with NaN as 0.
fn fraction(value: f32) -> f32 {
    if value > 0.0 { value.min(1.0) } else { 0.0 }
}

/// Half-way along a slider should sound half as loud, which is about a quarter of the amplitude.
fn slider_gain(position: f32) -> f32 {
    fraction(position) * fraction(position)
}
