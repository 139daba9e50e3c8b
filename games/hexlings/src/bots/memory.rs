//! All that a bot remembers.

use crate::rules::store::stored_struct;
use pentacade_core::math::Vec2;

#[derive(Clone, Copy, Default)]
pub struct Memory {
    /// Ticks since its last decision, and since the cloud last turned.
    pub waited: u16,
    pub since_flip: u16,
    /// Ticks since it saw an enemy, and since a room last needed fighting for.
    pub since_seen: u16,
    pub since_fight: u16,
    /// Ticks since it began or ended a meal in mid-fight.
    pub since_meal: u16,
    pub is_dining: bool,
    /// Ticks since its attention last had a chance to wander.
    pub since_glance: u16,
    pub is_distracted: bool,
    /// Which way it circles what it is facing.
    pub is_clockwise: bool,
    /// How far its aim is out in this charge, for each unit of distance.
    pub slip: Vec2,
}
stored_struct!(Memory {
    waited,
    since_flip,
    since_seen,
    since_fight,
    since_meal,
    is_dining,
    since_glance,
    is_distracted,
    is_clockwise,
    slip,
});

impl Memory {
    pub fn tick(&mut self) {
        let Self { waited, since_flip, since_seen, since_fight, since_meal, since_glance, .. } =
            self;
        for ticks in [waited, since_flip, since_seen, since_fight, since_meal, since_glance] {
            *ticks = ticks.saturating_add(1);
        }
    }
}
