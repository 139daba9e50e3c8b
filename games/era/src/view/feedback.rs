//! The motion that answers each event.

use super::art::{self, COSTUMES, DANGER, GEM, GOLD, NEON_ERA};
use super::effects::{DUST, Flourish, GLINTS, RUBBLE, SHARDS, SMOKE, SPARKS, STARS};
use super::{Era, HORIZON, Scene};
use crate::rules::{BossKind, Deed, Event, Identity, Mode, Power, Warrior, Zone};
use pentacade_core::draw::Color;
use pentacade_core::math::{TAU, Vec2, round, vec2};

const SHAKE_ON_STRIKING: f32 = 2.5;
const SHAKE_ON_BEING_HIT: f32 = 6.0;
const SHAKE_ON_KILLING: f32 = 7.0;
const SHAKE_ON_FALLING: f32 = 14.0;
/// Beside a boss's attack, and how far off it is still felt.
const SHAKE_OF_BOSS: (f32, f32) = (12.0, 800.0);
const PUNCH_ON_KILLING: f32 = 0.05;
const PUNCH_ON_EVOLVING: f32 = 0.2;
/// Kills this close together make a spree.
const SPREE_SECONDS: f32 = 4.0;
/// Where words start, from a player's centre: each clear of the health bar and of the others.
const GAIN_OFFSET: Vec2 = vec2(0.0, -72.0);
const SPREE_OFFSET: Vec2 = vec2(0.0, -120.0);
const POWER_OFFSETS: [Vec2; 2] = [vec2(0.0, 88.0), vec2(0.0, 114.0)];
/// Where a figure of damage starts: across the blow, and down the screen.
const DAMAGE_OFFSET: Vec2 = vec2(50.0, 22.0);
/// A blow that knocks back further than this raises dust.
const HEAVY_KNOCKBACK: f32 = 80.0;
const EARTH: Color = Color::hex(0xE8D9B5);
const STONE: Color = Color::hex(0x5A5148);
const FIRE: Color = Color::hex(0xFF8A3E);

/// Where something happened, if it happened anywhere in particular.
fn place(event: Event) -> Option<Vec2> {
    match event {
        Event::Collected { at, .. }
        | Event::Swung { at, .. }
        | Event::Hit { at, .. }
        | Event::Evolved { at, .. }
        | Event::Spawned { at, .. }
        | Event::Blocked { at, .. }
        | Event::Empowered { at, .. }
        | Event::Shattered { at, .. }
        | Event::Boss { at, .. } => Some(at),
        Event::Died { victim, .. } => Some(victim.position),
        Event::Crowned { .. } | Event::Edited => None,
    }
}

impl Era {
    pub(super) fn show(&mut self, event: Event, scene: &Scene<'_>) {
        let arena = scene.rules;
        for pane in &mut self.panes {
            match event {
                Event::Spawned { slot, at } if slot == pane.slot => pane.lens.glide_to(at),
                Event::Edited => pane.lens.cut_to(arena.whereabouts(pane.slot)),
                _ => {}
            }
        }
        let is_arrival = matches!(event, Event::Spawned { slot, .. } if arena.is_player(slot));
        let in_sight = place(event).is_some_and(|at| is_arrival || self.remoteness(at) < HORIZON);
        if scene.unseen || !in_sight {
            return;
        }
        let effects = &mut self.effects;
        match event {
            Event::Collected { slot, at, xp, dropped } => {
                let (sprite, color) = if dropped { (art::ORB, GEM) } else { (art::DOT, GOLD) };
                effects.add(Flourish::Swallowed(sprite, slot), at, color);
                effects.sparks.emit(&GLINTS, at, Vec2::X, color.lighter(0.4));
                if arena.is_player(slot) {
                    effects.add(Flourish::Ring(26.0), at, color);
                    effects.add_beside(slot, Flourish::Gain(xp), GAIN_OFFSET, color.lighter(0.25));
                }
            }
            Event::Hit { attacker, victim, at, direction, damage, era } => {
                let boss = BossKind::in_slot(attacker);
                let color = boss.map_or(COSTUMES[era].color, |kind| kind.emblem().color);
                let wound =
                    at - direction * if BossKind::in_slot(victim).is_some() { 46.0 } else { 14.0 };
                effects.sparks.emit(&SPARKS, wound, direction, color.lighter(0.4));
                effects.add(Flourish::Flare(44.0), wound, Color::WHITE.faded(0.55));
                if boss.is_some() || arena.arms(era).knockback > HEAVY_KNOCKBACK {
                    effects.add(Flourish::Ring(52.0), wound, EARTH);
                    (0..4).for_each(|_| {
                        effects.dust.emit(&DUST, at + direction * 30.0, direction, EARTH)
                    });
                }
                if arena.is_player(attacker) || arena.is_player(victim) {
                    let color =
                        if arena.is_player(victim) { DANGER.lighter(0.15) } else { Color::WHITE };
                    // Across the blow, or the victim would be knocked back under its own figure.
                    let beside = at
                        + direction.perp() * DAMAGE_OFFSET.x * direction.x.signum()
                        + Vec2::Y * DAMAGE_OFFSET.y;
                    effects.add(Flourish::Damage(round(damage) as u32), beside, color);
                    let force = if boss.is_some() { 2.0 } else { arena.arms(era).damage.min(1.0) };
                    self.shake(attacker, SHAKE_ON_STRIKING * force);
                    self.shake(victim, SHAKE_ON_BEING_HIT * force);
                }
            }
            Event::Blocked { at, direction, .. } => {
                let (rim, color) = (at - direction * 36.0, Power::Shield.emblem().color);
                effects.sparks.emit(&SPARKS, rim, -direction, color.lighter(0.5));
                effects.add(Flourish::Ring(58.0), at, color);
            }
            Event::Evolved { slot, at, era } => {
                let (color, reach) =
                    (COSTUMES[era].color, if arena.is_player(slot) { 190.0 } else { 110.0 });
                effects.add(Flourish::Flare(reach), at, color.faded(0.7));
                effects.add(Flourish::Ring(reach), at, color.lighter(0.5));
                effects.sparks.emit(&STARS, at, Vec2::X, color.lighter(0.4));
                if let Some(pane) = self.panes.get_mut(usize::from(slot)) {
                    effects.add(Flourish::Rays(1.6 * reach), at, color.faded(0.7));
                    pane.lens.punch(PUNCH_ON_EVOLVING);
                }
            }
            Event::Died { victim, killer, .. } => self.show_death(victim, killer, scene),
            Event::Spawned { at, .. } => {
                effects.add(Flourish::Ring(70.0), at, Color::WHITE);
                effects.dust.emit(&SMOKE, at, Vec2::X, Color::WHITE.faded(0.5));
            }
            Event::Empowered { slot, at, power } => {
                let emblem = power.emblem();
                effects.add(Flourish::Swallowed(emblem.sprite, slot), at, emblem.color);
                effects.add(Flourish::Ring(100.0), at, emblem.color);
                effects.sparks.emit(&SHARDS, at, Vec2::X, emblem.color);
                if arena.is_player(slot) {
                    // A slain boss grants two at once, so each has a height of its own.
                    let below = POWER_OFFSETS[usize::from(power == Power::Mend)];
                    effects.add_beside(slot, Flourish::Word(emblem.about), below, emblem.color);
                }
            }
            Event::Shattered { at, direction } => {
                effects.sparks.emit(&SPARKS, at, -direction, COSTUMES[NEON_ERA].color);
                effects.add(Flourish::Flare(50.0), at, COSTUMES[NEON_ERA].color.faded(0.7));
            }
            Event::Boss { kind, at, deed } => self.show_deed(kind, at, deed),
            Event::Swung { .. } | Event::Crowned { .. } | Event::Edited => {}
        }
    }

    fn show_death(&mut self, victim: Warrior, killer: u16, scene: &Scene<'_>) {
        let (effects, at) = (&mut self.effects, victim.position);
        if let Some(pane) = self.panes.get_mut(usize::from(killer)) {
            pane.lens.punch(PUNCH_ON_KILLING);
            let kills = pane.kills.extend(self.time, SPREE_SECONDS);
            if kills > 1 {
                effects.add_beside(killer, Flourish::Spree(kills), SPREE_OFFSET, FIRE.lighter(0.2));
            }
        }
        if let Identity::Boss(kind) = scene.rules.identity(victim.slot) {
            let color = kind.emblem().color;
            effects.add(Flourish::Wraith(self.stirring.last_pose(kind, at)), at, color);
            effects.add(Flourish::Flare(300.0), at, color.faded(0.8));
            effects.add(Flourish::Rays(420.0), at, color);
            [180.0, 320.0]
                .into_iter()
                .for_each(|radius| effects.add(Flourish::Ring(radius), at, Color::WHITE));
            [&STARS, &SHARDS, &STARS]
                .into_iter()
                .for_each(|burst| effects.sparks.emit(burst, at, Vec2::X, color));
            return self.quake(at);
        }
        let color = COSTUMES[victim.era].color;
        let figure = self.actors.get(victim).figure(victim, scene, self.time);
        effects.add(Flourish::Ghost(figure), at, color);
        effects.add(Flourish::Ring(110.0), at, Color::WHITE);
        effects.dust.emit(&SMOKE, at, Vec2::X, Color::WHITE.faded(0.75));
        effects.sparks.emit(&SHARDS, at, Vec2::X, color);
        if scene.rules.mode() == Mode::Horde && scene.rules.is_player(killer) {
            let mend = Power::Mend.emblem();
            effects.add(Flourish::Swallowed(mend.sprite, killer), at, mend.color);
            effects.add(Flourish::Ring(60.0), scene.rules.whereabouts(killer), mend.color);
        }
        self.shake(victim.slot, SHAKE_ON_FALLING);
        self.shake(killer, SHAKE_ON_KILLING);
    }

    fn show_deed(&mut self, kind: BossKind, at: Vec2, deed: Deed) {
        let effects = &mut self.effects;
        match deed {
            Deed::WoundUp => return effects.add(Flourish::Ring(110.0), at, DANGER),
            Deed::Left => {
                effects.add(Flourish::Wraith(self.stirring.last_pose(kind, at)), at, EARTH);
                return effects.dust.emit(&SMOKE, at, Vec2::X, EARTH);
            }
            Deed::Arrived | Deed::Charged => {
                effects.add(Flourish::Ring(200.0), at, EARTH);
                effects.dust.emit(&SMOKE, at, Vec2::X, EARTH);
            }
            Deed::Crashed => {
                effects.sparks.emit(&RUBBLE, at, Vec2::X, STONE);
                effects.sparks.emit(&STARS, at, Vec2::X, GOLD);
                effects.add(Flourish::Word("Dazed!"), at - vec2(0.0, 30.0), GOLD);
            }
            Deed::Smashed(Zone { shape, hole }) => {
                let (center, color) =
                    (shape.center(), if kind == BossKind::Bombard { FIRE } else { EARTH });
                effects.add(Flourish::Ring(shape.radius * 1.1), center, color);
                if kind == BossKind::Bombard {
                    effects.add(Flourish::Flare(shape.radius * 1.4), center, DANGER);
                    effects.sparks.emit(&SHARDS, center, Vec2::X, FIRE);
                }
                // The larger the zone, the more places its dust and stones fly from.
                let puffs = 3 + (shape.radius / 40.0) as u32;
                for puff in 0..puffs {
                    let outward = Vec2::from_angle(puff as f32 * TAU / puffs as f32);
                    let from = center + outward * f32::midpoint(hole, shape.radius);
                    effects.dust.emit(&SMOKE, from, outward, color.faded(0.8));
                    effects.sparks.emit(&RUBBLE, from, outward, STONE);
                }
            }
        }
        self.quake(at);
    }

    /// Shakes the screen of the warrior in `slot`, if it is a player.
    fn shake(&mut self, slot: u16, amount: f32) {
        if let Some(pane) = self.panes.get_mut(usize::from(slot)) {
            pane.lens.shake(amount);
        }
    }

    /// Shakes every screen by how near it is to `at`.
    fn quake(&mut self, at: Vec2) {
        let (most, range) = SHAKE_OF_BOSS;
        for pane in &mut self.panes {
            pane.lens.shake(most * (1.0 - pane.lens.focus().distance(at) / range));
        }
    }
}
