//! Moving soldiers: raising, splitting and landing armies, and the orders that lead to a fight.

use super::battle::Strike;
use super::force::Target;
use super::sight::Sighting;
use crate::rules::cargo::Ending;
use crate::rules::data::*;
use crate::rules::land::{Goal, Pos};
use crate::rules::outlook::Outlook;
use crate::rules::program::{Order, Orders};
use crate::rules::protocol::{Deed, News};
use crate::rules::refusal::Refusal;
use crate::rules::state::State;
use crate::rules::stock::LIMIT;
use crate::rules::traffic::Halt;
use crate::rules::unit::{Unit, UnitId};

/// How far from its goal an invasion may land, and how many beaches it tries to reach.
const BEACH_SEARCH: u32 = 48;
const BEACH_TRIES: usize = 4;
/// How many targets, nearest first, a campaign or a guard tries to find a way to.
const TARGET_TRIES: usize = 4;

impl<'a> Outlook<'a> {
    /// Of the sightings that `suit` and that a vehicle from `from` can come up to, the one that
    /// is least by `rank`.
    fn first_in_reach(
        self,
        vehicle: Vehicle,
        from: Pos,
        suits: impl Fn(&Sighting) -> bool,
        rank: impl Fn(Pos) -> u32,
    ) -> Option<&'a Sighting> {
        let is_open = |pos| {
            self.terrain(pos).is_none_or(|it| self.mover(vehicle).costs[it as usize] > 0)
                && !self.is_taken(pos)
        };
        let is_candidate = |it: &&Sighting| {
            suits(it)
                && self.is_in_reach(vehicle, from, it.pos)
                && self.torus().neighbours(it.pos).any(is_open)
        };
        let key = |it: &Sighting| (rank(it.pos), it.pos.x, it.pos.y);
        let after = |last: Option<&Sighting>| {
            let later = self.sightings().filter(|it| last.is_none_or(|last| key(it) > key(last)));
            later.filter(is_candidate).min_by_key(|it| key(it))
        };
        let mut tried =
            core::iter::successors(after(None), |&last| after(Some(last))).take(TARGET_TRIES);
        tried.find(|it| self.way(vehicle, from, Goal::Beside(it.pos)).is_some())
    }

    /// Whether it is worth looking for a way up to a tile. A search has the last word.
    pub fn is_in_reach(self, vehicle: Vehicle, from: Pos, pos: Pos) -> bool {
        if vehicle.sails() { self.is_shore(pos) } else { self.are_on_one_land(from, pos) }
    }

    /// The nearest sighting that `suits`, and that the vehicle can come up to or fight its way to.
    pub fn nearest_foe(
        self,
        unit: &Unit,
        suits: impl Fn(&Sighting) -> bool,
    ) -> Option<&'a Sighting> {
        let distance = |pos| self.torus().distance(unit.pos, pos);
        self.first_in_reach(unit.vehicle, unit.pos, &suits, distance).or_else(|| {
            let near = self
                .sightings()
                .filter(|it| suits(it) && self.is_in_reach(unit.vehicle, unit.pos, it.pos));
            near.min_by_key(|it| distance(it.pos))
                .filter(|it| self.obstacle(unit.vehicle, unit.pos, it.pos).is_some())
        })
    }

    /// What to attack first, where rivals wall in the tile `pos` or bar the way to it.
    pub fn obstacle(self, vehicle: Vehicle, from: Pos, pos: Pos) -> Option<&'a Sighting> {
        let distance = |one, other| self.torus().distance(one, other);
        let is_between =
            |it: &Sighting| it.pos != pos && distance(it.pos, pos) <= distance(from, pos).max(1);
        self.first_in_reach(vehicle, from, is_between, |it| distance(from, it) + distance(it, pos))
            .filter(|_| self.is_in_reach(vehicle, from, pos))
    }

    /// Rival soldiers close by that a vehicle would beat. Left alone, they would retake what it takes.
    pub fn rival_to_rout(self, id: UnitId, unit: &Unit) -> Option<&'a Sighting> {
        self.nearest_foe(unit, |it| {
            it.is_a_threat()
                && self.torus().distance(it.pos, unit.pos) <= ARMY_WATCH
                && self.forecast(id, it).is_some_and(|it| it.wins)
        })
    }

    /// The known shore nearest to `goal`, on the same land, that a ship from `from` can reach.
    pub fn beach(self, from: Pos, goal: Pos) -> Option<Pos> {
        let torus = self.torus();
        let is_salt = |pos| matches!(self.terrain(pos), Some(Terrain::Sea | Terrain::Shallows));
        let beaches = torus.square(goal, BEACH_SEARCH).filter(|&pos| {
            self.terrain(pos).is_some_and(|it| it.data().drive > 0 && !it.is_water())
                && self.are_on_one_land(pos, goal)
                && !self.is_taken(pos)
                && torus.neighbours(pos).any(is_salt)
        });
        let leads_on = |pos| {
            torus.distance(pos, goal) <= 1
                || self.way(Vehicle::Army, pos, Goal::Beside(goal)).is_some()
                || self.terrain(goal).is_some_and(Terrain::is_water)
        };
        // Neighbouring tiles fail alike, so the tries are spread out.
        let mut tried = beaches
            .enumerate()
            .filter(|(index, _)| (index + 1).is_power_of_two() && index % 3 == 0);
        let is_open = |&pos: &Pos| {
            self.way(Vehicle::Battleship, from, Goal::Beside(pos)).is_some() && leads_on(pos)
        };
        tried.by_ref().take(BEACH_TRIES).map(|(_, pos)| pos).find(is_open)
    }

    /// The nearest unseen tile that an army on `from` could march to.
    pub fn frontier(self, from: Pos) -> Option<Pos> {
        let (map, mover) = (&self.state.map, self.mover(Vehicle::Army));
        self.state
            .finder
            .borrow_mut()
            .flood(map, &mover, from, |pos, _| self.terrain(pos).is_none())
    }

    /// The tile where soldiers who leave `from` would stand.
    pub fn parade_ground(self, from: Pos) -> Result<Pos, Refusal> {
        self.state.room_near(&self.mover(Vehicle::Army), from).ok_or(Refusal::NoSpace)
    }

    /// The tile where soldiers who leave a vehicle would form an army.
    pub fn can_detach(self, id: UnitId, soldiers: u32) -> Result<Pos, Refusal> {
        let unit = self.unit(id).ok_or(Refusal::NoVehicle)?;
        let staying = u32::from(unit.vehicle == Vehicle::Army);
        if !unit.is_on_map() {
            Err(Refusal::Carried)
        } else if soldiers == 0 || soldiers > unit.hold[Good::Soldiers].saturating_sub(staying) {
            Err(Refusal::NoSoldiers)
        } else {
            unit.can_regroup().and(self.parade_ground(unit.pos))
        }
    }
}

impl State {
    /// Builds an army of up to `soldiers` beside a building.
    pub fn raise(&mut self, index: usize, soldiers: u32) -> Result<UnitId, Refusal> {
        let building = &self.buildings[index];
        if soldiers == 0 {
            return Err(Refusal::NoneToSpare { at: building.label, good: Good::Soldiers });
        }
        let id = self.launch(index, Vehicle::Army, 0)?;
        self.buildings[index].store[Good::Soldiers] -= soldiers;
        self.units[id].hold[Good::Soldiers] = soldiers;
        Ok(id)
    }

    /// Stands some of a vehicle's soldiers on the free tile `pos`, as an army of their own.
    pub fn detach(&mut self, id: UnitId, soldiers: u32, pos: Pos) -> Result<UnitId, Refusal> {
        let (new, unit) = (self.units.vacancy().ok_or(Refusal::TooMany)?, &self.units[id]);
        let (seat, mut army) =
            (unit.owner(), self.units.fresh(unit.owner(), Vehicle::Army, unit.home));
        army.hold[Good::Soldiers] = soldiers;
        self.units[id].hold[Good::Soldiers] -= soldiers;
        self.units.add(new, army);
        self.place(new, pos);
        self.show(seat, pos, Deed::Launched(Vehicle::Army));
        Ok(new)
    }

    /// Returns whether it was an army without soldiers.
    pub(super) fn disband_if_empty(&mut self, id: UnitId) -> bool {
        let is_empty = self.units[id].vehicle == Vehicle::Army && self.units.soldiers(id) == 0;
        if is_empty {
            self.lift(id);
            self.units.remove(id);
        }
        is_empty
    }

    /// Marches an army up to another vehicle, which takes on its soldiers.
    pub fn enlist(&mut self, id: UnitId, other: UnitId, is_turn: bool) -> Result<(), Halt> {
        let host = self.outlook(self.units[id].owner()).unit(other).ok_or(Refusal::NoVehicle)?;
        let hold = self.units[id].hold;
        if !host.is_on_map() {
            return Err(Refusal::Carried.into());
        } else if other == id {
            return Ok(());
        } else if host.hold[Good::Soldiers] + hold[Good::Soldiers] > LIMIT {
            return Err(Refusal::TooMany.into());
        }
        self.come_up_to(id, other, is_turn)?;
        self.units[other].hold.count_all(&hold);

        self.lift(id);
        self.units.remove(id);
        Ok(())
    }

    /// Leaves a vehicle's soldiers in a building. An army is scrapped there.
    pub fn garrison(&mut self, id: UnitId, at: Pos) -> Result<Ending, Halt> {
        if self.units[id].vehicle == Vehicle::Army {
            return self.scrap(id, at).map(|()| None);
        } else if self.units.aboard(id, Good::Soldiers) == 0 {
            return Ok(Some(Refusal::NothingToCarry));
        }
        let (index, mut member) = (self.call_at(id, at)?, Some(id));
        while let Some(truck) = member {
            self.hand_over(truck, index, Good::Soldiers, LIMIT);
            member = self.units.next_in_convoy(id, truck);
        }
        let full = Refusal::Full { at: self.buildings[index].label, good: Good::Soldiers };
        Ok((self.units.aboard(id, Good::Soldiers) > 0).then_some(full))
    }

    /// Sails up to the tile `at`, and lands a battleship's soldiers on or near it.
    pub fn land_army(&mut self, id: UnitId, at: Pos) -> Result<Option<UnitId>, Halt> {
        let soldiers = self.units[id].hold[Good::Soldiers];
        if soldiers == 0 {
            return Ok(None);
        }
        self.travel(id, Goal::Beside(at))?;
        self.units[id].can_regroup()?;
        let pos = self.landing(&self.outlook(self.units[id].owner()).mover(Vehicle::Army), at)?;
        let army = self.detach(id, soldiers, pos)?;
        self.tell(self.units[id].owner(), pos, News::Landed(soldiers));
        Ok(Some(army))
    }

    /// Lands as near to `goal` as is known, or first finds its coast. The army then campaigns.
    pub fn invade(&mut self, id: UnitId, goal: Pos) -> Result<Ending, Halt> {
        let (unit, outlook) = (&self.units[id], self.outlook(self.units[id].owner()));
        if unit.hold[Good::Soldiers] == 0 {
            return Ok(Some(Refusal::NoSoldiers));
        }
        let chosen =
            unit.patch.filter(|&beach| !outlook.is_taken(beach) && unit.idle.why.is_none());
        let Some(beach) = chosen.or_else(|| outlook.beach(unit.pos, goal)) else {
            let unseen = outlook
                .torus()
                .square(goal, BEACH_SEARCH)
                .find(|&pos| outlook.terrain(pos).is_none());
            self.units[id].patch = None;
            self.travel(id, Goal::On(unseen.ok_or(Refusal::NoWay)?))?;
            return Err(Halt::Busy);
        };
        self.units[id].patch = Some(beach);
        if let Some(army) = self.land_army(id, beach)? {
            self.units[army].route = Orders::of(&[Order::Campaign]);
        }
        self.units[id].patch = None;
        Ok(None)
    }

    /// Done once the target is taken, gone or out of sight. One that moves is followed, and
    /// rivals that bar the way are attacked first.
    pub fn attack(&mut self, id: UnitId, target: Target, is_turn: bool) -> Result<Ending, Halt> {
        let seat = self.units[id].owner();
        let Some(&sighting) = self.outlook(seat).sighting(target) else {
            return Ok(Some(Refusal::NoTarget));
        };
        if self.units.soldiers(id) == 0 {
            return Ok(Some(Refusal::NoSoldiers));
        } else if is_turn {
            let pos = self.locate(seat, target).unwrap_or(sighting.pos);
            let target = match self.travel(id, Goal::Beside(pos)) {
                Err(Halt::Idle(why)) => {
                    let unit = &self.units[id];
                    let first =
                        *self.outlook(seat).obstacle(unit.vehicle, unit.pos, pos).ok_or(why)?;
                    self.travel(id, Goal::Beside(first.pos)).map(|()| first.target)?
                }
                outcome => outcome.map(|()| target)?,
            };
            self.units[id].points = 0;
            self.strikes.push(Strike { by: id, target });
        }
        Err(Halt::Busy)
    }

    /// Attacks what comes near its post, and otherwise stands there.
    pub fn guard(&mut self, id: UnitId, post: Pos, is_turn: bool) -> Result<Ending, Halt> {
        let (unit, outlook) = (&self.units[id], self.outlook(self.units[id].owner()));
        let intrudes = |it: &Sighting| {
            it.is_vehicle() && outlook.torus().distance(it.pos, post) <= GUARD_REACH
        };
        if let Some(foe) =
            outlook.nearest_foe(unit, intrudes).filter(|_| self.units.soldiers(id) > 0)
        {
            return self.attack(id, foe.target, is_turn);
        } else if outlook.torus().distance(unit.pos, post) > 1 {
            self.travel(id, Goal::Beside(post))?;
        }
        Err(Refusal::OnGuard.into())
    }

    /// Attacks weaker soldiers close by, or else the nearest known building of a rival.
    /// An army that knows of none looks for one.
    pub fn campaign(&mut self, id: UnitId, is_turn: bool) -> Result<Ending, Halt> {
        let (unit, outlook) = (&self.units[id], self.outlook(self.units[id].owner()));
        match outlook
            .rival_to_rout(id, unit)
            .or_else(|| outlook.nearest_foe(unit, |it| !it.is_vehicle()))
        {
            Some(foe) => self.attack(id, foe.target, is_turn),
            None if unit.vehicle == Vehicle::Army => {
                self.reconnoitre(id).map(|()| None).map_err(|halt| match halt {
                    Halt::Idle(_) => Refusal::NoTarget.into(),
                    busy => busy,
                })
            }
            None => Err(Refusal::NoTarget.into()),
        }
    }

    /// Marches toward land that has not been seen, for as long as its points last.
    pub fn reconnoitre(&mut self, id: UnitId) -> Result<(), Halt> {
        for _ in 0..TARGET_TRIES {
            let (unit, outlook) = (&self.units[id], self.outlook(self.units[id].owner()));
            let unseen = outlook.frontier(unit.pos).ok_or(Refusal::NothingLeftToExplore)?;
            self.travel(id, Goal::Beside(unseen))?;
        }
        Err(Halt::Busy)
    }
}
