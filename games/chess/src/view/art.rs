//! The baked pictures, and the colours that go with them.

use pentacade_chess_board::{Ability, Kind, Side};
use pentacade_chess_search::Level;
use pentacade_core::draw::{Color, Sheet, Sprite};

include!(concat!(env!("OUT_DIR"), "/cover.rs"));
include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
include!(concat!(env!("OUT_DIR"), "/opening.rs"));
include!(concat!(env!("OUT_DIR"), "/near.rs"));
include!(concat!(env!("OUT_DIR"), "/far.rs"));

pub const INK: Color = Color::hex(0x1B222B);
pub const CREAM: Color = Color::hex(0xF6EFE2);
/// Whatever comes of an ability, and whatever is chosen.
pub const GOLD: Color = Color::hex(0xF2B544);
/// Checks, and what the enemy could do.
pub const DANGER: Color = Color::hex(0xE0483A);
pub const ADVICE: Color = Color::hex(0x3F9BE8);
pub const SPELL: Color = Color::hex(0x9A6BE8);

pub fn piece(side: Side, kind: Kind) -> Sprite {
    let white = [WHITE_PAWN, WHITE_KNIGHT, WHITE_BISHOP, WHITE_ROOK, WHITE_QUEEN, WHITE_KING];
    let black = [BLACK_PAWN, BLACK_KNIGHT, BLACK_BISHOP, BLACK_ROOK, BLACK_QUEEN, BLACK_KING];
    [white, black][side as usize][kind as usize]
}

/// What a side's pieces are made of.
pub fn body(side: Side) -> Color {
    [Color::hex(0xFBF3E0), Color::hex(0x55446B)][side as usize]
}

pub fn foe(level: Level) -> Sprite {
    [FOE_1, FOE_2, FOE_3, FOE_4, FOE_5, FOE_6, FOE_7, FOE_8, FOE_9, FOE_10]
        [usize::from(level.number() - 1)]
}

pub fn mark(ability: Ability) -> Sprite {
    #[rustfmt::skip]
    static MARKS: [Sprite; Ability::COUNT] = [
        MARK_CANNON, MARK_SNEAKER, MARK_LEAPER, MARK_SHIFTY, MARK_RUTHLESS, MARK_RIDER, MARK_RANGER,
        MARK_SPOOKY, MARK_SHOCK, MARK_CHIVALRY, MARK_NOSTALGIC, MARK_POI_SCENT, MARK_SHADOW,
        MARK_CHARGER, MARK_DRUNKARD, MARK_SOLDIER, MARK_SERGEANT, MARK_BERSERKER,
        MARK_COWARD, MARK_EXPENDABLE, MARK_EAGLE, MARK_PACIFIST, MARK_EXPLORER, MARK_PIONEER,
        MARK_COMMANDER, MARK_GRIMACE, MARK_ABOMINATION, MARK_BARTERER, MARK_SLUGGARD, MARK_PANIC,
        MARK_RAPID, MARK_STUBBORN, MARK_GHOST,
    ];
    MARKS[ability as usize]
}
