//! The raw waves, each between about -1 and 1.

use super::{BLOCK_FRAMES, Block};
use crate::audio::SAMPLE_RATE;
use crate::audio::recipe::layer::Wave;
use crate::math::{TAU, exp};
use crate::rng::Rng;
use alloc::vec::Vec;

/// The highest pitch, in turns a sample. Beyond a half it would fold back as a lower one.
const MAX_STEP: f32 = 0.45;
/// How far along a string is plucked. Nearer the end is brighter.
const PLUCK_POINT: f32 = 0.21;
/// The noise that a finger adds to a pluck.
const PLUCK_SCRAPE: f32 = 0.25;

#[derive(Debug)]
pub(super) enum Oscillator {
    Sine(Phase),
    Saw(Phase),
    Square(Phase),
    Fm { carrier: Phase, modulator: Phase, ratio: f32, index: f32, fade: f32 },
    Pluck(PluckedString),
    Noise(Rng),
}

impl Oscillator {
    pub fn new(wave: Wave, hertz: f32, rng: &mut Rng) -> Self {
        match wave {
            Wave::Sine => Self::Sine(Phase(0.0)),
            // Detuned saws that always start in step give every note the same swoosh.
            Wave::Saw => Self::Saw(Phase(rng.unit())),
            Wave::Square => Self::Square(Phase(0.0)),
            Wave::Fm { ratio, index, fade } => {
                Self::Fm { carrier: Phase(0.0), modulator: Phase(0.0), ratio, index, fade }
            }
            Wave::Pluck => Self::Pluck(PluckedString::new(step_of(hertz), rng)),
            Wave::Noise => Self::Noise(Rng::stream(rng.bits().into(), "noise")),
        }
    }

    /// The block that begins `age` seconds into the note.
    pub fn next_block(&mut self, hertz: f32, age: f32) -> Block {
        let step = step_of(hertz);
        match self {
            Self::Sine(phase) => block(|| sine(phase.advance(step))),
            Self::Saw(phase) => block(|| saw(phase.advance(step), step)),
            Self::Square(phase) => block(|| {
                let turns = phase.advance(step);
                saw(turns, step) - saw(wrapped(turns + 0.5), step)
            }),
            Self::Fm { carrier, modulator, ratio, index, fade } => {
                // The swing falls every sample: in steps it would jolt the phase, and buzz.
                let mut swing = *index / TAU * exp(-age / *fade);
                let fall = exp(-1.0 / (*fade * SAMPLE_RATE));
                let modulator_step = step_of(hertz * *ratio);
                block(|| {
                    swing *= fall;
                    sine(carrier.advance(step) + swing * sine(modulator.advance(modulator_step)))
                })
            }
            Self::Pluck(string) => block(|| string.next_sample()),
            Self::Noise(rng) => block(|| rng.between(-1.0, 1.0)),
        }
    }
}

#[inline]
fn block(mut next_sample: impl FnMut() -> f32) -> Block {
    let mut samples = [0.0; BLOCK_FRAMES];
    for sample in &mut samples {
        *sample = next_sample();
    }
    samples
}

fn step_of(hertz: f32) -> f32 {
    (hertz / SAMPLE_RATE).min(MAX_STEP)
}

/// A place in a cycle, in `0..1` turns.
#[derive(Debug)]
pub(super) struct Phase(f32);

impl Phase {
    #[inline]
    fn advance(&mut self, step: f32) -> f32 {
        self.0 = wrapped(self.0 + step);
        self.0
    }
}

/// Brings `0..2` turns into `0..1`.
#[inline]
fn wrapped(turns: f32) -> f32 {
    if turns >= 1.0 { turns - 1.0 } else { turns }
}

/// The sine of an angle in turns, to within -70 dB and several times faster than libm's.
#[inline]
pub(super) fn sine(turns: f32) -> f32 {
    /// Adding this pushes the fraction out of a float, which rounds it without a call.
    const ROUNDER: f32 = (3 << 22) as f32;
    let nearest = turns - ((turns + ROUNDER) - ROUNDER);
    let x = (0.25 - (nearest.abs() - 0.25).abs()).copysign(nearest);
    x * (6.281_28 + x * x * (-41.095_27 + x * x * 73.585_51))
}

/// A ramp whose drop is rounded over a sample either side (polyBLEP), against aliasing.
#[inline]
fn saw(turns: f32, step: f32) -> f32 {
    let ramp = 2.0 * turns - 1.0;
    if turns < step {
        let near = 1.0 - turns / step;
        ramp + near * near
    } else if turns > 1.0 - step {
        let near = 1.0 - (1.0 - turns) / step;
        ramp - near * near
    } else {
        ramp
    }
}

/// A Karplus-Strong string: one cycle of sound, going round and growing duller.
#[derive(Debug)]
pub(super) struct PluckedString {
    cycle: Vec<f32>,
    position: usize,
    previous: f32,
    /// An all-pass filter adds the fraction of a sample that puts the string in tune.
    tuning: f32,
    tuning_state: f32,
}

impl PluckedString {
    fn new(step: f32, rng: &mut Rng) -> Self {
        // Averaging neighbours delays by half a sample. The all-pass is truest near one sample.
        let delay = 1.0 / step - 0.5;
        let length = (delay - 0.5) as usize;
        let fraction = delay - length as f32;

        // The bridge feels a pulse as wide as the pluck is far along the string.
        let pulse = |index| f32::from((index as f32) < PLUCK_POINT * length as f32);
        let mut cycle: Vec<f32> =
            (0..length).map(|index| pulse(index) + PLUCK_SCRAPE * rng.between(-1.0, 1.0)).collect();
        let mean = cycle.iter().sum::<f32>() / length as f32;
        cycle.iter_mut().for_each(|sample| *sample -= mean);

        let tuning = (1.0 - fraction) / (1.0 + fraction);
        Self { cycle, position: 0, previous: 0.0, tuning, tuning_state: 0.0 }
    }

    #[inline]
    fn next_sample(&mut self) -> f32 {
        let sample = self.cycle[self.position];
        let duller = 0.5 * (sample + self.previous);
        self.previous = sample;
        let tuned = self.tuning * duller + self.tuning_state;
        self.tuning_state = duller - self.tuning * tuned;
        self.cycle[self.position] = tuned;
        self.position = if self.position + 1 < self.cycle.len() { self.position + 1 } else { 0 };
        duller
    }
}
