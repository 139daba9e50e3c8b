//! A game's "How to play" page.

use super::dialog::dialog;
use super::{Request, Shell, next_row};
use crate::game::Tip;
use crate::math::Vec2;
use crate::ui::GAP;

const PICTURE: f32 = 52.0;
const INDENT: f32 = PICTURE + 14.0;
const HEADING: f32 = 24.0;

impl Shell {
    pub(super) fn help_page(&mut self) -> Option<Request> {
        let (tips, theme) = (self.slot().cabinet.info.tips, self.ui.theme);
        let tip_height = |tip: &Tip, width: f32| {
            (HEADING + theme.body().height(tip.text, width - INDENT)).max(PICTURE) + 4.0
        };
        let height = |width| tips.iter().map(|tip| tip_height(tip, width) + GAP).sum::<f32>() - GAP;
        dialog(&mut self.ui, "How to play", 600.0, height, |ui, column| {
            for tip in tips {
                let mut row = next_row(column, tip_height(tip, column.width()));
                let frame = row.cut_left(INDENT).cut_left(PICTURE).cut_top(PICTURE);
                ui.draw.rect(frame, theme.radius, theme.sunken);
                ui.draw.sprite(tip.picture.within(frame.middle(Vec2::splat(PICTURE - 10.0))));
                ui.draw.label(tip.heading, row.cut_top(HEADING), theme.label());
                ui.draw.paragraph(tip.text, row, theme.body());
            }
            None
        })
    }
}
