//! What one seat knows. The view and the bots can read the game through nothing else.

use super::building::Building;
use super::data::*;
use super::land::{Goal, Mover, Names, Pos, Survey, Torus, Way};
use super::player::Player;
use super::program::Measure;
use super::research::{Breakthrough, Lore, Property, Subject};
use super::scouts::Party;
use super::state::State;
use super::stock::{Stock, capped, scaled};
use super::unit::{Unit, UnitId, Units};
use pentacade_core::rules::Seat;

/// Two tiles of one island are no further apart than this.
const ISLAND_WIDTH: u32 = 6;
/// A ship that has further to go, among several continents, first makes for a seam between two.
const LONGEST_LEG: u32 = 150;

/// Each rule's module adds the questions that belong to it.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub(super) state: &'a State,
    pub(super) seat: Seat,
}

/// Whose condition is being read.
#[derive(Clone, Copy)]
pub(super) enum Asker<'a> {
    Building(&'a Building),
    Unit(UnitId),
}

impl<'a> Outlook<'a> {
    pub fn turn(self) -> u32 {
        self.state.turn
    }

    /// How many people must escape.
    pub fn escapees(self) -> u32 {
        self.state.terms.escapees
    }

    pub fn torus(self) -> Torus {
        self.state.map.torus
    }

    pub fn names(self) -> Names {
        Names::of(self.state.map.chart.noise)
    }

    /// The middle of the continent where `seat` started, and how far its seas reach from there.
    pub fn realm(self, seat: Seat) -> (Pos, u32) {
        self.state.map.chart.realm(seat.0.into())
    }

    /// The seat that started on the continent whose seas hold `pos`.
    pub fn native_of(self, pos: Pos) -> Seat {
        Seat(self.state.map.chart.continent_of(pos) as u8)
    }

    /// Whether it is worth looking for a way by land. A search has the last word.
    pub fn are_on_one_land(self, one: Pos, other: Pos) -> bool {
        let is_offshore = |pos| matches!(self.terrain(pos), Some(Terrain::Isle | Terrain::Ash));
        match (is_offshore(one), is_offshore(other)) {
            (false, false) => self.native_of(one) == self.native_of(other),
            (true, true) => self.torus().distance(one, other) <= ISLAND_WIDTH,
            _ => false,
        }
    }

    pub fn habitat(self, good: Good) -> [Terrain; 2] {
        self.state.map.chart.habitat(good)
    }

    pub fn player(self) -> &'a Player {
        self.state.player(self.seat)
    }

    pub fn lore(self) -> &'a Lore {
        &self.player().lore
    }

    /// `None` where it has not been seen.
    #[inline]
    pub fn terrain(self, pos: Pos) -> Option<Terrain> {
        self.state.map.known(self.seat, pos).map(|cell| cell.terrain)
    }

    /// `None` where it has not been scouted.
    pub fn survey(self, pos: Pos) -> Option<Survey<'a>> {
        self.state.map.survey(self.seat, pos)
    }

    pub fn is_shore(self, pos: Pos) -> bool {
        self.torus().neighbours(pos).any(|pos| self.terrain(pos).is_some_and(Terrain::is_water))
    }

    /// Known once a ship has reached it.
    pub fn spell_of(self, volcano: Pos) -> Option<Spell> {
        let survey = self.survey(volcano).filter(|survey| survey.terrain == Terrain::Volcano);
        survey.map(|_| self.state.map.chart.spell(volcano, self.state.mode))
    }

    pub fn buildings(self) -> impl Iterator<Item = &'a Building> + Clone {
        self.state.buildings.iter().filter(move |building| building.owner() == self.seat)
    }

    pub fn building(self, pos: Pos) -> Option<&'a Building> {
        self.state.own_building(self.seat, pos).ok().map(|index| &self.state.buildings[index])
    }

    pub fn nearest_building(self, to: Pos) -> Option<&'a Building> {
        self.buildings().min_by_key(|building| self.torus().distance(building.pos, to))
    }

    /// Its Castle, or the building nearest to one that it has lost.
    pub fn home(self) -> Pos {
        let castle = self.player().castle;
        self.building(castle).or_else(|| self.nearest_building(castle)).map_or(castle, |it| it.pos)
    }

    /// Finished ones.
    pub fn standing(self, kind: Kind) -> impl Iterator<Item = &'a Building> + Clone {
        self.buildings().filter(move |building| building.kind() == kind && building.stands())
    }

    pub fn units(self) -> impl Iterator<Item = (UnitId, &'a Unit)> + Clone {
        self.pool().iter().filter(move |(_, unit)| unit.owner() == self.seat)
    }

    pub fn unit(self, id: UnitId) -> Option<&'a Unit> {
        self.pool().get(id).filter(|unit| unit.owner() == self.seat)
    }

    pub fn unit_at(self, pos: Pos) -> Option<UnitId> {
        self.state.map.cell(pos)?.unit.filter(|&id| self.unit(id).is_some())
    }

    /// The trucks that one leads, or the passengers of a ship.
    pub fn riders(self, id: UnitId) -> impl Iterator<Item = UnitId> + Clone {
        self.unit(id).into_iter().flat_map(move |_| self.pool().riders(id))
    }

    /// All that is aboard a vehicle and the convoy that it leads.
    pub fn load_of(self, id: UnitId) -> Stock {
        let mut total = Stock::EMPTY;
        let members = self.unit(id).into_iter().flat_map(|_| self.pool().convoy(id));
        members.for_each(|member| total.count_all(&self.pool()[member].hold));
        total
    }

    /// Where a vehicle is, carried or not.
    pub fn whereabouts(self, id: UnitId) -> Option<Pos> {
        self.unit(id).map(|_| self.pool()[self.pool().outermost(id)].pos)
    }

    pub fn parties(self) -> impl Iterator<Item = &'a Party> + Clone {
        self.state.parties.iter().filter(move |party| party.owner() == self.seat)
    }

    /// Everything that the seat has, wherever it is.
    pub fn holdings(self) -> Stock {
        let mut total = Stock::EMPTY;
        self.buildings().for_each(|building| total.count_all(&building.store));
        self.units().for_each(|(_, unit)| total.count_all(&unit.hold));
        self.parties().for_each(|party| total.count(Good::People, party.people));
        total
    }

    /// One person can drive or can raise a family, but cannot do both to feed it. Soldiers could
    /// capture more.
    pub(crate) fn is_hopeless(self) -> bool {
        let held = self.holdings();
        held[Good::People] < 2 && !(self.is_at_war() && held[Good::Soldiers] > 0)
    }

    /// Movement points a turn.
    pub fn speed(self, vehicle: Vehicle) -> u32 {
        let bonus = self.lore().bonus(Subject::Vehicle(vehicle), Property::Speed);
        scaled(scaled(vehicle.data().speed, bonus), self.player().aura(Spell::Haste))
    }

    /// The way that `vehicle` would take, as far as the seat can tell.
    pub fn way(self, vehicle: Vehicle, from: Pos, goal: Goal) -> Option<Way> {
        self.way_for(&self.mover(vehicle), from, goal)
    }

    pub(super) fn way_for(self, mover: &Mover, from: Pos, goal: Goal) -> Option<Way> {
        let (map, torus, place) = (&self.state.map, self.torus(), goal.place());
        let (mut finder, by_sea) =
            (self.state.finder.borrow_mut(), mover.costs[Terrain::Sea as usize]);
        let is_far = || torus.holds(place) && torus.distance(from, place) > LONGEST_LEG;
        if self.is_at_war() && by_sea > 0 && is_far() {
            let reach = torus.delta(from, place)[0].signum() * LONGEST_LEG as i32;
            let seam = Pos {
                y: place.y,
                ..map.chart.seam_short_of(torus.offset(from, [reach, 0]), reach > 0)
            };
            let first = finder.way(map, mover, from, Goal::Beside(seam))?;
            return Some(Way {
                end: place,
                cost: first.cost + by_sea * torus.distance(seam, place),
                ..first
            });
        }
        finder.way(map, mover, from, goal)
    }

    pub(super) fn mover(self, vehicle: Vehicle) -> Mover {
        let floats = vehicle == Vehicle::Truck && self.lore().has(Breakthrough::Amphibious);
        let costs = core::array::from_fn(|index| {
            let terrain = Terrain::ALL[index];
            let cost = match terrain.data() {
                data if vehicle.sails() => data.sail,
                data if data.drive == 0 && data.sail > 0 && floats => AMPHIBIOUS_COST,
                data => data.drive,
            };
            match self.lore().bonus(Subject::Terrain(terrain), Property::Speed) {
                100 => cost,
                bonus => (cost * 100).div_ceil(bonus),
            }
        });
        // An army has to march into land that nobody has seen.
        let unseen = if vehicle == Vehicle::Army { Terrain::Forest } else { Terrain::Sea };
        Mover { seat: self.seat, costs, unseen }
    }

    pub(super) fn read(self, asker: Asker<'_>, measure: Measure) -> u32 {
        let units = self.pool();
        match (measure, asker) {
            (Measure::Turn, _) => self.turn(),
            (Measure::Crew, Asker::Building(building)) => building.store[Good::People],
            (Measure::Crew, Asker::Unit(id)) => units.aboard(id, Good::People),
            (Measure::Cargo(_), Asker::Building(_)) => 0,
            (Measure::Cargo(Some(good)), Asker::Unit(id)) => units.aboard(id, good),
            (Measure::Cargo(None), Asker::Unit(id)) => {
                capped(units.convoy(id).map(|member| u64::from(units[member].cargo_total())).sum())
            }
            (Measure::Store { at, good, with_incoming }, _) => {
                let own = match asker {
                    Asker::Building(building) => building.pos,
                    Asker::Unit(id) => units[id].home,
                };
                let level =
                    |it: &Building| if with_incoming { it.expected(good) } else { it.store[good] };
                self.building(at.unwrap_or(own)).map_or(0, level)
            }
        }
    }

    fn pool(self) -> &'a Units {
        &self.state.units
    }
}
