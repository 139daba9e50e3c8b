//! The sounds of A Cloud of Hexlings. The cloud rings in D major, like the songs and the menus,
//! and its foes clash with that key.

mod battles;
mod bosses;
mod cloud;
mod foes;
mod harmony;
mod instruments;
mod journey;
mod levels;
#[cfg(test)]
mod tests;
mod title;

pub use battles::BOSS;
pub use bosses::{BEAM, BOSS_DEATH, BOSS_PHASE, BOSS_WAKES, BOSS_WIND_UP, INHALE, MORPH};
pub use cloud::{BANKED, CHARGE, FEED, RECALL, SHIELDED, SPAWN, STARVING, STRIKE, WITHER};
pub use foes::{
    ALERT, BLAST, DEATH, HEARTBEAT, HURT, LUNGE, MITE, RIFT, SHATTER, SHOT, TRAP, WIND_UP,
};
pub use journey::{CLEARED, DOOR, ENTER, FEAT, GIFT, OFFER, PORTAL, REVIVE, STORY, VICTORY};
pub use levels::{CALM, TENSE};
pub use title::TITLE;

use pentacade_core::audio::SoundBank;

/// In the order that a player first hears them, which is the order they are made in.
#[rustfmt::skip]
pub static BANK: SoundBank = SoundBank {
    effects: &[
        &ENTER, &STORY, &SPAWN, &CHARGE, &RECALL, &FEED, &BANKED, &DOOR, &ALERT, &WIND_UP, &LUNGE,
        &STRIKE, &WITHER, &HURT, &SHATTER, &CLEARED, &OFFER, &GIFT, &STARVING, &RIFT, &SHOT, &MITE,
        &TRAP, &BLAST, &SHIELDED, &HEARTBEAT, &DEATH, &FEAT, &REVIVE, &BOSS_WAKES, &BOSS_WIND_UP,
        &INHALE, &BOSS_PHASE, &BOSS_DEATH, &PORTAL, &BEAM, &MORPH, &VICTORY,
    ],
    songs: &[
        &TITLE, &CALM[0], &TENSE[0], &BOSS[0], &CALM[1], &TENSE[1], &BOSS[1], &CALM[2], &TENSE[2],
        &BOSS[2],
    ],
    songs_on_demand: &[],
};
