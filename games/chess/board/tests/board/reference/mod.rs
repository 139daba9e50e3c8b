//! The rules of `docs/chess-rules.md` again, slowly, on an array. It shares only plain types with
//! the crate, and finds check by trying every enemy capture.

mod actions;
mod castling;
mod endings;
mod play;
mod reach;

use pentacade_chess_board::{Ability, Castling, Kind, Layout, MoveKind, Piece, Side, Square};

/// A game as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub pieces: [Option<Piece>; 64],
    pub turn: Side,
    /// The rooks that may castle.
    pub rights: Vec<Square>,
    /// What the enemy's latest move has left.
    pub binding: Effects,
    /// What the first move of this turn has left, if it has been made.
    pub first_move: Option<Effects>,
    pub quiet_turns: u16,
    pub move_number: u16,
}

/// All that a move leaves for a turn, whether or not it can matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub shock: Vec<Square>,
    pub chivalry: Vec<Square>,
    pub scent: Vec<Square>,
    pub shadow: Vec<Square>,
    /// Each square left, and where its piece went.
    pub departures: Vec<(Square, Square)>,
    pub double_step: Option<DoubleStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoubleStep {
    pub skipped: Square,
    pub landed: Square,
    /// Kept here, since promotion takes the ability away.
    pub by_pacifist: bool,
}

/// A move, with everything spelled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub from: Square,
    pub to: Square,
    pub kind: MoveKind,
    pub promotion: Option<Kind>,
    pub victim: Option<Square>,
    pub castling: Option<Castling>,
}

impl Action {
    const PASS: Self = Self::new(Square::new(0), Square::new(0), MoveKind::Pass, None);

    const fn new(from: Square, to: Square, kind: MoveKind, victim: Option<Square>) -> Self {
        Self { from, to, kind, promotion: None, victim, castling: None }
    }
}

pub fn squares() -> impl Iterator<Item = Square> {
    (0..64).map(Square::new)
}

impl State {
    pub fn new(layout: &Layout) -> Self {
        Self {
            pieces: layout.pieces,
            turn: layout.turn,
            rights: layout.castling.into_iter().collect(),
            binding: Effects::default(),
            first_move: None,
            quiet_turns: 0,
            move_number: 1,
        }
    }

    pub fn at(&self, square: Square) -> Option<Piece> {
        self.pieces[square.index()]
    }

    pub fn army(&self, side: Side) -> impl Iterator<Item = (Square, Piece)> {
        squares().filter_map(move |at| Some((at, self.at(at).filter(|piece| piece.side == side)?)))
    }

    pub fn king(&self, side: Side) -> Square {
        self.army(side).find(|(_, piece)| piece.kind == Kind::King).unwrap().0
    }

    fn mover_has(&self, ability: Ability) -> bool {
        self.at(self.king(self.turn)).unwrap().abilities.has(ability)
    }

    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.actions().len() as u64,
            _ => self.actions().iter().map(|action| self.after(action).perft(depth - 1)).sum(),
        }
    }
}
