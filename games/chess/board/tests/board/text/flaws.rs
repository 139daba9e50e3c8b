//! Each flaw's message names its cause.

use crate::setup::square;
use pentacade_chess_board::{Flaw, Layout, Position};

const ROOKS: &str = "4k3/8/8/8/8/8/P7/RR2K3";

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let message = text.parse::<Position>().expect_err(text).to_string();
    assert!(message.contains(cause), "{text}: {message}");
}

#[test]
fn flaws_of_the_board() {
    for (board, cause) in [
        ("4k3/8/8/8/8/8/8/R7", "White has no king"),
        ("8/8/8/8/8/8/8/4K2R", "Black has no king"),
        ("4k2k/8/8/8/8/8/8/4K2R", "Black has more than one king"),
        ("4k3/8/8/8/8/8/4R3/4K2R", "Black is in check, but it is White's move"),
        ("8/8/8/8/8/8/4k3/4K2R", "Black is in check"),
        ("P3k3/8/8/8/8/8/8/4K2R", "the pawn on a8 is on a back rank"),
        ("4k3/8/8/8/8/8/4K2R", "8 ranks divided by '/', and has 7"),
        ("4k3/8/8/7/8/8/8/4K2R", "rank 5 does not have 8 squares"),
        ("4k3/8/8/8/8/8p/8/4K2R", "rank 3 does not have 8 squares"),
        ("4k3/8/8/8/3x4/8/8/4K2R", "'x' is no piece"),
        ("4k3/8/8/8/3♞4/8/8/4K2R", "'♞' is no piece"),
    ] {
        assert_refused(&format!("{board} w K - 0 1"), cause);
    }
}

#[test]
fn flaws_of_the_fields() {
    assert_refused(" ", "the board is missing");
    for (fields, cause) in [
        ("", "the side to move is missing"),
        ("w", "the castling field is missing"),
        ("w -", "the en passant field is missing"),
        ("white - -", "'white' is no side to move"),
        ("w X -", "'X' is no castling field"),
        ("w K -", "the castling right 'K' has no king and rook"),
        ("w AB -", "White has two castling rights on one side"),
        ("w - e9", "'e9' is no en passant field"),
        ("w - e6", "skipped the en passant square e6"),
        ("w - - -1 1", "'-1' is no halfmove clock"),
        ("w - - 0 65536", "'65536' is no move number"),
        ("w - - 0 1 a1=cannon", "after a '|'"),
    ] {
        assert_refused(&format!("{ROOKS} {fields}"), cause);
    }
}

#[test]
fn flaws_of_the_entries() {
    for (entries, cause) in [
        ("a2=cannon", "the pawn on a2 cannot have cannon, which is for: bishop, rook, queen"),
        ("a1=rapid", "the rook on a1 cannot have rapid, which is for: king"),
        ("d4=cannon", "d4 is empty"),
        ("a2=charger+soldier", "a2 has two unique abilities, charger and soldier"),
        ("a2=charger a2=soldier", "two unique abilities"),
        ("a1=canon", "no ability called 'canon'"),
        ("a1=unmoved", "only a pawn is moved or unmoved, and a1"),
        ("e1=grimace", "Black is in check"),
        ("a1", "'a1' is no entry"),
        ("a1=cannon+", "'a1' is no entry"),
        ("i1=cannon", "'i1' is no square"),
        ("scent=z", "'z' is no square"),
        ("last=e8", "'e8' is no move"),
        ("move=3", "'3' is no move of a turn"),
        ("move=2", "no move can have left 'move=2'"),
        ("shock=e8", "no move can have left 'shock'"),
        ("scent=d4", "no move can have left 'scent'"),
        ("last=d4d5", "no move can have left 'last'"),
        ("own-scent=d4", "no move can have left 'own-'"),
    ] {
        assert_refused(&format!("{ROOKS} w - - | {entries}"), cause);
    }
}

#[test]
fn a_long_word_is_cut_between_letters() {
    let quote = format!("called 'x{}'", "é".repeat(11));
    assert_refused(&format!("{ROOKS} w - - | a1=x{}", "é".repeat(500)), &quote);
}

#[test]
fn a_layout_may_give_a_right_only_to_a_rook() {
    let layout = Layout { castling: square("b1").bit(), ..Layout::standard() };
    let flaw = Position::new(&layout).unwrap_err();
    assert_eq!(flaw, Flaw::CannotCastle(square("b1")));
    assert!(flaw.to_string().contains("castling needs a rook on b1"));
}
