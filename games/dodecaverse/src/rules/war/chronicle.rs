//! The reports of battles. All who fight each other, at first or second hand, are in one.

use super::battle::{Field, MAX_STRIKES, Side};
use super::force::Target;
use super::sight::Thing;
use crate::rules::land::Pos;
use crate::rules::list::List;
use crate::rules::protocol::{Deed, News};
use crate::rules::state::State;
use crate::rules::stock::capped;
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};
use pentacade_core::rules::Seat;

/// Fighting that goes on this near to last turn's is the same battle.
const BATTLEFIELD: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub enum Verdict {
    /// It goes on, or one side has broken it off.
    #[default]
    Open,
    Won,
    Lost,
}

/// One seat's report of the fighting at one place, over all its turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct Battle {
    pub at: Pos,
    /// What was attacked there.
    pub prize: Thing,
    pub foe: u8,
    pub first_turn: u32,
    pub last_turn: u32,
    pub lost: u32,
    pub slain: u32,
    /// The rival brought it.
    pub is_defence: bool,
    pub verdict: Verdict,
}

impl Battle {
    pub fn is_bloodless(&self) -> bool {
        (self.lost, self.slain) == (0, 0)
    }
}

/// For each side, the first side of its battle.
fn battles_of(field: &Field) -> List<usize, { 2 * MAX_STRIKES }> {
    let mut firsts: List<_, _> = (0..field.sides.len()).collect();
    for front in field.fronts.iter() {
        let [one, other] = front.map(|side| firsts[side]);
        firsts.iter_mut().filter(|it| **it == one.max(other)).for_each(|it| *it = one.min(other));
    }
    firsts
}

impl State {
    pub(super) fn report(&mut self, field: &Field) {
        let battles = battles_of(field);
        for first in (0..battles.len()).filter(|&side| battles[side] == side) {
            let sides =
                field.sides.iter().zip(battles.iter()).filter(|it| *it.1 == first).map(|it| it.0);
            let attacked = field
                .fronts
                .iter()
                .filter(|it| battles[it[1]] == first)
                .map(|it| &field.sides[it[1]]);
            let prize =
                attacked.min_by_key(|it| matches!(it.target, Target::Vehicle(_))).expect("a front");
            for seat in self.seats().filter(|seat| sides.clone().any(|it| it.seat == seat.0)) {
                self.chronicle(seat, self.account(seat, prize, sides.clone()));
                sides
                    .clone()
                    .for_each(|it| self.show(seat, it.pos, Deed::Fought { fallen: it.fallen }));
            }
        }
    }

    /// One turn of a battle, as one of its seats tells it.
    fn account<'a>(
        &self,
        seat: Seat,
        prize: &Side,
        sides: impl Iterator<Item = &'a Side> + Clone,
    ) -> Battle {
        let [ours, theirs] = [true, false]
            .map(|is_own| sides.clone().filter(move |it| (it.seat == seat.0) == is_own));
        let [lost, slain] =
            [&ours, &theirs].map(|it| capped(it.clone().map(|it| u64::from(it.fallen)).sum()));
        let is_defence = prize.seat == seat.0;
        let verdict = if ours.clone().all(Side::is_beaten) || is_defence && prize.is_beaten() {
            Verdict::Lost
        } else if theirs.clone().all(Side::is_beaten) || !is_defence && prize.is_beaten() {
            Verdict::Won
        } else {
            Verdict::Open
        };
        let foe = theirs.clone().next().filter(|_| is_defence).unwrap_or(prize).seat;
        let (at, prize, first_turn, last_turn) =
            (prize.pos, self.thing(prize.target), self.turn, self.turn);
        Battle { at, prize, foe, first_turn, last_turn, lost, slain, is_defence, verdict }
    }

    fn chronicle(&mut self, seat: Seat, mut battle: Battle) {
        let (torus, battles) = (self.map.torus, &mut self.players[usize::from(seat.0)].battles);
        let earlier = battles.iter().position(|it| {
            (it.foe, it.verdict) == (battle.foe, Verdict::Open)
                && it.last_turn.saturating_add(1) == battle.last_turn
                && torus.distance(it.at, battle.at) <= BATTLEFIELD
        });
        if let Some(index) = earlier {
            let Battle { first_turn, lost, slain, .. } = battles[index];
            (battle.lost, battle.slain) =
                (lost.saturating_add(battle.lost), slain.saturating_add(battle.slain));
            battle.first_turn = first_turn;
            battles.remove(index);
        } else if battles.is_full() {
            battles.remove(0);
        }
        battles.push(battle);
        // A capture has a line of its own.
        if battle.verdict == Verdict::Open || !battle.is_bloodless() {
            self.tell(seat, battle.at, News::Fought(battle));
        }
    }
}
