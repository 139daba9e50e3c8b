//! Moves as text: by their squares for programs, and in algebraic notation for people.

use crate::{Ending, Kind, Move, MoveKind, Position};
use arrayvec::ArrayString;
use core::fmt::{self, Write};

/// A move as text.
pub type MoveText = ArrayString<12>;

fn text(write: impl FnOnce(&mut MoveText) -> fmt::Result) -> MoveText {
    let mut text = MoveText::new();
    write(&mut text).expect("no move is written with more than nine letters");
    text
}

impl Position {
    /// A legal move as UCI writes it. Castling from the squares of chess is the king's own move,
    /// unless `chess960`; otherwise the king goes to its rook.
    pub fn uci(&self, chosen: Move, chess960: bool) -> MoveText {
        let is_classic =
            !chess960 && chosen.from().file() == 4 && matches!(chosen.to().file(), 0 | 7);
        text(|out| match self.castling(chosen).filter(|_| is_classic) {
            Some(castling) => write!(out, "{}{}", chosen.from(), castling.king_to),
            None => write!(out, "{chosen}"),
        })
    }

    /// The legal move that [`uci`](Self::uci) writes as `text`, in either of its ways.
    pub fn find_move(&self, text: &str) -> Option<Move> {
        let moves = self.moves();
        [true, false].into_iter().find_map(|chess960| {
            moves
                .iter()
                .copied()
                .find(|&legal| self.uci(legal, chess960).eq_ignore_ascii_case(text))
        })
    }

    /// A legal move in standard algebraic notation, which abilities extend: `R*a8` is a shot,
    /// `N~e2` a nostalgic capture, `O-e3` a ghost's castling and `--` a pass.
    pub fn notation(&self, chosen: Move) -> MoveText {
        text(|out| {
            match chosen.kind() {
                MoveKind::Pass => out.write_str("--")?,
                MoveKind::Castle if chosen.to() > chosen.from() => out.write_str("O-O")?,
                MoveKind::Castle => out.write_str("O-O-O")?,
                MoveKind::GhostCastle => write!(out, "O-{}", chosen.to())?,
                _ => {
                    self.write_mover(chosen, out)?;
                    write!(out, "{}{}", self.sign(chosen), chosen.to())?;
                    chosen.promotion().map_or(Ok(()), |kind| write!(out, "={}", kind.letter()))?;
                }
            }
            let after = self.after(chosen);
            match after.in_check() {
                true if after.ending(&[]) == Some(Ending::Checkmate) => out.write_char('#'),
                true => out.write_char('+'),
                false => Ok(()),
            }
        })
    }

    fn sign(&self, chosen: Move) -> &'static str {
        match chosen.kind() {
            MoveKind::Shot => "*",
            MoveKind::Haunt => "~",
            _ if self.victim(chosen).is_some() => "x",
            _ => "",
        }
    }

    /// Its letter, and as much of its square as tells it from others that could do the same.
    fn write_mover(&self, chosen: Move, out: &mut MoveText) -> fmt::Result {
        let (from, kind) = (chosen.from(), self.board.kind_on(chosen.from()));
        let (mut rivals, mut on_file, mut on_rank) = (false, false, false);
        for &other in &self.moves() {
            if other.to() == chosen.to()
                && other.from() != from
                && other != Move::PASS
                && self.kind_on(other.from()) == Some(kind)
                && self.castling(other).is_none()
                && self.sign(other) == self.sign(chosen)
            {
                rivals = true;
                on_file |= other.from().file() == from.file();
                on_rank |= other.from().rank() == from.rank();
            }
        }
        let (file, rank) = if kind == Kind::Pawn {
            (self.victim(chosen).is_some() || from.file() != chosen.to().file(), on_file)
        } else {
            out.write_char(kind.letter())?;
            (rivals && (!on_file || on_rank), on_file)
        };
        if file {
            out.write_char(from.file_letter())?;
        }
        if rank { write!(out, "{}", from.rank() + 1) } else { Ok(()) }
    }
}
