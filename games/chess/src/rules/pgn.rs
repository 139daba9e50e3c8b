//! A game as Portable Game Notation.

use super::{Battle, Table};
use crate::foes::Foe;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::{self, Display, Formatter};
use pentacade_chess_board::{Bitboard, Position, Side};
use pentacade_core::clock::Date;

const MAX_LINE: usize = 79;

/// It displays as a PGN file, which any chess program reads if the game had no abilities.
pub struct Pgn<'a> {
    pub table: &'a Table,
    pub battle: &'a Battle,
    pub date: Date,
}

impl Pgn<'_> {
    fn name(&self, side: Side) -> String {
        let (foe, level) = (Foe::at(self.table), self.table.level());
        match self.table.is_computer(side) {
            true => format!("{} (level {})", foe.name, level.number()),
            false => "Player".into(),
        }
    }

    fn tags(&self) -> Vec<(&'static str, String)> {
        let (day, start) = (self.date.number(), self.battle.start());
        let mode = if self.table.journey().is_some() { "campaign" } else { "free play" };
        let mut tags = vec![
            ("Event", format!("ChessChaos {mode}")),
            ("Site", "Pentacade".into()),
            ("Date", format!("{:04}.{:02}.{:02}", day / 10_000, day / 100 % 100, day % 100)),
            ("Round", "-".into()),
            ("White", self.name(Side::White)),
            ("Black", self.name(Side::Black)),
            ("Result", self.battle.result().into()),
        ];
        if !start.is_plain() {
            tags.push(("Variant", "ChessChaos".into()));
        } else if castles_as_in_chess960(start) {
            tags.push(("Variant", "Chess960".into()));
        }
        if *start != Position::start() {
            tags.extend([("SetUp", "1".into()), ("FEN", start.to_string())]);
        }
        tags
    }

    /// A comma joins the two moves of one turn.
    fn words(&self) -> impl Iterator<Item = String> {
        let turns = self.battle.plies().chunk_by(|a, b| a.side == b.side).enumerate();
        turns.map(|(index, turn)| {
            let moves = turn.iter().map(|ply| ply.text.as_str()).collect::<Vec<_>>().join(",");
            match turn[0].side {
                Side::White => format!("{}. {moves}", turn[0].number),
                Side::Black if index == 0 => format!("{}... {moves}", turn[0].number),
                Side::Black => moves,
            }
        })
    }
}

fn castles_as_in_chess960(position: &Position) -> bool {
    let (rights, corners) = (position.layout().castling, Bitboard::file(0) | Bitboard::file(7));
    let is_displaced =
        |side| (rights & position.army(side)).any() && position.king(side).file() != 4;
    (rights & !corners).any() || Side::BOTH.into_iter().any(is_displaced)
}

impl Display for Pgn<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tags() {
            writeln!(out, "[{name} \"{value}\"]")?;
        }
        let mut length = MAX_LINE;
        for word in self.words().chain([self.battle.result().into()]) {
            let fits = length + 1 + word.len() <= MAX_LINE;
            length = word.len() + if fits { length + 1 } else { 0 };
            write!(out, "{}{word}", if fits { ' ' } else { '\n' })?;
        }
        writeln!(out)
    }
}
