//! A marimba at its bench, over the ticking of a workshop clock.

use super::harmony::chords;
use crate::sound::instruments::{BASS, CLARINET, GLASS, MARIMBA, PIZZICATO, STRINGS, WOOD};
use pentacade_core::audio::{Layer, Part, Song};

/// For the middle of the game.
pub static INDUSTRY: Song =
    Song { beats_per_minute: 94.0, beats_per_bar: &[4], chords: CHORDS, parts: PARTS };

const CHORDS: &str = chords! {
    Bm | G | D   | A  | Bm | G       | Em A | D |
    G  | A | Fsm | Bm | Em | DOverFs | G    | A |
    Bm | G | D   | A  | G  | DOverFs | Em A | D |
    G  | D | Em  | Fsm
};

/// The motif in even quavers, minor and then major.
const SHIFT: &str = "
    F#4 B4 C#5 F#5 - D5 . B4 | D5 - . B4 D5 E5 D5? B4 |
    A4 D5 E5 A5 - F#5 . D5   | E5 - . C#5 E5 - . . |
    F#4 B4 C#5 F#5 - D5 . B4 | G5 - . F#5? G5 A5 B5 G5 | E5 - G5 E5 C#5 - A4 C#5 | D5 .";
const OPEN_ROAD: &str = "
    B4 - D5 G5          | E5 - - - - . C#5 B4  | A4 - C#5 F#5          | D5 - - - - . B4 A4 |
    G4 - B4 - E5 - - G5 | F#5 - - E5 D5 - A4 - | B4 - D5 E5 G5 - - F#5 | E5 - - .";
const FULL_LOAD: &str = "
    F#4 B4 C#5 F#5 - D5 . B4 | D5 - . B4 D5 E5 D5? B4 |
    A4 D5 E5 A5 - F#5 . D5   | E5 - . C#5 E5 F#5 G5? A5 |
    D5 G5 A5 D6 - B5 . G5    | A5 - . F#5 A5 B5 A5? F#5 | G5 - E5 B4 C#5 - E5 - | D5 .";
const UNDER_FULL_LOAD: &str = "D4 | B3 D4 | F#4 | E4 C#4 | D4 G4 | F#4 D4 | G4 E4 | F#4 .";
/// The works stand idle, and the motif is heard from afar.
const NIGHT: &str = "D5 G5 A5 D6 | . A5 F#5 . | B4 E5 F#5 B5 | A5 F#5? . .";

const STEAM: &[Layer] = &[Layer::NOISE.band_pass(3800.0, 1.5).struck(0.012, 0.09)];

const PARTS: &[Part] = &[
    Part::new(MARIMBA, SHIFT).during(0..8).gain(0.5).pan(0.1).reverb(0.4),
    Part::new(CLARINET, OPEN_ROAD).during(8..16).gain(0.16).pan(0.1).reverb(0.5),
    Part::new(MARIMBA, FULL_LOAD).during(16..24).gain(0.5).pan(0.1).reverb(0.4),
    Part::new(CLARINET, UNDER_FULL_LOAD).during(16..24).gain(0.08).pan(0.4).reverb(0.5),
    Part::new(GLASS, NIGHT).during(24..28).gain(0.22).pan(0.25).reverb(0.8),
    Part::new(PIZZICATO, "3? 5? 4 5? 3? 5? 4 5?").during(0..24).gain(0.36).pan(-0.4).reverb(0.25),
    Part::new(MARIMBA, ". | . . . 5? 4 5? 3 .")
        .during(8..16)
        .octave(1)
        .gain(0.2)
        .pan(0.45)
        .reverb(0.4),
    Part::new(STRINGS, "3+4 3+4").during(4..8).gain(0.04).pan(0.4).reverb(0.7),
    Part::new(STRINGS, "3+5").during(24..28).gain(0.06).pan(-0.3).reverb(0.7),
    Part::new(BASS, "1 . . 1? . . 2? . | 1 2? | 1 1? | 1 . . 1? . . 2? .").during(0..24).gain(0.36),
    Part::new(BASS, "1").during(24..28).gain(0.36),
    Part::new(WOOD, "D6 A5? D6? A5?").gain(0.12).pan(0.45).reverb(0.15),
    Part::new(STEAM, ". x? . x . x? . x").during(8..24).gain(0.16).pan(-0.2).reverb(0.2),
];
