//! Passing the player's orders on to the cloud, and seeing through its eyes.

use super::Run;
use super::cloud::{Bidding, Body, Conditions, Lures};
use super::foes::{Foe, Foes, Stance};
use super::food::Food;
use super::gifts::Gift;
use super::protocol::Event;
use super::tiles::Tile;
use super::tuning::*;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;

/// Enemies come first, then food.
struct Quarry<'a> {
    foes: &'a Foes,
    food: &'a [Food],
    food_radius: f32,
    aim: Option<Vec2>,
}

impl Lures for Quarry<'_> {
    fn near(&self, point: Vec2) -> Option<Vec2> {
        // An aimed charge is not easily drawn aside, so that the aim is the player's.
        let range = if self.aim.is_some() { AIMED_LURE_RANGE } else { LURE_RANGE };
        self.foes.nearest(point, range).or_else(|| {
            let is_near = |food: &&Food| {
                let reach = self.food_radius + range;
                food.position.distance_squared(self.aim.unwrap_or(point)) < reach * reach
                    && food.position.distance_squared(point) < reach * reach
                    && food.is_worth_a_visit()
            };
            self.food.iter().find(is_near).map(|food| food.position)
        })
    }
}

impl Run {
    /// How far from the player a charge goes.
    pub(crate) fn leash(&self) -> f32 {
        (LEASH + LEASH_PER_ORBIT * self.scale.orbit_radius) * (1.0 + self.gifts.bonus(Gift::Reach))
    }

    /// Whether any part of `foe` is out of the fog.
    pub(crate) fn can_see(&self, foe: &Foe) -> bool {
        let edges = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        edges.into_iter().any(|edge| self.sight.sees(foe.position + edge * foe.radius()))
    }

    /// Indexes the cloud and lifts the fog round it and the player.
    pub(super) fn look_around(&mut self) {
        self.cloud.index(self.record.ticks);
        let range = HEXLING_SIGHT_TILES + usize::from(self.gifts.rank(Gift::FarSight));
        let hexlings = self.cloud.occupied().iter().map(|&tile| (tile, range));
        let player = (Tile::at(self.player.position), PLAYER_SIGHT_TILES);
        // A boss that is awake shines.
        let boss = self.foes.boss().filter(|boss| boss.stance != Stance::Idle);
        let boss = boss.map(|boss| (Tile::at(boss.position), MAX_SIGHT_TILES as usize));
        self.sight.look(hexlings.chain([player]).chain(boss), &self.walls);
    }

    pub(super) fn move_cloud(&mut self, events: &mut Queue<Event>) {
        let (charging, tick) = (self.orders.charging, self.record.ticks);
        let aim = self.orders.aim.filter(|_| charging).map(|offset| self.aim_point(offset));
        self.aimed_at = aim;
        aim.iter().for_each(|&point| self.aim.lead_to(point, &self.walls));
        let quarry = Quarry {
            foes: &self.foes,
            food: if self.has_appetite() { &self.level.food } else { &[] },
            food_radius: self.food_radius(),
            aim,
        };
        let bidding = Bidding {
            leash: self.leash(),
            player: self.player.position,
            home: &mut self.home,
            charging,
            aim: aim.map(|point| (point, &mut self.aim)),
            bend: self.orders.bend.into(),
            tick,
        };
        self.cloud.steer(bidding, &quarry, &self.walls);

        let endurance = if charging { CHARGE_HUNGER_SECONDS } else { ORBIT_HUNGER_SECONDS };
        let is_orphaned = self.quest.ending.is_some_and(|ending| !ending.is_won);
        let conditions = Conditions {
            player: Body { position: self.player.position, velocity: self.player.velocity },
            charging,
            pace: 1.0 + self.gifts.bonus(Gift::Swift),
            appetite: TICK_SECONDS / endurance
                * self.config.hunger
                * (1.0 - self.gifts.bonus(Gift::Lean)),
            mending: self.gifts.bonus(Gift::Mend) * TICK_SECONDS,
            fading: if is_orphaned { 1.0 / f32::from(DEFEAT_TICKS - 1) } else { 0.0 },
            tick,
        };
        let morsels = self.cloud.fly(&conditions, &self.walls, events);
        if morsels > 0 {
            self.bank(morsels as f32);
            events.push(Event::Banked { morsels });
        }
    }

    /// Where an aim of `offset` leads: the furthest point that way that the cloud can fly round to.
    fn aim_point(&mut self, offset: Vec2) -> Vec2 {
        let (from, leash) = (self.player.position, self.leash());
        let (way, distance) = offset.clamp_length_max(leash).normalize_and_length();
        let points =
            (0..=(distance / TILE) as u32).map(|back| from + way * (distance - back as f32 * TILE));
        // In fog a player cannot tell rock from floor, so a near miss slides out of the wall.
        let mut in_the_open = points.filter_map(|point| {
            let (tile, open) = (Tile::at(point), self.walls.open_near(Tile::at(point)));
            let route = self.home.route(open, &self.walls)?;
            (route.distance < leash + LEASH_STRETCH)
                .then(|| if open == tile { point } else { open.center() })
        });
        in_the_open.next().unwrap_or(from)
    }
}
