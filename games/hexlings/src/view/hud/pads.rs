//! The touch controls.

use super::{MARGIN, Scene};
use crate::rules::cloud::State;
use crate::view::art::{self, GREEN, VOID};
use crate::view::controls::Controls;
use pentacade_core::draw::{Color, Paint, Sprite, TextStyle};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::ui::Ui;

const CHARGE_SIZE: f32 = 100.0;
const SPAWN_SIZE: f32 = 72.0;
/// From the corner to the middle of each. The charge button has room to be dragged every way.
const CHARGE_PLACE: Vec2 = vec2(96.0, 92.0);
const SPAWN_PLACE: Vec2 = vec2(46.0, 192.0);

#[derive(Clone, Copy)]
pub struct Pads {
    pub charge: Rect,
    pub spawn: Rect,
    /// Where the joystick is shown while no thumb holds it.
    pub stick: Rect,
}

impl Pads {
    pub fn of(area: Rect) -> Self {
        let pad =
            |place: Vec2, size| Rect::centered(area.max - MARGIN / 2.0 - place, Vec2::splat(size));
        let charge = pad(CHARGE_PLACE, CHARGE_SIZE);
        let stick =
            Rect::centered(vec2(area.min.x + CHARGE_PLACE.x, charge.center().y), charge.size());
        Self { charge, spawn: pad(SPAWN_PLACE, SPAWN_SIZE), stick }
    }

    pub fn draw(self, ui: &mut Ui, scene: &Scene<'_>, controls: &Controls) {
        let run = scene.rules;
        let (state, icon, word) = match run.orders.charging {
            true => (State::Recall, art::RECALL, "Recall"),
            false => (State::Charge, art::CHARGE, "Charge"),
        };
        let sunk = ui.tappable("Charge", self.charge).sunk;
        match controls.drag() {
            Some(drag) => {
                let (center, color) =
                    (self.charge.center(), art::state_color(State::Charge, scene.settings));
                ui.draw.circle(
                    center,
                    crate::view::controls::FULL_DRAG,
                    Paint::outline(color.faded(0.4), 2.0),
                );
                draw_pad(ui, self.charge.inset(16.0).moved(drag), art::CHARGE, "", color, 1.0);
            }
            None => {
                draw_pad(ui, self.charge, icon, word, art::state_color(state, scene.settings), sunk)
            }
        }
        let can_spawn =
            run.cloud.count() == 0 || run.player.larder >= 1.0 && run.cloud.count() < run.limit();
        let sunk = ui.tappable("Spawn", self.spawn).sunk;
        draw_pad(
            ui,
            self.spawn,
            art::SPAWN,
            "Spawn",
            if can_spawn { GREEN } else { art::GREY },
            sunk,
        );
        controls.joystick.draw(ui);
        let half = ui.viewport.full.center().x;
        if !ui.input.pointers().any(|finger| finger.held && finger.origin.x < half) {
            draw_pad(ui, self.stick, art::CELL, "Move", ui.theme.muted.faded(0.55), 0.0);
        }
    }
}

fn draw_pad(ui: &mut Ui, area: Rect, icon: Sprite, word: &str, color: Color, sunk: f32) {
    let (center, radius) = (area.center(), area.width() / 2.0 * (1.0 - 0.06 * sunk));
    ui.draw.circle(center, radius, VOID.mix(color, 0.12 + 0.25 * sunk).faded(0.6));
    ui.draw.circle(center, radius, Paint::outline(color.faded(0.85), 2.0));
    let lift = if word.is_empty() { 0.0 } else { 0.18 * radius };
    ui.draw.sprite(icon.at(center - Vec2::Y * lift, radius * 0.82).tinted(color));
    ui.draw.text(
        word,
        center + Vec2::Y * radius * 0.52,
        TextStyle::bold(12.5, ui.theme.text).centered(),
    );
}
