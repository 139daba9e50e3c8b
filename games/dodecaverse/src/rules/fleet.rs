//! Building and scrapping vehicles, and joining trucks in convoys.

use super::building::Building;
use super::data::{Good, Vehicle};
use super::land::{Goal, Pos};
use super::ledger::{Drain, Source};
use super::outlook::Outlook;
use super::protocol::Deed;
use super::refusal::Refusal;
use super::state::State;
use super::stock::LIMIT;
use super::traffic::Halt;
use super::unit::{Unit, UnitId};

/// The most trucks in a convoy.
pub const MAX_CONVOY: u32 = 64;

impl Outlook<'_> {
    /// Whether `yard` has the means and an action to build `vehicle` now.
    pub fn can_build(self, yard: &Building, vehicle: Vehicle) -> Result<(), Refusal> {
        self.can_assemble(yard, vehicle, vehicle.data().crew)
    }

    fn can_assemble(self, yard: &Building, vehicle: Vehicle, crew: u32) -> Result<(), Refusal> {
        if !yard.builds(vehicle) || !self.has(vehicle.is_martial()) {
            return Err(if yard.stands() { Refusal::Unsuited } else { Refusal::Unfinished });
        }
        let mut price = self.lore().vehicle_price(vehicle);
        price[Good::People] = crew;
        match yard.store.shortfall(price) {
            Some((good, amount)) => Err(Refusal::Lacks { at: yard.label, good, amount }),
            None if yard.actions_left(self.lore()) == 0 => Err(Refusal::NoActions(yard.label)),
            None => Ok(()),
        }
    }
}

impl State {
    /// Builds a vehicle beside a building, with up to `crew` aboard. That takes an action.
    pub fn launch(&mut self, yard: usize, vehicle: Vehicle, crew: u32) -> Result<UnitId, Refusal> {
        let building = &self.buildings[yard];
        let (seat, outlook) = (building.owner(), self.outlook(building.owner()));
        outlook.can_build(building, vehicle)?;
        let pos = self.room_near(&outlook.mover(vehicle), building.pos).ok_or(Refusal::NoSpace)?;
        let id = self.assemble(yard, vehicle, crew.max(vehicle.data().crew))?;
        self.place(id, pos);
        self.show(seat, pos, Deed::Launched(vehicle));
        Ok(id)
    }

    /// Leaves it off the map. The building must be [able](Outlook::can_build) to.
    fn assemble(&mut self, yard: usize, vehicle: Vehicle, crew: u32) -> Result<UnitId, Refusal> {
        let id = self.units.vacancy().ok_or(Refusal::TooMany)?;
        self.use_action(yard);
        let mut unit =
            self.units.fresh(self.buildings[yard].owner(), vehicle, self.buildings[yard].pos);
        let (building, player) = self.estate(yard);
        unit.price = player.lore.vehicle_price(vehicle);
        player.ledger.spend_all(&mut building.store, unit.price, Drain::Vehicles);
        unit.hold[Good::People] = crew.min(building.store[Good::People]);
        building.store[Good::People] -= unit.crew();
        self.units.add(id, unit);
        Ok(id)
    }

    pub fn hitch(&mut self, id: UnitId, at: Pos, trucks: u32) -> Result<(), Halt> {
        while (self.units.convoy(id).count() as u32) < trucks.min(MAX_CONVOY) {
            let yard = self.call_at(id, at)?;
            // A passenger drives it if there is one, which spares the building's workers.
            let has_passenger = self.units[id].crew() > 1;
            let outlook = self.outlook(self.units[id].owner());
            outlook.can_assemble(&self.buildings[yard], Vehicle::Truck, (!has_passenger).into())?;
            self.check_action_for(id, yard)?;
            let truck = self.assemble(yard, Vehicle::Truck, (!has_passenger).into())?;
            self.units[id].hold[Good::People] -= u32::from(has_passenger);
            self.units[truck].hold[Good::People] = 1;
            self.units.mount(truck, id);
        }
        Ok(())
    }

    /// The truck that leads `id` on the map, if it is a truck and not at sea.
    fn convoy_leader(&self, id: UnitId) -> Result<UnitId, Refusal> {
        let leader = self.units.outermost(id);
        match (self.units[id].vehicle, self.units[leader].vehicle) {
            (Vehicle::Truck, Vehicle::Truck) => Ok(leader),
            (Vehicle::Truck, _) => Err(Refusal::Carried),
            _ => Err(Refusal::Unsuited),
        }
    }

    /// Brings a vehicle beside the one that it joins.
    pub(super) fn come_up_to(
        &mut self,
        id: UnitId,
        host: UnitId,
        is_turn: bool,
    ) -> Result<(), Halt> {
        self.travel(id, Goal::Beside(self.units[host].pos))?;
        self.units[id].can_regroup()?;
        if !is_turn {
            self.units[host].owe_a_step();
        }
        Ok(())
    }

    /// Drives up to another truck, and becomes part of its convoy with all that it leads.
    pub fn join(&mut self, id: UnitId, other: UnitId, is_turn: bool) -> Result<(), Halt> {
        self.outlook(self.units[id].owner()).unit(other).ok_or(Refusal::NoVehicle)?;
        let leader = self.convoy_leader(other)?;
        if leader == id {
            return Ok(());
        }
        if (self.units.convoy(id).chain(self.units.convoy(leader)).count() as u32) > MAX_CONVOY {
            return Err(Refusal::TooMany.into());
        }
        self.come_up_to(id, leader, is_turn)?;
        while let Some(rider) = self.units[id].first_rider {
            self.units.dismount(rider);
            self.units.mount(rider, leader);
        }
        self.lift(id);
        self.units.mount(id, leader);
        let unit = &mut self.units[id];
        (unit.errands, unit.route, unit.step) = Default::default();
        (unit.route_number, unit.idle.why) = (0, None);
        Ok(())
    }

    pub fn split(&mut self, truck: UnitId, into: Option<UnitId>) -> Result<(), Refusal> {
        let leader = Some(self.convoy_leader(truck)?).filter(|&leader| leader != truck);
        let leader = &self.units[leader.ok_or(Refusal::Unsuited)?];
        let from = leader.can_regroup().map(|()| leader.pos)?;
        if let Some(other) = into {
            let other = self.convoy_leader(other)?;
            if self.map.torus.distance(from, self.units[other].pos) != 1 {
                return Err(Refusal::NotBeside);
            } else if self.units.convoy(other).count() as u32 >= MAX_CONVOY {
                return Err(Refusal::TooMany);
            }
            self.units.dismount(truck);
            self.units.mount(truck, other);
        } else {
            let pos = self.room_near(&self.mover_of(truck), from).ok_or(Refusal::NoSpace)?;
            self.units.dismount(truck);
            self.place(truck, pos);
        }
        let receiver = self.units.outermost(truck);
        self.units[receiver].owe_a_step();
        Ok(())
    }

    /// Leaves the whole convoy's crew, cargo and price in a building. Only the drivers and the
    /// price may go beyond its cap, so that an empty vehicle can always be scrapped.
    pub fn scrap(&mut self, id: UnitId, at: Pos) -> Result<(), Halt> {
        let (unit, index) = (&self.units[id], self.stop_for(id, at)?);
        if unit.vehicle == Vehicle::Tractor && unit.home != at && unit.cargo_total() > 0 {
            return Err(Refusal::NotHome.into());
        } else if unit.vehicle.sails() && unit.first_rider.is_some() {
            return Err(Refusal::Unsuited.into());
        }
        let (building, outlook) = (&self.buildings[index], self.outlook(unit.owner()));
        let (mut left, mut freight) = (outlook.load_of(id), outlook.load_of(id));
        freight[Good::People] = self.units.passengers(id);
        self.units.convoy(id).for_each(|member| left.count_all(&self.units[member].price));
        let fits = |good, amount| {
            (!building.stands() || building.kind().accepts(good))
                && building.store[good] + amount < LIMIT
                && freight[good] <= building.room(good, outlook.lore())
        };
        if let Some((good, _)) = left.iter().find(|&(good, amount)| !fits(good, amount)) {
            return Err(Refusal::Full { at: building.label, good }.into());
        }

        self.call_at(id, at)?;
        self.commit_site(index);
        self.lift(id);
        loop {
            let member = self.units[id].first_rider.unwrap_or(id);
            self.units.dismount(member);
            let Unit { hold, price, .. } = self.units[member];
            self.units.remove(member);
            let (building, player) = self.estate(index);
            building.store.count_all(&hold);
            player.ledger.make_all(&mut building.store, price, Source::Refunded);
            if member == id {
                return Ok(());
            }
        }
    }
}
