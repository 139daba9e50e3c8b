//! The attacks. Each is wound up in plain sight, lasts a while, and leaves its maker resting.

use super::{Field, Foe, Kind, Shot, Stance};
use crate::rules::cloud::State;
use crate::rules::gifts::Gift;
use crate::rules::level::Walls;
use crate::rules::protocol::Event;
use crate::rules::store::stored_enum;
use crate::rules::tuning::*;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{TAU, Vec2};

stored_enum!(Act {
    Lunge,
    Dash,
    Shove,
    Shoot,
    Blast,
    Hatch,
    Drain,
    Volley,
    Inhale,
    Beams,
    Rush,
    Nova,
    Swarm,
    Summon,
});

/// The direction and length of each of a boss's beams.
pub fn beams(boss: &Foe, walls: &Walls) -> impl Iterator<Item = (Vec2, f32)> {
    let count = BEAMS_BY_PHASE[usize::from(boss.phase)];
    // Half a gap round from the player, who so starts in the clear.
    spokes(boss.facing, count, 0.5)
        .map(|way| (way, walls.ray(boss.position, way, move_of(Act::Beams).reach)))
}

/// `count` evenly spread directions, `offset` of a gap round from `first`.
fn spokes(first: Vec2, count: u8, offset: f32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |index| {
        first.rotate(Vec2::from_angle((f32::from(index) + offset) * TAU / f32::from(count)))
    })
}

impl Field<'_> {
    /// The first moment of an attack.
    pub(super) fn begin(&mut self, foe: &mut Foe) {
        self.events.push(Event::Attacked { act: foe.act, at: foe.position });
        match foe.act {
            Act::Shoot => {
                let lead = self.player.position + self.player.velocity * SHOT_LEAD_SECONDS;
                foe.facing = (lead - foe.position).normalize_or(foe.facing);
                let count = self.scale.shots;
                for index in 0..count {
                    let angle = (f32::from(index) - f32::from(count - 1) / 2.0) * SHOT_FAN;
                    self.shoot(foe, foe.facing.rotate(Vec2::from_angle(angle)));
                }
            }
            Act::Blast | Act::Nova => self.blast(foe),
            Act::Hatch => self.bring_out(foe, Kind::Mite, self.scale.mites),
            Act::Swarm => self.bring_out(foe, Kind::Mite, self.scale.mites * BOSS_BROODS),
            Act::Summon => {
                let kind = GUARDS[usize::from(foe.phase)];
                self.bring_out(foe, kind, foe.sides.div_ceil(2));
            }
            _ => {}
        }
    }

    /// A tick of an attack. Returns the velocity that the attacker wants.
    pub(super) fn carry_on(&mut self, foe: &mut Foe) -> Vec2 {
        let Move { speed, reach, .. } = *move_of(foe.act);
        match foe.act {
            Act::Volley if foe.timer.is_multiple_of(VOLLEY_GAPS[usize::from(foe.phase)]) => {
                let offset = f32::from(foe.timer) * VOLLEY_TWIST;
                spokes(foe.facing, foe.sides.max(MIN_VOLLEY), offset)
                    .for_each(|way| self.shoot(foe, way));
                self.events.push(Event::Attacked { act: Act::Shoot, at: foe.position });
            }
            Act::Inhale => self.inhale(foe),
            Act::Beams => self.sweep(foe),
            Act::Drain => {
                let mut drained = 0;
                self.cloud.each_within(foe.position, reach, |_, hexling| {
                    hexling.hunger = (hexling.hunger + move_of(Act::Drain).harm).min(1.0);
                    hexling.cargo = 0;
                    drained += 1;
                });
                let fill = (drained as f32 / (self.scale.cloud as f32 * LEECH_FILL)).min(1.0);
                let healed = foe.max_health * LEECH_HEALING * fill * TICK_SECONDS;
                foe.health = (foe.health + healed).min(foe.max_health);
            }
            _ => {}
        }
        foe.facing * speed
    }

    /// The share of harm that gets through to a hexling.
    pub(super) fn exposure(&self) -> f32 {
        1.0 - self.gifts.bonus(Gift::Shield)
    }

    pub(super) fn strike_player(&mut self, damage: f32) {
        self.blow = self.blow.max(damage);
    }

    /// Flings the cloud away from `center` without harming it.
    pub(super) fn repel(&mut self, center: Vec2) {
        self.cloud.each_within(center, move_of(Act::Nova).reach, |body, _| {
            body.velocity = (body.position - center).normalize_or_zero() * MAX_HEXLING_SPEED;
        });
    }

    fn shoot(&mut self, foe: &Foe, way: Vec2) {
        let position = foe.position + way * self.walls.ray(foe.position, way, foe.radius());
        self.shots.push(Shot {
            position,
            velocity: way * SHOT_SPEED,
            power: self.scale.shot_power,
        });
    }

    fn blast(&mut self, foe: &Foe) {
        let (Move { reach, harm, damage, .. }, center) = (*move_of(foe.act), foe.position);
        let (harm, walls) = (harm * self.exposure(), self.walls);
        let is_sheltered = walls.clearance(center) < reach;
        self.cloud.each_within(center, reach, |body, hexling| {
            if !is_sheltered || walls.is_clear(center, body.position) {
                let (outward, distance) = (body.position - center).normalize_and_length();
                hexling.health -=
                    harm * (1.0 - BLAST_FALLOFF * distance / reach) * shelter(hexling.state);
                body.velocity = outward * MAX_HEXLING_SPEED;
            }
        });
        if center.distance(self.player.position) < reach
            && walls.is_clear(center, self.player.position)
        {
            self.strike_player(damage);
        }
        self.events.push(Event::Blast { at: center, radius: reach });
    }

    fn inhale(&mut self, boss: &Foe) {
        let Move { reach, harm, .. } = *move_of(Act::Inhale);
        let (maw, harm) = (boss.radius() + MAW_REACH, harm * self.exposure());
        self.cloud.each_within(boss.position, reach, |body, hexling| {
            let (inward, distance) = (boss.position - body.position).normalize_and_length();
            body.velocity += (inward + inward.perp() * 0.5) * INHALE_PULL * shelter(hexling.state);
            hexling.health -= if distance < maw { harm } else { 0.0 };
        });
        let (inward, distance) = (boss.position - self.player.position).normalize_and_length();
        if distance < reach {
            self.player.dragged = inward * INHALE_DRAG;
        }
    }

    fn sweep(&mut self, boss: &mut Foe) {
        let way_round = if boss.attacks % 4 < 2 { 1.0 } else { -1.0 };
        let turned =
            boss.facing.rotate(Vec2::from_angle(way_round * BEAM_TURN_RATE * TICK_SECONDS));
        boss.facing = turned.normalize_or(Vec2::X);
        let Move { reach, harm, damage, .. } = *move_of(Act::Beams);
        let rays: arrayvec::ArrayVec<_, { MAX_SIDES as usize }> = beams(boss, self.walls).collect();
        let burns = |point: Vec2, radius: f32| {
            let offset = point - boss.position;
            rays.iter().any(|&(way, length)| {
                way.perp_dot(offset).abs() < BEAM_HALF_WIDTH + radius
                    && (0.0..length).contains(&way.dot(offset))
            })
        };
        let harm = harm * self.exposure();
        self.cloud.each_within(boss.position, reach, |body, hexling| {
            hexling.health -=
                if burns(body.position, 0.0) { harm * shelter(hexling.state) } else { 0.0 };
        });
        if burns(self.player.position, PLAYER_RADIUS / 2.0) {
            self.strike_player(damage);
        }
    }

    fn bring_out(&mut self, parent: &Foe, kind: Kind, count: u8) {
        for way in spokes(parent.facing, count, self.rng.unit()) {
            let room =
                self.walls.ray(parent.position, way, parent.radius() + 2.0 * breed(kind).radius);
            let position = parent.position + way * (room - breed(kind).radius).max(0.0);
            let mut foe =
                Foe::new(kind, position, way, parent.max_health / breed(parent.kind).health);
            foe.velocity = way * BIRTH_SPEED * 2.0;
            let stance = if kind == Kind::Mite { Stance::Resting } else { Stance::Arriving };
            _ = self.births.try_push(foe.in_stance(stance, HATCHING_TICKS));
        }
    }
}

/// The share of a wide attack that reaches a hexling. Near the player it is safer.
fn shelter(state: State) -> f32 {
    if state == State::Orbit { ORBIT_SHELTER } else { 1.0 }
}
