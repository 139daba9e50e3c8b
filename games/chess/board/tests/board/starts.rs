//! The starts of Chess960.

use pentacade_chess_board::{Kind, Layout, Position, Side};
use std::collections::HashSet;

fn back_rank(layout: &Layout) -> String {
    layout.pieces[..8].iter().map(|piece| piece.unwrap().kind.letter()).collect()
}

#[test]
fn starts_have_their_usual_numbers() {
    assert_eq!(Layout::chess960(518), Layout::standard());
    for (number, rank) in [(0, "BBQNNRKR"), (1, "BQNBNRKR"), (518, "RNBQKBNR"), (959, "RKRNNQBB")] {
        assert_eq!(back_rank(&Layout::chess960(number)), rank);
    }
}

#[test]
fn all_960_starts_are_distinct_and_valid() {
    let mut hashes = HashSet::new();
    for layout in (0..960).map(Layout::chess960) {
        let rank = back_rank(&layout);
        let counts = ['N', 'B', 'Q'].map(|letter| rank.matches(letter).count());
        assert_eq!(counts, [2, 2, 1], "{rank}");
        assert_eq!(rank.replace(['N', 'B', 'Q'], ""), "RKR");
        assert_eq!((rank.rfind('B').unwrap() - rank.find('B').unwrap()) % 2, 1, "{rank}");
        let rooks = Side::BOTH.map(|side| layout.find(side, Kind::Rook));
        assert_eq!(layout.castling, rooks[0] | rooks[1]);

        let position = Position::new(&layout).unwrap();
        let board = format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{rank}", rank.to_lowercase());
        assert_eq!(position.to_string(), board + " w KQkq - 0 1");
        assert!(hashes.insert(position.hash()));
    }
}
