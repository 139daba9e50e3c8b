//! The item that will be placed next.

use super::{Scene, edged_card, tab};
use crate::rules::Garden;
use crate::view::art::{self, INK, Item};
use pentacade_core::draw::{Paint, TextStyle};
use pentacade_core::math::{Rect, Vec2, ease, lerp};
use pentacade_core::ui::Ui;

const ARRIVE_SECONDS: f32 = 0.2;

pub struct Next {
    /// The move that it was dealt for, so that a second item of the same tier is seen to arrive.
    moves: u32,
    age: f32,
}

impl Next {
    pub fn new(garden: &Garden) -> Self {
        Self { moves: garden.moves(), age: ARRIVE_SECONDS }
    }

    pub fn animate(&mut self, seconds: f32, garden: &Garden) {
        let is_new = core::mem::replace(&mut self.moves, garden.moves()) != self.moves;
        self.age = if is_new { 0.0 } else { self.age + seconds };
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, tier: usize, scene: &Scene<'_>) {
        let mut inner = edged_card(ui, area, ui.theme.accent);
        let color = art::tile_color(scene.settings, tier);
        let radius = (ui.theme.radius * 1.2 - 5.0).clamp(0.0, 19.0);
        ui.draw.rect(area.inset(5.0), radius, Paint::gradient(color.lighter(0.5), color));
        tab(ui, area, "NEXT", ui.theme.accent);
        inner.cut_top(4.0);
        let (name, style) = (art::tier_name(scene.settings, tier), TextStyle::bold(17.0, INK));
        if area.height() > 120.0 {
            ui.draw.label(name, inner.cut_bottom(26.0), style.centered());
        } else if area.width() > 1.6 * area.height() {
            ui.draw.label(name, inner.cut_right(inner.width() - inner.height() - 6.0), style);
        }
        let stretch = Vec2::splat(lerp(0.6, 1.0, ease::pop(self.age / ARRIVE_SECONDS)));
        let width = ui.draw.pixel_scale(art::SEED, inner.size().min_element());
        Item { stretch, ..Item::new(tier, inner.center(), width) }
            .draw(&mut ui.draw, scene.settings);
    }
}
