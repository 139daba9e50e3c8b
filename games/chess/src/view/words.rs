//! Pieces of sentences.

use crate::rules::{Battle, End, Table};
use arrayvec::ArrayString;
use core::fmt::{self, Display};
use pentacade_chess_board::{Ability, Ending, Kind, Piece, Side};
use pentacade_core::draw::{counted, format_into};
use pentacade_core::settings::Capitalized;

/// Text for a widget's label, which is always short.
pub fn short(text: impl Display) -> ArrayString<48> {
    format_into(text)
}

pub fn capitalized(word: &str) -> ArrayString<48> {
    short(Capitalized(word))
}

pub fn ability(ability: Ability) -> ArrayString<48> {
    capitalized(ability.name())
}

/// Such as "Cannon sneaker rook".
pub fn piece(piece: Piece) -> ArrayString<48> {
    let name = fmt::from_fn(|out| {
        piece.abilities.iter().try_for_each(|ability| write!(out, "{ability} "))?;
        out.write_str(piece.kind.name())
    });
    capitalized(&short(name))
}

/// How a game ended.
pub fn ending<'a>(table: &'a Table, battle: &'a Battle) -> impl Display + 'a {
    let moves = battle.plies().chunk_by(|a, b| a.number == b.number).count();
    fmt::from_fn(move |out| {
        out.write_str(match battle.end() {
            Some(End::OnBoard(Ending::Checkmate)) => {
                return write!(out, "Checkmate in {}.", counted(moves as u32, "move"));
            }
            Some(End::Resigned(side)) if table.is_computer(side) => {
                return write!(
                    out,
                    "The enemy gave up on move {}.",
                    battle.position().move_number()
                );
            }
            Some(End::Resigned(side)) if table.config().is_hot_seat => {
                return write!(out, "{side} resigned.");
            }
            Some(End::Resigned(_)) => "You resigned.",
            Some(End::OnBoard(Ending::Stalemate)) => "Stalemate: no check, and no legal move.",
            Some(End::OnBoard(Ending::Barter)) => {
                "The barterer was mated, but had a check to trade."
            }
            Some(End::OnBoard(Ending::DeadMaterial)) => "Too few pieces are left to mate.",
            Some(End::OnBoard(Ending::Repetition)) => "The same position came three times.",
            Some(End::OnBoard(_)) => "Fifty moves passed with no capture or pawn's advance.",
            Some(End::Nightfall(Some(Side::White))) => "Night fell with the field yours.",
            Some(End::Nightfall(Some(Side::Black))) => "Night fell with the field theirs.",
            Some(End::Nightfall(None)) => "Night fell before either side had won enough.",
            _ => "The game was too long to go on.",
        })
    })
}

/// How a piece moves without abilities.
pub fn ordinary_moves(kind: Kind) -> &'static str {
    match kind {
        Kind::Pawn => {
            "Steps ahead, or two squares at first. Captures diagonally, and promotes on the far rank."
        }
        Kind::Knight => "Leaps two squares one way and one across, over anything.",
        Kind::Bishop => "Slides along diagonals.",
        Kind::Rook => "Slides along ranks and files.",
        Kind::Queen => "Slides along ranks, files and diagonals.",
        Kind::King => "Steps one square any way, but never into check.",
    }
}
