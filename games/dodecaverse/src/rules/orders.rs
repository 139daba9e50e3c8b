//! Taking a vehicle through its orders.

use super::cargo::Ending;
use super::data::Vehicle;
use super::land::{Goal, Pos, Way};
use super::outlook::{Asker, Outlook};
use super::program::{Condition, Order, Orders, holds};
use super::protocol::News;
use super::refusal::Refusal;
use super::state::State;
use super::traffic::Halt;
use super::unit::{Unit, UnitId};

/// No vehicle takes more orders than this in a turn, so no route can hang one.
const MAX_STEPS: usize = 2 * Orders::CAPACITY;

impl State {
    /// A vehicle's part in a turn.
    pub fn run_unit(&mut self, id: UnitId) {
        let Some(unit) = self.units.get(id).filter(|unit| unit.carrier.is_none()) else { return };
        if let Some(flight) = unit.flight {
            return self.fly(id, flight);
        }
        let (seat, vehicle, number) = (unit.owner(), unit.vehicle, unit.number);
        self.refuel(id);
        let idle = self.follow_orders(id, true);
        if self.units.get(id).is_none() {
            return;
        }
        let unit = &mut self.units[id];
        let trouble = unit.idle.note(idle);
        if idle.is_some() || !unit.is_on_map() {
            unit.points = 0;
        }
        let at = unit.pos;
        if let Some(why) = trouble {
            self.tell(seat, at, News::VehicleStuck(vehicle, number, why));
        }
    }

    /// Does what the errands allow without a journey.
    pub fn hurry(&mut self, id: UnitId) {
        let saved = self.units[id].points.max(0);
        self.units[id].points -= saved;
        let idle = self.follow_orders(id, false);
        if self.units.get(id).is_some() {
            self.units[id].points += saved;
            self.units[id].idle = idle.into();
        }
    }

    /// Returns why the vehicle is idle, if it is. Outside a turn it only takes errands.
    fn follow_orders(&mut self, id: UnitId, is_turn: bool) -> Option<Refusal> {
        let (mut route_steps, mut why_not, mut has_acted) = (0, None, false);
        for _ in 0..MAX_STEPS {
            let unit = self.units.get(id).filter(|unit| unit.is_on_map())?;
            let is_errand = !unit.errands.is_empty();
            let Some(&order) = unit.order() else {
                return Some(if unit.route.is_empty() {
                    Refusal::NoOrders
                } else {
                    Refusal::Paused
                });
            };
            if !is_errand && !is_turn {
                return None;
            } else if !is_errand && route_steps == unit.route.len() {
                break;
            }
            route_steps += usize::from(!is_errand);
            let mut next = usize::from(unit.step) + 1;
            match (order, self.obey(id, order, is_turn)) {
                (_, Err(Halt::Busy)) => return None,
                (_, Err(Halt::Idle(why))) => return Some(why),
                (Order::Jump { to, .. }, Ok(None)) => next = to.into(),
                (Order::Wait(_) | Order::Jump { .. }, _) => {}
                (Order::Gather { .. }, Ok(None)) => {}
                (_, Ok(None)) => has_acted = true,
                (_, Ok(why)) if why_not.is_none_or(|it| it == Refusal::NothingToCarry) => {
                    why_not = why
                }
                _ => {}
            }
            self.units.get(id)?;
            let unit = &mut self.units[id];
            if is_errand && !unit.errands.is_empty() {
                unit.errands.remove(0);
            } else if !is_errand {
                unit.step = if next < unit.route.len() { next as u8 } else { 0 };
            }
        }
        (!has_acted).then(|| why_not.unwrap_or(Refusal::GoingInCircles))
    }

    fn obey(&mut self, id: UnitId, order: Order, is_turn: bool) -> Result<Ending, Halt> {
        let vehicle = self.units[id].vehicle;
        if !order.suits(vehicle) {
            return Err(Refusal::Unsuited.into());
        }
        match order {
            Order::Load(loading) => return self.load(id, loading),
            Order::Unload(at) => return self.unload(id, at),
            Order::Alight { at, keep } => return self.alight(id, at, keep),
            Order::Gather { at, good, roam } => return self.gather(id, at, good, roam, is_turn),
            Order::Equip(at) => return self.equip(id, at),
            Order::Jump { when, .. } => return Ok(self.wait(id, &when).err()),
            Order::Wait(until) => self.wait(id, &until)?,
            Order::Move(to) => {
                self.travel(id, self.outlook(self.units[id].owner()).approach(to))?
            }
            Order::Attack(target) => return self.attack(id, target, is_turn),
            Order::Guard(post) => return self.guard(id, post, is_turn),
            Order::Campaign => return self.campaign(id, is_turn),
            Order::Invade(goal) => return self.invade(id, goal),
            Order::Garrison(at) => return self.garrison(id, at),
            Order::Explore if vehicle == Vehicle::Army => self.reconnoitre(id)?,
            Order::Join(other) if vehicle == Vehicle::Army => self.enlist(id, other, is_turn)?,
            Order::Land(at) if vehicle == Vehicle::Battleship => _ = self.land_army(id, at)?,
            Order::Explore => self.explore(id)?,
            Order::Recall => self.recall(id),
            Order::Build { at, kind } => self.build(id, at, kind)?,
            Order::Scrap(at) => self.scrap(id, at)?,
            Order::Hitch { at, trucks } => self.hitch(id, at, trucks)?,
            Order::Join(other) => self.join(id, other, is_turn)?,
            Order::Board { port, ship } => self.board(id, port, ship)?,
            Order::Embark(port) => self.embark(id, port)?,
            Order::Land(at) => self.land(id, at)?,
        }
        Ok(None)
    }

    fn wait(&self, id: UnitId, until: &Condition) -> Result<(), Refusal> {
        let outlook = self.outlook(self.units[id].owner());
        let is_over = holds(until, |measure| outlook.read(Asker::Unit(id), measure));
        if is_over { Ok(()) } else { Err(Refusal::Waiting) }
    }
}

impl Outlook<'_> {
    /// Onto a tile, or up to the building or the rival on it.
    fn approach(self, to: Pos) -> Goal {
        if self.is_taken(to) { Goal::Beside(to) } else { Goal::On(to) }
    }

    /// Follows `orders` on the map, and returns the turns that they spend travelling. `leg` gets each
    /// part of the journey. Nothing after a crossing by ship or by air is looked at.
    pub fn journey(
        self,
        unit: &Unit,
        orders: &[Order],
        mut leg: impl FnMut(Way),
    ) -> Result<u32, Refusal> {
        let (vehicle, mut from, mut points) = (unit.vehicle, unit.pos, 0_u32);
        let is_convoy =
            unit.first_rider.is_some() || orders.iter().any(|it| matches!(it, Order::Hitch { .. }));
        for order in orders {
            if !order.suits(vehicle) {
                return Err(Refusal::Unsuited);
            }
            let goal = match *order {
                Order::Recall => {
                    let flight = self.flight(from, unit.home);
                    points = points.saturating_add(flight.cost);
                    leg(flight);
                    break;
                }
                Order::Build { at, .. } if !is_convoy => self.approach(at),
                Order::Move(to) => self.approach(to),
                Order::Gather { at, .. } if self.building(at).is_none() => Goal::On(at),
                Order::Attack(target) => {
                    let pos = self.sighting(target).ok_or(Refusal::NoTarget)?.pos;
                    let is_barred = self.way(vehicle, from, Goal::Beside(pos)).is_none();
                    let first = is_barred.then(|| self.obstacle(vehicle, from, pos)).flatten();
                    Goal::Beside(first.map_or(pos, |it| it.pos))
                }
                Order::Invade(goal) => self.beach(from, goal).map_or(Goal::On(goal), Goal::Beside),
                Order::Guard(post) if self.torus().distance(from, post) <= 1 => continue,
                Order::Join(other) => {
                    Goal::Beside(self.whereabouts(other).ok_or(Refusal::NoVehicle)?)
                }
                _ => match order.place() {
                    Some(at) => Goal::Beside(at),
                    None => continue,
                },
            };
            let way = self.way(vehicle, from, goal).ok_or(Refusal::NoWay)?;
            let cost = way.cost.saturating_mul(100).div_ceil(self.haste(unit.home, order));
            (from, points) = (way.end, points.saturating_add(cost));
            leg(way);
            if matches!(order, Order::Board { .. }) {
                break;
            }
        }
        Ok(points.div_ceil(self.speed(vehicle)))
    }

    /// Whether the first of `orders` makes sense for a vehicle as things stand, and all are in reach.
    pub fn vet(self, id: UnitId, orders: &[Order], leg: impl FnMut(Way)) -> Result<u32, Refusal> {
        let unit = self.unit(id).ok_or(Refusal::NoVehicle)?;
        if unit.flight.is_some() {
            return Err(Refusal::Flying);
        } else if unit.carrier.is_some() && !orders.is_empty() {
            return Err(Refusal::Carried);
        }
        match orders.first() {
            Some(&Order::Build { at, kind }) => self.can_site(kind, at)?,
            Some(&Order::Gather { at, good, .. }) => self.can_work(id, at, good)?,
            Some(&Order::Unload(at)) if unit.vehicle == Vehicle::Tractor && at != unit.home => {
                return Err(Refusal::NotHome);
            }
            Some(Order::Attack(_) | Order::Campaign | Order::Invade(_))
                if self.escort(id).soldiers == 0 =>
            {
                return Err(Refusal::NoSoldiers);
            }
            Some(Order::Move(_) | Order::Land(_) | Order::Guard(_) | Order::Invade(_)) | None => {}
            Some(order) => _ = order.place().map(|at| self.state.stop_for(id, at)).transpose()?,
        }
        self.journey(unit, orders, leg)
    }
}
