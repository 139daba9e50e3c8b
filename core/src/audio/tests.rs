use super::synth::{largest, wav};
use super::*;
use crate::rng::Rng;
use alloc::vec::Vec;
use std::vec;

const FRAME_SECONDS: f32 = 1.0 / 60.0;

const fn tune(chords: &'static str) -> Song {
    const PARTS: &[Part] = &[Part::new(&[Layer::SINE], "1")];
    Song { beats_per_minute: 120.0, beats_per_bar: &[4], chords, parts: PARTS }
}

const TONE: &[Part] = &[Part::new(&[Layer::SINE], "A4")];
static BEEP: Effect = Effect::new(0.05, TONE).variants(&[0.0, 2.0, 4.0]).min_gap(0.095);
static HUM: Effect = Effect::new(2.0, TONE).peak(0.01).min_gap(0.0);
static BLARE: Effect = Effect::new(0.5, TONE).peak(0.3).min_gap(0.0);
static ALARM: Effect = Effect::new(0.5, TONE).peak(0.2).vital();
static SONGS: [Song; 3] = [tune("C4"), tune("D4"), tune("E4")];
static BANK: SoundBank = SoundBank {
    effects: &[&BEEP, &HUM, &BLARE, &ALARM],
    songs: &[&SONGS[0], &SONGS[1], &SONGS[2]],
    songs_on_demand: &[],
};
const fn arranged(parts: &'static [Part]) -> Song {
    Song { parts, ..tune("F4 | G4") }
}

static GENTLE: Song = arranged(&[Part::new(&[Layer::SINE], "1")]);
static FIERCE: Song = arranged(&[Part::new(&[Layer::SAW], "1 1")]);
static PAIRED: SoundBank =
    SoundBank { effects: &[], songs: &[&GENTLE, &SONGS[0], &FIERCE], songs_on_demand: &[] };
/// Clips are numbered as they are loaded, which is in the bank's order if nothing is hurried.
const ALARM_CLIP: usize = 5;
const SONG_CLIPS: [usize; 3] = [6, 7, 8];

#[derive(Default)]
struct FakeSpeaker {
    broken: bool,
    decoding: bool,
    frame: usize,
    /// The left ear of each clip, which is empty once it is unloaded.
    clips: Vec<Vec<f32>>,
    plays: Vec<Play>,
    /// The clip and gain of each.
    loops: Vec<(usize, f32)>,
    /// The frame in which each loop was started.
    starts: Vec<usize>,
    /// A clip that is still being decoded.
    late: Option<Clip>,
}

struct Play {
    clip: usize,
    gain: f32,
    frame: usize,
}

impl Speaker for FakeSpeaker {
    fn is_working(&self) -> bool {
        !self.broken
    }

    fn load(&mut self, wav: Vec<u8>) -> Clip {
        let [left, _] = wav::decode(&wav);
        self.clips.push(left);
        Clip(self.clips.len() - 1)
    }

    fn unload(&mut self, clip: Clip) {
        assert!(self.is_ready(clip) && self.loops.iter().all(|playing| playing.0 != clip.0));
        self.clips[clip.0] = Vec::new();
    }

    fn is_ready(&self, clip: Clip) -> bool {
        !self.decoding && self.late != Some(clip)
    }

    fn play(&mut self, clip: Clip, gain: f32) {
        self.plays.push(Play { clip: clip.0, gain, frame: self.frame });
    }

    fn play_looped(&mut self, clip: Clip, gain: f32) {
        assert!(!self.clips[clip.0].is_empty());
        self.starts.push(self.frame);
        self.loops.push((clip.0, gain));
    }

    fn set_gain(&mut self, clip: Clip, gain: f32) {
        self.loops.iter_mut().find(|playing| playing.0 == clip.0).unwrap().1 = gain;
    }

    fn stop(&mut self, clip: Clip) {
        self.loops.retain(|playing| playing.0 != clip.0);
    }
}

#[derive(Default)]
struct Rig {
    audio: Audio,
    speaker: FakeSpeaker,
}

impl Rig {
    fn prepared() -> Self {
        let mut rig = Self::default();
        rig.audio.prepare(&BANK);
        rig
    }

    fn loaded() -> Self {
        let mut rig = Self::prepared();
        rig.settle();
        rig
    }

    fn playing(song: &'static Song) -> Self {
        let mut rig = Self::loaded();
        rig.audio.music(Some(song));
        rig.settle();
        rig
    }

    fn paired(song: &'static Song) -> Self {
        let mut rig = Self::default();
        rig.audio.prepare(&PAIRED);
        rig.audio.music(Some(song));
        rig
    }

    fn frame(&mut self) {
        self.audio.update(&mut self.speaker, FRAME_SECONDS);
        self.speaker.frame += 1;
        let loaded: usize = self.speaker.clips.iter().map(Vec::len).sum();
        assert!(loaded <= MAX_SONG_FRAMES);
    }

    /// Runs until the program could sleep, and returns how many frames that took.
    fn settle(&mut self) -> usize {
        let settled = (1..1000).find(|_| {
            self.frame();
            !self.audio.busy()
        });
        settled.expect("still busy")
    }

    fn hear(&mut self, song: &'static Song) {
        self.audio.music(Some(song));
        self.settle();
        assert!(matches!(self.speaker.loops[..], [(_, 1.0)]));
    }

    fn clips_kept(&self) -> Vec<usize> {
        (0..self.speaker.clips.len()).filter(|&clip| !self.speaker.clips[clip].is_empty()).collect()
    }

    fn clips_played(&self) -> Vec<usize> {
        self.speaker.plays.iter().map(|play| play.clip).collect()
    }

    fn gains_played(&self) -> Vec<f32> {
        self.speaker.plays.iter().map(|play| play.gain).collect()
    }
}

#[test]
fn every_cue_is_audible_unclipped_and_free_of_clicks() {
    assert_eq!(cues::BANK.check(), Ok(()));
}

#[test]
fn a_check_names_the_faulty_sound() {
    static MUTE: Effect = Effect::new(0.1, &[Part::new(&[Layer::SINE], ".")]);
    static LAME: Song = Song { parts: &[Part::new(&[Layer::SINE], "1 | 1")], ..tune("C4|C4|C4") };
    static BANKS: [SoundBank; 3] = [
        SoundBank { effects: &[&BEEP, &MUTE], songs: &[], songs_on_demand: &[] },
        SoundBank { effects: &[], songs: &[&LAME], songs_on_demand: &[] },
        SoundBank { effects: &[], songs: &[&GENTLE], songs_on_demand: &[&LAME] },
    ];
    assert_eq!(BANKS[0].check().unwrap_err(), "effect 1, variant 0, is too quiet to hear");
    assert!(BANKS[1].check().unwrap_err().starts_with("song 0 has a part that does not fit"));
    assert!(BANKS[2].check().unwrap_err().starts_with("song on demand 0 has a part"));
}

#[test]
fn synthesis_is_spread_over_frames_and_done_once() {
    let mut rig = Rig::prepared();
    rig.audio.prepare(&BANK);
    assert!(rig.settle() > 3);
    rig.audio.prepare(&BANK);
    assert_eq!((rig.settle(), rig.speaker.clips.len()), (1, 9));
}

#[test]
fn a_longer_frame_earns_a_larger_slice_up_to_a_limit() {
    let clips_after = |seconds| {
        let mut rig = Rig::prepared();
        rig.audio.update(&mut rig.speaker, seconds);
        rig.speaker.clips.len()
    };
    assert!(clips_after(0.0) > 0 && clips_after(0.05) > clips_after(0.0));
    assert!(clips_after(3600.0) < 9);
}

#[test]
fn the_wanted_song_is_made_first_and_starts_when_it_is_ready() {
    let mut rig = Rig::prepared();
    rig.speaker.decoding = true;
    rig.audio.music(Some(&SONGS[2]));
    (0..100).for_each(|_| rig.frame());
    assert!(rig.speaker.loops.is_empty() && rig.audio.busy());
    rig.speaker.decoding = false;
    rig.settle();
    assert_eq!(rig.speaker.loops, [(0, 1.0)]);
}

#[test]
fn a_song_on_demand_is_made_when_first_wanted_and_only_once() {
    static LAZY: SoundBank =
        SoundBank { effects: &[], songs: &[&SONGS[0]], songs_on_demand: &[&SONGS[1], &SONGS[2]] };
    let mut rig = Rig::default();
    rig.audio.prepare(&LAZY);
    rig.settle();
    assert_eq!(rig.speaker.clips.len(), 1);
    for (song, clip) in [(&SONGS[2], 1), (&SONGS[0], 0), (&SONGS[2], 1)] {
        rig.audio.music(Some(song));
        assert!(rig.audio.busy());
        rig.settle();
        assert_eq!(rig.speaker.loops, [(clip, 1.0)]);
        assert_eq!(rig.speaker.clips.len(), 2);
    }
}

#[test]
fn a_half_made_song_on_demand_rests_while_it_is_not_wanted() {
    static LAZY: SoundBank = SoundBank { effects: &[], songs: &[], songs_on_demand: &[&GENTLE] };
    let mut rig = Rig::default();
    rig.audio.prepare(&LAZY);
    rig.audio.music(Some(&GENTLE));
    rig.frame();
    rig.audio.music(None);
    assert!(!rig.audio.busy());
    (0..100).for_each(|_| rig.frame());
    assert!(rig.speaker.clips.is_empty());
    rig.audio.music(Some(&GENTLE));
    rig.settle();
    assert_eq!(rig.speaker.loops, [(0, 1.0)]);
}

#[test]
fn a_wanted_song_has_its_sibling_on_demand_made_too() {
    static SPLIT: SoundBank =
        SoundBank { effects: &[], songs: &[&GENTLE], songs_on_demand: &[&FIERCE] };
    let mut rig = Rig::default();
    rig.audio.prepare(&SPLIT);
    rig.audio.music(Some(&GENTLE));
    rig.settle();
    assert_eq!(rig.speaker.loops, [(0, 1.0), (1, 0.0)]);
}

/// A song that takes this share of the room for songs.
const fn long(chords: &'static str, share: f32) -> Song {
    let minutes = share * MAX_SONG_FRAMES as f32 / SAMPLE_RATE / 60.0;
    const CLICK: &[Part] = &[Part::new(&[Layer::SINE.struck(0.001, 0.05)], "1")];
    Song { beats_per_minute: 4.0 / minutes, parts: CLICK, ..tune(chords) }
}

/// There is room for two.
static LONG: [Song; 3] = [long("C4", 0.34), long("D4", 0.34), long("E4", 0.34)];
static ALL_AHEAD: SoundBank =
    SoundBank { effects: &[], songs: &[&LONG[0], &LONG[1], &LONG[2]], songs_on_demand: &[] };

#[test]
fn the_song_heard_longest_ago_makes_room_and_is_made_again_when_wanted() {
    let mut rig = Rig::default();
    rig.audio.prepare(&ALL_AHEAD);
    rig.settle();
    assert_eq!(rig.clips_kept(), [0, 1]);
    for (song, kept) in [(1, [0, 1]), (0, [0, 1]), (2, [0, 2]), (1, [2, 3])] {
        rig.hear(&LONG[song]);
        assert_eq!(rig.clips_kept(), kept);
    }
}

#[test]
fn a_song_waits_for_room_until_those_before_it_have_faded() {
    let mut rig = Rig::default();
    rig.audio.prepare(&ALL_AHEAD);
    rig.hear(&LONG[0]);
    rig.audio.music(Some(&LONG[1]));
    (0..30).for_each(|_| rig.frame());
    rig.audio.music(Some(&LONG[2]));
    rig.frame();
    assert_eq!((rig.speaker.loops.len(), rig.clips_kept()), (2, vec![0, 1]));
    rig.hear(&LONG[2]);
    assert_eq!(rig.speaker.loops[0].0, 2);
}

#[test]
fn a_new_bank_displaces_the_songs_of_an_old_one_but_not_that_which_plays() {
    static OTHERS: [Song; 2] = [long("F4", 0.34), long("G4", 0.34)];
    static NEXT: SoundBank =
        SoundBank { effects: &[], songs: &[&OTHERS[0], &OTHERS[1]], songs_on_demand: &[] };
    let mut rig = Rig::default();
    rig.audio.prepare(&ALL_AHEAD);
    rig.hear(&LONG[0]);
    rig.audio.prepare(&NEXT);
    rig.settle();
    assert_eq!(rig.clips_kept(), [0, 2]);
}

#[test]
fn a_piece_that_could_never_be_kept_fails_the_check() {
    static ENDLESS: Song = long("C4", 1.1);
    let bank = SoundBank { effects: &[], songs: const { &[&ENDLESS] }, songs_on_demand: &[] };
    assert_eq!(bank.check().unwrap_err(), "song 0 is too long to keep");
}

#[test]
fn an_effect_that_is_not_made_yet_is_skipped_and_hurried() {
    let mut rig = Rig::prepared();
    rig.audio.music(Some(&SONGS[0]));
    rig.audio.play(&ALARM, 1.0);
    rig.settle();
    assert_eq!(rig.clips_played(), []);
    rig.audio.play(&ALARM, 1.0);
    rig.frame();
    assert_eq!(rig.clips_played(), [0]);
}

#[test]
fn plays_keep_their_gap_and_cycle_through_the_variants() {
    let mut rig = Rig::loaded();
    for _ in 0..30 {
        rig.audio.play(&BEEP, 0.2);
        rig.frame();
    }
    assert_eq!(rig.clips_played(), [0, 1, 2, 0, 1]);
    assert!(rig.speaker.plays.windows(2).all(|pair| pair[1].frame - pair[0].frame == 6));
}

#[test]
fn a_step_picks_its_variant_or_the_last() {
    let mut rig = Rig::loaded();
    for step in [1, 0, usize::MAX] {
        rig.audio.play_step(&BEEP, step, 1.0);
        rig.settle();
    }
    assert_eq!(rig.clips_played(), [1, 0, 2]);
}

#[test]
fn a_quiet_play_never_masks_a_loud_one() {
    let mut rig = Rig::loaded();
    for volumes in [[0.1, 0.2, 0.1], [0.3; 3], [1.0; 3]] {
        volumes.into_iter().for_each(|volume| rig.audio.play(&BEEP, volume));
        rig.frame();
    }
    assert_eq!(rig.gains_played(), [0.2, 1.0]);
}

#[test]
fn voices_are_capped_with_some_kept_for_vital_effects() {
    let mut rig = Rig::loaded();
    for _ in 0..2 * effects::MAX_VOICES {
        rig.audio.play(&HUM, 1.0);
        rig.frame();
    }
    assert_eq!(rig.speaker.plays.len(), effects::ORDINARY.voices);
    rig.audio.play(&ALARM, 1.0);
    rig.settle();
    assert_eq!(rig.clips_played().last(), Some(&ALARM_CLIP));
    rig.audio.play(&HUM, 1.0);
    rig.frame();
    assert_eq!(rig.speaker.plays.len(), effects::ORDINARY.voices + 2);
}

#[test]
fn a_storm_of_effects_stays_within_its_share_of_full_scale() {
    let mut rig = Rig::loaded();
    let mut rng = Rng::stream(1, "test");
    for _ in 0..600 {
        for _ in 0..3 {
            let effect = *rng.pick(BANK.effects);
            rig.audio.play(effect, rng.between(0.5, 1.0));
        }
        rig.frame();
    }
    // Mixed as quad-snd does, but with every voice in phase.
    let mut mix = vec![0.0; 15 * SAMPLE_RATE as usize];
    for play in &rig.speaker.plays {
        let asked = (play.frame as f32 * FRAME_SECONDS * SAMPLE_RATE) as usize;
        let from = asked.next_multiple_of(DEVICE_BUFFER_FRAMES);
        for (sum, sample) in mix[from..].iter_mut().zip(&rig.speaker.clips[play.clip]) {
            *sum += sample.abs() * play.gain;
        }
    }
    assert!((0.5..EFFECTS_PEAK + 0.001).contains(&largest(&mix)), "{}", largest(&mix));
}

#[test]
fn the_effects_volume_is_squared_and_silence_is_not_sent() {
    let mut rig = Rig::loaded();
    for (slider, volume) in [(0.5, 0.5), (0.0, 1.0), (f32::NAN, 1.0), (1.0, -1.0), (9.0, 9.0)] {
        rig.audio.set_volumes(1.0, slider);
        rig.audio.play(&BEEP, volume);
        rig.settle();
    }
    assert_eq!(rig.gains_played(), [0.125, 1.0]);
}

#[test]
fn songs_cross_fade_and_the_old_one_stops() {
    let mut rig = Rig::playing(&SONGS[0]);
    rig.audio.music(Some(&SONGS[1]));
    (0..(music::FADE_SECONDS / 2.0 / FRAME_SECONDS) as usize).for_each(|_| rig.frame());
    assert_eq!(rig.speaker.loops.len(), 2);
    assert!(rig.speaker.loops.iter().all(|(_, gain)| (gain - 0.5).abs() < 0.02));
    rig.settle();
    assert_eq!(rig.speaker.loops, [(SONG_CLIPS[1], 1.0)]);
    rig.audio.music(None);
    rig.settle();
    assert_eq!(rig.speaker.loops, []);
}

#[test]
fn restless_changes_of_song_are_never_louder_than_one_song() {
    let mut rig = Rig::playing(&SONGS[0]);
    let mut rng = Rng::stream(2, "test");
    for _ in 0..5000 {
        if rng.chance(0.03) {
            rig.audio.music(SONGS.get(rng.below(4) as usize));
        }
        rig.frame();
        assert!(rig.speaker.loops.iter().map(|(_, gain)| gain).sum::<f32>() < 1.001);
    }
    rig.audio.music(Some(&SONGS[2]));
    rig.settle();
    assert_eq!(rig.speaker.loops, [(SONG_CLIPS[2], 1.0)]);
}

#[test]
fn arrangements_start_together_and_fade_into_each_other_without_restarting() {
    let mut rig = Rig::paired(&GENTLE);
    rig.settle();
    assert_eq!(rig.speaker.loops, [(0, 1.0), (1, 0.0)]);
    for (song, gains) in [(&FIERCE, [(0, 0.0), (1, 1.0)]), (&GENTLE, [(0, 1.0), (1, 0.0)])] {
        rig.audio.music(Some(song));
        (0..(music::FADE_SECONDS / 2.0 / FRAME_SECONDS) as usize).for_each(|_| rig.frame());
        assert!(rig.speaker.loops.iter().all(|(_, gain)| (gain - 0.5).abs() < 0.02));
        rig.settle();
        assert_eq!(rig.speaker.loops, gains);
    }
    assert_eq!(rig.speaker.starts, [rig.speaker.starts[0]; 2]);
    assert_eq!(rig.speaker.clips[0].len(), rig.speaker.clips[1].len());
    rig.audio.music(Some(&SONGS[0]));
    rig.settle();
    assert_eq!(rig.speaker.loops, [(2, 1.0)]);
}

#[test]
fn a_wanted_song_hurries_its_sibling_and_waits_for_it() {
    let mut rig = Rig::paired(&FIERCE);
    rig.speaker.late = Some(Clip(0));
    (0..100).for_each(|_| rig.frame());
    assert!(rig.speaker.clips.len() == 3 && rig.speaker.loops.is_empty() && rig.audio.busy());
    rig.speaker.late = None;
    rig.settle();
    assert_eq!(rig.speaker.loops, [(1, 1.0), (0, 0.0)]);
}

#[test]
fn restless_changes_among_arrangements_are_never_louder_than_one_song() {
    let mut rig = Rig::paired(&GENTLE);
    let mut rng = Rng::stream(3, "test");
    for _ in 0..5000 {
        if rng.chance(0.03) {
            rig.audio.music(PAIRED.songs.get(rng.below(4) as usize).copied());
        }
        rig.frame();
        assert!(rig.speaker.loops.iter().map(|(_, gain)| gain).sum::<f32>() < 1.001);
    }
    rig.audio.music(None);
    rig.settle();
    assert_eq!(rig.speaker.loops, []);
}

#[test]
fn a_third_arrangement_fails_the_check_and_plays_as_a_song_of_its_own() {
    static THIRD: Song = arranged(TONE);
    static TRIO: SoundBank =
        SoundBank { effects: &[], songs: &[&GENTLE, &FIERCE, &THIRD], songs_on_demand: &[] };
    assert_eq!(TRIO.check().unwrap_err(), "song 2 is a third arrangement of one piece");
    let mut rig = Rig::default();
    rig.audio.prepare(&TRIO);
    rig.audio.music(Some(&THIRD));
    rig.settle();
    assert_eq!(rig.speaker.loops, [(0, 1.0)]);
}

#[test]
fn bars_of_differing_lengths_share_one_pulse() {
    const CLICK: &[Part] = &[Part::new(&[Layer::SINE.struck(0.001, 0.05)], "1")];
    let song = Song { beats_per_bar: &[2, 3, 5], parts: CLICK, ..tune("A4 | A4 | A4 | A4") };
    let [left, _] = wav::decode(&synth::Renderer::song(&song).finish().wav);
    let beats = left.chunks_exact(left.len() / 12).enumerate();
    let struck = beats.filter(|(_, beat)| largest(&beat[..beat.len() / 2]) > 0.1);
    assert_eq!(struck.map(|(index, _)| index).collect::<Vec<_>>(), [0, 2, 5, 10]);
    assert!((left.len() as f32 / SAMPLE_RATE - 6.0).abs() < 0.05);
}

#[test]
fn music_glides_to_a_new_volume_but_mutes_at_once() {
    let mut rig = Rig::playing(&SONGS[0]);
    rig.audio.set_volumes(0.5, 1.0);
    rig.frame();
    assert!((0.8..1.0).contains(&rig.speaker.loops[0].1));
    rig.settle();
    assert_eq!(rig.speaker.loops[0].1, 0.25);
    rig.audio.set_volumes(0.0, 0.0);
    assert_eq!((rig.settle(), rig.speaker.loops[0].1), (1, 0.0));
}

#[test]
fn sounds_that_were_never_prepared_are_silent() {
    let mut rig = Rig::default();
    rig.audio.play(&BEEP, 1.0);
    rig.audio.music(Some(&SONGS[0]));
    assert_eq!(rig.settle(), 1);
    assert!(rig.speaker.plays.is_empty() && rig.speaker.loops.is_empty());
}

#[test]
fn without_a_working_speaker_nothing_is_made_and_the_program_may_sleep() {
    let mut rig = Rig::prepared();
    rig.audio.music(Some(&SONGS[0]));
    (0..1000).for_each(|_| rig.audio.play(&BEEP, 1.0));
    assert!(!rig.audio.busy());
    rig.speaker.broken = true;
    assert_eq!((rig.settle(), rig.speaker.clips.len()), (1, 0));
}
