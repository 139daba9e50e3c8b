//! The head card: where the player is, and what they have.

use super::entry::ALARM;
use crate::rules::journey::Journey;
use crate::view::art::{self, CREAM, GOLD};
use crate::view::frame::Frame;
use pentacade_core::draw::{TextStyle, grouped};
use pentacade_core::math::{approach, vec2};

const PICTURE: f32 = 21.0;
const SPACING: f32 = 13.0;
/// How quickly a number rolls to a new value, per second.
const ROLL_RATE: f32 = 5.0;

/// The numbers as they are shown, which roll to what they should be.
#[derive(Default)]
pub struct Purse(Option<[f32; 4]>);

fn holdings(journey: &Journey) -> [f32; 4] {
    let power = journey.power(journey.region) as u32;
    [journey.coins, journey.here().materials, power, journey.crows].map(|count| count as f32)
}

impl Purse {
    pub fn animate(&mut self, seconds: f32, journey: &Journey, is_calm: bool) {
        let actual = holdings(journey);
        for (shown, actual) in self.0.get_or_insert(actual).iter_mut().zip(actual) {
            let is_there = is_calm || (*shown - actual).abs() < 0.1;
            *shown = if is_there { actual } else { approach(*shown, actual, ROLL_RATE, seconds) };
        }
    }

    pub fn show(&self, frame: &mut Frame<'_, '_>, journey: &Journey) {
        let (area, region, actual) = (frame.layout.head, journey.region, holdings(journey));
        frame.card(area);
        let mut lines = area.middle(vec2(area.width() - 22.0, area.height().min(58.0) - 10.0));
        let (draw, name) = (&mut frame.ui.draw, lines.cut_top(lines.height() / 2.0));
        draw.label(region.name, name, TextStyle::bold(16.5, CREAM));
        let pictures = [art::COIN, region.material_picture, art::POWER, art::CROW];
        for index in 0..3 + usize::from(journey.crows > 0) {
            let shown = self.0.unwrap_or(actual)[index];
            let (count, rise) =
                (grouped((shown + 0.5) as u32), (actual[index] - shown).clamp(0.0, 1.0));
            let style =
                TextStyle::bold(14.5, if index == 3 { ALARM } else { CREAM.mix(GOLD, rise) });
            let center = lines.cut_left(PICTURE + 4.0).at(0.4, 0.5);
            draw.sprite(pictures[index].at(center, PICTURE * (1.0 + 0.3 * rise)));
            draw.label(count, lines.cut_left(style.width(count) + SPACING), style);
        }
    }
}
