//! Each warrior's animation: turning, walking, swinging, flinching and growing.

use super::Scene;
use super::effects::{DUST, Effects};
use super::figure::Figure;
use crate::rules::{Arena, Event, MAX_WARRIORS, SWING_TICKS, Warrior};
use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::draw::Color;
use pentacade_core::math::{PI, TAU, Vec2, approach, ease, lerp, sin, turn_between, vec2};

const TURN_RATE: f32 = 15.0;
/// How far it walks in one cycle of its waddle.
const STRIDE: f32 = 78.0;
/// How far the hand reaches out, and the body leans in, at the height of a swing.
const THRUST: f32 = 14.0;
const LUNGE: f32 = 8.0;
const HIT_FLASH_SECONDS: f32 = 0.16;
const EVOLVE_SECONDS: f32 = 0.55;
const ARRIVE_SECONDS: f32 = 0.35;
/// How long a health bar shows what a blow took before it drains.
const WOUND_SECONDS: f32 = 0.35;

#[derive(Clone, Copy)]
pub struct Actor {
    facing: f32,
    radius: f32,
    /// The side that the weapon is on, or that its swing ends on: 1 right, -1 left.
    side: f32,
    /// From 0 at ease to 1 with the weapon drawn back.
    guard: f32,
    /// From 0 standing to 1 at full speed.
    pace: f32,
    strides: f32,
    since_hit: f32,
    since_evolving: f32,
    since_arriving: f32,
    /// The share of health that the bar still shows, wounds included.
    pub shown_health: f32,
}

impl Actor {
    const NEW: Self = Self {
        facing: 0.0,
        radius: 0.0,
        side: 1.0,
        guard: 0.0,
        pace: 0.0,
        strides: 0.0,
        since_hit: f32::INFINITY,
        since_evolving: f32::INFINITY,
        since_arriving: f32::INFINITY,
        shown_health: 1.0,
    };

    fn of(warrior: Warrior) -> Self {
        let shown_health = warrior.health / warrior.max_health;
        Self { facing: warrior.facing, radius: warrior.radius, shown_health, ..Self::NEW }
    }

    /// The weapon's angle from the facing, once `progress` of a swing has passed: a half turn.
    pub fn swing_angle(&self, progress: f32) -> f32 {
        self.side * PI * (ease::smooth(progress) - 0.5)
    }

    pub fn figure(&self, warrior: Warrior, scene: &Scene<'_>, time: f32) -> Figure {
        let position = warrior.previous.lerp(warrior.position, scene.blend);
        let evolving = (self.since_evolving / EVOLVE_SECONDS).min(1.0);
        let flinch = 1.0 - (self.since_hit / HIT_FLASH_SECONDS).min(1.0);
        let scale = ease::pop(self.since_arriving / ARRIVE_SECONDS)
            * (1.0 + 0.45 * sin(ease::out(evolving) * PI));
        let waddle = sin(self.strides * TAU) * self.pace * f32::from(!scene.comfort.reduced_motion);

        let mut figure = Figure::standing(warrior.era, position, self.radius * scale, self.facing);
        let drawn_back = self.side * PI / 2.0;
        figure.arm = lerp(self.side * figure.arm + 0.16 * waddle, drawn_back, self.guard);
        figure.blade = lerp(self.side * figure.blade + 0.1 * waddle, drawn_back, self.guard);
        figure.free_arm = self.side * figure.free_arm + 0.24 * waddle;
        if let Some(progress) = swing_progress(warrior, scene) {
            let angle = self.swing_angle(progress);
            (figure.arm, figure.blade, figure.free_arm) = (angle, angle, angle - self.side * 2.6);
            let height = sin(progress * PI);
            figure.thrust = THRUST * height;
            figure.position += Vec2::from_angle(self.facing) * LUNGE * height;
        } else {
            figure.facing += 0.07 * waddle;
        }
        figure.squash = Vec2::ONE + vec2(-0.16, 0.13) * flinch;
        figure.flash = flinch.max(1.0 - ease::smooth(evolving));
        figure.spin = time * 22.0;
        figure
    }
}

/// How much of its swing a warrior has made, from 0 to 1.
pub fn swing_progress(warrior: Warrior, scene: &Scene<'_>) -> Option<f32> {
    warrior.swing.map(|ticks| ((ticks as f32 + scene.blend) / SWING_TICKS as f32).min(1.0))
}

pub struct Actors([Actor; MAX_WARRIORS]);

impl Actors {
    pub fn new(arena: &Arena) -> Self {
        let mut actors = Self([Actor::NEW; MAX_WARRIORS]);
        arena.each_warrior(|warrior| *actors.get_mut(warrior.slot) = Actor::of(warrior));
        actors
    }

    pub fn get(&self, slot: u8) -> &Actor {
        &self.0[usize::from(slot)]
    }

    fn get_mut(&mut self, slot: u8) -> &mut Actor {
        &mut self.0[usize::from(slot)]
    }

    pub fn event(&mut self, event: Event, arena: &Arena) {
        match event {
            Event::Swung { slot, .. } => self.get_mut(slot).side *= -1.0,
            Event::Hit { victim, .. } => self.get_mut(victim).since_hit = 0.0,
            Event::Evolved { slot, .. } => self.get_mut(slot).since_evolving = 0.0,
            Event::Spawned { slot, .. } => {
                let actor = arena.warrior(slot).map_or(Actor::NEW, Actor::of);
                *self.get_mut(slot) = Actor { since_arriving: 0.0, ..actor };
            }
            // An edit can land while time stands still, so there may be no frames to grow in.
            Event::Edited => arena.each_warrior(|warrior| {
                let actor = self.get_mut(warrior.slot);
                (actor.radius, actor.since_arriving) = (warrior.radius, f32::INFINITY);
            }),
            Event::Collected { .. } | Event::Died { .. } => {}
        }
    }

    pub fn animate(&mut self, seconds: f32, scene: &Scene<'_>, effects: &mut Effects) {
        scene.rules.each_warrior(|warrior| {
            let actor = self.get_mut(warrior.slot);
            let toward =
                |value: f32, target: f32, rate: f32| approach(value, target, rate, seconds);
            let velocity = (warrior.position - warrior.previous) * TICKS_PER_SECOND as f32;
            let full_speed = scene.rules.era_stats(warrior.era).speed;
            let facing = actor.facing + turn_between(actor.facing, warrior.facing);
            // A swing follows through, even if its blow has just felled the foe it faced.
            if warrior.swing.is_none_or(|ticks| ticks < SWING_TICKS / 2) {
                actor.facing = toward(actor.facing, facing, TURN_RATE);
            }
            actor.radius = toward(actor.radius, warrior.radius, 8.0);
            actor.pace = toward(actor.pace, (velocity.length() / full_speed).min(1.0), 12.0);
            actor.guard = match warrior.swing {
                Some(_) => 1.0,
                None => toward(actor.guard, f32::from(warrior.target.is_some()), 7.0),
            };
            actor.since_hit += seconds;
            actor.since_evolving += seconds;
            actor.since_arriving += seconds;

            let health = warrior.health / warrior.max_health;
            if actor.since_hit > WOUND_SECONDS {
                actor.shown_health = toward(actor.shown_health, health, 9.0);
            }
            actor.shown_health = actor.shown_health.max(health);

            let steps_before = (actor.strides * 2.0) as u32;
            actor.strides += velocity.length() * seconds / STRIDE;
            if (actor.strides * 2.0) as u32 != steps_before && !scene.comfort.reduced_motion {
                let behind = -velocity.normalize_or_zero();
                let heel = warrior.position + behind * warrior.radius;
                effects.dust.emit(&DUST, heel, behind, Color::hex(0xF0E8D0).faded(0.4));
            }
            actor.strides %= 1.0;
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swing_turns_180_degrees_and_points_at_its_foe_midway() {
        let degrees = [0.0, 0.5, 1.0].map(|progress| Actor::NEW.swing_angle(progress).to_degrees());
        assert_eq!(degrees, [-90.0, 0.0, 90.0]);
    }
}
