//! Every draw is seen, both to seek it and to shun it.

use crate::{TABLE_BYTES, analyse, bout, read};
use pentacade_chess_search::{Limits, Searcher};

const NODES: u64 = 30_000;

#[test]
fn the_loser_finds_a_draw() {
    for (text, saving) in [
        // Perpetual check.
        ("6k1/6p1/8/8/8/rr6/q7/4Q2K w - -", "e1e8"),
        // Stalemate.
        ("7k/7p/7P/8/8/8/2q5/K5R1 w - -", "g1g8"),
        // Dead material.
        ("7k/8/8/2n5/4p3/8/8/KB6 w - -", "b1e4"),
    ] {
        let verdict = analyse(&read(text), &[], NODES);
        assert_eq!((verdict.chosen.to_string().as_str(), verdict.score), (saving, 0), "{text}");
    }
}

#[test]
fn a_third_time_is_a_draw_and_a_second_is_not() {
    let position = read("6k1/8/8/8/8/2q5/8/7K w - - 20 40");
    let retreat = position.find_move("h1g1").unwrap();
    let known = position.after(retreat).hash();
    assert!(analyse(&position, &[known, 1, 2], NODES).score < -500);
    let verdict = analyse(&position, &[known, 1, 2, 3, known, 1, 2], NODES);
    assert_eq!((verdict.chosen, verdict.score), (retreat, 0));
}

#[test]
fn contempt_plays_on_from_a_little_behind_but_not_from_far() {
    let repeats = |text: &str, repeating: &str, contempt| {
        let position = read(text);
        let repeating = position.find_move(repeating).unwrap();
        let known = position.after(repeating).hash();
        let limits = Limits { nodes: Some(NODES), contempt, ..Limits::default() };
        let mut searcher = Searcher::new(TABLE_BYTES);
        searcher.start_within(&position, &[known, 1, 2, 3, known, 1, 2], &limits);
        bout::finish(&mut searcher).chosen == repeating
    };
    let a_little = "rnbqkb1r/pppppppp/5n2/8/2PP4/5N2/PP2PPPP/RNBQKB1R b KQkq - 20 12";
    assert!(repeats(a_little, "f6g8", 0));
    assert!(!repeats(a_little, "f6g8", 120));
    assert!(repeats("6k1/8/8/8/8/2q5/8/7K w - - 20 40", "h1g1", 120));
}

#[test]
fn fifty_moves_end_a_win_unless_it_is_mate() {
    assert_eq!(analyse(&read("6k1/8/8/8/8/8/8/R3K3 w - - 97 80"), &[], NODES).score, 0);
    assert_eq!(analyse(&read("6k1/8/6K1/8/8/8/8/R7 w - - 99 80"), &[], NODES).mate_in(), Some(1));
}

#[test]
fn a_mate_that_would_be_bartered_is_not_played() {
    let text = "6k1/5ppp/8/8/5n2/8/8/R3K2Q w - -";
    assert_eq!(analyse(&read(text), &[], NODES).mate_in(), Some(1));
    let verdict = analyse(&read(&format!("{text} | g8=barterer")), &[], NODES);
    assert!(verdict.mate_in() != Some(1) && verdict.score > 500, "{verdict:?}");
}
