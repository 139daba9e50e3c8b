//! The state in a file, and its hash, which is taken over the same fields.

use super::building::Building;
use super::data::{Good, MOST_SPELL_RADIUS, Vehicle};
use super::land::{Cell, Pos};
use super::ledger::HISTORY;
use super::player::Player;
use super::research::{Project, Study};
use super::scouts::{MAX_PARTIES, Party};
use super::state::{MAX_BUILDINGS, State};
use super::stock::LIMIT;
use super::unit::{MAX_UNITS, Unit, UnitId};
use super::war::{MAX_SIGHTINGS, Sighting};
use alloc::vec::Vec;
use nanoserde::SerBin;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;

/// More than any one value takes.
pub const SCRATCH_BYTES: usize = 8192;

pub trait Sink {
    fn put(&mut self, value: &impl SerBin);

    fn count(&mut self, count: usize) {
        self.put(&(count as u32));
    }
}

impl Sink for Writer {
    fn put(&mut self, value: &impl SerBin) {
        self.value(value);
    }
}

/// Hashes each value as it would be saved, by way of a buffer of [`SCRATCH_BYTES`].
pub struct Hashing<'a>(pub &'a mut StateHasher, pub &'a mut Vec<u8>);

impl Sink for Hashing<'_> {
    fn put(&mut self, value: &impl SerBin) {
        self.1.clear();
        value.ser_bin(self.1);
        self.0.bytes(self.1);
    }
}

impl State {
    pub fn write(&self, out: &mut impl Sink) {
        out.put(&(self.turn, self.routes));
        self.map.write(out);
        self.players.iter().for_each(|player| player.write(out));
        write_all(out, &self.buildings);
        write_all(out, &self.units.slots);
        write_all(out, &self.parties);
    }

    /// Fills a blank state.
    pub fn read(&mut self, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        (self.turn, self.routes) = (reader.within(1..=LIMIT)?, reader.value()?);
        self.map.read(reader)?;
        let (seats, torus) = (self.players.len() as u8, self.map.torus);
        for seat in self.seats() {
            let player = &mut self.players[usize::from(seat.0)];
            player.read(reader)?;
            let places = player.report.iter().map(|notice| notice.at).chain(player.volcanoes);
            let mut places = places.chain(player.battles.iter().map(|battle| battle.at));
            Damaged::unless(places.all(|pos| torus.holds(pos)))?;
            for _ in 0..reader.count(MAX_SIGHTINGS)? {
                let it: Sighting = reader.value()?;
                let is_aimed =
                    it.aim.is_none_or(|aim| torus.holds(aim.at) && aim.radius <= MOST_SPELL_RADIUS);
                Damaged::unless(
                    it.owner().0 < seats && is_aimed && self.map.bar(seat, it.pos, true),
                )?;
                player.sightings.push(it);
            }
        }
        for index in 0..reader.count(MAX_BUILDINGS)? {
            let building: Building = reader.value()?;
            Damaged::unless(building.seat < seats && building.actions_used <= LIMIT)?;
            Damaged::unless(building.aim.is_none_or(|at| torus.holds(at)))?;
            self.vacant_cell(building.pos)?.build(index, building.owner());
            self.buildings.push(building);
        }
        for id in (0..reader.count(MAX_UNITS)?).map(|id| UnitId(id as u16)) {
            let slot: Option<Unit> = reader.value()?;
            if let Some(unit) = &slot {
                let is_placed =
                    [unit.pos, unit.home, unit.anchor].iter().all(|&pos| torus.holds(pos));
                Damaged::unless(usize::from(unit.number) <= MAX_UNITS)?;
                let has_step = usize::from(unit.step) < unit.route.len().max(1);
                let has_trail = unit.trail.iter().all(|&direction| direction < 8);
                Damaged::unless(unit.seat < seats && is_placed && has_step && has_trail)?;
                if unit.is_on_map() {
                    self.vacant_cell(unit.pos)?.unit = Some(id);
                }
            }
            self.units.slots.push(slot);
        }
        for _ in 0..reader.count(MAX_PARTIES)? {
            let party: Party = reader.value()?;
            let is_placed = torus.holds(party.home) && torus.holds(party.to);
            let has_trail = party.trail.iter().all(|&direction| direction < 8);
            Damaged::unless(
                party.seat < seats && is_placed && has_trail && party.set_out <= self.turn,
            )?;
            self.parties.push(party);
        }
        let has_castle = |it: &Player| {
            !it.standing.is_exposed
                || self.building_on(it.castle).is_some_and(|index| self.buildings[index].stands())
        };
        Damaged::unless(self.are_riders_in_order() && self.players.iter().all(has_castle))
    }

    fn vacant_cell(&mut self, pos: Pos) -> Result<&mut Cell, Damaged> {
        self.map.touch(pos).filter(|cell| cell.is_free()).ok_or(Damaged)
    }

    /// Whether each rider is once in the list of a carrier that can take it, and no list loops.
    pub fn are_riders_in_order(&self) -> bool {
        let (units, mut listed) = (&self.units, 0);
        for (id, unit) in units.iter() {
            let mut next = unit.first_rider;
            while let Some(rider) = next {
                let Some(rider) = units.get(rider) else { return false };
                let in_convoy = (unit.vehicle, rider.vehicle) == (Vehicle::Truck, Vehicle::Truck);
                let fits = in_convoy && rider.first_rider.is_none()
                    || rider.vehicle.ferry() == Some(unit.vehicle);
                listed += 1;
                if rider.carrier != Some(id)
                    || rider.seat != unit.seat
                    || !fits
                    || listed > units.slots.len()
                {
                    return false;
                }
                next = rider.next_rider;
            }
        }
        let is_free = |unit: &Unit| unit.carrier.is_none();
        let flies_alone = |unit: &Unit| {
            unit.flight.is_none() || is_free(unit) && unit.vehicle == Vehicle::Tractor
        };
        listed == units.iter().filter(|(_, unit)| !is_free(unit)).count()
            && units
                .iter()
                .all(|(_, unit)| flies_alone(unit) && (!is_free(unit) || unit.next_rider.is_none()))
    }
}

fn write_all(out: &mut impl Sink, items: &[impl SerBin]) {
    out.count(items.len());
    items.iter().for_each(|item| out.put(item));
}

impl Player {
    fn write(&self, out: &mut impl Sink) {
        out.put(&(self.spells, self.auras));
        out.put(&(self.volcanoes, self.report));
        out.put(&(self.standing, self.alarms, self.battles));
        out.count(self.lore.begun().count());
        self.lore.begun().for_each(|study| out.put(&study));
        write_all(out, &self.ledger.accounts);
        out.put(&self.ledger.this_turn);
        write_all(out, &self.ledger.history);
        write_all(out, &self.sightings);
    }

    /// All but the sightings, which mark the map.
    fn read(&mut self, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        (self.spells, self.auras) = reader.value()?;
        (self.volcanoes, self.report) = reader.value()?;
        (self.standing, self.alarms, self.battles) = reader.value()?;
        Damaged::unless(self.auras.iter().all(|aura| aura.strength >= 100))?;
        for _ in 0..reader.count(Project::all().count())? {
            let (project, study): (Project, Study) = reader.value()?;
            Damaged::unless(project.makes_sense())?;
            *self.lore.study_mut(project) = study;
        }
        for good in 0..reader.count(Good::COUNT)? {
            self.ledger.accounts[good] = reader.value()?;
        }
        self.ledger.this_turn = reader.value()?;
        for _ in 0..reader.count(HISTORY)? {
            self.ledger.history.push(reader.value()?);
        }
        Ok(())
    }
}
