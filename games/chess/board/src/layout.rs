//! Pieces set out on a board, which may not yet make a position.

use crate::board::Board;
use crate::position::Extras;
use crate::{Bitboard, Flaw, Kind, Piece, Position, Side, Square};

pub(crate) const BACK_RANK: [Kind; 8] = {
    use Kind::*;
    [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]
};

/// A board that is being set up. [`Position::new`] checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// What stands on each square, by its number.
    pub pieces: [Option<Piece>; 64],
    /// Who moves first.
    pub turn: Side,
    /// The rooks that may castle.
    pub castling: Bitboard,
}

impl Layout {
    /// No pieces, and White to move.
    pub const EMPTY: Self =
        Self { pieces: [None; 64], turn: Side::White, castling: Bitboard::EMPTY };

    /// The start of chess.
    pub fn standard() -> Self {
        Self::behind_pawns(BACK_RANK)
    }

    /// A start of Chess960, by its usual number from 0 to 959. Number 518 is that of chess.
    pub fn chess960(number: u16) -> Self {
        let (mut rank, mut rest) = ([None; 8], usize::from(number));
        let mut digit = |base: usize| {
            let digit = rest % base;
            rest /= base;
            digit
        };
        rank[2 * digit(4) + 1] = Some(Kind::Bishop);
        rank[2 * digit(4)] = Some(Kind::Bishop);
        let (queen, knights) = (digit(6), digit(10));
        let pairs = (0..5).flat_map(|first| (first + 1..5).map(move |second| [second, first]));
        let knights = pairs.skip(knights).flatten().take(2).map(|place| (place, Kind::Knight));
        let last = [Kind::Rook, Kind::King, Kind::Rook].map(|kind| (0, kind));
        for (place, kind) in [(queen, Kind::Queen)].into_iter().chain(knights).chain(last) {
            if let Some(free) = rank.iter_mut().filter(|file| file.is_none()).nth(place) {
                *free = Some(kind);
            }
        }
        Self::behind_pawns(rank.map(|kind| kind.unwrap_or(Kind::Pawn)))
    }

    fn behind_pawns(back_rank: [Kind; 8]) -> Self {
        let mut layout = Self::EMPTY;
        for side in Side::BOTH {
            for (file, kind) in (0..).zip(back_rank) {
                for (rank, kind) in [(0, kind), (1, Kind::Pawn)] {
                    layout.pieces[Square::at(file, rank).seen_by(side).index()] =
                        Some(Piece::new(side, kind));
                }
            }
        }
        Self { castling: layout.possible_castling(), ..layout }
    }

    /// The squares of `side`'s pieces of a kind.
    pub fn find(&self, side: Side, kind: Kind) -> Bitboard {
        let is_one =
            |at: &Square| self.pieces[at.index()].is_some_and(|p| (p.side, p.kind) == (side, kind));
        Bitboard::ALL.into_iter().filter(is_one).collect()
    }

    /// The rooks that could castle if nothing had moved: the outermost on each side of a king on
    /// its back rank.
    pub fn possible_castling(&self) -> Bitboard {
        let wings = Side::BOTH.into_iter().flat_map(|side| self.wings(side));
        let outermost = wings.enumerate().map(|(index, rooks)| match index % 2 {
            0 => rooks.into_iter().last(),
            _ => rooks.first(),
        });
        outermost.flatten().collect()
    }

    /// The rooks on the back rank with `side`'s king: those toward the h-file, then the others.
    pub(crate) fn wings(&self, side: Side) -> [Bitboard; 2] {
        let home = Bitboard::rank(side, 0);
        let Some(king) = (self.find(side, Kind::King) & home).first() else {
            return Default::default();
        };
        let (rooks, below) = (self.find(side, Kind::Rook) & home, Bitboard(king.bit().0 - 1));
        [rooks & !below, rooks & below]
    }

    fn check(&self) -> Result<(), Flaw> {
        let mut possible = Bitboard::EMPTY;
        for side in Side::BOTH {
            match self.find(side, Kind::King).len() {
                0 => return Err(Flaw::NoKing(side)),
                1 => {}
                _ => return Err(Flaw::SeveralKings(side)),
            }
            for wing in self.wings(side) {
                if (wing & self.castling).several() {
                    return Err(Flaw::CastlingTwice(side));
                }
                possible |= wing;
            }
        }
        for (square, piece) in Bitboard::ALL.into_iter().zip(self.pieces) {
            piece.map_or(Ok(()), |piece| check_piece(piece, square))?;
        }
        (self.castling & !possible).first().map_or(Ok(()), |rook| Err(Flaw::CannotCastle(rook)))
    }
}

fn check_piece(Piece { kind, abilities, .. }: Piece, square: Square) -> Result<(), Flaw> {
    let mut unique = abilities.iter().filter(|ability| ability.is_unique());
    if let Some(ability) = abilities.iter().find(|ability| !ability.suits(kind)) {
        Err(Flaw::Unsuited(square, kind, ability))
    } else if let (Some(first), Some(second)) = (unique.next(), unique.next()) {
        Err(Flaw::TwoUnique(square, first, second))
    } else if kind == Kind::Pawn && matches!(square.rank(), 0 | 7) {
        Err(Flaw::PawnOnBackRank(square))
    } else {
        Ok(())
    }
}

impl Position {
    /// The position that `layout` makes, or why it makes none.
    pub fn new(layout: &Layout) -> Result<Self, Flaw> {
        layout.check()?;
        let position = Self::unchecked(layout);
        if position.is_attacked(!layout.turn) {
            return Err(Flaw::WaitingInCheck(!layout.turn));
        }
        Ok(position)
    }

    /// Its pieces, turn and castling rights.
    pub fn layout(&self) -> Layout {
        let pieces = core::array::from_fn(|index| self.piece_on(Square::new(index as u8)));
        Layout { pieces, turn: self.turn(), castling: self.board.castling }
    }

    pub(crate) fn unchecked(layout: &Layout) -> Self {
        let mut board = Board { castling: layout.castling, ..Board::empty(layout.turn) };
        let mut extras = Extras::NONE;
        for (square, piece) in Bitboard::ALL.into_iter().zip(layout.pieces) {
            let Some(piece) = piece else { continue };
            board.toggle(piece.side, piece.kind, square);
            extras.carriers.put(square, piece.abilities);
            extras.odd_steps |=
                square.bit().when(piece.kind == Kind::Pawn && piece != piece.found_on(square));
        }
        Self { board, extras }
    }
}
