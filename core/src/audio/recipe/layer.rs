//! One strand of an instrument's sound: a wave, a filter and an envelope.

/// One strand of an instrument's sound. An instrument is a slice of them, sounded together.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub(crate) wave: Wave,
    pub(crate) envelope: Envelope,
    pub(crate) gain: f32,
    pub(crate) ratio: f32,
    pub(crate) bend: Glide,
    pub(crate) vibrato: Vibrato,
    pub(crate) filter: Option<Filter>,
    pub(crate) sweep: Glide,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Wave {
    Sine,
    Saw,
    Square,
    Fm { ratio: f32, index: f32, fade: f32 },
    Pluck,
    Noise,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Envelope {
    Struck { attack: f32, ring: f32 },
    Held { attack: f32, release: f32 },
}

/// An offset that dies away.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glide {
    pub semitones: f32,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Vibrato {
    pub semitones: f32,
    pub hertz: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Filter {
    pub pass: Pass,
    pub hertz: f32,
    pub resonance: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Pass {
    Low,
    Band,
}

impl Layer {
    /// A pure tone.
    pub const SINE: Self = Self::new(Wave::Sine);
    /// Every harmonic: brass, bowed strings, synthesisers.
    pub const SAW: Self = Self::new(Wave::Saw);
    /// Odd harmonics: hollow, like a reed.
    pub const SQUARE: Self = Self::new(Wave::Square);
    /// A plucked string. It keeps the pitch it starts with.
    pub const PLUCK: Self = Self::new(Wave::Pluck);
    /// White noise.
    pub const NOISE: Self = Self::new(Wave::Noise);

    const fn new(wave: Wave) -> Self {
        const STILL: Glide = Glide { semitones: 0.0, seconds: 1.0 };
        Self {
            wave,
            envelope: Envelope::Held { attack: 0.01, release: 0.05 },
            gain: 1.0,
            ratio: 1.0,
            bend: STILL,
            vibrato: Vibrato { semitones: 0.0, hertz: 0.0 },
            filter: None,
            sweep: STILL,
        }
    }

    /// A sine whose phase is swung `index` radians by another at `ratio` times its frequency,
    /// mellowing over `fade` seconds. Whole ratios give keys and reeds; others, bells and metal.
    pub const fn fm(ratio: f32, index: f32, fade: f32) -> Self {
        Self::new(Wave::Fm { ratio, index, fade })
    }

    /// Rises for `attack` seconds and dies away over `ring`, however long the note.
    pub const fn struck(self, attack: f32, ring: f32) -> Self {
        Self { envelope: Envelope::Struck { attack, ring }, ..self }
    }

    /// Rises for `attack` seconds, lasts as long as the note, and fades over `release`.
    pub const fn held(self, attack: f32, release: f32) -> Self {
        Self { envelope: Envelope::Held { attack, release }, ..self }
    }

    /// Sets its amplitude beside the other layers'.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Sounds at this multiple of the note's frequency.
    pub const fn ratio(self, ratio: f32) -> Self {
        Self { ratio, ..self }
    }

    /// Starts `semitones` above the note and settles on it over `seconds`.
    pub const fn bend(self, semitones: f32, seconds: f32) -> Self {
        Self { bend: Glide { semitones, seconds }, ..self }
    }

    /// Wavers by `semitones` either way, `hertz` times a second, once the note is under way.
    pub const fn vibrato(self, semitones: f32, hertz: f32) -> Self {
        Self { vibrato: Vibrato { semitones, hertz }, ..self }
    }

    /// Keeps what is below `hertz`. A layer has one filter.
    pub const fn low_pass(self, hertz: f32) -> Self {
        let resonance = core::f32::consts::FRAC_1_SQRT_2;
        Self { filter: Some(Filter { pass: Pass::Low, hertz, resonance }), ..self }
    }

    /// Keeps a band `hertz / resonance` wide around `hertz`. A layer has one filter.
    pub const fn band_pass(self, hertz: f32, resonance: f32) -> Self {
        Self { filter: Some(Filter { pass: Pass::Band, hertz, resonance }), ..self }
    }

    /// Starts the filter `semitones` above its frequency and settles it over `seconds`.
    pub const fn sweep(self, semitones: f32, seconds: f32) -> Self {
        Self { sweep: Glide { semitones, seconds }, ..self }
    }
}
