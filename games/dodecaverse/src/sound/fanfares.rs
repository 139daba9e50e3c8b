//! The game's occasions, from a step of the guide to its end.

use super::instruments::{BASS, CHIME, CLARINET, DRUM, FLUTE, GLASS, HARP, HORN, SHIMMER, STRINGS};
use pentacade_core::audio::{Effect, Part};

/// A step of the guide was done.
pub static GOAL: Effect = Effect::new(
    0.33,
    &[
        Part::new(CHIME, "F#5? A5 D6").pan(0.15).reverb(0.4),
        Part::new(HARP, "D4 . A4").gain(0.5).pan(-0.25).reverb(0.3),
    ],
)
.peak(0.17)
.min_gap(0.5)
.vital();

/// Research was finished: the whole motif.
pub static DISCOVERY: Effect = Effect::new(
    1.15,
    &[
        Part::new(FLUTE, "A4 D5 E5 A5 - F#5 - -").gain(0.5).reverb(0.45),
        Part::new(HARP, "D3 A3 D4 F#4 . A4+D5 . .").gain(0.55).pan(-0.3).reverb(0.35),
        Part::new(CHIME, ". . . A5 . D6 . .").gain(0.3).pan(0.4).reverb(0.6),
    ],
)
.peak(0.23)
.min_gap(1.0)
.vital();

const HOMECOMING: &str = "A4 - D5 E5 A5 - - F#5 G5 - B5 - A5 - C#6 - D6 - - - - - - -";

/// The game is won: the motif goes on at last to the upper key note.
pub static VICTORY: Effect = Effect::new(
    4.5,
    &[
        Part::new(HORN, HOMECOMING).octave(-1).gain(0.6).pan(-0.15).reverb(0.45),
        Part::new(FLUTE, HOMECOMING).gain(0.35).pan(0.15).reverb(0.5),
        Part::new(STRINGS, "A3+D4+F#4 - B3+D4+G4 C#4+E4+A4 D4+F#4+A4 -").gain(0.2).reverb(0.6),
        Part::new(GLASS, ". . . . . . . . . . . . D5 F#5 A5 D6 F#6? .")
            .gain(0.25)
            .pan(0.4)
            .reverb(0.7),
        Part::new(BASS, "D3 F#2 G2 A2 D2+D3? .").gain(0.6),
        Part::new(DRUM, "D3 . . . . . A2? A2? D3 . . .").gain(0.5).reverb(0.3),
        Part::new(SHIMMER, ". . x").gain(0.4).reverb(0.5),
    ],
)
.peak(0.38)
.min_gap(4.0)
.vital();

/// The game is lost: the motif sets out in the minor, falls short and sinks.
pub static DEFEAT: Effect = Effect::new(
    4.0,
    &[
        Part::new(CLARINET, "F#4 B4 C#5 E5 - D5 C#5 - B4 - - -").gain(0.4).reverb(0.55),
        Part::new(HARP, "B3+D4 . . G3+B3 . . F#3+A3 . B3+D4 . . .").gain(0.4).pan(-0.3).reverb(0.5),
        Part::new(BASS, "B2 . . E2 . . F#2 . B2 . . .").gain(0.5),
    ],
)
.peak(0.22)
.min_gap(4.0)
.vital();
