//! "Gather there and bring it home."

use super::{Plan, Worker};
use crate::rules::building::Building;
use crate::rules::data::{Good, Kind, Vehicle};
use crate::rules::land::Pos;
use crate::rules::outlook::Outlook;
use crate::rules::program::{Order, Orders};
use crate::rules::refusal::Refusal;

/// A building that stores without limit is worth going this many tiles further for.
const DEPOT_PREFERENCE: u32 = 6;

impl Outlook<'_> {
    pub(super) fn plan_gathering(
        self,
        at: Pos,
        good: Good,
        home: Option<Pos>,
        crew: u32,
    ) -> Result<Plan, Refusal> {
        self.can_gather(at, good)?;
        let (vehicle, torus) = (Vehicle::Tractor, self.torus());
        let spare_of = |home: Pos| self.spare(vehicle, at, |id| self.state.units[id].home == home);
        let is_near = |home: &Building| {
            torus.distance(home.pos, at) <= self.tractor_range()
                && self.are_on_one_land(home.pos, at)
        };
        let yards = self.buildings().filter(|it| it.builds(vehicle));
        let home = match home {
            Some(home) => self.building(home).ok_or(Refusal::NoBuilding)?,
            None => {
                let burden = |it: &&Building| {
                    let is_unable =
                        spare_of(it.pos).is_none() && self.can_build(it, vehicle).is_err();
                    let detour = if it.kind().data().uncapped { 0 } else { DEPOT_PREFERENCE };
                    (is_unable, torus.distance(it.pos, at) + detour)
                };
                let port = self
                    .nearest(at, self.standing(Kind::Port))
                    .filter(|it| !self.are_on_one_land(it.pos, at));
                yards
                    .filter(|it| is_near(it))
                    .min_by_key(burden)
                    .or(port)
                    .ok_or(Refusal::OutOfRange)?
            }
        };

        let mut orders =
            Orders::of(&[Order::Equip(home.pos), Order::Gather { at, good, roam: true }]);
        let mut crossing = None;
        if !self.are_on_one_land(home.pos, at) {
            let by_sea = self.crossing(vehicle, home.pos, at)?;
            orders.insert(1, Order::Board { port: by_sea.port, ship: Some(by_sea.ship) });
            orders.push(Order::Recall);
            crossing = Some(by_sea);
        } else if !is_near(home) {
            return Err(Refusal::OutOfRange);
        }
        orders.push(Order::Unload(home.pos));
        let worker = match spare_of(home.pos) {
            Some(id) => Worker::Existing(id),
            None => self.can_build(home, vehicle).map(|()| Worker::New { yard: home.pos, crew })?,
        };
        Ok(Plan {
            seat: self.seat,
            vehicle,
            worker,
            base: home.pos,
            orders,
            repeats: true,
            crossing,
        })
    }
}
