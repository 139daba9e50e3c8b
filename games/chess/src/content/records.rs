//! What the campaign's files describe. Every piece in them is given as White's.

use super::{Goal, MobId, PersonId, QuestId, TaleId};
use pentacade_chess_board::{Abilities, Bitboard, Piece, Square};
use pentacade_core::audio::Song;
use pentacade_core::draw::{Color, Sprite};
use pentacade_core::math::Vec2;

pub struct Region {
    pub name: &'static str,
    pub about: &'static str,
    /// Told on first coming here.
    pub arrival: TaleId,
    pub scene: Sprite,
    pub song: &'static Song,
    /// On the world map.
    pub place: Vec2,
    /// Light and dark.
    pub squares: [Color; 2],
    /// The top and the horizon.
    pub sky: [Color; 2],
    /// What drifts in the air.
    pub motes: Color,
    pub material: &'static str,
    pub material_picture: Sprite,
    /// The slots whose pieces fight here, by their squares in chess. No enemy has more pieces.
    pub muster: Bitboard,
    /// An enemy's power, as a percentage of the player's, but never outside the floor and ceiling.
    pub difficulty: i32,
    pub floor: i32,
    pub ceiling: i32,
    /// How well its mobs play, and its boss.
    pub level: u8,
    pub boss_level: u8,
    /// The battles of its dungeon.
    pub rooms: u8,
    /// The coins of an ordinary win, and the price of one of its material.
    pub purse: u32,
    pub trader: PersonId,
    pub sage: PersonId,
    /// The weakest first.
    pub mobs: [MobId; 3],
    pub boss: MobId,
    /// What the sage adds for coins.
    pub teaches: Abilities,
    /// What the workstation adds, or puts in another's place, for materials and fewer coins.
    pub works: Abilities,
    pub recipes: &'static [Recipe],
    /// One for each [`Site`](super::Site).
    pub sites: [Landmark; 7],
}

pub struct Recipe {
    pub unit: Piece,
    pub materials: u32,
}

pub struct Landmark {
    pub name: &'static str,
    /// Where its name stands in the scene, below it.
    pub place: Vec2,
}

pub struct Person {
    pub name: &'static str,
    pub portrait: Sprite,
    pub sayings: &'static [&'static str],
    /// What they say once the story is over.
    pub afterword: &'static str,
}

pub struct Mob {
    pub name: &'static str,
    pub portrait: Sprite,
    pub about: &'static str,
    /// What it says before a battle, on losing and on winning.
    pub taunt: &'static str,
    pub beaten: &'static str,
    pub gloating: &'static str,
    /// A percentage of its region's difficulty, and of its purse.
    pub strength: i32,
    /// The pieces that it always has. Without a king among them, it has a plain one.
    pub core: &'static [Piece],
    /// The pieces and abilities that bring it up to its power.
    pub recruits: &'static [Piece],
    pub gifts: Abilities,
    /// A boss's whole army.
    pub posts: &'static [(Square, Piece)],
}

pub struct Tale {
    pub title: &'static str,
    pub plate: Sprite,
    pub pages: &'static [&'static str],
}

pub struct Quest {
    pub title: &'static str,
    pub giver: PersonId,
    pub after: Option<QuestId>,
    pub offer: &'static str,
    pub goal: Goal,
    pub thanks: &'static str,
    /// The reward. The material is that of the giver's region.
    pub coins: u32,
    pub materials: u32,
    pub unit: Option<Piece>,
}

pub struct Advancement {
    pub title: &'static str,
    pub picture: Sprite,
    pub goal: Goal,
}
