//! Common jobs. Each picks a vehicle and writes it ordinary orders, which can then be edited.

mod build;
mod gather;
mod supply;

pub use supply::usual_level;

use super::building::Building;
use super::data::{Good, Kind, Vehicle};
use super::land::{Goal, Pos, Way};
use super::outlook::Outlook;
use super::program::{Order, Orders};
use super::refusal::Refusal;
use super::state::State;
use super::unit::{Unit, UnitId};
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};
use pentacade_core::rules::Seat;

/// How far from an island's tile a ship may land for it.
const LANDING_REACH: u32 = 3;

/// What is left as `None` is chosen for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Job {
    /// Gather there and bring it home.
    Gather { at: Pos, good: Good, home: Option<Pos>, crew: u32 },
    /// Keep that building supplied with at least `level` of this.
    Supply { to: Pos, good: Good, from: Option<Pos>, level: u32 },
    /// Build that there.
    Build { at: Pos, kind: Kind, from: Option<Pos>, crew: u32 },
}

/// Who does a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    Existing(UnitId),
    New { yard: Pos, crew: u32 },
}

/// A ship's part in a job.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub ship: UnitId,
    pub port: Pos,
    pub landing: Pos,
}

/// A job worked out, for the player to look at before it starts.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    seat: Seat,
    pub vehicle: Vehicle,
    pub worker: Worker,
    /// The building that it works from.
    pub base: Pos,
    pub orders: Orders,
    /// The orders are a route, not errands.
    pub repeats: bool,
    pub crossing: Option<Crossing>,
}

impl<'a> Outlook<'a> {
    pub fn plan(self, job: Job) -> Result<Plan, Refusal> {
        let plan = match job {
            Job::Gather { at, good, home, crew } => self.plan_gathering(at, good, home, crew),
            Job::Supply { to, good, from, level } => self.plan_supply(to, good, from, level),
            Job::Build { at, kind, from, crew } => self.plan_building(at, kind, from, crew),
        }?;
        self.plan_journey(&plan, drop).map(|_| plan)
    }

    /// As [`journey`](Self::journey), with any crossing by ship.
    pub fn plan_journey(self, plan: &Plan, mut leg: impl FnMut(Way)) -> Result<u32, Refusal> {
        let from = match plan.worker {
            Worker::Existing(id) => self.state.units[id].pos,
            Worker::New { yard, .. } => {
                self.state.room_near(&self.mover(plan.vehicle), yard).ok_or(Refusal::NoSpace)?
            }
        };
        let by_land =
            self.journey(&Unit::sketch(plan.vehicle, plan.base, from), &plan.orders, &mut leg)?;
        let Some(Crossing { ship, port, landing }) = plan.crossing else { return Ok(by_land) };
        let (ship, orders) = (&self.state.units[ship], [Order::Embark(port), Order::Land(landing)]);
        Ok(by_land + self.journey(ship, &orders, leg)?)
    }

    fn can_drive(self, vehicle: Vehicle, from: Pos, to: Pos) -> bool {
        self.way(vehicle, from, Goal::Beside(to)).is_some()
    }

    fn nearest(
        self,
        to: Pos,
        buildings: impl Iterator<Item = &'a Building>,
    ) -> Option<&'a Building> {
        buildings.min_by_key(|building| self.torus().distance(building.pos, to))
    }

    /// The nearest idle and empty `vehicle` that passes `will_do`.
    fn spare(
        self,
        vehicle: Vehicle,
        near: Pos,
        will_do: impl Fn(UnitId) -> bool,
    ) -> Option<UnitId> {
        let idle = self.units().filter(|&(id, unit)| {
            let is_empty = unit.cargo_total() == 0 && unit.first_rider.is_none();
            unit.vehicle == vehicle && unit.is_spare() && is_empty && will_do(id)
        });
        idle.min_by_key(|(_, unit)| self.torus().distance(unit.pos, near)).map(|(id, _)| id)
    }

    /// An idle or exploring ship that takes `vehicle` from the Port nearest to `from` to the shore nearest to `to`.
    fn crossing(self, vehicle: Vehicle, from: Pos, to: Pos) -> Result<Crossing, Refusal> {
        let ferry = vehicle.ferry().ok_or(Refusal::NoWay)?;
        let port =
            self.nearest(from, self.standing(Kind::Port)).ok_or(Refusal::NeedsShip(ferry))?.pos;
        let is_exploring =
            |unit: &Unit| unit.errands.is_empty() && unit.route[..] == [Order::Explore];
        let explorer = || {
            self.units().find(|(_, it)| it.vehicle == ferry && is_exploring(it)).map(|(id, _)| id)
        };
        let ship =
            self.spare(ferry, port, |_| true).or_else(explorer).ok_or(Refusal::NeedsShip(ferry))?;
        let is_beach = |&pos: &Pos| {
            let is_land = self.terrain(pos).is_some_and(|terrain| terrain.data().drive > 0);
            is_land && self.is_shore(pos) && (pos == to || self.can_drive(vehicle, pos, to))
        };
        let landing =
            self.torus().square(to, LANDING_REACH).find(is_beach).ok_or(Refusal::NoWay)?;
        Ok(Crossing { ship, port, landing })
    }
}

impl State {
    pub fn start(&mut self, plan: Plan) -> Result<(), Refusal> {
        let id = match plan.worker {
            Worker::Existing(id) => id,
            Worker::New { yard, crew } => {
                self.launch(self.own_building(plan.seat, yard)?, plan.vehicle, crew)?
            }
        };
        let mut assign = |id, orders| match plan.repeats {
            true => self.set_route(id, orders),
            false => self.direct(id, orders),
        };
        if let Some(Crossing { ship, port, landing }) = plan.crossing {
            let mut voyage = Orders::of(&[Order::Embark(port), Order::Land(landing)]);
            if !plan.repeats {
                voyage.push(Order::Move(port));
            }
            assign(ship, voyage);
        }
        assign(id, plan.orders);
        if self.units.get(id).is_some() {
            self.units[id].paused = false;
        }
        Ok(())
    }
}
