//! Ordinary castling, and a ghost's.

use super::reach::{STRAIGHT, ray};
use super::{Action, State};
use pentacade_chess_board::{Ability::*, Castling, Kind, MoveKind, Square};

/// From one square of a rank to another, both included.
fn span(one: Square, other: Square) -> impl Iterator<Item = Square> {
    (one.min(other).index()..=one.max(other).index()).map(|index| Square::new(index as u8))
}

impl State {
    /// Those that are legal, but for where the king ends up.
    pub(super) fn castlings(&self) -> Vec<Action> {
        let king = self.king(self.turn);
        let action = |to, kind, castling| Action {
            castling: Some(castling),
            ..Action::new(king, to, kind, None)
        };
        let mut actions: Vec<_> = (self.rights.iter())
            .filter_map(|&rook| Some(action(rook, MoveKind::Castle, self.ordinary(king, rook)?)))
            .collect();
        for step in STRAIGHT.into_iter().filter(|_| self.mover_has(Ghost)) {
            let gap: Vec<_> = ray(king, step).take_while(|&at| self.at(at).is_none()).collect();
            if let [rook_to, king_to, ..] = gap[..]
                && let Some(rook_from) = ray(king, step).nth(gap.len())
                && self.at(rook_from).is_some_and(|p| (p.side, p.kind) == (self.turn, Kind::Rook))
            {
                let castling = Castling { king_to, rook_from, rook_to };
                if !actions.iter().any(|known| known.castling == Some(castling)) {
                    actions.push(action(king_to, MoveKind::GhostCastle, castling));
                }
            }
        }
        actions.retain(|action| {
            let Castling { king_to, rook_from, rook_to } = action.castling.unwrap();
            (king_to == king || self.may_land(Kind::King, king_to))
                && (rook_to == rook_from || self.may_land(Kind::Rook, rook_to))
        });
        actions
    }

    fn ordinary(&self, king: Square, rook_from: Square) -> Option<Castling> {
        let files = if rook_from.file() > king.file() { [6, 5] } else { [2, 3] };
        let [king_to, rook_to] = files.map(|file| Square::at(file, king.rank()));
        let is_free = |at| at == king || at == rook_from || self.at(at).is_none();
        let is_possible = self.at(rook_from).unwrap().side == self.turn
            && span(king, king_to).chain(span(rook_from, rook_to)).all(is_free)
            && (self.mover_has(Stubborn) || self.mover_has(Ghost) || self.is_safe(king, king_to));
        is_possible.then_some(Castling { king_to, rook_from, rook_to })
    }

    fn is_safe(&self, king: Square, king_to: Square) -> bool {
        let mut lifted = self.clone();
        lifted.pieces[king.index()] = None;
        !span(king, king_to).any(|at| lifted.is_unsafe(self.turn, at))
    }
}
