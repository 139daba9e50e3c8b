use super::*;
use pentacade_core::audio::Song;

/// Loaded sound is two 32-bit samples a frame.
const MEGABYTES_A_SECOND: f32 = 44_100.0 * 8.0 / 1e6;

#[test]
fn every_sound_is_audible_unclipped_and_free_of_clicks() {
    assert_eq!(BANK.check(), Ok(()));
}

#[test]
fn the_songs_cross_fade_in_place() {
    assert!(PERIL.is_arrangement_of(&STUDY));
}

#[test]
fn the_songs_made_ahead_keep_within_their_memory() {
    let megabytes = BANK.songs.iter().copied().map(seconds).sum::<f32>() * MEGABYTES_A_SECOND;
    assert!(megabytes < 45.0, "{megabytes}");
}

#[test]
fn a_song_on_demand_is_long_enough_to_bear_repeating_and_short_enough_to_wait_for() {
    for seconds in BANK.songs_on_demand.iter().copied().map(seconds) {
        assert!((40.0..=55.0).contains(&seconds), "{seconds}");
    }
}

fn seconds(song: &Song) -> f32 {
    let bars = song.chords.split('|').count();
    let beats: usize = song.beats_per_bar.iter().cycle().take(bars).sum();
    beats as f32 * 60.0 / song.beats_per_minute
}
