//! Choosing the opponent: a friend, or a level of the computer.

use crate::foes::Foe;
use crate::view::art::{self, GOLD, INK};
use crate::view::desk::{Dialog, Wish};
use crate::view::frame::Frame;
use crate::view::layout::{GAP, next_row};
use crate::view::{has_star, words};
use arrayvec::ArrayString;
use pentacade_chess_search::Level;
use pentacade_core::draw::{Icon, Paint, TextStyle};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::TOUCH_TARGET;

const LIST_WIDTH: f32 = 680.0;
/// A list this wide has two columns.
const WIDE: f32 = 500.0;
const ENTRY_HEIGHT: f32 = 62.0;
const NAME_HEIGHT: f32 = 21.0;

/// A place in the list: 0 for a friend, and then each level's number.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Opponent(u8);

impl Opponent {
    fn chosen(frame: &Frame<'_, '_>) -> Self {
        let config = frame.table().config();
        Self(if config.is_hot_seat { 0 } else { config.level.number() })
    }

    fn level(self) -> Option<Level> {
        (self.0 > 0).then(|| Level::new(self.0))
    }

    fn name(self) -> ArrayString<48> {
        match self.level() {
            Some(level) => words::short(format_args!("{}. {}", self.0, Foe::of(level).name)),
            None => words::short("A friend"),
        }
    }

    fn choose(self, frame: &mut Frame<'_, '_>) {
        frame.desk.wish(Wish::Choose("opponent", (self.0 == 0).into()));
        if self.level().is_some() {
            frame.desk.wish(Wish::Choose("level", self.0.into()));
        }
    }

    fn draw(self, frame: &mut Frame<'_, '_>, mut area: Rect) {
        let (theme, draw) = (frame.ui.theme, &mut frame.ui.draw);
        let portrait = area.cut_left(area.height()).inset(4.0);
        draw.sprite(self.level().map_or(art::FRIEND, art::foe).within(portrait));
        if self.level().is_some_and(|level| has_star(frame.scene.lessons, level)) {
            draw.icon(Icon::STAR, portrait.at(0.86, 0.84), 25.0, INK);
            draw.icon(Icon::STAR, portrait.at(0.86, 0.84), 19.0, GOLD);
        }
        let about = self.level().map_or("Take turns on this device", |level| Foe::of(level).about);
        let (lines, small) = (area.inset_by(vec2(4.0, 0.0)), TextStyle::regular(12.5, theme.muted));
        let below = Some(small.height(about, lines.width()))
            .filter(|below| NAME_HEIGHT + below <= lines.height());
        let mut lines = lines.middle(vec2(lines.width(), NAME_HEIGHT + below.unwrap_or(0.0)));
        draw.label(self.name(), lines.cut_top(NAME_HEIGHT), TextStyle::bold(17.0, theme.text));
        if below.is_some() {
            draw.paragraph(about, lines, small);
        }
    }
}

/// The head card, which opens the list.
pub fn card(frame: &mut Frame<'_, '_>) {
    let (mut area, theme) = (frame.layout.head, frame.ui.theme);
    frame.card(area);
    let response = frame.is_live.then(|| frame.ui.clickable("Opponent", area));
    let mut button = area.cut_right(TOUCH_TARGET + 34.0).middle(vec2(TOUCH_TARGET + 22.0, 30.0));
    frame.ui.draw.rect(
        button,
        15.0,
        theme.raised.lighter(0.15 * response.map_or(0.0, |it| it.lit)),
    );
    button = button.inset_by(vec2(4.0, 0.0));
    frame.ui.draw.label("Change", button, TextStyle::bold(12.5, theme.text).centered());
    Opponent::chosen(frame).draw(frame, area);
    response
        .into_iter()
        .for_each(|response| frame.ui.focus_ring(response, frame.layout.head, theme.radius));
    if response.is_some_and(|response| response.clicked) {
        frame.desk.dialog = Some(Dialog::Foes);
    }
}

pub fn foes(frame: &mut Frame<'_, '_>) {
    let across = |width| if width >= WIDE { 2 } else { 1 };
    let height = |width| {
        (1 + usize::from(Level::COUNT).div_ceil(across(width))) as f32 * (ENTRY_HEIGHT + GAP) - GAP
    };
    frame.dialog("Your opponent", LIST_WIDTH, &height, &mut |frame, column| {
        let (theme, across, mut row) = (frame.ui.theme, across(column.width()), *column);
        for opponent in (0..=Level::COUNT).map(Opponent) {
            // The friend has a row to themselves.
            let place = usize::from(opponent.0).checked_sub(1).map(|index| index % across);
            row = if place.unwrap_or(0) == 0 { next_row(column, ENTRY_HEIGHT) } else { row };
            let area = place.map_or(row, |place| row.column(place, across, GAP));
            let response = frame.ui.clickable(opponent.name(), area);
            frame.ui.draw.rect(area, theme.radius, theme.sunken.mix(theme.raised, response.lit));
            if opponent == Opponent::chosen(frame) {
                frame.ui.draw.rect(area, theme.radius, Paint::outline(theme.accent, 2.0));
            }
            frame.ui.focus_ring(response, area, theme.radius);
            opponent.draw(frame, area.inset(2.0));
            if response.clicked {
                opponent.choose(frame);
                frame.desk.close();
            }
        }
    });
}
