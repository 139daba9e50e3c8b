//! When a bot feeds its cloud, and where.

use super::senses::Senses;
use crate::rules::food::Food;
use crate::rules::level::{Purpose, Room};
use crate::rules::quest::Stage;
use pentacade_core::math::Vec2;

/// In a fight, the longest meal and the shortest time between two. Feeding until the cloud is
/// whole could take for ever, since a boss can kill hexlings as fast as food grows.
const MEAL_TICKS: u16 = 600;
const FAST_TICKS: u16 = 480;
/// It moves on from a cleared room after this long, fed or not.
const LINGER_TICKS: u16 = 1200;
/// The share of a cluster that is worth going to, and that is worth staying at.
const WORTH_GOING: f32 = 0.2;
const WORTH_STAYING: f32 = 0.08;
/// How much further it goes for a whole cluster than for an empty one.
const DETOUR: f32 = 200.0;

impl Senses<'_> {
    /// The worst of the cloud's size, health and fullness and its own health, from 0 to 1.
    fn condition(&self) -> f32 {
        let (run, census) = (self.run, self.run.cloud.census);
        let vigour = run.player.health / run.max_health();
        self.wealth().min(census.health).min(1.0 - census.hunger).min(vigour)
    }

    /// Whether it should now be in the middle of a meal, enemies or no.
    pub fn should_dine(&self) -> bool {
        let (condition, ticks) = (self.condition(), self.memory.since_meal);
        self.best_food().is_some()
            && match self.memory.is_dining {
                true => condition < self.skill.ready && ticks < MEAL_TICKS,
                false => condition < self.skill.dire && ticks > FAST_TICKS,
            }
    }

    pub fn wants_food(&self) -> bool {
        let (quest, is_short) = (&self.run.quest, self.condition() < self.skill.ready);
        match self.room().purpose {
            Purpose::Haven if quest.stage == Stage::Fighting => true,
            _ if !self.skill.feeds => false,
            _ if self.is_fighting() => self.memory.is_dining,
            // The gift comes first, since the door that it opens lets the cloud grow.
            _ => is_short && quest.sigil.is_none() && self.memory.since_fight < LINGER_TICKS,
        }
    }

    /// The room being fought for, or the last one until it has come into the next.
    pub fn room(&self) -> &Room {
        let quest = &self.run.quest;
        let is_between = quest.stage == Stage::Waiting;
        &self.run.level.rooms[quest.room().saturating_sub(is_between.into())]
    }

    pub fn best_food(&self) -> Option<Vec2> {
        let (run, room) = (self.run, self.room());
        let distance = |food: &Food| food.position.distance(run.player.position);
        let is_worthwhile = |food: &&Food| {
            let is_near = distance(food) < run.leash() / 2.0;
            food.stock > if is_near { WORTH_STAYING } else { WORTH_GOING }
                && room.holds(food.position)
                && self.knows_of(food)
        };
        let cost = |food: &Food| distance(food) - DETOUR * food.stock;
        let clusters = run.level.food.iter().filter(is_worthwhile);
        clusters.min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|food| food.position)
    }
}
