//! What Conquest adds to Classic. Horde is Conquest at another [scale](super::tuning::Scale).

mod bosses;
mod crowd;
mod field;
mod judgement;
mod ladder;
mod plans;
mod powers;
mod save;
mod shapes;
mod strikes;
pub(super) mod tuning;

pub use bosses::{BossKind, Deed};
pub use powers::Power;
pub use shapes::Zone;

pub(super) use bosses::Boss;
pub(super) use crowd::Crowd;
pub(super) use plans::{Intent, Plan};
pub(super) use strikes::{ArcBundle, lunge};

pub(crate) use bosses::Giant;
pub(crate) use field::{Field, Obstacle, ObstacleKind, Plot};
pub(crate) use judgement::Temperament;
pub(crate) use ladder::{Ladder, Rung};
pub(crate) use powers::{Boosts, POWERS, Shrine};
pub(crate) use strikes::Arc;

use super::{Arena, Event, PLAYER};
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;
use tuning::FIRST_BOSS_TICKS;

pub(super) struct Conquest {
    /// Ticks until the boss leaves or, if none is at large, until the next comes.
    pub boss_clock: u32,
    /// How many bosses have come.
    pub bosses_met: u32,
    /// Who has the most XP. A tie leaves the lead where it was.
    pub leader: Option<u16>,
}

impl Default for Conquest {
    fn default() -> Self {
        Self { boss_clock: FIRST_BOSS_TICKS, bosses_met: 0, leader: None }
    }
}

impl Arena {
    /// Blows come before steps, so that they can use the index that the last tick left.
    pub(super) fn play_conquest(&mut self, events: &mut Queue<Event>) {
        self.follow_plans();
        self.direct_boss(events);
        self.swing_weapons(events);
        self.land_blows(events);
        self.fly_arcs(events);
        self.move_warriors();
        self.collect_pickups(events);
        self.visit_shrines(events);
        self.respawn_rivals(events);
        self.keep_boss_hours(events);
        self.separate_warriors();
        self.record_heroes();
        self.move_pickups();
        self.pull_pickups();
        self.crown_leader(events);
    }

    pub(super) fn report_conquest(&self, report: &mut dyn FnMut(&'static str, i64)) {
        let mut fleeing = 0;
        self.each_warrior(|warrior| fleeing += i64::from(warrior.fleeing));
        report("rivals_fleeing", fleeing);
        report("arena_size", self.config.size as i64);
        report("place", self.place_of(PLAYER).into());
        report("bosses_met", self.conquest.bosses_met.into());
        report("boss_health", self.boss().map_or(0, |boss| boss.body.health as i64));
        if self.config.players > 1 {
            let second = self.warrior(PLAYER + 1);
            let position = second.map_or(Vec2::ZERO, |player| player.position);
            report("second_xp", self.hero(PLAYER + 1).life.xp.into());
            report("second_x", position.x as i64);
            report("second_y", position.y as i64);
            report("second_alive", second.is_some().into());
        }
    }
}
