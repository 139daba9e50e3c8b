//! The settings, in the form that the rules use.

use super::arms::{self, Arms};
use super::components::Build;
use super::digest::hash_pair;
use super::tuning::*;
use core::array;
use core::ops::Range;
use pentacade_core::hash::StateHasher;
use pentacade_core::math::{Rect, Vec2, ceil, sqrt};
use pentacade_core::settings::Settings;

/// In the order of the setting's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Classic,
    Conquest,
    /// Conquest with a multitude.
    Horde,
}

impl Mode {
    pub fn of(settings: &Settings) -> Self {
        [Self::Classic, Self::Conquest, Self::Horde][settings.whole("mode") as usize]
    }
}

/// The stored form of a `dot_spawn_rate` of 1.0.
pub(super) const USUAL_DOT_RATE: u32 = 1000;

#[derive(Debug)]
pub(super) struct Config {
    pub mode: Mode,
    pub size: f32,
    pub players: u16,
    pub rivals: u16,
    pub aggression: usize,
    pub dots: u32,
    pub dot_value: u32,
    pub dot_rate: u32,
    pub drop_percent: u32,
    pub thresholds: [u32; ERAS],
    pub eras: [Build; ERAS],
}

impl Config {
    pub fn new(settings: &Settings) -> Self {
        let whole = |key| settings.whole(key) as u32;
        let growth = whole("size_growth_percent") as f32 / 100.0;
        let (mode, rivals) = (Mode::of(settings), whole("rivals"));
        let (mut size, mut dots) = (whole("arena_size") as f32, whole("dots"));
        if mode == Mode::Horde {
            size = size.max(ceil(sqrt(rivals as f32 * HORDE_ROOM)));
            dots = dots * rivals / HORDE_DOTS.1 as u32;
        }
        Self {
            mode,
            size,
            players: whole("players") as u16,
            rivals: rivals as u16,
            aggression: whole("aggression") as usize,
            dots,
            dot_value: whole("dot_value"),
            dot_rate: whole("dot_spawn_rate"),
            drop_percent: whole("xp_drop_percent"),
            thresholds: array::from_fn(|era| match era {
                0 => 0,
                _ => settings.list("thresholds")[era - 1] as u32,
            }),
            eras: array::from_fn(|era| Build {
                radius: BASE_RADIUS * (1.0 + growth * era as f32),
                max_health: BASE_HEALTH * settings.decimal("health_multipliers", era),
                damage: BASE_DAMAGE * settings.decimal("damage_multipliers", era),
                speed: BASE_SPEED * (1.0 + SPEED_GAIN_PER_ERA * era as f32),
            }),
        }
    }

    pub fn is_classic(&self) -> bool {
        self.mode == Mode::Classic
    }

    pub fn scale(&self) -> &'static Scale {
        match self.mode {
            Mode::Classic => &CLASSIC,
            Mode::Conquest => &CONQUEST,
            Mode::Horde => &HORDE,
        }
    }

    /// The weapon of `era`.
    pub fn arms(&self, era: usize) -> &'static Arms {
        if self.is_classic() { &arms::PLAIN } else { &arms::BY_ERA[era] }
    }

    /// The players' slots, then the rivals'.
    pub fn slots(&self) -> Range<u16> {
        0..self.players + self.rivals
    }

    pub fn rival_slots(&self) -> Range<u16> {
        self.players..self.slots().end
    }

    /// How many of those an edit could bring into use.
    pub fn max_slots(&self) -> u16 {
        self.players + self.scale().rivals
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, Vec2::splat(self.size))
    }

    pub fn temper(&self) -> Temper {
        TEMPERS[self.aggression]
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
        hash_pair(hasher, [rivals, aggression as u16]);
        for value in [dots, dot_value, dot_rate, drop_percent].into_iter().chain(self.thresholds) {
            hasher.uint(value);
        }
        for Build { radius, max_health, damage, speed } in self.eras {
            [radius, max_health, damage, speed].into_iter().for_each(|value| hasher.float(value));
        }
    }
}
