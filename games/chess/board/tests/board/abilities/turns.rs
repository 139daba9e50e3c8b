//! Passing, and turns of two moves.

use crate::setup::{Expect, board};
use pentacade_chess_board::{Ending, Side};

#[test]
fn a_sluggard_may_pass_unless_in_check() {
    board("Kh1=sluggard kh8 Pa2").play("0000").forbids("0000").holds("Kh1 kh8 Pa2");
    board("Kh1=sluggard kh8 ra1").forbids("0000");
    assert_eq!(board("Kh1 kh8 qf2").ending(&[]), Some(Ending::Stalemate));
    assert_eq!(board("Kh1=sluggard kh8 qf2").ending(&[]), None);
}

#[test]
fn panic_gives_two_moves_in_check_only() {
    let fled = board("Kh1=panic Pd2 kh8 ra1").play("h1g2");
    assert!(fled.is_second_move() && fled.turn() == Side::White);
    assert_eq!(fled.play("d2d4").turn(), Side::Black);
    assert_eq!(board("Kh1=panic Pd2 kh8").play("h1g2").turn(), Side::Black);
}

#[test]
fn rapid_gives_its_side_two_moves_every_turn() {
    let position = board("Kh1=rapid Pd2 kh8").play("d2d3 d3d4 h8g8 d4d5 h1g1");
    assert_eq!((position.turn(), position.move_number()), (Side::Black, 2));
}

#[test]
fn each_of_two_moves_must_be_legal() {
    board("Kh1=rapid Pd2 kh8 ra1").forbids("d2d3 h1g1");
    board("Kh1=rapid kh8 rg8").play("h1h2").forbids("h2g2");
    assert_eq!(board("Kh1=panic Pg2 Ph2 kh8 ra1").ending(&[]), Some(Ending::Checkmate));
}

#[test]
fn a_check_or_a_pass_ends_the_turn() {
    assert_eq!(board("Kh1=rapid Ra2 kh8").play("a2a8").turn(), Side::Black);
    assert_eq!(board("Kh1=rapid+sluggard Ra2 kh8").play("0000").turn(), Side::Black);
}

#[test]
fn only_the_second_move_may_be_declined() {
    let position = board("Kh1=rapid Ra2 kh8");
    assert_eq!(position.forbids("0000").play("a2a3 0000").turn(), Side::Black);
    // Three first moves, after which the king has 5, 5 and 8 more, or declines.
    assert_eq!(board("Kh1=rapid kh8").perft(2), 21);
}

#[test]
fn en_passant_and_nostalgia_are_for_the_first_move() {
    let offered = board("Kh1 Pd2 kh8=rapid pe4").play("d2d4");
    offered.permits("e4d3").play("h8g8").forbids("e4d3");
    let left = board("Kh1 Nd4 kh8=rapid rd8=nostalgic").play("d4f3");
    left.play("h8g8 d8d4").holds("Kh1 Nf3 kg8 rd4");
}

#[test]
fn an_effect_binds_both_moves() {
    board("Kh1 Nc5=shock ke8=rapid pa7").play("c5d7 a7a6").forbids("e8d7");
    board("Kh1 Nd4=poi-scent kh8=rapid rd8").play("d4f3 h8g8").forbids("d8d4");
}

#[test]
fn a_ward_goes_with_its_captured_piece() {
    board("Kh1 Nc4=shock kc6=rapid pe7=expendable").play("c4d6 e7d6").permits("c6d6");
}

#[test]
fn the_second_move_alone_leaves_effects_unless_it_is_declined() {
    let first = board("Kh1=rapid Nc5=shock ke8").play("c5d7");
    first.play("h1g1").permits("e8d7");
    first.play("0000").forbids("e8d7");
    let first = board("Kh1=rapid Pd2 kh8 pe4").play("d2d4");
    first.play("h1g1").forbids("e4d3");
    first.play("0000").permits("e4d3");
}
