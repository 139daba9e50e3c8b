//! Exported games.

use super::*;
use pentacade_core::clock::Date;
use std::string::{String, ToString};

fn pgn(table: &Table) -> String {
    Pgn { table, battle: &table.battle, date: Date::from_number(20_260_307).unwrap() }.to_string()
}

#[test]
fn plain_chess_has_the_seven_tags_and_nothing_more() {
    let mut table = Table::begun(&[PLAIN, HOT_SEAT]);
    table.moves("f2f3 e7e5 g2g4 d8h4");
    let expected = "[Event \"ChessChaos free play\"]\n[Site \"Pentacade\"]\n[Date \"2026.03.07\"]\n\
        [Round \"-\"]\n[White \"Player\"]\n[Black \"Player\"]\n[Result \"0-1\"]\n\n\
        1. f3 e5 2. g4 Qh4# 0-1\n";
    assert_eq!(pgn(&table), expected);
}

#[test]
fn another_start_is_named_and_given() {
    let text = pgn(&Table::from("1rk1r3/8/8/8/8/8/8/1RK1R3 w EBeb -", &[("level", "5")]));
    assert!(
        text.contains(
            "[Black \"Magpie (level 5)\"]\n[Result \"*\"]\n[Variant \"Chess960\"]\n[SetUp \"1\"]\n"
        ),
        "{text}"
    );
    assert!(text.ends_with("[FEN \"1rk1r3/8/8/8/8/8/8/1RK1R3 w KQkq - 0 1\"]\n\n*\n"), "{text}");
}

#[test]
fn two_moves_of_a_turn_are_joined() {
    let mut table = Table::from("4k3/p7/8/8/8/8/P7/4K3 b - - 0 9 | e8=rapid", &[HOT_SEAT]);
    table.moves("a7a6 a6a5 a2a3 e8d8 0000");
    assert!(pgn(&table).contains("[Variant \"ChessChaos\"]"));
    assert!(
        pgn(&table).ends_with("| e8=rapid\"]\n\n9... a6,a5 10. a3 Kd8,-- *\n"),
        "{}",
        pgn(&table)
    );
}

#[test]
fn a_long_game_is_wrapped() {
    let (mut table, mut rng) = (Table::begun(&[PLAIN, HOT_SEAT]), Rng::stream(1, "test"));
    while table.battle.end().is_none() {
        table.give(Command::Move(rng.pick(&table.battle.position().moves()).bits())).unwrap();
    }
    assert!(pgn(&table).lines().count() > 12 && pgn(&table).lines().all(|line| line.len() < 80));
}
