//! Teaches the game while it is played: each hint shows once, when it matters.

use super::{Viewpoint, draw_backing, is_hurt};
use crate::rules::{Command, Event, Plot};
use crate::view::art::{GEM, GOLD, INK};
use crate::view::info::{DOWN, LEFT, RIGHT, UP};
use core::fmt::Display;
use pentacade_core::draw::{Camera, Icon, TextStyle};
use pentacade_core::input::{Device, Key};
use pentacade_core::math::{PI, Rect, Vec2, approach, sin, vec2};
use pentacade_core::ui::{Joystick, Ui};

/// How long a hint stays once it has been acted on, or if it asks for nothing.
const READING_SECONDS: f32 = 4.0;
/// Walking this long shows that the player knows how.
const WALKED_SECONDS: f32 = 0.9;
const DOTS_TO_LEARN: u32 = 2;
/// A hint is about what is within this distance of the player.
const NEARBY: f32 = 320.0;
/// The arrow shows the way to a pickup within this distance, and circles the player at the second.
const POINTING: (f32, f32) = (900.0, 74.0);
/// With less room than this, the lettering is smaller.
const MIN_TEXT_WIDTH: f32 = 230.0;
const MAX_TEXT_WIDTH: f32 = 440.0;

/// Each is stored as the bit of its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lesson {
    Move,
    Flee,
    Loot,
    Fight,
    Gather,
    Shrine,
    Dodge,
}

/// The most urgent first.
const LESSONS: [Lesson; 7] = [
    Lesson::Move,
    Lesson::Dodge,
    Lesson::Flee,
    Lesson::Loot,
    Lesson::Fight,
    Lesson::Gather,
    Lesson::Shrine,
];

#[derive(Default)]
pub struct Coach {
    /// How long each lesson has been on screen.
    shown_for: [f32; LESSONS.len()],
    showing: Option<Lesson>,
    opacity: f32,
    walked: f32,
    dots: u32,
    spoils_waiting: bool,
}

impl Coach {
    pub fn event(&mut self, event: Event, me: u16) {
        match event {
            Event::Collected { slot, dropped: false, .. } if slot == me => self.dots += 1,
            Event::Died { killer, victim, .. } if killer == me => {
                self.spoils_waiting = victim.xp > 0
            }
            _ => {}
        }
    }

    /// The lessons that have had their time. How to move is shown in every game until the player
    /// does, since the device may be another.
    pub fn learnt(&self) -> u32 {
        let read = LESSONS.into_iter().filter(|&lesson| {
            lesson != Lesson::Move && self.shown_for[lesson as usize] >= READING_SECONDS
        });
        read.fold(0, |bits, lesson| bits | 1 << lesson as u32)
    }

    pub fn animate(&mut self, seconds: f32, scene: &Viewpoint<'_>) {
        let arena = scene.rules;
        let Some(player) = scene.player() else { return };
        if scene.hero().steering() != Command::steer(Vec2::ZERO) {
            self.walked += seconds;
        }
        let mut hunted = false;
        arena.each_warrior_near(player.position, NEARBY, |rival| {
            hunted |= rival.target == Some(player.slot)
        });
        let is_near = |at: Vec2| at.distance(player.position) < NEARBY;
        let plots = arena.field().plots_in(Rect::centered(player.position, Vec2::splat(NEARBY)));
        let at_shrine = plots.filter_map(Plot::shrine).any(|it| it.wait == 0 && is_near(it.at));
        let in_danger =
            arena.boss().is_some_and(|boss| boss.zones.iter().any(|it| is_near(it.shape.center())));
        let is_due = |&lesson: &Lesson| {
            let shown = self.shown_for[lesson as usize];
            let when = |now: bool| (now || self.showing == Some(lesson)) && shown < READING_SECONDS;
            match lesson {
                Lesson::Move => self.walked < WALKED_SECONDS,
                Lesson::Flee => when(is_hurt(scene)),
                Lesson::Loot => when(self.spoils_waiting),
                Lesson::Fight => when(hunted || player.target.is_some()),
                Lesson::Shrine => when(at_shrine),
                Lesson::Dodge => when(in_danger),
                Lesson::Gather => when(true) || self.dots < DOTS_TO_LEARN,
            }
        };
        let is_new = |&lesson: &Lesson| {
            scene.lessons & 1 << lesson as u32 == 0 || self.showing == Some(lesson)
        };
        let due = LESSONS.into_iter().filter(is_new).find(is_due);
        // One hint fades out before the next fades in.
        self.opacity = approach(self.opacity, f32::from(due == self.showing), 12.0, seconds);
        if due != self.showing && (self.opacity < 0.05 || self.showing.is_none()) {
            (self.showing, self.opacity) = (due, 0.0);
        }
        if let Some(lesson) = self.showing {
            self.shown_for[lesson as usize] += seconds;
        }
    }

    /// Returns what the hint covers.
    pub fn draw(
        &self,
        ui: &mut Ui,
        scene: &Viewpoint<'_>,
        camera: &Camera,
        mut room: Rect,
    ) -> Option<Rect> {
        let lesson = self.showing?;
        let pen = ui.draw.save();
        ui.draw.fade(self.opacity);
        let by_touch = ui.input.device() == Device::Touch;
        // On half a screen the stick would lie over the player.
        if lesson == Lesson::Move && by_touch && !scene.is_shared() {
            let base = scene.area.at(0.0, 1.0) + vec2(100.0, -100.0) / ui.viewport.zoom;
            let sway = sin(self.shown_for[Lesson::Move as usize] * 2.5);
            if self.walked == 0.0 {
                Joystick::draw_at(ui, base, base + vec2(0.8, -0.6) * sway * 44.0);
            }
            if ui.viewport.upright() {
                room.max.y = room.max.y.min(base.y - 88.0);
            }
        }
        if matches!(lesson, Lesson::Gather | Lesson::Loot) {
            point_at_pickup(ui, scene, camera, lesson == Lesson::Loot);
        }
        let say = |ui: &mut Ui, icon, text: &dyn Display| draw_hint(ui, room, icon, text);
        let card = match lesson {
            Lesson::Move if by_touch => {
                let side = if scene.is_shared() { "your half" } else { "the left side" };
                say(ui, Icon::TOUCH, &format_args!("Drag on {side} to move"))
            }
            Lesson::Move => {
                let name = |action| scene.keys(action).next().map_or("", Key::name);
                let [up, left, down, right] = [UP, LEFT, DOWN, RIGHT].map(name);
                say(ui, Icon::KEYBOARD, &format_args!("Move with {up} {left} {down} {right}"))
            }
            Lesson::Gather => say(ui, Icon::STAR, &"Gather golden dots to evolve"),
            Lesson::Fight => {
                say(ui, Icon::SWORD, &"You attack automatically. Red badges are stronger.")
            }
            Lesson::Shrine => say(ui, Icon::BULB, &"Step on a glowing shrine for a power-up"),
            Lesson::Dodge => {
                say(ui, Icon::WARNING, &"Get off the marked ground, then strike while it rests")
            }
            Lesson::Loot => say(ui, Icon::STAR, &"Grab the gems before anyone else does"),
            Lesson::Flee => {
                say(ui, Icon::HEART, &"Run! Health returns when you are out of the fight.")
            }
        };
        ui.draw.restore(pen);
        Some(card)
    }
}

/// An arrow beside the player, toward the nearest dot or `dropped` gem.
fn point_at_pickup(ui: &mut Ui, view: &Viewpoint<'_>, camera: &Camera, dropped: bool) {
    let (range, orbit) = POINTING;
    let mut way = Vec2::X * range;
    view.rules.each_pickup_near(camera.focus, range, |pickup| {
        let offset = pickup.position - camera.focus;
        if pickup.dropped == dropped && offset.length() < way.length() {
            way = offset;
        }
    });
    if (orbit..range).contains(&way.length()) {
        let at = camera.to_screen(camera.focus + way.clamp_length_max(orbit));
        for (size, color) in [(32.0, INK), (23.0, if dropped { GEM } else { GOLD })] {
            ui.draw.turned_icon(Icon::ARROW_UP, at, size, way.to_angle() + PI / 2.0, color);
        }
    }
}

fn draw_hint(ui: &mut Ui, mut room: Rect, icon: Icon, text: &dyn Display) -> Rect {
    let most = room.width() - 65.0;
    let style = TextStyle::bold(if most < MIN_TEXT_WIDTH { 13.5 } else { 16.0 }, ui.theme.text);
    let width = style.width(text).min(most).min(MAX_TEXT_WIDTH) + 1.0;
    let size = vec2(width + 64.0, style.height(text, width) + 20.0);
    let card = room.cut_bottom(size.y).middle(size);
    draw_backing(ui, card, 21.0);
    let mut inner = card.inset_by(vec2(16.0, 10.0));
    ui.draw.icon(icon, inner.cut_left(32.0).at(0.33, 0.5), 22.0, GOLD);
    ui.draw.paragraph(text, inner, style);
    card
}
