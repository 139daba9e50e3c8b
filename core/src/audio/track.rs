//! One piece that is playing: a song, or two arrangements of it in step.

use super::library::Library;
use super::{Clip, Song, Speaker};
use core::{iter, ptr};

#[derive(Debug)]
pub(super) struct Track {
    first: Loop,
    /// It loops even while silent, since a speaker cannot start a clip part-way.
    sibling: Option<Loop>,
    /// From 0 to 1. One track rises only as fast as the other falls, so together they never
    /// pass 1, and a cross-fade needs no more headroom than a song.
    fade: f32,
    /// The sibling's share of the fade. The first has the rest.
    blend: f32,
}

#[derive(Debug)]
struct Loop {
    song: &'static Song,
    clip: Clip,
    /// What the speaker was last told.
    gain: f32,
}

impl Track {
    /// Starts `song` in silence, unless it or its sibling is not ready.
    pub fn start(
        song: &'static Song,
        speaker: &mut dyn Speaker,
        library: &Library,
    ) -> Option<Self> {
        let ready = |song| {
            let clip = library.recording(library.find_song(song)?)?.clip;
            speaker.is_ready(clip).then_some(Loop { song, clip, gain: 0.0 })
        };
        let first = ready(song)?;
        let sibling = match library.sibling(song) {
            Some(sibling) => Some(ready(sibling)?),
            None => None,
        };
        match &sibling {
            Some(sibling) => speaker.play_in_step([first.clip, sibling.clip]),
            None => speaker.play_looped(first.clip, 0.0),
        }
        Some(Self { first, sibling, fade: 0.0, blend: 0.0 })
    }

    pub fn song(&self) -> &'static Song {
        self.first.song
    }

    pub fn has(&self, song: Option<&Song>) -> bool {
        self.blend_for(song).is_some()
    }

    pub fn has_settled_on(&self, song: Option<&Song>) -> bool {
        self.fade == 1.0 && self.blend_for(song) == Some(self.blend)
    }

    /// Fades by `step` toward `wanted`, or out. Returns whether it is still playing.
    pub fn update(
        &mut self,
        speaker: &mut dyn Speaker,
        wanted: Option<&Song>,
        step: f32,
        gain: f32,
    ) -> bool {
        let blend = self.blend_for(wanted);
        self.fade = toward(self.fade, f32::from(blend.is_some()), step);
        self.blend = toward(self.blend, blend.unwrap_or(self.blend), step);
        let playing = blend.is_some() || self.fade > 0.0;
        let loops = iter::once(&mut self.first).chain(&mut self.sibling);
        for (sound, share) in loops.zip([1.0 - self.blend, self.blend]) {
            let gain = share * self.fade * gain;
            if gain != sound.gain {
                sound.gain = gain;
                speaker.set_gain(sound.clip, gain);
            }
            if !playing {
                speaker.stop(sound.clip);
            }
        }
        playing
    }

    /// The blend at which `song` is heard alone, if it is one of these.
    fn blend_for(&self, song: Option<&Song>) -> Option<f32> {
        let song = song?;
        let mut loops = iter::once(&self.first).chain(&self.sibling);
        loops.position(|sound| ptr::eq(sound.song, song)).map(|index| index as f32)
    }
}

fn toward(value: f32, target: f32, step: f32) -> f32 {
    target.clamp(value - step, value + step)
}
