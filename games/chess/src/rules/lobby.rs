//! The board while it is being set up.

use super::Refusal;
use super::protocol::SPELLED_BYTES;
use super::tuning::MAX_POSITION_BYTES;
use alloc::vec::Vec;
use pentacade_chess_board::{Bitboard, Flaw, Kind, Layout, Piece, Position, Side, Square};

pub struct Lobby {
    pub layout: Layout,
    /// A position that was read from text and not changed since. It may have what a layout cannot:
    /// counters, and pending effects.
    pub(super) pasted: Option<Position>,
    /// The player has made this position, and not the deal.
    pub is_custom: bool,
    /// The text that is arriving.
    pub(super) spelled: Vec<u8>,
}

impl Lobby {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            pasted: None,
            is_custom: false,
            spelled: Vec::with_capacity(MAX_POSITION_BYTES),
        }
    }

    pub fn position(&self) -> Result<Position, Flaw> {
        self.pasted.clone().map_or_else(|| Position::new(&self.layout), Ok)
    }

    pub(super) fn take_deal(&mut self, layout: Layout) {
        (self.layout, self.pasted, self.is_custom) = (layout, None, false);
    }

    pub(super) fn change(&mut self) -> &mut Layout {
        (self.pasted, self.is_custom) = (None, true);
        &mut self.layout
    }

    pub(super) fn clear(&mut self) {
        let layout = self.change();
        layout.pieces = layout.pieces.map(|piece| piece.filter(|piece| piece.kind == Kind::King));
        layout.castling = Bitboard::EMPTY;
    }

    /// Rights to castle go when they cannot hold, and come with a king or rook that is put on the
    /// square it has in chess.
    pub(super) fn put(&mut self, square: Square, piece: Option<Piece>) {
        let layout = self.change();
        let before = core::mem::replace(&mut layout.pieces[square.index()], piece);
        let identity = |piece: Option<Piece>| piece.map(|piece| (piece.side, piece.kind));
        if identity(before) == identity(piece) {
            return;
        }
        let possible = layout.possible_castling();
        layout.castling &= possible & !square.bit();
        for side in Side::BOTH {
            let [king, rooks] = [Bitboard::file(4), Bitboard::file(0) | Bitboard::file(7)]
                .map(|files| files & Bitboard::rank(side, 0));
            let completed = if king.has(square) { rooks } else { rooks & square.bit() };
            layout.castling |= (completed & possible).when(layout.find(side, Kind::King) == king);
        }
    }

    pub(super) fn swap_castling(&mut self, rook: Square) -> Result<(), Refusal> {
        if !(self.layout.possible_castling() | self.layout.castling).has(rook) {
            return Err(Refusal::NoCastling);
        }
        self.change().castling ^= rook.bit();
        Ok(())
    }

    pub(super) fn spell(&mut self, offset: u16, bytes: [u8; SPELLED_BYTES]) -> Result<(), Refusal> {
        let offset = usize::from(offset);
        if offset > self.spelled.len().min(MAX_POSITION_BYTES - SPELLED_BYTES) {
            return Err(Refusal::Malformed);
        }
        self.spelled.truncate(offset);
        self.spelled.extend(bytes.into_iter().take_while(|&byte| byte != 0));
        Ok(())
    }

    pub(super) fn read(&mut self) -> Result<(), Refusal> {
        let text = str::from_utf8(&self.spelled).map_err(|_| Refusal::Malformed)?;
        let position: Position = text.parse().map_err(Refusal::Flawed)?;
        (self.layout, self.pasted, self.is_custom) = (position.layout(), Some(position), true);
        self.spelled.clear();
        Ok(())
    }
}
