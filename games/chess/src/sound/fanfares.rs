//! The beginning and the endings of a game. Each ending finishes the theme's D E F its own way.

use super::instruments::{DAMPED_HARP, DRUM, FLUTE, HAND_BELL, KNOCK, VIOL, bell, harp};
use pentacade_core::audio::{Effect, Layer, Part};

const HARP: &[Layer] = &harp(1.6);
const KNELL: &[Layer] = &bell(1.9);

/// A game began: the last pieces are set down, and the harp is tried.
pub static START: Effect = Effect::new(
    0.63,
    &[
        Part::new(KNOCK, "E4? G4 . . . . .").gain(0.6).reverb(0.1),
        Part::new(DAMPED_HARP, ". . D3 A3 D4 A4 D5").pan(-0.15).reverb(0.4),
        Part::new(HAND_BELL, ". . . . . . D5").gain(0.4).pan(0.2).reverb(0.6),
    ],
)
.peak(0.22);

/// The player won: the theme turns major and climbs to the octave.
pub static WIN: Effect = Effect::new(
    1.8,
    &[
        Part::new(FLUTE, "D5 E5 F#5 - B5 - C#6 - D6 - - -").gain(0.4).reverb(0.5),
        Part::new(HARP, "D3+D4 A4 F#4 A4 G3+D4 B4 A3+E4 A4 D3+F#4 A4 D5 F#5").pan(-0.3).reverb(0.4),
        Part::new(VIOL, "F#4+A4 - G4+B4 E4+A4 F#4+A4 -").gain(0.14).pan(0.3).reverb(0.5),
        Part::new(DRUM, "D2? . . A2? D2 .").gain(0.25),
        Part::new(HAND_BELL, ". . D5+A5").gain(0.25).pan(0.3).reverb(0.8),
    ],
)
.peak(0.38)
.vital();

/// The player lost: the theme sinks through E flat, and the king topples.
pub static LOSE: Effect = Effect::new(
    1.8,
    &[
        Part::new(FLUTE, "F5 E5 Eb5 - D5 -").gain(0.35).reverb(0.6),
        Part::new(VIOL, "D3+A3 G2+Bb3 D3+F3").gain(0.2).pan(0.25).reverb(0.5),
        Part::new(HARP, "D4+A4 G4+Bb4 F4+A4").gain(0.5).pan(-0.3).reverb(0.5),
        Part::new(KNELL, ". . D4").gain(0.35).reverb(0.8),
        Part::new(KNOCK, ". . . . . . . . . . . . D4 . E4? F4? . .").gain(0.4).reverb(0.2),
    ],
)
.peak(0.28)
.vital();

/// Nobody won: the theme stops on a chord with no third, neither major nor minor.
pub static DRAW: Effect = Effect::new(
    1.6,
    &[
        Part::new(FLUTE, "D5 E5 F5 - E5 - - -").gain(0.35).reverb(0.6),
        Part::new(HARP, "G3 D4 B4 . D3 A3 E4 A4").gain(0.9).pan(-0.25).reverb(0.5),
        Part::new(VIOL, "G3+B3 D3+A3").gain(0.13).pan(0.3).reverb(0.5),
    ],
)
.peak(0.25)
.vital();
