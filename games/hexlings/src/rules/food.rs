//! Clusters of green triangles, and the hexlings that eat them.

use super::Run;
use super::gifts::Gift;
use super::protocol::Event;
use super::tuning::*;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{Vec2, sqrt};
use pentacade_core::queue::Queue;

#[derive(Clone, Copy, Debug)]
pub struct Food {
    pub position: Vec2,
    /// Multiples of the usual amount and of the usual rate of regrowth.
    pub richness: f32,
    pub regrowth: f32,
    /// The share that is left.
    pub stock: f32,
}

impl Food {
    pub fn is_worth_a_visit(&self) -> bool {
        self.stock > WORTH_A_VISIT
    }
}

impl Run {
    /// How near to food a hexling has to be to eat.
    pub(crate) fn food_radius(&self) -> f32 {
        FOOD_RADIUS + FOOD_RADIUS_PER_ORBIT * self.scale.orbit_radius
    }

    /// Whether the larder has room for more than is already on its way.
    fn larder_room(&self) -> f32 {
        self.larder_size() - self.player.larder - self.cloud.census.cargo as f32
    }

    /// Whether eating would do the cloud or the player any good.
    pub(crate) fn has_appetite(&self) -> bool {
        let census = self.cloud.census;
        census.hunger > PECKISH
            || census.health < 1.0 - PECKISH
            || self.larder_room() >= 1.0 && census.cargo < self.cloud.count()
            || self.player.health < self.max_health()
    }

    pub(super) fn feed(&mut self, events: &mut Queue<Event>) {
        let (radius, count) = (self.food_radius(), self.cloud.count().max(1) as f32);
        // A remnant of a cloud carries more for each hexling, so that rebuilding is never a slog.
        let load =
            (sqrt(self.scale.cloud as f32 / count) * REMNANT_LOAD).clamp(1.0, MAX_LOAD) as u8;
        let (mut room, most_health) = (self.larder_room(), self.max_health());
        let thrift = 1.0 / (1.0 + self.gifts.bonus(Gift::Harvest));
        for food in &mut self.level.food {
            let regrowth = food.regrowth * self.config.regrowth * TICK_SECONDS / REGROWTH_SECONDS;
            food.stock = (food.stock + regrowth).min(1.0);
            if !self.orders.charging || food.stock < CRUMBS {
                continue;
            }
            let whole = food.richness * FOOD_PER_HEXLING * self.scale.cloud as f32 / thrift;
            let (mut left, mut eaters) = (food.stock * whole, 0);
            self.cloud.each_within(food.position, radius, |_, hexling| {
                if left <= 0.0 || hexling.health <= 0.0 {
                    return;
                }
                let meal = hexling.hunger.min(TICK_SECONDS / MEAL_SECONDS);
                let cure = (1.0 - hexling.health).min(TICK_SECONDS / MEAL_SECONDS);
                hexling.hunger -= meal;
                hexling.health += cure;
                left -= meal * MEAL_COST + cure * CURE_COST;
                // Its own needs come first.
                if hexling.cargo == 0 && hexling.hunger < PECKISH && room >= 1.0 && left >= 1.0 {
                    hexling.cargo = load.min(left.min(room) as u8);
                    left -= f32::from(hexling.cargo);
                    room -= f32::from(hexling.cargo);
                }
                eaters += 1;
            });
            if eaters == 0 {
                continue;
            }
            let share = (eaters as f32 / (count * FULL_TABLE)).min(1.0);
            let healed = (HEAL_RATE * share * TICK_SECONDS).min(most_health - self.player.health);
            self.player.health += healed;
            food.stock =
                (left / whole - healed * HEAL_COST * thrift / food.richness).clamp(0.0, 1.0);
            events.push(Event::Fed { at: food.position });
        }
    }
}
