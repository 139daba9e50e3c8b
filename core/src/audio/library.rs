//! Every prepared sound, the order in which they are synthesised, and which songs are kept.

use super::synth::{Rendered, Renderer, Work};
use super::{Clip, Effect, MAX_SONG_FRAMES, Song, SoundBank, Speaker};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ptr;

/// Synthesis done for each second of frame time: about a fifth of it, on a modest processor.
/// Core has no clock, so work is counted, not timed.
const WORK_PER_SECOND: f32 = 350_000.0;
/// A slice is sized for a frame no shorter than this, so that synthesis always moves on.
const MIN_SLICE_SECONDS: f32 = 1.0 / 240.0;
/// Nor longer than this, or a slow frame would earn a slice that makes the next one slower.
const MAX_SLICE_SECONDS: f32 = 1.0 / 20.0;

#[derive(Debug, Default)]
pub(super) struct Library {
    /// Only ever appended to, so that indices last. An effect's variants are adjacent, in order.
    entries: Vec<Entry>,
    /// Counts the calls that say which songs are needed.
    clock: u64,
}

#[derive(Debug)]
struct Entry {
    source: Source,
    state: State,
    /// Whether it was played before it was made.
    missed: bool,
    /// The clock when a song was last wanted, playing or prepared ahead.
    needed_at: u64,
}

#[derive(Clone, Copy, Debug)]
enum Source {
    Effect {
        effect: &'static Effect,
        variant: usize,
    },
    Song {
        song: &'static Song,
        /// The other arrangement of its piece.
        sibling: Option<&'static Song>,
        frames: usize,
        /// Whether to make it before it is wanted.
        ahead: bool,
    },
}

#[derive(Debug)]
enum State {
    Queued,
    /// Keeps its progress while something more urgent is made.
    Rendering(Box<Renderer>),
    Loaded(Recording),
}

/// A sound that the speaker has been given.
#[derive(Debug)]
pub(super) struct Recording {
    pub clip: Clip,
    /// For each device buffer of it, the largest sample from there to the end.
    pub peaks_to_come: Vec<f32>,
}

/// One song, or one variant of an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SoundId(usize);

impl Library {
    pub fn add(&mut self, bank: &SoundBank) {
        let queued = |source| Entry { source, state: State::Queued, missed: false, needed_at: 0 };
        for &effect in bank.effects {
            if self.find_effect(effect, 0).is_none() {
                let variants = 0..effect.variants.len();
                self.entries
                    .extend(variants.map(|variant| queued(Source::Effect { effect, variant })));
            }
        }
        // An older song may be playing already, too late for a sibling to join it.
        let first_new = self.entries.len();
        for &song in bank.songs.iter().chain(bank.songs_on_demand) {
            if self.find_song(song).is_none() {
                let sibling = self.entries[first_new..].iter_mut().find_map(|it| it.adopt(song));
                let frames = song.frames();
                self.entries.push(queued(Source::Song { song, sibling, frames, ahead: false }));
            }
        }
        for entry in &mut self.entries {
            entry.set_ahead(bank.songs.iter().any(|song| entry.is_song(song)));
        }
        self.keep(bank.songs.iter().copied());
    }

    /// Notes that `songs` and their siblings are needed now, so that no other displaces them.
    pub fn keep(&mut self, songs: impl Iterator<Item = &'static Song>) {
        self.clock += 1;
        for song in songs {
            for entry in self.entries.iter_mut().filter(|entry| entry.is_needed_for(song)) {
                entry.needed_at = self.clock;
            }
        }
    }

    /// The other arrangement of the same piece.
    pub fn sibling(&self, song: &Song) -> Option<&'static Song> {
        match self.entries[self.find_song(song)?.0].source {
            Source::Song { sibling, .. } => sibling,
            Source::Effect { .. } => None,
        }
    }

    pub fn find_effect(&self, wanted: &Effect, variant: usize) -> Option<SoundId> {
        let first = self.entries.iter().position(|entry| entry.is_effect(wanted))?;
        Some(SoundId(first + variant))
    }

    pub fn find_song(&self, song: &Song) -> Option<SoundId> {
        self.entries.iter().position(|entry| entry.is_song(song)).map(SoundId)
    }

    /// None until the sound has been synthesised.
    pub fn recording(&self, id: SoundId) -> Option<&Recording> {
        self.entries[id.0].recording()
    }

    /// Moves a sound to the front of the queue.
    pub fn hurry(&mut self, id: SoundId) {
        self.entries[id.0].missed = true;
    }

    pub fn busy(&self, wanted: Option<&Song>) -> bool {
        self.entries.iter().any(|entry| entry.urgency(wanted).is_some())
    }

    /// Does the slice of synthesis that a frame of `seconds` can spare.
    pub fn synthesise(&mut self, speaker: &mut dyn Speaker, wanted: Option<&Song>, seconds: f32) {
        let seconds = seconds.clamp(MIN_SLICE_SECONDS, MAX_SLICE_SECONDS);
        let mut budget = (WORK_PER_SECOND * seconds) as Work;
        while budget > 0 {
            let due = self.entries.iter().zip(0..);
            let due = due.filter_map(|(entry, index)| Some((entry.urgency(wanted)?, index)));
            let Some((urgency, index)) = due.min() else { break };
            if self.make_room(index, speaker) {
                self.entries[index].advance(speaker, &mut budget);
            } else if urgency == Urgency::Song {
                self.entries[index].set_ahead(false);
            } else {
                // There will be room once the songs before it have faded.
                break;
            }
        }
    }

    /// Drops the songs that were needed longest ago, until the entry at `index` fits. Drops none if
    /// that would take one needed as lately as the entry itself.
    fn make_room(&mut self, index: usize, speaker: &mut dyn Speaker) -> bool {
        let Entry { source: Source::Song { frames, .. }, state: State::Queued, needed_at, .. } =
            self.entries[index]
        else {
            return true;
        };
        let kept = self.entries.iter().filter(|entry| !entry.gives_way(needed_at, speaker));
        if kept.map(Entry::song_frames).sum::<usize>() + frames > MAX_SONG_FRAMES {
            return false;
        }
        while self.entries.iter().map(Entry::song_frames).sum::<usize>() + frames > MAX_SONG_FRAMES
        {
            let spare = self.entries.iter_mut().filter(|entry| entry.gives_way(needed_at, speaker));
            spare.min_by_key(|entry| entry.needed_at).expect("enough give way").discard(speaker);
        }
        true
    }
}

/// The most urgent first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    MissedEffect,
    WantedSong,
    Effect,
    Song,
}

impl Entry {
    fn is_effect(&self, wanted: &Effect) -> bool {
        matches!(self.source, Source::Effect { effect, .. } if ptr::eq(effect, wanted))
    }

    fn is_song(&self, wanted: &Song) -> bool {
        matches!(self.source, Source::Song { song, .. } if ptr::eq(song, wanted))
    }

    /// Whether this is `wanted` or its sibling.
    fn is_needed_for(&self, wanted: &Song) -> bool {
        self.is_song(wanted)
            || matches!(self.source, Source::Song { sibling: Some(it), .. } if ptr::eq(it, wanted))
    }

    fn set_ahead(&mut self, value: bool) {
        if let Source::Song { ahead, .. } = &mut self.source {
            *ahead = value;
        }
    }

    /// What it takes of [`MAX_SONG_FRAMES`]. A song takes it all from the moment that it is begun.
    fn song_frames(&self) -> usize {
        match (self.source, &self.state) {
            (Source::Song { frames, .. }, State::Rendering(_) | State::Loaded(_)) => frames,
            _ => 0,
        }
    }

    /// Whether it may be dropped for a song that was `needed_at` that time.
    fn gives_way(&self, needed_at: u64, speaker: &dyn Speaker) -> bool {
        self.song_frames() > 0
            && self.needed_at < needed_at
            && self.recording().is_none_or(|recording| speaker.is_ready(recording.clip))
    }

    fn discard(&mut self, speaker: &mut dyn Speaker) {
        if let Some(recording) = self.recording() {
            speaker.unload(recording.clip);
        }
        self.state = State::Queued;
        self.set_ahead(false);
    }

    /// If this is an arrangement of `other` with no sibling yet, takes it as one and returns itself.
    fn adopt(&mut self, other: &'static Song) -> Option<&'static Song> {
        match &mut self.source {
            Source::Song { song, sibling: sibling @ None, .. } if song.is_arrangement_of(other) => {
                *sibling = Some(other);
                Some(song)
            }
            _ => None,
        }
    }

    fn recording(&self) -> Option<&Recording> {
        match &self.state {
            State::Loaded(recording) => Some(recording),
            State::Queued | State::Rendering(_) => None,
        }
    }

    /// None if it needs no work now: it is made, or is on demand and not wanted.
    fn urgency(&self, wanted: Option<&Song>) -> Option<Urgency> {
        match self.source {
            _ if self.recording().is_some() => None,
            Source::Effect { .. } if self.missed => Some(Urgency::MissedEffect),
            Source::Effect { .. } => Some(Urgency::Effect),
            Source::Song { .. } if wanted.is_some_and(|song| self.is_needed_for(song)) => {
                Some(Urgency::WantedSong)
            }
            Source::Song { ahead, .. } => ahead.then_some(Urgency::Song),
        }
    }

    fn advance(&mut self, speaker: &mut dyn Speaker, budget: &mut Work) {
        match &mut self.state {
            State::Queued => {
                self.state = State::Rendering(Box::new(match self.source {
                    Source::Effect { effect, variant } => Renderer::effect(effect, variant),
                    Source::Song { song, .. } => Renderer::song(song),
                }));
            }
            State::Rendering(renderer) => {
                if let Some(Rendered { wav, peaks_to_come }) = renderer.advance(budget) {
                    self.state =
                        State::Loaded(Recording { clip: speaker.load(wav), peaks_to_come });
                }
            }
            State::Loaded(_) => {}
        }
    }
}
