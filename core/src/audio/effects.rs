//! Decides which of the effects asked for are heard, and how loudly.
//!
//! A speaker sums any number of voices with no limiter and never says when one has ended. So
//! this keeps count of what is sounding and how loud it can still get, and starts a new voice
//! only as loud as there is room for.

use super::library::{Library, SoundId};
use super::{DEVICE_BUFFER_FRAMES, EFFECTS_PEAK, Effect, SAMPLE_RATE, Speaker};
use arrayvec::ArrayVec;
use core::ptr;

/// Different effects asked for between two updates. When full, further ones are skipped.
const MAX_REQUESTS: usize = 64;
/// Effects sounding at once. When full, new ones are skipped: cutting one off would click.
pub(super) const MAX_VOICES: usize = 20;
/// Effects whose last play is remembered. When full, the one longest unheard is forgotten.
const MAX_REMEMBERED: usize = 64;

/// What ordinary effects may fill. The rest is kept for vital ones.
pub(super) const ORDINARY: Allowance = Allowance { voices: 16, peak: 0.48 };
const VITAL: Allowance = Allowance { voices: MAX_VOICES, peak: EFFECTS_PEAK };

/// An effect that would have to be turned down below this share of its volume is skipped.
const MIN_SQUEEZE: f32 = 0.25;
/// A play this many times louder than the last ignores the gap, lest a far blow mask a near one.
const LOUDER: f32 = 2.0;

const BUFFER_SECONDS: f32 = DEVICE_BUFFER_FRAMES as f32 / SAMPLE_RATE;

pub(super) struct Allowance {
    pub voices: usize,
    pub peak: f32,
}

#[derive(Debug)]
pub(super) struct Effects {
    gain: f32,
    requests: ArrayVec<Request, MAX_REQUESTS>,
    voices: ArrayVec<Voice, MAX_VOICES>,
    /// The latest is last.
    history: ArrayVec<LastPlay, MAX_REMEMBERED>,
}

#[derive(Clone, Copy, Debug)]
struct Request {
    effect: &'static Effect,
    /// None for the next in turn.
    variant: Option<usize>,
    volume: f32,
}

#[derive(Debug)]
struct Voice {
    sound: SoundId,
    gain: f32,
    age: f32,
}

#[derive(Debug)]
struct LastPlay {
    effect: &'static Effect,
    variant: usize,
    volume: f32,
    age: f32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            gain: 1.0,
            requests: ArrayVec::new(),
            voices: ArrayVec::new(),
            history: ArrayVec::new(),
        }
    }
}

impl Effects {
    pub fn set_gain(&mut self, gain: f32) {
        self.gain = gain;
    }

    /// Of several requests for one effect in a frame, the loudest counts, or else the latest.
    pub fn request(&mut self, effect: &'static Effect, variant: Option<usize>, volume: f32) {
        let request = Request { effect, variant, volume };
        if let Some(earlier) = self.requests.iter_mut().find(|other| ptr::eq(other.effect, effect))
        {
            if volume >= earlier.volume {
                *earlier = request;
            }
        } else if !self.requests.is_full() {
            self.requests.push(request);
        }
    }

    /// Voices age only in updates, so sleeping through one would leave it taking up room.
    pub fn busy(&self) -> bool {
        !self.requests.is_empty() || !self.voices.is_empty()
    }

    pub fn update(&mut self, speaker: &mut dyn Speaker, library: &mut Library, seconds: f32) {
        self.history.iter_mut().for_each(|play| play.age += seconds);
        self.voices.retain(|voice| {
            voice.age += seconds;
            voice.peak_to_come(library).is_some()
        });
        // The loudest have first claim on the room.
        self.requests.sort_unstable_by(|a, b| a.peak().total_cmp(&b.peak()));
        while let Some(request) = self.requests.pop() {
            self.serve(request, speaker, library);
        }
    }

    fn serve(&mut self, request: Request, speaker: &mut dyn Speaker, library: &mut Library) {
        let Request { effect, volume, .. } = request;
        let last = self.history.iter().find(|play| ptr::eq(play.effect, effect));
        if last.is_some_and(|last| last.age < effect.min_gap && volume < LOUDER * last.volume) {
            return;
        }
        let next_in_turn = last.map_or(0, |last| (last.variant + 1) % effect.variants.len());
        let variant = request.variant.unwrap_or(next_in_turn).min(effect.variants.len() - 1);
        let Some(sound) = library.find_effect(effect, variant) else { return };
        let Some(recording) = library.recording(sound) else { return library.hurry(sound) };

        if let Some(gain) = self.gain_with_room(request, library)
            && speaker.is_ready(recording.clip)
        {
            speaker.play(recording.clip, gain);
            self.voices.push(Voice { sound, gain, age: 0.0 });
            self.remember(LastPlay { effect, variant, volume, age: 0.0 });
        }
    }

    /// The gain nearest the one asked for that cannot clip, if that is worth hearing.
    fn gain_with_room(&self, request: Request, library: &Library) -> Option<f32> {
        let allowance = if request.effect.vital { VITAL } else { ORDINARY };
        let taken: f32 = self.voices.iter().filter_map(|voice| voice.peak_to_come(library)).sum();
        let wanted = request.volume * self.gain;
        let gain = wanted.min((allowance.peak - taken) / request.effect.peak);
        (self.voices.len() < allowance.voices && gain > wanted * MIN_SQUEEZE).then_some(gain)
    }

    fn remember(&mut self, play: LastPlay) {
        self.history.retain(|earlier| !ptr::eq(earlier.effect, play.effect));
        if self.history.is_full() {
            self.history.remove(0);
        }
        self.history.push(play);
    }
}

impl Request {
    fn peak(&self) -> f32 {
        self.effect.peak * self.volume
    }
}

impl Voice {
    /// The most it can still add to the mix, or None once it has ended.
    fn peak_to_come(&self, library: &Library) -> Option<f32> {
        // A speaker starts a voice with its next buffer, so it may be one behind.
        let buffer = ((self.age / BUFFER_SECONDS) as usize).saturating_sub(1);
        Some(self.gain * library.recording(self.sound)?.peaks_to_come.get(buffer)?)
    }
}
