//! What must hold at every position.

use crate::reference::{Action, State, squares};
use pentacade_chess_board::{Bitboard, Move, Position};
use std::collections::{HashMap, HashSet};

pub fn spelled_out(position: &Position, chosen: Move) -> Action {
    Action {
        from: chosen.from(),
        to: chosen.to(),
        kind: chosen.kind(),
        promotion: chosen.promotion(),
        victim: position.victim(chosen),
        castling: position.castling(chosen),
    }
}

pub fn states(position: &Position, state: &State) {
    let layout = position.layout();
    for square in squares() {
        assert_eq!(layout.pieces[square.index()], state.at(square), "{square} of {position}");
        if state.at(square).is_some() {
            let targets: Bitboard = state.targets(square).into_iter().collect();
            assert_eq!(position.attacks_from(square), targets, "from {square} of {position}");
        }
    }
    assert_eq!(layout.castling, state.rights.iter().copied().collect(), "{position}");
    assert_eq!(layout.turn, state.turn, "{position}");
    assert_eq!(position.is_second_move(), state.first_move.is_some(), "{position}");
    assert_eq!(position.quiet_turns(), state.quiet_turns, "{position}");
    assert_eq!(position.move_number(), state.move_number, "{position}");
    assert_eq!(position.in_check(), state.in_check(state.turn), "{position}");
    let king = state.king(state.turn);
    let checkers = state.army(!state.turn).filter(|&(at, p)| state.attacks_king(at, p, king));
    assert_eq!(position.checkers(), checkers.map(|(at, _)| at).collect(), "{position}");
}

pub fn moves(position: &Position, moves: &[Move], state: &State, actions: &[Action]) {
    let listed: Vec<_> = moves.iter().map(|&chosen| spelled_out(position, chosen)).collect();
    let missing: Vec<_> = actions.iter().filter(|action| !listed.contains(action)).collect();
    let extra: Vec<_> = listed.iter().filter(|action| !actions.contains(action)).collect();
    assert!(missing.is_empty() && extra.is_empty(), "{position}\nlacks {missing:?}\nhas {extra:?}");
    assert_eq!(moves.len(), actions.len(), "a move comes twice in {position}");
    assert_eq!(position.count_moves() as usize, actions.len(), "{position}");

    let is_forcing = |chosen: &Move| {
        let victim = position.victim(*chosen).and_then(|square| state.at(square));
        chosen.promotion().is_some() || victim.is_some_and(|piece| piece.side != state.turn)
    };
    let mut expected: Vec<_> = moves.iter().copied().filter(is_forcing).collect();
    let mut forcing = Vec::new();
    position.each_forcing_move(|chosen| forcing.push(chosen));
    expected.sort();
    forcing.sort();
    assert_eq!(forcing, expected, "{position}");
}

pub fn texts(position: &Position, moves: &[Move]) {
    let text = position.to_string();
    let read: Position = text.parse().unwrap_or_else(|flaw| panic!("{text}: {flaw}"));
    assert!(read == *position && read.hash() == position.hash(), "{text} is read as {read}");
    let mut notations = HashSet::new();
    for &chosen in moves {
        for chess960 in [false, true] {
            let uci = position.uci(chosen, chess960);
            assert_eq!(position.find_move(uci.as_str()), Some(chosen), "{text}");
        }
        let notation = position.notation(chosen).as_str().trim_end_matches(['+', '#']).to_owned();
        assert!(notations.insert(notation), "{chosen} shares its notation in {text}");
    }
}

/// Every position so far, by its hash.
#[derive(Default)]
pub struct Hashes(HashMap<u64, String>);

impl Hashes {
    /// Whether the hash is known. It must then be known for this position, counters aside.
    pub fn recall(&mut self, position: &Position) -> bool {
        let text = position.to_string();
        let mut words: Vec<_> = text.split(' ').collect();
        words.drain(4..6);
        let text = words.join(" ");
        let earlier = self.0.insert(position.hash(), text.clone());
        earlier.inspect(|earlier| assert_eq!(*earlier, text, "they share a hash")).is_some()
    }
}
