//! Every ending but repetition, which takes a history.

use super::{Action, State, squares};
use pentacade_chess_board::{Ability::*, Ending, Kind};

impl State {
    /// How the game has ended, given its legal `actions`.
    pub fn ending(&self, actions: &[Action]) -> Option<Ending> {
        if actions.is_empty() {
            Some(match self.in_check(self.turn) {
                false => Ending::Stalemate,
                true if self.mover_has(Barterer) && self.has_parting_check() => Ending::Barter,
                true => Ending::Checkmate,
            })
        } else if self.is_dead() {
            Some(Ending::DeadMaterial)
        } else {
            (self.quiet_turns >= 100 && self.first_move.is_none()).then_some(Ending::FiftyMoves)
        }
    }

    fn has_parting_check(&self) -> bool {
        self.reckless_actions().iter().any(|action| {
            let next = self.rearranged(action);
            let are_apart = !next.targets(next.king(self.turn)).contains(&next.king(!self.turn));
            are_apart && next.in_check(!self.turn)
        })
    }

    fn is_dead(&self) -> bool {
        let pieces = || squares().filter_map(|at| Some((at, self.at(at)?)));
        let men: Vec<_> = pieces().filter(|(_, piece)| piece.kind != Kind::King).collect();
        if men.is_empty() {
            return true;
        }
        let covering = [Cannon, Sneaker, Leaper, Shifty, Ruthless, Rider, Grimace, Abomination];
        let hindering = [Spooky, Shock, PoiScent, Shadow];
        let is_helped = pieces().any(|(_, piece)| {
            covering.iter().chain(&hindering).any(|&ability| piece.abilities.has(ability))
        });
        let are_bishops_on = |colour| {
            (men.iter())
                .all(|(at, man)| man.kind == Kind::Bishop && (at.file() + at.rank()) % 2 == colour)
        };
        let is_one_knight = men.len() == 1 && men[0].1.kind == Kind::Knight;
        !is_helped && (is_one_knight || are_bishops_on(0) || are_bishops_on(1))
    }
}
