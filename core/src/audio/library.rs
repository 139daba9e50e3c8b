//! Every prepared sound, and the order in which they are synthesised.

use super::synth::{Rendered, Renderer, Work};
use super::{Clip, Effect, Song, SoundBank, Speaker};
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
}

#[derive(Debug)]
struct Entry {
    source: Source,
    state: State,
    /// Whether it was played before it was made.
    missed: bool,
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
        on_demand: bool,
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
        let queued = |source| Entry { source, state: State::Queued, missed: false };
        for &effect in bank.effects {
            if self.find_effect(effect, 0).is_none() {
                let variants = 0..effect.variants.len();
                self.entries
                    .extend(variants.map(|variant| queued(Source::Effect { effect, variant })));
            }
        }
        // An older song may be playing already, too late for a sibling to join it.
        let first_new = self.entries.len();
        let ahead = bank.songs.iter().map(|&song| (song, false));
        for (song, on_demand) in ahead.chain(bank.songs_on_demand.iter().map(|&song| (song, true)))
        {
            if self.find_song(song).is_none() {
                let sibling = self.entries[first_new..].iter_mut().find_map(|it| it.adopt(song));
                self.entries.push(queued(Source::Song { song, sibling, on_demand }));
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
            let due = self.entries.iter_mut().filter_map(|it| Some((it.urgency(wanted)?, it)));
            let Some((_, entry)) = due.min_by_key(|&(urgency, _)| urgency) else { break };
            entry.advance(speaker, &mut budget);
        }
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
            Source::Song { song, sibling, on_demand } => {
                let is_wanted = |song: &Song| wanted.is_some_and(|wanted| ptr::eq(song, wanted));
                let needed = is_wanted(song) || sibling.is_some_and(is_wanted);
                if needed {
                    Some(Urgency::WantedSong)
                } else {
                    (!on_demand).then_some(Urgency::Song)
                }
            }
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
