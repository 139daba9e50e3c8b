//! The problems of `mates.txt`, each with one key move.

use crate::{TABLE_BYTES, bout, read, solver};
use pentacade_chess_search::{Limits, Searcher};
use std::time::{Duration, Instant};

const MAX_NODES: u64 = 20_000_000;

/// Checks every mate in so many `turns`, by the solver and then by a search that is not
/// told to look for one.
fn check(turns: u8) {
    let lines =
        include_str!("mates.txt").lines().filter(|line| line.starts_with(&format!("{turns};")));
    let (mut count, mut most_nodes, mut slowest) = (0, 0, Duration::ZERO);
    let mut searcher = Searcher::new(4 * TABLE_BYTES);
    for line in lines {
        let [_, key, _, text] = line.split("; ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        let position = read(text);
        let key = position.find_move(key).unwrap();
        assert!(solver::mates(&position, key, turns), "{line}");
        assert_eq!(solver::shortest_mate(&position, turns - 1), None, "{line}");

        let started = Instant::now();
        searcher.forget();
        searcher.start_within(
            &position,
            &[],
            &Limits { nodes: Some(MAX_NODES), ..Limits::default() },
        );
        let verdict = bout::finish(&mut searcher);
        assert_eq!((verdict.mate_in(), verdict.chosen), (Some(turns.into()), key), "{line}");
        (count, most_nodes) = (count + 1, most_nodes.max(verdict.nodes));
        slowest = slowest.max(started.elapsed());
    }
    assert!(count > 0);
    println!("{count} mates in {turns}: at most {most_nodes} nodes and {slowest:.1?}");
}

#[test]
fn short_mates_are_found_and_counted() {
    (1..=3).for_each(check);
}

#[test]
fn mates_in_four_are_found_and_counted() {
    check(4);
}
