//! A room: four delay lines that feed each other, behind a chain of diffusers.

use super::filter::SUBNORMAL_GUARD;
use super::{Block, SILENCE, StereoBlock};
use crate::audio::SAMPLE_RATE;
use alloc::vec;
use alloc::vec::Vec;

// In frames. Primes, so that no two echoes keep falling together.
const DIFFUSER_LENGTHS: [usize; 4] = [149, 241, 383, 593];
const LINE_LENGTHS: [usize; 4] = [1823, 2269, 2797, 3413];
/// How much a diffuser smears each echo into many.
const DIFFUSION: f32 = 0.65;
/// From 0 to 1: how much treble survives each trip along a line.
const BRIGHTNESS: f32 = 0.55;
/// Makes a full send about as loud as the sound itself.
const OUTPUT_GAIN: f32 = 0.3;

#[derive(Debug)]
pub(super) struct Reverb {
    diffusers: [Delay; 4],
    lines: [Delay; 4],
    /// What survives a trip along each line.
    feedback: [f32; 4],
    /// Each line's output with its treble softened.
    softened: [f32; 4],
}

impl Reverb {
    /// A room in which sound dies away in `seconds`.
    pub fn new(seconds: f32) -> Self {
        let feedback = |length| libm::powf(SILENCE, length as f32 / (seconds * SAMPLE_RATE));
        Self {
            diffusers: DIFFUSER_LENGTHS.map(Delay::new),
            lines: LINE_LENGTHS.map(Delay::new),
            feedback: LINE_LENGTHS.map(feedback),
            softened: [0.0; 4],
        }
    }

    /// Adds the room's answer to `input`.
    pub fn add_to(&mut self, [left, right]: &mut StereoBlock, input: &Block) {
        for ((left, right), input) in left.iter_mut().zip(right).zip(input) {
            let diffused = self.diffuse(input + SUBNORMAL_GUARD);
            for (softened, line) in self.softened.iter_mut().zip(&self.lines) {
                *softened += BRIGHTNESS * (line.oldest() - *softened);
            }
            // A Hadamard matrix passes every line to every other and loses no energy.
            let [a, b, c, d] = self.softened;
            let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for ((line, mixed), feedback) in self.lines.iter_mut().zip(mixed).zip(self.feedback) {
                line.push(diffused + 0.5 * mixed * feedback);
            }
            *left += OUTPUT_GAIN * (a - d);
            *right += OUTPUT_GAIN * (b - c);
        }
    }

    /// Schroeder all-pass filters in series.
    #[inline]
    fn diffuse(&mut self, mut sample: f32) -> f32 {
        for delay in &mut self.diffusers {
            let delayed = delay.oldest();
            let stored = sample + DIFFUSION * delayed;
            delay.push(stored);
            sample = delayed - DIFFUSION * stored;
        }
        sample
    }
}

#[derive(Debug)]
struct Delay {
    samples: Vec<f32>,
    position: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], position: 0 }
    }

    #[inline]
    fn oldest(&self) -> f32 {
        self.samples[self.position]
    }

    /// Replaces the oldest sample.
    #[inline]
    fn push(&mut self, sample: f32) {
        self.samples[self.position] = sample;
        self.position = if self.position + 1 < self.samples.len() { self.position + 1 } else { 0 };
    }
}
