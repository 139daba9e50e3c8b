//! The settings, in the form that the rules use.

use super::tuning::*;
use core::array;
use pentacade_core::hash::StateHasher;
use pentacade_core::math::{Rect, Vec2};
use pentacade_core::settings::Settings;

/// What a warrior of one era is like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EraStats {
    pub radius: f32,
    pub max_health: f32,
    pub damage: f32,
    /// Units a second.
    pub speed: f32,
}

/// The stored form of a `dot_spawn_rate` of 1.0.
pub(super) const USUAL_DOT_RATE: u32 = 1000;

#[derive(Debug)]
pub(super) struct Config {
    pub size: f32,
    pub rivals: u8,
    aggression: u8,
    pub dots: u32,
    pub dot_value: u32,
    pub dot_rate: u32,
    pub drop_percent: u32,
    pub thresholds: [u32; ERAS],
    pub eras: [EraStats; ERAS],
}

impl Config {
    pub fn new(settings: &Settings) -> Self {
        let whole = |key| settings.whole(key) as u32;
        let growth = whole("size_growth_percent") as f32 / 100.0;
        Self {
            size: whole("arena_size") as f32,
            rivals: whole("rivals") as u8,
            aggression: whole("aggression") as u8,
            dots: whole("dots"),
            dot_value: whole("dot_value"),
            dot_rate: whole("dot_spawn_rate"),
            drop_percent: whole("xp_drop_percent"),
            thresholds: array::from_fn(|era| match era {
                0 => 0,
                _ => settings.list("thresholds")[era - 1] as u32,
            }),
            eras: array::from_fn(|era| EraStats {
                radius: BASE_RADIUS * (1.0 + growth * era as f32),
                max_health: BASE_HEALTH * settings.decimal("health_multipliers", era),
                damage: BASE_DAMAGE * settings.decimal("damage_multipliers", era),
                speed: BASE_SPEED * (1.0 + SPEED_GAIN_PER_ERA * era as f32),
            }),
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, Vec2::splat(self.size))
    }

    /// The nearest point to `point` that is at least `margin` from every wall.
    pub fn confine(&self, point: Vec2, margin: f32) -> Vec2 {
        point.clamp(Vec2::splat(margin), Vec2::splat(self.size - margin))
    }

    pub fn temper(&self) -> Temper {
        TEMPERS[usize::from(self.aggression)]
    }

    /// The fewest dots there may be. It sinks with a slow spawn rate, which it would otherwise
    /// cancel.
    pub fn dot_floor(&self) -> u32 {
        self.dots * DOT_FLOOR.0 * self.dot_rate.min(USUAL_DOT_RATE) / (DOT_FLOOR.1 * USUAL_DOT_RATE)
    }

    /// The era of a warrior with `xp`.
    pub fn era_at(&self, xp: u32) -> usize {
        self.thresholds.partition_point(|&threshold| threshold <= xp) - 1
    }

    pub fn hash(&self, hasher: &mut StateHasher) {
        let Self { size, rivals, aggression, dots, dot_value, dot_rate, drop_percent, .. } = *self;
        hasher.float(size);
        hasher.bytes(&[rivals, aggression]);
        for value in [dots, dot_value, dot_rate, drop_percent].into_iter().chain(self.thresholds) {
            hasher.uint(value);
        }
        for EraStats { radius, max_health, damage, speed } in self.eras {
            [radius, max_health, damage, speed].into_iter().for_each(|value| hasher.float(value));
        }
    }
}
