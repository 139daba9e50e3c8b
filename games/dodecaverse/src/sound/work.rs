//! The sounds of the realm at work: scouts, builders, trucks and ships.

use super::instruments::{BASS, CHIME, FLUTE, HARP, HORN, MARIMBA, PIZZICATO, WOOD};
use pentacade_core::audio::{Effect, Layer, Part};

/// One turn can bring several of a kind, and one is enough to hear.
const MIN_GAP: f32 = 0.5;

const STEP: &[Layer] = &[Layer::NOISE.band_pass(700.0, 1.2).struck(0.006, 0.08)];
const PISTON: &[Layer] = &[
    Layer::SAW.bend(5.0, 0.03).low_pass(650.0).struck(0.005, 0.14),
    Layer::NOISE.band_pass(500.0, 1.5).struck(0.004, 0.07).gain(0.9),
];
const TOOT: &[Layer] = &[Layer::SQUARE.bend(-0.6, 0.03).low_pass(1400.0).held(0.012, 0.05)];
/// Its minor third is brief, so that it suits a major key.
const BRONZE: &[Layer] = &[
    Layer::SINE.struck(0.002, 1.8),
    Layer::SINE.ratio(1.004).struck(0.002, 1.8).gain(0.3),
    Layer::SINE.ratio(2.0).struck(0.002, 1.1).gain(0.45),
    Layer::SINE.ratio(2.4).struck(0.002, 0.35).gain(0.3),
    Layer::SINE.ratio(4.1).struck(0.002, 0.2).gain(0.14),
];
const SPLASH: &[Layer] = &[Layer::NOISE.band_pass(900.0, 0.9).sweep(12.0, 0.6).struck(0.2, 1.2)];
const NAIL: &[Layer] = &[
    Layer::fm(3.4, 1.0, 0.03).ratio(2.0).struck(0.002, 0.07).gain(0.4),
    Layer::NOISE.band_pass(1800.0, 1.0).struck(0.002, 0.03),
];

/// A party set out: a call that ends in the air, over footsteps.
pub static SCOUTS: Effect = Effect::new(
    0.7,
    &[
        Part::new(HORN, "A3 D4 E4 A4 - .").reverb(0.35),
        Part::new(STEP, "x x? x x?").gain(1.2).pan(0.3),
    ],
)
.peak(0.15)
.min_gap(MIN_GAP);

/// A party is back: the answer to [`SCOUTS`], which comes home to the key note.
pub static SURVEYED: Effect = Effect::new(
    0.65,
    &[
        Part::new(FLUTE, "A5 F#5 E5 D5 - .").gain(0.6).reverb(0.35),
        Part::new(PIZZICATO, "A3 D4+F#4").gain(0.6).pan(-0.3).reverb(0.25),
    ],
)
.peak(0.15)
.min_gap(MIN_GAP);

/// A truck or tractor was built: it coughs, catches and toots.
pub static ENGINE: Effect = Effect::new(
    0.95,
    &[
        Part::new(PISTON, "A2 . . A2 . B2 D3 D3? D3 D3? D3 D3? D3? D3? . ."),
        Part::new(TOOT, ". . . . . . . . . . F#4+A4 . F#4+A4 - . .").gain(0.16).reverb(0.2),
    ],
)
.peak(0.17)
.min_gap(MIN_GAP);

/// A ship was launched: two bells, and the water.
pub static BELL: Effect = Effect::new(
    0.9,
    &[Part::new(BRONZE, "A5 A5 .").reverb(0.35), Part::new(SPLASH, ". x").gain(1.1).pan(-0.3)],
)
.peak(0.17)
.min_gap(MIN_GAP);

/// Goods were unloaded: two crates set down, never twice running on the same note.
pub static DELIVERY: Effect = Effect::new(0.11, &[Part::new(WOOD, "D5 D5?").pan(0.2)])
    .variants(&[0.0, 4.0, 2.0, -3.0, -5.0])
    .peak(0.055)
    .min_gap(0.25);

/// A construction site was started.
pub static HAMMER: Effect = Effect::new(
    0.5,
    &[Part::new(WOOD, "A4? A4 B4").reverb(0.15), Part::new(NAIL, "A4? A4 B4").reverb(0.15)],
)
.peak(0.18)
.min_gap(0.3);

/// A building was finished: a last blow, and a chord.
pub static BUILT: Effect = Effect::new(
    0.5,
    &[
        Part::new(WOOD, "D4"),
        Part::new(MARIMBA, ". D5? F#5? A5").pan(0.15).reverb(0.3),
        Part::new(HARP, ". . . D4+F#4+A4").gain(0.3).pan(-0.3).reverb(0.3),
        Part::new(CHIME, ". . . D6").gain(0.2).pan(0.4).reverb(0.5),
        Part::new(BASS, ". . . D3").gain(0.35),
    ],
)
.peak(0.2)
.min_gap(MIN_GAP);
