//! The game's occasions, from a good chain to the Rainbow Bear.

use super::instruments::{BASS, BLIP, CHIME, CHIP, MUSIC_BOX};
use pentacade_core::audio::{Effect, Layer, Part};

/// One of these is enough at a time.
const MIN_GAP: f32 = 0.4;

const SHIMMER: &[Layer] = &[Layer::NOISE.band_pass(6500.0, 2.0).sweep(-12.0, 0.5).struck(0.2, 1.4)];

/// A chain of three or more links ended.
pub static COMBO: Effect = Effect::new(
    0.36,
    &[
        Part::new(CHIME, "D5? F#5 A5 B5 D6 F#6?").pan(0.2).reverb(0.45),
        Part::new(BLIP, "D4 . A4 . D5 .").gain(0.45).pan(-0.25).reverb(0.3),
    ],
)
.peak(0.2)
.min_gap(MIN_GAP)
.vital();

/// A tier was made for the first time: the theme's first three notes.
pub static DISCOVER: Effect = Effect::new(
    0.66,
    &[
        Part::new(MUSIC_BOX, "F#5 A5 D6 - - -").pan(0.15).reverb(0.45),
        Part::new(CHIP, "D4 F#4 A4+D5 - - .").gain(0.25).pan(-0.25).reverb(0.35),
        Part::new(CHIME, ". . . . . . . F#6? A6? . . .").gain(0.5).pan(0.45).reverb(0.7),
    ],
)
.peak(0.24)
.min_gap(MIN_GAP)
.vital();

/// The top tier was made: seven notes for seven colours, then a full cadence.
pub static RAINBOW: Effect = Effect::new(
    2.8,
    &[
        Part::new(
            CHIME,
            "D5 E5 F#5 G5 A5 B5 C#6 . . . . . . . . . . . . . . . . . . . . . . . . .",
        )
        .gain(0.8)
        .pan(-0.3)
        .reverb(0.5),
        Part::new(CHIP, ". . . . D5 - B4 D5 E5 - C#5 E5 F#5+A5 - - -").gain(0.42).reverb(0.45),
        Part::new(MUSIC_BOX, ". . . . D6 - B5 D6 E6 - C#6 E6 D6+F#6 - - -").gain(0.55).reverb(0.6),
        Part::new(CHIP, ". G3+B3+G4 A3+C#4+A4 D4+F#4+D5").gain(0.17).pan(0.35).reverb(0.5),
        Part::new(BASS, "A2? G2 A2 D2+D3?").gain(0.8),
        Part::new(SHIMMER, "x? . . x").gain(0.5).reverb(0.4),
    ],
)
.peak(0.4)
.min_gap(MIN_GAP)
.vital();

/// A group of the top tier cleared itself: a shower of coins.
pub static JACKPOT: Effect = Effect::new(
    1.3,
    &[
        Part::new(BLIP, "A4 D5 B4 E5 D5 F#5 E5 A5 F#5 B5 A5 D6 . . . .").gain(0.7).pan(-0.3),
        Part::new(CHIME, ". D6 . E6 . F#6 . A6? . F#6 . A6? . . . .")
            .gain(0.5)
            .pan(0.4)
            .reverb(0.6),
        Part::new(MUSIC_BOX, ". . . D5+F#5+A5+D6").gain(0.45).reverb(0.6),
        Part::new(BASS, "D3 B2 A2 D2+D3?").gain(0.7),
        Part::new(SHIMMER, ". x").gain(0.45).reverb(0.4),
    ],
)
.peak(0.34)
.min_gap(MIN_GAP)
.vital();

/// The board is full: the music box runs down, and still finds its way home.
pub static GAME_OVER: Effect = Effect::new(
    2.4,
    &[
        Part::new(MUSIC_BOX, "B5 - A5 - F#5 - - E5 - - - D5 - - - -").pan(0.1).reverb(0.6),
        Part::new(MUSIC_BOX, "B4+D5 - - - - - - G4+B4 - - - F#4+A4 - - - -")
            .gain(0.35)
            .pan(-0.3)
            .reverb(0.6),
        Part::new(BASS, "B2 - - - - - - G2 - - - D3 - - - -").gain(0.5).reverb(0.2),
    ],
)
.peak(0.22)
.min_gap(MIN_GAP)
.vital();

/// The best score was beaten.
pub static NEW_BEST: Effect = Effect::new(
    1.2,
    &[
        Part::new(CHIP, "A4 D5 F#5 A5 - F#5 B5 - A5 - - -").gain(0.4).reverb(0.4),
        Part::new(MUSIC_BOX, ". . . D5+F#5 . . D5+G5 . F#5+D6 . . .").gain(0.45).reverb(0.55),
        Part::new(BASS, ". . . D3 . . G2 . D3 . . .").gain(0.6),
    ],
)
.peak(0.28)
.min_gap(MIN_GAP)
.vital();
