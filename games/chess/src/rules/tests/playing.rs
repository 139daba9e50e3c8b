//! Moves, the computer's answers, help, and how games end.

use super::*;
use crate::rules::tuning::{MAX_THINKING_TICKS, MIN_THINKING_TICKS};
use pentacade_chess_board::Ending;

const FOOLS_MATE: &str = "f2f3 e7e5 g2g4 d8h4";
const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

#[test]
fn the_computer_answers_after_a_pause_and_cannot_be_moved_for() {
    let mut table = Table::begun(&[PLAIN]);
    assert!(!table.is_thinking());
    let first = table.battle.position().find_move("e2e4").unwrap();
    assert_eq!(table.give(Command::Move(first.bits())).unwrap(), [Event::Moved]);
    let reply = table.battle.position().moves()[0];
    assert_eq!(table.give(Command::Move(reply.bits())), Err(Refusal::NotYourTurn));
    assert_eq!(table.settle(), MIN_THINKING_TICKS);
    assert_eq!(table.battle.plies().len(), 2);
    assert_eq!(table.give(Command::Move(first.bits())), Err(Refusal::IllegalMove));
}

#[test]
fn it_opens_for_a_player_who_has_black() {
    let mut table = Table::begun(&[("side", "black")]);
    table.settle();
    assert_eq!(table.battle.plies()[0].side, Side::White);
    assert_eq!(table.give(Command::TakeBack), Err(Refusal::NothingToTakeBack));
}

#[test]
fn the_strongest_level_answers_within_what_a_save_can_hold() {
    let mut table = Table::begun(&[("side", "black"), ("level", "10"), ("abilities", "8")]);
    assert!((MIN_THINKING_TICKS + 1..MAX_THINKING_TICKS).contains(&table.settle()));
}

#[test]
fn a_rapid_computer_makes_both_its_moves() {
    let mut table = Table::from("rn2k3/pp6/8/8/8/8/PP6/RN2K3 w - - | e8=rapid", &[("level", "5")]);
    table.moves("a2a3");
    assert_eq!(
        table.battle.plies().iter().map(|ply| ply.side).collect::<Vec<_>>(),
        [Side::White, Side::Black, Side::Black]
    );
    table.give(Command::TakeBack).unwrap();
    assert!(table.battle.plies().is_empty());
}

#[test]
fn taking_back_undoes_one_move_between_friends() {
    let mut table = Table::begun(&[PLAIN, HOT_SEAT]);
    table.moves(FOOLS_MATE);
    assert_eq!(
        (table.battle.end(), table.outcome()),
        (Some(End::OnBoard(Ending::Checkmate)), Outcome::Lost)
    );
    assert_eq!(table.give(Command::Resign), Err(Refusal::GameIsOver));
    table.give(Command::TakeBack).unwrap();
    assert_eq!((table.battle.plies().len(), table.outcome()), (3, Outcome::Playing));
}

#[test]
fn a_resignation_loses_and_can_be_taken_back_alone() {
    let mut table = Table::begun(&[PLAIN]);
    table.moves("e2e4");
    assert_eq!(table.give(Command::Resign).unwrap(), [Event::Ended]);
    assert_eq!(table.outcome(), Outcome::Lost);
    table.give(Command::TakeBack).unwrap();
    assert_eq!((table.battle.plies().len(), table.outcome()), (2, Outcome::Playing));
}

#[test]
fn a_third_repetition_is_a_draw() {
    let mut table = Table::begun(&[PLAIN, HOT_SEAT]);
    table.moves("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1");
    assert_eq!(table.outcome(), Outcome::Playing);
    table.moves("f6g8");
    assert_eq!(
        (table.battle.end(), table.outcome()),
        (Some(End::OnBoard(Ending::Repetition)), Outcome::Drawn)
    );
}

#[test]
fn a_hint_finds_the_mate_and_lasts_one_move() {
    let mut table = Table::from(MATE_IN_ONE, &[]);
    table.give(Command::Hint).unwrap();
    table.settle();
    assert_eq!(table.hint(), table.battle.position().find_move("a1a8"));
    assert!(table.battle.plies().is_empty());
    table.moves("a1a2");
    assert_eq!(table.hint(), None);
}

#[test]
fn only_an_unhelped_win_with_dealt_armies_is_a_conquest() {
    let conquest = |before_the_mate: fn(&mut Table)| {
        let mut table = Table::from(MATE_IN_ONE, &[("level", "4")]);
        table.lobby.is_custom = false;
        before_the_mate(&mut table);
        table.moves("a1a8");
        assert_eq!(table.outcome(), Outcome::Won);
        table.conquest()
    };
    assert_eq!(conquest(|_| {}), Some(Level::new(4)));
    assert_eq!(conquest(|table| table.lobby.is_custom = true), None);
    assert_eq!(conquest(|table| _ = table.give(Command::Hint)), None);
    assert_eq!(
        conquest(|table| _ = [Command::Resign, Command::TakeBack].map(|it| table.give(it))),
        None
    );
    assert_eq!(
        conquest(|table| table.edit(&settings(&[("level", "10")]), &mut Queue::new(4))),
        None
    );
}

#[test]
fn editing_the_armies_leaves_a_game_in_progress_alone() {
    let mut table = Table::begun(&[PLAIN]);
    table.edit(&settings(&[("abilities", "9"), ("side", "black")]), &mut Queue::new(4));
    assert_eq!((table.battle.position(), table.player()), (&Position::start(), Side::White));
    table.give(Command::Leave).unwrap();
    assert!(!table.lobby.position().unwrap().is_plain());
}
