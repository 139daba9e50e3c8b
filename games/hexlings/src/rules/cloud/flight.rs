//! Steering, moving, ageing and counting every hexling.

use super::currents::Current;
use super::orbit::Orbit;
use super::{Body, Census, Cloud, Hexling, State};
use crate::rules::level::Walls;
use crate::rules::protocol::Event;
use crate::rules::tuning::*;
use hecs::Entity;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{Vec2, sqrt};
use pentacade_core::queue::Queue;

/// The most deaths that a tick reports one by one.
const MAX_REPORTED_DEATHS: usize = 12;

/// What holds for every hexling in this tick.
pub struct Conditions {
    pub player: Body,
    pub charging: bool,
    /// A multiple of the usual speed.
    pub pace: f32,
    /// Hunger gained in this tick.
    pub appetite: f32,
    /// Health regained in this tick, in orbit.
    pub mending: f32,
    /// Health lost in this tick.
    pub fading: f32,
    pub tick: u32,
}

impl Cloud {
    /// Returns the morsels that were brought home.
    pub fn fly(
        &mut self,
        conditions: &Conditions,
        walls: &Walls,
        events: &mut Queue<Event>,
    ) -> u32 {
        self.crowd.separate(&mut self.pushes);
        let orbit_radius = self.orbit_radius();
        let flight = Flight {
            conditions,
            walls,
            orbit: Orbit::new(orbit_radius, conditions.tick),
            radius: self.radius,
            home_radius: orbit_radius * HOME_RADIUS + TILE,
        };
        let (mut sums, mut banked) = (Census::default(), 0);
        // Short loops, since a processor overlaps their turns far better than one long one's.
        let hexlings = self.world.query_mut::<(&mut Body, &mut Hexling)>().into_iter();
        for ((body, hexling), current) in hexlings.zip(self.currents.of_each()) {
            flight.steer(body, hexling, current);
        }
        for (body, &push) in self.world.query_mut::<&mut Body>().into_iter().zip(&self.pushes) {
            flight.advance(body, push);
        }
        for (entity, body, hexling) in self.world.query_mut::<(Entity, &Body, &mut Hexling)>() {
            banked += flight.age(hexling);
            if hexling.health <= 0.0 {
                if self.dead.len() < MAX_REPORTED_DEATHS {
                    events.push(Event::Withered { at: body.position });
                }
                self.dead.push(entity);
                continue;
            }
            sums.health += hexling.health;
            sums.hunger += hexling.hunger;
            sums.center += body.position - conditions.player.position;
            sums.orbiting += u32::from(hexling.state == State::Orbit);
            sums.primed += u32::from(hexling.primed);
            sums.cargo += u32::from(hexling.cargo);
        }
        self.dead.drain(..).for_each(|entity| _ = self.world.despawn(entity));
        let each = 1.0 / self.count().max(1) as f32;
        let (health, hunger) = (sums.health * each, sums.hunger * each);
        let center = conditions.player.position + sums.center * each;
        self.census = Census { health, hunger, center, ..sums };
        banked
    }
}

struct Flight<'a> {
    conditions: &'a Conditions,
    walls: &'a Walls,
    orbit: Orbit,
    radius: f32,
    /// Within this of the player, a recalled hexling settles into orbit.
    home_radius: f32,
}

impl Flight<'_> {
    #[inline]
    fn steer(&self, body: &mut Body, hexling: &mut Hexling, current: &Current) {
        let Conditions { player, charging, pace, .. } = *self.conditions;
        let lane = self.orbit.lane(hexling.lane);
        let offset = current.target - body.position;
        let distance = sqrt(offset.length_squared() + f32::EPSILON);
        let toward = offset * (1.0 / distance);
        let (wanted, agility);
        (hexling.state, wanted, agility) = if charging {
            (State::Charge, toward.rotate(current.turn) * (CHARGE_SPEED * pace), CHARGE_AGILITY)
        } else if current.is_home && distance < self.home_radius {
            let around = self.orbit.velocity(lane, toward, distance, current.ceiling);
            (State::Orbit, around + player.velocity, ORBIT_AGILITY)
        } else {
            (State::Recall, toward * (RECALL_SPEED * pace), RECALL_AGILITY)
        };
        let wanted = wanted * (lane.pace * (1.0 - STARVED_SLOWNESS * hexling.weakness()));
        let mut velocity = body.velocity;
        velocity +=
            (wanted - velocity) * (agility * lane.agility) - velocity * ALIGNMENT + current.drift;

        let away = body.position - player.position;
        if away.length_squared() < SCATTER_RADIUS * SCATTER_RADIUS {
            velocity += away.normalize_or(Vec2::X) * SCATTER_PUSH;
        }
        body.velocity = if hexling.held > 0 { Vec2::ZERO } else { velocity };
    }

    #[inline]
    fn advance(&self, body: &mut Body, push: Vec2) {
        let fastest = Vec2::splat(MAX_HEXLING_SPEED);
        let shove = Vec2::splat(self.radius);
        let push = push.clamp(-shove, shove);
        body.velocity = (body.velocity + push * JOSTLE).clamp(-fastest, fastest);
        let step = body.velocity * TICK_SECONDS + push;
        if self.walls.is_roomy(body.position + step) {
            body.position += step;
            return;
        }
        let (end, wall) = self.walls.slide(body.position, step, self.radius);
        body.position = end;
        if let Some(normal) = wall {
            body.velocity -= normal * (body.velocity.dot(normal).min(0.0) * (1.0 + WALL_BOUNCE));
        }
    }

    /// Returns the morsels that it has just brought home.
    #[inline]
    fn age(&self, hexling: &mut Hexling) -> u32 {
        let Conditions { appetite, mending, fading, .. } = *self.conditions;
        (hexling.held, hexling.hushed) =
            (hexling.held.saturating_sub(1), hexling.hushed.saturating_sub(1));
        hexling.hunger += appetite;
        hexling.health -= fading;
        if hexling.hunger >= 1.0 {
            hexling.hunger = 1.0;
            hexling.health -= TICK_SECONDS / STARVATION_SECONDS;
        } else if hexling.state == State::Orbit && mending > 0.0 && hexling.health > 0.0 {
            hexling.health = (hexling.health + mending).min(1.0);
        }
        if hexling.state != State::Orbit {
            return 0;
        }
        hexling.primed = true;
        core::mem::take(&mut hexling.cargo).into()
    }
}
