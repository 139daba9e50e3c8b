//! The sounds of the launcher and of every menu.

use super::{Effect, Song, SoundBank};

pub static MOVE: Effect = Effect(0);
pub static PRESS: Effect = Effect(0);
pub static BACK: Effect = Effect(0);
pub static TICK: Effect = Effect(0);
pub static REFUSE: Effect = Effect(0);
pub static LAUNCH: Effect = Effect(0);
pub static NOTICE: Effect = Effect(0);
pub static LOBBY: Song = Song(0);
pub static BANK: SoundBank = SoundBank { effects: &[], songs: &[] };
