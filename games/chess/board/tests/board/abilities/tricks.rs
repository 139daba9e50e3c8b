//! The abilities that change captures.

use crate::setup::{Expect, board};

#[test]
fn a_ranger_may_capture_without_leaving_its_square() {
    let position = board("Kh3 kh7 Na1=ranger pb3");
    position.goes("a1", "b3 b3s c2").play("a1b3s").holds("Kh3 kh7 Na1");
    board("Kh3 kh7 Ra1=ranger+cannon Pa2 na5 Nb1").goes("a1", "a5 a5s");
}

#[test]
fn a_shot_is_judged_with_the_ranger_in_its_place() {
    board("Ke1 Ne2=ranger kh8 re8 pd4").goes("e2", "d4s");
    board("Ka1=ranger kh8 nb2 pc3").permits("a1b2s").forbids("a1b2");
    board("Ke1 Nc3=ranger kh8 re8 be4").permits("c3e4").forbids("c3e4s");
}

#[test]
fn a_shot_leaves_no_square() {
    board("Kh3 kh7 Na1=ranger+poi-scent pb3 ra8").play("a1b3s").permits("a8a1");
    let haunted = board("Kh3 kh7 Na1=ranger pb3 ra8=nostalgic").play("a1b3s");
    assert_eq!(haunted.trail().memory, None);
}

#[test]
fn a_spooky_piece_is_safe_from_the_king_alone() {
    board("Ka1=ranger Rh2 kg8 nb2=spooky").forbids("a1b2 a1b2s").permits("h2b2");
    board("Ka1 kg8 nb2").permits("a1b2");
}

#[test]
fn a_nostalgic_piece_captures_what_has_just_left_the_square() {
    let left = board("Kh1 Nd4 kh8 rd8=nostalgic ra4").play("d4f3");
    left.play("d8d4").holds("Kh1 kh8 rd4 ra4");
    left.play("a4d4").holds("Kh1 Nf3 kh8 rd8 rd4");
    left.play("d8d3").holds("Kh1 Nf3 kh8 rd3 ra4");
    left.play("h8g8 h1g1 d8d4").holds("Kg1 Nf3 kg8 rd4 ra4");
    left.goes("d8", "a8 b8 c8 e8 f8 g8 d7 d6 d5 d4 d3 d2 d1");
}

#[test]
fn nostalgia_spares_a_king_and_what_is_safe_from_one() {
    board("Kd4 kh8 ba7=nostalgic").play("d4e4 a7d4").holds("Ke4 kh8 bd4");
    board("Kh1 Nd4 kd5=nostalgic").play("d4b3 d5d4").holds("Kh1 kd4");
    // The knight survives, and so it guards the square.
    for ward in ["spooky", "shock"] {
        board(&format!("Kh1 Nd4={ward} kd5=nostalgic")).play("d4b3").forbids("d5d4");
    }
}

#[test]
fn nostalgia_answers_a_check_and_takes_a_promoted_pawn() {
    board("Kh1 Ra1 kh8 bf6=nostalgic").play("a1a8 f6a1").holds("Kh1 kh8 ba1");
    board("Kh1 Pa7 kh8 bd4=nostalgic").play("a7a8q d4a7").holds("Kh1 kh8 ba7");
}

#[test]
fn a_nostalgic_ranger_may_shoot_the_piece_that_left() {
    board("Kh1 Nd4 kh8 rd8=nostalgic+ranger").play("d4f3 d8f3s").holds("Kh1 kh8 rd8");
    board("Kh1 Nd4 kh8 rc8=nostalgic+ranger").play("d4f3").forbids("c8f3s");
    let in_sight = board("Kh1 Rd4 kh8 rd8=nostalgic+ranger").play("d4d6 h8g8 d6d7");
    in_sight.goes("d8", "a8 b8 c8 e8 f8 d7 d7s");
}

#[test]
fn a_scent_stops_the_nostalgic_move_but_not_the_shot() {
    let scented = board("Kh1 Nd4=poi-scent kh8 rd8=nostalgic+ranger").play("d4f3");
    scented.forbids("d8d4").permits("d8f3s");
}
