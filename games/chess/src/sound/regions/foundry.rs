//! A music box in D Lydian and 2/4. The knight's move leaps upward, and then returns in the minor.

use super::super::instruments::{CLACK, KNOCK, STRINGS};
use pentacade_core::audio::{Layer, Part, Song};

/// For the clockwork town. The clock never stops, even while the shadow passes.
pub static FOUNDRY: Song = Song {
    beats_per_minute: 64.0,
    beats_per_bar: &[2],
    chords: CHORDS,
    parts: &[
        Part::new(COMB, TUNE).gain(0.29).pan(0.1).reverb(0.5),
        Part::new(COMB, "2 4? 3 4?").gain(0.16).pan(-0.35).reverb(0.4),
        Part::new(COMB, ". 3 . 4 . 2 . 4").during(16..23).octave(1).gain(0.05).pan(0.5).reverb(0.6),
        Part::new(PISTON, "1 1?").gain(0.28).reverb(0.15),
        Part::new(CLACK, "D6 . D6? .").gain(0.2).pan(0.5).reverb(0.15),
        Part::new(KNOCK, ". A5 . A5?").gain(0.17).pan(-0.5).reverb(0.15),
        Part::new(STRINGS, "1+3").during(8..16).gain(0.04).pan(0.2).reverb(0.6),
        Part::new(STEAM, ". | . | . | . x").gain(0.16).pan(-0.6).reverb(0.5),
    ],
};

const CHORDS: &str = "
    D3+D4+F#4+A4 | D3+B3+E4+G#4   | D3+D4+F#4+A4  | D3+B3+E4+G#4  |
    B2+B3+D4+F#4 | F#2+C#4+F#4+A4 | E2+B3+E4+G#4  | A2+C#4+E4+A4  |
    D3+D4+F4+A4  | D3+B3+F4+G#4   | D3+D4+F4+A4   | Bb2+D4+F4+G#4 |
    G2+Bb3+D4+G4 | A2+D4+F4+A4    | Bb2+D4+F4+G#4 | A2+C#4+E4+A4  |
    D3+D4+F#4+A4 | D3+B3+E4+G#4   | D3+D4+F#4+A4  | D3+B3+E4+G#4  |
    B2+B3+D4+F#4 | Bb2+Bb3+D4+F4  | A2+C#4+E4+A4  | D3+A3+D4+A4";

const TUNE: &str = "
    D5 E5 F#5 .   | B5 G#5 E5 G#5 | A5 . F#5 . D5 E5 F#5 .   | B4          |
    B4 C#5 D5 F#5 | C#6 A5 F#5 A5 | G#5 . B5 G#5 E5 . D5 .   | C#5 E5 A4 . |
    D5 E5 F5 .    | B5 G#5 F5 G#5 | A5 . F5 . D5 E5 F5 .     | Bb4         |
    G5 A5 Bb5 D5  | A5 F5 D5 F5   | G#5 . F5 G#5 Bb5 . G#5 . | A5 E5 C#5 . |
    D5 E5 F#5 .   | B5 G#5 E5 G#5 | A5 . D6 . A5 G#5 F#5 .   | B5          |
    B5 C#6 D6 F#5 | F5 Bb5 D6 F5  | E5 . A5 E5 C#5 . E5 .    | D5";

/// A steel tooth, fixed at one end: its first overtone is far above the note.
const COMB: &[Layer] = &[
    Layer::fm(1.0, 0.5, 0.15).struck(0.002, 2.2),
    Layer::SINE.ratio(6.27).struck(0.001, 0.18).gain(0.12),
];
const PISTON: &[Layer] = &[Layer::SQUARE.low_pass(380.0).sweep(14.0, 0.1).struck(0.012, 1.1)];
const STEAM: &[Layer] = &[Layer::NOISE.band_pass(3200.0, 1.5).sweep(7.0, 0.5).struck(0.15, 1.0)];
