//! Draws the arena and everything in it, back to front.

use super::actors::{Actor, swing_progress};
use super::art::{self, GEM, GOLD, INK, PLAYER_COLORS};
use super::figure::Figure;
use super::light::Light;
use super::{Era, Scene, Viewpoint, giant, ground, landmarks, plates, tags, trails};
use crate::rules::{DOT_RADIUS, Pickup, Warrior};
use core::cmp::Reverse;
use pentacade_core::draw::{Color, DrawList, Paint};
use pentacade_core::game::Role;
use pentacade_core::math::{Rect, ease, sin, sqrt};
use pentacade_core::queue::Queue;

/// The most warriors on one screen. Any more rivals are not drawn.
pub const MAX_CAST: usize = 256;
/// Nothing of a warrior is drawn further than this from its edge.
const OVERHANG: f32 = 150.0;
/// A foe this far beyond the player's range brings up the ring that shows it.
const REACH_RING_MARGIN: f32 = 180.0;
const APPEAR_TICKS: f32 = 18.0;
/// A pickup twinkles while its pulse is above this.
const TWINKLE_BEAT: f32 = 0.6;

/// The warriors on screen, in the order that they are drawn.
pub type Cast = Queue<(Warrior, Actor, Figure)>;

impl Era {
    pub(super) fn draw_world(&mut self, draw: &mut DrawList, sight: Rect, view: &Viewpoint<'_>) {
        let (arena, time) = (view.rules, self.time);
        let (middle, reach) = (sight.center(), sight.size().length() / 2.0 + OVERHANG);
        self.gather_cast(sight, view);
        let cast = self.cast.iter();
        let boss = arena.boss().map(|boss| (self.stirring.pose(&boss, view, time), boss));
        let labelled = view.role != Role::Backdrop;
        // The title screen is dim enough, so it is always morning there.
        let era = if labelled { self.panes[usize::from(view.slot)].lens.era() } else { 0.0 };
        let light = Light::of(era);

        ground::draw_floor(draw, &self.terrain, arena.size(), sight, light);
        ground::draw_border(draw, &self.terrain, arena.size(), sight, light);
        ground::draw_grid(draw, arena.size(), sight, era);
        landmarks::draw(draw, sight, view, time, light);
        boss.iter().for_each(|(pose, boss)| giant::draw_ground(draw, boss, pose));
        self.effects.dust.draw(draw);
        arena.each_pickup_near(middle, reach, |pickup| draw_pickup(draw, pickup, view, time));
        for &(warrior, _, ref figure) in cast.clone() {
            figure.draw_shadow(draw);
            trails::draw_auras(draw, warrior, figure, time);
            if arena.is_player(warrior.slot) && labelled {
                draw_player_rings(draw, warrior, figure, view);
            }
        }

        if labelled {
            // Under the warriors, so that a name never hides a blade.
            tags::draw(draw, &self.cast, sight, view, &self.ladder);
        }
        if let Some((pose, boss)) = &boss {
            pose.draw(draw);
            // Under the warriors, since they fight just where it floats.
            if labelled {
                plates::draw_boss_plate(draw, boss, pose.position, sight);
            }
        }
        for &(warrior, ref actor, ref figure) in cast.clone() {
            if let Some(progress) = swing_progress(warrior, view) {
                trails::draw_swing(draw, actor, figure, arena.arms(warrior.era), progress);
            }
            figure.draw(draw, view.settings);
            trails::draw_wards(draw, warrior, figure, time);
        }
        arena.each_arc(|arc| trails::draw_arc(draw, arc, view.blend));
        boss.iter().for_each(|(pose, boss)| giant::draw_sky(draw, boss, pose, time));

        if labelled {
            for &(warrior, ref actor, ref figure) in cast {
                plates::draw_plate(
                    draw,
                    warrior,
                    figure.position,
                    actor.shown_health,
                    view,
                    &self.ladder,
                );
            }
        }
        self.effects.draw(draw, view);
    }

    fn gather_cast(&mut self, sight: Rect, view: &Viewpoint<'_>) {
        let (cast, arena) = (&mut self.cast, view.rules);
        cast.clear();
        let mut enter = |warrior: Warrior| {
            let actor = self.actors.get(warrior);
            cast.push((warrior, actor, actor.figure(warrior, view, self.time)));
        };
        (0..arena.players()).filter_map(|slot| arena.warrior(slot)).for_each(&mut enter);
        arena.each_warrior_near(
            sight.center(),
            sight.size().length() / 2.0 + OVERHANG,
            |warrior| {
                let stage = sight.inset(-OVERHANG - warrior.radius);
                if !arena.is_player(warrior.slot) && stage.contains(warrior.position) {
                    enter(warrior);
                }
            },
        );
        // Backward, so that the players are on top.
        cast.sort_unstable_by_key(|(warrior, ..)| Reverse(warrior.slot));
    }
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
    if beat > TWINKLE_BEAT {
        let size = 16.0 * (beat - TWINKLE_BEAT) / (1.0 - TWINKLE_BEAT);
        draw.sprite(art::SPARK.at(at - width * 0.3, size * grown));
    }
}

fn draw_player_rings(draw: &mut DrawList, player: Warrior, figure: &Figure, view: &Viewpoint<'_>) {
    let (at, radius, color) =
        (figure.position, figure.radius * 1.55, PLAYER_COLORS[usize::from(player.slot)]);
    draw.circle(at, radius, color.faded(0.28));
    draw.circle(at, radius + 1.2, Paint::outline(INK.faded(0.6), 6.0));
    draw.circle(at, radius, Paint::outline(color, 3.6));

    let range = view.rules.arms(player.era).range;
    let mut nearest =
        view.rules.boss().map_or(f32::INFINITY, |boss| boss.body.position.distance(at));
    view.rules.each_warrior_near(at, range + REACH_RING_MARGIN, |other| {
        if other.slot != player.slot {
            nearest = nearest.min(other.position.distance(at));
        }
    });
    let nearness = ease::smooth((range + REACH_RING_MARGIN - nearest) / 90.0);
    if nearness > 0.0 && player.slot == view.slot {
        draw.circle(at, range, Color::WHITE.faded(0.06 * nearness));
        draw.circle(at, range, Paint::outline(Color::WHITE.faded(0.3 * nearness), 1.5));
    }
}
