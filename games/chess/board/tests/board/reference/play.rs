//! Making a move.

use super::{Action, DoubleStep, Effects, State};
use pentacade_chess_board::{Ability::*, Kind, Layout, MoveKind, Piece, Side, Square};

/// Where each piece that acts starts and ends. For a shot, that is one square.
fn journeys(action: &Action) -> Vec<(Square, Square)> {
    match (action.kind, action.castling) {
        (MoveKind::Pass, _) => vec![],
        (MoveKind::Shot, _) => vec![(action.from, action.from)],
        (_, None) => vec![(action.from, action.to)],
        (_, Some(castling)) => {
            let both = [(action.from, castling.king_to), (castling.rook_from, castling.rook_to)];
            both.into_iter().filter(|(from, to)| from != to).collect()
        }
    }
}

impl State {
    /// The pieces after `action`, and nothing else.
    pub(super) fn rearranged(&self, action: &Action) -> Self {
        let (mut pieces, journeys) = (self.pieces, journeys(action));
        for square in journeys.iter().map(|journey| journey.0).chain(action.victim) {
            pieces[square.index()] = None;
        }
        for (from, to) in journeys {
            pieces[to.index()] = Some(match action.promotion {
                Some(kind) => Piece::new(self.turn, kind),
                None => Piece { unmoved: false, ..self.at(from).unwrap() },
            });
        }
        Self::new(&Layout { pieces, turn: self.turn, ..Layout::EMPTY })
    }

    fn effects(&self, action: &Action, next: &Self) -> Effects {
        let mut effects = Effects::default();
        for (from, to) in journeys(action) {
            let has = |ability| self.at(from).unwrap().abilities.has(ability);
            effects.shock.extend(has(Shock).then_some(to));
            effects.chivalry.extend(has(Chivalry).then_some(to));
            if has(Shadow) {
                effects.shadow.extend(self.targets(from));
            }
            if next.at(from).is_none() {
                effects.departures.push((from, to));
                effects.scent.extend(has(PoiScent).then_some(from));
            }
            if action.kind == MoveKind::DoubleStep {
                let skipped = Square::new(((from.index() + to.index()) / 2) as u8);
                let by_pacifist = has(Pacifist);
                effects.double_step = Some(DoubleStep { skipped, landed: to, by_pacifist });
            }
        }
        effects
    }

    fn rights_after(&self, action: &Action) -> Vec<Square> {
        let acted = |square| action.kind != MoveKind::Pass && action.from == square;
        let is_kept = |&rook: &Square| {
            let king = self.king(self.at(rook).unwrap().side);
            !acted(rook) && !acted(king) && action.victim != Some(rook)
        };
        self.rights.iter().copied().filter(is_kept).collect()
    }

    pub fn after(&self, action: &Action) -> Self {
        let mut next = self.rearranged(action);
        let (is_pass, is_first) = (action.kind == MoveKind::Pass, self.first_move.is_none());
        let effects = match &self.first_move {
            Some(first) if is_pass => first.clone(),
            _ => self.effects(action, &next),
        };
        let is_advance = action.from.rank() != action.to.rank()
            && self.at(action.from).unwrap().kind == Kind::Pawn;
        let is_progress = is_advance || action.victim.is_some();
        next.quiet_turns = if is_progress { 0 } else { self.quiet_turns + u16::from(is_first) };
        next.move_number = self.move_number;
        next.rights = self.rights_after(action);

        let has_two = self.mover_has(Rapid) || (self.mover_has(Panic) && self.in_check(self.turn));
        if has_two && is_first && !is_pass && !next.in_check(!self.turn) {
            next.first_move = Some(effects);
            next.binding = self.binding.clone();
        } else {
            next.binding = effects;
            next.turn = !self.turn;
            next.move_number += u16::from(self.turn == Side::Black);
        }
        next
    }
}
