//! The arena in a saved game.
//!
//! Version 1 has these fields, in this order. A *list* is a `u32` count and that many items, a
//! slot or an era is a `u8`, a vector is two `f32`s, and [`parts`] gives the fields of each type.
//!
//! | field | holds |
//! |---|---|
//! | clock | Ticks (`u32`), the random stream and the steer (two `i8`s). |
//! | record | [`Life`], [`Career`], whether the player is dead (`bool`) and, if so, the [`Fall`]. |
//! | warriors | A list of slot, XP (`u32`), [`Place`], [`Motion`], [`Health`], [`Weapon`] and, for a rival, [`Mind`]. |
//! | fallen rivals | A list of slot and ticks until it returns (`u32`). |
//! | dots | A list of [`Place`] and age (`u32`). |
//! | collected dots | A list of the wait left for each (`u32`). |
//! | orbs | A list of [`Place`], XP (`u32`), age (`u32`) and flight (a vector). |
//!
//! What follows from the settings is left out: a warrior's era and a dot's XP.
//!
//! Play depends on the order in which hecs yields entities, but never on their ids. So no id is
//! saved. Each list is in the order of its rows, and is spawned in that order into a world whose
//! archetypes were created as a new game's are.

mod parts;

pub(crate) use parts::{load_era, load_vector};

use super::components::*;
use super::config::USUAL_DOT_RATE;
use super::digest::Career;
use super::roster::Presence;
use super::tuning::*;
use super::{Arena, Fall, Life, PLAYER};
use hecs::Without;
use parts::{load_offset, load_slot};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::rng::Rng;

type Loaded = Result<(), Damaged>;

impl Arena {
    pub(super) fn save_state(&self, out: &mut Writer) {
        out.value(&self.ticks);
        self.rng.save(out);
        out.value(&self.steer);
        self.life.save(out);
        self.career.save(out);
        out.value(&self.fall.is_some());
        if let Some(fall) = self.fall {
            fall.save(out);
        }
        self.save_warriors(out);
        self.save_fallen_rivals(out);
        self.save_dots(out);
        self.save_orbs(out);
    }

    /// Fills an [empty](Self::empty) arena.
    pub(super) fn load_state(&mut self, reader: &mut Reader<'_>) -> Loaded {
        self.ticks = reader.value()?;
        self.rng = Rng::load(reader)?;
        self.steer = reader.value()?;
        self.life = Life::load(reader)?;
        self.career = Career::load(reader)?;
        if reader.value()? {
            self.fall = Some(Fall::load(reader, self.config.size)?);
        }
        self.load_warriors(reader)?;
        self.load_fallen_rivals(reader)?;
        self.load_dots(reader)?;
        self.load_orbs(reader)?;
        Damaged::unless(self.accounts_for_everyone())?;
        // Not `settle`, which may move a crowd that the saved game had yet to part.
        self.index_warriors();
        self.index_pickups();
        Ok(())
    }

    fn save_warriors(&self, out: &mut Writer) {
        let mut warriors = self.world.query::<WarriorParts>();
        let warriors = warriors.iter();
        out.count(warriors.len());
        for (slot, place, motion, rank, health, weapon, mind) in warriors {
            out.value(&(slot.0, rank.xp));
            place.save(out);
            motion.save(out);
            health.save(out);
            weapon.save(out);
            if let Some(mind) = mind {
                mind.save(out);
            }
        }
    }

    fn load_warriors(&mut self, reader: &mut Reader<'_>) -> Loaded {
        for _ in 0..reader.count(MAX_WARRIORS)? {
            let (slot, xp) = (self.load_vacant_slot(reader)?, reader.value()?);
            let (name, rank) = (Slot(slot), Rank { xp, era: self.config.era_at(xp) });
            let place = Place::load(reader, self.config.size)?;
            let motion = Motion::load(reader)?;
            let health = Health::load(reader)?;
            let weapon = Weapon::load(reader)?;
            let entity = if slot == PLAYER {
                self.world.spawn((name, place, motion, rank, health, weapon))
            } else {
                self.world.spawn((name, place, motion, rank, health, weapon, Mind::load(reader)?))
            };
            self.roster[usize::from(slot)] = Presence::Alive(entity);
        }
        Ok(())
    }

    fn save_fallen_rivals(&self, out: &mut Writer) {
        let fallen = (PLAYER..).zip(self.roster).filter_map(|(slot, presence)| match presence {
            Presence::Returning(ticks) => Some((slot, ticks)),
            Presence::Absent | Presence::Alive(_) => None,
        });
        out.count(fallen.clone().count());
        fallen.for_each(|rival| out.value(&rival));
    }

    fn load_fallen_rivals(&mut self, reader: &mut Reader<'_>) -> Loaded {
        for _ in 0..reader.count(MAX_WARRIORS)? {
            let slot = self.load_vacant_slot(reader)?;
            Damaged::unless(slot != PLAYER)?;
            let ticks = reader.within(1..=RIVAL_RESPAWN_TICKS)?;
            self.roster[usize::from(slot)] = Presence::Returning(ticks);
        }
        Ok(())
    }

    /// A slot that is in this game, and that no earlier item has taken.
    fn load_vacant_slot(&self, reader: &mut Reader<'_>) -> Result<u8, Damaged> {
        let slot = load_slot(reader)?;
        let vacant = self.roster[usize::from(slot)] == Presence::Absent;
        Damaged::unless(slot <= self.config.rivals && vacant).map(|()| slot)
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
        let present = reader.count(MAX_DOTS)?;
        for _ in 0..present {
            let place = Place::load(reader, self.config.size)?;
            self.world.spawn((place, Loot { xp: self.config.dot_value, age: reader.value()? }));
        }
        let collected = reader.count(MAX_DOTS)?;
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
        for _ in 0..reader.count(MAX_ORBS)? {
            let place = Place::load(reader, self.config.size)?;
            let loot = Loot { xp: reader.within(1..)?, age: reader.value()? };
            self.world.spawn((place, loot, Scatter(load_offset(reader)?)));
        }
        Ok(())
    }

    /// Whether every rival is alive or on its way back, and the player is as its record says.
    fn accounts_for_everyone(&self) -> bool {
        let rivals = &self.roster[1..=usize::from(self.config.rivals)];
        let player_matches = match (self.player(), self.fall) {
            (Some(player), None) => (player.xp, player.era) == (self.life.xp, self.life.era),
            (None, Some(_)) => self.career.deaths > 0,
            _ => false,
        };
        player_matches && !rivals.contains(&Presence::Absent)
    }
}
