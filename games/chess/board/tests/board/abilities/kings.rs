//! Kings that attack from afar, and the barterer.

use crate::setup::{Expect, board};
use pentacade_chess_board::Ending;

#[test]
fn a_grimace_attacks_the_king_along_an_open_file() {
    assert!(board("Kd1=grimace ke8").play("d1e1").in_check());
    board("Kd1 ke8=grimace").forbids("d1e1 d1e2");
    board("Ke1 Ne4 ke8=grimace").goes("e4", "");
    board("Ka4 kh5=grimace").permits("a4a5");
    board("Ke1=grimace ne5 kh8").forbids("e1e5");
}

#[test]
fn two_grimaces_may_never_face_each_other() {
    board("Kd1=grimace ke8=grimace").forbids("d1e1");
}

#[test]
fn an_abomination_attacks_the_king_along_an_open_file_or_rank() {
    board("Kd4 ke7=abomination").forbids("d4e4 d4e3");
    board("Ka4 kh5=abomination").forbids("a4a5 a4b5");
    board("Ka4 Pd5 kh5=abomination").permits("a4a5");
    board("Ka2 kh8=abomination").permits("a2a1");
    board("Ka1=abomination ne1 kh8").forbids("a1e1");
}

#[test]
fn a_mated_barterer_with_a_check_draws() {
    let ending = |white| board(&format!("{white} Pg2 Ph2 ra1 kh8")).ending(&[]);
    assert_eq!(ending("Kh1=barterer Ne5"), Some(Ending::Barter));
    assert_eq!(ending("Kh1 Ne5"), Some(Ending::Checkmate));
    assert_eq!(ending("Kh1=barterer Nb5"), Some(Ending::Checkmate));
    assert_eq!(ending("Kh1=barterer Ne5 Rd4"), None);
}

#[test]
fn stepping_beside_the_other_king_is_no_barter() {
    assert_eq!(board("Kh1=barterer kg3 ra1").ending(&[]), Some(Ending::Checkmate));
}
