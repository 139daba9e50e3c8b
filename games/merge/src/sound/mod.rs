//! The sounds of Pixel Merge Mania: a music box and a soft-voiced sound chip. Whatever has a
//! pitch is in D major, so effects sit in the music.

mod board;
mod fanfares;
mod instruments;
mod power_ups;
mod songs;

pub use board::{BUMP, GROW, MERGE, PLACE, UNDO};
pub use fanfares::{COMBO, DISCOVER, GAME_OVER, JACKPOT, NEW_BEST, RAINBOW};
pub use power_ups::{ARM, DIG, EARN, MAGNET, SHUFFLE};
pub use songs::{CROWDED, GARDEN};

use pentacade_core::audio::SoundBank;

/// In the order that a player first hears them, which is the order they are made in.
#[rustfmt::skip]
pub static BANK: SoundBank = SoundBank {
    effects: &[
        &PLACE, &MERGE, &GROW, &BUMP, &DISCOVER, &UNDO, &COMBO, &EARN,
        &ARM, &SHUFFLE, &DIG, &MAGNET, &GAME_OVER, &NEW_BEST, &RAINBOW, &JACKPOT,
    ],
    songs: &[&GARDEN, &CROWDED],
    songs_on_demand: &[],
};

#[cfg(test)]
mod tests {
    #[test]
    fn every_sound_is_audible_unclipped_and_free_of_clicks() {
        assert_eq!(super::BANK.check(), Ok(()));
    }
}
