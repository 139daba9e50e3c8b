//! Sounds as constants: layers make an instrument, an instrument and notes make a part, and
//! parts make an effect or a song.

pub(super) mod layer;
pub(super) mod notation;

pub use layer::Layer;

use super::{DEVICE_BUFFER_FRAMES, EFFECTS_PEAK, SAMPLE_RATE};
use crate::math::round;
use core::ops::Range;

/// Every sound of one game. Sounds are told apart by address, so declare them `static`.
#[derive(Debug)]
pub struct SoundBank {
    /// Its effects.
    pub effects: &'static [&'static Effect],
    /// The music that is synthesised ahead.
    pub songs: &'static [&'static Song],
    /// The music that costs no time or memory until it is first wanted, and so starts late once.
    pub songs_on_demand: &'static [&'static Song],
}

/// An instrument and what it plays.
#[derive(Debug)]
pub struct Part {
    pub(super) instrument: &'static [Layer],
    pub(super) notes: &'static str,
    pub(super) bars: Range<usize>,
    pub(super) semitones: f32,
    pub(super) gain: f32,
    pub(super) pan: f32,
    pub(super) reverb: f32,
}

impl Part {
    /// `notes` are bars split by `|`, each shared equally among its steps, and repeat to fill a
    /// song. A misspelt step in a constant does not compile.
    ///
    /// | step | plays |
    /// |---|---|
    /// | `D4`, `F#4`, `Bb3` | a pitch; `A4` is 440 Hz |
    /// | `1` to `9` | that note of the [song's chord](Song::chords) |
    /// | `x` | a stroke whose pitch does not matter |
    /// | `D4+A4`, `1+3` | several at once |
    /// | `D4?` | softly |
    /// | `-` | the step before, held |
    /// | `.` | nothing |
    pub const fn new(instrument: &'static [Layer], notes: &'static str) -> Self {
        assert!(notation::is_valid(notes), "a step is misspelt");
        let bars = 0..usize::MAX;
        Self { instrument, notes, bars, semitones: 0.0, gain: 1.0, pan: 0.0, reverb: 0.0 }
    }

    /// Plays only in these bars of the song, counted from 0.
    pub const fn during(self, bars: Range<usize>) -> Self {
        Self { bars, ..self }
    }

    /// Plays this many octaves higher.
    pub const fn octave(self, octaves: i8) -> Self {
        Self { semitones: 12.0 * octaves as f32, ..self }
    }

    /// Sets its amplitude beside the other parts'.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Places it between left (-1) and right (1).
    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Sends this much of it to the reverb: 0.2 is a room, 1 is far away.
    pub const fn reverb(self, reverb: f32) -> Self {
        Self { reverb, ..self }
    }
}

/// The recipe for a sound effect: one bar, and whatever rings on after it.
#[derive(Debug)]
pub struct Effect {
    pub(super) seconds: f32,
    pub(super) parts: &'static [Part],
    pub(super) peak: f32,
    pub(super) variants: &'static [f32],
    pub(super) min_gap: f32,
    pub(super) vital: bool,
}

impl Effect {
    const DEFAULT_PEAK: f32 = 0.2;
    const DEFAULT_MIN_GAP: f32 = 0.05;

    /// `parts` playing one bar that lasts `seconds`.
    pub const fn new(seconds: f32, parts: &'static [Part]) -> Self {
        let (peak, min_gap) = (Self::DEFAULT_PEAK, Self::DEFAULT_MIN_GAP);
        Self { seconds, parts, peak, variants: &[0.0], min_gap, vital: false }
    }

    /// Scales it so that its largest sample is this share of full scale.
    pub const fn peak(self, peak: f32) -> Self {
        assert!(peak > 0.0 && peak <= EFFECTS_PEAK, "the peak is beyond the effects' share");
        Self { peak, ..self }
    }

    /// Bakes a copy at each of these distances in semitones, since a speaker cannot change pitch.
    pub const fn variants(self, variants: &'static [f32]) -> Self {
        assert!(!variants.is_empty(), "an effect needs a variant");
        Self { variants, ..self }
    }

    /// Skips a play that comes within `seconds` of the last, unless it is twice as loud.
    pub const fn min_gap(self, seconds: f32) -> Self {
        Self { min_gap: seconds, ..self }
    }

    /// Lets it use the voices and headroom that are kept for sounds a player must not miss.
    pub const fn vital(self) -> Self {
        Self { vital: true, ..self }
    }
}

/// The recipe for a loop of music. What rings past the end is mixed into the beginning.
#[derive(Debug)]
pub struct Song {
    /// The tempo. It is stretched slightly, to make the loop a whole number of device buffers.
    pub beats_per_minute: f32,
    /// The metre: the beats of each bar in turn, over and over. A steady one has a single entry.
    pub beats_per_bar: &'static [usize],
    /// The harmony, in the notation of [`Part::new`]. The loop has as many bars as this does.
    pub chords: &'static str,
    /// The arrangement.
    pub parts: &'static [Part],
}

impl Song {
    /// Whether the two are one piece: the same tempo, metre and chords. Two such songs of a bank
    /// play in step, so a change from one to the other keeps its place.
    pub fn is_arrangement_of(&self, other: &Self) -> bool {
        let piece = |song: &Self| (song.beats_per_minute, song.beats_per_bar, song.chords);
        piece(self) == piece(other)
    }

    /// How many beats come before a time that is given in bars.
    pub(super) fn beats_before(&self, bars: f32) -> f32 {
        let whole = bars as usize;
        let mut lengths = self.beats_per_bar.iter().cycle();
        let before: usize = lengths.by_ref().take(whole).sum();
        before as f32 + (bars - whole as f32) * *lengths.next().expect("a song has a metre") as f32
    }

    pub(super) fn beats(&self) -> f32 {
        self.beats_before(self.bars() as f32)
    }

    pub(super) fn bars(&self) -> usize {
        notation::bars(self.chords).count()
    }

    /// The length of the loop. quad-snd garbles one that ends inside a buffer.
    pub(super) fn frames(&self) -> usize {
        let seconds = self.beats() * 60.0 / self.beats_per_minute;
        let buffers = round(seconds * SAMPLE_RATE / DEVICE_BUFFER_FRAMES as f32) as usize;
        buffers.max(1) * DEVICE_BUFFER_FRAMES
    }
}
