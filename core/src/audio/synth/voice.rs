//! One layer of one note, from its start to its end.

use super::filter::StateVariable;
use super::oscillator::{Oscillator, sine};
use super::{BLOCK_FRAMES, BLOCK_SECONDS, Block, SILENCE, interval};
use crate::audio::recipe::layer::{Envelope, Glide, Layer};
use crate::math::{ease, exp};
use crate::rng::Rng;

/// The natural logarithm of [`SILENCE`].
const LN_SILENCE: f32 = -6.907_755;
/// A glide has a twentieth of its way left when its time is up.
const GLIDE_RATE: f32 = 3.0;
/// Vibrato grows over this long, as a player's does.
const VIBRATO_ONSET_SECONDS: f32 = 0.4;

/// How an instrument is to play one note.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    pub hertz: f32,
    /// Scales filter frequencies, so that the variants of an effect made of noise differ too.
    pub filter_ratio: f32,
    pub seconds: f32,
    pub gain: f32,
}

#[derive(Debug)]
pub(super) struct Voice {
    layer: &'static Layer,
    stroke: Stroke,
    oscillator: Oscillator,
    filter: StateVariable,
    blocks_played: u32,
    /// The amplitude that the previous block ended on.
    amplitude: f32,
}

impl Voice {
    pub fn new(layer: &'static Layer, stroke: Stroke, rng: &mut Rng) -> Self {
        let oscillator = Oscillator::new(layer.wave, stroke.hertz * layer.ratio, rng);
        let filter = StateVariable::default();
        Self { layer, stroke, oscillator, filter, blocks_played: 0, amplitude: 0.0 }
    }

    pub fn next_block(&mut self) -> Block {
        let age = self.age();
        let mut samples = self.oscillator.next_block(self.hertz(), age);
        if let Some(mut filter) = self.layer.filter {
            filter.hertz *= self.stroke.filter_ratio * interval(offset(self.layer.sweep, age));
            self.filter.apply(filter, &mut samples);
        }

        self.blocks_played += 1;
        let target = self.envelope() * self.layer.gain * self.stroke.gain;
        let slope = (target - self.amplitude) / BLOCK_FRAMES as f32;
        for sample in &mut samples {
            *sample *= self.amplitude;
            self.amplitude += slope;
        }
        self.amplitude = target;
        samples
    }

    pub fn has_ended(&self) -> bool {
        self.age()
            >= match self.layer.envelope {
                Envelope::Struck { attack, ring } => attack + ring,
                Envelope::Held { release, .. } => self.stroke.seconds + release,
            }
    }

    fn age(&self) -> f32 {
        self.blocks_played as f32 * BLOCK_SECONDS
    }

    fn hertz(&self) -> f32 {
        let (age, vibrato) = (self.age(), self.layer.vibrato);
        let depth = vibrato.semitones * ease::smooth(age / VIBRATO_ONSET_SECONDS);
        let semitones = offset(self.layer.bend, age) + depth * sine(vibrato.hertz * age);
        self.stroke.hertz * self.layer.ratio * interval(semitones)
    }

    /// From 0 to 1, and exactly 0 by the end, so that no note clicks.
    fn envelope(&self) -> f32 {
        let age = self.age();
        match self.layer.envelope {
            Envelope::Struck { attack, ring } => {
                let left = exp(LN_SILENCE * (age - attack).max(0.0) / ring) - SILENCE;
                ease::smooth(age / attack) * left.max(0.0)
            }
            Envelope::Held { attack, release } => {
                let left = 1.0 - ease::out((age - self.stroke.seconds) / release);
                ease::smooth(age / attack) * left
            }
        }
    }
}

/// The semitones that `glide` has still to go.
fn offset(glide: Glide, age: f32) -> f32 {
    if glide.semitones == 0.0 {
        return 0.0;
    }
    glide.semitones * exp(-GLIDE_RATE * age / glide.seconds)
}
