//! How the levels play.

use crate::{TABLE_BYTES, bout, read};
use pentacade_chess_board::{Move, Position, Side};
use pentacade_chess_search::{Level, Searcher};
use std::collections::BTreeSet;

fn choices(position: &Position, level: Level, seeds: u64) -> Vec<Move> {
    let mut searcher = Searcher::new(TABLE_BYTES);
    let choose = |seed| {
        searcher.start(position, &[], level, seed);
        bout::finish(&mut searcher).chosen
    };
    (0..seeds).map(choose).collect()
}

#[test]
fn numbers_are_clamped() {
    assert_eq!([0, 1, 9, 10, 255].map(|number| Level::new(number).number()), [1, 1, 9, 10, 10]);
}

#[test]
fn seeds_vary_the_opening_at_every_level() {
    for level in (1..=Level::COUNT).map(Level::new) {
        let seeds = if level == Level::STRONGEST { 4 } else { 6 };
        let first_moves = BTreeSet::from_iter(choices(&Position::start(), level, seeds));
        assert!(first_moves.len() > 1, "{level:?}");
    }
}

#[test]
fn the_first_level_misses_what_a_beginner_would() {
    let takes = |text, capture| {
        let position = read(text);
        let capture = position.find_move(capture).unwrap();
        choices(&position, Level::new(1), 40).iter().filter(|&&chosen| chosen == capture).count()
    };
    let near = "6k1/5pp1/7p/3r4/4P3/8/5PPP/1N4K1 w - - 0 30";
    let far_behind = "6k1/B4pp1/7p/8/7K/7P/6P1/6r1 w - - 0 30";
    assert_eq!(takes(near, "e4d5"), 40);
    assert!((1..20).contains(&takes(far_behind, "a7g1")));
}

#[test]
fn from_the_third_level_a_bare_king_is_mated() {
    let mut searcher = Searcher::new(TABLE_BYTES);
    for text in
        ["8/8/8/4k3/8/8/8/K6Q w - -", "8/8/8/4k3/8/8/8/K6R w - -", "7K/8/8/8/3k4/8/8/R7 b - -"]
    {
        let winner = bout::play(read(text), |position, earlier| {
            let level = Level::new(if position.turn() == Side::White { 3 } else { 7 });
            searcher.start(position, earlier, level, 0);
            Some(bout::finish(&mut searcher).chosen)
        });
        assert_eq!(winner, Some(Side::White), "{text}");
    }
}

#[test]
fn a_level_wins_a_match_against_the_one_two_below_it() {
    const GAMES: u64 = 6;
    let mut searcher = Searcher::new(TABLE_BYTES);
    for level in [3, 5] {
        let wins = (0..GAMES).filter(|&seed| {
            let side = [Side::White, Side::Black][seed as usize % 2];
            let start = read("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -");
            let winner = bout::play(start, |position, earlier| {
                let level = if position.turn() == side { level } else { level - 2 };
                searcher.start(position, earlier, Level::new(level), seed);
                Some(bout::finish(&mut searcher).chosen)
            });
            winner == Some(side)
        });
        assert!(wins.count() as u64 > GAMES / 2, "level {level}");
    }
}
