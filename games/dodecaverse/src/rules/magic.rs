//! Pylons and their spells.

use super::building::Building;
use super::data::*;
use super::land::Pos;
use super::ledger::{Drain, Source};
use super::outlook::Outlook;
use super::player::Aura;
use super::program::Work;
use super::protocol::{Deed, News};
use super::refusal::Refusal;
use super::state::State;
use super::stock::{LIMIT, capped};
use super::unit::UnitId;
use super::work::Finished;
use pentacade_core::rules::Seat;

/// However often the spell was upgraded, the portal opens no nearer than this in movement points.
const NEAREST_PORTAL: u32 = 40;

/// A spell as one Pylon has it.
#[derive(Clone, Copy)]
pub struct Casting {
    pub spell: Spell,
    pub upgrades: u32,
}

impl Casting {
    pub fn of(pylon: &Building) -> Option<Self> {
        pylon.spell.map(|spell| Self { spell, upgrades: pylon.upgrades })
    }

    pub fn level(self) -> u32 {
        self.upgrades.saturating_add(1)
    }

    /// In crystals: of an upgrade, or else of a cast.
    pub fn price(self, work: Work) -> u32 {
        let (base, level) = (u64::from(self.spell.data().crystals), u64::from(self.level()));
        capped(if work == Work::Upgrade { base * level } else { base * (level + 1) / 2 })
    }

    /// `None` for a spell that has no target.
    pub fn radius(self) -> Option<u32> {
        let base = self.spell.data().radius;
        (base > 0).then(|| base.saturating_add(self.upgrades).min(MOST_SPELL_RADIUS))
    }

    /// Whether an upgrade can neither widen it nor bring its portal nearer.
    pub(crate) fn is_at_ceiling(self) -> bool {
        self.radius() == Some(MOST_SPELL_RADIUS)
            || self.spell == Spell::Dodecaverse && PORTAL_DISTANCE / self.level() <= NEAREST_PORTAL
    }

    /// Of a spell that lasts, in percent.
    pub fn strength(self) -> u32 {
        capped(100 + u64::from(AURA_BONUS) * u64::from(self.level()))
    }
}

impl Outlook<'_> {
    pub(super) fn can_cast(self, pylon: &Building, target: Pos) -> Result<(), Refusal> {
        match pylon.spell.ok_or(Refusal::NoSpell)? {
            Spell::Dodecaverse if self.standing(Kind::Portal).next().is_some() => {
                Err(Refusal::PortalOpen)
            }
            _ if !self.torus().holds(target) => Err(Refusal::OutOfRange),
            _ => Ok(()),
        }
    }
}

impl State {
    pub fn attune(&mut self, seat: Seat, at: Pos, spell: Spell) -> Result<(), Refusal> {
        let (pylon, player) = self.estate(self.own_building(seat, at)?);
        if pylon.kind() != Kind::Pylon {
            return Err(Refusal::Unsuited);
        } else if !player.spells.contains(&spell) {
            return Err(Refusal::UnknownSpell);
        }
        if pylon.spell.replace(spell) != Some(spell) {
            (pylon.upgrades, pylon.ordered, pylon.idle.why) =
                (0, None, Some(Refusal::NothingToCast));
        }
        Ok(())
    }

    /// Among rivals, a Pylon shows where it is casting for a turn before it can begin. Returns that.
    pub fn take_aim(&mut self, index: usize, work: Work) -> Option<Pos> {
        let (pylon, Work::Cast(target)) = (&self.buildings[index], work) else { return None };
        let outlook = self.outlook(pylon.owner());
        let is_shown = outlook.is_at_war() && outlook.can_do(pylon, work).is_ok();
        Casting::of(pylon)?.radius().filter(|_| is_shown)?;
        self.buildings[index].aim = Some(target);
        Some(target)
    }

    /// Burns crystals toward a cast or an upgrade. What is channelled counts toward either.
    pub fn channel(
        &mut self,
        index: usize,
        work: Work,
        crystals: u32,
    ) -> Result<Finished, Refusal> {
        let pylon = &self.buildings[index];
        let (seat, at, casting) =
            (pylon.owner(), pylon.pos, Casting::of(pylon).ok_or(Refusal::NoSpell)?);
        let price = casting.price(work);
        let left = price.saturating_sub(pylon.progress);
        if left > 0 {
            let basket = self.outlook(seat).inputs(pylon, work);
            let lack = Refusal::Lacks { at: pylon.label, good: Good::Crystals, amount: left };
            let burnt =
                self.consume(index, basket, crystals.min(left), Drain::Magic).or(Err(lack))?;
            self.buildings[index].progress += burnt;
            if burnt < left {
                return Ok(false);
            }
        }
        if let Work::Cast(target) = work {
            self.cast(seat, casting, if casting.radius().is_some() { target } else { at })?;
        } else {
            self.buildings[index].upgrades = casting.level();
            self.tell(
                seat,
                at,
                News::Upgraded { spell: casting.spell, level: casting.level().saturating_add(1) },
            );
        }
        self.buildings[index].progress -= price;
        Ok(true)
    }

    fn cast(&mut self, seat: Seat, casting: Casting, target: Pos) -> Result<(), Refusal> {
        let (spell, radius) = (casting.spell, casting.radius().unwrap_or(0));
        match spell {
            Spell::Dodecaverse => return self.open_portal(seat, casting),
            _ if spell.data().turns > 0 => {
                let aura = Aura {
                    spell,
                    last_turn: self.turn + spell.data().turns,
                    strength: casting.strength(),
                };
                let auras = &mut self.player_mut(seat).auras;
                *auras =
                    auras.iter().copied().filter(|it| it.spell != spell).chain([aura]).collect();
            }
            _ => {
                if spell == Spell::Farsight {
                    self.watch_for_smoke(seat, target, radius);
                }
                self.map.torus.disc(target, radius).for_each(|pos| self.enchant(seat, spell, pos));
            }
        }
        self.show(seat, target, Deed::Enchanted { radius });
        self.tell(seat, target, News::Cast(spell));
        Ok(())
    }

    /// What a spell does to one tile of its area.
    fn enchant(&mut self, seat: Seat, spell: Spell, pos: Pos) {
        self.map.reveal(seat, pos);
        let (unit, building) = (self.outlook(seat).unit_at(pos), self.own_building(seat, pos));
        let Some(cell) = self.map.touch(pos) else { return };
        let is_open_land = cell.terrain.data().firm && cell.building.is_none();
        match spell {
            Spell::Wildwood if is_open_land => cell.reshape(Terrain::Forest),
            Spell::Highlands if is_open_land => cell.reshape(Terrain::Mountain),
            Spell::Deluge if is_open_land && cell.is_free() => cell.reshape(Terrain::Shallows),
            Spell::Upheaval if cell.terrain.is_water() && cell.is_free() => {
                cell.reshape(Terrain::Plains);
                self.map.scout(seat, pos);
                self.map.torus.neighbours(pos).for_each(|pos| self.map.reveal(seat, pos));
            }
            Spell::Renewal => cell.wear = 0,
            Spell::Farsight => {
                self.survey_shore(seat, pos);
                self.observe(seat, pos);
            }
            Spell::Shatter | Spell::Firestorm => self.smite(seat, spell, pos),
            Spell::Slipgate => unit.into_iter().for_each(|id| self.slip(id)),
            Spell::Alchemy => building.into_iter().for_each(|index| self.transmute(index)),
            _ => {}
        }
    }

    fn slip(&mut self, id: UnitId) {
        let unit = &self.units[id];
        let to = unit
            .bound_for(Freight::Cargo)
            .filter(|&to| unit.vehicle != Vehicle::Tractor || to == unit.home);
        if let Some(index) = to.and_then(|to| self.own_building(unit.owner(), to).ok()) {
            self.dump(id, index);
        }
    }

    fn transmute(&mut self, index: usize) {
        self.commit_site(index);
        let (building, player) = self.estate(index);
        let room = LIMIT - building.store[Good::Iron];
        let amount = player.ledger.spend(&mut building.store, Good::Stone, room, Drain::Magic);
        player.ledger.make(&mut building.store, Good::Iron, amount, Source::Conjured);
    }

    /// On the furthest free tile that a truck from the Castle reaches within the spell's distance.
    fn open_portal(&mut self, seat: Seat, casting: Casting) -> Result<(), Refusal> {
        let (mover, castle) =
            (self.outlook(seat).mover(Vehicle::Tractor), self.player(seat).castle);
        let (reach, mut furthest) = ((PORTAL_DISTANCE / casting.level()).max(NEAREST_PORTAL), None);
        self.finder.borrow_mut().flood(&self.map, &mover, castle, |pos, cost| {
            let is_open =
                self.map.cell(pos).is_some_and(|cell| cell.is_free() && cell.terrain.data().firm);
            furthest = Some(pos).filter(|_| is_open).or(furthest);
            cost >= reach && furthest.is_some()
        });
        let pos = furthest.ok_or(Refusal::NoSpace)?;
        self.found(seat, Kind::Portal, pos)?;
        self.map.scout(seat, pos);
        self.show(seat, pos, Deed::Enchanted { radius: 2 });
        self.tell(seat, pos, News::PortalOpened);
        Ok(())
    }
}
