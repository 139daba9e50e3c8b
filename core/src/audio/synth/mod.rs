//! Turns a recipe into a WAV file, as little at a time as the caller likes.
//!
//! Sound is made in blocks. Pitches, filters and envelopes are worked out once a block, which
//! leaves only arithmetic for each sample, and stopping between blocks changes nothing.

mod filter;
mod mixdown;
mod oscillator;
mod reverb;
#[cfg(test)]
mod tests;
mod voice;
pub(super) mod wav;

use super::{DEVICE_BUFFER_FRAMES, Effect, MUSIC_PEAK, MUSIC_RMS, SAMPLE_RATE, Song};
use alloc::vec::Vec;
use mixdown::Mixdown;

/// 1.5 ms: notes start on a block, and nobody hears so small a shift.
const BLOCK_FRAMES: usize = 64;
const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / SAMPLE_RATE;
const BLOCKS_PER_BUFFER: usize = DEVICE_BUFFER_FRAMES / BLOCK_FRAMES;
const _: () = assert!(DEVICE_BUFFER_FRAMES.is_multiple_of(BLOCK_FRAMES));

/// The amplitude at which a sound has died away: -60 dB.
const SILENCE: f32 = 0.001;

type Block = [f32; BLOCK_FRAMES];
/// Left and right.
type StereoBlock = [Block; 2];

/// Synthesis is paid for in the time that one voice takes over one block.
pub(super) type Work = isize;
const ENCODING_WORK: Work = 2;

/// A finished sound.
#[derive(Debug, PartialEq)]
pub(super) struct Rendered {
    pub wav: Vec<u8>,
    /// For each device buffer of it, the largest sample from there to the end.
    pub peaks_to_come: Vec<f32>,
}

/// A sound in the making.
#[derive(Debug)]
pub(super) struct Renderer {
    /// The sound is scaled until it meets one of these two.
    max_peak: f32,
    max_rms: f32,
    mixdown: Mixdown,
    /// Starts when the mixdown ends, since only then are its levels known.
    encoder: Option<wav::Encoder>,
}

impl Renderer {
    pub fn effect(effect: &Effect, variant: usize) -> Self {
        let mixdown = Mixdown::effect(effect, variant);
        Self { max_peak: effect.peak, max_rms: f32::INFINITY, mixdown, encoder: None }
    }

    pub fn song(song: &Song) -> Self {
        Self {
            max_peak: MUSIC_PEAK,
            max_rms: MUSIC_RMS,
            mixdown: Mixdown::song(song),
            encoder: None,
        }
    }

    /// Works until `budget` is spent, overdrawing by one block at most, or until it has the sound.
    pub fn advance(&mut self, budget: &mut Work) -> Option<Rendered> {
        while *budget > 0 {
            match &mut self.encoder {
                None if self.mixdown.is_finished() => {
                    self.mixdown.trim();
                    let peak = self.mixdown.peak().max(SILENCE);
                    let gain = (self.max_peak / peak).min(self.max_rms / self.mixdown.rms());
                    self.encoder = Some(wav::Encoder::new(self.mixdown.blocks().len(), gain));
                }
                None => *budget -= self.mixdown.mix_block(),
                Some(encoder) => {
                    let Some(block) = self.mixdown.blocks().get(encoder.blocks_written()) else {
                        return self.encoder.take().map(wav::Encoder::finish);
                    };
                    encoder.write(block);
                    *budget -= ENCODING_WORK;
                }
            }
        }
        None
    }

    /// Does all that is left at once.
    pub fn finish(mut self) -> Rendered {
        let mut budget = Work::MAX;
        self.advance(&mut budget).expect("no sound takes that much work")
    }
}

/// The ratio of two frequencies that are `semitones` apart.
fn interval(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}

fn peak_of(block: &StereoBlock) -> f32 {
    largest(block.as_flattened())
}

/// The sum of the squares of `samples`.
pub(super) fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// The largest magnitude among `values`.
pub(super) fn largest(values: &[f32]) -> f32 {
    // Positive floats order as their bits do, and integers need no care over NaN.
    f32::from_bits(values.iter().map(|value| value.abs().to_bits()).max().unwrap_or(0))
}
