//! Swings, blows, deaths and healing.

use super::components::*;
use super::roster::Presence;
use super::tuning::*;
use super::{Arena, Event, Fall, PLAYER, Warrior};
use hecs::Entity;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::queue::Queue;

impl Arena {
    /// Runs down protection, and heals those who have been out of combat for long enough.
    pub(super) fn recover(&mut self) {
        for (health, rank) in self.world.query_mut::<(&mut Health, &Rank)>() {
            health.protection = health.protection.saturating_sub(1);
            if health.heal_delay > 0 {
                health.heal_delay -= 1;
            } else {
                let gain = HEAL_PER_SECOND * TICK_SECONDS / self.config.eras[rank.era].max_health;
                health.fraction = (health.fraction + gain).min(1.0);
            }
        }
    }

    /// Turns everyone to the nearest foe in range, and starts the swings that are due.
    pub(super) fn swing_weapons(&mut self, events: &mut Queue<Event>) {
        type Fighter<'a> =
            (&'a Slot, &'a Place, &'a Rank, &'a Health, &'a mut Motion, &'a mut Weapon);
        for (&Slot(slot), place, rank, health, motion, weapon) in self.world.query_mut::<Fighter>()
        {
            let at = place.position;
            let foe = self.warriors.nearest(at, ATTACK_RANGE, |other| other.id.is_foe_of(slot));
            let foe = foe.map(|(foe, _)| foe).filter(|_| health.protection == 0);
            weapon.cooldown = weapon.cooldown.saturating_sub(1);
            weapon.foe = foe.map(|foe| foe.id.slot);
            let Some(foe) = foe else {
                weapon.engaged = 0;
                continue;
            };

            motion.gaze = foe.center - at;
            weapon.engaged = weapon.engaged.saturating_add(1);
            let reaction = if slot == PLAYER { 0 } else { self.config.temper().reaction_ticks };
            if weapon.cooldown == 0 && weapon.engaged > reaction {
                weapon.cooldown = COOLDOWN_TICKS;
                weapon.aimed_at = foe.id.slot;
                events.push(Event::Swung { slot, at, era: rank.era });
            }
        }
    }

    /// Lands the swings that are at their midpoint, in a random order. Whoever falls to an
    /// earlier one strikes no blow, so an even duel has a winner.
    pub(super) fn land_blows(&mut self, events: &mut Queue<Event>) {
        self.chosen.clear();
        for (entity, weapon) in self.world.query_mut::<(Entity, &Weapon)>() {
            if weapon.swing() == Some(STRIKE_TICK) {
                self.chosen.push(entity);
            }
        }
        self.rng.shuffle(&mut self.chosen);
        for turn in 0..self.chosen.len() {
            if let Some((attacker, victim)) = self.blow_by(self.chosen[turn]) {
                self.hit(attacker, victim, events);
            }
        }
    }

    /// The attacker and victim of a swing, if both are alive and it still reaches.
    fn blow_by(&mut self, entity: Entity) -> Option<(Warrior, Warrior)> {
        let (&Slot(slot), &Weapon { aimed_at, .. }) =
            self.world.query_one_mut::<(&Slot, &Weapon)>(entity).ok()?;
        let (attacker, victim) = (self.warrior(slot)?, self.warrior(aimed_at)?);
        let reach = ATTACK_RANGE + victim.radius;
        let in_range = attacker.position.distance_squared(victim.position) <= reach * reach;
        (in_range && !victim.protected).then_some((attacker, victim))
    }

    fn hit(&mut self, attacker: Warrior, victim: Warrior, events: &mut Queue<Event>) {
        let (era, at) = (attacker.era, victim.position);
        let damage = self.config.eras[era].damage;
        let direction = (at - attacker.position).normalize_or_zero();
        let (by, on) = (attacker.slot, victim.slot);
        events.push(Event::Hit { attacker: by, victim: on, at, direction, damage, era });

        if let Some(health) = self.parts::<&mut Health>(by) {
            health.heal_delay = HEAL_DELAY_TICKS;
        }
        // However tired it is, a rival turns on the player, unless it is afraid to.
        if let Some(mind) = self.parts::<&mut Mind>(on).filter(|_| by == PLAYER) {
            (mind.rest, mind.chased) = (0, 0);
        }
        if let Some((health, motion)) = self.parts::<(&mut Health, &mut Motion)>(on) {
            motion.recoil += direction * KNOCKBACK;
            health.heal_delay = HEAL_DELAY_TICKS;
            health.fraction -= damage / victim.max_health;
            if health.fraction < LAST_SLIVER {
                self.kill(attacker, victim, events);
            }
        }
    }

    fn kill(&mut self, killer: Warrior, victim: Warrior, events: &mut Queue<Event>) {
        let victim = Warrior { health: 0.0, ..victim };
        events.push(Event::Died { victim, killer: killer.slot, killer_era: killer.era });
        if killer.slot == PLAYER {
            self.life.kills = self.life.kills.saturating_add(1);
            self.career.kills = self.career.kills.saturating_add(1);
        }
        if victim.slot == PLAYER {
            self.career.deaths = self.career.deaths.saturating_add(1);
            self.fall = Some(Fall { at: victim.position, killer_era: killer.era });
            self.remove_warrior(PLAYER, Presence::Absent);
        } else {
            self.remove_warrior(victim.slot, Presence::Returning(RIVAL_RESPAWN_TICKS));
        }
        let dropped = u64::from(victim.xp) * u64::from(self.config.drop_percent) / 100;
        self.drop_orbs(victim.position, dropped as u32);
    }
}
