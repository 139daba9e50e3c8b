//! A whole search: how deep it goes, how its nodes are shared out, and when it ends.

use crate::Level;
use crate::level::{Skill, Whims};
use crate::past::Past;
use crate::prover::Prover;
use crate::score::{self, INFINITE};
use crate::tree::{MAX_DEPTH, Tree};
use pentacade_chess_board::{Move, Position};

/// Of each so many nodes, the prover of mates gets the last so many, until it is done.
const ROUND_NODES: u64 = 1024;
const PROVER_NODES: u64 = 24;
/// It gets more once a search has taken so many nodes that the loss matters little.
const LONG_SEARCH: u64 = 256 * ROUND_NODES;
const LATE_PROVER_NODES: u64 = 160;
/// From this depth on, a search starts with a window this far around the last score.
const ASPIRATION_DEPTH: u8 = 5;
const ASPIRATION_MARGIN: i32 = 18;
const MAX_SHORTFALL: u8 = 2;
const WIDEST_MARGIN: i32 = 800;
/// A mate is taken for the shortest at this depth for each of its turns, and this much more.
const DEPTH_PER_MATING_TURN: i32 = 3;
const DEPTH_BEYOND_MATE: i32 = 4;
/// A level searches its only move this deep, for the sake of the score.
const ONLY_MOVE_DEPTH: u8 = 4;

/// What a search has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The move to play.
    pub chosen: Move,
    /// In hundredths of a pawn, for the mover. A mate is 30,000 or more.
    pub score: i32,
    /// The deepest search that was finished.
    pub depth: u8,
    /// How many positions were visited. One with very many moves counts as several.
    pub nodes: u64,
}

impl Verdict {
    /// In how many of its turns the mover mates or, if negative, is mated.
    pub fn mate_in(&self) -> Option<i32> {
        score::mate_in(self.score)
    }
}

/// Where a search must stop. The default is nowhere. Callers write it out, so it gains no field.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits<'a> {
    /// The level whose budget and faults apply.
    pub level: Option<Level>,
    /// Decides the level's faults.
    pub seed: u64,
    /// The deepest search.
    pub depth: Option<u8>,
    /// The most nodes.
    pub nodes: Option<u64>,
    /// It looks for a mate in so many turns, and stops at one.
    pub mate: Option<u8>,
    /// How far behind it will play on rather than repeat or stall, in hundredths of a pawn.
    pub contempt: i8,
    /// The moves to choose from. If none is legal, all are.
    pub moves: &'a [Move],
}

/// Chooses moves. All its memory is taken when it is made.
pub struct Searcher {
    tree: Tree,
    prover: Prover,
    skill: Skill,
    wanted_mate: Option<u8>,
    finished_depth: u8,
    is_deepening: bool,
    /// What the root is being searched with.
    window: (i32, i32),
    margin: i32,
    /// How much shallower than it should be.
    shortfall: u8,
}

impl Searcher {
    /// One whose table of positions takes about `table_bytes`. The rest takes about 1.9 MiB.
    pub fn new(table_bytes: usize) -> Self {
        Self {
            tree: Tree::new(table_bytes),
            prover: Prover::new(),
            skill: Skill::FULL,
            wanted_mate: None,
            finished_depth: 0,
            is_deepening: false,
            window: (-INFINITE, INFINITE),
            margin: 0,
            shortfall: 0,
        }
    }

    /// Starts a search whose result depends on the arguments alone. The position must have a legal
    /// move. `earlier` has the hashes of the game's positions before it, oldest first.
    pub fn start(&mut self, position: &Position, earlier: &[u64], level: Level, seed: u64) {
        self.forget();
        let depth = (position.count_moves() == 1).then_some(ONLY_MOVE_DEPTH);
        let limits = Limits { level: Some(level), seed, depth, ..Limits::default() };
        self.start_within(position, earlier, &limits);
    }

    /// Forgets all earlier searches.
    pub fn forget(&mut self) {
        self.tree.forget();
    }

    /// Starts a search that builds on the earlier ones.
    pub fn start_within(&mut self, position: &Position, earlier: &[u64], limits: &Limits<'_>) {
        let mut skill = limits.level.map_or(Skill::FULL, |level| level.skill(position));
        let mate_depth = limits.mate.map(|turns| depth_to_trust(turns.into()));
        let depths = [limits.depth, mate_depth, Some(MAX_DEPTH)];
        skill.depth = depths.into_iter().flatten().fold(skill.depth, u8::min).max(1);
        skill.nodes = skill.nodes.min(limits.nodes.unwrap_or(u64::MAX));
        let whims = Whims::new(skill, position, limits.seed);
        self.tree.plant(position, Past::new(position, earlier), whims, limits);
        let mates = skill.mates.min(skill.depth.div_ceil(2)).min(limits.mate.unwrap_or(u8::MAX));
        self.prover.start(position, mates);
        (self.skill, self.wanted_mate, self.finished_depth) = (skill, limits.mate, 0);
        self.is_deepening = !self.tree.roots().is_empty();
        self.deepen();
    }

    /// Searches about `nodes` more. Gives the verdict once the budget is spent or nothing is left
    /// to find. How a search is cut into calls never changes it.
    pub fn think(&mut self, nodes: u32) -> Option<Verdict> {
        let pause = self.skill.nodes.min(self.tree.nodes() + u64::from(nodes));
        while !self.is_over() {
            let spent = self.tree.nodes();
            if spent >= pause {
                return None;
            }
            let share = if spent < LONG_SEARCH { PROVER_NODES } else { LATE_PROVER_NODES };
            let handover = spent - spent % ROUND_NODES + ROUND_NODES - share;
            if self.prover.is_done() {
                self.search(pause);
            } else if self.is_deepening && spent < handover {
                self.search(pause.min(handover));
            } else {
                self.prove();
            }
        }
        Some(self.verdict())
    }

    /// The best so far.
    pub fn verdict(&self) -> Verdict {
        let best = self.tree.best();
        let chosen = best.line.first().copied().unwrap_or(Move::PASS);
        Verdict { chosen, score: best.score, depth: self.finished_depth, nodes: self.tree.nodes() }
    }

    /// The play that it expects, starting with the chosen move.
    pub fn line(&self) -> &[Move] {
        &self.tree.best().line
    }

    fn is_over(&self) -> bool {
        self.tree.nodes() >= self.skill.nodes || !self.is_deepening && self.prover.is_done()
    }

    fn search(&mut self, pause: u64) {
        let Some(score) = self.tree.search(pause) else { return };
        let (alpha, beta) = self.window;
        if score <= alpha || score >= beta {
            self.margin *= 2;
            let (lower, upper) = around(score, self.margin);
            self.window = if score <= alpha { (lower, beta) } else { (alpha, upper) };
            // A move that keeps beating the window is believed on less evidence.
            let is_rising = score >= beta && !score::is_mate(score);
            self.shortfall = if is_rising { MAX_SHORTFALL.min(self.shortfall + 1) } else { 0 };
            self.tree.begin(self.finished_depth.saturating_sub(self.shortfall) + 1, self.window);
            return;
        }
        self.finished_depth += 1;
        self.is_deepening = self.finished_depth < self.skill.depth;
        if let Some(turns) = score::mate_in(score) {
            let is_wanted = self.wanted_mate.is_some_and(|most| (1..=most.into()).contains(&turns));
            self.is_deepening &= !is_wanted && self.finished_depth < depth_to_trust(turns.abs());
            if let Ok(turns @ 1..) = u8::try_from(turns) {
                self.prover.beat(turns);
            }
        }
        self.deepen();
    }

    fn deepen(&mut self) {
        let depth = self.finished_depth + 1;
        self.margin = if depth < ASPIRATION_DEPTH { INFINITE } else { ASPIRATION_MARGIN };
        self.window = around(self.tree.best().score, self.margin);
        self.shortfall = 0;
        self.tree.begin(depth, self.window);
    }

    fn prove(&mut self) {
        if let Some(turns) = self.tree.lend_to(&mut self.prover) {
            self.prover.beat(turns);
            self.finished_depth = self.finished_depth.max(2 * turns - 1);
            self.is_deepening = false;
        }
    }
}

fn around(score: i32, margin: i32) -> (i32, i32) {
    if margin > WIDEST_MARGIN || score::is_mate(score) {
        (-INFINITE, INFINITE)
    } else {
        (score - margin, score + margin)
    }
}

fn depth_to_trust(mating_turns: i32) -> u8 {
    (DEPTH_PER_MATING_TURN * mating_turns + DEPTH_BEYOND_MATE).min(MAX_DEPTH.into()) as u8
}
