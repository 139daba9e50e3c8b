//! The sounds of Era.io. Whatever has a pitch is in D major, so effects sit in the music.

mod conquest;
mod effects;
mod songs;
mod weapons;

pub use conquest::{BLOCK, CROWN, HORN, POWER_UPS, SMASH, STAMPEDE, TRIUMPH, WIND_UPS};
pub use effects::{DEATH, DOT, EVOLVE, HEARTBEAT, HURT, KILL, ORB, RESPAWN};
pub use songs::{BATTLE, SONGS};
pub use weapons::{HITS, SWINGS};

use pentacade_core::audio::SoundBank;

/// In the order that a player first hears them, which is the order they are made in.
#[rustfmt::skip]
pub static BANK: SoundBank = SoundBank {
    effects: &[
        &RESPAWN, &DOT, &SWINGS[0], &HITS[0], &HURT, &KILL, &ORB, &HEARTBEAT, &DEATH, &EVOLVE,
        &SWINGS[1], &HITS[1], &SWINGS[2], &HITS[2], &SWINGS[3], &HITS[3],
        &SWINGS[4], &HITS[4], &SWINGS[5], &HITS[5], &SWINGS[6], &HITS[6],
        &POWER_UPS[0], &POWER_UPS[1], &POWER_UPS[2], &POWER_UPS[3], &POWER_UPS[4], &BLOCK,
        &HORN, &WIND_UPS[0], &STAMPEDE, &SMASH, &TRIUMPH, &CROWN, &WIND_UPS[1], &WIND_UPS[2],
    ],
    songs: &[&SONGS[0], &SONGS[1], &SONGS[2]],
    songs_on_demand: &[&BATTLE],
};

#[cfg(test)]
mod tests {
    #[test]
    fn every_sound_is_audible_unclipped_and_free_of_clicks() {
        assert_eq!(super::BANK.check(), Ok(()));
    }
}
