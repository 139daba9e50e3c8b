//! "Build that there": a convoy with a truck for each good collects the price and the builders,
//! opens the site and is scrapped into it.

use super::{Plan, Worker};
use crate::rules::building::Building;
use crate::rules::data::*;
use crate::rules::land::Pos;
use crate::rules::list::List;
use crate::rules::outlook::Outlook;
use crate::rules::program::{Amount, Loading, Order, Orders, Patience};
use crate::rules::refusal::Refusal;

/// Having to fetch one thing from elsewhere counts as this many tiles, and so does the sender's bonus.
const DETOUR: u32 = 6;

impl<'a> Outlook<'a> {
    /// The buildings that trucks are on their way to open, and where.
    pub fn planned(self) -> impl Iterator<Item = (Pos, Kind)> + Clone + use<'a> {
        self.units().flat_map(|(_, unit)| unit.errands.iter()).filter_map(|order| match *order {
            Order::Build { at, kind } => Some((at, kind)),
            _ => None,
        })
    }

    pub(super) fn plan_building(
        self,
        at: Pos,
        kind: Kind,
        from: Option<Pos>,
        crew: u32,
    ) -> Result<Plan, Refusal> {
        self.can_site(kind, at)?;
        if self.planned().any(|(pos, _)| pos == at) {
            return Err(Refusal::TileTaken);
        }
        let (vehicle, mut needs) = (Vehicle::Truck, self.lore().building_price(kind));
        let has_rations = kind.data().eats && kind != Kind::Farm;
        let trucks = needs.iter().count() as u32 + u32::from(has_rations);
        needs[Good::People] = crew.max(trucks);

        let base = match from {
            Some(from) => self.building(from).ok_or(Refusal::NoBuilding)?,
            None => {
                let burden = |it: &&Building| {
                    let lacking =
                        needs.iter().filter(|&(good, amount)| it.store[good] < amount).count();
                    let detours = lacking as u32 + u32::from(!it.kind().data().sends);
                    (
                        !it.has_people_to_spare(),
                        self.torus().distance(it.pos, at) + DETOUR * detours,
                    )
                };
                let able = self.buildings().filter(|it| self.can_build(it, vehicle).is_ok());
                let is_overseas = !able.clone().any(|it| self.are_on_one_land(it.pos, at))
                    || self.native_of(at) == self.native_of(self.home());
                let is_ashore = |it: &&Building| {
                    self.are_on_one_land(it.pos, at)
                        || is_overseas && self.are_on_one_land(it.pos, self.home())
                };
                able.filter(is_ashore).min_by_key(burden).ok_or(Refusal::NoYard(vehicle))?
            }
        };
        self.can_build(base, vehicle)?;

        let load = |good, amount, patience| {
            let from = self.stockist(base, good, amount, trucks).pos;
            Loading { from, good, amount: Amount::Exactly(amount), top_up: None, patience }
        };
        let mut orders =
            Orders::of(&[Order::Load(load(Good::People, needs[Good::People], Patience::ForAll))]);
        let goods = needs.iter().filter(|&(good, _)| good != Good::People);
        let mut loads: List<_, 8> =
            goods.map(|(good, amount)| Order::Load(load(good, amount, Patience::ForAll))).collect();
        if has_rations {
            loads.push(Order::Load(load(Good::Food, RATIONS, Patience::None)));
        }
        if trucks > 1 {
            let wood = self.lore().vehicle_price(vehicle)[Good::Wood].saturating_mul(trucks);
            orders.push(Order::Hitch { at: self.stockist(base, Good::Wood, wood, 0).pos, trucks });
        }
        // Always on to the nearest stop that is left.
        let mut here = orders.last().and_then(Order::place).unwrap_or(base.pos);
        let distance =
            |here, order: &Order| order.place().map(|at| self.torus().distance(here, at));
        while let Some(next) = (0..loads.len()).min_by_key(|&index| distance(here, &loads[index])) {
            here = loads[next].place().unwrap_or(here);
            orders.push(loads[next]);
            loads.remove(next);
        }

        let by_sea = !self.can_drive(vehicle, base.pos, at);
        let crossing = by_sea.then(|| self.crossing(vehicle, at, at)).transpose()?;
        if let Some(crossing) = crossing {
            orders.push(Order::Board { port: crossing.port, ship: Some(crossing.ship) });
        }
        orders.push(Order::Build { at, kind });
        if trucks > 1 {
            orders.push(Order::Scrap(at));
        }
        let worker = Worker::New { yard: base.pos, crew: 1 };
        Ok(Plan {
            seat: self.seat,
            vehicle,
            worker,
            base: base.pos,
            orders,
            repeats: false,
            crossing,
        })
    }

    /// The nearest building that has enough, or else one where more will come, or else the fullest.
    fn stockist(self, base: &'a Building, good: Good, amount: u32, trucks: u32) -> &'a Building {
        let for_trucks = self.lore().vehicle_price(Vehicle::Truck)[good].saturating_mul(trucks);
        let spare = |it: &Building| match good {
            // Only these have people who are not at work.
            Good::People if it.kind() == Kind::Village => {
                it.store[good].saturating_sub(PEOPLE_RESERVE)
            }
            Good::People if it.kind().data().uncapped => it.store[good].saturating_sub(1),
            Good::People => 0,
            Good::Food => it.store[good].saturating_sub(SUPPLY_RESERVE),
            _ => it.store[good].saturating_sub(if it.pos == base.pos { for_trucks } else { 0 }),
        };
        let near =
            self.buildings().filter(|it| it.stands() && self.are_on_one_land(it.pos, base.pos));
        // Others may take from a store before the convoy is there, so a source is the surer choice.
        let stocked = near.clone().filter(|it| spare(it) >= amount);
        let enough = stocked.min_by_key(|it| {
            let is_sure = self.is_source(it, good) || it.pos == base.pos || good == Good::People;
            (!is_sure, self.torus().distance(it.pos, base.pos))
        });
        let likeliest =
            || near.max_by_key(|it| (self.is_source(it, good), spare(it), it.pos == base.pos));
        enough.or_else(likeliest).unwrap_or(base)
    }
}
