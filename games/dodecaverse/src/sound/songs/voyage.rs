//! A sea song in six-eight. The chord of C gives it a shanty's flat seventh.

use super::harmony::chords;
use crate::sound::instruments::{BASS, CHIME, FLUTE, HARP, HORN, STRINGS};
use pentacade_core::audio::{Layer, Part, Song};

/// For the sea.
pub static VOYAGE: Song =
    Song { beats_per_minute: 54.0, beats_per_bar: &[2], chords: CHORDS, parts: PARTS };

const CHORDS: &str = chords! {
    D  | D       | C  | G  | D  | Bm      | Em  | A |
    D  | D       | C  | G  | Em | DOverFs | G A | D |
    Bm | Fsm     | G  | D  | Em | Bm      | C   | A |
    G  | DOverFs | Em | Bm | G  | D       | C G | D
};

const HARBOUR: &str = "
    A4 - - D5 - E5 | A5 - - F#5 - D5   | E5 - G5 E5 - C5  | D5 - - B4 - . |
    A4 - - D5 - E5 | F#5 - B5 F#5 - D5 | E5 - F#5 G5 - B4 | C#5 - E5 A4 - .";
const FAIR_WIND: &str = "
    A4 - - D5 - E5  | A5 - - F#5 - D5   | E5 - G5 C6 - G5  | B5 - - G5 - . |
    B5 - A5 G5 - E5 | A5 - F#5 D5 - F#5 | G5 - D5 E5 - C#5 | D5 - - - . .";
/// The motif in two minor keys.
const DEEP_WATER: &str = "
    F#4 - - B4 - C#5 | F#5 - - C#5 - A4 | B4 - D5 G5 - E5   | F#5 - E5 D5 - . |
    B4 - - E5 - F#5  | B5 - - F#5 - D5  | E5 - D5 C5 D5 G5 | E5 - - - - .";
/// The motif a fourth higher, and the long way down from it.
const LANDFALL: &str = "
    D5 - - G5 - A5  | D6 - - A5 - F#5  | G5 - B5 G5 - E5 | F#5 - - D5 - . |
    B4 - D5 G5 - B5 | A5 - F#5 D5 - A4 | C5 - E5 D5 - B4 | D5 .";
const UNDER_LANDFALL: &str = "B4 G4 | F#4 A4 | B4 G4 | D4 F#4 | G4 D4 | F#4 - | E4 G4 | F#4 .";

/// Two reeds, tuned a little apart.
const CONCERTINA: &[Layer] = &[
    Layer::SQUARE.low_pass(1400.0).held(0.05, 0.14),
    Layer::SAW.ratio(1.004).low_pass(1500.0).held(0.07, 0.14).gain(0.45),
];
const WAVE: &[Layer] = &[Layer::NOISE.band_pass(800.0, 0.8).sweep(-14.0, 2.0).struck(1.5, 3.6)];

const PARTS: &[Part] = &[
    Part::new(CONCERTINA, HARBOUR).during(0..8).gain(0.18).pan(-0.1).reverb(0.45),
    Part::new(FLUTE, FAIR_WIND).during(8..16).gain(0.23).pan(0.1).reverb(0.5),
    Part::new(CONCERTINA, ". . 4+5? . . 4+5?").during(8..16).gain(0.06).pan(0.4).reverb(0.4),
    Part::new(HORN, DEEP_WATER).during(16..24).octave(-1).gain(0.37).pan(0.1).reverb(0.55),
    Part::new(CHIME, ". 3? 4? 5 4? . | .").during(16..24).octave(2).gain(0.11).pan(0.5).reverb(0.8),
    Part::new(FLUTE, LANDFALL).during(24..32).gain(0.23).pan(0.1).reverb(0.5),
    Part::new(CONCERTINA, UNDER_LANDFALL).during(24..32).gain(0.075).pan(0.4).reverb(0.5),
    // The harp swells and sinks like the water, and makes room when the horn has its register.
    Part::new(HARP, "2? 3? 4 5 4? 3?").during(0..16).gain(0.34).pan(-0.4).reverb(0.4),
    Part::new(HARP, ". . 3? 5 . .").during(16..24).octave(1).gain(0.3).pan(-0.4).reverb(0.5),
    Part::new(HARP, "2? 3? 4 5 4? 3?").during(24..31).gain(0.34).pan(-0.4).reverb(0.4),
    Part::new(HARP, "3? 4? 5 . . .").during(31..32).gain(0.34).pan(-0.4).reverb(0.4),
    Part::new(STRINGS, "2").during(16..24).gain(0.06).pan(-0.3).reverb(0.6),
    Part::new(BASS, "1 . | 1 2? | 1 1? | 1 .").gain(0.4),
    Part::new(WAVE, "x | . | . | .").gain(0.12).pan(-0.6),
    Part::new(WAVE, ". | . | x | .").gain(0.09).pan(0.6),
];
