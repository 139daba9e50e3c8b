//! One turn of every fight. All blows fall at once, so the order of seats counts for nothing.

use super::force::{Force, Target};

use crate::rules::data::Good;
use crate::rules::land::Pos;
use crate::rules::ledger::Drain;
use crate::rules::list::List;
use crate::rules::program::Order;
use crate::rules::protocol::News;
use crate::rules::state::State;
use crate::rules::stock::capped;
use crate::rules::unit::UnitId;

use pentacade_core::rules::Seat;

/// No more vehicles attack in a turn. The rest wait for the next.
pub const MAX_STRIKES: usize = 127;

/// A vehicle that has come up to its target in this turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strike {
    pub by: UnitId,
    pub target: Target,
}

/// What stands on one tile of a fight.
#[derive(Clone, Copy, Default)]
pub(super) struct Side {
    pub target: Target,
    pub seat: u8,
    pub pos: Pos,
    force: Force,
    pub fallen: u32,
    /// The seat that takes it.
    captor: Option<u8>,
}

impl Side {
    pub fn is_beaten(&self) -> bool {
        self.captor.is_some()
            || self.fallen > 0 && self.force.soldiers == 0 && self.force.walls == 0
    }
}

#[derive(Default)]
pub(super) struct Field {
    pub sides: List<Side, { 2 * MAX_STRIKES }>,
    /// Each attacker and its target, as indices of sides.
    pub fronts: List<[usize; 2], MAX_STRIKES>,
}

impl Field {
    /// Those that a side attacks or is attacked by, once each.
    fn foes(&self, side: usize) -> impl Iterator<Item = usize> + Clone {
        self.fronts.iter().filter_map(move |&[attacker, target]| match side {
            _ if side == attacker => Some(target),
            _ if side == target && !self.fronts.contains(&[target, attacker]) => Some(attacker),
            _ => None,
        })
    }

    fn soldiers_facing(&self, side: usize) -> u64 {
        self.foes(side).map(|foe| u64::from(self.sides[foe].force.soldiers)).sum()
    }

    fn exchange_blows(&mut self) {
        let harm_to = |side: usize| {
            let blows = self.foes(side).map(|foe| {
                self.sides[foe].force.harm_to(&self.sides[side].force, self.soldiers_facing(foe))
            });
            blows.fold(0, u64::saturating_add)
        };
        let harms: List<u64, { 2 * MAX_STRIKES }> = (0..self.sides.len()).map(harm_to).collect();
        for (side, harm) in self.sides.iter_mut().zip(harms) {
            side.fallen = side.force.suffer(harm);
        }
    }

    /// The attackers of a side that have nobody left to fight.
    fn besiegers(&self, side: usize) -> impl Iterator<Item = &Side> + Clone {
        let free = self.fronts.iter().filter(move |&&[attacker, target]| {
            target == side && self.soldiers_facing(attacker) == 0
        });
        free.map(|&[attacker, _]| &self.sides[attacker]).filter(|it| it.force.soldiers > 0)
    }

    /// The seat with the most soldiers at a side's gate. While two have as many, neither takes it.
    fn strongest_at(&self, side: usize) -> Option<u8> {
        let total = |seat| {
            let own = self.besiegers(side).filter(|it| it.seat == seat);
            own.map(|it| u64::from(it.force.soldiers)).sum::<u64>()
        };
        let best = self.besiegers(side).map(|it| it.seat).max_by_key(|&seat| total(seat))?;
        self.besiegers(side)
            .all(|it| it.seat == best || total(it.seat) < total(best))
            .then_some(best)
    }

    fn lay_siege(&mut self) {
        for side in 0..self.sides.len() {
            let battering =
                capped(self.besiegers(side).map(|it| u64::from(it.force.battering())).sum());
            let walls = self.sides[side].force.walls.saturating_sub(battering);
            self.sides[side].captor = self.strongest_at(side).filter(|_| walls == 0);
            self.sides[side].force.walls = walls;
        }
    }
}

impl State {
    /// The owner and the soldiers of something that exists.
    pub fn combatant(&self, target: Target) -> (Seat, Force) {
        match target {
            Target::Building(pos) => {
                let building = &self.buildings[self.building_on(pos).expect("a building")];
                (building.owner(), self.outlook(building.owner()).garrison(building))
            }
            Target::Vehicle(id) => {
                (self.units[id].owner(), self.outlook(self.units[id].owner()).escort(id))
            }
        }
    }

    /// Where a target stands now, if it is still a rival of `seat`.
    pub fn locate(&self, seat: Seat, target: Target) -> Option<Pos> {
        let pos = match target {
            Target::Building(pos) => pos,
            Target::Vehicle(id) => self.units.get(id)?.pos,
        };
        (self.rival_on(seat, pos) == Some(target)).then_some(pos)
    }

    pub fn fight(&mut self) {
        let mut field = self.draw_up();
        field.exchange_blows();
        field.lay_siege();
        self.buildings.iter_mut().for_each(|building| building.wounds = 0);
        self.units.slots.iter_mut().flatten().for_each(|unit| unit.wounds = 0);
        self.report(&field);
        field.sides.iter().for_each(|side| self.bear_losses(side));
        for side in field.sides.iter() {
            side.captor.into_iter().for_each(|seat| self.capture(side.target, Seat(seat)));
        }
        for strike in core::mem::take(&mut self.strikes) {
            let Some(unit) = self.units.get(strike.by) else { continue };
            let is_over = self.locate(unit.owner(), strike.target).is_none();
            if is_over && unit.errands.first() == Some(&Order::Attack(strike.target)) {
                self.units[strike.by].errands.remove(0);
            }
        }
        self.seats().for_each(|seat| self.surrender_if_beaten(seat));
    }

    /// The strikes whose targets are still beside them now that all have moved.
    fn draw_up(&self) -> Field {
        let mut field = Field::default();
        for &Strike { by, target } in self.strikes.iter() {
            let Some(unit) = self.units.get(by).filter(|unit| unit.is_on_map()) else { continue };
            let is_beside = |&pos: &Pos| self.map.torus.distance(unit.pos, pos) == 1;
            let Some(pos) = self.locate(unit.owner(), target).filter(is_beside) else { continue };
            let front = [(Target::Vehicle(by), unit.pos), (target, pos)].map(|(target, pos)| {
                field.sides.iter().position(|side| side.target == target).unwrap_or_else(|| {
                    let (Seat(seat), force) = self.combatant(target);
                    field.sides.push(Side { target, seat, pos, force, ..Side::default() });
                    field.sides.len() - 1
                })
            });
            field.fronts.push(front);
        }
        field
    }

    fn bear_losses(&mut self, side: &Side) {
        match side.target {
            Target::Building(pos) => {
                let index = self.building_on(pos).expect("a building");
                self.batter(index, side.force.walls);
                self.buildings[index].wounds = side.force.wounds;
            }
            Target::Vehicle(id) => self.units[id].wounds = side.force.wounds,
        }
        self.slay(side.target, side.fallen);
    }

    /// Kills soldiers. An army that has none left is gone.
    pub fn slay(&mut self, target: Target, mut count: u32) {
        match target {
            Target::Building(pos) => {
                let (building, player) = self.estate(self.building_on(pos).expect("a building"));
                player.ledger.spend(&mut building.store, Good::Soldiers, count, Drain::Fallen);
            }
            Target::Vehicle(id) => {
                let (seat, mut member) = (self.units[id].owner(), Some(id));
                while let Some(it) = member {
                    let (ledger, hold) =
                        (&mut self.players[usize::from(seat.0)].ledger, &mut self.units[it].hold);
                    count -= ledger.spend(hold, Good::Soldiers, count, Drain::Fallen);
                    member = self.units.next_in_train(id, it);
                }
                let (pos, thing) = (self.units[id].pos, self.thing(target));
                if self.disband_if_empty(id) {
                    self.tell(seat, pos, News::Lost(thing));
                }
            }
        }
    }
}
