//! A building's walls: battering, repairing and fortifying them, and the spells of war.

use super::force::Target;
use crate::rules::building::Building;
use crate::rules::data::*;
use crate::rules::land::Pos;
use crate::rules::ledger::Drain;
use crate::rules::outlook::Outlook;
use crate::rules::protocol::{Deed, News};
use crate::rules::refusal::Refusal;
use crate::rules::research::{Property, Subject};
use crate::rules::state::State;
use crate::rules::stock::{LIMIT, scaled};
use crate::rules::work::Finished;
use pentacade_core::rules::Seat;

impl Outlook<'_> {
    /// Without damage or fortifications. A site has none.
    pub fn full_walls(self, building: &Building) -> u32 {
        let (kind, stands) = (building.kind(), u32::from(building.stands()));
        scaled(
            kind.data().walls * stands,
            self.lore().bonus(Subject::Building(kind), Property::Defence),
        )
    }

    pub fn walls_left(self, building: &Building) -> u32 {
        self.full_walls(building).saturating_sub(building.damage).saturating_add(building.fortified)
    }

    /// Whether rival soldiers were beside a building as the last turn ended.
    pub fn is_besieged(self, building: &Building) -> bool {
        let mut beside = self.torus().neighbours(building.pos);
        beside.any(|pos| self.sighting_at(pos).is_some_and(|it| it.is_a_threat()))
    }
}

impl State {
    /// Brings a building down to `walls`. Its fortifications go first.
    pub(super) fn batter(&mut self, index: usize, walls: u32) {
        let building = &self.buildings[index];
        let blow = self.outlook(building.owner()).walls_left(building).saturating_sub(walls);
        let building = &mut self.buildings[index];
        building.damage = building.damage.saturating_add(blow.saturating_sub(building.fortified));
        building.fortified = building.fortified.saturating_sub(blow);
    }

    /// Those who have only just arrived stop the work too.
    fn check_peace(&self, index: usize) -> Result<(), Refusal> {
        let building = &self.buildings[index];
        let beside = self.map.torus.neighbours(building.pos);
        let mut rivals = beside.filter_map(|pos| self.rival_on(building.owner(), pos));
        let is_armed = |it| matches!(it, Target::Vehicle(id) if self.units.soldiers(id) > 0);
        if rivals.any(is_armed) { Err(Refusal::Besieged) } else { Ok(()) }
    }

    pub fn repair(&mut self, index: usize, amount: u32) -> Result<Finished, Refusal> {
        self.check_peace(index)?;
        let building = &mut self.buildings[index];
        building.damage = building.damage.saturating_sub(amount);
        Ok(building.damage == 0)
    }

    pub fn fortify(&mut self, index: usize, steps: u32) -> Result<Finished, Refusal> {
        self.check_peace(index)?;
        let room = LIMIT.saturating_sub(self.buildings[index].fortified) / WALLS_PER_FORTIFICATION;
        let steps = self.consume(index, FORTIFICATION, steps.min(room), Drain::Buildings)?;
        self.buildings[index].fortified += steps * WALLS_PER_FORTIFICATION;
        Ok(true)
    }

    /// What Shatter or Firestorm does to a rival on one tile.
    pub fn smite(&mut self, seat: Seat, spell: Spell, pos: Pos) {
        let Some(target) = self.rival_on(seat, pos) else { return };
        let (victim, force) = self.combatant(target);
        if spell == Spell::Firestorm && force.soldiers > 0 {
            let fallen =
                (u64::from(force.soldiers) * u64::from(FIRESTORM_SHARE)).div_ceil(100) as u32;
            self.show(victim, pos, Deed::Fought { fallen });
            self.slay(target, fallen);
        } else if let (Spell::Shatter, Some(index)) = (spell, self.building_on(pos)) {
            let behind = force.walls.saturating_sub(self.buildings[index].fortified);
            self.batter(index, scaled(behind, 100 - SHATTERED_SHARE));
        } else {
            return;
        }
        self.tell(victim, pos, News::Smitten { by: seat.0, spell });
    }
}
