//! The milestones of a run.

use super::instruments::{BASS, BELL, CHIME, FLUTE, GLASS, HARP, MARIMBA, PAD};
use pentacade_core::audio::{Effect, Layer, Part};

const SLIDE: &[Layer] = &[Layer::NOISE.band_pass(900.0, 2.0).sweep(-18.0, 0.3).struck(0.1, 0.4)];
const WIND: &[Layer] = &[Layer::NOISE.band_pass(5000.0, 3.0).sweep(-40.0, 1.6).held(0.7, 0.5)];
const WHISPER: &[Layer] = &[Layer::SINE.struck(0.04, 0.6)];

/// A game starts or resumes: the first six harmonics of D.
pub static ENTER: Effect =
    Effect::new(0.42, &[Part::new(CHIME, "D3 D4 A4 D5 F#5 A5").reverb(0.45)])
        .peak(0.24)
        .min_gap(0.3)
        .vital();

/// A line of the story appears.
pub static STORY: Effect =
    Effect::new(0.16, &[Part::new(WHISPER, "A5 E6?").reverb(0.5)]).peak(0.045).min_gap(0.8);

/// A door moves.
pub static DOOR: Effect = Effect::new(
    0.3,
    &[Part::new(MARIMBA, "D3+D4 A3+A4").reverb(0.3), Part::new(SLIDE, "x").gain(1.5).reverb(0.2)],
)
.peak(0.18)
.min_gap(0.4);

/// A room's last foe is gone: a cadence.
pub static CLEARED: Effect = Effect::new(
    0.6,
    &[
        Part::new(CHIME, "B5 A5 D6 -").reverb(0.5),
        Part::new(HARP, "G3+D4 A3+E4 D4+F#4 -").gain(0.7).pan(-0.3).reverb(0.4),
    ],
)
.peak(0.26)
.min_gap(0.8)
.vital();

/// Three gifts appear: a note for each, from left to right.
pub static OFFER: Effect = Effect::new(
    0.5,
    &[
        Part::new(CHIME, "E5 . .").pan(-0.6).reverb(0.5),
        Part::new(CHIME, ". A5 .").reverb(0.5),
        Part::new(CHIME, ". . B5").pan(0.6).reverb(0.5),
    ],
)
.peak(0.17)
.min_gap(0.5)
.vital();

/// A gift is chosen, which resolves the offer.
pub static GIFT: Effect = Effect::new(
    0.3,
    &[
        Part::new(GLASS, "A5? B5 D6+F#6").reverb(0.5),
        Part::new(HARP, "D4 F#4 A4+D5").pan(-0.2).reverb(0.4),
    ],
)
.peak(0.25)
.min_gap(0.3)
.vital();

/// The way to the next level.
pub static PORTAL: Effect = Effect::new(
    1.3,
    &[
        Part::new(GLASS, "D4? A4? E5? B4? F#5 D5 A5 E5 B5 F#5 D6 A6").pan(0.2).reverb(0.8),
        Part::new(PAD, "D3+A3+E4+B4").gain(0.2).pan(-0.2).reverb(0.6),
        Part::new(WIND, "x").gain(0.6).reverb(0.5),
    ],
)
.peak(0.28)
.min_gap(1.5)
.vital();

/// Something is unlocked for good: the motif, high and quick.
pub static FEAT: Effect = Effect::new(
    0.8,
    &[
        Part::new(CHIME, "A5 D6 E6 F#6 - B6? A6 -").reverb(0.5),
        Part::new(HARP, "D4+A4 F#4+D5").gain(0.9).reverb(0.4),
    ],
)
.peak(0.22)
.min_gap(1.0)
.vital();

/// The player comes back from the brink.
pub static REVIVE: Effect = Effect::new(
    0.9,
    &[
        Part::new(HARP, "B2 F#3 B3 D4 F#4 A4 D5 -").reverb(0.5),
        Part::new(CHIME, ". . . D5+A5+D6").gain(0.4).reverb(0.7),
        Part::new(PAD, "D4+F#4+A4").gain(0.14).reverb(0.6),
    ],
)
.peak(0.32)
.min_gap(1.0)
.vital();

/// The run is won: the motif, which at last goes on up to D.
pub static VICTORY: Effect = Effect::new(
    3.0,
    &[
        Part::new(FLUTE, "A4 D5 E5 F#5 - B5 A5 - D6 - - -").gain(0.45).reverb(0.6),
        Part::new(BELL, "A4 D5 E5 F#5 - B5 A5 - D6 - - -").gain(0.6).pan(0.2).reverb(0.6),
        Part::new(HARP, "D4+F#4 . . G3+B3+D4 . . A3+C#4+E4 . D4+F#4+A4 E5? F#5? B5?")
            .gain(0.6)
            .pan(-0.4)
            .reverb(0.5),
        Part::new(PAD, ". . D3+A3+F#4+B4+E5").gain(0.08).reverb(0.7),
        Part::new(BASS, "D2 . . G2 . . A2 . D2 . . .").gain(0.6),
    ],
)
.peak(0.4)
.min_gap(3.0)
.vital();
