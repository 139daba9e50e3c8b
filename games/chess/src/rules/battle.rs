//! One game on the board, and its record.

use super::tuning::MAX_PLIES;
use alloc::vec::Vec;
use pentacade_chess_board::{Ending, Move, MoveText, Piece, Position, Side};

/// One move of the record.
#[derive(Clone, Copy)]
pub struct Ply {
    pub chosen: Move,
    pub text: MoveText,
    pub side: Side,
    pub number: u16,
    pub captured: Option<Piece>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    OnBoard(Ending),
    /// This side gave up.
    Resigned(Side),
    /// A battle of the campaign ran out of moves, and this side won it, if any.
    Nightfall(Option<Side>),
    /// The record is full.
    TooLong,
}

pub struct Battle {
    start: Position,
    position: Position,
    plies: Vec<Ply>,
    /// The hash of the position before each ply.
    earlier: Vec<u64>,
    end: Option<End>,
}

impl Battle {
    /// Makes the only allocations.
    pub fn new(start: Position) -> Self {
        let (plies, earlier) = (Vec::with_capacity(MAX_PLIES), Vec::with_capacity(MAX_PLIES));
        let mut battle = Self { position: start.clone(), start, plies, earlier, end: None };
        battle.judge();
        battle
    }

    pub fn restart(&mut self, start: Position) {
        self.start = start;
        self.rewind(0);
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub fn earlier(&self) -> &[u64] {
        &self.earlier
    }

    pub fn end(&self) -> Option<End> {
        self.end
    }

    pub fn winner(&self) -> Option<Side> {
        match self.end? {
            End::OnBoard(Ending::Checkmate) => Some(!self.position.turn()),
            End::Resigned(side) => Some(!side),
            End::Nightfall(winner) => winner,
            _ => None,
        }
    }

    /// As a score sheet has it.
    pub fn result(&self) -> &'static str {
        match self.winner() {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None if self.end.is_some() => "1/2-1/2",
            None => "*",
        }
    }

    /// The position after the first `count` plies.
    pub fn position_after(&self, count: usize) -> Position {
        self.plies
            .iter()
            .take(count)
            .fold(self.start.clone(), |position, ply| position.after(ply.chosen))
    }

    /// Plays a legal move of a game that is not over.
    pub fn play(&mut self, chosen: Move) {
        let before = &self.position;
        self.earlier.push(before.hash());
        self.plies.push(Ply {
            chosen,
            text: before.notation(chosen),
            side: before.turn(),
            number: before.move_number(),
            captured: before.victim(chosen).and_then(|square| before.piece_on(square)),
        });
        self.position = before.after(chosen);
        self.judge();
    }

    /// Ends it in a way that the board does not show.
    pub fn conclude(&mut self, end: End) {
        self.end = Some(end);
    }

    /// Keeps the first `count` plies, and forgets how it ended.
    pub fn rewind(&mut self, count: usize) {
        self.position = self.position_after(count);
        self.plies.truncate(count);
        self.earlier.truncate(count);
        self.judge();
    }

    fn judge(&mut self) {
        let on_board = self.position.ending(&self.earlier).map(End::OnBoard);
        self.end = on_board.or((self.plies.len() == MAX_PLIES).then_some(End::TooLong));
    }
}
