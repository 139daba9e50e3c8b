//! Ships: what they see, where they dock and whom they carry.

use super::data::*;
use super::land::{Goal, Pos};
use super::list::List;
use super::outlook::Outlook;
use super::protocol::News;
use super::refusal::Refusal;
use super::state::State;
use super::traffic::Halt;
use super::unit::UnitId;
use pentacade_core::rules::Seat;

/// An explorer tries the tiles of a lattice this wide, this many of its steps from the ship.
const LATTICE: i32 = 6;
const LATTICE_REACH: i32 = 14;

impl State {
    /// A vehicle passes `pos`.
    pub fn look_around(&mut self, id: UnitId, pos: Pos) {
        let (seat, vehicle) = (self.units[id].owner(), self.units[id].vehicle);
        let torus = self.map.torus;
        if vehicle == Vehicle::Army {
            return torus.disc(pos, ARMY_WATCH).for_each(|pos| self.observe(seat, pos));
        } else if !vehicle.sails() {
            // The mainland and its shallows are known from the start.
            let terrain = self.outlook(seat).terrain(pos);
            if terrain.is_some_and(|it| it == Terrain::Isle || !it.data().firm) {
                torus.neighbours(pos).for_each(|pos| self.map.reveal(seat, pos));
            }
            return;
        }
        let sight = self.outlook(seat).sight(vehicle);
        self.watch_for_smoke(seat, pos, SMOKE_SIGHT + sight - SHIP_SIGHT);
        torus.disc(pos, sight).for_each(|pos| self.observe(seat, pos));
        for pos in torus.square(pos, SHIP_SURVEY + sight - SHIP_SIGHT) {
            self.survey_shore(seat, pos);
        }
    }

    pub fn watch_for_smoke(&mut self, seat: Seat, pos: Pos, reach: u32) {
        let (chart, torus) = (self.map.chart.clone(), self.map.torus);
        for volcano in chart.volcanoes_near(pos, reach, torus) {
            if self.map.known(seat, volcano).is_none() {
                torus.disc(volcano, 2).for_each(|pos| self.map.reveal(seat, pos));
                self.tell(seat, volcano, News::SmokeSighted);
            }
            if !self.player(seat).volcanoes.contains(&volcano) {
                self.player_mut(seat).volcanoes.push(volcano);
            }
        }
    }

    /// Scouts a tile that is land. With a volcano's cone come its slopes and its spell.
    pub fn survey_shore(&mut self, seat: Seat, pos: Pos) {
        let terrain = self.map.touch(pos).map(|cell| cell.terrain).filter(|it| !it.is_water());
        if terrain.is_some() && self.map.scout(seat, pos) && terrain == Some(Terrain::Volcano) {
            for slope in self.map.torus.neighbours(pos) {
                self.map.scout(seat, slope);
            }
            self.tell(seat, pos, News::VolcanoReached(self.map.chart.spell(pos, self.mode)));
        }
    }

    /// Whether a vehicle stands beside the building `at`, or a ship beside any part of its quay.
    pub fn is_docked(&self, id: UnitId, at: Pos) -> bool {
        let (unit, torus) = (&self.units[id], self.map.torus);
        let is_beside = |pos| torus.distance(unit.pos, pos) == 1;
        is_beside(at)
            || unit.vehicle.sails()
                && self.outlook(unit.owner()).quay(at).into_iter().any(is_beside)
    }

    pub fn board(&mut self, id: UnitId, port: Pos, wanted: Option<UnitId>) -> Result<(), Halt> {
        let (seat, ferry) = (self.units[id].owner(), self.units[id].vehicle.ferry());
        if !self.buildings[self.own_building(seat, port)?].is_harbour() {
            return Err(Refusal::NotAHarbour.into());
        }
        self.call_at(id, port)?;
        let outlook = self.outlook(seat);
        let is_ferry = |&ship: &UnitId| outlook.unit(ship).map(|it| it.vehicle) == ferry;
        let wanted = wanted.filter(is_ferry);
        let berths = outlook.quay(port).into_iter().flat_map(|pos| outlook.torus().neighbours(pos));
        let mut ships = berths.filter_map(|pos| outlook.unit_at(pos)).filter(is_ferry);
        let ship = ships.find(|&ship| wanted.is_none_or(|wanted| wanted == ship));
        let ship = ship.ok_or(Refusal::AwaitingShip)?;
        self.lift(id);
        self.units.mount(id, ship);
        Ok(())
    }

    pub fn embark(&mut self, id: UnitId, port: Pos) -> Result<(), Halt> {
        self.call_at(id, port)?;
        self.units[id].first_rider.map(drop).ok_or(Refusal::AwaitingPassengers.into())
    }

    /// Puts every passenger ashore, on the tile `at` or near it.
    pub fn land(&mut self, id: UnitId, at: Pos) -> Result<(), Halt> {
        while let Some(rider) = self.units[id].first_rider {
            self.travel(id, Goal::Beside(at))?;
            let pos = self.landing(&self.mover_of(rider), at)?;
            self.units.dismount(rider);
            self.units[rider].anchor = pos;
            self.place(rider, pos);
        }
        Ok(())
    }

    /// Done each time that what it sailed for has come into view.
    pub fn explore(&mut self, id: UnitId) -> Result<(), Halt> {
        let (unit, seat) = (&self.units[id], self.units[id].owner());
        let outlook = self.outlook(seat);
        let target = outlook.unvisited_volcano(unit.pos);
        let target = target.or(unit.patch.filter(|&patch| outlook.terrain(patch).is_none()));
        let target = target.or_else(|| outlook.uncharted(unit.pos, unit.home));
        let target = target.ok_or(Refusal::NothingLeftToExplore)?;
        let goal = match outlook.terrain(target) {
            Some(_) => Goal::Beside(outlook.slope_toward(target, unit.home)),
            None => Goal::On(target),
        };
        self.units[id].patch = Some(target);
        match self.travel(id, goal) {
            // What it sailed for has turned out to be land.
            Err(Halt::Idle(_))
                if goal == Goal::On(target) && self.outlook(seat).terrain(target).is_some() =>
            {
                Ok(())
            }
            outcome => outcome,
        }
    }
}

impl Outlook<'_> {
    pub(super) fn sight(self, ship: Vehicle) -> u32 {
        self.lore().sight(ship)
    }

    /// The harbour `at` and those that touch it, in a chain.
    pub(super) fn quay(self, at: Pos) -> List<Pos, 12> {
        let is_harbour = |&pos: &Pos| self.building(pos).is_some_and(|it| it.is_harbour());
        let (mut chain, mut next): (List<_, _>, _) =
            ([at].into_iter().filter(is_harbour).collect(), 0);
        while let Some(&link) = chain.get(next) {
            for pos in self.torus().neighbours(link).filter(is_harbour) {
                if !chain.contains(&pos) {
                    chain.push(pos);
                }
            }
            next += 1;
        }
        chain
    }

    /// The slope of `volcano` that faces `pos`.
    pub fn slope_toward(self, volcano: Pos, pos: Pos) -> Pos {
        let [x, y] = self.torus().delta(volcano, pos);
        let step =
            if x.abs() > y.abs() { [x.signum(), 0] } else { [0, if y < 0 { -1 } else { 1 }] };
        self.torus().offset(volcano, step)
    }

    fn unvisited_volcano(self, from: Pos) -> Option<Pos> {
        let waiting = self.player().volcanoes.iter().filter(|&&pos| self.survey(pos).is_none());
        waiting.min_by_key(|&&pos| self.torus().distance(from, pos)).copied()
    }

    /// An unseen tile that is near the ship, and not far from its home.
    fn uncharted(self, from: Pos, home: Pos) -> Option<Pos> {
        let torus = self.torus();
        let corner = Pos { x: from.x - from.x % LATTICE, y: from.y - from.y % LATTICE };
        let span = -LATTICE_REACH..=LATTICE_REACH;
        let steps =
            span.clone().flat_map(|y| span.clone().map(move |x| [x * LATTICE, y * LATTICE]));
        let unseen =
            steps.map(|step| torus.offset(corner, step)).filter(|&pos| self.terrain(pos).is_none());
        unseen.min_by_key(|&pos| 3 * torus.distance(from, pos) + 2 * torus.distance(home, pos))
    }
}
