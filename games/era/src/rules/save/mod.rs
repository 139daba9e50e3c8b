//! The arena in a saved game.
//!
//! Version 2 has these fields, in this order. A *list* is a `u32` count and that many items, a
//! slot is a `u16`, an era a `u8`, a vector two `f32`s, and [`parts`] gives the fields of each type.
//!
//! | field | holds |
//! |---|---|
//! | clock | Ticks (`u32`) and the random stream. |
//! | players | A [`Hero`] for each. |
//! | warriors | A list of slot, XP (`u32`), [`Place`], [`Motion`], [`Health`] and [`Weapon`]; then a [`Mind`] for a rival in Classic, and in other modes [`Boosts`] and any [`Plan`] or [`Boss`]. |
//! | fallen rivals | A list of slot and ticks until it returns (`u32`). |
//! | dots | A list of [`Place`] and age (`u32`). |
//! | collected dots | A list of the wait left for each (`u32`). |
//! | orbs | A list of [`Place`], XP (`u32`), age (`u32`) and flight (a vector). |
//! | conquest | Except in Classic, what [`Arena::save_conquest`] writes. |
//!
//! In version 1, which is always Classic, a slot is a `u8` and a fall has no tick or killer.
//!
//! What follows from the settings and the seed is left out: a warrior's era, a dot's XP, a rival's
//! temperament and the obstacles.
//!
//! Play depends on the order in which hecs yields entities, but never on their ids. So no id is
//! saved. Each list is in the order of its rows, and is spawned in that order into a world whose
//! archetypes were created as a new game's are.

mod parts;

pub(crate) use parts::{load_era, load_vector};
pub(super) use parts::{load_offset, load_optional_slot, load_slot};

use super::components::*;
use super::config::USUAL_DOT_RATE;
use super::conquest::{Boosts, Boss, Plan};
use super::roster::Presence;
use super::tuning::*;
use super::{Arena, Hero, Identity, PLAYER, SLOTS};
use hecs::Without;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::rng::Rng;

type Loaded = Result<(), Damaged>;

impl Arena {
    pub(super) fn save_state(&self, out: &mut Writer) {
        out.value(&self.ticks);
        self.rng.save(out);
        self.heroes.iter().for_each(|hero| hero.save(out));
        self.save_warriors(out);
        self.save_fallen_rivals(out);
        self.save_dots(out);
        self.save_orbs(out);
        if !self.config.is_classic() {
            self.save_conquest(out);
        }
    }

    /// Fills an [empty](Self::empty) arena.
    pub(super) fn load_state(&mut self, reader: &mut Reader<'_>) -> Loaded {
        self.ticks = reader.value()?;
        self.rng = Rng::load(reader)?;
        for hero in &mut self.heroes {
            *hero = Hero::load(reader, self.config.size)?;
        }
        self.load_warriors(reader)?;
        self.load_fallen_rivals(reader)?;
        self.load_dots(reader)?;
        self.load_orbs(reader)?;
        if !self.config.is_classic() {
            self.load_conquest(reader)?;
        }
        Damaged::unless(self.accounts_for_everyone())?;
        // Not `settle`, which may move a crowd that the saved game had yet to part.
        self.index_warriors();
        self.index_pickups();
        Ok(())
    }

    fn save_warriors(&self, out: &mut Writer) {
        let mut warriors = self.world.query::<(WarriorParts, RivalParts, Option<&Boss>)>();
        let warriors = warriors.iter();
        out.count(warriors.len());
        for (parts, (mind, plan), boss) in warriors {
            let (slot, place, motion, rank, _, health, weapon, boosts) = parts;
            out.value(&(slot.0, rank.xp));
            place.save(out);
            motion.save(out);
            health.save(out);
            weapon.save(out);
            if !self.config.is_classic() {
                boosts.save(out);
            }
            mind.inspect(|mind| mind.save(out));
            plan.inspect(|plan| plan.save(out));
            boss.inspect(|boss| boss.save(out));
        }
    }

    fn load_warriors(&mut self, reader: &mut Reader<'_>) -> Loaded {
        let is_classic = self.config.is_classic();
        for _ in 0..reader.count(SLOTS)? {
            let (slot, xp) = (self.load_vacant_slot(reader)?, reader.value()?);
            let (identity, era) = (self.identity(slot), self.config.era_at(xp));
            let (rank, build) = match identity {
                Identity::Boss(kind) => (kind.rank(), kind.build()),
                _ => (Rank { xp, era }, self.config.eras[era]),
            };
            let place = Place::load(reader, self.config.size)?;
            let motion = Motion::load(reader)?;
            let health = Health::load(reader)?;
            let weapon = Weapon::load(reader)?;
            let boosts = if is_classic { Boosts::default() } else { Boosts::load(reader)? };
            let body = (Slot(slot), place, motion, rank, build, health, weapon, boosts);
            match identity {
                Identity::Player => self.enlist(body, Person),
                Identity::Rival(_) if is_classic => self.enlist(body, Mind::load(reader)?),
                Identity::Rival(_) => self.enlist(body, Plan::load(reader)?),
                Identity::Boss(_) => {
                    // A boss never swings, and nothing would wear a power-up off it.
                    Damaged::unless(weapon.cooldown == 0 && boosts == Boosts::default())?;
                    self.enlist(body, Boss::load(reader, self.config.size)?);
                }
            }
        }
        Ok(())
    }

    fn save_fallen_rivals(&self, out: &mut Writer) {
        let fallen = (PLAYER..).zip(&self.roster).filter_map(|(slot, presence)| match presence {
            Presence::Returning(ticks) => Some((slot, *ticks)),
            Presence::Absent | Presence::Alive(_) => None,
        });
        out.count(fallen.clone().count());
        fallen.for_each(|rival| out.value(&rival));
    }

    fn load_fallen_rivals(&mut self, reader: &mut Reader<'_>) -> Loaded {
        for _ in 0..reader.count(SLOTS)? {
            let slot = self.load_vacant_slot(reader)?;
            Damaged::unless(self.config.rival_slots().contains(&slot))?;
            let ticks = reader.within(1..=RIVAL_RESPAWN_TICKS)?;
            self.roster[usize::from(slot)] = Presence::Returning(ticks);
        }
        Ok(())
    }

    /// A slot that is in this game, and that no earlier item has taken.
    fn load_vacant_slot(&self, reader: &mut Reader<'_>) -> Result<u16, Damaged> {
        let slot = load_slot(reader)?;
        let vacant = match self.identity(slot) {
            Identity::Boss(_) => !self.config.is_classic() && self.boss_at_large().is_none(),
            _ => slot < self.contenders() && self.roster[usize::from(slot)] == Presence::Absent,
        };
        Damaged::unless(vacant).map(|()| slot)
    }

    fn save_dots(&self, out: &mut Writer) {
        let mut dots = self.world.query::<Without<(&Place, &Loot), &Scatter>>();
        let dots = dots.iter();
        out.count(dots.len());
        for (place, loot) in dots {
            place.save(out);
            out.value(&loot.age);
        }
        out.count(self.returning_dots.len());
        self.returning_dots.iter().for_each(|wait| out.value(wait));
    }

    fn load_dots(&mut self, reader: &mut Reader<'_>) -> Loaded {
        let present = reader.count(self.config.scale().dots)?;
        for _ in 0..present {
            let place = Place::load(reader, self.config.size)?;
            self.world.spawn((place, Loot { xp: self.config.dot_value, age: reader.value()? }));
        }
        let collected = reader.count(self.config.scale().dots)?;
        for _ in 0..collected {
            self.returning_dots.push(reader.within(1..=DOT_RETURN_TICKS.end() * USUAL_DOT_RATE)?);
        }
        Damaged::unless(present + collected == self.config.dots as usize)
    }

    fn save_orbs(&self, out: &mut Writer) {
        let mut orbs = self.world.query::<(&Place, &Loot, &Scatter)>();
        let orbs = orbs.iter();
        out.count(orbs.len());
        for (place, loot, Scatter(flight)) in orbs {
            place.save(out);
            out.value(&(loot.xp, loot.age, flight.to_array()));
        }
    }

    fn load_orbs(&mut self, reader: &mut Reader<'_>) -> Loaded {
        for _ in 0..reader.count(self.config.scale().orbs)? {
            let place = Place::load(reader, self.config.size)?;
            let loot = Loot { xp: reader.within(1..)?, age: reader.value()? };
            self.world.spawn((place, loot, Scatter(load_offset(reader)?)));
        }
        Ok(())
    }

    /// Whether every rival is alive or on its way back, and each player is as its record says.
    fn accounts_for_everyone(&self) -> bool {
        let is_as_recorded = |(slot, hero): (u16, &Hero)| match (self.warrior(slot), hero.fall) {
            (Some(player), None) => (player.xp, player.era) == (hero.life.xp, hero.life.era),
            (None, Some(_)) => hero.career.deaths > 0,
            _ => false,
        };
        let mut rivals = self.config.rival_slots().map(|slot| self.roster[usize::from(slot)]);
        (PLAYER..).zip(&self.heroes).all(is_as_recorded)
            && rivals.all(|presence| presence != Presence::Absent)
    }
}
