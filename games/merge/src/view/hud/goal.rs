//! What to make next, as a sum in pictures.

use super::{Scene, card, tab};
use crate::rules::FORCE_COUNT;
use crate::view::art::{self, INK, Item, SILHOUETTE};
use pentacade_core::draw::TextStyle;
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::Ui;

const SIGN_WIDTH: f32 = 16.0;

pub fn draw(ui: &mut Ui, area: Rect, best_tier: usize, scene: &Scene<'_>) {
    let (garden, inner) = (scene.rules, card(ui, area, scene));
    let (is_top, needs_magnet) =
        (best_tier + 1 == garden.tiers(), best_tier >= garden.tier_by_placing());
    if needs_magnet && !garden.mode().has_extras() {
        tab(ui, area, "GOAL", INK);
        return ui.draw.label("Beat your best!", inner, TextStyle::bold(17.0, INK).centered());
    }
    match is_top {
        true => tab(ui, area, "GOAL · Jackpot", INK),
        false => tab(
            ui,
            area,
            format_args!("GOAL · {}", art::tier_name(scene.settings, best_tier + 1)),
            INK,
        ),
    }

    let parts = if needs_magnet { FORCE_COUNT } else { garden.merge_count() };
    for term in 0..=parts {
        let (place, is_sum) = (inner.column(term, parts + 1, SIGN_WIDTH), term == parts);
        let mut item = Item::framed(best_tier, place.inset(-3.0), &ui.draw);
        if is_sum && is_top {
            let crown = art::framed(&ui.draw, art::CROWN, place.inset(4.0));
            ui.draw.pixel_sprite(crown);
        } else {
            if is_sum {
                (item.tier, item.wash) = (best_tier + 1, SILHOUETTE);
            }
            item.draw(&mut ui.draw, scene.settings);
        }
        let sign =
            Rect::centered(place.at(0.0, 0.5) - vec2(SIGN_WIDTH / 2.0, 0.0), vec2(32.0, 32.0));
        if needs_magnet && term == 1 {
            let magnet = art::framed(&ui.draw, art::MAGNET, sign);
            ui.draw.pixel_sprite(magnet);
        } else if term > 0 {
            let style = TextStyle::bold(18.0, ui.theme.muted).centered();
            ui.draw.label(if is_sum { "=" } else { "+" }, sign, style);
        }
    }
}
