//! Slices, budgets and memory.

use crate::{TABLE_BYTES, assorted, bout, read};
use pentacade_chess_board::Position;
use pentacade_chess_search::{Level, Limits, Searcher, Verdict};
use pentacade_platform::{CountingAllocator, allocations};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// What one position with the most moves may count as.
const MAX_OVERRUN: u64 = 150;

/// Queens that ride, shoot and jump, on every square that does not give check.
fn crowded() -> Position {
    let board = "kr1qQqQq/rrqQqQqQ/1qQqQqQq/qQqQqQqQ/QqQqQqQq/qQqQqQq1/QqQqQqRR/qQqQq1RK w - -";
    let mut position = read(board);
    for index in 0..64 {
        for name in ["ranger", "cannon", "rider"] {
            let mut layout = position.layout();
            let ability = pentacade_chess_board::Ability::named(name).unwrap();
            layout.pieces[index] = layout.pieces[index].map(|piece| piece.with(ability));
            position =
                Position::new(&layout).ok().filter(|new| !new.in_check()).unwrap_or(position);
        }
    }
    position
}

fn in_slices(searcher: &mut Searcher, nodes: u32) -> Verdict {
    loop {
        let before = searcher.verdict().nodes;
        let verdict = searcher.think(nodes);
        assert!(searcher.verdict().nodes <= before + u64::from(nodes) + MAX_OVERRUN);
        if let Some(verdict) = verdict {
            return verdict;
        }
    }
}

#[test]
fn neither_slicing_nor_earlier_searches_change_a_verdict() {
    let mut used = Searcher::new(TABLE_BYTES);
    for (position, number) in assorted(21).zip((1..=7).cycle()) {
        let mut fresh = Searcher::new(TABLE_BYTES);
        fresh.start(&position, &[], Level::new(number), 5);
        let whole = bout::finish(&mut fresh);
        for nodes in [1, 77, 2500] {
            used.start(&Position::start(), &[], Level::STRONGEST, 1);
            used.think(20_000);
            used.start(&position, &[], Level::new(number), 5);
            assert_eq!(in_slices(&mut used, nodes), whole, "{position}");
            assert_eq!((used.think(1), used.line()), (Some(whole), fresh.line()));
        }
    }
}

#[test]
fn every_line_is_legal_and_nothing_allocates() {
    let mut searcher = Searcher::new(TABLE_BYTES);
    let earlier: Vec<u64> = (0..5000).map(|index| index % 7).collect();
    for (position, number) in assorted(300).chain([crowded()]).zip((1..=6).cycle()) {
        let before = allocations();
        searcher.start(&position, &earlier, Level::new(number), number.into());
        let verdict = in_slices(&mut searcher, 2500);
        assert_eq!(allocations(), before, "{position}");
        assert_eq!(searcher.line().first(), Some(&verdict.chosen));
        searcher.line().iter().fold(position, |now, &expected| {
            assert!(now.allows(expected), "{expected} in {now}");
            now.after(expected)
        });
    }
}

#[test]
fn endless_captures_keep_to_the_budget() {
    let position = crowded();
    assert!(position.count_moves() > 400, "{}", position.count_moves());
    let mut searcher = Searcher::new(0);
    for nodes in [0, 1, 1000, 60_000] {
        searcher.start_within(&position, &[], &Limits { nodes: Some(nodes), ..Limits::default() });
        let verdict = in_slices(&mut searcher, 500);
        assert!(position.allows(verdict.chosen) && verdict.nodes <= nodes + MAX_OVERRUN);
    }
}
