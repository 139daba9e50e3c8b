//! The item that will be placed next.

use super::{Scene, caption, edged_card};
use crate::rules::Garden;
use crate::view::art::{self, INK, Item};
use pentacade_core::draw::TextStyle;
use pentacade_core::math::{Rect, Vec2, ease, lerp, vec2};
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
        let (name, style) = (art::tier_name(scene.settings, tier), TextStyle::bold(17.0, INK));
        if area.height() > 120.0 {
            ui.draw.label("NEXT", inner.cut_top(24.0), caption(ui).centered());
            ui.draw.label(name, inner.cut_bottom(30.0), style.centered());
        } else if area.width() > 1.6 * area.height() {
            let mut words =
                inner.cut_right(inner.width() - inner.height() - 4.0).inset_by(vec2(0.0, 16.0));
            ui.draw.label("NEXT", words.cut_top(20.0), caption(ui));
            ui.draw.label(name, words, style);
        } else {
            ui.draw.label("NEXT", inner.cut_top(14.0), caption(ui).centered());
        }
        let stretch = Vec2::splat(lerp(0.6, 1.0, ease::pop(self.age / ARRIVE_SECONDS)));
        let width = ui.draw.pixel_scale(art::SEED, inner.size().min_element());
        Item { stretch, ..Item::new(tier, inner.center(), width) }
            .draw(&mut ui.draw, scene.settings);
    }
}
