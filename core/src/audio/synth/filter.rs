//! Filters that keep their state from block to block.

use super::Block;
use crate::audio::SAMPLE_RATE;
use crate::audio::recipe::layer::{Filter, Pass};
use crate::math::{PI, TAU};

/// Safely below half the sample rate, where the filter's gain would be infinite.
const MAX_HERTZ: f32 = 18_000.0;
/// Below hearing, and below any note.
const DC_HERTZ: f32 = 20.0;
/// Far below hearing. It keeps a state that is dying away out of the slow, subnormal floats.
pub(super) const SUBNORMAL_GUARD: f32 = 1e-18;

/// A two-pole state-variable filter with trapezoidal integrators, which stays stable as it sweeps.
#[derive(Debug, Default)]
pub(super) struct StateVariable {
    band: f32,
    low: f32,
}

impl StateVariable {
    pub fn apply(&mut self, filter: Filter, samples: &mut Block) {
        let gain = libm::tanf(PI * filter.hertz.min(MAX_HERTZ) / SAMPLE_RATE);
        let damping = 1.0 / filter.resonance;
        let from_band = 1.0 / (1.0 + gain * (gain + damping));
        let from_input = gain * from_band;
        let (band_out, low_out) = match filter.pass {
            Pass::Low => (0.0, 1.0),
            Pass::Band => (damping, 0.0),
        };
        let Self { band: mut band_state, low: mut low_state } = *self;
        for sample in samples {
            let band = from_band * band_state + from_input * (*sample - low_state);
            let low = low_state + gain * band;
            band_state = 2.0 * band - band_state;
            low_state = 2.0 * low - low_state;
            *sample = band_out * band + low_out * low;
        }
        *self = Self { band: band_state, low: low_state };
    }
}

/// Removes any constant offset, which wastes headroom and thumps when the volume changes.
#[derive(Debug, Default)]
pub(super) struct DcBlocker {
    offset: f32,
}

impl DcBlocker {
    pub fn apply(&mut self, samples: &mut Block) {
        for sample in samples {
            *sample += SUBNORMAL_GUARD - self.offset;
            self.offset += *sample * (TAU * DC_HERTZ / SAMPLE_RATE);
        }
    }
}
