//! Loading and unloading.

use super::data::{Freight, Good, Kind, Vehicle};
use super::land::Pos;
use super::program::{Amount, Loading, Patience};
use super::protocol::Deed;
use super::refusal::Refusal;
use super::state::State;
use super::stock::LIMIT;
use super::traffic::Halt;
use super::unit::UnitId;

/// A vehicle with nothing to load waits this near its source, and does not push for the door.
const WAITING_DISTANCE: u32 = 2;
/// While a route waits for a full load, it spends no action on less than this share of what it
/// lacks. An errand does, or routes would take the goods as they came.
const LEAST_INSTALMENT: u32 = 3;

/// An order that is over. If it came to nothing, this is why.
pub type Ending = Option<Refusal>;

impl State {
    pub fn load(&mut self, id: UnitId, loading: Loading) -> Result<Ending, Halt> {
        let Loading { from, good, amount, top_up, patience } = loading;
        let (source, is_crew) = (self.stop_for(id, from)?, good == Good::People);
        let Some(taker) = self.taker(id, good) else { return Ok(Some(Refusal::OtherCargo)) };
        let (unit, held) = (&self.units[id], self.units.aboard(id, good));
        let next_stop =
            unit.bound_for(good.freight()).and_then(|at| self.own_building(unit.owner(), at).ok());

        let mut wanted = LIMIT - self.units[taker].hold[good];
        if let Amount::Exactly(total) = amount {
            wanted = wanted.min(total.saturating_sub(held));
        }
        if let (Some(level), Some(stop)) = (top_up, next_stop) {
            if self.buildings[stop].kind() == Kind::Station
                && self.buildings[stop].idle.why == Some(Refusal::AlreadyLearned)
            {
                return Ok(Some(Refusal::StationDone));
            }
            wanted = wanted.min(level.saturating_sub(self.buildings[stop].expected(good)));
        }
        if wanted == 0 {
            return Ok(Some(Refusal::NothingToCarry));
        }

        let building = &self.buildings[source];
        // A site keeps one builder.
        let kept = u32::from(is_crew && !building.stands());
        let is_route = unit.errands.is_empty();
        let set_aside = building.ordered.filter(|_| is_route).map_or(0, |work| {
            let outlook = self.outlook(unit.owner());
            let steps = outlook.work_rate(building, work).div_ceil(100);
            outlook.inputs(building, work)[good].saturating_mul(steps)
        });
        let spare = amount.of(building.store[good].saturating_sub(kept.max(set_aside))).min(wanted);
        let insists = patience == Patience::ForAll && matches!(amount, Amount::Exactly(_));
        let at = building.label;
        let lack = match insists {
            true => Refusal::Lacks { at, good, amount: wanted - spare },
            false => Refusal::NoneToSpare { at, good },
        };
        if spare == 0 || is_route && insists && spare < wanted / LEAST_INSTALMENT {
            let has_some = if is_crew { self.units.passengers(id) } else { held } > 0;
            if patience == Patience::None || has_some && !insists {
                return Ok(Some(lack));
            }
            if self.map.torus.distance(unit.pos, from) > WAITING_DISTANCE {
                self.call_at(id, from)?;
            }
            return Err(lack.into());
        }

        self.call_at(id, from)?;
        self.check_action_for(id, source)?;
        self.use_action(source);
        self.commit_site(source);
        self.buildings[source].store[good] -= spare;
        self.units[taker].hold[good] += spare;
        if let Some(stop) = next_stop {
            self.buildings[stop].incoming.count(good, spare);
        }
        if insists && spare < wanted { Err(lack.into()) } else { Ok(None) }
    }

    /// Whether a building has an action for a vehicle. A route leaves the last to work that was
    /// ordered by hand.
    pub(super) fn check_action_for(&self, id: UnitId, index: usize) -> Result<(), Refusal> {
        let building = &self.buildings[index];
        let kept = building.ordered.is_some() && self.units[id].errands.is_empty();
        let left = building.actions_left(&self.player(building.owner()).lore);
        if left > kept.into() { Ok(()) } else { Err(Refusal::NoActions(building.label)) }
    }

    /// The vehicle of the convoy that `good` goes into.
    fn taker(&self, id: UnitId, good: Good) -> Option<UnitId> {
        if self.units[id].vehicle != Vehicle::Truck || !self.units[id].is_cargo(good) {
            return Some(id);
        }
        let mut trucks = self.units.convoy(id);
        let holding = trucks.clone().find(|&truck| self.units[truck].hold[good] > 0);
        holding.or_else(|| trucks.find(|&truck| self.units[truck].cargo_total() == 0))
    }

    /// Moves up to `most` into a building, as far as it has room, and returns how much that was.
    pub fn hand_over(&mut self, id: UnitId, index: usize, good: Good, most: u32) -> u32 {
        self.commit_site(index);
        let offered = most.min(self.units[id].hold[good]);
        let (building, player) = self.estate(index);
        let amount = offered.min(building.room(good, &player.lore));
        building.store[good] += amount;
        building.incoming[good] = building.incoming[good].saturating_sub(amount);
        let (seat, at) = (building.owner(), building.pos);
        self.units[id].hold[good] -= amount;
        if amount > 0 {
            self.show(seat, at, Deed::Delivered(good, amount));
        }
        amount
    }

    pub fn unload(&mut self, id: UnitId, at: Pos) -> Result<Ending, Halt> {
        let unit = &self.units[id];
        if unit.vehicle == Vehicle::Tractor && unit.home != at {
            return Err(Refusal::NotHome.into());
        }
        if self.units.convoy(id).all(|member| self.units[member].cargo_total() == 0) {
            return Ok(Some(Refusal::NothingToCarry));
        }
        let index = self.call_at(id, at)?;
        Ok(self.dump(id, index))
    }

    /// Unloads the whole convoy. What does not fit stays aboard.
    pub fn dump(&mut self, id: UnitId, index: usize) -> Ending {
        let (mut member, mut refused) = (Some(id), None);
        while let Some(truck) = member {
            for (good, amount) in self.units[truck].hold.iter() {
                if self.units[truck].is_cargo(good)
                    && self.hand_over(truck, index, good, amount) < amount
                {
                    refused = Some(Refusal::Full { at: self.buildings[index].label, good });
                }
            }
            member = self.units.next_in_convoy(id, truck);
        }
        refused
    }

    pub fn alight(&mut self, id: UnitId, at: Pos, keep: u32) -> Result<Ending, Halt> {
        let mut leaving = self.units.passengers(id).saturating_sub(keep);
        if leaving == 0 {
            return Ok(Some(Refusal::NothingToCarry));
        }
        let (index, mut member) = (self.call_at(id, at)?, Some(id));
        while let Some(truck) = member {
            let spare =
                self.units[truck].crew().saturating_sub(self.units[truck].vehicle.data().crew);
            leaving -= self.hand_over(truck, index, Good::People, spare.min(leaving));
            member = self.units.next_in_convoy(id, truck);
        }
        Ok((leaving > 0)
            .then(|| Refusal::Full { at: self.buildings[index].label, good: Good::People }))
    }

    /// Notes at each building what vehicles are bringing to it.
    pub fn tally_incoming(&mut self) {
        self.buildings.iter_mut().for_each(|building| building.incoming = Default::default());
        for id in self.units.ids() {
            let Some(unit) = self.units.get(id) else { continue };
            let stop = |freight| self.own_building(unit.owner(), unit.bound_for(freight)?).ok();
            let (for_people, for_goods) = (stop(Freight::People), stop(Freight::Cargo));
            let soldiers = self.units.aboard(id, Good::Soldiers);
            if let Some(index) = (soldiers > 0).then(|| stop(Freight::Soldiers)).flatten() {
                self.buildings[index].incoming.count(Good::Soldiers, soldiers);
            }
            if let Some(index) = for_people {
                self.buildings[index].incoming.count(Good::People, self.units.passengers(id));
            }
            if let Some(index) = for_goods {
                let cargo = self.units.convoy(id).flat_map(|member| self.units[member].cargo());
                cargo.for_each(|(good, amount)| self.buildings[index].incoming.count(good, amount));
            }
        }
    }
}
