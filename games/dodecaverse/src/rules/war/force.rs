//! The arithmetic of a fight, which battles and their forecasts share. There are no dice.

use super::Sighting;
use crate::rules::building::Building;
use crate::rules::data::*;
use crate::rules::land::Pos;
use crate::rules::outlook::Outlook;
use crate::rules::research::{Property, Subject};
use crate::rules::stock::{capped, scaled};
use crate::rules::unit::UnitId;
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};

/// A forecast follows a fight no further.
const FORECAST_TURNS: u32 = 200;

/// What can be attacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Target {
    Building(Pos),
    Vehicle(UnitId),
}

impl Default for Target {
    fn default() -> Self {
        Self::Building(Pos::default())
    }
}

/// The soldiers on one tile. Their three figures are in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct Force {
    pub soldiers: u32,
    /// Harm that has not yet killed one, in hundredths of a soldier. It heals out of battle.
    pub wounds: u8,
    pub attack: u32,
    pub destroy: u32,
    pub defence: u32,
    /// What is left of a building's walls and fortifications.
    pub walls: u32,
}

/// How an attack would go if nobody else joined in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub wins: bool,
    /// From the first blow to the end.
    pub turns: u32,
    pub lost: u32,
    pub slain: u32,
}

impl Force {
    /// The harm that it does to `foe` in a turn, in hundredths of a soldier. It shares its blows
    /// among all the `facing` soldiers that it fights.
    pub fn harm_to(&self, foe: &Self, facing: u64) -> u64 {
        let blows = u128::from(self.soldiers) * u128::from(self.attack) * u128::from(LETHALITY);
        let armour = u128::from(foe.defence.max(1)) * u128::from(facing.max(1));
        (blows * u128::from(foe.soldiers)).div_ceil(armour).try_into().unwrap_or(u64::MAX)
    }

    /// Returns how many die of it.
    pub fn suffer(&mut self, harm: u64) -> u32 {
        let harm = harm.saturating_add(self.wounds.into());
        let fallen = capped(harm / 100).min(self.soldiers);
        self.soldiers -= fallen;
        self.wounds = if self.soldiers == 0 { 0 } else { (harm % 100) as u8 };
        fallen
    }

    /// The walls that it brings down in a turn.
    pub fn battering(&self) -> u32 {
        capped((u64::from(self.soldiers) * u64::from(self.destroy)).div_ceil(100))
    }

    pub fn against(mut self, mut foe: Self) -> Forecast {
        let mut forecast = Forecast { wins: false, turns: 0, lost: 0, slain: 0 };
        while self.soldiers > 0 && forecast.turns < FORECAST_TURNS {
            let dealt = self.harm_to(&foe, foe.soldiers.into());
            forecast.lost += self.suffer(foe.harm_to(&self, self.soldiers.into()));
            forecast.slain += foe.suffer(dealt);
            forecast.turns += 1;
            if foe.soldiers == 0 && self.soldiers > 0 {
                let siege = foe.walls.div_ceil(self.battering().max(1));
                let turns = forecast.turns + siege.saturating_sub(1);
                return Forecast { wins: true, turns, ..forecast };
            }
        }
        forecast
    }
}

impl Outlook<'_> {
    /// So many of the seat's soldiers, in a building or an army.
    pub fn force_of(self, soldiers: u32) -> Force {
        let figure = |property, spell| {
            let researched = self.lore().bonus(Subject::Good(Good::Soldiers), property);
            scaled(researched, self.player().aura(spell))
        };
        Force {
            soldiers,
            attack: figure(Property::Attack, Spell::Valour),
            destroy: figure(Property::Destroy, Spell::Valour),
            defence: figure(Property::Defence, Spell::Aegis),
            ..Force::default()
        }
    }

    pub fn garrison(self, building: &Building) -> Force {
        let force = self.force_of(building.store[Good::Soldiers]);
        Force { wounds: building.wounds, walls: self.walls_left(building), ..force }
    }

    /// The soldiers of a vehicle, and of all that it leads or carries.
    pub fn escort(self, id: UnitId) -> Force {
        let Some(unit) = self.unit(id) else { return Force::default() };
        let force = self.force_of(self.state.units.soldiers(id));
        let strength = if unit.vehicle.is_martial() { 100 } else { RIDER_STRENGTH };
        let [attack, destroy] = [force.attack, force.destroy].map(|it| scaled(it, strength));
        Force { wounds: unit.wounds, attack, destroy, ..force }
    }

    /// From what was last seen of the target. `None` if nobody has been near it.
    pub fn forecast(self, id: UnitId, target: &Sighting) -> Option<Forecast> {
        Some(self.escort(id).against(target.force?))
    }
}
