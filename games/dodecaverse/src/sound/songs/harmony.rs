//! Chords by name, so that a song's harmony reads as a lead sheet does.

/// Spells out chord names and bar lines as a song's `chords`. To a part, `1` is the bass, `2` a
/// second bass note, and `3` to `5` a close triad.
macro_rules! chords {
    (@ |) => { "|" };
    (@ D) => { "D3+A2+A3+D4+F#4" };
    (@ DOverFs) => { "F#2+D3+A3+D4+F#4" };
    (@ Em) => { "E2+B2+B3+E4+G4" };
    (@ E) => { "E2+B2+B3+E4+G#4" };
    (@ EOverD) => { "D3+B2+B3+E4+G#4" };
    (@ Fsm) => { "F#2+C#3+A3+C#4+F#4" };
    (@ G) => { "G2+D3+B3+D4+G4" };
    (@ A) => { "A2+E3+A3+C#4+E4" };
    (@ Asus) => { "A2+E3+A3+D4+E4" };
    (@ Bb) => { "Bb2+F3+Bb3+D4+F4" };
    (@ Bm) => { "B2+F#2+B3+D4+F#4" };
    (@ C) => { "C3+G2+C4+E4+G4" };
    (@ $other:tt) => { compile_error!(concat!("no chord is named ", stringify!($other))) };
    ($($name:tt)+) => { concat!($(chords!(@ $name), " "),+) };
}

pub(super) use chords;
