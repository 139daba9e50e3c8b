//! Fades songs in and out.

use super::library::Library;
use super::track::Track;
use super::{Song, Speaker};
use crate::clock::MAX_FRAME_SECONDS;
use crate::math::approach;
use arrayvec::ArrayVec;

/// Pieces sounding at once. When full, the next waits for one to fade out.
const MAX_TRACKS: usize = 2;
pub(super) const FADE_SECONDS: f32 = 1.2;
/// How briskly the volume follows its setting, as [`approach`] counts it.
const GLIDE_RATE: f32 = 10.0;
/// A glide this near its end is over.
const GLIDE_TOLERANCE: f32 = 0.002;

#[derive(Debug)]
pub(super) struct Music {
    wanted: Option<&'static Song>,
    target_gain: f32,
    gain: f32,
    tracks: ArrayVec<Track, MAX_TRACKS>,
}

impl Default for Music {
    fn default() -> Self {
        Self { wanted: None, target_gain: 1.0, gain: 1.0, tracks: ArrayVec::new() }
    }
}

impl Music {
    pub fn want(&mut self, song: Option<&'static Song>) {
        self.wanted = song;
    }

    pub fn wanted(&self) -> Option<&'static Song> {
        self.wanted
    }

    /// The wanted song, and one of each piece that is sounding.
    pub fn songs(&self) -> impl Iterator<Item = &'static Song> {
        self.tracks.iter().map(Track::song).chain(self.wanted)
    }

    pub fn set_gain(&mut self, gain: f32) {
        self.target_gain = gain;
    }

    pub fn busy(&self, library: &Library) -> bool {
        let fading = self.tracks.iter().any(|track| !track.has_settled_on(self.wanted));
        let waiting = self.waiting().is_some_and(|song| library.find_song(song).is_some());
        fading || waiting || self.gain != self.target_gain
    }

    pub fn update(&mut self, speaker: &mut dyn Speaker, library: &Library, seconds: f32) {
        // The first frame after a sleep must not swallow the fade that it begins.
        let seconds = seconds.min(MAX_FRAME_SECONDS as f32);
        self.glide(seconds);
        self.start_wanted(speaker, library);
        let step = seconds / FADE_SECONDS;
        self.tracks.retain(|track| track.update(speaker, self.wanted, step, self.gain));
    }

    fn glide(&mut self, seconds: f32) {
        self.gain = approach(self.gain, self.target_gain, GLIDE_RATE, seconds);
        let arrived = (self.gain - self.target_gain).abs() < GLIDE_TOLERANCE;
        if arrived || self.target_gain == 0.0 || self.tracks.is_empty() {
            self.gain = self.target_gain;
        }
    }

    /// The wanted song, if it is not playing yet.
    fn waiting(&self) -> Option<&'static Song> {
        self.wanted.filter(|_| !self.tracks.iter().any(|track| track.has(self.wanted)))
    }

    fn start_wanted(&mut self, speaker: &mut dyn Speaker, library: &Library) {
        if let Some(song) = self.waiting()
            && !self.tracks.is_full()
        {
            self.tracks.extend(Track::start(song, speaker, library));
        }
    }
}
