//! "Keep that building supplied with this."

use super::{Plan, Worker};
use crate::rules::building::Building;
use crate::rules::data::*;
use crate::rules::land::Pos;
use crate::rules::list::List;
use crate::rules::magic::Casting;
use crate::rules::outlook::Outlook;
use crate::rules::program::{Amount, Comparison, Loading, Order, Orders, Patience, Test, Work};
use crate::rules::refusal::Refusal;
use crate::rules::stock::{LIMIT, scaled};

/// The level that the job offers at first.
pub fn usual_level(to: &Building, good: Good) -> u32 {
    match (to.kind(), good) {
        (Kind::Portal, _) => LIMIT,
        (Kind::Barracks, Good::People) => 2 * STAFF_LEVEL,
        (_, Good::People) => {
            STAFF_LEVEL.max(to.store[good].saturating_add(STAFF_LEVEL / 2)).min(LIMIT)
        }
        (Kind::Station, _) => LESSON_STEPS,
        (_, Good::Soldiers) => GARRISON_LEVEL,
        (Kind::Castle | Kind::Outpost, _) if good != Good::Food => 2 * WORKSHOP_LEVEL,
        (Kind::Port | Kind::Factory, Good::Wood) | (Kind::Village, Good::Food) => WORKSHOP_LEVEL,
        (Kind::Pylon, _) => Casting::of(to).map_or(SUPPLY_LEVEL, |it| it.price(Work::Cast(to.pos))),
        _ if good.is_tool() => STAFF_LEVEL,
        _ => SUPPLY_LEVEL,
    }
}

fn produces(building: &Building, good: Good) -> bool {
    let mut recipes = building.kind().recipes().filter(|recipe| recipe.data().makes == good);
    recipes.any(|recipe| building.rule_for(Work::Make(recipe)).is_some())
}

/// What a source keeps for itself.
fn reserve(from: &Building, good: Good) -> u32 {
    match good {
        Good::People if from.kind() == Kind::Village => 2 * PEOPLE_RESERVE,
        Good::People => PEOPLE_RESERVE,
        Good::Food | Good::Wood => SUPPLY_RESERVE,
        _ => 0,
    }
}

impl<'a> Outlook<'a> {
    /// Whether a building makes `good`, or has tractors that gather it.
    pub fn is_source(self, building: &Building, good: Good) -> bool {
        let gathers =
            |order: &Order| matches!(*order, Order::Gather { good: it, .. } if it == good);
        produces(building, good) && building.idle.why != Some(Refusal::Spent)
            || self.units().any(|(_, unit)| {
                unit.home == building.pos
                    && !unit.idle.needs_player()
                    && unit.route.iter().any(gathers)
            })
    }

    /// Where a route that brings `good` to the building `to` loads it.
    pub fn suppliers(self, to: Pos, good: Good) -> impl Iterator<Item = Pos> + use<'a> {
        let delivers = move |order: &Order| order.delivers(good.freight()) == Some(to);
        let routes =
            self.units().map(|(_, unit)| &unit.route).filter(move |it| it.iter().any(delivers));
        routes.flat_map(|route| route.iter()).filter_map(move |order| match *order {
            Order::Load(loading) if loading.good == good => Some(loading.from),
            _ => None,
        })
    }

    pub fn is_supplied(self, to: Pos, good: Good) -> bool {
        self.suppliers(to, good).next().is_some()
    }

    /// The nearest that makes it, or else that has some, and by land if possible. One that already
    /// supplies `to` comes last.
    fn source_for(self, to: &Building, good: Good) -> Option<&'a Building> {
        let by_land = |it: &Building| self.are_on_one_land(it.pos, to.pos);
        let others = self.buildings().filter(|it| it.pos != to.pos && it.stands());
        let sources = others.filter(|it| by_land(it) || it.is_harbour()).filter_map(|it| {
            let rank = match (self.is_source(it, good), it.store[good] > reserve(it, good)) {
                (true, _) if produces(it, good) => 0,
                (true, _) => 1,
                (false, true) => 2,
                // Trucks can bring it there later.
                (false, false) if it.kind() == Kind::Port && !by_land(it) => 3,
                (false, false) => return None,
            };
            let is_used = self.suppliers(to.pos, good).any(|from| from == it.pos);
            let is_bare = it.store[good] <= reserve(it, good);
            Some((
                2 * rank
                    + usize::from(is_bare)
                    + 2 * usize::from(!by_land(it))
                    + 4 * usize::from(is_used),
                self.torus().distance(it.pos, to.pos),
                it,
            ))
        });
        sources.min_by_key(|&(rank, distance, _)| (rank, distance)).map(|(.., it)| it)
    }

    pub(super) fn plan_supply(
        self,
        to: Pos,
        good: Good,
        from: Option<Pos>,
        level: u32,
    ) -> Result<Plan, Refusal> {
        let to = self.building(to).ok_or(Refusal::NoBuilding)?;
        let level = level.min(to.cap(good, self.lore()));
        if level == 0 {
            return Err(Refusal::Full { at: to.label, good });
        }
        let from = match from {
            Some(from) => {
                self.building(from).filter(|it| it.pos != to.pos).ok_or(Refusal::NoBuilding)?
            }
            None => self.source_for(to, good).ok_or(Refusal::NoSource(good))?,
        };
        let amount = Amount::AllAbove(match (from.kind(), to.kind(), good) {
            // A Barracks never has enough, and would keep a Village from its full growth.
            (Kind::Village, Kind::Barracks, Good::People) => VILLAGE_PARENTS,
            _ => reserve(from, good),
        });
        let loading = Loading {
            from: from.pos,
            good,
            amount,
            top_up: Some(level),
            patience: Patience::ForSome,
        };
        let delivery = Order::delivery(good, to.pos);
        if !self.can_drive(Vehicle::Truck, from.pos, to.pos) {
            return self.plan_shipping(
                to,
                Loading { patience: Patience::None, ..loading },
                delivery,
            );
        }

        let cue = match to.kind() {
            Kind::Portal => Test::store(
                Some(from.pos),
                good,
                Comparison::AtLeast,
                reserve(from, good) + PILGRIMS,
            ),
            _ => Test::store(Some(to.pos), good, Comparison::Below, level),
        };
        let is_precious = matches!(good, Good::People | Good::Crystals | Good::Soldiers);
        let ceiling = if is_precious { level } else { scaled(level, TOP_UP_SHARE) };
        let loading = Loading { top_up: Some(ceiling.min(to.cap(good, self.lore()))), ..loading };
        let mut orders =
            Orders::of(&[Order::Wait(List::of(&[cue])), Order::Load(loading), delivery]);
        if to.kind() == Kind::Portal {
            orders.insert(0, Order::Move(from.pos));
        }
        let vehicle = Vehicle::Truck;
        let is_ashore = |pos| self.are_on_one_land(pos, from.pos);
        let worker = match self.spare(vehicle, from.pos, |id| is_ashore(self.state.units[id].pos)) {
            Some(id) => Worker::Existing(id),
            None => {
                let able = self
                    .buildings()
                    .filter(|it| is_ashore(it.pos) && self.can_build(it, vehicle).is_ok());
                // Taking a worker for a driver would slow a building down.
                let burden = |it: &&Building| {
                    (
                        !it.has_people_to_spare() || it.store[Good::People] <= 2,
                        self.torus().distance(it.pos, from.pos),
                    )
                };
                Worker::New {
                    yard: able.min_by_key(burden).ok_or(Refusal::NoYard(vehicle))?.pos,
                    crew: 1,
                }
            }
        };
        Ok(Plan {
            seat: self.seat,
            vehicle,
            worker,
            base: from.pos,
            orders,
            repeats: true,
            crossing: None,
        })
    }

    /// A ship that already sails between the two takes the good on as well.
    fn plan_shipping(
        self,
        to: &Building,
        loading: Loading,
        delivery: Order,
    ) -> Result<Plan, Refusal> {
        let (vehicle, from) = (Vehicle::ContainerShip, loading.from);
        if !self.building(from).is_some_and(Building::is_harbour) || to.stands() && !to.is_harbour()
        {
            return Err(Refusal::NotAHarbour);
        }
        let calls_at = |orders: &Orders, pos| orders.iter().any(|order| order.place() == Some(pos));
        let sailing = self.units().find(|(_, ship)| {
            let has_room = ship.route.len() + 2 <= Orders::CAPACITY;
            let is_plain =
                ship.route.iter().all(|it| it.place().is_some_and(|at| at == from || at == to.pos));
            ship.vehicle == vehicle
                && has_room
                && is_plain
                && calls_at(&ship.route, from)
                && calls_at(&ship.route, to.pos)
        });
        let is_replaced = |order: &Order| matches!(order, Order::Load(it) if (it.from, it.good) == (from, loading.good));
        let kept = sailing.iter().flat_map(|(_, ship)| ship.route).filter(|it| !is_replaced(it));
        let mut orders: Orders = kept.collect();
        let loads_there = |order: &Order| matches!(order, Order::Load(it) if it.from == from);
        orders.insert(
            orders.iter().position(loads_there).unwrap_or(orders.len()),
            Order::Load(loading),
        );
        if !orders.contains(&delivery) {
            orders.push(delivery);
        }

        let worker = match sailing.map(|(id, _)| id).or_else(|| self.spare(vehicle, from, |_| true))
        {
            Some(id) => Worker::Existing(id),
            None => {
                let port = self
                    .nearest(from, self.standing(Kind::Port))
                    .ok_or(Refusal::NoYard(vehicle))?;
                self.can_build(port, vehicle).map(|()| Worker::New { yard: port.pos, crew: 0 })?
            }
        };
        Ok(Plan {
            seat: self.seat,
            vehicle,
            worker,
            base: from,
            orders,
            repeats: true,
            crossing: None,
        })
    }
}
