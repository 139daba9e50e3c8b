//! The bosses' songs. Each counts its boss's sides, and bends the motif out of its key.

use super::instruments::{GONG, GROWL, HORN, IRON, KICK, LEAD, PAD, PULSE, SHAKER, SNARE, TOM};
use pentacade_core::audio::{Part, Song};

/// For the Octagonal Orofice, the Heptarch and the Metagon.
pub static BOSS: [Song; 3] = [OROFICE, HEPTARCH, METAGON];

/// Eight beats, as three, three and two, on the eight-note diminished scale.
const OROFICE: Song = Song {
    beats_per_minute: 160.0,
    beats_per_bar: &[8],
    chords: "
        D2+G#2+F3+A3+Eb4 | D2+G#2+F#3+C4+F4 | F2+B2+G#3+C4+F#4 |
        F2+B2+A3+Eb4+G#4 | G#2+D3+B3+Eb4+A4 | Eb2+A2+F#3+C4+D4",
    parts: &[
        Part::new(LEAD, OROFICE_TUNE).gain(0.2).reverb(0.45),
        Part::new(HORN, "3+4+5 . . 3+4+5 . . 3+4+5 .").gain(0.07).pan(-0.45).reverb(0.4),
        Part::new(IRON, ". 5? 4 . 5? 3 . 4?").octave(1).gain(0.16).pan(0.5).reverb(0.4),
        Part::new(GONG, "1 | .").octave(1).gain(0.3).reverb(0.5),
        Part::new(GROWL, "1 . 1? 1? 2 . 1 . 1? 1? 2 . 1 1? 2 2?").gain(0.64),
        Part::new(KICK, "A1 . . A1 . . A1 .").gain(0.5),
        Part::new(TOM, ". . G#2 . . G#2 . D3").during(0..5).gain(0.41).pan(0.25).reverb(0.25),
        Part::new(TOM, "G#3 G#3? F3 D3 D3? B2 G#2 .").during(5..6).gain(0.45).reverb(0.25),
        Part::new(SHAKER, "x x? x? x x? x? x x?").gain(0.35).pan(-0.25),
    ],
};

const OROFICE_TUNE: &str = "
    A4 - D5 Eb5 - F#5 B5 A5  | G#5 - - - - - F5 Eb5    |
    C5 - F5 F#5 - A5 D6 C6   | B5 - - - - - G#5 F#5    |
    D6 - B5 A5 - G#5 Eb5 F5  | F#5 - - Eb5 - - D5 .";

/// A limping march of two, two and three, on the seven-note double harmonic scale.
const HEPTARCH: Song = Song {
    beats_per_minute: 192.0,
    beats_per_bar: &[7],
    chords: "
        D2+A2+F#3+Bb3+Eb4 | Eb2+A2+G3+Bb3+D4 | D2+A2+F#3+Bb3+Eb4 | C#2+G2+Eb3+A3+D4 |
        G2+C#3+Bb3+D4+F#4 | Eb2+A2+G3+C#4+D4 | Bb1+F#2+A3+D4+Eb4 | A1+Eb2+G3+Bb3+C#4",
    parts: &[
        Part::new(HORN, HEPTARCH_TUNE).gain(0.24).reverb(0.5),
        Part::new(IRON, HEPTARCH_TUNE).octave(1).gain(0.12).pan(0.4).reverb(0.5),
        Part::new(PULSE, ". 3+4+5 . 3+4+5 . 3+4+5 3?+4?+5?").gain(0.17).pan(-0.5).reverb(0.3),
        Part::new(PAD, "4+5").during(4..8).octave(1).gain(0.07).pan(0.5).reverb(0.7),
        Part::new(GONG, "1 | . | . | .").octave(1).gain(0.3).reverb(0.5),
        Part::new(GROWL, "1 . 1 . 1 2? 2").gain(0.68),
        Part::new(KICK, "A1 . A1 . A1 . .").gain(0.46),
        Part::new(SNARE, ". . A3 A3? . . A3 . . A3? A3 A3? A3 .")
            .during(0..7)
            .gain(0.45)
            .reverb(0.3),
        Part::new(TOM, "Bb3 A3 Eb3 D3 Bb2 A2 .").during(7..8).gain(0.49).reverb(0.25),
    ],
};

const HEPTARCH_TUNE: &str = "
    A3 - D4 Eb4 F#4 Bb4 A4 | G4 - - - F#4 Eb4 -   | A3 - D4 Eb4 F#4 Bb4 A4  | C#5 - - - Bb4 A4 - |
    D4 - G4 A4 Bb4 Eb5 D5  | C#5 - D5 - Eb5 - C#5 | D5 - Bb4 A4 F#4 Eb4 D4  | Eb4 - - - C#4 - .";

/// The bar grows from three beats to nine, and the motif with it, a note at a time. Then both
/// stumble back. The bass climbs by semitones, so the key never settles either.
const METAGON: Song = Song {
    beats_per_minute: 200.0,
    beats_per_bar: &[3, 4, 5, 6, 7, 8, 9, 5, 7, 4],
    chords: "
        D2+G#2+A3+Eb4+G4 | Eb2+A2+Bb3+E4+G#4 | E2+Bb2+B3+F4+A4 | F2+B2+C4+F#4+Bb4 |
        F#2+C3+C#4+G4+B4 | G2+C#3+D4+G#4+C5 | G#2+D3+Eb4+A4+C#5 | F2+B2+C4+F#4+Bb4 |
        E2+Bb2+B3+F4+A4 | Eb2+A2+Bb3+E4+G#4",
    parts: &[
        Part::new(LEAD, METAGON_TUNE).gain(0.19).reverb(0.4),
        Part::new(IRON, METAGON_TUNE).gain(0.12).pan(0.45).reverb(0.5),
        Part::new(HORN, "3+4+5").gain(0.045).pan(-0.4).reverb(0.6),
        // Six to a bar of any length: the cloud's own metre, stretched and squeezed.
        Part::new(PULSE, "5 4? 3? 5 4? 3?").octave(1).gain(0.12).pan(-0.55).reverb(0.4),
        Part::new(GONG, "1").octave(1).gain(0.22).reverb(0.4),
        Part::new(GROWL, METAGON_BASS).gain(0.68),
        Part::new(KICK, METAGON_KICK).gain(0.5),
        Part::new(SNARE, METAGON_SNARE).gain(0.5).reverb(0.3),
    ],
};

const METAGON_TUNE: &str = "
    A4 D5 Eb5 | Bb4 Eb5 E5 G#5 | B4 E5 F5 A5 D6 | C5 F5 F#5 Bb5 Eb6 C#6 |
    C#5 F#5 G5 B5 E6 D6 C6 | D5 G5 G#5 C6 F6 Eb6 C#6 G#5 | Eb6 - D6 - A5 G#5 Eb5 D5 - |
    C6 - B5 F#5 F5 | B5 - Bb5 - F5 E5 Bb4 | A4 - G#4 .";
const METAGON_BASS: &str = "
    1 1? 2 | 1 1? 2 1? | 1 1? 1? 2 1? | 1 1? 1? 2 1? 1? | 1 1? 1 1? 2 1? 2? |
    1 1? 1? 1 1? 1? 2 2? | 1 1? 1? 2 1? 1? 1 2? 2 | 1 1? 1? 2 1? | 1 1? 1 1? 2 1? 2? | 1 1? 2 .";
const METAGON_KICK: &str = "
    A1 . . | A1 . A1? . | A1 . . A1? . | A1 . . A1? . . | A1 . A1? . A1? . . |
    A1 . . A1? . . A1? . | A1 . . A1? . . A1? . . | A1 . . A1? . | A1 . A1? . A1? . . | A1 . A1? .";
const METAGON_SNARE: &str = "
    . . A3 | . A3? . A3 | . . A3? . A3 | . . A3? . . A3 | . A3? . A3? . A3? A3 |
    . . A3? . . A3? . A3 | . . A3? . . A3? A3? A3 A3 | . . A3? . A3 | . A3? . A3? . A3? A3 |
    . A3 A3 .";
