//! The numbers of the campaign that belong to no region. Worth is in hundredths of a pawn.

use pentacade_chess_board::Ability::{self, *};

pub const MAX_ABILITIES: usize = 2;
/// Loot that does not fit is sold.
pub const MAX_RESERVE: usize = 40;
/// No purse, store or tally grows past this.
pub const MAX_COUNT: u32 = 999_999;

/// A point of power.
pub const POINT: i32 = 10;
/// The first adds nothing to a piece that has the second.
pub const OUTDONE: [(Ability, Ability); 6] = [
    (Leaper, Rider),
    (Shock, Spooky),
    (Explorer, Pioneer),
    (Grimace, Abomination),
    (Stubborn, Ghost),
    (Panic, Rapid),
];
/// A ranger shoots along all its lines, so whatever adds lines is worth this percentage more.
pub const RANGER_BONUS: i32 = 60;
/// What a pawn gains by being 1, 2, 3 or 4 steps from promotion.
pub const NEAR_PROMOTION: [i32; 4] = [200, 60, 22, 6];

/// What `difficulty` adds to the level of every enemy.
pub const LEVEL_SHIFTS: [i8; 4] = [-1, 0, 2, 4];
/// Each room of a dungeon is this percentage stronger than the last, from this at the first.
pub const ROOM_STEP: i32 = 5;
pub const FIRST_ROOM: i32 = 92;
pub const DUNGEON_LIVES: u8 = 3;
/// A boss comes out once the player has won so many battles in its region.
pub const WINS_FOR_BOSS: u32 = 3;
/// An army is raised to within this of its worth.
pub const TOLERANCE: i32 = 40;

/// A start is unfair if a search this long finds a side so much worse off than it looks.
pub const VETTING_NODES: u32 = 1200;
pub const AMBUSH: i32 = 220;

/// An enemy gives up when it has at most these percentages of its own first worth and of the
/// player's, and its search sees no way back.
pub const MOB_DESPAIR: [i32; 2] = [50, 60];
pub const BOSS_DESPAIR: [i32; 2] = [40, 50];
pub const HOPELESS_SCORE: i32 = -350;
/// Night ends a battle after so many moves, or so many without a capture or a pawn's advance.
pub const DAY_MOVES: u16 = 60;
pub const IDLE_MOVES: u16 = 15;
/// A side then wins if it leads by this much, and has taken this percentage of the other's worth.
pub const NIGHT_LEAD: i32 = 250;
pub const NIGHT_TOLL: i32 = 33;
pub const SWIFT_MOVES: u16 = 12;

/// Percentages of a region's purse.
pub const DRAW_PAY: u32 = 30;
pub const CHAOS_PAY: u32 = 125;
pub const BOSS_PAY: u32 = 250;
pub const CHEST_PAY: u32 = 200;
pub const PAY_SPREAD: u32 = 20;
/// A win gives one material or two, and these more.
pub const CHAOS_MATERIALS: u32 = 1;
pub const CHEST_MATERIALS: u32 = 3;
/// How often an enemy's piece changes sides, and how often it then keeps its abilities.
pub const DEFECTION: f32 = 0.35;
pub const KEEPS_ABILITIES: f32 = 0.7;

/// In the order of `Kind::ALL`.
pub const KIND_PRICES: [u32; 6] = [6, 16, 16, 24, 40, 20];
/// An ability costs the first, and its worth over the second, and its square over the third.
pub const ABILITY_PRICE: [u32; 3] = [18, 4, 600];
/// No ability is priced as if it were worth more.
pub const DEAREST: u32 = 800;
/// Percentages of a price: what a trader asks, what one pays, and a workstation's fee.
pub const ASKING: u32 = 80;
pub const PAYING: u32 = 15;
pub const FEE: u32 = 50;
/// A workstation takes one material, and one more for each so much worth.
pub const WORTH_PER_MATERIAL: u32 = 70;
pub const STOCK: usize = 4;
/// How often a trader's piece has a second ability.
pub const DOUBLE_STOCK: f32 = 0.3;
