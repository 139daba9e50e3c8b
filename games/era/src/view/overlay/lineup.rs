//! Beside the edit panel: all seven eras as the draft would have them, and the whole arena.

use super::{MARGIN, Shared, Viewpoint, radar};
use crate::rules::ERAS;
use crate::view::art::{DANGER, GOLD};
use crate::view::figure::portrait;
use pentacade_core::draw::{Camera, Icon, TextStyle};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::ui::Ui;

const CARD_SIZE: Vec2 = vec2(620.0, 124.0);
const MIN_AREA: Vec2 = vec2(310.0, 260.0);
const ROW: f32 = 18.0;

/// Whether there is room for more than the arena itself.
fn has_room(area: Rect) -> bool {
    area.size().cmpge(MIN_AREA).all()
}

/// The part of the preview that the line-up leaves for the arena.
pub fn preview_window(mut area: Rect) -> Rect {
    if has_room(area) {
        area.cut_bottom(CARD_SIZE.y + MARGIN);
    }
    area
}

pub fn draw_preview(ui: &mut Ui, scene: &Viewpoint<'_>, camera: &Camera, shared: Shared<'_>) {
    let (arena, theme) = (scene.rules, ui.theme);
    let window = preview_window(scene.area).inset(MARGIN);
    ui.tag(window.min, Icon::EYE, "Preview");

    if !has_room(scene.area) {
        return;
    }
    let side = (window.size().min_element() * 0.45).min(164.0);
    radar::draw_map(
        ui,
        Rect::new(window.at(1.0, 0.0) - vec2(side, 0.0), Vec2::splat(side)),
        scene,
        camera,
        shared,
    );

    let card = scene.area.inset(MARGIN * 0.66).cut_bottom(CARD_SIZE.y).middle(CARD_SIZE);
    ui.glass(card, 18.0);
    let mut table = card.inset(8.0);
    let mut legend = table.cut_left(24.0);
    for (icon, color) in [(Icon::SWORD, theme.text), (Icon::HEART, DANGER), (Icon::STAR, GOLD)] {
        ui.draw.icon(icon, legend.cut_bottom(ROW).center(), 13.0, color);
    }
    for era in 0..ERAS {
        let (mut column, stats) = (table.column(era, ERAS, 2.0), arena.era_stats(era));
        for figure in [stats.damage, stats.max_health, arena.threshold(era) as f32] {
            let style = TextStyle::bold(13.0, theme.text).centered();
            ui.draw.label(format_args!("{figure:.0}"), column.cut_bottom(ROW), style);
        }
        // The last era fills its place, and the others keep their true size beside it.
        let scale = column.size().min_element() * 0.4 / arena.era_stats(ERAS - 1).radius;
        ui.draw.sprite(portrait(era, column.center(), stats.radius * scale, scene.settings));
    }
}
