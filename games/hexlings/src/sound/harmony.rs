//! The metre and the six-tone chords of the title and the levels.

use pentacade_core::audio::{Part, Song};

/// A piece in 6/4.
pub const fn in_six(beats_per_minute: f32, chords: &'static str, parts: &'static [Part]) -> Song {
    Song { beats_per_minute, beats_per_bar: &[6], chords, parts }
}

/// Spells out chords, one to a bar. Each is six of the seven notes of D major: two for the bass,
/// then four that are spaced so as not to rub.
macro_rules! chords {
    (@ D) => { "D2+A2+F#3+C#4+E4+B4" };
    (@ D_over_Fs) => { "F#2+D3+A3+C#4+E4+B4" };
    (@ Em) => { "E2+B2+G3+D4+F#4+A4" };
    (@ G) => { "G2+D3+B3+E4+F#4+A4" };
    (@ G_lydian) => { "G2+D3+B3+F#4+A4+C#5" };
    (@ A) => { "A2+E3+G3+C#4+F#4+B4" };
    (@ A_sus) => { "A2+E3+G3+B3+D4+F#4" };
    (@ A_over_G) => { "G2+E3+A3+C#4+F#4+B4" };
    (@ Bm) => { "B1+F#2+D3+A3+C#4+E4" };
    ($($name:ident)+) => { concat!($(chords!(@ $name), " | "),+) };
}
pub(super) use chords;
