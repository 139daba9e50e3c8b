//! What each kind of enemy does next.

use super::{Field, Foe, Kind, Stance};
use crate::rules::protocol::Event;
use crate::rules::tuning::*;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::Vec2;

/// Looking for hexlings is costly, so an enemy does it once in this many ticks.
const GLANCE_TICKS: u16 = 8;

impl Field<'_> {
    /// Moves `foe` on through its stances. Returns the velocity that it wants.
    pub(super) fn think(&mut self, foe: &mut Foe) -> Vec2 {
        if foe.kind.is_boss() {
            self.watch_over_boss(foe);
        }
        let is_due = foe.timer == 0;
        match foe.stance {
            Stance::Arriving | Stance::Resting if is_due => {
                foe.enter(Stance::Hunting, breed(foe.kind).patience)
            }
            Stance::Idle => return self.idle(foe),
            Stance::Hunting => return self.hunt(foe),
            Stance::WindingUp if is_due => {
                foe.enter(Stance::Attacking, move_of(foe.act).ticks);
                self.begin(foe);
            }
            Stance::Attacking if is_due => foe.enter(Stance::Resting, breed(foe.kind).rest),
            Stance::Attacking => return self.carry_on(foe),
            _ => {}
        }
        Vec2::ZERO
    }

    fn idle(&mut self, foe: &mut Foe) -> Vec2 {
        let is_near = foe.position.distance(self.player.position) < NOTICE_RANGE;
        let is_roused = match foe.kind {
            kind if kind.is_boss() => false,
            _ => {
                foe.unhurt < u8::MAX
                    || self.sight.sees(foe.position)
                    || is_near && self.can_see_player(foe)
            }
        };
        if is_roused {
            foe.enter(Stance::Hunting, self.rng.below(breed(foe.kind).patience.into()) as u16);
            self.events.push(Event::Noticed { kind: foe.kind, at: foe.position });
        }
        match foe.kind {
            Kind::Sentry | Kind::Mite => circle(foe, foe.post, SENTRY_CIRCLE),
            _ => (foe.post - foe.position).clamp_length_max(breed(foe.kind).speed),
        }
    }

    fn hunt(&mut self, foe: &mut Foe) -> Vec2 {
        let Breed { speed, range, .. } = *breed(foe.kind);
        let (toward, distance) = (self.player.position - foe.position).normalize_and_length();
        let sees_player = self.can_see_player(foe);
        let chase = if sees_player { toward } else { self.way_to_player(foe.position) } * speed;
        let in_reach = sees_player && distance < range;
        let is_ready = foe.timer == 0;
        let hexlings = (is_ready && matches!(foe.kind, Kind::Sentry | Kind::Pulsar | Kind::Leech))
            .then(|| self.hexlings_near(foe))
            .flatten();
        let prey = in_reach.then_some(self.player.position).or(hexlings);
        match prey.filter(|_| is_ready && foe.kind != Kind::Mite) {
            Some(prey) => self.wind_up(foe, prey),
            None if is_ready => foe.enter(Stance::Hunting, GLANCE_TICKS),
            None => {}
        }
        match foe.kind {
            Kind::Sentry => {
                // Once roused, its post creeps after the player. It finds its own way, since the
                // sentry's could lead it into a wall and leave both stuck.
                let way = match self.walls.is_clear(foe.post, self.player.position) {
                    true => (self.player.position - foe.post).normalize_or_zero(),
                    false => self.way_to_player(foe.post),
                };
                let step = way * speed * SENTRY_CREEP * TICK_SECONDS;
                foe.post = self.walls.slide(foe.post, step, foe.radius()).0;
                if self.walls.is_clear(foe.position, foe.post) {
                    // A circle that ran into a wall would hold it there.
                    let room = self.walls.clearance(foe.post) - foe.radius();
                    return circle(foe, foe.post, room.clamp(1.0, SENTRY_CIRCLE));
                }
                foe.post = foe.position;
                chase
            }
            Kind::Spire if in_reach => {
                turn(foe, toward);
                let backing = (distance / range - SPIRE_STANDOFF).min(0.0) * 4.0;
                (toward * backing + toward.perp() * 0.5).clamp_length_max(1.0) * speed
            }
            Kind::Mite => {
                // They weave, so that a swarm arrives from many sides.
                foe.facing = foe.velocity.normalize_or(foe.facing);
                chase + chase.perp() * self.rng.between(-MITE_WEAVE, MITE_WEAVE)
            }
            _ => {
                turn(foe, chase.normalize_or(toward));
                chase
            }
        }
    }

    fn wind_up(&mut self, foe: &mut Foe, prey: Vec2) {
        if foe.kind.is_boss() {
            self.choose_boss_act(foe);
        }
        if foe.kind != Kind::Bulwark {
            foe.facing = (prey - foe.position).normalize_or(foe.facing);
        }
        foe.enter(Stance::WindingUp, move_of(foe.act).wind_up);
        self.events.push(Event::WindUp { kind: foe.kind, at: foe.position });
    }

    fn can_see_player(&self, foe: &Foe) -> bool {
        self.walls.is_clear(foe.position, self.player.position)
    }

    fn way_to_player(&mut self, from: Vec2) -> Vec2 {
        self.home.route_from(from, self.walls).map_or(Vec2::ZERO, |route| route.direction)
    }

    fn hexlings_near(&self, foe: &Foe) -> Option<Vec2> {
        let (_, middle) =
            self.cloud.mass_near(foe.position, breed(foe.kind).range * HEXLING_NOTICE)?;
        self.walls.is_clear(foe.position, middle).then_some(middle)
    }
}

/// The velocity that carries `foe` round `center`.
fn circle(foe: &mut Foe, center: Vec2, radius: f32) -> Vec2 {
    let offset = foe.position - center;
    let outward = offset.normalize_or(foe.facing);
    let way = (outward.perp() + outward * (1.0 - offset.length() / radius) * 2.0).normalize();
    turn(foe, way);
    way * breed(foe.kind).speed
}

fn turn(foe: &mut Foe, toward: Vec2) {
    let most = breed(foe.kind).turn_rate * TICK_SECONDS;
    let angle = match foe.facing.dot(toward) > 0.0 {
        true => foe.facing.perp_dot(toward).clamp(-most, most),
        false if foe.facing.perp_dot(toward) < 0.0 => -most,
        false => most,
    };
    foe.facing = (foe.facing + foe.facing.perp() * angle).normalize_or(Vec2::X);
}
