//! Construction: from a truck to a site to a building.

use super::building::{Building, Site, tool_bonus};
use super::data::*;
use super::land::{Goal, Pos};
use super::ledger::{Drain, Source};
use super::outlook::Outlook;
use super::protocol::{Deed, News};
use super::refusal::Refusal;
use super::research::{Property, Subject};
use super::state::State;
use super::stock::scaled;
use super::traffic::Halt;
use super::unit::{Unit, UnitId};
use pentacade_core::rules::Seat;

impl Outlook<'_> {
    /// Whether the tile is free for `kind`, and suits it.
    pub fn can_site(self, kind: Kind, pos: Pos) -> Result<(), Refusal> {
        self.survey(pos).ok_or(Refusal::NotScouted)?;
        if self.is_taken(pos) { Err(Refusal::TileTaken) } else { self.suits_ground(kind, pos) }
    }

    pub(crate) fn suits_ground(self, kind: Kind, pos: Pos) -> Result<(), Refusal> {
        let survey = self.survey(pos).ok_or(Refusal::NotScouted)?;
        if !self.has(kind.data().martial) {
            return Err(Refusal::Unsuited);
        }
        let (firm, is_isle) = (survey.terrain.data().firm, survey.terrain == Terrain::Isle);
        let suits = match kind {
            Kind::Station => survey.terrain == Terrain::Ash,
            Kind::Colony => is_isle && self.is_shore(pos),
            Kind::Port => firm && !is_isle && self.is_shore(pos),
            Kind::Farm | Kind::Sawmill | Kind::Quarry => {
                kind.recipes().any(|it| it != Recipe::Deer && survey.yield_of(it.data().makes) > 0)
            }
            _ => firm && kind.can_be_built(),
        };
        if suits { Ok(()) } else { Err(Refusal::WrongGround(kind)) }
    }

    /// What a site's people get done, in hundredths of a builder's turn.
    pub fn building_pace(self, building: &Building) -> u32 {
        let sender = building.site.and_then(|site| self.building(site.sender));
        let is_sent = sender.is_some_and(|sender| sender.kind().data().sends);
        let bonuses = [
            100 + SENDER_BONUS * u32::from(is_sent),
            tool_bonus(&building.store, building.store[Good::People]),
            self.lore().bonus(Subject::Building(building.kind()), Property::Speed),
        ];
        bonuses.into_iter().fold(building.workforce(), scaled)
    }
}

impl State {
    /// A lone truck becomes the site of its own tile. A convoy gives up a truck, and stands beside.
    pub fn build(&mut self, id: UnitId, at: Pos, kind: Kind) -> Result<(), Halt> {
        let (seat, truck) = (self.units[id].owner(), self.units[id].first_rider.unwrap_or(id));
        self.outlook(seat).can_site(kind, at)?;
        self.travel(id, if truck == id { Goal::On(at) } else { Goal::Beside(at) })?;
        if truck != id {
            self.units[id].can_regroup()?;
            if !self.clear_tile(seat, at, None) {
                return Err(Refusal::TileTaken.into());
            }
        }
        let index = self.found(seat, kind, at)?;
        let (Unit { hold, price, .. }, sender) = (self.units[truck], self.units[id].home);
        self.units.dismount(truck);
        self.lift(truck);
        self.units.remove(truck);
        let site = Site { work: None, truck: Some(price), sender };
        (self.buildings[index].store, self.buildings[index].site) = (hold, Some(site));
        self.show(seat, at, Deed::SiteOpened);
        Ok(())
    }

    /// Breaks up the truck that a site came from, for its price.
    pub fn commit_site(&mut self, index: usize) {
        let (building, player) = self.estate(index);
        if let Some(price) = building.site.as_mut().and_then(|site| site.truck.take()) {
            player.ledger.make_all(&mut building.store, price, Source::Refunded);
        }
    }

    pub fn unbuild(&mut self, seat: Seat, at: Pos) -> Result<(), Refusal> {
        let index = self.own_building(seat, at)?;
        let site = self.buildings[index].site.ok_or(Refusal::Unsuited)?;
        let price = site.truck.ok_or(Refusal::SiteCommitted)?;
        let id = self.units.vacancy().ok_or(Refusal::TooMany)?;
        let hold = self.buildings.swap_remove(index).store;
        self.map.touch(at).into_iter().for_each(|cell| cell.building = None);
        if let Some(moved) = self.buildings.get(index) {
            self.map.touch(moved.pos).into_iter().for_each(|cell| cell.build(index, moved.owner()));
        }
        self.units
            .add(id, Unit { hold, price, ..self.units.fresh(seat, Vehicle::Truck, site.sender) });
        self.place(id, at);
        self.units[id].owe_a_step();
        Ok(())
    }

    pub(super) fn redesign(&mut self, seat: Seat, at: Pos, kind: Kind) -> Result<(), Refusal> {
        let index = self.own_building(seat, at)?;
        let Building { label, store, incoming, site, actions_used, wounds, .. } =
            self.buildings[index];
        if site.is_none_or(|site| site.work.is_some()) || label.kind == kind {
            return Err(Refusal::Unsuited);
        }
        self.outlook(seat).suits_ground(kind, at)?;
        let new = self.new_building(seat, kind, at);
        self.buildings[index] = Building { store, incoming, site, actions_used, wounds, ..new };
        Ok(())
    }

    /// One turn of work on a site.
    pub fn construct(&mut self, index: usize, site: Site) -> Result<(), Refusal> {
        let building = &self.buildings[index];
        let (seat, label, kind) = (building.owner(), building.label, building.kind());
        let price = self.player(seat).lore.building_price(kind);
        if site.work.is_none() {
            if let Some((good, amount)) = building.store.shortfall(price) {
                return Err(Refusal::Lacks { at: label, good, amount });
            }
            self.commit_site(index);
            let (building, player) = self.estate(index);
            player.ledger.spend_all(&mut building.store, price, Drain::Buildings);
        }
        let pace = self.outlook(seat).building_pace(&self.buildings[index]);
        let work = site.work.unwrap_or(0).saturating_add(pace);
        let (building, player) = self.estate(index);
        building.site = Some(Site { work: Some(work), truck: None, ..site });
        if work >= kind.data().labour * 100 {
            building.site = None;
            // What the building cannot hold goes into its walls.
            for (good, amount) in building.store.iter().filter(|&(good, _)| !kind.accepts(good)) {
                player.ledger.spend(&mut building.store, good, amount, Drain::Buildings);
            }
            let at = building.pos;
            self.tell(seat, at, News::Built(label));
        }
        if pace == 0 { Err(Refusal::NoPeople) } else { Ok(()) }
    }
}
