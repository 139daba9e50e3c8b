//! Who leads, and who follows.

use super::Boss;
use crate::rules::components::{Rank, Slot};
use crate::rules::{Arena, ERAS, Event};
use arrayvec::ArrayVec;
use core::cmp::Reverse;
use hecs::Without;
use pentacade_core::queue::Queue;

const RUNGS: usize = 10;

type Contenders<'a> = Without<(&'a Slot, &'a Rank), &'a Boss>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rung {
    pub slot: u16,
    pub xp: u32,
    pub era: usize,
}

/// The ten living warriors with most XP, best first. Of equals, the lower slot is ahead.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder(pub ArrayVec<Rung, RUNGS>);

impl Ladder {
    /// The warrior with the most XP, if one has more than all the others.
    pub fn sole_leader(&self) -> Option<u16> {
        let second = self.0.get(1).map_or(0, |rung| rung.xp);
        self.0.first().filter(|rung| rung.xp > second).map(|rung| rung.slot)
    }

    pub fn holds(&self, slot: u16) -> bool {
        self.0.iter().any(|rung| rung.slot == slot)
    }
}

impl Arena {
    pub(crate) fn ladder(&self) -> Ladder {
        let order = |rung: &Rung| (rung.xp, Reverse(rung.slot));
        let mut rungs = ArrayVec::<Rung, RUNGS>::new();
        for (&Slot(slot), &Rank { xp, era }) in &mut self.world.query::<Contenders>() {
            let rung = Rung { slot, xp, era };
            if rungs.get(RUNGS - 1).is_none_or(|last| order(last) < order(&rung)) {
                rungs.truncate(RUNGS - 1);
                rungs.insert(rungs.partition_point(|above| order(above) > order(&rung)), rung);
            }
        }
        Ladder(rungs)
    }

    /// The place, from 1, that the latest life of the player in `slot` has on the whole ladder.
    pub(crate) fn place_of(&self, slot: u16) -> u32 {
        let own = (self.hero(slot).life.xp, Reverse(slot));
        let mut contenders = self.world.query::<Contenders>();
        1 + contenders.iter().filter(|(other, rank)| (rank.xp, Reverse(other.0)) > own).count()
            as u32
    }

    /// The leader, if it is in the last era.
    pub(in crate::rules) fn champion(&self) -> Option<u16> {
        self.conquest.leader.filter(|&slot| self.warrior(slot).is_some_and(|it| it.era == ERAS - 1))
    }

    pub(super) fn crown_leader(&mut self, events: &mut Queue<Event>) {
        let leader = self.conquest.leader;
        let contenders = self.world.query_mut::<Contenders>().into_iter();
        let best = contenders.map(|(slot, rank)| (rank.xp, Some(slot.0) == leader, slot.0)).max();
        self.conquest.leader = best.map(|(.., slot)| slot);
        if let Some((xp, false, slot)) = best {
            events.push(Event::Crowned { slot, xp });
        }
    }
}
