//! Plays the parts of an effect or a song into a stereo recording.

use super::filter::DcBlocker;
use super::reverb::Reverb;
use super::voice::{Stroke, Voice};
use super::{
    BLOCK_FRAMES, BLOCK_SECONDS, SILENCE, StereoBlock, Work, energy, interval, largest, peak_of,
};
use crate::audio::recipe::notation::{self, CONCERT_A, Note};
use crate::audio::{Effect, Part, Song};
use crate::math::{PI, Vec2, round, sqrt};
use crate::rng::Rng;
use alloc::vec::Vec;
use core::cmp::Reverse;

const EFFECT_REVERB_SECONDS: f32 = 0.9;
const SONG_REVERB_SECONDS: f32 = 1.9;
/// The time that the DC blocker takes to come to rest after the last voice.
const DRY_TAIL_SECONDS: f32 = 0.06;
/// Each note is up to this much softer than written, so that repeats do not sound mechanical.
const UNEVENNESS: f32 = 0.12;

const BLOCK_WORK: Work = 2;
const REVERB_WORK: Work = 4;

/// A note waiting for its block.
#[derive(Debug)]
struct Entry {
    block: usize,
    part: &'static Part,
    stroke: Stroke,
}

#[derive(Debug)]
pub(super) struct Mixdown {
    /// The next to play is last.
    entries: Vec<Entry>,
    voices: Vec<(Voice, Route)>,
    reverb: Option<Reverb>,
    dc_blockers: [DcBlocker; 2],
    rng: Rng,
    /// For a song, the length after which sound goes back round to the start.
    loop_blocks: Option<usize>,
    blocks_mixed: usize,
    /// How much longer the recording runs once every voice has ended.
    tail_blocks: usize,
    blocks: Vec<StereoBlock>,
    /// The largest sample of each block.
    peaks: Vec<f32>,
    energy: f32,
}

/// How much of a voice goes where.
#[derive(Debug)]
struct Route {
    ears: Vec2,
    reverb: f32,
}

impl Mixdown {
    pub fn effect(effect: &Effect, variant: usize) -> Self {
        let mut mixdown = Self::new(effect.parts, EFFECT_REVERB_SECONDS, variant as u64);
        for part in effect.parts {
            let notes = notation::read_part(part, 1, &[]);
            mixdown.schedule(part, &notes, |bars| bars * effect.seconds, effect.variants[variant]);
        }
        mixdown
    }

    pub fn song(song: &Song) -> Self {
        let mut mixdown = Self::new(song.parts, SONG_REVERB_SECONDS, 0);
        let loop_blocks = song.frames() / BLOCK_FRAMES;
        mixdown.loop_blocks = Some(loop_blocks);
        mixdown.blocks.reserve_exact(loop_blocks);
        let beat_seconds = loop_blocks as f32 * BLOCK_SECONDS / song.beats();
        let chords = notation::read_chords(song.chords);
        for part in song.parts {
            let notes = notation::read_part(part, song.bars(), &chords);
            mixdown.schedule(part, &notes, |bars| song.beats_before(bars) * beat_seconds, 0.0);
        }
        mixdown
    }

    fn new(parts: &[Part], reverb_seconds: f32, seed: u64) -> Self {
        let wet = parts.iter().any(|part| part.reverb > 0.0);
        Self {
            entries: Vec::new(),
            voices: Vec::new(),
            reverb: wet.then(|| Reverb::new(reverb_seconds)),
            dc_blockers: Default::default(),
            rng: Rng::stream(seed, "synth"),
            loop_blocks: None,
            blocks_mixed: 0,
            tail_blocks: to_blocks(if wet { reverb_seconds } else { DRY_TAIL_SECONDS }),
            blocks: Vec::new(),
            peaks: Vec::new(),
            energy: 0.0,
        }
    }

    /// `to_seconds` takes a time in bars.
    fn schedule(
        &mut self,
        part: &'static Part,
        notes: &[Note],
        to_seconds: impl Fn(f32) -> f32,
        semitones: f32,
    ) {
        for note in notes {
            let start = to_seconds(note.start);
            let above_a = f32::from(note.key) - f32::from(CONCERT_A) + part.semitones;
            let stroke = Stroke {
                hertz: 440.0 * interval(above_a + semitones),
                filter_ratio: interval(semitones),
                seconds: to_seconds(note.start + note.length) - start,
                gain: part.gain * note.force * (1.0 - UNEVENNESS * self.rng.unit()),
            };
            self.entries.push(Entry { block: to_blocks(start), part, stroke });
        }
        self.entries.sort_by_key(|entry| Reverse(entry.block));
    }

    pub fn is_finished(&self) -> bool {
        self.tail_blocks == 0 && self.blocks_mixed >= self.loop_blocks.unwrap_or(0)
    }

    /// Records one more block and returns what that cost.
    pub fn mix_block(&mut self) -> Work {
        self.start_voices();
        let mut work = BLOCK_WORK + self.voices.len() as Work;
        let mut block = [[0.0; BLOCK_FRAMES]; 2];
        let mut to_reverb = [0.0; BLOCK_FRAMES];
        for (voice, route) in &mut self.voices {
            let samples = voice.next_block();
            add(&mut block[0], &samples, route.ears.x);
            add(&mut block[1], &samples, route.ears.y);
            add(&mut to_reverb, &samples, route.reverb);
        }
        self.voices.retain(|(voice, _)| !voice.has_ended());
        if self.voices.is_empty() && self.entries.is_empty() {
            self.tail_blocks = self.tail_blocks.saturating_sub(1);
        }
        if let Some(reverb) = &mut self.reverb {
            reverb.add_to(&mut block, &to_reverb);
            work += REVERB_WORK;
        }
        for (blocker, samples) in self.dc_blockers.iter_mut().zip(&mut block) {
            blocker.apply(samples);
        }
        self.record(&block);
        work
    }

    fn start_voices(&mut self) {
        while let Some(entry) = self.entries.pop_if(|entry| entry.block <= self.blocks_mixed) {
            // A quarter circle keeps the power the same wherever the part sits.
            let ears = Vec2::from_angle((entry.part.pan + 1.0) * PI / 4.0);
            for layer in entry.part.instrument {
                let voice = Voice::new(layer, entry.stroke, &mut self.rng);
                self.voices.push((voice, Route { ears, reverb: entry.part.reverb }));
            }
        }
    }

    /// Everything before this is linear, so adding a song's tail to its start gives just what
    /// playing it twice over would.
    fn record(&mut self, block: &StereoBlock) {
        let index = self.blocks_mixed % self.loop_blocks.unwrap_or(usize::MAX);
        self.blocks_mixed += 1;
        self.energy += energy(block.as_flattened());
        if let Some(earlier) = self.blocks.get_mut(index) {
            add(earlier.as_flattened_mut(), block.as_flattened(), 1.0);
            self.peaks[index] = peak_of(earlier);
        } else {
            self.blocks.push(*block);
            self.peaks.push(peak_of(block));
        }
    }

    /// Cuts the silence off the end of an effect, where it would only occupy a voice.
    pub fn trim(&mut self) {
        if self.loop_blocks.is_none() {
            let floor = self.peak() * SILENCE;
            let last_heard = self.peaks.iter().rposition(|&peak| peak > floor).unwrap_or(0);
            self.blocks.truncate(last_heard + 2);
        }
    }

    pub fn peak(&self) -> f32 {
        largest(&self.peaks)
    }

    pub fn rms(&self) -> f32 {
        sqrt(self.energy / self.blocks.as_flattened().as_flattened().len() as f32)
    }

    pub fn blocks(&self) -> &[StereoBlock] {
        &self.blocks
    }
}

fn to_blocks(seconds: f32) -> usize {
    round(seconds / BLOCK_SECONDS) as usize
}

fn add(sums: &mut [f32], samples: &[f32], gain: f32) {
    for (sum, sample) in sums.iter_mut().zip(samples) {
        *sum += sample * gain;
    }
}
