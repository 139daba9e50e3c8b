//! The rows that the campaign's lists are made of.

use crate::content::MobId;
use crate::rules::journey::Cost;
use crate::view::art::{self, GOLD, INK};
use crate::view::frame::Frame;
use crate::view::grid::draw_piece;
use crate::view::layout::{GAP, next_row};
use core::fmt::Display;
use pentacade_chess_board::{Abilities, Piece};
use pentacade_core::draw::{Color, DrawList, Sprite, TextStyle, grouped};
use pentacade_core::math::{Rect, Vec2, vec2};

const PICTURE: f32 = 44.0;
const PADDING: f32 = 6.0;
const TITLE: f32 = 19.0;
const TAG_WIDTH: f32 = 58.0;
const AMOUNT_HEIGHT: f32 = 21.0;
const PROSE: f32 = 13.5;
const BAR_HEIGHT: f32 = 5.0;
pub const HEADING_HEIGHT: f32 = 22.0;
/// Warnings on a dark panel.
pub const ALARM: Color = Color::hex(0xFF8D7E);

#[derive(Clone, Copy)]
pub enum Picture {
    Sprite(Sprite),
    Piece(Piece),
    /// A picture on a medal, and whether that has been earned.
    Medal(Sprite, bool),
    /// An enemy of this size, and whether a quest asks for its defeat.
    Foe(MobId, f32, bool),
}

/// What stands at a row's end.
#[derive(Clone, Copy)]
pub enum Tag {
    None,
    /// In red where the player lacks it.
    Cost(Cost),
    Gain(Cost),
    /// An enemy's power, over a word for the odds.
    Power(i32, &'static str, Color),
    /// A change of power.
    Change(i32),
    Progress(u32, u32),
    Done,
}

pub struct Entry<'a> {
    /// Names the widget, so it must be the only one of its name.
    pub label: &'a dyn Display,
    pub picture: Picture,
    pub title: &'a dyn Display,
    pub detail: &'a dyn Display,
    pub tag: Tag,
}

impl Picture {
    fn size(self) -> f32 {
        if let Self::Foe(_, size, _) = self { size } else { PICTURE }
    }

    fn draw(self, draw: &mut DrawList, center: Vec2) {
        let size = self.size();
        match self {
            Self::Foe(mob, _, is_wanted) => {
                draw.sprite(mob.portrait.at(center, size));
                let sure: Abilities = mob.core.iter().flat_map(|it| it.abilities.iter()).collect();
                for (index, ability) in sure.iter().enumerate() {
                    let rim = Vec2::from_angle(0.8 + 0.75 * index as f32) * 0.42 * size;
                    draw.sprite(art::mark(ability).at(center + rim, 0.3 * size));
                }
                if is_wanted {
                    draw.sprite(art::SCROLL.at(center - 0.33 * size, 0.4 * size));
                }
            }
            Self::Sprite(sprite) => draw.sprite(sprite.at(center, size)),
            Self::Piece(piece) => draw_piece(draw, piece, center, size),
            Self::Medal(sprite, is_earned) => {
                let pen = draw.save();
                draw.fade(if is_earned { 1.0 } else { 0.3 });
                draw.sprite(art::MEDAL.at(center, size * 1.1));
                draw.sprite(sprite.at(center + vec2(0.0, 0.092 * size), 0.58 * size));
                draw.restore(pen);
            }
        }
    }
}

impl Entry<'_> {
    fn words_width(&self, width: f32) -> f32 {
        let tag = if matches!(self.tag, Tag::None) { 0.0 } else { TAG_WIDTH };
        width - self.picture.size() - GAP - 2.0 * PADDING - tag
    }

    fn words_height(&self, width: f32) -> f32 {
        TITLE + small(Color::WHITE).height(self.detail, self.words_width(width))
    }

    /// With the gap after it.
    pub fn height(&self, width: f32) -> f32 {
        self.words_height(width).max(self.picture.size()) + 2.0 * PADDING + GAP
    }

    /// Adds it to `column` as something to press, and returns whether it was.
    pub fn press(&self, frame: &mut Frame<'_, '_>, column: &mut Rect) -> bool {
        let (area, theme) = (next_row(column, self.height(column.width()) - GAP), frame.ui.theme);
        let response = frame.is_live.then(|| frame.ui.clickable(self.label, area));
        let lit = response.map_or(0.0, |it| it.lit);
        frame.ui.draw.rect(area, theme.radius, theme.panel.mix(theme.raised, 0.55 + 0.45 * lit));
        self.draw(frame, area);
        response
            .inspect(|&it| frame.ui.focus_ring(it, area, theme.radius))
            .is_some_and(|it| it.clicked)
    }

    /// Adds it to `column` as something to read.
    pub fn show(&self, frame: &mut Frame<'_, '_>, column: &mut Rect) {
        let (area, theme) = (next_row(column, self.height(column.width()) - GAP), frame.ui.theme);
        frame.ui.draw.rect(area, theme.radius, theme.sunken.faded(0.7));
        self.draw(frame, area);
    }

    pub fn draw(&self, frame: &mut Frame<'_, '_>, area: Rect) {
        let (theme, mut inner) = (frame.ui.theme, area.inset(PADDING));
        self.picture.draw(&mut frame.ui.draw, inner.cut_left(self.picture.size()).center());
        inner.cut_left(GAP);
        let words = inner.cut_left(self.words_width(area.width()));
        let mut words = words.middle(vec2(words.width(), self.words_height(area.width())));
        frame.ui.draw.label(self.title, words.cut_top(TITLE), TextStyle::bold(14.5, theme.text));
        frame.ui.draw.paragraph(self.detail, words, small(theme.muted.lighter(0.2)));
        self.tag.draw(frame, inner);
    }
}

impl Tag {
    fn draw(self, frame: &mut Frame<'_, '_>, area: Rect) {
        let (text, journey) = (frame.ui.theme.text, frame.table().journey());
        let (draw, line) = (&mut frame.ui.draw, area.middle(vec2(area.width(), AMOUNT_HEIGHT)));
        match (self, journey) {
            (Self::Cost(cost) | Self::Gain(cost), Some(journey)) => {
                let lacking = journey.shortfall(journey.region, cost);
                let lacking = lacking.filter(|_| matches!(self, Self::Cost(_))).unwrap_or_default();
                let parts = [
                    (art::COIN, cost.coins, lacking.coins),
                    (journey.region.material_picture, cost.materials, lacking.materials),
                ];
                let parts = parts.into_iter().filter(|&(_, count, _)| count > 0);
                let height = AMOUNT_HEIGHT * parts.clone().count() as f32;
                let mut lines = area.middle(vec2(area.width(), height));
                for (picture, count, lacking) in parts {
                    let color = if lacking > 0 { ALARM } else { text };
                    amount(draw, lines.cut_top(AMOUNT_HEIGHT), picture, grouped(count), color);
                }
            }
            (Self::Power(power, odds, color), _) => {
                let half = vec2(0.0, AMOUNT_HEIGHT / 2.0);
                amount(draw, line.moved(-half), art::POWER, power, text);
                draw.label(odds, line.moved(half), TextStyle::bold(12.5, color).right());
            }
            (Self::Change(change), _) => {
                let color = if change < 0 { ALARM } else { GOLD };
                amount(draw, line, art::POWER, format_args!("{change:+}"), color);
            }
            (Self::Progress(done, all), _) => {
                let words = format_args!("{}/{}", done.min(all), all);
                let line = line.inset_by(vec2(3.0, 0.0));
                let style = TextStyle::bold(12.5, text).centered();
                draw.label(words, line.moved(vec2(0.0, -BAR_HEIGHT)), style);
                let mut bar = { line }.cut_bottom(BAR_HEIGHT).moved(vec2(0.0, 2.0));
                draw.rect(bar, BAR_HEIGHT / 2.0, INK.darker(0.5));
                let share = done.min(all) as f32 / all.max(1) as f32;
                draw.rect(bar.cut_left(bar.width() * share), BAR_HEIGHT / 2.0, GOLD);
            }
            (Self::Done, _) => draw.sprite(art::READY.at(line.at(0.72, 0.5), 24.0)),
            _ => {}
        }
    }
}

fn small(color: Color) -> TextStyle {
    TextStyle::regular(12.5, color)
}

/// A number and its picture, at the right of `line`.
fn amount(
    draw: &mut DrawList,
    mut line: Rect,
    picture: Sprite,
    number: impl Display,
    color: Color,
) {
    draw.sprite(picture.at(line.cut_right(AMOUNT_HEIGHT).center(), AMOUNT_HEIGHT - 2.0));
    line.cut_right(2.0);
    draw.label(number, line, TextStyle::bold(14.0, color).right());
}

pub fn heading(frame: &mut Frame<'_, '_>, column: &mut Rect, text: impl Display) {
    frame.ui.draw.label(
        text,
        next_row(column, HEADING_HEIGHT),
        TextStyle::bold(16.5, frame.ui.theme.accent),
    );
}

pub fn prose(frame: &mut Frame<'_, '_>, column: &mut Rect, text: impl Display) {
    let used =
        frame.ui.draw.paragraph(text, *column, TextStyle::regular(PROSE, frame.ui.theme.muted));
    next_row(column, used);
}

/// With the gap after it.
pub fn prose_height(text: &str, width: f32) -> f32 {
    TextStyle::regular(PROSE, Color::WHITE).height(text, width) + GAP
}
