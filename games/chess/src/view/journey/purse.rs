//! The head card: where the player is, and what they have.

use super::entry::ALARM;
use crate::rules::journey::Journey;
use crate::view::art;
use crate::view::frame::Frame;
use pentacade_core::draw::{TextStyle, grouped};
use pentacade_core::math::vec2;

const PICTURE: f32 = 21.0;
const SPACING: f32 = 13.0;

pub fn show(frame: &mut Frame<'_, '_>, journey: &Journey) {
    let (area, theme, region) = (frame.layout.head, frame.ui.theme, journey.region);
    frame.card(area);
    let mut lines = area.middle(vec2(area.width() - 22.0, area.height().min(58.0) - 10.0));
    let (draw, name) = (&mut frame.ui.draw, lines.cut_top(lines.height() / 2.0));
    draw.label(region.name, name, TextStyle::bold(16.5, theme.text));
    let holdings = [
        (art::COIN, journey.coins, theme.text),
        (region.material_picture, journey.here().materials, theme.text),
        (art::POWER, journey.power(region) as u32, theme.text),
        (art::CROW, journey.crows, ALARM),
    ];
    for (picture, count, color) in holdings.into_iter().take(3 + usize::from(journey.crows > 0)) {
        let style = TextStyle::bold(14.5, color);
        draw.sprite(picture.at(lines.cut_left(PICTURE + 4.0).at(0.4, 0.5), PICTURE));
        draw.label(grouped(count), lines.cut_left(style.width(grouped(count)) + SPACING), style);
    }
}
