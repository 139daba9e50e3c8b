//! The settings that may change in mid-game, in the form that the rules use.

use super::store::{Sink, Stored};
use pentacade_core::settings::Settings;

/// Each is a multiple of the usual amount.
#[derive(Clone, Copy, Debug)]
pub struct Config {
    pub hunger: f32,
    pub regrowth: f32,
    pub damage: f32,
    pub toughness: f32,
}

impl Config {
    pub fn new(settings: &Settings) -> Self {
        let share = |key| settings.whole(key) as f32 / 100.0;
        Self {
            hunger: share("hunger_percent"),
            regrowth: share("regrowth_percent"),
            damage: share("damage_percent"),
            toughness: share("toughness_percent"),
        }
    }

    pub fn put(&self, out: &mut impl Sink) {
        [self.hunger, self.regrowth, self.damage, self.toughness].put(out);
    }
}
