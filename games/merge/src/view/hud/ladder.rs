//! Every tier in order, with those not yet made as silhouettes.

use super::{Scene, card};
use crate::rules::Event;
use crate::view::art::{self, INK, Item, SILHOUETTE};
use pentacade_core::draw::{Color, Paint, TextStyle};
use pentacade_core::math::{Rect, Vec2, exp, vec2};
use pentacade_core::ui::Ui;

/// The least height of a row that has a name in it.
const MIN_ROW: f32 = 24.0;
const MAX_ROW: f32 = 56.0;
/// The least height of a large picture over its name.
const GALLERY_ROW: f32 = 90.0;

#[derive(Default)]
pub struct Ladder {
    /// The tier that was just made, and how much it still swells.
    made: (usize, f32),
}

impl Ladder {
    pub fn event(&mut self, event: Event) {
        if let Event::Merged { tier, .. } = event {
            self.made = (tier, 1.0);
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.made.1 *= exp(-7.0 * seconds);
    }

    pub fn draw(&self, ui: &mut Ui, mut area: Rect, best_tier: usize, scene: &Scene<'_>) {
        let tiers = scene.rules.tiers();
        if area.height() < 1.5 * MIN_ROW {
            return;
        }
        let is_gallery = area.height() >= GALLERY_ROW * 4.0 && area.width() >= 2.0 * GALLERY_ROW;
        let is_list = !is_gallery && area.height() >= MIN_ROW * tiers as f32 + 14.0;
        let (rows, tallest) = match (is_gallery, is_list) {
            (true, _) => (tiers.div_ceil(2), GALLERY_ROW * 1.2),
            (_, true) => (tiers, MAX_ROW),
            _ => (1 + usize::from(area.width() < 3.5 * area.height()), MAX_ROW),
        };
        let across = tiers.div_ceil(rows);
        let mut inner = card(ui, area.cut_top(tallest * rows as f32 + 16.0), scene);
        let height = inner.height() / rows as f32;
        let mut row = inner;
        for tier in 0..tiers {
            if tier % across == 0 {
                row = inner.cut_top(height);
            }
            let mut place = row.column(tier % across, across, 0.0);
            let is_known = tier <= best_tier;
            if is_known {
                let color = art::tile_color(scene.settings, tier).lighter(0.2);
                let (tile, radius) =
                    (place.inset(height * 0.025), ui.theme.radius.min(height / 5.0));
                ui.draw.rect(tile, radius, color);
                ui.draw.rect(tile, radius, Paint::outline(color.mix(INK, 0.15), 1.0));
            }
            let frame = match (is_gallery, is_list) {
                (true, _) => place.cut_top(height - 26.0).moved(vec2(0.0, 4.0)),
                (_, true) => place.cut_left(height),
                _ => place,
            };
            let swells = tier == self.made.0 && !scene.comfort.reduced_motion;
            let item = Item {
                stretch: Vec2::splat(
                    1.0 + 0.3 * self.made.1 * f32::from(swells && self.made.1 > 0.03),
                ),
                wash: if is_known { Color::CLEAR } else { SILHOUETTE },
                ..Item::framed(tier, frame, &ui.draw)
            };
            item.draw(&mut ui.draw, scene.settings);
            let ink = if is_known { INK } else { ui.theme.muted.faded(0.75) };
            let name = art::tier_name(scene.settings, tier);
            if is_gallery {
                ui.draw.label(
                    name,
                    place.inset_by(vec2(6.0, 0.0)).moved(vec2(0.0, -2.0)),
                    TextStyle::bold(13.0, ink).centered(),
                );
            } else if is_list {
                place = place.inset_by(vec2(height * 0.06, 0.0));
                ui.draw.label(name, place, TextStyle::bold((height * 0.44).min(16.0), ink));
            }
        }
    }
}
