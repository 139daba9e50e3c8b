//! Fades songs in and out.

use super::library::Library;
use super::{Clip, Song, Speaker};
use crate::clock::MAX_FRAME_SECONDS;
use crate::math::approach;
use arrayvec::ArrayVec;
use core::ptr;

/// Songs sounding at once. When full, the next waits for one to fade out.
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

#[derive(Debug)]
struct Track {
    song: &'static Song,
    clip: Clip,
    /// From 0 to 1. One track rises only as fast as the other falls, so together they never
    /// pass 1, and a cross-fade needs no more headroom than a song.
    fade: f32,
    /// What the speaker was last told.
    gain: f32,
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

    pub fn set_gain(&mut self, gain: f32) {
        self.target_gain = gain;
    }

    pub fn busy(&self, library: &Library) -> bool {
        let fading = self.tracks.iter().any(|track| track.fade < 1.0 || !track.is(self.wanted));
        let waiting = self.waiting().is_some_and(|song| library.find_song(song).is_some());
        fading || waiting || self.gain != self.target_gain
    }

    pub fn update(&mut self, speaker: &mut dyn Speaker, library: &Library, seconds: f32) {
        // The first frame after a sleep must not swallow the fade that it begins.
        let seconds = seconds.min(MAX_FRAME_SECONDS as f32);
        self.glide(seconds);
        self.start_wanted(speaker, library);
        self.tracks.retain(|track| {
            let rising = track.is(self.wanted);
            let change = if rising { seconds } else { -seconds } / FADE_SECONDS;
            track.fade = (track.fade + change).clamp(0.0, 1.0);
            let gain = track.fade * self.gain;
            if gain != track.gain {
                track.gain = gain;
                speaker.set_gain(track.clip, gain);
            }
            let over = !rising && track.fade == 0.0;
            if over {
                speaker.stop(track.clip);
            }
            !over
        });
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
        self.wanted.filter(|_| !self.tracks.iter().any(|track| track.is(self.wanted)))
    }

    fn start_wanted(&mut self, speaker: &mut dyn Speaker, library: &Library) {
        if let Some(song) = self.waiting()
            && let Some(recording) = library.find_song(song).and_then(|id| library.recording(id))
            && speaker.is_ready(recording.clip)
            && !self.tracks.is_full()
        {
            speaker.play_looped(recording.clip, 0.0);
            self.tracks.push(Track { song, clip: recording.clip, fade: 0.0, gain: 0.0 });
        }
    }
}

impl Track {
    fn is(&self, song: Option<&Song>) -> bool {
        song.is_some_and(|song| ptr::eq(song, self.song))
    }
}
