//! Each warrior's animation: turning, walking, swinging, flinching and growing.

use super::effects::{DUST, Effects, SLIPSTREAM};
use super::figure::Figure;
use super::{HORIZON, Scene};
use crate::rules::{Arena, Event, Pattern, Power, SLOTS, SWING_TICKS, Warrior};
use alloc::vec;
use alloc::vec::Vec;
use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::draw::Color;
use pentacade_core::math::{PI, TAU, Vec2, approach, ease, lerp, sin, turn_between, vec2};

const TURN_RATE: f32 = 15.0;
/// How far it walks in one cycle of its waddle.
const STRIDE: f32 = 78.0;
/// How far the hand reaches out, and the body leans in, at the height of a swing.
const THRUST: f32 = 14.0;
const LUNGE: f32 = 8.0;
/// How far a rapier is thrust out.
const STAB: f32 = 34.0;
/// From the way it faces to the tip of a weapon at ease.
const RESTING_ANGLE: f32 = 0.72;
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
    /// The frame in which it was last animated. Only those near a camera are.
    frame: u32,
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
        frame: 0,
    };

    fn of(warrior: Warrior) -> Self {
        let shown_health = warrior.health / warrior.max_health;
        Self { facing: warrior.facing, radius: warrior.radius, shown_health, ..Self::NEW }
    }

    /// The weapon's angle from the facing, once `progress` of a swing has passed: a half turn, and
    /// a whole one more for a weapon that sweeps all round.
    pub fn swing_angle(&self, progress: f32, pattern: Pattern) -> f32 {
        let turn = if pattern == Pattern::Fan(PI) { PI + TAU } else { PI };
        self.side * (turn * ease::smooth(progress) - PI / 2.0)
    }

    pub fn figure(&self, warrior: Warrior, scene: &Scene<'_>, time: f32) -> Figure {
        let position = warrior.previous.lerp(warrior.position, scene.blend);
        let evolving = (self.since_evolving / EVOLVE_SECONDS).min(1.0);
        let flinch = 1.0 - (self.since_hit / HIT_FLASH_SECONDS).min(1.0);
        let scale = ease::pop(self.since_arriving / ARRIVE_SECONDS)
            * (1.0 + 0.45 * sin(ease::out(evolving) * PI));
        let waddle = sin(self.strides * TAU) * self.pace * f32::from(!scene.comfort.reduced_motion);

        let mut figure = Figure::standing(warrior.era, position, self.radius * scale, self.facing);
        let arms = scene.rules.arms(warrior.era);
        // A rapier and a saw are levelled at the foe, and the rest are drawn back to swing.
        let levelled = arms.pattern == Pattern::Lunge || arms.is_continuous();
        let side = if levelled { 1.0 } else { self.side };
        let (arm, blade) =
            if levelled { (0.45, -0.08) } else { (side * PI / 2.0, side * PI / 2.0) };
        figure.arm = lerp(side * figure.arm + 0.16 * waddle, arm, self.guard);
        figure.blade = lerp(side * figure.blade + 0.1 * waddle, blade, self.guard);
        figure.free_arm = side * figure.free_arm + 0.24 * waddle;
        match swing_progress(warrior, scene) {
            None => figure.facing += 0.07 * waddle,
            Some(_) if arms.is_continuous() => {
                figure.thrust = 5.0 + 3.0 * sin(time * 60.0);
                figure.blade += 0.12 * sin(time * 17.0);
            }
            Some(progress) if levelled => {
                let height = sin(progress * PI);
                (figure.thrust, figure.arm) = (STAB * height * height, arm * (1.0 - 0.7 * height));
                figure.free_arm = lerp(figure.free_arm, -2.6, height);
            }
            Some(progress) => {
                let angle = self.swing_angle(progress, Pattern::Single);
                (figure.arm, figure.blade, figure.free_arm) = (angle, angle, angle - side * 2.6);
                let height = sin(progress * PI);
                figure.thrust = THRUST * height;
                figure.position += Vec2::from_angle(self.facing) * LUNGE * height;
                figure.facing += self.swing_angle(progress, arms.pattern) - angle;
            }
        }
        figure.squash = Vec2::ONE + vec2(-0.16, 0.13) * flinch;
        figure.flash = flinch.max(1.0 - ease::smooth(evolving));
        figure.spin = time * 22.0;
        figure
    }

    /// Roughly the way that its weapon is held, steady through a waddle or a swing.
    pub fn weapon_way(&self) -> Vec2 {
        Vec2::from_angle(self.facing + self.side * lerp(RESTING_ANGLE, PI / 2.0, self.guard))
    }

    pub fn facing(&self) -> f32 {
        self.facing
    }

    fn animate(
        &mut self,
        seconds: f32,
        warrior: Warrior,
        scene: &Scene<'_>,
        effects: &mut Effects,
    ) {
        let toward = |value: f32, target: f32, rate: f32| approach(value, target, rate, seconds);
        let velocity = (warrior.position - warrior.previous) * TICKS_PER_SECOND as f32;
        let full_speed = scene.rules.era_stats(warrior.era).speed;
        let facing = self.facing + turn_between(self.facing, warrior.facing);
        // A swing follows through, even if its blow has just felled the foe it faced.
        if warrior.swing.is_none_or(|ticks| ticks < SWING_TICKS / 2) {
            self.facing = toward(self.facing, facing, TURN_RATE);
        }
        self.radius = toward(self.radius, warrior.radius, 8.0);
        self.pace = toward(self.pace, (velocity.length() / full_speed).min(1.0), 12.0);
        self.guard = match warrior.swing {
            Some(_) => 1.0,
            None => toward(self.guard, f32::from(warrior.target.is_some()), 7.0),
        };
        self.since_hit += seconds;
        self.since_evolving += seconds;
        self.since_arriving += seconds;

        let health = warrior.health / warrior.max_health;
        if self.since_hit > WOUND_SECONDS {
            self.shown_health = toward(self.shown_health, health, 9.0);
        }
        self.shown_health = self.shown_health.max(health);

        let steps_before = (self.strides * 2.0) as u32;
        self.strides += velocity.length() * seconds / STRIDE;
        if (self.strides * 2.0) as u32 != steps_before
            && !scene.comfort.reduced_motion
            && !scene.unseen
        {
            let behind = -velocity.normalize_or_zero();
            let heel = warrior.position + behind * warrior.radius;
            effects.dust.emit(&DUST, heel, behind, Color::hex(0xF0E8D0).faded(0.4));
            if warrior.boosts.has(Power::Speed) {
                effects.dust.emit(&SLIPSTREAM, heel, behind, Power::Speed.emblem().color);
            }
        }
        self.strides %= 1.0;
    }
}

/// How much of its swing a warrior has made, from 0 to 1.
pub fn swing_progress(warrior: Warrior, scene: &Scene<'_>) -> Option<f32> {
    warrior.swing.map(|ticks| ((ticks as f32 + scene.blend) / SWING_TICKS as f32).min(1.0))
}

pub struct Actors {
    /// By slot.
    all: Vec<Actor>,
    /// Counts from 2, so that an actor which has never been animated is out of date.
    frame: u32,
}

impl Default for Actors {
    fn default() -> Self {
        Self { all: vec![Actor::NEW; SLOTS], frame: 2 }
    }
}

impl Actors {
    /// The animation of `warrior`, or a fresh one if it has only now come into sight.
    pub fn get(&self, warrior: Warrior) -> Actor {
        let actor = self.all[usize::from(warrior.slot)];
        if self.frame.wrapping_sub(actor.frame) <= 1 { actor } else { Actor::of(warrior) }
    }

    fn get_mut(&mut self, slot: u16) -> &mut Actor {
        &mut self.all[usize::from(slot)]
    }

    pub fn event(&mut self, event: Event, arena: &Arena) {
        match event {
            Event::Swung { slot, .. } => self.get_mut(slot).side *= -1.0,
            Event::Hit { victim, .. } => self.get_mut(victim).since_hit = 0.0,
            Event::Evolved { slot, .. } => self.get_mut(slot).since_evolving = 0.0,
            Event::Spawned { slot, .. } => {
                let actor = arena.warrior(slot).map_or(Actor::NEW, Actor::of);
                *self.get_mut(slot) = Actor { since_arriving: 0.0, frame: self.frame, ..actor };
            }
            // An edit can land while time stands still, so there may be no frames to grow in.
            Event::Edited => self.frame = self.frame.wrapping_add(2),
            _ => {}
        }
    }

    /// Animates those within sight of any of `foci`.
    pub fn animate(
        &mut self,
        seconds: f32,
        foci: impl Iterator<Item = Vec2>,
        scene: &Scene<'_>,
        effects: &mut Effects,
    ) {
        self.frame = self.frame.wrapping_add(1);
        for focus in foci {
            scene.rules.each_warrior_near(focus, HORIZON, |warrior| {
                let mut actor = self.get(warrior);
                if actor.frame != self.frame {
                    actor.animate(seconds, warrior, scene, effects);
                    *self.get_mut(warrior.slot) = Actor { frame: self.frame, ..actor };
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swing_turns_180_degrees_and_points_at_its_foe_midway() {
        let degrees = [0.0, 0.5, 1.0]
            .map(|progress| Actor::NEW.swing_angle(progress, Pattern::Single).to_degrees());
        assert_eq!(degrees, [-90.0, 0.0, 90.0]);
    }
}
