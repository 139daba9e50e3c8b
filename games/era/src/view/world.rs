//! Draws the arena and everything in it, back to front.

use super::actors::{Actor, swing_progress};
use super::art::{self, COSTUMES, DANGER, GEM, GOLD, INK, SAFE};
use super::figure::Figure;
use super::{Era, Scene, ground};
use crate::rules::{ATTACK_RANGE, Arena, DOT_RADIUS, MAX_WARRIORS, PLAYER, Pickup, Warrior};
use core::cmp::Ordering;
use pentacade_core::draw::{Color, DrawList, Paint, TextStyle};
use pentacade_core::game::Role;
use pentacade_core::math::{PI, Rect, Vec2, ease, sin, sqrt, vec2};

/// How much of a swing its trail covers.
const TRAIL: f32 = 0.42;
const BAR_SIZE: Vec2 = vec2(50.0, 10.0);
/// A rival this near brings up the ring that shows the player's reach.
const REACH_RING_DISTANCE: f32 = 280.0;
const APPEAR_TICKS: f32 = 18.0;

impl Era {
    pub(super) fn draw_world(&self, draw: &mut DrawList, view: Rect, scene: &Scene<'_>) {
        let arena = scene.rules;
        ground::draw_floor(draw, &self.terrain, arena.size(), view);
        ground::draw_border(draw, &self.terrain, arena.size(), view);
        self.effects.dust.draw(draw);
        arena.each_pickup(|pickup| draw_pickup(draw, pickup, scene, self.time));

        let mut cast = [None; MAX_WARRIORS];
        arena.each_warrior(|warrior| {
            let actor = self.actors.get(warrior.slot);
            cast[usize::from(warrior.slot)] =
                Some((warrior, actor, actor.figure(warrior, scene, self.time)));
        });
        // Backward, so that the player is on top.
        let cast = cast.iter().rev().flatten();
        let labelled = scene.role != Role::Backdrop;
        for (warrior, _, figure) in cast.clone() {
            figure.draw_shadow(draw);
            if warrior.slot == PLAYER && labelled {
                draw_player_rings(draw, figure, arena);
            }
        }
        for &(warrior, actor, ref figure) in cast.clone() {
            if let Some(progress) = swing_progress(warrior, scene) {
                draw_trail(draw, actor, figure, progress);
            }
            figure.draw(draw, scene.settings);
            if warrior.protected {
                let radius = figure.radius * (1.9 + 0.05 * sin(self.time * 9.0));
                let sky = Color::hex(0xBDEBFF);
                draw.circle(
                    figure.position,
                    radius,
                    Paint::gradient(sky.faded(0.25), sky.faded(0.0)),
                );
                draw.circle(figure.position, radius, Paint::outline(sky.faded(0.85), 1.8));
            }
        }
        if labelled {
            let leader = leader(arena);
            for &(warrior, actor, ref figure) in cast {
                draw_plate(
                    draw,
                    warrior,
                    actor,
                    figure.position,
                    arena,
                    leader == Some(warrior.slot),
                );
            }
        }
        self.effects.draw(draw, scene);
    }
}

/// The warrior with the most XP, if one has more than all the others.
pub fn leader(arena: &Arena) -> Option<u8> {
    let (mut most, mut leader) = (0, None);
    arena.each_warrior(|warrior| match warrior.xp.cmp(&most) {
        Ordering::Greater => (most, leader) = (warrior.xp, Some(warrior.slot)),
        Ordering::Equal => leader = None,
        Ordering::Less => {}
    });
    leader
}

/// A rival's era beside the player's, in colour and in shape: its colour, and its corner radius as
/// a share of a circle's.
pub fn threat(era: usize, arena: &Arena) -> (Color, f32) {
    match era.cmp(&arena.life().era) {
        Ordering::Less => (SAFE, 1.0),
        Ordering::Equal => (Color::WHITE, 1.0),
        Ordering::Greater => (DANGER, 0.3),
    }
}

/// A badge with an era's number.
pub fn draw_badge(draw: &mut DrawList, at: Vec2, era: usize, (color, roundness): (Color, f32)) {
    const RADIUS: f32 = 9.5;
    let badge = Rect::centered(at, Vec2::splat(2.0 * RADIUS));
    draw.rect(badge, RADIUS * roundness, INK);
    draw.rect(badge.inset(1.8), (RADIUS - 1.8) * roundness, color);
    draw.text(era + 1, at, TextStyle::bold(12.5, INK).centered().gliding());
}

fn draw_pickup(draw: &mut DrawList, pickup: Pickup, scene: &Scene<'_>, time: f32) {
    let at = pickup.previous.lerp(pickup.position, scene.blend);
    let beat = sin(time * 4.0 + (at.x + at.y) * 0.02) * f32::from(!scene.comfort.reduced_motion);
    let grown = ease::pop((pickup.age as f32 + scene.blend) / APPEAR_TICKS);
    // The dark rim lies outside the dot proper.
    let (sprite, color, width) = match pickup.dropped {
        true => (art::ORB, GEM, (11.0 + 1.5 * sqrt(pickup.xp as f32)).min(28.0)),
        false => (art::DOT, GOLD, 2.0 * DOT_RADIUS + 5.0),
    };
    draw.glow(at, width * (1.75 + 0.25 * beat) * grown, color.faded(0.5));
    draw.sprite(sprite.at(at, width * (1.0 + 0.07 * beat) * grown));
}

fn draw_player_rings(draw: &mut DrawList, figure: &Figure, arena: &Arena) {
    let radius = figure.radius * 1.55;
    draw.circle(figure.position, radius, GOLD.faded(0.28));
    draw.circle(figure.position, radius + 1.2, Paint::outline(INK.faded(0.6), 6.0));
    draw.circle(figure.position, radius, Paint::outline(GOLD, 3.6));
    let mut nearest = f32::INFINITY;
    arena.each_warrior(|other| {
        if other.slot != PLAYER {
            nearest = nearest.min(other.position.distance(figure.position));
        }
    });
    let nearness = ease::smooth((REACH_RING_DISTANCE - nearest) / 90.0);
    if nearness > 0.0 {
        draw.circle(figure.position, ATTACK_RANGE, Color::WHITE.faded(0.06 * nearness));
        draw.circle(
            figure.position,
            ATTACK_RANGE,
            Paint::outline(Color::WHITE.faded(0.3 * nearness), 1.5),
        );
    }
}

/// The sweep of a blade, out to the edge of its range.
fn draw_trail(draw: &mut DrawList, actor: &Actor, figure: &Figure, progress: f32) {
    let angles = [progress - TRAIL, progress].map(|t| figure.facing + actor.swing_angle(t));
    // Only a fast blade leaves a trail; a short one would be all rounded end.
    let speed = sin(progress * PI);
    let color = COSTUMES[figure.era].color.lighter(0.45).faded(speed * speed * speed);
    for (width, strength) in [(40.0, 0.35), (18.0, 0.55), (6.0, 1.0)] {
        let paint = Paint::gradient(color.faded(0.0), color.faded(strength));
        draw.arc(figure.position, ATTACK_RANGE + 2.0, width, angles, paint);
    }
}

/// What floats over a warrior: health, era, the leader's crown, and a warning that it is coming.
fn draw_plate(
    draw: &mut DrawList,
    warrior: Warrior,
    actor: &Actor,
    at: Vec2,
    arena: &Arena,
    leads: bool,
) {
    let above = at - vec2(0.0, warrior.radius * 1.4 + 14.0);
    let bar = Rect::centered(above + vec2(6.0, 0.0), BAR_SIZE);
    draw.rect(bar, BAR_SIZE.y / 2.0, INK);
    let health = warrior.health / warrior.max_health;
    let color = if health > 0.5 {
        GOLD.mix(SAFE, health * 2.0 - 1.0)
    } else {
        DANGER.mix(GOLD, health * 4.0 - 1.0)
    };
    let inside = Rect { min: bar.min + vec2(4.0, 2.0), max: bar.max - 2.0 };
    for (share, paint) in [
        (actor.shown_health, Color::WHITE.into()),
        (health, Paint::gradient(color.lighter(0.25), color)),
    ] {
        let mut track = inside;
        draw.rect(track.cut_left(inside.width() * share), 3.0, paint);
    }
    let look = if warrior.slot == PLAYER { (GOLD, 1.0) } else { threat(warrior.era, arena) };
    draw_badge(draw, bar.at(0.0, 0.5) - vec2(5.0, 0.0), warrior.era, look);

    if warrior.slot == PLAYER && warrior.protected {
        draw.text(
            "YOU",
            at + vec2(0.0, warrior.radius * 1.9 + 12.0),
            TextStyle::bold(15.0, GOLD).centered().outlined(INK),
        );
    }
    if leads {
        draw.sprite(art::CROWN.at(above - vec2(0.0, 17.0), 26.0));
    }
    if warrior.fighting && warrior.target == Some(PLAYER) {
        draw.text(
            "!",
            bar.at(1.0, 0.5) + vec2(7.0, -1.0),
            TextStyle::bold(22.0, DANGER).centered().outlined(INK),
        );
    }
}
