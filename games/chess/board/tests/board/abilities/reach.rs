//! The abilities that add ways of moving.

use crate::setup::{Expect, board, square};
use pentacade_chess_board::Ability;

#[test]
fn a_cannon_captures_over_exactly_one_screen_of_either_side() {
    board("Kh3 kh8 Ra1=cannon Pa2 na5 na7 nb1 bd1 be1").goes("a1", "b1 d1 a5");
    board("Kh3 kh7 Ba1=cannon Pb2 nd4 ne5 Pa2 na6").goes("a1", "d4");
    board("Kh3 kh7 Qa1=cannon Pa2 Pb2 Nb1 na6 nd4 Nd1 ne1").goes("a1", "a6 d4");
}

#[test]
fn a_cannon_fires_only_along_the_lines_of_its_own_kind() {
    board("Kh3 kh7 Ra1=cannon+shifty Pb2 nd4").forbids("a1d4");
    board("Kh3 kh7 Ba1=cannon+ruthless Pa2 na6").forbids("a1a6");
}

#[test]
fn a_cannons_check_is_answered_by_a_second_screen() {
    let checked = board("Ke1 Pe3 Ra4 Bb5 kh8 re8=cannon");
    assert!(checked.in_check());
    checked.goes("a4", "e4").goes("e3", "").permits("b5e8 b5e2 e1d1").forbids("e1e2");
    board("Ke1 Ne2 Ne3 kh8 re8=cannon").goes("e2", "").goes("e3", "");
}

#[test]
fn a_sneaker_also_steps_as_a_king() {
    board("Kh3 kh7 Na1=sneaker pa2").goes("a1", "b3 c2 a2 b1 b2");
    board("Kh3 kh7 Ba1=sneaker Pb2").goes("a1", "a2 b1");
    board("Kh3 kh7 Ra1=sneaker Pa2 Nb1").goes("a1", "b2");
}

#[test]
fn a_leaper_also_leaps_once() {
    for kind in ["B", "R", "Q"] {
        board(&format!("Kh3 kh7 {kind}a1=leaper Pa2 Pb2 Nb1 pc2")).goes("a1", "b3 c2");
    }
}

#[test]
fn a_shifty_piece_also_slides_as_a_bishop() {
    board("Kh3 kh7 Na1=shifty pd4").goes("a1", "b3 c2 b2 c3 d4");
    board("Kh3 kh7 Ra1=shifty Pa2 Nb1 Pd4").goes("a1", "b2 c3");
}

#[test]
fn a_ruthless_piece_also_slides_as_a_rook() {
    board("Kh3 kh7 Na1=ruthless pa3 Nc1").goes("a1", "b3 c2 a2 a3 b1");
    board("Kh3 kh7 Ba1=ruthless Pb2 pa3 Nc1").goes("a1", "a2 a3 b1");
}

#[test]
fn a_rider_repeats_its_leap_until_it_lands_on_a_piece() {
    board("Kh3 kh7 Na1=rider").goes("a1", "b3 c5 d7 c2 e3 g4");
    board("Kh3 kh7 Na1=rider pc5 Pe3").goes("a1", "b3 c5 c2");
    board("Kh3 kh7 Ba1=rider Pb2 Pb3").goes("a1", "c2 e3 g4");
}

#[test]
fn a_rider_checks_and_pins_along_its_landings() {
    board("Ka1 Rh3 kg8 nd7=rider").goes("h3", "b3");
    board("Ka1 Rb3 kh8 nd7=rider").goes("b3", "");
    board("Ka1 Nb3 kh8 nd7=rider").goes("b3", "c5");
}

#[test]
fn abilities_travel_with_their_piece_and_die_with_it() {
    let moved = board("Kh3 kh7 Na1=rider+sneaker rc8").play("a1c5");
    assert_eq!(moved.carriers(Ability::Rider), square("c5").bit());
    assert_eq!(moved.carriers(Ability::Sneaker), square("c5").bit());
    assert!(moved.play("c8c5").is_plain());
}
