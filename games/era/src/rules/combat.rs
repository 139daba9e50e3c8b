//! Swings, blows, deaths and healing.

use super::arms::Pattern;
use super::components::*;
use super::conquest::tuning::{CHAMPION_HEALING, GLANCE_TICKS, MAX_VICTIMS, MEND_PER_SECOND};
use super::conquest::{Boosts, Boss, Plan, Power, lunge};
use super::roster::Presence;
use super::tuning::*;
use super::{Arena, Event, Fall, Identity, Warrior};
use arrayvec::ArrayVec;
use hecs::{Entity, Without};
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;

/// Harm on its way to someone.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Blow {
    pub by: u16,
    /// The attacker's.
    pub era: usize,
    /// The point that it knocks its victim away from.
    pub from: Vec2,
    pub damage: f32,
    /// A share of the victim's full health that it takes as well.
    pub toll: f32,
    pub knockback: f32,
}

/// Those that one blow hurts. Any more are spared.
pub(super) type Victims = ArrayVec<u16, MAX_VICTIMS>;

impl Arena {
    /// Runs down protection and power-ups, and heals those who have been out of combat for long
    /// enough.
    pub(super) fn recover(&mut self) {
        let heal_per_tick = self.config.scale().heal_per_second * TICK_SECONDS;
        let champion = self.champion();
        type Patient<'a> = (&'a Slot, &'a Build, &'a mut Health, &'a mut Boosts);
        for (slot, build, health, boosts) in self.world.query_mut::<Without<Patient, &Boss>>() {
            health.protection = health.protection.saturating_sub(1);
            if health.heal_delay > 0 {
                health.heal_delay -= 1;
            } else {
                let gain =
                    heal_per_tick * if champion == Some(slot.0) { CHAMPION_HEALING } else { 1.0 };
                health.fraction = (health.fraction + gain / build.max_health).min(1.0);
            }
            if boosts.has(Power::Mend) {
                health.fraction = (health.fraction + MEND_PER_SECOND * TICK_SECONDS).min(1.0);
            }
            boosts.wear_off();
        }
    }

    /// Turns everyone to the nearest foe in range, and starts the swings that are due.
    pub(super) fn swing_weapons(&mut self, events: &mut Queue<Event>) {
        type Fighter<'a> = (
            &'a Slot,
            &'a Place,
            &'a Rank,
            &'a Health,
            &'a mut Motion,
            &'a mut Weapon,
            Option<&'a Plan>,
        );
        let fighters = self.world.query_mut::<Without<Fighter, &Boss>>();
        for (&Slot(slot), place, rank, health, motion, weapon, plan) in fighters {
            weapon.cooldown = weapon.cooldown.saturating_sub(1);
            let is_player = slot < self.config.players;
            let watchful = is_player || self.config.is_classic();
            if !watchful && self.ticks % GLANCE_TICKS != u32::from(slot) % GLANCE_TICKS {
                continue;
            }
            let (at, arms) = (place.position, self.config.arms(rank.era));
            // A rival that is not looking for a fight does not shoot or leap at passers-by.
            let peaceable = plan.is_some_and(|plan| plan.quarry().is_none());
            let range = if peaceable { arms.range.min(ATTACK_RANGE) } else { arms.range };
            let foe = self.warriors.nearest(at, range, |other| other.id.is_foe_of(slot));
            let foe = foe.filter(|_| health.protection == 0);
            weapon.foe = foe.map(|(foe, _)| foe.id.slot);
            let Some((foe, distance)) = foe else {
                weapon.engaged = 0;
                continue;
            };

            motion.gaze = foe.center - at;
            weapon.engaged = weapon.engaged.saturating_add(if watchful { 1 } else { GLANCE_TICKS });
            let reaction = if is_player { 0 } else { self.config.temper().reaction_ticks };
            let ready = weapon.since_swing() >= arms.period && weapon.engaged > reaction;
            if ready && (arms.pattern != Pattern::Lunge || lunge(motion, arms, distance)) {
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
            self.strike(self.chosen[turn], events);
        }
    }

    fn strike(&mut self, attacker: Entity, events: &mut Queue<Event>) {
        let Ok((&Slot(by), place, motion, &Rank { era, .. }, build, _, weapon, boosts)) =
            self.world.query_one_mut::<WarriorParts>(attacker)
        else {
            return;
        };
        let (arms, from, aimed_at) = (self.config.arms(era), place.position, weapon.aimed_at);
        let damage = build.damage * arms.damage * boosts.strength();
        let blow = Blow { by, era, from, damage, toll: 0.0, knockback: arms.knockback };
        let aim = motion.gaze.normalize_or(Vec2::X);
        let victims = match arms.pattern {
            Pattern::Single => {
                self.still_in_reach(blow, aimed_at, arms.reach).into_iter().collect()
            }
            Pattern::Fan(spread) => self.in_fan(blow, aim, arms.reach, spread),
            Pattern::Lunge => self.on_line(blow, aim, arms.reach),
            Pattern::Throw => return self.throw_arc(blow, aim),
        };
        victims.into_iter().for_each(|victim| self.hit(blow, victim, events));
    }

    fn still_in_reach(&mut self, blow: Blow, slot: u16, reach: f32) -> Option<u16> {
        let (place, build) = self.parts::<(&Place, &Build)>(slot)?;
        let reach = reach + build.radius;
        (blow.from.distance_squared(place.position) <= reach * reach).then_some(slot)
    }

    /// Does nothing to the dead or the protected.
    pub(super) fn hit(&mut self, blow: Blow, victim: u16, events: &mut Queue<Event>) {
        let Blow { by: attacker, era, .. } = blow;
        type Target<'a> =
            (&'a Place, &'a Build, &'a Boosts, &'a mut Health, &'a mut Motion, Option<&'a Boss>);
        let target = self.parts::<Target>(victim).filter(|target| target.3.protection == 0);
        let Some((&Place { position: at, .. }, build, boosts, health, motion, boss)) = target
        else {
            return;
        };
        let direction = (at - blow.from).normalize_or_zero();
        if boosts.has(Power::Shield) {
            return events.push(Event::Blocked { attacker, victim, at, direction });
        }
        let damage = (blow.damage + blow.toll * build.max_health) * boss.map_or(1.0, Boss::frailty);
        events.push(Event::Hit { attacker, victim, at, direction, damage, era });
        if boss.is_none() {
            motion.recoil += direction * blow.knockback;
        }
        health.heal_delay = HEAL_DELAY_TICKS;
        health.fraction -= damage / build.max_health;
        let fatal = health.fraction < LAST_SLIVER;

        if let Some(health) = self.parts::<&mut Health>(attacker) {
            health.heal_delay = HEAL_DELAY_TICKS;
        }
        if fatal {
            self.kill(blow, victim, events);
        } else if self.is_player(attacker) {
            self.provoke(victim);
        }
    }

    /// However tired it is, a rival turns on a player, unless it is afraid to.
    fn provoke(&mut self, slot: u16) {
        if let Some((Some(Mind { rest, chased, .. }), _) | (_, Some(Plan { rest, chased, .. }))) =
            self.parts::<(Option<&mut Mind>, Option<&mut Plan>)>(slot)
        {
            (*rest, *chased) = (0, 0);
        }
    }

    fn kill(
        &mut self,
        Blow { by: killer, era: killer_era, .. }: Blow,
        slot: u16,
        events: &mut Queue<Event>,
    ) {
        let victim = Warrior { health: 0.0, ..self.warrior(slot).expect("it was just hit") };
        events.push(Event::Died { victim, killer, killer_era });
        if let Some(hero) = self.living_hero(killer) {
            hero.life.kills = hero.life.kills.saturating_add(1);
            hero.career.kills = hero.career.kills.saturating_add(1);
            let reward = self.config.scale().heal_per_kill;
            if let Some(health) = self.parts::<&mut Health>(killer) {
                health.fraction = (health.fraction + reward).min(1.0);
            }
        }
        match self.identity(slot) {
            Identity::Player => {
                let hero = &mut self.heroes[usize::from(slot)];
                hero.career.deaths = hero.career.deaths.saturating_add(1);
                hero.fall =
                    Some(Fall { at: victim.position, tick: self.ticks, killer, killer_era });
                self.remove_warrior(slot, Presence::Absent);
            }
            Identity::Rival(_) => {
                self.remove_warrior(slot, Presence::Returning(RIVAL_RESPAWN_TICKS))
            }
            Identity::Boss(kind) => self.fell_boss(kind, killer, events),
        }
        let dropped = u64::from(victim.xp) * u64::from(self.config.drop_percent) / 100;
        self.drop_orbs(victim.position, dropped as u32);
    }
}
