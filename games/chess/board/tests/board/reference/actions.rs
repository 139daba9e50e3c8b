//! Listing moves.

use super::reach::{gait, pawn_step};
use super::{Action, State};
use pentacade_chess_board::{Ability::*, Kind, MoveKind, Piece, Square};

impl State {
    /// The legal moves.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions = self.reckless_actions();
        actions.retain(|action| !self.rearranged(action).in_check(self.turn));
        if self.first_move.is_some() || (self.mover_has(Sluggard) && !self.in_check(self.turn)) {
            actions.push(Action::PASS);
        }
        actions
    }

    /// The moves, whether or not they leave the king in check.
    pub(super) fn reckless_actions(&self) -> Vec<Action> {
        let mut actions = self.castlings();
        for (from, piece) in self.army(self.turn) {
            let found = match piece.kind {
                Kind::Pawn => self.pawn_actions(from, piece),
                _ => self.piece_actions(from, piece),
            };
            let start = actions.len();
            for action in found {
                let may_end = action.kind == MoveKind::Shot || self.may_land(piece.kind, action.to);
                if may_end && !actions[start..].contains(&action) {
                    actions.push(action);
                }
            }
        }
        actions
    }

    pub(super) fn may_land(&self, kind: Kind, square: Square) -> bool {
        let is_shadowed = kind == Kind::King && self.binding.shadow.contains(&square);
        !is_shadowed && !self.binding.scent.contains(&square)
    }

    fn may_capture(&self, piece: Piece, square: Square) -> bool {
        let Some(victim) = self.at(square) else { return false };
        if victim.side == piece.side {
            return victim.abilities.has(Expendable);
        }
        let is_peace = victim.kind == Kind::Pawn
            && (victim.abilities.has(Pacifist) || piece.abilities.has(Pacifist));
        match piece.kind {
            _ if victim.kind == Kind::King => false,
            Kind::King => !victim.abilities.has(Spooky) && !self.binding.shock.contains(&square),
            Kind::Pawn => !is_peace && !self.binding.chivalry.contains(&square),
            _ => true,
        }
    }

    fn piece_actions(&self, from: Square, piece: Piece) -> Vec<Action> {
        let mut actions = Vec::new();
        let is_haunting = piece.abilities.has(Nostalgic) && self.first_move.is_none();
        self.each_step(from, piece, &mut |to| {
            let gone = self.binding.departures.iter().find(|(left, _)| *left == to);
            match gone.filter(|&&(_, now)| is_haunting && self.may_capture(piece, now)) {
                _ if self.at(to).is_some() => {}
                Some(&(_, now)) => actions.push(Action::new(from, to, MoveKind::Haunt, Some(now))),
                None => actions.push(Action::new(from, to, MoveKind::Ordinary, None)),
            }
        });
        for to in self.targets(from).into_iter().filter(|&to| self.may_capture(piece, to)) {
            actions.push(Action::new(from, to, MoveKind::Ordinary, Some(to)));
        }
        if piece.abilities.has(Ranger) {
            let victims: Vec<_> = actions.iter().filter_map(|action| action.victim).collect();
            let shot = |victim| Action::new(from, victim, MoveKind::Shot, Some(victim));
            actions.extend(victims.into_iter().map(shot));
        }
        actions
    }

    fn pawn_actions(&self, from: Square, pawn: Piece) -> Vec<Action> {
        let mut actions = Vec::new();
        let passant = self.binding.double_step.filter(|step| {
            self.first_move.is_none() && !step.by_pacifist && !pawn.abilities.has(Pacifist)
        });
        for to in self.targets(from) {
            if self.may_capture(pawn, to) {
                actions.push(Action::new(from, to, MoveKind::Ordinary, Some(to)));
            } else if let Some(step) = passant.filter(|step| step.skipped == to) {
                actions.push(Action::new(from, to, MoveKind::EnPassant, Some(step.landed)));
            }
        }
        let [steps, _] = gait(pawn);
        for &step in steps {
            let onward = |at| pawn_step(at, pawn.side, step).filter(|&to| self.at(to).is_none());
            let Some(to) = onward(from) else { continue };
            if !actions.iter().any(|action| action.to == to) {
                actions.push(Action::new(from, to, MoveKind::Ordinary, None));
            }
            let may_double = step.1 == 1 && (pawn.unmoved || pawn.abilities.has(Coward));
            if let Some(to) = onward(to).filter(|_| may_double) {
                actions.push(Action::new(from, to, MoveKind::DoubleStep, None));
            }
        }
        let promotion_rank = if pawn.abilities.has(Eagle) { 6 } else { 7 };
        let outcomes = |action: Action| match action.to.seen_by(pawn.side).rank() {
            rank if rank < promotion_rank => vec![action],
            _ => Kind::PROMOTIONS.map(|kind| Action { promotion: Some(kind), ..action }).to_vec(),
        };
        actions.into_iter().flat_map(outcomes).collect()
    }
}
