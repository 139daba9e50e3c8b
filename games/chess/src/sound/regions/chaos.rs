//! The meadow's tune, stretched onto the whole-tone scale in 7/8. Every fourth bar drops two beats.

use super::super::instruments::{BASS, CLACK, KNOCK};
use pentacade_core::audio::{Layer, Part, Song};

/// For where the rules come apart. The tune melts, runs backwards, sticks, and meets its mirror.
pub static CHAOS: Song = Song {
    beats_per_minute: 192.0,
    beats_per_bar: &[7, 7, 7, 5],
    chords: CHORDS,
    parts: &[
        Part::new(MELTED_PIPE, MELTED).during(0..8).gain(0.115).pan(0.1).reverb(0.6),
        Part::new(GLASS, SHARDS).during(8..16).gain(0.27).pan(0.2).reverb(0.7),
        Part::new(MELTED_PIPE, MELTED).during(16..24).gain(0.105).pan(0.3).reverb(0.6),
        Part::new(GLASS, MIRRORED).during(16..24).gain(0.14).pan(-0.4).reverb(0.7),
        Part::new(RUBBER, RIPPLE).gain(0.17).pan(-0.4).reverb(0.4),
        Part::new(BASS, "1 . . . 1? . . | 1 . . . 1? . . | 1 . . . 1? . . | 1").gain(0.33),
        Part::new(BACKWARDS, ". | . | . | 2+3+4").octave(1).gain(0.07).pan(0.5).reverb(0.8),
        // Three bars against the metre's four, so the pieces land somewhere new each time.
        Part::new(KNOCK, ". . G4 . . . . | . E4? . . G4 | . . . . . D5? .").gain(0.2).pan(0.5),
        Part::new(CLACK, ". | . . . . . . B5 | .").gain(0.14).pan(-0.6).reverb(0.8),
    ],
};

const CHORDS: &str = "
    D3+A3+D4+F#4   | C3+G#3+C4+E4 | E2+G#3+C4+E4   | Bb2+Bb3+D4+F#4 |
    D3+A3+D4+F#4   | C3+G#3+C4+E4 | Bb2+Bb3+D4+F#4 | Ab2+Ab3+C4+Eb4 |
    D3+Bb3+D4+F#4  | E2+G#3+C4+E4 | D3+Bb3+D4+F#4  | C3+G#3+C4+E4   |
    Ab2+Ab3+C4+Eb4 | D3+A3+D4+F#4 | E2+G#3+C4+E4   | Bb2+Bb3+D4+F#4 |
    D3+A3+D4+F#4   | C3+G#3+C4+E4 | E2+G#3+C4+E4   | Bb2+Bb3+D4+F#4 |
    D3+A3+D4+F#4   | C3+G#3+C4+E4 | Bb2+Bb3+D4+F#4 | Ab2+Ab3+C4+Eb4";

/// Each half begins as the meadow does, and then misses its notes by a semitone.
const MELTED: &str = "
    D5 - - E5 F#5 - -  | C5 - - - E5 C5 -    | E5 - - F#5 G#5 - C5  | D5 C5 Bb4 - . |
    D5 - - E5 F#5 A5 - | C6 - - Bb5 G#5 E5 - | F#5 - E5 D5 E5 Bb4 - | Eb5 - - . .";
const SHARDS: &str = "
    Bb4 . F#5 . . E5 D5  | C5 . G#5 . . F#5 E5 | D5 E5 F#5 D5 E5 F#5 . | E5 F#5 G#5 C5 . |
    Ab5 . . Bb5 C6 Eb5 . | A5 . . . F#5 D5 .   | G#5 . . F#5 E5 C5 .   | D5 E5 F#5 . .";
const MIRRORED: &str = "
    D5 . . C5 A4 . .   | E5 . . . C5 E5 .    | C5 . . Bb4 G#4 . E5 | Bb4 . F#4 . . |
    D5 . . C5 A4 F#4 . | E4 . . F#4 G#4 C5 . | Bb4 . . . . F#4 .   | Ab4";
const RIPPLE: &str = ". 2 3 4? . 3 2? | . 4 3 2? . 3 4? | . 2 3 4? . 3 2? | . 4 3 2? .";

/// The meadow's pipe, on a tape that has stretched.
const MELTED_PIPE: &[Layer] = &[
    Layer::fm(2.0, 0.5, 2.0).bend(-1.2, 0.12).vibrato(0.3, 1.7).held(0.05, 0.2),
    Layer::SINE.ratio(1.008).vibrato(0.2, 2.9).held(0.12, 0.3).gain(0.3),
];
const GLASS: &[Layer] = &[Layer::fm(3.5, 0.9, 0.3).vibrato(0.25, 2.3).struck(0.004, 1.9)];
const RUBBER: &[Layer] = &[Layer::fm(2.0, 1.2, 0.12).bend(1.5, 0.06).struck(0.005, 1.0)];
/// It swells for the whole of a short bar, and breaks off at the next.
const BACKWARDS: &[Layer] = &[Layer::SAW.low_pass(1400.0).sweep(-24.0, 2.0).struck(1.5, 0.12)];
