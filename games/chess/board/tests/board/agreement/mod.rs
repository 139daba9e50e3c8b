//! Seeded games, in which the crate and the reference each advance their own state.
//! `make chess-agreement` plays many more.

mod compare;
mod starts;
mod tally;

use crate::dice::Dice;
use crate::reference::{Action, State};
use compare::Hashes;
use pentacade_chess_board::{Ending, Flaw, Kind, Move, MoveKind, Position};
pub use starts::random_layout;
use tally::Tally;

const QUICK_POSITIONS: usize = 10_000;
const MAX_PLIES: usize = 30;

#[derive(Default)]
struct Run {
    positions: usize,
    tally: Tally,
    hashes: Hashes,
}

/// Both forms of a legal start, now and then one that is near the end of its fifty moves.
fn start(dice: &mut Dice) -> (Position, State) {
    loop {
        let layout = random_layout(dice);
        let mut state = State::new(&layout);
        let position = match Position::new(&layout) {
            Err(Flaw::NoKing(_)) => continue,
            Err(Flaw::WaitingInCheck(side)) if state.in_check(side) => continue,
            other => other.unwrap(),
        };
        assert!(!state.in_check(!state.turn), "{position}");
        if !dice.one_in(10) {
            return (position, state);
        }
        state.quiet_turns = 96;
        return (position.to_string().replace(" 0 1", " 96 1").parse().unwrap(), state);
    }
}

/// How much a move is preferred. Those that are rare, or that allow a rare reply, are.
fn appeal(position: &Position, chosen: Move) -> usize {
    let next = position.after(chosen);
    let (mut replies, mut rare_reply) = (0, 0);
    next.each_move(|reply| {
        replies += 1;
        rare_reply = rare_reply.max(match reply.kind() {
            MoveKind::EnPassant if next.kind_on(chosen.to()) != Some(Kind::Pawn) => 200,
            MoveKind::EnPassant => 40,
            MoveKind::Haunt if next.in_check() => 20,
            MoveKind::Castle if next.in_check() => 40,
            _ => 0,
        });
    });
    let rarity = match chosen.kind() {
        MoveKind::Ordinary => 1,
        MoveKind::DoubleStep | MoveKind::Shot | MoveKind::Pass => 3,
        MoveKind::Castle | MoveKind::Haunt => 12,
        MoveKind::EnPassant | MoveKind::GhostCastle => 80,
    };
    rarity + rare_reply + if replies == 0 { 30 } else { 2 * usize::from(next.in_check()) }
}

fn choose(dice: &mut Dice, position: &Position, moves: &[Move], earlier: &[u64]) -> Move {
    let repeating = moves.iter().find(|&&chosen| earlier.contains(&position.after(chosen).hash()));
    if let Some(&chosen) = repeating.filter(|_| dice.one_in(3)) {
        return chosen;
    }
    let lots = |&chosen: &Move| std::iter::repeat_n(chosen, appeal(position, chosen));
    dice.pick(&moves.iter().flat_map(lots).collect::<Vec<_>>())
}

impl Run {
    fn play_game(&mut self, dice: &mut Dice, stale: &mut Position) {
        let (mut position, mut state) = start(dice);
        let mut history: Vec<(State, Vec<Action>)> = Vec::new();
        let mut hashes = Vec::new();
        for _ in 0..MAX_PLIES {
            let (moves, actions) = (position.moves(), state.actions());
            compare::states(&position, &state);
            compare::moves(&position, &moves, &state, &actions);
            compare::texts(&position, &moves);
            self.tally.note("known hash", self.hashes.recall(&position));
            self.tally.note_position(&state, &actions);
            self.positions += 1;

            let timeless = State { quiet_turns: 0, move_number: 0, ..state.clone() };
            let mut repeats = 0;
            for ((earlier, its_actions), &hash) in history.iter().zip(&hashes) {
                if hash == position.hash() {
                    assert!(
                        earlier.pieces == state.pieces && *its_actions == actions,
                        "{position}"
                    );
                    repeats += 1;
                } else {
                    assert!(*earlier != timeless, "{position} has had another hash");
                }
            }
            let ending = state.ending(&actions).or((repeats >= 2).then_some(Ending::Repetition));
            assert_eq!(position.ending(&hashes), ending, "{position}");
            self.tally.note_ending(ending);
            if ending.is_some() {
                return;
            }
            history.push((timeless, actions));
            hashes.push(position.hash());

            let chosen = choose(dice, &position, &moves, &hashes);
            let action = compare::spelled_out(&position, chosen);
            self.tally.note_played(&state, &action);
            let next = position.after(chosen);
            position.play_into(chosen, stale);
            assert!(*stale == next && stale.hash() == next.hash(), "{chosen} in {position}");
            (position, state) = (next, state.after(&action));
            if dice.one_in(4) {
                *stale = start(dice).0;
            }
        }
    }
}

#[test]
fn the_crate_agrees_with_the_reference() {
    let wanted = std::env::var("CHESS_POSITIONS").map_or(QUICK_POSITIONS, |n| n.parse().unwrap());
    let (mut run, mut dice, mut stale) = (Run::default(), Dice(1), Position::start());
    while run.positions < wanted {
        run.play_game(&mut dice, &mut stale);
    }
    println!("{} positions agree: {:#?}", run.positions, run.tally.0);
    let unseen: Vec<_> = run.tally.0.iter().filter(|(_, count)| **count == 0).collect();
    assert!(unseen.is_empty(), "these never occurred: {unseen:?}");
}
