//! The hexagon: it moves, spins out hexlings, and gets hurt.

use super::Run;
use super::cloud::{Body, Hexling};
use super::gifts::Gift;
use super::protocol::Event;
use super::store::stored_struct;
use super::tuning::*;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{Vec2, sqrt};
use pentacade_core::queue::Queue;

/// What the player is asking for. It stands until a command changes it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Orders {
    pub tilt: [i8; 2],
    pub charging: bool,
    /// From the player.
    pub aim: Option<Vec2>,
    pub bend: i8,
    pub spawning: bool,
}
stored_struct!(Orders { tilt, charging, aim, bend, spawning });

#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    pub position: Vec2,
    /// What it really moved at in the latest tick.
    pub velocity: Vec2,
    pub health: f32,
    /// What is left of the Aegis.
    pub barrier: f32,
    /// Morsels of food, each of which pays for a hexling.
    pub larder: f32,
    /// Hexlings spun but not yet whole.
    pub spun: f32,
    /// Ticks since it was last hit.
    pub unhurt: u16,
    /// Ticks for which nothing can hurt it.
    pub grace: u8,
    /// Ticks for which a snare still holds it.
    pub held: u8,
    /// The share of its speed that a mire takes.
    pub mired: f32,
    pub hushed: bool,
    pub has_revived: bool,
    /// Added to its velocity in the next tick.
    pub dragged: Vec2,
}
stored_struct!(Player {
    position,
    velocity,
    health,
    barrier,
    larder,
    spun,
    unhurt,
    grace,
    held,
    mired,
    hushed,
    has_revived,
    dragged,
});

impl Run {
    pub(crate) fn max_health(&self) -> f32 {
        PLAYER_HEALTH + self.gifts.bonus(Gift::Vigour)
    }

    /// The most hexlings that the player may have now. Each door that opens raises it.
    pub(crate) fn limit(&self) -> u32 {
        let LevelPlan { first_cloud, cloud, .. } = LEVEL_PLANS[usize::from(self.quest.level)];
        let doors = self.level.doors.len() as u32;
        let shut = doors.saturating_sub(self.quest.frontier.into());
        let withheld = (cloud - first_cloud) * shut / doors.max(1);
        let limit = (self.scale.cloud - withheld) as f32 * (1.0 + self.gifts.bonus(Gift::Brood));
        (limit as u32).min(self.cloud.capacity() as u32)
    }

    /// The most morsels that the player can keep.
    pub(crate) fn larder_size(&self) -> f32 {
        self.limit() as f32 * LARDER_SHARE
    }

    pub(super) fn bank(&mut self, morsels: f32) {
        self.player.larder = (self.player.larder + morsels).min(self.larder_size());
    }

    pub(super) fn move_player(&mut self) {
        let player = &mut self.player;
        let tilt = Vec2::from(self.orders.tilt.map(f32::from)) / f32::from(i8::MAX);
        let spinning = if self.orders.spawning { SPINNING_PACE } else { 1.0 };
        let pace = spinning * (1.0 - player.mired) * (1.0 + self.gifts.bonus(Gift::Swift));
        let wanted = tilt.clamp_length_max(1.0) * PLAYER_SPEED * pace + player.dragged;
        let velocity = player.velocity.lerp(wanted, PLAYER_AGILITY);
        let step = if player.held > 0 { Vec2::ZERO } else { velocity * TICK_SECONDS };
        let (end, _) = self.walls.slide(player.position, step, PLAYER_RADIUS);
        (player.velocity, player.position) = ((end - player.position) / TICK_SECONDS, end);

        (player.grace, player.held) =
            (player.grace.saturating_sub(1), player.held.saturating_sub(1));
        (player.unhurt, player.dragged) = (player.unhurt.saturating_add(1), Vec2::ZERO);
        if player.unhurt > AEGIS_DELAY_TICKS {
            let full = self.gifts.bonus(Gift::Aegis);
            player.barrier = (player.barrier + full * TICK_SECONDS / AEGIS_SECONDS).min(full);
        }
    }

    pub(super) fn spin(&mut self, events: &mut Queue<Event>) {
        if !self.orders.spawning || self.player.hushed {
            self.player.spun = 0.0;
            return;
        }
        let (count, room) = (self.cloud.count(), self.limit().saturating_sub(self.cloud.count()));
        let player = &mut self.player;
        player.spun += (SPAWN_RATE + SPAWN_RATE_PER_HEXLING * count as f32) * TICK_SECONDS;
        let due = player.spun as u32;
        player.spun -= due as f32;
        // With no cloud there is no way to gather food, so the first hexling is always free.
        let born = if count == 0 { due.min(1) } else { due.min(room).min(player.larder as u32) };
        if count > 0 {
            player.larder -= born as f32;
        }
        if born > 0 {
            self.hatch(born, sqrt(born as f32) * self.cloud.radius * 2.0);
            events.push(Event::Spawned);
        } else if due > 0 {
            events.push(Event::CannotSpawn { is_full: room == 0 });
        }
    }

    /// Adds `count` hexlings, flung out from a band `width` wide round the player.
    pub(super) fn hatch(&mut self, count: u32, width: f32) {
        for _ in 0..count {
            let (outward, lane) = (self.rng.direction(), self.rng.below(256));
            let distance = SCATTER_RADIUS + width * sqrt((lane as f32 + self.rng.unit()) / 256.0);
            let distance = self.walls.ray(self.player.position, outward, distance);
            let position = self.player.position + outward * distance;
            let body = Body { position, velocity: (outward + outward.perp()) * BIRTH_SPEED };
            self.cloud.add(body, Hexling::newborn(lane as u8));
        }
    }

    /// Lands this tick's hardest blow, unless the last one was only just now.
    pub(super) fn hurt(&mut self, damage: f32, events: &mut Queue<Event>) {
        let (most, player) = (self.max_health(), &mut self.player);
        if damage <= 0.0 || player.grace > 0 || self.quest.ending.is_some() {
            return;
        }
        let damage = damage * self.scale.ferocity * self.config.damage;
        let absorbed = damage.min(player.barrier);
        player.barrier -= absorbed;
        player.health = (player.health - (damage - absorbed)).max(0.0);
        (player.unhurt, player.grace) = (0, GRACE_TICKS);
        events.push(if absorbed < damage { Event::Hurt } else { Event::Shielded });
        if player.health > 0.0 {
            return;
        }
        if self.gifts.rank(Gift::SecondWind) > 0 && !player.has_revived {
            player.health = most * self.gifts.bonus(Gift::SecondWind);
            (player.has_revived, player.grace) = (true, REVIVAL_GRACE_TICKS);
            events.push(Event::Revived);
        } else {
            self.end(false, events);
        }
    }
}
