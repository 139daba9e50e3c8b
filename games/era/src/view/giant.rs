//! Draws a boss, and the ground that its attack is about to cover.

use super::Scene;
use super::art::{self, DANGER, GOLD, INK};
use super::effects::{DUST, Effects};
use crate::rules::{BossKind, Deed, Event, Giant, Zone};
use pentacade_core::draw::{Color, DrawList, Icon, Paint};
use pentacade_core::math::{PI, TAU, Vec2, approach, ease, lerp, sin, turn_between, vec2};

/// The width of a boss's sprite, which has room round it for tusks and barrels.
const WIDTH: f32 = 186.0;
const FIST_WIDTH: f32 = 60.0;
const TURN_RATE: f32 = 7.0;
/// How far it walks in one cycle of its sway.
const STRIDE: f32 = 130.0;
const FLASH_SECONDS: f32 = 0.12;
const ARRIVE_SECONDS: f32 = 0.5;
const RECOIL_SECONDS: f32 = 0.5;
/// Its music starts within the first distance of a player, and stops beyond the second.
const LOOMING: (f32, f32) = (560.0, 1200.0);
/// Bluer than red, which would turn olive over grass.
const PERIL: Color = Color::hex(0xE0124A);
/// How high a shell flies.
const SHELL_HEIGHT: f32 = 260.0;

/// A boss at one instant.
#[derive(Clone, Copy)]
pub struct Pose {
    pub kind: BossKind,
    pub position: Vec2,
    pub facing: f32,
    pub scale: f32,
    /// From 0 at ease to 1 about to strike; below 0 just after.
    pub tension: f32,
    /// From -1 to 1 as it walks.
    pub sway: f32,
    /// How far it has turned white.
    pub flash: f32,
    /// How far it has turned red.
    pub rage: f32,
}

impl Pose {
    pub fn draw(&self, draw: &mut DrawList) {
        let Self { kind, scale, tension, sway, .. } = *self;
        let ahead = Vec2::from_angle(self.facing + 0.07 * sway);
        let wash = DANGER.faded(0.3 * self.rage).mix(Color::WHITE, 0.7 * self.flash);
        // The mammoth backs off, the colossus rears, and the bombard squats.
        let (shift, stretch) = match kind {
            BossKind::Mammoth => (-20.0, vec2(-0.1, 0.08)),
            BossKind::Colossus => (-8.0, vec2(0.16, 0.16)),
            BossKind::Bombard => (10.0, vec2(-0.06, 0.08)),
        };
        let center = self.position + ahead * shift * tension;
        let body = kind.emblem().sprite.at(center, WIDTH * scale).pointing(ahead);
        draw.sprite(body.stretched(Vec2::ONE + stretch * tension).washed(wash));
        if kind == BossKind::Colossus {
            for side in [-1.0, 1.0] {
                let (raised, slammed) = (tension.max(0.0), (-tension).max(0.0));
                let offset = vec2(
                    38.0 + 12.0 * sway * side - 44.0 * raised + 36.0 * slammed,
                    side * (66.0 + 20.0 * raised - 34.0 * slammed),
                );
                let fist = art::FIST.at(
                    center + ahead.rotate(offset) * scale,
                    FIST_WIDTH * scale * (1.0 + 0.55 * raised),
                );
                draw.sprite(fist.pointing(ahead).stretched(vec2(1.0, side)).washed(wash));
            }
        }
    }
}

/// The animation of whichever boss is at large.
pub struct Stirring {
    facing: f32,
    strides: f32,
    since_hit: f32,
    since_arriving: f32,
    since_striking: f32,
    looming: bool,
}

impl Default for Stirring {
    fn default() -> Self {
        let long_ago = f32::INFINITY;
        let (since_hit, since_arriving, since_striking) = (long_ago, long_ago, long_ago);
        Self {
            facing: 0.0,
            strides: 0.0,
            since_hit,
            since_arriving,
            since_striking,
            looming: false,
        }
    }
}

impl Stirring {
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Boss { deed: Deed::Arrived, .. } => self.since_arriving = 0.0,
            Event::Boss { deed: Deed::Smashed(_) | Deed::Charged, .. } => self.since_striking = 0.0,
            Event::Hit { victim, .. } if BossKind::in_slot(victim).is_some() => {
                self.since_hit = 0.0
            }
            _ => {}
        }
    }

    /// `remoteness` is the boss's distance from the nearest player.
    pub fn animate(
        &mut self,
        seconds: f32,
        scene: &Scene<'_>,
        remoteness: f32,
        effects: &mut Effects,
    ) {
        self.looming = remoteness < if self.looming { LOOMING.1 } else { LOOMING.0 };
        for since in [&mut self.since_hit, &mut self.since_arriving, &mut self.since_striking] {
            *since += seconds;
        }
        let Some(Giant { body, charging, .. }) = scene.rules.boss() else { return };
        let facing = self.facing + turn_between(self.facing, body.facing);
        self.facing = approach(self.facing, facing, TURN_RATE, seconds);
        let step = body.position - body.previous;
        let steps_before = (self.strides * 8.0) as u32;
        self.strides += step.length() * 60.0 * seconds / STRIDE;
        if (self.strides * 8.0) as u32 != steps_before && !scene.comfort.reduced_motion {
            let behind = -step.normalize_or_zero();
            let dust = Color::hex(0xF0E8D0).faded(if charging { 0.9 } else { 0.4 });
            for side in [-0.6, 0.6] {
                let heel = body.position + (behind + behind.perp() * side) * body.radius * 0.8;
                effects.dust.emit(&DUST, heel, behind, dust);
            }
        }
        self.strides %= 1.0;
    }

    /// Whether a boss is near enough to a player for its music.
    pub fn is_looming(&self) -> bool {
        self.looming
    }

    /// How a boss that has just gone was standing.
    pub fn last_pose(&self, kind: BossKind, position: Vec2) -> Pose {
        let (tension, sway, flash, rage) = (0.0, 0.0, 0.0, 0.0);
        Pose { kind, position, facing: self.facing, scale: 1.0, tension, sway, flash, rage }
    }

    pub fn pose(&self, boss: &Giant, scene: &Scene<'_>, time: f32) -> Pose {
        let position = boss.body.previous.lerp(boss.body.position, scene.blend);
        let recoil = 1.0 - ease::smooth(self.since_striking / RECOIL_SECONDS);
        let tension = boss.wind_up.map_or(-recoil, ease::out);
        let motion = f32::from(!scene.comfort.reduced_motion);
        let tremor = boss.wind_up.unwrap_or(0.0) * 0.5 * sin(time * 55.0);
        let reeling = f32::from(boss.dazed) * 3.0 * sin(time * 5.0);
        Pose {
            scale: ease::pop(self.since_arriving / ARRIVE_SECONDS),
            tension,
            sway: (sin(self.strides * TAU) + tremor + reeling) * motion,
            flash: 1.0 - (self.since_hit / FLASH_SECONDS).min(1.0),
            rage: f32::from(boss.enraged) * (0.7 + 0.3 * sin(time * 6.0) * motion),
            ..self.last_pose(boss.kind, position)
        }
    }
}

/// Its shadow, and each zone: an outline that fills as the attack nears.
pub fn draw_ground(draw: &mut DrawList, boss: &Giant, pose: &Pose) {
    let share = boss.wind_up.unwrap_or(1.0);
    let pen = draw.save();
    draw.fade(share * 8.0);
    for &Zone { shape, hole } in &boss.zones {
        let (from, to, radius) = (shape.from, shape.to, shape.radius);
        let (tint, fill) = (PERIL.faded(0.42), DANGER.faded(0.45 + 0.25 * share * share));
        if from == to {
            draw.circle(from, radius, Paint::outline(tint, radius - hole));
            let front = lerp(hole, radius, share);
            draw.circle(from, front, Paint::outline(fill, (front - hole).max(0.1)));
        } else {
            draw.line(from, to, 2.0 * radius, tint);
            draw.line(from, from.lerp(to, share), 2.0 * radius, fill);
            for arrow in 1..=(from.distance(to) / 90.0) as u32 {
                let (at, angle) =
                    (from.move_towards(to, arrow as f32 * 90.0), (to - from).to_angle());
                draw.turned_icon(Icon::NEXT, at, 64.0, angle, Color::WHITE.faded(0.55));
            }
        }
        // Edged in dark and light, so that it does not rest on its colour.
        for (color, width, grown) in [(INK.faded(0.7), 7.0, 2.0), (Color::hex(0xFFE3DC), 3.0, 0.0)]
        {
            if from == to {
                draw.circle(from, radius + grown, Paint::outline(color, width));
            } else {
                draw.line(from, to, 2.0 * (radius + grown), Paint::outline(color, width));
            }
            if hole > 0.0 {
                draw.circle(from, hole + 3.0 + grown, Paint::outline(color, width));
            }
        }
    }
    draw.restore(pen);
    let below = pose.position + vec2(0.0, 14.0);
    draw.circle(below, boss.body.radius * 1.2 * pose.scale, Paint::soft(INK.faded(0.4), 12.0));
}

/// What is in the air over it: shells in flight, or the stars of a daze.
pub fn draw_sky(draw: &mut DrawList, boss: &Giant, pose: &Pose, time: f32) {
    if let (BossKind::Bombard, Some(share)) = (boss.kind, boss.wind_up) {
        let muzzle = pose.position + Vec2::from_angle(pose.facing) * WIDTH * 0.37;
        draw.glow(muzzle, 90.0, GOLD.faded((1.0 - share * 5.0).max(0.0)));
        for zone in &boss.zones {
            let (ground, height) = (muzzle.lerp(zone.shape.from, share), sin(share * PI));
            draw.circle(ground, 12.0, Paint::soft(INK.faded(0.35), 5.0));
            let shell =
                art::SHELL.at(ground - vec2(0.0, SHELL_HEIGHT * height), 28.0 + 22.0 * height);
            draw.sprite(shell.turned(time * 7.0));
        }
    }
    if boss.dazed {
        for star in 0..4 {
            let orbit = Vec2::from_angle(time * 4.0 + star as f32 * TAU / 4.0) * vec2(46.0, 20.0);
            draw.icon(Icon::STAR, pose.position + orbit - vec2(0.0, 24.0), 26.0, INK);
            draw.icon(Icon::STAR, pose.position + orbit - vec2(0.0, 24.0), 19.0, GOLD);
        }
    }
}
