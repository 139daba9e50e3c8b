use super::*;
use pentacade_core::audio::Song;

/// Bit 0 is C.
const D_MAJOR: u16 = 0b1010_1101_0110;
/// Loaded sound takes 21 MB a minute.
const MAX_SECONDS: f32 = 210.0;

fn bars(song: &Song) -> impl Iterator<Item = &str> {
    song.chords.split('|').map(str::trim).filter(|bar| !bar.is_empty())
}

/// A bit for each note of the octave that `chord` has.
fn pitch_classes(chord: &str) -> u16 {
    chord.split('+').fold(0, |classes, note| {
        let natural = "C D EF G A B".find(&note[..1]).unwrap();
        let class =
            12 + natural + usize::from(note.contains('#')) - usize::from(note.contains('b'));
        classes | 1 << (class % 12)
    })
}

#[test]
fn every_sound_is_audible_unclipped_and_free_of_clicks() {
    assert_eq!(BANK.check(), Ok(()));
}

#[test]
fn the_title_and_levels_have_six_beats_and_six_tone_chords_in_key() {
    for song in CALM.iter().chain(&TENSE).chain([&TITLE]) {
        assert_eq!((song.beats_per_bar, bars(song).count()), (&[6][..], 8));
        for chord in bars(song) {
            let classes = pitch_classes(chord);
            assert_eq!((classes.count_ones(), classes & !D_MAJOR), (6, 0), "{chord}");
        }
    }
}

#[test]
fn only_a_levels_calm_and_tense_songs_are_one_piece() {
    for (level, calm) in CALM.iter().enumerate() {
        assert!(!calm.is_arrangement_of(&TITLE));
        for (other, tense) in TENSE.iter().enumerate() {
            assert_eq!(calm.is_arrangement_of(tense), level == other);
        }
    }
}

#[test]
fn a_bosss_metre_is_its_number_of_sides() {
    let [orofice, heptarch, metagon] = BOSS.each_ref().map(|song| song.beats_per_bar);
    assert_eq!((orofice, heptarch), (&[8][..], &[7][..]));
    let next = metagon.iter().cycle().skip(1);
    assert!(metagon.iter().zip(next).all(|(bar, next)| bar != next));
    assert_eq!(metagon.len(), bars(&BOSS[2]).count());
}

#[test]
fn every_chord_of_a_boss_leaves_the_key_and_holds_a_semitone() {
    for chord in BOSS.iter().flat_map(bars) {
        let classes = pitch_classes(chord);
        let semitone_up = classes << 1 | classes >> 11;
        assert!(classes & !D_MAJOR != 0 && classes & semitone_up != 0, "{chord}");
    }
}

#[test]
fn the_songs_keep_within_their_memory() {
    let seconds = |song: &&Song| {
        let beats: usize = song.beats_per_bar.iter().cycle().take(bars(song).count()).sum();
        beats as f32 * 60.0 / song.beats_per_minute
    };
    let total: f32 = BANK.songs.iter().map(seconds).sum();
    assert!(total < MAX_SECONDS, "{total}");
}
