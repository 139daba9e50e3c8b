//! The abilities that bind the enemy's next turn.

use crate::setup::{Expect, board, square};

#[test]
fn shock_keeps_the_king_off_for_one_turn() {
    let shocked = board("Kh1 Nc5=shock ke8 ra7").play("c5d7");
    shocked.forbids("e8d7").permits("a7d7").play("a7a6 h1g1").permits("e8d7");
    board("Kh1 Nd7=shock ke8").play("h1g1").permits("e8d7");
}

#[test]
fn chivalry_keeps_pawns_off_for_one_turn() {
    let gallant = board("Kh1 Nc4=chivalry kc6 pe7 pd7=charger").play("c4d6");
    gallant.forbids("e7d6 d7d6").permits("c6d6").play("c6c5 h1g1").permits("e7d6 d7d6");
}

#[test]
fn a_scent_may_be_crossed_but_not_landed_on_for_one_turn() {
    let scented = board("Kh1 Nd6=poi-scent kh8 ra6 pd7 nf7").play("d6c4");
    scented.forbids("a6d6 d7d6 f7d6").permits("a6e6 d7d5");
    scented.play("h8g8 h1g1").permits("a6d6 d7d6 f7d6");
    board("Kd4=poi-scent kh8 ba7").play("d4e4").forbids("a7d4").permits("a7e3");
}

#[test]
fn a_shadow_bars_the_king_alone_for_one_turn() {
    let shadowed = board("Kh1 Rd2=shadow ke5 ra8").play("d2a2");
    shadowed.goes("e5", "e4 e6 f4 f5 f6").permits("a8d8");
    shadowed.play("a8b8 h1g1").permits("e5d4 e5d5 e5d6");
}

#[test]
fn a_shadow_covers_pieces_and_a_cannons_range() {
    board("Kh1 Rd2=shadow Nd5 ke5").play("d2a2").forbids("e5d4 e5d5").permits("e5d6");
    board("Kh1 Rd2=shadow+cannon Nd5 ke5").play("d2a2").forbids("e5d4 e5d5 e5d6");
}

#[test]
fn a_shadow_stops_no_shot() {
    board("Kh1 Rd2=shadow Nd5 ke5=ranger").play("d2a2").forbids("e5d5").permits("e5d5s");
}

#[test]
fn a_shot_counts_as_the_rangers_move() {
    board("Kh1 Nd7=ranger+shock ke8 pb6").play("d7b6s").forbids("e8d7");
    board("Kh1 Nd6=ranger+chivalry kh8 pe7 pb5").play("d6b5s").forbids("e7d6");
    let shot = board("Kh1 Rd1=ranger+shadow pd2 ke5").play("d1d2s");
    assert!(shot.trail().shadow.has(square("d2")) && !shot.trail().shadow.has(square("d3")));
}

#[test]
fn effects_do_not_change_what_is_check() {
    // The rook may not end a move on d4, and still guards it.
    let scented = board("Ke3=rapid Nd4=poi-scent kh8 rd8").play("d4b3");
    scented.forbids("e3d4");
}

#[test]
fn a_pass_leaves_no_effect() {
    board("Kh1=sluggard Nc5=shock ke8 ra7").play("c5d7 a7a6 0000").permits("e8d7");
}
