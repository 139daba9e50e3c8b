//! Writing position text.

use super::effects;
use crate::{Bitboard, Layout, Position, Side, Square};
use core::fmt::{self, Display, Formatter, Write};

/// FEN as X-FEN writes it, and after a `|` whatever that cannot say. It reads back the same.
impl Display for Position {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let layout = self.layout();
        board(&layout, out)?;
        write!(out, " {} ", if self.turn() == Side::White { 'w' } else { 'b' })?;
        castling(&layout, out)?;
        match self.board.passant {
            Some(passant) => write!(out, " {}", passant.skipped)?,
            None => out.write_str(" -")?,
        }
        write!(out, " {} {}", self.quiet_turns(), self.move_number())?;

        let mut separator = " | ";
        let mut entry = || core::mem::replace(&mut separator, " ");
        for (square, piece) in Bitboard::ALL.into_iter().zip(layout.pieces) {
            let Some(piece) = piece else { continue };
            let step = if piece.unmoved { "unmoved" } else { "moved" };
            let step = (piece != piece.found_on(square)).then_some(step);
            for (index, tag) in piece.abilities.iter().map(|it| it.name()).chain(step).enumerate() {
                match index {
                    0 => write!(out, "{}{square}={tag}", entry())?,
                    _ => write!(out, "+{tag}")?,
                }
            }
        }
        effects::write(self, &mut entry, out)
    }
}

fn in_case_of(side: Side, letter: char) -> char {
    if side == Side::White { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
}

fn board(layout: &Layout, out: &mut Formatter<'_>) -> fmt::Result {
    for rank in (0..8).rev() {
        let row = &layout.pieces[Square::at(0, rank).index()..][..8];
        for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
            match run[0] {
                Some(piece) => out.write_char(in_case_of(piece.side, piece.kind.letter()))?,
                None => write!(out, "{}", run.len())?,
            }
        }
        if rank > 0 {
            out.write_char('/')?;
        }
    }
    Ok(())
}

fn castling(layout: &Layout, out: &mut Formatter<'_>) -> fmt::Result {
    let outermost = layout.possible_castling();
    for side in Side::BOTH {
        for (wing, letter) in layout.wings(side).into_iter().zip(['k', 'q']) {
            for rook in wing & layout.castling {
                out.write_char(in_case_of(
                    side,
                    if outermost.has(rook) { letter } else { rook.file_letter() },
                ))?;
            }
        }
    }
    if layout.castling.is_empty() { out.write_char('-') } else { Ok(()) }
}
