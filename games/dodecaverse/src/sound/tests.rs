use super::BANK;

#[test]
fn every_sound_is_audible_unclipped_and_free_of_clicks() {
    assert_eq!(BANK.check(), Ok(()));
}

#[test]
fn a_song_is_long_enough_to_bear_repeating_and_short_enough_to_wait_for() {
    for song in BANK.songs.iter().chain(BANK.songs_on_demand) {
        let bars = song.chords.split('|').count();
        let beats: usize = song.beats_per_bar.iter().cycle().take(bars).sum();
        let seconds = beats as f32 * 60.0 / song.beats_per_minute;
        assert!((50.0..=75.0).contains(&seconds), "{seconds}");
    }
}
