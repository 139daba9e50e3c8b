//! A search for short mates that prunes nothing, so that none is hidden by the guesses of the main
//! search. It tries mate in one, then in two, and so on.

use crate::past::Past;
use crate::{Line, join};
use alloc::boxed::Box;
use alloc::vec::Vec;
use pentacade_chess_board::{Ability, Ending, MAX_MOVES, Move, Position};

const MAX_MATE: u8 = 4;
/// Two moves a turn square the size of the tree.
const MAX_RAPID_MATE: u8 = 2;
/// Two sides, two moves a turn, and the mate itself.
const MAX_HEIGHT: usize = 4 * MAX_MATE as usize + 1;
/// It gives up after this many nodes.
const MAX_NODES: u64 = 8_000_000;
/// Trying this many moves for mate takes about as long as a node of the main search.
const MOVES_PER_NODE: usize = 24;

struct Frame {
    position: Position,
    /// The attacker's turns that are left, this one included.
    turns: u8,
    /// Where its untried moves start in [`Prover::untried`].
    floor: usize,
    current: Move,
    /// The move that last decided a position at this height.
    killer: Move,
    /// The longest way to mate found from here.
    line: Line,
}

pub struct Prover {
    frames: Box<[Frame]>,
    height: usize,
    untried: Vec<Move>,
    /// The longest mate that is still of interest.
    reach: u8,
    spent: u64,
}

impl Prover {
    pub fn new() -> Self {
        let frame = |_| Frame {
            position: Position::start(),
            turns: 1,
            floor: 0,
            current: Move::PASS,
            killer: Move::PASS,
            line: Line::new(),
        };
        let frames = (0..=MAX_HEIGHT).map(frame).collect();
        let untried = Vec::with_capacity(MAX_HEIGHT * MAX_MOVES);
        Self { frames, height: 0, untried, reach: 0, spent: 0 }
    }

    pub fn start(&mut self, position: &Position, reach: u8) {
        let most = if position.abilities().has(Ability::Rapid) { MAX_RAPID_MATE } else { MAX_MATE };
        (self.height, self.reach, self.spent) = (0, reach.min(most), 0);
        self.untried.clear();
        self.frames.iter_mut().for_each(|frame| frame.killer = Move::PASS);
        self.frames[0].position.clone_from(position);
        self.frames[0].turns = 1;
    }

    /// A mate in so many turns is known, so only shorter ones matter.
    pub fn beat(&mut self, turns: u8) {
        self.reach = self.reach.min(turns - 1);
    }

    pub fn is_done(&self) -> bool {
        self.frames[0].turns > self.reach || self.spent >= MAX_NODES
    }

    /// Opens one position, and adds its cost to `nodes`. Gives the mate that this proves, if any:
    /// the number of turns, and a line. The first move must be one of `roots`.
    pub fn step(&mut self, roots: &[Move], past: &Past, nodes: &mut u64) -> Option<(u8, &Line)> {
        let listed = self.open(roots);
        let cost = 1 + (listed / MOVES_PER_NODE) as u64;
        *nodes += cost;
        self.spent += cost;
        let mut outcome = self.try_next(past);
        while let Some(mates) = outcome {
            self.untried.truncate(self.frames[self.height].floor);
            if self.height == 0 {
                let root = &mut self.frames[0];
                root.turns += 1;
                return mates.then_some((root.turns - 1, &root.line));
            }
            self.height -= 1;
            outcome = self.learn(mates).or_else(|| self.try_next(past));
        }
        None
    }

    /// Lists the moves of the top position, the likeliest last, and counts them.
    fn open(&mut self, roots: &[Move]) -> usize {
        let frame = &mut self.frames[self.height];
        frame.floor = self.untried.len();
        frame.line.clear();
        if self.height == 0 {
            self.untried.extend_from_slice(roots);
        } else {
            frame.position.each_move(|legal| self.untried.push(legal));
        }
        let moves = &mut self.untried[frame.floor..];
        let killer = moves.iter().position(|&legal| legal == frame.killer);
        let capture = || moves.iter().position(|&legal| frame.position.victim(legal).is_some());
        if let Some(likeliest) = killer.or_else(capture) {
            moves.swap(likeliest, moves.len() - 1);
        }
        moves.len()
    }

    fn is_attacking(&self) -> bool {
        self.frames[self.height].position.turn() == self.frames[0].position.turn()
    }

    /// Goes on with the top position until a move needs a search of its own, or until it is known
    /// whether the attacker mates.
    fn try_next(&mut self, past: &Past) -> Option<bool> {
        let is_attacking = self.is_attacking();
        while self.untried.len() > self.frames[self.height].floor {
            let (above, below) = self.frames.split_at_mut(self.height + 1);
            let (frame, child) = (&mut above[self.height], &mut below[0]);
            frame.current = self.untried.pop()?;
            frame.position.play_into(frame.current, &mut child.position);
            let after = &child.position;
            child.turns = frame.turns - u8::from(is_attacking && !after.is_second_move());
            let mates = if (child.turns > 0 || after.in_check()) && after.count_moves() == 0 {
                is_attacking && after.ending_without_moves() == Ending::Checkmate
            } else if child.turns == 0 || after.has_stalled() || past.draws(after.hash()) {
                false
            } else {
                self.height += 1;
                return None;
            };
            child.line.clear();
            if let Some(outcome) = self.learn(mates) {
                return Some(outcome);
            }
        }
        Some(!is_attacking)
    }

    /// Takes in whether the current move leads to mate, and says so if that decides the position.
    fn learn(&mut self, mates: bool) -> Option<bool> {
        let decides = mates == self.is_attacking();
        let (above, below) = self.frames.split_at_mut(self.height + 1);
        let (frame, child) = (&mut above[self.height], &below[0]);
        if mates && child.line.len() >= frame.line.len() {
            join(&mut frame.line, frame.current, &child.line);
        }
        if decides {
            frame.killer = frame.current;
        }
        decides.then_some(mates)
    }
}
