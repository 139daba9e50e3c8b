//! A charge in D Dorian with a sharp fourth, the G sharp of a check. Its eight beats fall as
//! 3 + 3 + 2, one group for each step of the knight's move.

use super::super::instruments::{BASS, BELL, DRUM, HORN, SHORT_BOW, STRINGS, VIOL};
use pentacade_core::audio::{Layer, Part, Song};

/// For any boss. The drive is all in the bows and drums, and the horn's long notes leave room to
/// think.
pub static BOSS: Song = Song {
    beats_per_minute: 256.0,
    beats_per_bar: &[8],
    chords: CHORDS,
    parts: &[
        Part::new(HORN, CHALLENGE).during(0..8).gain(0.2).pan(0.1).reverb(0.5),
        Part::new(HORN, CLIMB).during(8..16).gain(0.21).pan(0.1).reverb(0.5),
        Part::new(HORN, CHALLENGE).during(16..24).gain(0.17).pan(0.1).reverb(0.5),
        Part::new(VIOL, CHALLENGE).during(16..24).octave(1).gain(0.125).pan(-0.25).reverb(0.6),
        Part::new(SHORT_BOW, "2 2? 3? 2 2? 3? 4 3?").gain(0.38).pan(-0.35).reverb(0.25),
        Part::new(BASS, "1 . . 1? . . 1? .").gain(0.34),
        Part::new(DRUM, DRUMS).gain(0.3).reverb(0.25),
        Part::new(SNARE, ". x? x? . x? x? x x?").during(8..23).gain(0.38).pan(0.4).reverb(0.3),
        Part::new(STRINGS, "3+4").during(8..16).octave(1).gain(0.03).pan(0.45).reverb(0.7),
        Part::new(BELL, "1 | . | . | .").octave(2).gain(0.07).pan(0.5).reverb(1.0),
    ],
};

const CHORDS: &str = "
    D2+D3+A3+F3 | D2+E3+B3+G#3 | D2+D3+A3+F3  | A2+E3+A3+C4  |
    D2+D3+A3+F3 | F2+F3+A3+C4  | E2+E3+B3+G#3 | A2+E3+A3+C4  |
    F2+F3+A3+C4 | F2+D3+G#3+B3 | D2+D3+A3+F3  | A2+E3+A3+C4  |
    F2+F3+A3+C4 | D2+D3+A3+F3  | E2+E3+B3+G#3 | A2+E3+A3+C#4 |
    D2+D3+A3+F3 | D2+E3+B3+G#3 | D2+D3+A3+F3  | A2+E3+A3+C4  |
    D2+D3+A3+F3 | F2+F3+A3+C4  | E2+E3+B3+G#3 | A2+E3+A3+C4";

const CHALLENGE: &str = "
    D4 - - E4 - - F4 - | B4 - - G#4         | A4 - - F4 - - D4 F4   | E4 - - . |
    D4 - - E4 - - F4 - | C5 - - - - - A4 C5 | B4 - - G#4 - - E4 G#4 | A4 - - .";
const CLIMB: &str = "
    A4 - - B4 - - C5 - | F5 - - D5 - - B4 - | D5 - - E5 - - F5 -  | E5 - - C5 - - A4 .  |
    A4 - - B4 - - C5 - | F5 - - E5 - - D5 - | E5 - - B4 - - G#4 - | A4 - - C#5 - - E5 .";
const DRUMS: &str = "
    D2 . . D2? . . A2 . | D2 . . D2? . . A2 A2? | D2 . . D2? . . A2 . | D2 . D3? D3 A2? A2 D2? .";

const SNARE: &[Layer] = &[Layer::NOISE.band_pass(2600.0, 0.8).struck(0.002, 0.13)];
