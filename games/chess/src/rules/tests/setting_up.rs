//! The editor's commands.

use super::*;
use pentacade_chess_board::{Ability, Bitboard, Flaw, Kind, Piece};
use std::string::ToString;

fn put(table: &mut Table, square: &str, side: Side, kind: Kind) {
    table
        .give(Command::put(at(square), Some(Piece::new(side, kind).found_on(at(square)))))
        .unwrap();
}

#[test]
fn a_position_is_built_piece_by_piece_and_refused_until_it_can_be_played() {
    let mut table = Table::with(&[PLAIN]);
    table.give(Command::Clear).unwrap();
    table.give(Command::put(at("e8"), None)).unwrap();
    assert_eq!(table.give(Command::Begin), Err(Refusal::Flawed(Flaw::NoKing(Side::Black))));
    put(&mut table, "a8", Side::Black, Kind::King);
    assert_eq!(table.give(Command::Begin), Err(Refusal::AlreadyDecided));
    put(&mut table, "a1", Side::White, Kind::Rook);
    assert_eq!(table.give(Command::Begin), Err(Refusal::Flawed(Flaw::WaitingInCheck(Side::Black))));
    table.give(Command::SwapTurn).unwrap();
    assert_eq!(table.give(Command::Begin).unwrap(), [Event::Begun]);
    assert_eq!(table.battle.start().to_string(), "k7/8/8/8/8/8/8/R3K3 b Q - 0 1");
    assert_eq!(table.give(Command::Clear), Err(Refusal::GameIsOn));
}

#[test]
fn castling_rights_follow_the_pieces() {
    let mut table = Table::with(&[PLAIN]);
    let white = |table: &Table| table.lobby.layout.castling & Bitboard::rank(Side::White, 0);
    table.give(Command::SwapCastling(at("a1").index() as u8)).unwrap();
    let cannon = Piece::new(Side::White, Kind::Rook).with(Ability::Cannon);
    for square in ["a1", "h1"] {
        table.give(Command::put(at(square), Some(cannon))).unwrap();
    }
    assert_eq!(white(&table), at("h1").bit());
    table.give(Command::put(at("e1"), None)).unwrap();
    assert_eq!(white(&table), Bitboard::EMPTY);
    assert_eq!(table.give(Command::SwapCastling(0)), Err(Refusal::NoCastling));
}

#[test]
fn a_pasted_position_keeps_its_counters_and_effects() {
    let text = "3rk3/8/8/8/8/1N6/7P/4K3 b - - 7 30 | b3=poi-scent scent=d4";
    assert_eq!(Table::from(text, &[]).battle.start().to_string(), text);
}

#[test]
fn bad_text_names_its_flaw_and_leaves_the_board() {
    let mut table = Table::with(&[]);
    let before = table.lobby.layout;
    let refusal = table.paste("4k3/8/8/8/8/8/8/4K3 w - - | e1=cannon").unwrap_err();
    assert!(refusal.to_string().contains("the king on e1 cannot have cannon"), "{refusal}");
    assert_eq!(table.lobby.layout, before);
}

#[test]
fn the_longest_position_can_be_spelled() {
    let mut layout = Layout::EMPTY;
    for square in Bitboard::ALL {
        // Rooks may have the most abilities, and these have no lines to the far king.
        let kind = if square == at("a1") || square == at("h8") { Kind::King } else { Kind::Rook };
        let abilities =
            Ability::ALL.iter().copied().filter(|ability| ability.suits(kind)).collect();
        let side = Side::BOTH[usize::from(square.file() + square.rank() > 7)];
        layout.pieces[square.index()] = Some(Piece { abilities, ..Piece::new(side, kind) });
    }
    let text = Position::new(&layout).unwrap().to_string();
    assert!(text.len() + 500 < MAX_POSITION_BYTES, "{}", text.len());
    assert_eq!(Table::from(&text, &[HOT_SEAT]).battle.start().layout(), layout);
}
