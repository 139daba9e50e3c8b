//! The abilities of pawns.

use crate::setup::{Expect, board, square};
use pentacade_chess_board::Position;

/// Where a pawn of a gait goes: alone, alone and unmoved, and among eight enemies.
#[track_caller]
fn assert_gait(gait: &str, [steps, double_steps, captures]: [&str; 3]) {
    board(&format!("Kh1 kh8 Pd4={gait}")).goes("d4", steps);
    board(&format!("Kh1 kh8 Pd4={gait}+unmoved")).goes("d4", &format!("{steps} {double_steps}"));
    board(&format!("Kh1 kh8 Pd4={gait} pc3 pd3 pe3 pc4 pe4 pc5 pd5 pe5")).goes("d4", captures);
}

#[test]
fn a_charger_moves_and_captures_ahead() {
    assert_gait("charger", ["d5", "d6", "d5"]);
}

#[test]
fn a_drunkard_moves_aslant_and_captures_ahead() {
    assert_gait("drunkard", ["c5 e5", "b6 f6", "d5"]);
}

#[test]
fn a_soldier_moves_and_captures_ahead_or_sideways() {
    assert_gait("soldier", ["c4 d5 e4", "d6", "c4 d5 e4"]);
}

#[test]
fn a_sergeant_moves_and_captures_ahead_or_aslant() {
    assert_gait("sergeant", ["c5 d5 e5", "b6 d6 f6", "c5 d5 e5"]);
}

#[test]
fn a_berserker_moves_and_captures_every_way_but_back() {
    assert_gait("berserker", ["c4 e4 c5 d5 e5", "b6 d6 f6", "c4 e4 c5 d5 e5"]);
}

#[test]
fn a_gait_decides_what_is_check() {
    board("Kd3 kh8 pd5=charger").permits("d3c4 d3e4").forbids("d3d4");
    board("Kd4 kh8 pe5=soldier").permits("d4d3").forbids("d4d5 d4e4");
}

#[test]
fn a_double_step_needs_two_empty_squares() {
    board("Kh1 kh8 Pd2=sergeant Nc3 nd4").goes("d2", "d3 e3 f4");
}

#[test]
fn a_sideways_step_makes_a_pawn_moved() {
    board("Kh1 kh8 Pd2=soldier").play("d2e2 h8g8").goes("e2", "d2 f2 e3");
    board("Kh1 kh8 Pd2=moved").goes("d2", "d3");
}

#[test]
fn a_coward_double_steps_from_any_rank() {
    board("Kh1 kh7 Pd3=coward").play("d3d5 h7h6").goes("d5", "d6 d7");
    board("Kh1 kh7 Pd6=coward").goes("d6", "d7 d8q d8r d8b d8n");
    board("Kh1 kh7 Pd4=coward nd5").goes("d4", "");
}

#[test]
fn en_passant_is_for_any_pawn_that_could_capture_on_the_skipped_square() {
    board("Kh1 kh8 Pd2=drunkard pe4=charger").play("d2f4 e4e3").holds("Kh1 kh8 pe3");
    board("Kh1 kh8 Pd2=drunkard pd4").play("d2f4 d4e3").holds("Kh1 kh8 pe3");
    board("Kh1 kh8 Pd2 pe3=soldier").play("d2d4 e3d3").holds("Kh1 kh8 pd3");
    board("Kh1 kh8 Pd2 pe4=drunkard").play("d2d4 e4d3").holds("Kh1 kh8 Pd4 pd3");
    board("Kh1 kh8 Pd2 pe4=charger").play("d2d4").goes("e4", "e3");
}

#[test]
fn a_pawn_that_could_also_step_there_does_take_en_passant() {
    let offered = board("Kh1 kh8 Pd2 pe4=sergeant").play("d2d4");
    offered.goes("e4", "d3 e3 f3").play("e4d3").holds("Kh1 kh8 pd3");
}

#[test]
fn en_passant_takes_a_pawn_that_has_promoted() {
    board("Kh1 kh8 Pd6=coward pe7=soldier").play("d6d8q e7d7").holds("Kh1 kh8 pd7");
    // The promotion takes the last ability off the board.
    let plain = board("Kh1 kh6 Pd5=coward+eagle pe7").play("d5d7q");
    assert!(plain.is_plain());
    plain.play("e7d6").holds("Kh1 kh6 pd6");
    let plain = board("Kh1 kf8 Pc5=coward+eagle+drunkard pc7").play("c5e7q");
    let read: Position = plain.to_string().parse().unwrap();
    read.play("c7d6").holds("Kh1 kf8 pd6");
}

#[test]
fn an_expendable_pawn_may_be_captured_by_its_own_side() {
    let position = board("Ke1 Pd2=expendable Pe2 Rd5=ranger Nb1 Pc4 Pb5=expendable kh8");
    position.permits("e1d2 b1d2 d5d2 d5d2s c4b5").forbids("e1e2");
    position.play("e1d2").holds("Kd2 Pe2 Rd5 Nb1 Pc4 Pb5 kh8");
}

#[test]
fn an_eagle_must_promote_a_rank_early() {
    board("Kh1 kh5 Pd5=eagle").goes("d5", "d6");
    board("Kh1 kh5 Pd6=eagle ne7").goes("d6", "d7q d7r d7b d7n e7q e7r e7b e7n");
    board("Kh1 kh5 Pa7=eagle+soldier").goes("a7", "a8q a8r a8b a8n b7q b7r b7b b7n");
}

#[test]
fn a_pawn_promotes_to_a_plain_piece() {
    let promoted = board("Kh1 kh5 Pd7=coward+expendable").play("d7d8n");
    assert!(promoted.piece_on(square("d8")).unwrap().abilities.is_empty());
}

#[test]
fn a_pacifist_is_at_peace_with_enemy_pawns_only() {
    let position = board("Kh1 kh8 Pd4=pacifist pc5 ne5 rd8");
    position.goes("d4", "d5 e5").play("h1g1").forbids("c5d4").permits("d8d4");
    board("Kh1 kh8 Pd4=pacifist Pc5=expendable").permits("d4c5");
    assert!(board("Kd4 kh8 pe5=pacifist").in_check());
}

#[test]
fn a_pacifist_has_no_part_in_en_passant() {
    board("Kh1 kh8 Pd2=pacifist pe4").play("d2d4").forbids("e4d3");
    board("Kh1 kh8 Pd2 pe4=pacifist").play("d2d4").forbids("e4d3");
    board("Kh1 kh8 Pd2 pe4=pacifist+sergeant").play("d2d4 e4d3").holds("Kh1 kh8 Pd4 pd3");
}
