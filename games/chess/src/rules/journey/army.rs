//! The player's pieces: sixteen in their slots, and the rest in reserve.

use super::tuning::{MAX_ABILITIES, MAX_RESERVE};
use super::{Denial, power};
use arrayvec::ArrayVec;
use pentacade_chess_board::{Ability, Bitboard, Kind, Layout, Piece, Side, Square};

/// A slot has the number of its square in chess.
pub const SLOTS: usize = 16;
pub const EVERY_SLOT: Bitboard = Bitboard(0xFFFF);
const KING_SLOT: usize = 4;

/// Each piece goes by its index, so those from [`SLOTS`] on are the reserve.
#[derive(Clone)]
pub struct Army {
    pub(super) pieces: ArrayVec<Piece, { SLOTS + MAX_RESERVE }>,
    /// Where the piece of each slot starts.
    pub(super) squares: [Square; SLOTS],
}

/// Whether `piece` can take on `ability` beside what it has.
pub fn has_room(piece: Piece, ability: Ability) -> bool {
    piece.abilities.len() < MAX_ABILITIES && piece.admits(ability)
}

/// Whether `piece` is White's, unmoved if a pawn, and had room for each of its abilities.
pub fn can_be_owned(piece: Piece) -> bool {
    let add = |it: Piece, ability| has_room(it, ability).then(|| it.with(ability));
    piece.abilities.iter().try_fold(Piece::new(Side::White, piece.kind), add) == Some(piece)
}

pub fn is_mustered(index: usize, muster: Bitboard) -> bool {
    index < SLOTS && muster.has(home(index))
}

fn home(slot: usize) -> Square {
    Square::new(slot as u8)
}

impl Army {
    pub fn plain() -> Self {
        let pieces = Layout::standard().pieces.into_iter().flatten().take(SLOTS).collect();
        Self { pieces, squares: core::array::from_fn(home) }
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn fielded(&self) -> &[Piece] {
        &self.pieces[..SLOTS]
    }

    /// Each with its index.
    pub fn reserve(&self) -> impl Iterator<Item = (usize, Piece)> + Clone {
        self.pieces.iter().copied().enumerate().skip(SLOTS)
    }

    pub fn is_full(&self) -> bool {
        self.pieces.is_full()
    }

    pub fn square(&self, slot: usize) -> Square {
        self.squares[slot]
    }

    pub fn slot_on(&self, square: Square) -> Option<usize> {
        self.squares.iter().position(|&taken| taken == square)
    }

    /// The pieces of the slots in `muster`, and where they start.
    pub fn posts(&self, muster: Bitboard) -> impl Iterator<Item = (Square, Piece)> {
        muster.into_iter().map(|slot| (self.squares[slot.index()], self.pieces[slot.index()]))
    }

    pub fn worth(&self, muster: Bitboard) -> i32 {
        self.posts(muster).map(|(square, piece)| power::of_post(square, piece)).sum()
    }

    /// Where the piece of `slot` may start. A pawn keeps to its file, and without a commander the
    /// others keep to their own squares.
    pub fn places(&self, slot: usize) -> Bitboard {
        let (piece, king) = (self.pieces[slot], self.pieces[KING_SLOT]);
        let range = match piece.kind {
            Kind::Pawn => Bitboard::file(home(slot).file()),
            _ if king.abilities.has(Ability::Commander) => Bitboard::ALL,
            _ => home(slot).bit(),
        };
        piece.starting_squares(king) & range
    }

    /// The exchange that adds most to the slots in `muster`: a slot, and another piece's index.
    pub fn best_exchange(&self, muster: Bitboard) -> Option<(usize, usize)> {
        let is_idle = |&index: &usize| !is_mustered(index, muster);
        let idle = (0..self.pieces.len()).filter(is_idle);
        let pairs = muster.into_iter().flat_map(|at| idle.clone().map(move |it| (at.index(), it)));
        let gain = |&(slot, other): &(usize, usize)| {
            power::of_piece(self.pieces[other]) - power::of_piece(self.pieces[slot])
        };
        let alike =
            pairs.filter(|&(slot, other)| self.pieces[slot].kind == self.pieces[other].kind);
        // Of two that gain alike, the one nearer the middle matters more.
        let centrality = |slot: usize| (slot % 8).min(7 - slot % 8);
        alike.filter(|pair| gain(pair) > 0).max_by_key(|pair| (gain(pair), centrality(pair.0)))
    }

    pub(super) fn exchange(&mut self, slot: usize, other: usize) -> Result<(), Denial> {
        let (ours, theirs) = (self.fielded().get(slot), self.pieces.get(other));
        match ours.zip(theirs).ok_or(Denial::NoSuchThing)? {
            (ours, theirs) if ours.kind != theirs.kind => return Err(Denial::OtherKind),
            _ => self.pieces.swap(slot, other),
        }
        self.call_back();
        Ok(())
    }

    /// Whoever is on `square` takes the place that is left.
    pub(super) fn place(&mut self, slot: usize, square: Square) -> Result<(), Denial> {
        if slot >= SLOTS || !self.places(slot).has(square) {
            return Err(Denial::OutOfPlace);
        }
        match self.slot_on(square) {
            Some(other) => self.squares.swap(slot, other),
            None => self.squares[slot] = square,
        }
        Ok(())
    }

    pub(super) fn change(&mut self, index: usize, piece: Piece) {
        self.pieces[index] = piece;
        self.call_back();
    }

    /// Sends home the pieces that have lost the right to stand where they do.
    fn call_back(&mut self) {
        for slot in 0..SLOTS {
            if !self.places(slot).has(self.squares[slot]) {
                self.squares[slot] = home(slot);
            }
        }
    }

    /// Whether orders could have made it.
    pub(super) fn is_sound(&self) -> bool {
        let kinds =
            |army: &Self| core::array::from_fn::<_, SLOTS, _>(|slot| army.pieces[slot].kind);
        self.pieces.len() >= SLOTS
            && self.pieces.iter().copied().all(can_be_owned)
            && kinds(self) == kinds(&Self::plain())
            && (0..SLOTS).all(|slot| self.places(slot).has(self.squares[slot]))
            && self.squares.into_iter().collect::<Bitboard>().len() as usize == SLOTS
    }
}
