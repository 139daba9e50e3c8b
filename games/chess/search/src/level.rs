//! How well the opponent plays, and the ways in which it errs.

use crate::eval::has_bare_king;
use crate::scramble;
use pentacade_chess_board::{Kind, Move, Position};

/// How well the opponent plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// How many there are.
    pub const COUNT: u8 = 10;
    /// The last.
    pub const STRONGEST: Self = Self(Self::COUNT);

    /// The level nearest to `number`.
    pub const fn new(number: u8) -> Self {
        match number {
            0 => Self(1),
            1..Self::COUNT => Self(number),
            _ => Self::STRONGEST,
        }
    }

    /// From 1 to [`COUNT`](Self::COUNT).
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn skill(self, position: &Position) -> Skill {
        let skill = SKILLS[usize::from(self.0 - 1)];
        if has_bare_king(position, !position.turn()) {
            // Whims would keep it from ever finishing.
            let (depth, nodes) =
                if self >= FIRST_TO_FINISH { (u8::MAX, FINISHING_NODES) } else { (3, 0) };
            let (depth, nodes) = (skill.depth.max(depth), skill.nodes.max(nodes));
            Skill { depth, nodes, taste: 0, oversight: 0, ..skill }
        } else if position.move_number() <= OPENING_MOVES {
            Skill { taste: skill.taste.max(OPENING_TASTE), ..skill }
        } else {
            skill
        }
    }
}

/// What a level can do.
#[derive(Clone, Copy)]
pub(crate) struct Skill {
    pub depth: u8,
    pub nodes: u64,
    /// It looks for every mate in up to so many turns.
    pub mates: u8,
    /// It likes each of its moves more than it should, by up to so many hundredths of a pawn.
    pub taste: u16,
    /// The percentage of the hardest moves that it fails to see.
    pub oversight: u8,
}

impl Skill {
    pub const FULL: Self = Self::new(u8::MAX, u64::MAX, 4, 0, 0);

    const fn new(depth: u8, nodes: u64, mates: u8, taste: u16, oversight: u8) -> Self {
        Self { depth, nodes, mates, taste, oversight }
    }
}

const SKILLS: [Skill; Level::COUNT as usize] = [
    Skill::new(1, 2_000, 0, 150, 90),
    Skill::new(2, 2_000, 0, 120, 60),
    Skill::new(2, 2_000, 1, 80, 30),
    Skill::new(4, 3_000, 1, 65, 15),
    Skill::new(5, 3_000, 1, 45, 5),
    Skill::new(u8::MAX, 3_500, 1, 30, 0),
    Skill::new(u8::MAX, 12_000, 2, 20, 0),
    Skill::new(u8::MAX, 40_000, 2, 12, 0),
    Skill::new(u8::MAX, 150_000, 3, 8, 0),
    Skill::new(u8::MAX, 600_000, 4, 4, 0),
];

/// From this level on, a bare king is hunted with at least so many nodes.
const FIRST_TO_FINISH: Level = Level(3);
const FINISHING_NODES: u64 = 12_000;
/// For so many moves, every level has at least this taste, so that openings vary.
const OPENING_MOVES: u16 = 5;
const OPENING_TASTE: u16 = 25;
/// How hard the hardest move is to see: see [`obscurity`].
const MAX_OBSCURITY: u64 = 5;

/// The faults of one search. Each depends on the seed and the move alone, so a move that is
/// overlooked in one line is overlooked in all.
#[derive(Clone, Copy, Default)]
pub(crate) struct Whims {
    seed: u64,
    taste: u16,
    oversight: u8,
}

impl Whims {
    pub fn new(skill: Skill, position: &Position, seed: u64) -> Self {
        let seed = scramble(seed) ^ position.hash();
        Self { seed, taste: skill.taste, oversight: skill.oversight }
    }

    /// What is added to the score of a move at the root.
    pub fn liking(&self, candidate: Move) -> i32 {
        (self.roll(candidate) % (u64::from(self.taste) + 1)) as i32
    }

    #[inline]
    pub fn overlooks(&self, position: &Position, candidate: Move) -> bool {
        self.oversight > 0
            && (self.roll(candidate) >> 16) % (100 * MAX_OBSCURITY)
                < u64::from(self.oversight) * obscurity(position, candidate)
    }

    fn roll(&self, candidate: Move) -> u64 {
        scramble(self.seed ^ u64::from(candidate.bits())) >> 24
    }
}

/// People miss long moves, backward ones, leaps and abilities. Nobody misses a plain step forward,
/// and a queen or rook that can be taken catches the eye.
fn obscurity(position: &Position, candidate: Move) -> u64 {
    if candidate == Move::PASS {
        return 0;
    }
    let [from, to] = [candidate.from(), candidate.to()].map(|at| at.seen_by(position.turn()));
    let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
    let is_leap = files != ranks && files != 0 && ranks != 0;
    let obscurity = u64::from(files.max(ranks).saturating_sub(1))
        + u64::from(to.rank() < from.rank())
        + u64::from(is_leap)
        + u64::from(position.gifted().has(candidate.from()));
    let glare = match position.victim(candidate).and_then(|victim| position.kind_on(victim)) {
        Some(Kind::Queen) => 2,
        Some(Kind::Rook) => 1,
        _ => 0,
    };
    obscurity.min(MAX_OBSCURITY).saturating_sub(glare)
}
