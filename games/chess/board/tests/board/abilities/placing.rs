//! Who may carry an ability, and where an army may start.

use crate::setup::square;
use pentacade_chess_board::{Ability, Bitboard, Kind, Piece, Side};

const KING: Piece = Piece::new(Side::White, Kind::King);

/// The ranks, from 1 to 8, that a pawn may start on.
fn ranks(pawn: Piece) -> Vec<u8> {
    let squares = pawn.starting_squares(Piece { side: pawn.side, ..KING });
    let ranks: Vec<_> =
        (1..=8).filter(|rank| squares.0 >> (8 * (rank - 1)) & 0xFF == 0xFF).collect();
    assert_eq!(squares.len() as usize, 8 * ranks.len());
    ranks
}

#[test]
fn an_explorer_may_start_on_its_third_rank() {
    let [white, black] = Side::BOTH.map(|side| Piece::new(side, Kind::Pawn));
    assert_eq!(ranks(white), [2]);
    assert_eq!(ranks(white.with(Ability::Explorer)), [2, 3]);
    assert_eq!(ranks(black.with(Ability::Explorer)), [6, 7]);
}

#[test]
fn a_pioneer_may_start_as_far_as_its_sixth_rank() {
    let [white, black] = Side::BOTH.map(|side| Piece::new(side, Kind::Pawn).with(Ability::Pioneer));
    assert_eq!(ranks(white), [2, 3, 4, 5, 6]);
    assert_eq!(ranks(black.with(Ability::Explorer)), [3, 4, 5, 6, 7]);
}

#[test]
fn a_commander_orders_its_back_rank_freely() {
    let commander = KING.with(Ability::Commander);
    for (kind, usual) in Kind::ALL[1..].iter().zip(["b1 g1", "c1 f1", "a1 h1", "d1", "e1"]) {
        let piece = Piece::new(Side::White, *kind);
        assert_eq!(piece.starting_squares(KING), usual.split(' ').map(square).collect());
        assert_eq!(piece.starting_squares(commander), Bitboard(0xFF));
    }
    assert_eq!(Piece::new(Side::White, Kind::Pawn).starting_squares(commander), Bitboard(0xFF00));
}

#[test]
fn abilities_suit_the_pieces_that_the_rules_page_names() {
    let page = include_str!("../../../../../../docs/chess-rules.md");
    assert_eq!(Ability::COUNT, 33);
    for &ability in Ability::ALL {
        let row = page.lines().find_map(|line| line.strip_prefix(&format!("| {ability} | ")));
        let suited = Kind::ALL.into_iter().filter(|&kind| ability.suits(kind));
        let letters: String = suited.map(Kind::letter).collect();
        let gait = if ability.is_unique() { ", gait" } else { "" };
        assert_eq!(row.unwrap().split(" | ").next().unwrap(), letters + gait, "{ability}");
    }
}
