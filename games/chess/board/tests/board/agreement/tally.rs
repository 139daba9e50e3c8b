//! How often each rare thing occurred, since agreement on what never happens shows nothing.

use crate::reference::{Action, Effects, State};
use pentacade_chess_board::{Ability, Ending, Kind, MoveKind};
use std::collections::BTreeMap;

/// Each thing is entered at zero when it is first looked for.
#[derive(Default)]
pub struct Tally(pub BTreeMap<String, u64>);

impl Tally {
    pub fn note(&mut self, name: &str, occurred: bool) {
        match self.0.get_mut(name) {
            Some(count) => *count += u64::from(occurred),
            None => drop(self.0.insert(name.to_owned(), occurred.into())),
        }
    }

    pub fn note_position(&mut self, state: &State, actions: &[Action]) {
        let carried = state.pieces.iter().flatten().fold(0, |all, p| all | p.abilities.bits());
        for (index, ability) in Ability::ALL.iter().enumerate() {
            self.note(ability.name(), carried >> index & 1 == 1);
        }
        self.note("no ability", carried == 0);
        self.note("check", state.in_check(state.turn));
        self.note("second move", state.first_move.is_some());
        let effects = &state.binding;
        for (name, binding) in [
            ("shock forbids a move", Effects { shock: vec![], ..effects.clone() }),
            ("chivalry forbids a move", Effects { chivalry: vec![], ..effects.clone() }),
            ("scent forbids a move", Effects { scent: vec![], ..effects.clone() }),
            ("shadow forbids a move", Effects { shadow: vec![], ..effects.clone() }),
        ] {
            let is_pending = binding != *effects;
            self.note(name, is_pending && State { binding, ..state.clone() }.actions() != actions);
        }
    }

    pub fn note_ending(&mut self, ending: Option<Ending>) {
        use Ending::*;
        for kind in [Checkmate, Stalemate, Barter, DeadMaterial, FiftyMoves, Repetition] {
            self.note(&format!("ending: {kind:?}"), ending == Some(kind));
        }
    }

    pub fn note_played(&mut self, state: &State, action: &Action) {
        use {Ability::*, MoveKind::*};
        for kind in [Ordinary, DoubleStep, EnPassant, Castle, GhostCastle, Shot, Haunt, Pass] {
            self.note(&format!("played: {kind:?}"), action.kind == kind);
        }
        let has = |ability| state.at(action.from).is_some_and(|p| p.abilities.has(ability));
        for gait in [Charger, Drunkard, Soldier, Sergeant, Berserker] {
            self.note(&format!("en passant by a {gait}"), action.kind == EnPassant && has(gait));
        }
        let victim = action.victim.and_then(|square| state.at(square));
        let (is_check, is_second) = (state.in_check(state.turn), state.first_move.is_some());
        let is_sideways = action.from.file() != action.to.file();
        for (name, kind, condition) in [
            ("double step to promotion", DoubleStep, action.promotion.is_some()),
            ("diagonal double step", DoubleStep, is_sideways),
            ("en passant of a new piece", EnPassant, victim.is_some_and(|p| p.kind != Kind::Pawn)),
            ("castling out of check", Castle, is_check),
            (
                "castling in place",
                Castle,
                action.castling.is_some_and(|c| c.king_to == action.from),
            ),
            ("ghost castling on a file", GhostCastle, !is_sideways),
            ("sacrifice", Ordinary, victim.is_some_and(|piece| piece.side == state.turn)),
            ("shot out of check", Shot, is_check),
            ("haunt out of check", Haunt, is_check),
            ("declined move", Pass, is_second),
            ("sluggard's pass", Pass, !is_second),
        ] {
            self.note(name, action.kind == kind && condition);
        }
        let is_far = action.kind == Shot && !state.targets(action.from).contains(&action.to);
        self.note("shot at a memory", is_far);
    }
}
