//! A chant in D Phrygian and five slow beats. The knight's move creeps: D, E flat, F, then B flat.

use super::super::instruments::{BELL, CLACK};
use pentacade_core::audio::{Layer, Part, Song};

/// For the box where captured pieces go: they sing over a drone, and their bones knock.
pub static OSSUARY: Song = Song {
    beats_per_minute: 60.0,
    beats_per_bar: &[5],
    chords: CHORDS,
    parts: &[
        Part::new(OPEN_VOICES, CHANT).gain(0.27).pan(0.1).reverb(0.9),
        Part::new(OPEN_VOICES, CHANT_ABOVE).during(4..8).gain(0.08).pan(-0.4).reverb(1.0),
        Part::new(HUMMING, "1+2").gain(0.06).pan(-0.3).reverb(0.9),
        Part::new(DRONE, "D2 | -").gain(0.1).reverb(0.3),
        Part::new(BONE, ". . . 3 . . 2? . . . | . . . . . . . 3 2? 1")
            .octave(1)
            .gain(0.34)
            .pan(0.5)
            .reverb(0.7),
        Part::new(CLACK, RATTLE).gain(0.2).pan(-0.6).reverb(0.8),
        Part::new(BELL, "D3 | . | . | . . . . G#3 | .").gain(0.14).pan(0.3).reverb(1.0),
        Part::new(BREATH, ". | . x | . | . | . x").gain(0.24).pan(-0.5).reverb(1.0),
    ],
};

/// They have no bass, since the drone stays on D and grinds against them.
const CHORDS: &str = "
    F3+A3+D4   | G3+Bb3+Eb4 | F3+A3+D4  | Eb3+G3+C4  | G3+Bb3+D4 |
    G3+Bb3+Eb4 | F3+Bb3+D4  | Eb3+G3+C4 | Eb3+Bb3+G4 | D3+A3+D4";

const CHANT: &str = "
    D4 - Eb4 F4 - | Bb4 - - G4 .   | A4 - G4 F4 - | C4 - Eb4 - .  | G4 - A4 Bb4 - |
    Eb5 - - Bb4 . | D5 - C5 Bb4 F4 | G4 - - Eb4 . | G4 - F4 Eb4 - | D4 - - - .";
const CHANT_ABOVE: &str = "D5 - Eb5 F5 - | Bb5 - - G5 . | F5 - Eb5 D5 - | C5 - - - .";
const RATTLE: &str = "
    . | . | . . . . . . . . . . . . . . . . . . . . . . . . A5 F5? G5 Eb5? D5? . | . | .";

/// Three singers, each filtered to one formant of "ah".
const OPEN_VOICES: &[Layer] = &[
    Layer::SAW.bend(-0.5, 0.25).band_pass(650.0, 2.0).vibrato(0.14, 4.6).held(0.35, 0.6),
    Layer::SAW.ratio(1.005).band_pass(1080.0, 4.0).vibrato(0.18, 5.3).held(0.45, 0.6).gain(0.7),
    Layer::SAW.ratio(0.996).band_pass(2650.0, 7.0).vibrato(0.12, 4.1).held(0.5, 0.6).gain(0.35),
];
const HUMMING: &[Layer] = &[
    Layer::SAW.low_pass(420.0).vibrato(0.1, 4.2).held(1.0, 1.2),
    Layer::SAW.ratio(1.006).band_pass(800.0, 4.0).held(1.4, 1.2).gain(0.6),
];
const DRONE: &[Layer] = &[
    Layer::SAW.low_pass(260.0).held(1.5, 2.5),
    Layer::SAW.ratio(1.497).low_pass(340.0).held(2.5, 2.5).gain(0.45),
];
const BONE: &[Layer] = &[
    Layer::SINE.struck(0.001, 0.25),
    Layer::SINE.ratio(3.1).struck(0.001, 0.08).gain(0.5),
    Layer::NOISE.band_pass(2000.0, 2.0).struck(0.001, 0.025),
];
const BREATH: &[Layer] = &[Layer::NOISE.band_pass(900.0, 4.0).sweep(14.0, 3.0).struck(1.8, 1.5)];
