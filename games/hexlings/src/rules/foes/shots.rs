//! Enemy shots. Walls stop them, and hexlings wear them down.

use super::{Act, Field};
use crate::rules::protocol::Event;
use crate::rules::store::stored_struct;
use crate::rules::tuning::*;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::Vec2;

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub position: Vec2,
    pub velocity: Vec2,
    /// How many more hexlings it can go through.
    pub power: f32,
}
stored_struct!(Shot { position, velocity, power });

impl Field<'_> {
    pub(super) fn move_shots(&mut self) {
        let Move { harm, damage, .. } = *move_of(Act::Shoot);
        let (harm, mut has_hit) = (harm * self.exposure(), false);
        self.shots.retain(|shot| {
            shot.position += (shot.velocity * TICK_SECONDS).clamp_length_max(MAX_STEP);
            self.cloud.each_within(shot.position, SHOT_RADIUS, |body, hexling| {
                if shot.power > 0.0 && hexling.health > 0.0 {
                    (hexling.health, shot.power) = (hexling.health - harm, shot.power - 1.0);
                    body.velocity += shot.velocity;
                }
            });
            let hits = shot.power > 0.0
                && shot.position.distance(self.player.position) < SHOT_RADIUS + PLAYER_RADIUS;
            has_hit |= hits;
            let flies_on = !hits && shot.power > 0.0 && self.walls.clearance(shot.position) > 0.0;
            if !flies_on {
                self.events.push(Event::ShotSpent { at: shot.position });
            }
            flies_on
        });
        if has_hit {
            self.strike_player(damage);
        }
    }
}
