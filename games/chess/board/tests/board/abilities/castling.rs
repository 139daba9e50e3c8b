//! Castling among abilities.

use crate::setup::{Expect, board, square};
use pentacade_chess_board::{MoveKind, Position};

#[test]
fn a_stubborn_king_castles_out_of_and_through_check_but_not_into_it() {
    for king in ["stubborn", "ghost"] {
        let against = |rook| board(&format!("Ke1={king} Rh1 ka8 {rook}"));
        against("re8").permits("e1h1");
        against("rf8").permits("e1h1");
        against("ra1").permits("e1h1");
        against("rg8").forbids("e1h1 e1g1");
    }
    board("Ke1 Rh1 ka8 re8").forbids("e1h1");
    board("Ke1 Rh1 ka8 rf8").forbids("e1h1");
    board("Ke1=stubborn Rh1 ka8").play("h1h2 a8b8 h2h1 b8a8").forbids("e1h1 e1g1");
}

#[test]
fn a_ghost_castles_along_ranks_and_files_again_and_again() {
    let position = board("Kd4=ghost Rh4 Rd8 Ra4 Rd2 kb6");
    position.goes("d4", "c3 c4 d3 d5 e3 e4 e5 f4 b4 d6");
    let castled = position.play("d4f4");
    castled.holds("Kf4 Re4 Rd8 Ra4 Rd2 kb6");
    castled.play("b6b7 d8f8 b7b6 f4f6").holds("Kf6 Rf5 Re4 Ra4 Rd2 kb6");
}

#[test]
fn a_ghost_needs_its_own_rook_and_an_empty_way() {
    board("Kd4=ghost Rh4 Ng4 Qd8 kb7").forbids("d4f4 d4d6");
    board("Kd4=ghost rh4 kb7").forbids("d4f4");
}

#[test]
fn a_ghosts_castling_that_is_ordinary_is_one_move() {
    let position = board("Ke1=ghost Rh1 ka8");
    position.goes("e1", "d1 d2 e2 f2 f1 h1");
    let moved = position.play("h1h2 a8b8 h2h1 b8a8");
    assert_eq!(moved.find_move("e1g1").unwrap().kind(), MoveKind::GhostCastle);
    board("Kd1=ghost Rh1 ka8").goes("d1", "c1 c2 d2 e2 e1 f1 h1");
}

#[test]
fn a_ghosts_castling_and_a_shot_cost_the_rights() {
    let rights = |position: Position| position.layout().castling;
    assert!(rights(board("Ke1=ghost Rh1 Re5 ka8").play("e1e3")).is_empty());
    assert!(rights(board("Ke1=ranger Rh1 ne2 ka8").play("e1e2s")).is_empty());
    assert_eq!(rights(board("Ke1 Ra1 Rh1=ranger nh5 kb8").play("h1h5s")), square("a1").bit());
    assert!(rights(board("Ke1 Bd5=ranger ke8 ra8").play("d5a8s")).is_empty());
}

#[test]
fn a_commanders_king_castles_as_in_chess960() {
    let position = board("Kb1=commander Ra1 Re1 kh8");
    position.play("b1a1").holds("Kc1 Rd1 Re1 kh8");
    position.play("b1e1").holds("Kg1 Rf1 Ra1 kh8");
}

#[test]
fn abilities_follow_both_pieces() {
    let castled = board("Kf1=panic Rg1=leaper ka8").play("f1g1");
    assert!(castled.to_string().ends_with("| f1=leaper g1=panic"));
}

#[test]
fn the_kings_last_square_is_judged_with_both_pieces_in_place() {
    board("Ke1 Rb1 ra1 kh8").forbids("e1b1");
    // The castled rook is a screen: the second in one case, the only one in the other.
    board("Ke1=stubborn Rh1 Nd1 ra1=cannon kb8").permits("e1h1");
    board("Ke1=stubborn Rh1 ra1=cannon kb8").forbids("e1h1");
}

#[test]
fn a_king_may_not_castle_across_a_grimace() {
    board("Ke1 Rh1 kf8=grimace").forbids("e1h1");
    board("Ke1 Rh1 Pf2 kf8=grimace").permits("e1h1");
}

#[test]
fn castling_may_cross_a_scent_or_shadow_but_not_land_on_one() {
    board("Kb1 Nf8=poi-scent ke8 rh8").play("f8d7").forbids("e8h8");
    board("Kb1 Ng8=poi-scent ke8 rh8").play("g8h6").forbids("e8h8");
    board("Kh1 Nb8=poi-scent ke8 ra8").play("b8a6").permits("e8a8");
    board("Kb1 Rg2=shadow ke8 rh8").play("g2a2").forbids("e8h8");
    board("Kb1 Rf2=shadow ke8 rh8").play("f2a2").permits("e8h8");
}

#[test]
fn both_pieces_move_unless_in_place() {
    let castled = board("Ke1=poi-scent Rh1=poi-scent+shock ka8").play("e1h1");
    assert_eq!(castled.trail().scent, square("e1").bit() | square("h1").bit());
    assert_eq!(castled.trail().shock, square("f1").bit());
    let swapped = board("Kf1=poi-scent Rg1=poi-scent ka8").play("f1g1");
    assert!(swapped.trail().scent.is_empty());
    assert!(board("Ke1 Rf1=shock ka8").play("e1f1").trail().shock.is_empty());
}

#[test]
fn nostalgia_takes_a_castled_rook_but_castling_takes_nothing() {
    board("Ke1 Rh1 ka7 rh8=nostalgic Pg2").play("e1h1 h8h1").holds("Kg1 Pg2 ka7 rh1");
    let left = board("Ka1 Nf8 ke8=nostalgic+stubborn rh8=nostalgic").play("f8d7");
    left.play("e8h8").holds("Ka1 Nd7 kg8 rf8");
}
