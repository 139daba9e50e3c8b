//! What floats over warriors and bosses: health, era and intent.

use super::art::{self, DANGER, GOLD, INK, PLAYER_COLORS, SAFE};
use super::{Viewpoint, names};
use crate::rules::{ERAS, Giant, Ladder, Mode, Warrior};
use core::cmp::Ordering;
use pentacade_core::clock::{Elapsed, TICKS_PER_SECOND};
use pentacade_core::draw::{Color, DrawList, Paint, TextStyle};
use pentacade_core::math::{Rect, Vec2, vec2};

const BAR_SIZE: Vec2 = vec2(50.0, 10.0);
const PLAYER_BAR_SIZE: Vec2 = vec2(62.0, 13.0);
const CROWN_HEIGHT: f32 = 22.0;
/// In a horde, a rival who is no threat has a plate only within this distance, and it fades in
/// over the second.
const HORDE_RANGE: (f32, f32) = (340.0, 60.0);
const BOSS_BAR_SIZE: Vec2 = vec2(170.0, 16.0);
/// A boss shows how long it will stay once that is down to this.
const LEAVING_TICKS: u32 = 15 * TICKS_PER_SECOND;

/// A warrior's era beside the player's, in colour and in shape: its colour, and its corner radius
/// as a share of a circle's.
pub fn threat(warrior: Warrior, view: &Viewpoint<'_>) -> (Color, f32) {
    match warrior.era.cmp(&view.hero().life.era) {
        _ if view.rules.is_player(warrior.slot) => (PLAYER_COLORS[usize::from(warrior.slot)], 1.0),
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

/// From green through gold to red, as `health` falls from 1.
pub fn health_color(health: f32) -> Color {
    if health > 0.5 {
        GOLD.mix(SAFE, health * 2.0 - 1.0)
    } else {
        DANGER.mix(GOLD, health * 4.0 - 1.0)
    }
}

/// The middle of the plate of a warrior who stands `at`.
fn middle(warrior: Warrior, at: Vec2) -> Vec2 {
    at - vec2(0.0, warrior.radius * 1.4 + 15.0)
}

/// The room that a warrior takes, with its plate and any crown.
pub fn footprint(warrior: Warrior, at: Vec2, ladder: &Ladder) -> Rect {
    let crown = CROWN_HEIGHT * f32::from(ladder.sole_leader() == Some(warrior.slot));
    let min = middle(warrior, at) - vec2(36.0, 10.0 + crown);
    Rect { min, max: at + vec2(36.0, warrior.radius * 1.3) }
}

/// Whether it is of a later era than the player, or of the last.
pub fn is_menace(warrior: Warrior, view: &Viewpoint<'_>) -> bool {
    warrior.era > view.hero().life.era || warrior.era == ERAS - 1
}

/// A horde would be lost under its plates.
fn opacity(warrior: Warrior, view: &Viewpoint<'_>) -> f32 {
    let arena = view.rules;
    let matters = arena.mode() != Mode::Horde
        || arena.is_player(warrior.slot)
        || is_menace(warrior, view)
        || warrior.target == Some(view.slot);
    let distance = warrior.position.distance(arena.whereabouts(view.slot));
    if matters { 1.0 } else { (HORDE_RANGE.0 - distance) / HORDE_RANGE.1 }
}

/// `shown` is the share of health that it had before its latest wounds.
fn draw_health(
    draw: &mut DrawList,
    bar: Rect,
    inside: Rect,
    health: f32,
    shown: f32,
    color: Color,
) {
    draw.rect(bar, bar.height() / 2.0, INK);
    for (share, paint) in
        [(shown, Color::WHITE.into()), (health, Paint::gradient(color.lighter(0.25), color))]
    {
        let mut track = inside;
        draw.rect(track.cut_left(inside.width() * share), inside.height() / 2.0, paint);
    }
}

pub fn draw_plate(
    draw: &mut DrawList,
    warrior: Warrior,
    at: Vec2,
    shown_health: f32,
    view: &Viewpoint<'_>,
    ladder: &Ladder,
) {
    let (arena, Warrior { slot, radius, .. }) = (view.rules, warrior);
    let opacity = if ladder.holds(slot) { 1.0 } else { opacity(warrior, view) };
    if opacity <= 0.0 {
        return;
    }
    let pen = draw.save();
    draw.fade(opacity);
    let above = middle(warrior, at);
    let size = if arena.is_player(slot) { PLAYER_BAR_SIZE } else { BAR_SIZE };
    let bar = Rect::centered(above + vec2(6.0, 0.0), size);
    let health = warrior.health / warrior.max_health;
    let inside = Rect { min: bar.min + vec2(4.0, 2.0), max: bar.max - 2.0 };
    draw_health(draw, bar, inside, health, shown_health, health_color(health));
    let look = threat(warrior, view);
    draw_badge(draw, bar.at(0.0, 0.5) - vec2(5.0, 0.0), warrior.era, look);

    let below = at + vec2(0.0, radius * 1.9 + 12.0);
    let lettering = |size, color| TextStyle::bold(size, color).centered().outlined(INK).gliding();
    if slot == view.slot {
        if warrior.protected {
            draw.text("YOU", below, lettering(15.0, look.0));
        }
    } else if arena.is_player(slot) {
        draw.text(names::name(arena, slot), below, lettering(15.0, look.0));
    }
    if ladder.sole_leader() == Some(slot) {
        draw.sprite(art::CROWN.at(above - vec2(0.0, CROWN_HEIGHT - 3.0), 26.0));
    }
    let beside = bar.at(1.0, 0.5) + vec2(7.0, -1.0);
    if warrior.fighting && warrior.target == Some(view.slot) {
        draw.text("!", beside, lettering(22.0, DANGER));
    } else if warrior.fleeing {
        draw.sprite(art::SWEAT.at(beside + vec2(2.0, 0.0), 16.0));
    }
    draw.restore(pen);
}

/// The room that a boss takes, with its plate.
pub fn boss_footprint(boss: &Giant) -> Rect {
    let (at, reach) = (boss.body.position, boss.body.radius * 1.5);
    Rect { min: at - vec2(reach, reach + 50.0), max: at + reach }
}

/// It stays whole in `sight` while any of the boss is.
pub fn draw_boss_plate(draw: &mut DrawList, boss: &Giant, at: Vec2, sight: Rect) {
    let (emblem, body) = (boss.kind.emblem(), boss.body);
    let above = at - vec2(0.0, body.radius * 1.5 + 16.0);
    let room = sight.inset_by(vec2(BOSS_BAR_SIZE.x * 0.7, 44.0));
    let beyond = at.distance(at.clamp(sight.min, sight.max));
    let pull = (2.0 - beyond / body.radius).clamp(0.0, 1.0);
    let bar = Rect::centered(above.lerp(above.max(room.min).min(room.max), pull), BOSS_BAR_SIZE);
    let health = body.health / body.max_health;
    draw_health(draw, bar, bar.inset(3.0), health, health, DANGER);
    // The mark at which it is enraged.
    draw.line(bar.at(0.5, 0.1), bar.at(0.5, 0.9), 2.0, INK);
    let style = TextStyle::bold(19.0, emblem.color).centered().outlined(INK).gliding();
    let over = bar.at(0.5, 0.0) - vec2(0.0, 13.0);
    if boss.stay <= LEAVING_TICKS {
        let left = Elapsed(boss.stay.div_ceil(TICKS_PER_SECOND).into());
        draw.text(format_args!("{} leaves in {left}", emblem.name), over, style);
    } else {
        draw.text(emblem.name, over, style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn health_goes_from_green_through_gold_to_red() {
        assert_eq!([1.0, 0.5, 0.25, 0.0].map(health_color), [SAFE, GOLD, DANGER, DANGER]);
        assert_eq!([0.75, 0.375].map(health_color), [GOLD.mix(SAFE, 0.5), DANGER.mix(GOLD, 0.5)]);
    }
}
