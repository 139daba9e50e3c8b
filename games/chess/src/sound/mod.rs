//! The sounds of ChessChaos: wood, harp, flute, low strings and far bells. Whatever has a pitch is
//! built on D, so effects sit in the music.

mod abilities;
mod board;
mod campaign;
mod fanfares;
mod instruments;
mod prompts;
mod regions;
mod songs;
#[cfg(test)]
mod tests;

pub use abilities::{AGAIN, CANNON, HAUNT, PASS, SHOT, SPELL};
pub use board::{CAPTURE, CASTLE, LIFT, MOVE, PROMOTE};
pub use campaign::{COINS, CRAFT, CROW, HOP, LOOT, MEDAL, QUEST, REWARD, SPEAK, TEACH, TRAVEL};
pub use fanfares::{DRAW, LOSE, START, WIN};
pub use prompts::{CHECK, HINT, REFUSE, TAKE_BACK};
pub use regions::{BOSS, CHAOS, COAST, FEN, FOUNDRY, MEADOW, OSSUARY};
pub use songs::{PERIL, STUDY};

use pentacade_core::audio::SoundBank;

/// In the order that a player first hears them, which is the order they are made in.
#[rustfmt::skip]
pub static BANK: SoundBank = SoundBank {
    effects: &[
        &START, &LIFT, &MOVE, &REFUSE, &CAPTURE, &CHECK, &CASTLE, &HINT, &TAKE_BACK, &SPELL,
        &SHOT, &CANNON, &HAUNT, &PASS, &AGAIN, &PROMOTE, &WIN, &LOSE, &DRAW,
        &TRAVEL, &SPEAK, &HOP, &QUEST, &LOOT, &COINS, &REWARD, &TEACH, &CRAFT, &MEDAL, &CROW,
    ],
    songs: &[&STUDY, &PERIL],
    songs_on_demand: &[&MEADOW, &COAST, &FOUNDRY, &FEN, &OSSUARY, &CHAOS, &BOSS],
};
