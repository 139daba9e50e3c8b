//! The sounds of Era.io.

use pentacade_core::audio::{Effect, Song, SoundBank};

pub static DOT: Effect = Effect(0);
pub static ORB: Effect = Effect(0);
pub static HURT: Effect = Effect(0);
pub static KILL: Effect = Effect(0);
pub static DEATH: Effect = Effect(0);
pub static RESPAWN: Effect = Effect(0);
pub static EVOLVE: Effect = Effect(0);
pub static HEARTBEAT: Effect = Effect(0);
pub static SWINGS: [Effect; 7] = [const { Effect(0) }; 7];
pub static HITS: [Effect; 7] = [const { Effect(0) }; 7];
pub static SONGS: [Song; 3] = [const { Song(0) }; 3];
pub static BANK: SoundBank = SoundBank { effects: &[], songs: &[] };
