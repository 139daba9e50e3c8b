//! One alpha-beta search to a given depth, on a stack of its own so that it can pause.
//!
//! A node is [entered](Node::enter) once, and then [resumed](Node::resume) with the score of each
//! child that it asks for. Either ends in a [`Step`].

mod corrections;
mod extensions;
mod frame;
mod history;
mod learning;
mod margins;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod table;
mod verdicts;

use crate::eval::Network;
use crate::level::Whims;
use crate::past::Past;
use crate::prover::Prover;
use crate::{Limits, Line, eval, exchange, score};
use alloc::boxed::Box;
use alloc::vec::Vec;
use corrections::Corrections;
use frame::Frame;
use history::History;
use node::{Node, Step};
use pentacade_chess_board::{MAX_MOVES, Move, Position};
use picker::Lists;
use table::Table;
use verdicts::Verdicts;

pub const MAX_DEPTH: u8 = 80;
/// A line that gets this long is judged as it stands.
const MAX_HEIGHT: usize = 112;

/// The best play found at the root.
#[derive(Default)]
pub struct Best {
    pub line: Line,
    pub score: i32,
}

/// What all nodes use.
struct Shared {
    table: Table,
    history: History,
    corrections: Corrections,
    network: Network,
    verdicts: Verdicts,
    lists: Lists,
    past: Past,
    whims: Whims,
    /// How much worse than even a draw by rule is for the side at the root.
    contempt: i32,
    roots: Vec<Move>,
    best: Best,
    nodes: u64,
}

pub struct Tree {
    frames: Box<[Frame]>,
    /// The frame that is entered next.
    height: usize,
    shared: Shared,
}

impl Tree {
    pub fn new(table_bytes: usize) -> Self {
        let shared = Shared {
            table: Table::new(table_bytes),
            history: History::new(),
            corrections: Corrections::new(),
            network: Network::new(),
            verdicts: Verdicts::new(),
            lists: Lists::new(),
            past: Past::default(),
            whims: Whims::default(),
            contempt: 0,
            roots: Vec::with_capacity(MAX_MOVES),
            best: Best::default(),
            nodes: 0,
        };
        Self { frames: (0..MAX_HEIGHT + 2).map(|_| Frame::new()).collect(), height: 0, shared }
    }

    pub fn forget(&mut self) {
        self.shared.table.clear();
        self.shared.verdicts.clear();
        self.shared.history.clear();
        self.shared.corrections.clear();
    }

    /// Sets the root, and a move to play should no search ever finish.
    pub fn plant(&mut self, position: &Position, past: Past, whims: Whims, limits: &Limits<'_>) {
        let (shared, allowed) = (&mut self.shared, limits.moves);
        shared.contempt = limits.contempt.into();
        (shared.past, shared.whims, shared.nodes) = (past, whims, 0);
        shared.table.grow_older();
        shared.roots.clear();
        position.each_move(|legal| shared.roots.push(legal));
        if shared.roots.iter().any(|legal| allowed.contains(legal)) {
            shared.roots.retain(|legal| allowed.contains(legal));
        }
        let greediest = shared.roots.iter().copied().max_by_key(|&legal| {
            (exchange::wins(position, legal, 0), exchange::gain(position, legal))
        });
        let score = eval::judge(position, &mut shared.network);
        shared.best = Best { line: greediest.into_iter().collect(), score };
        self.frames.iter_mut().for_each(|frame| frame.killer = None);
        self.frames[0].set_position(position);
    }

    /// Readies a search of the root.
    pub fn begin(&mut self, depth: u8, (alpha, beta): (i32, i32)) {
        let root = &mut self.frames[0];
        (root.depth, root.alpha, root.beta) = (depth.into(), alpha, beta);
        self.height = 0;
    }

    /// Searches until it has the root's score, or until the count of nodes reaches `pause`.
    pub fn search(&mut self, pause: u64) -> Option<i32> {
        while self.shared.nodes < pause {
            let mut step = self.node().enter();
            while let Step::Return(score) = step {
                if self.height == 0 {
                    return Some(score);
                }
                self.height -= 1;
                step = self.node().resume(score);
            }
            self.height += 1;
        }
        None
    }

    /// Lets `prover` take a step. A mate that it proves becomes the best play.
    pub fn lend_to(&mut self, prover: &mut Prover) -> Option<u8> {
        let Shared { roots, past, nodes, best, .. } = &mut self.shared;
        let (turns, line) = prover.step(roots, past, nodes)?;
        *best = Best { line: line.clone(), score: score::mate_after(2 * i32::from(turns) - 1) };
        Some(turns)
    }

    pub fn roots(&self) -> &[Move] {
        &self.shared.roots
    }

    pub fn best(&self) -> &Best {
        &self.shared.best
    }

    pub fn nodes(&self) -> u64 {
        self.shared.nodes
    }

    #[inline(always)]
    fn node(&mut self) -> Node<'_> {
        let (above, rest) = self.frames.split_at_mut(self.height);
        let [frame, child, ..] = rest else { unreachable!("no node descends from MAX_HEIGHT") };
        Node { above, frame, child, shared: &mut self.shared }
    }
}
