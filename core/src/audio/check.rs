//! Measures a bank for the faults that need no ear.

use super::recipe::notation;
use super::synth::{Renderer, energy, largest, wav};
use super::{DEVICE_BUFFER_FRAMES, Effect, MAX_SONG_FRAMES, MUSIC_PEAK, Song, SoundBank};
use crate::math::sqrt;
use alloc::format;
use alloc::string::String;

/// The loudest device buffer of a sound has at least this RMS: -46 dB.
const MIN_RMS: f32 = 0.005;
/// A jump to or from silence, or a constant offset, that nobody would notice: -60 dB.
const NEGLIGIBLE: f32 = 0.001;
/// The frames either side of a loop's seam that it is compared with.
const SEAM_FRAMES: usize = 32;

type Verdict = Result<(), &'static str>;

impl SoundBank {
    /// Synthesises every sound, for a game's tests, and names the first that is inaudible, over
    /// its peak, offset, too long, clicks at an end or would not loop cleanly.
    pub fn check(&self) -> Result<(), String> {
        for (index, effect) in self.effects.iter().enumerate() {
            for variant in 0..effect.variants.len() {
                check_effect(effect, variant)
                    .map_err(|fault| format!("effect {index}, variant {variant}, {fault}"))?;
            }
        }
        let songs = self.songs.iter().chain(self.songs_on_demand);
        for (index, song) in songs.clone().enumerate() {
            let earlier = songs.clone().take(index).filter(|it| it.is_arrangement_of(song));
            let arrangements = earlier.count() + 1;
            let fits = arrangements * song.frames() <= MAX_SONG_FRAMES;
            require(arrangements <= 2, "is a third arrangement of one piece")
                .and_then(|()| require(fits, "is too long to keep"))
                .and_then(|()| check_song(song))
                .map_err(|fault| match index.checked_sub(self.songs.len()) {
                    None => format!("song {index} {fault}"),
                    Some(index) => format!("song on demand {index} {fault}"),
                })?;
        }
        Ok(())
    }
}

fn check_effect(effect: &Effect, variant: usize) -> Verdict {
    let one_bar = effect.parts.iter().all(|part| notation::bars(part.notes).count() == 1);
    require(one_bar, "has a part that is not one bar long")?;
    for samples in wav::decode(&Renderer::effect(effect, variant).finish().wav) {
        check_levels(&samples, effect.peak)?;
        let ends = [samples[0], samples[samples.len() - 1]];
        require(largest(&ends) < NEGLIGIBLE, "clicks at an end")?;
    }
    Ok(())
}

fn check_song(song: &Song) -> Verdict {
    for part in song.parts {
        let bars = part.bars.start..part.bars.end.min(song.bars());
        let fits =
            !bars.is_empty() && bars.len().is_multiple_of(notation::bars(part.notes).count());
        require(fits, "has a part that does not fit its bars a whole number of times")?;
    }
    for samples in wav::decode(&Renderer::song(song).finish().wav) {
        check_levels(&samples, MUSIC_PEAK)?;
        require(samples.len().is_multiple_of(DEVICE_BUFFER_FRAMES), "ends inside a device buffer")?;
        let (start, end) = (&samples[..SEAM_FRAMES], &samples[samples.len() - SEAM_FRAMES..]);
        let usual = steepest_step(start).max(steepest_step(end));
        let seam = (start[0] - end[SEAM_FRAMES - 1]).abs();
        require(seam < usual + NEGLIGIBLE, "clicks at its seam")?;
    }
    Ok(())
}

fn check_levels(samples: &[f32], peak: f32) -> Verdict {
    let loudest = samples.chunks(DEVICE_BUFFER_FRAMES).map(energy).fold(0.0, f32::max);
    require(sqrt(loudest / DEVICE_BUFFER_FRAMES as f32) > MIN_RMS, "is too quiet to hear")?;
    require(largest(samples) < peak + NEGLIGIBLE, "is over its peak")?;
    let mean = samples.iter().sum::<f32>() / samples.len() as f32;
    require(mean.abs() < NEGLIGIBLE, "has a constant offset")
}

fn steepest_step(samples: &[f32]) -> f32 {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}

fn require(condition: bool, fault: &'static str) -> Verdict {
    if condition { Ok(()) } else { Err(fault) }
}
