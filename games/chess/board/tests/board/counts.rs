//! Perft counts made by other engines: Stockfish 15.1 for chess and Chess960, and Fairy-Stockfish
//! (pyffish 0.0.90) for the abilities that it can express.

use crate::reference::{DoubleStep, State};
use pentacade_chess_board::{Position, Square};

/// The reference is slow, so it makes only the counts up to this.
const MAX_REFERENCE_COUNT: u64 = 5_000;

fn reference(position: &Position, line: &str) -> State {
    let mut state = State::new(&position.layout());
    state.binding.double_step = line.split(' ').nth(3).and_then(Square::named).map(|skipped| {
        let landed = skipped.offset(0, -state.turn.forward()).unwrap();
        DoubleStep { skipped, landed, by_pacifist: false }
    });
    state
}

/// Checks each line, `POSITION ;D1 n ;D2 n`, and returns how many there were.
fn check(file: &str) -> usize {
    for line in file.lines() {
        let mut parts = line.split(';');
        let position: Position =
            parts.next().unwrap().parse().unwrap_or_else(|flaw| panic!("{line}: {flaw}"));
        assert!(line.contains(';'));
        for part in parts {
            let (depth, count) = part.trim().trim_start_matches('D').split_once(' ').unwrap();
            let (depth, count) = (depth.parse().unwrap(), count.parse().unwrap());
            assert_eq!(position.perft(depth), count, "depth {depth} of {line}");
            if count <= MAX_REFERENCE_COUNT {
                let counted = reference(&position, line).perft(depth);
                assert_eq!(counted, count, "the reference, at depth {depth} of {line}");
            }
        }
    }
    file.lines().count()
}

#[test]
fn chess() {
    assert_eq!(check(include_str!("counts/standard.epd")), 40);
}

#[test]
fn chess960() {
    assert_eq!(check(include_str!("counts/chess960.epd")), 20);
}

#[test]
fn abilities() {
    assert_eq!(check(include_str!("counts/abilities.epd")), 62);
}

#[test]
fn eagles() {
    assert_eq!(check(include_str!("counts/eagle.epd")), 6);
}
