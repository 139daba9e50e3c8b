//! What a seat has seen of its rivals. It is noted as a turn ends, and is all that its
//! [`Outlook`] tells of them, so no order of this turn shows and no undo gives anything away.

use super::force::{Force, Target};
use crate::rules::building::Building;
use crate::rules::data::*;
use crate::rules::land::Pos;
use crate::rules::magic::Casting;
use crate::rules::outlook::Outlook;
use crate::rules::protocol::News;
use crate::rules::state::State;

use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};
use pentacade_core::rules::Seat;

/// A seat keeps track of no more.
pub const MAX_SIGHTINGS: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Thing {
    Building(Kind),
    Site(Kind),
    Vehicle(Vehicle),
}

impl Default for Thing {
    fn default() -> Self {
        Self::Vehicle(Vehicle::Army)
    }
}

/// The area that a Pylon is casting at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Aim {
    pub at: Pos,
    pub radius: u32,
}

/// A rival's building is remembered. Its vehicle is known only while it is in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Sighting {
    seat: u8,
    pub pos: Pos,
    pub thing: Thing,
    pub target: Target,
    /// `None` for a building that is known of, but was never in sight.
    pub force: Option<Force>,
    /// The turn that began with `force` in sight.
    pub turn: u32,
    pub is_fortified: bool,
    pub aim: Option<Aim>,
}

impl Sighting {
    pub fn owner(&self) -> Seat {
        Seat(self.seat)
    }

    pub fn is_vehicle(&self) -> bool {
        matches!(self.thing, Thing::Vehicle(_))
    }

    pub fn soldiers(&self) -> u32 {
        self.force.map_or(0, |force| force.soldiers)
    }

    /// It can come and attack.
    pub fn is_a_threat(&self) -> bool {
        self.is_vehicle() && self.soldiers() > 0
    }

    /// `building` as it is known from afar.
    fn of(building: &Building) -> Self {
        let (pos, thing) = (building.pos, Thing::of(building));
        let (seat, target) = (building.seat, Target::Building(pos));
        Self { seat, pos, thing, target, force: None, turn: 0, is_fortified: false, aim: None }
    }
}

impl Thing {
    pub fn of(building: &Building) -> Self {
        if building.stands() {
            Self::Building(building.kind())
        } else {
            Self::Site(building.kind())
        }
    }
}

impl<'a> Outlook<'a> {
    pub fn sightings(self) -> impl Iterator<Item = &'a Sighting> + Clone {
        self.player().sightings.iter()
    }

    pub fn sighting_at(self, pos: Pos) -> Option<&'a Sighting> {
        self.is_barred(pos).then(|| self.sightings().find(|it| it.pos == pos))?
    }

    pub fn sighting(self, target: Target) -> Option<&'a Sighting> {
        self.sightings().find(|it| it.target == target)
    }

    /// Whether a rival is known to stand on a tile.
    pub fn is_barred(self, pos: Pos) -> bool {
        self.state.map.cell(pos).is_some_and(|cell| cell.is_barred_to(self.seat))
    }

    /// Whether a building is known to stand on a tile, or any rival's piece.
    pub fn is_taken(self, pos: Pos) -> bool {
        self.building(pos).is_some() || self.is_barred(pos)
    }

    /// The rivals' Pylons whose spell would reach a tile.
    pub fn aiming_at(self, pos: Pos) -> impl Iterator<Item = &'a Sighting> + Clone {
        let reaches = move |aim: Aim| self.torus().is_in_disc(aim.at, aim.radius, pos);
        self.sightings().filter(move |it| it.aim.is_some_and(reaches))
    }

    /// What a Pylon was casting at as the last turn ended.
    pub fn aim_of(self, pylon: &Building) -> Option<Aim> {
        Some(Aim { at: pylon.aim?, radius: Casting::of(pylon)?.radius()? })
    }

    /// Rival soldiers who could march on one of the seat's buildings in a few turns.
    pub fn invaders(self) -> impl Iterator<Item = &'a Sighting> + Clone {
        let is_near = move |it: &Sighting, pos| self.torus().distance(it.pos, pos) <= TOWER_WATCH;
        self.sightings()
            .filter(move |it| it.is_a_threat() && self.buildings().any(|own| is_near(it, own.pos)))
    }

    /// How far a vehicle sees rivals.
    pub fn watch_of(self, vehicle: Vehicle) -> u32 {
        match vehicle {
            _ if vehicle.sails() => self.sight(vehicle) + 1,
            Vehicle::Army => ARMY_WATCH,
            _ => VEHICLE_WATCH,
        }
    }
}

impl State {
    /// What stands on a tile, if it is a rival's.
    pub fn rival_on(&self, seat: Seat, pos: Pos) -> Option<Target> {
        let cell = self.map.cell(pos)?;
        match cell.unit {
            Some(id) => (self.units[id].owner() != seat).then_some(Target::Vehicle(id)),
            None if cell.building.is_some() && !cell.has_building_of(seat) => {
                Some(Target::Building(pos))
            }
            None => None,
        }
    }

    pub(super) fn thing(&self, target: Target) -> Thing {
        match target {
            Target::Building(pos) => {
                Thing::of(&self.buildings[self.building_on(pos).expect("a building")])
            }
            Target::Vehicle(id) => Thing::Vehicle(self.units[id].vehicle),
        }
    }

    /// Brings what `seat` knows of one tile up to date.
    pub fn observe(&mut self, seat: Seat, pos: Pos) {
        self.map.reveal(seat, pos);
        let Some(target) = self.rival_on(seat, pos) else {
            if self.outlook(seat).is_barred(pos) {
                self.forget(seat, |it| it.pos == pos);
            }
            return;
        };
        let (owner, force) = self.combatant(target);
        let (force, turn) = (Some(force), self.turn + 1);
        let thing = self.thing(target);
        let sighting = match target {
            Target::Building(_) => {
                let building = &self.buildings[self.building_on(pos).expect("a building")];
                let (is_fortified, aim) =
                    (building.fortified > 0, self.outlook(owner).aim_of(building));
                Sighting { force, turn, is_fortified, aim, ..Sighting::of(building) }
            }
            Target::Vehicle(_) => {
                let seat = owner.0;
                Sighting { seat, pos, thing, target, force, turn, is_fortified: false, aim: None }
            }
        };
        self.record(seat, sighting);
    }

    fn record(&mut self, seat: Seat, sighting: Sighting) {
        let known = &mut self.player_mut(seat).sightings;
        let is_same = |it: &&mut Sighting| (it.pos, it.target) == (sighting.pos, sighting.target);
        if let Some(old) = known.iter_mut().find(is_same) {
            return *old = sighting;
        }
        self.forget(seat, |it| it.pos == sighting.pos || it.target == sighting.target);
        let known = &mut self.players[usize::from(seat.0)].sightings;
        if known.len() < MAX_SIGHTINGS && self.map.bar(seat, sighting.pos, true) {
            known.push(sighting);
        }
    }

    pub(super) fn forget(&mut self, seat: Seat, is_stale: impl Fn(&Sighting) -> bool) {
        self.players[usize::from(seat.0)].sightings.retain(|it| {
            if is_stale(it) {
                self.map.bar(seat, it.pos, false);
            }
            !is_stale(it)
        });
    }

    /// Looks round from all that `seat` has, as a turn ends.
    pub fn keep_watch(&mut self, seat: Seat) {
        let (torus, now) = (self.map.torus, self.turn + 1);
        for index in 0..self.buildings.len() {
            let building = &self.buildings[index];
            let is_tower = building.stands() && building.kind().data().uncapped;
            let reach = if is_tower { TOWER_WATCH } else { BUILDING_WATCH };
            if building.owner() == seat {
                torus.disc(building.pos, reach).for_each(|pos| self.observe(seat, pos));
            } else {
                self.hear_of(seat, index);
            }
        }
        for id in self.units.ids() {
            let outlook = self.outlook(seat);
            if let Some(unit) = outlook.unit(id).filter(|unit| unit.is_on_map()) {
                let reach = outlook.watch_of(unit.vehicle);
                torus.disc(unit.pos, reach).for_each(|pos| self.observe(seat, pos));
            }
        }
        self.forget(seat, |it| it.is_vehicle() && it.turn != now);
        self.raise_alarms(seat);
    }

    /// Pylons are seen from anywhere, and so is every building of a seat whose Castle has fallen.
    fn hear_of(&mut self, seat: Seat, index: usize) {
        let building = &self.buildings[index];
        let (owner, fresh) = (self.outlook(building.owner()), Sighting::of(building));
        if fresh.thing == Thing::Building(Kind::Pylon) || owner.player().standing.is_exposed {
            let old = self.outlook(seat).sighting_at(fresh.pos).copied();
            let old = old.filter(|it| (it.seat, it.thing) == (fresh.seat, fresh.thing));
            let sighting = Sighting { aim: owner.aim_of(building), ..old.unwrap_or(fresh) };
            self.map.torus.square(fresh.pos, 1).for_each(|pos| self.map.reveal(seat, pos));
            self.record(seat, sighting);
        }
    }

    /// Tells of soldiers that have come into sight, and of a Pylon that has taken aim.
    fn raise_alarms(&mut self, seat: Seat) {
        let outlook = self.outlook(seat);
        let threats = outlook.sightings().filter(|it| it.is_a_threat());
        let largest = threats.clone().max_by_key(|it| it.soldiers()).copied();
        let aimed_at = outlook.buildings().find_map(|building| {
            Some((building.pos, outlook.aiming_at(building.pos).next()?.seat))
        });
        let alarms = (threats.count() as u32, aimed_at.is_some());
        let before = core::mem::replace(&mut self.player_mut(seat).alarms, alarms);
        if let Some(it) = largest.filter(|_| alarms.0 > before.0) {
            self.tell(seat, it.pos, News::Sighted { seat: it.seat, soldiers: it.soldiers() });
        }
        if let Some((at, by)) = aimed_at.filter(|_| !before.1) {
            self.tell(seat, at, News::Targeted(by));
        }
    }
}
