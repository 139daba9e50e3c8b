//! One level of the search's stack.

use super::corrections::Likeness;
use super::history::Context;
use super::picker::Picker;
use super::table::Entry;
use crate::Line;
use arrayvec::ArrayVec;
use pentacade_chess_board::{Move, Position};

/// So many moves that failed are blamed when a later one succeeds.
const MAX_BLAMED: usize = 24;

/// Which search of a child a node is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Awaited {
    /// Of a pass, to see if even that is good enough.
    Null,
    /// Of the same position without the table's move, to see if that is the only good one.
    Alternatives,
    /// A shallow one, to see if the move may beat alpha.
    Reduced,
    /// The same at full depth.
    Scout,
    /// The one whose score counts.
    Final,
}

/// What a recursive search would keep in its arguments and variables.
pub struct Frame {
    pub position: Position,
    pub hash: u64,
    pub in_check: bool,
    /// At 0 and below, only forcing moves are searched.
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// How many turns have ended since the root.
    pub turns: i32,
    pub context: Context,
    /// A move here is expected to beat beta.
    pub expects_cut: bool,
    /// It comes of a null move, so nothing before it can be repeated.
    pub follows_null: bool,
    /// It is its parent's position again, to be searched without this move.
    pub excluded: Option<Move>,

    pub stored: Entry,
    pub is_principal: bool,
    /// It is principal, or was when the table stored it.
    pub was_principal: bool,
    pub likeness: Likeness,
    /// As the table stores it.
    pub raw_eval: i32,
    pub eval: i32,
    /// The mover stands better than on its last turn.
    pub is_improving: bool,

    pub picker: Picker,
    pub awaited: Awaited,
    pub current: Move,
    pub tried: i32,
    /// How much deeper the first move is searched.
    pub extension: i32,
    /// How much shallower the child is being searched.
    pub reduction: i32,
    /// How many of its siblings have been refuted.
    pub cuts: i32,
    pub best_score: i32,
    /// The last move that raised alpha.
    pub best: Option<Move>,
    pub line: Line,
    pub failed: ArrayVec<Move, MAX_BLAMED>,
    /// The quiet move that last refuted a sibling.
    pub killer: Option<Move>,
}

impl Frame {
    pub fn new() -> Self {
        Self {
            position: Position::start(),
            depth: 0,
            alpha: 0,
            beta: 0,
            turns: 0,
            context: Context::default(),
            expects_cut: false,
            follows_null: false,
            excluded: None,
            hash: 0,
            stored: Entry::default(),
            extension: 0,
            reduction: 0,
            cuts: 0,
            is_principal: false,
            was_principal: false,
            in_check: false,
            likeness: Likeness::default(),
            raw_eval: 0,
            eval: 0,
            is_improving: false,
            picker: Picker::default(),
            awaited: Awaited::Final,
            current: Move::PASS,
            tried: 0,
            best_score: 0,
            best: None,
            line: Line::new(),
            failed: ArrayVec::new(),
            killer: None,
        }
    }

    pub fn set_position(&mut self, position: &Position) {
        self.position.clone_from(position);
        (self.hash, self.in_check) = (position.hash(), position.in_check());
    }
}
