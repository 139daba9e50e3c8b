//! What hides the map between two people's turns, and passes the game on as a file.

use super::emblem;
use crate::rules::Outlook;
use crate::view::words::house;
use crate::view::{Wish, art};
use pentacade_core::draw::{Icon, TextStyle, format_into};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::{Button, GAP, Ui};

const WIDTH: f32 = 380.0;
const CREST: f32 = 168.0;
const HEADING: f32 = 44.0;
const BUTTON: f32 = 48.0;
const ABOUT: &str = "Hand the screen over, or send the game to whoever plays this house.";

pub fn draw(
    ui: &mut Ui,
    area: Rect,
    outlook: Outlook<'_>,
    is_live: bool,
    time: f32,
) -> Option<Wish> {
    let (name, (crest, color)) = (house(outlook.seat()), art::house(outlook.seat()));
    ui.draw.set_background(ui.theme.backdrop.mix(color, 0.12));
    let (area, style) = (area.inset(16.0), TextStyle::regular(15.0, ui.theme.muted).centered());
    let width = WIDTH.min(area.width());
    let words = HEADING + style.height(ABOUT, width) + 2.0 * GAP + 2.0 * (BUTTON + GAP);
    // On a low screen the crest stands beside the words.
    let is_low = area.height() < words + CREST + GAP;
    let (frame, mut column) = if is_low {
        let mut both = area.middle(vec2(width + CREST + 2.0 * GAP, words).min(area.size()));
        (both.cut_left((both.width() - width).max(0.0)), both)
    } else {
        let mut both = area.middle(vec2(width, CREST + GAP + words));
        (both.cut_top(CREST + GAP), both)
    };
    emblem::draw(&mut ui.draw, frame.inset(GAP), (crest, color), time);
    let heading = TextStyle::bold(28.0, ui.theme.text).centered();
    ui.draw.label(
        format_args!("Turn {}: {name}", outlook.turn()),
        column.cut_top(HEADING),
        heading,
    );
    let height = ui.draw.paragraph(ABOUT, column, style);
    column.cut_top(height + 2.0 * GAP);

    let (first, second) = (column.cut_top(BUTTON + GAP).cut_top(BUTTON), column.cut_top(BUTTON));
    let begin = format_into::<24>(format_args!("Play as {name}"));
    let buttons = [
        (first, Button::new(&begin).with_icon(Icon::PLAY).primary(), Wish::Unveil),
        (
            second.column(0, 2, GAP),
            Button::new("Send file").with_icon(Icon::UPLOAD),
            Wish::SendGame,
        ),
        (
            second.column(1, 2, GAP),
            Button::new("Open file").with_icon(Icon::DOWNLOAD),
            Wish::ReceiveGame,
        ),
    ];
    let mut wish = None;
    for (area, button, asked) in buttons.into_iter().filter(|_| is_live) {
        wish = wish.or(ui.button(area, button).then_some(asked));
    }
    wish
}
