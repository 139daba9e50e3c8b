//! One theme, arranged for three ages, and a battle song.
//!
//! Sixteen bars: a strain that asks and answers (A), then one that climbs in sequence and leads
//! back (B). The tune and the drums rest on the last beat, where some devices leave a gap.

use super::effects::BRASS;
use core::ops::Range;
use pentacade_core::audio::{Layer, Part, Song};

/// For eras 1 to 3, 4 and 5, and 6 and 7.
pub static SONGS: [Song; 3] = [theme(100.0, ANCIENT), theme(108.0, COURTLY), theme(124.0, MODERN)];

const fn theme(beats_per_minute: f32, parts: &'static [Part]) -> Song {
    Song { beats_per_minute, beats_per_bar: &[4], chords: CHORDS, parts }
}

const A: Range<usize> = 0..8;
const B: Range<usize> = 8..16;

/// D Bm Em A, D G Em-A D; G A F#m Bm, G D Em A. Each is a root, a fifth and a close triad.
const CHORDS: &str = "
    D2+A2+A3+D4+F#4 | B2+F#3+B3+D4+F#4 | E2+B2+B3+E4+G4 | A2+E3+A3+C#4+E4 |
    D2+A2+A3+D4+F#4 | G2+D3+B3+D4+G4 | E2+B2+B3+E4+G4 A2+E3+A3+C#4+E4 | D2+A2+A3+D4+F#4 |
    G2+D3+B3+D4+G4 | A2+E3+A3+C#4+E4 | F#2+C#3+A3+C#4+F#4 | B2+F#3+B3+D4+F#4 |
    G2+D3+B3+D4+G4 | D2+A2+A3+D4+F#4 | E2+B2+B3+E4+G4 | A2+E3+A3+C#4+E4";

const TUNE: &str = "
    D5 - - E5 F#5 - A5 -     | B5 - - A5 F#5 - - .    |
    G5 - - F#5 E5 - D5 -     | E5 - A4 .              |
    D5 - - E5 F#5 - A5 -     | B5 - - A5 B5 - D6 -    |
    B5 - A5 G5 E5 - F#5 E5   | D5 - - .               |
    . B4 D5 G5 B5 - A5 G5    | A5 - - - E5 - - .      |
    . A4 C#5 F#5 A5 - F#5 E5 | F#5 - - - D5 - - .     |
    . B4 D5 G5 B5 - A5 G5    | A5 - F#5 - D5 - E5 F#5 |
    G5 - - F#5 E5 - D5 -     | E5 - C#5 .";

// Drums and flute.

const FLUTE: &[Layer] = &[
    Layer::fm(1.0, 0.55, 4.0).bend(-0.5, 0.06).vibrato(0.14, 5.0).held(0.05, 0.16),
    Layer::NOISE.band_pass(2200.0, 1.5).struck(0.02, 0.3).gain(0.22),
    Layer::NOISE.band_pass(1500.0, 1.2).held(0.08, 0.12).gain(0.05),
];
const KALIMBA: &[Layer] = &[
    Layer::fm(1.0, 0.7, 0.1).struck(0.003, 0.9),
    Layer::SINE.ratio(5.0).struck(0.002, 0.1).gain(0.12),
];
const CHANT: &[Layer] = &[Layer::SAW.low_pass(650.0).vibrato(0.06, 4.5).held(0.35, 0.5)];
const GUT_BASS: &[Layer] = &[Layer::fm(1.0, 1.6, 0.35).struck(0.008, 1.5)];
const DRUM: &[Layer] = &[
    Layer::SINE.bend(9.0, 0.05).struck(0.002, 0.4),
    Layer::SINE.ratio(1.6).bend(5.0, 0.04).struck(0.002, 0.12).gain(0.35),
    Layer::NOISE.band_pass(900.0, 0.8).struck(0.001, 0.05).gain(0.7),
];
const SHAKER: &[Layer] = &[Layer::NOISE.band_pass(6000.0, 1.4).struck(0.012, 0.1)];

const ANCIENT: &[Part] = &[
    Part::new(FLUTE, TUNE).gain(0.23).pan(0.1).reverb(0.5),
    Part::new(KALIMBA, ". 3? 4 5? . 4? 5 3?").during(A).gain(0.45).pan(-0.45).reverb(0.35),
    Part::new(KALIMBA, "3 4? 5 4? 3 4? 5 4?").during(B).gain(0.42).pan(-0.45).reverb(0.35),
    Part::new(CHANT, "3+4+5").during(B).gain(0.065).pan(0.4).reverb(0.7),
    Part::new(GUT_BASS, "1 . . 1? 1 . 2? .").gain(0.5),
    Part::new(DRUM, "D2 . . D2? . . D2 .").during(0..15).gain(0.7).reverb(0.15),
    Part::new(DRUM, ". . A3 . . D3? . A3? | . . A3 . . D3? D3 A3?")
        .during(0..14)
        .gain(0.58)
        .pan(0.35)
        .reverb(0.25),
    Part::new(DRUM, "A3 . A3? D3 . D3? A2 A2? | D2 . A2? .").during(14..16).gain(0.6).reverb(0.25),
    Part::new(SHAKER, "x? x x? x x? x x? x").during(4..15).gain(0.32).pan(-0.25).reverb(0.15),
];

// Plucked strings.

/// A pair of strings to each note, not quite in tune.
const PSALTERY: &[Layer] = &[
    Layer::PLUCK.low_pass(4200.0).struck(0.002, 2.6),
    Layer::PLUCK.ratio(1.002).low_pass(3000.0).struck(0.004, 2.6).gain(0.5),
];
const LUTE: &[Layer] = &[Layer::PLUCK.low_pass(1500.0).sweep(14.0, 0.15).struck(0.002, 1.5)];
const THEORBO: &[Layer] = &[
    Layer::PLUCK.low_pass(600.0).sweep(14.0, 0.2).struck(0.003, 2.2),
    Layer::SINE.struck(0.008, 1.8).gain(0.3),
];
const VIOL: &[Layer] = &[Layer::SAW.low_pass(1300.0).vibrato(0.1, 5.2).held(0.2, 0.35)];
const TAMBOURINE: &[Layer] = &[
    Layer::NOISE.band_pass(7200.0, 5.0).struck(0.003, 0.22),
    Layer::NOISE.band_pass(4900.0, 6.0).struck(0.003, 0.14).gain(0.7),
];

const COURTLY: &[Part] = &[
    Part::new(PSALTERY, TUNE).gain(0.8).pan(0.15).reverb(0.5),
    Part::new(FLUTE, TUNE).gain(0.11).pan(-0.1).reverb(0.6),
    Part::new(LUTE, "3 5? 4 5? 3 5? 4 5?").during(A).gain(0.6).pan(-0.45).reverb(0.35),
    Part::new(LUTE, "3+5 . 4? 5? 3+4 . 5? 4? 3+5 . 4? 5? 3+4 . 5? .")
        .during(8..15)
        .gain(0.42)
        .pan(-0.45)
        .reverb(0.35),
    Part::new(LUTE, "3+4+5 . 3+4+5 .").during(15..16).gain(0.42).pan(-0.45).reverb(0.35),
    Part::new(VIOL, "4 5").during(4..16).gain(0.12).pan(0.5).reverb(0.6),
    Part::new(THEORBO, "1 . 1 2?").gain(0.75).reverb(0.1),
    Part::new(DRUM, "A2 . . . A2 . A2? A2?").during(0..15).gain(0.3).reverb(0.25),
    Part::new(TAMBOURINE, ". . x . . . x x?").during(8..15).gain(0.55).pan(0.3).reverb(0.25),
];

// Synthesisers.

const LEAD: &[Layer] = &[
    Layer::SAW.low_pass(2300.0).sweep(10.0, 0.2).vibrato(0.14, 5.5).held(0.01, 0.14),
    Layer::SQUARE.ratio(0.501).low_pass(1600.0).held(0.01, 0.14).gain(0.45),
];
const ARPEGGIO: &[Layer] = &[Layer::SQUARE.low_pass(900.0).sweep(22.0, 0.09).struck(0.003, 0.32)];
const PAD: &[Layer] = &[
    Layer::SAW.ratio(0.997).low_pass(1400.0).held(0.2, 0.35),
    Layer::SAW.ratio(1.003).low_pass(1400.0).held(0.2, 0.35),
];
const SYNTH_BASS: &[Layer] = &[Layer::SAW.low_pass(320.0).sweep(26.0, 0.12).struck(0.004, 0.7)];
const KICK: &[Layer] = &[Layer::SINE.bend(26.0, 0.045).struck(0.002, 0.3)];
const SNARE: &[Layer] = &[
    Layer::NOISE.band_pass(2400.0, 0.6).struck(0.002, 0.22),
    Layer::SINE.bend(6.0, 0.03).struck(0.002, 0.12).gain(0.5),
];
const HAT: &[Layer] = &[Layer::NOISE.band_pass(9000.0, 1.5).struck(0.002, 0.08)];

const MODERN: &[Part] = &[
    Part::new(LEAD, TUNE).gain(0.24).pan(0.05).reverb(0.5),
    Part::new(ARPEGGIO, "3 4? 5? 3 4? 5? 3 4? 5 4? 3? 5 4? 3? 5 4?")
        .gain(0.27)
        .pan(-0.5)
        .reverb(0.35),
    Part::new(ARPEGGIO, ". 5 . 4 . 5 . 3").during(B).octave(1).gain(0.14).pan(0.6).reverb(0.6),
    Part::new(PAD, "3+4+5 3+4+5").during(4..16).gain(0.055).pan(0.4).reverb(0.6),
    Part::new(SYNTH_BASS, "1? 1 1? 1 1? 1 1? 2").during(0..15).gain(0.85),
    Part::new(SYNTH_BASS, "1? 1 1? 1 1 . . .").during(15..16).gain(0.85),
    Part::new(KICK, "A1 A1 A1 A1").during(0..15).gain(0.85),
    Part::new(KICK, "A1 A1 A1 .").during(15..16).gain(0.85),
    Part::new(SNARE, ". A3 . A3").during(0..15).gain(0.7).reverb(0.3),
    Part::new(SNARE, ". A3? A3 A3? A3 . . .").during(15..16).gain(0.7).reverb(0.3),
    Part::new(HAT, ". x . x . x . x").during(A).gain(0.42).pan(0.25),
    Part::new(HAT, "x? . x x? x? . x x? x? . x x? x? . x x?").during(8..15).gain(0.42).pan(0.25),
];

// A boss: eight bars in the relative minor, which only a player who meets one has to wait for.

/// Bm Bm G A, Bm Bm Em F#.
pub static BATTLE: Song = Song {
    beats_per_minute: 138.0,
    beats_per_bar: &[4],
    chords: "
        B1+F#2+B3+D4+F#4 | B1+F#2+B3+D4+F#4 | G1+D2+B3+D4+G4 | A1+E2+A3+C#4+E4 |
        B1+F#2+B3+D4+F#4 | B1+F#2+B3+D4+F#4 | E2+B2+B3+E4+G4 | F#2+C#3+A#3+C#4+F#4",
    parts: &[
        Part::new(BRASS, CALL_TO_ARMS).gain(0.3).pan(0.1).reverb(0.45),
        Part::new(LUTE, "3 3? 5 3? 4 3? 5 4?").gain(0.6).pan(-0.45).reverb(0.25),
        Part::new(CHANT, "3+4+5").gain(0.08).pan(0.4).reverb(0.6),
        Part::new(SYNTH_BASS, "1 . 1? 1 . 1? 2 1?").during(0..7).gain(0.8),
        Part::new(SYNTH_BASS, "1 1? 1 1? 1 . . .").during(7..8).gain(0.8),
        Part::new(DRUM, "B1 . . B1 . . B1 F#2?").during(0..7).gain(0.85).reverb(0.15),
        Part::new(DRUM, "F#3 F#3? D3 D3? B2 B1 . .").during(7..8).gain(0.7).reverb(0.2),
        Part::new(SNARE, ". A3 . A3").during(0..7).gain(0.45).pan(0.2).reverb(0.3),
    ],
};

const CALL_TO_ARMS: &str = "
    B4 - - F#4 B4 C#5 D5 - | C#5 - B4 - F#4 - - . | G4 - - B4 D5 - E5 D5 | C#5 - A4 . |
    B4 - - F#4 B4 D5 F#5 - | E5 - D5 - B4 - - .   | E5 - - D5 B4 - G4 B4 | A#4 C#5 F#4 .";
