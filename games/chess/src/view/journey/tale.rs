//! The story, a page at a time.

use super::land::{frame_picture, motes};
use crate::content::{AdvancementId, Deed, Measure, QuestId, TaleId};
use crate::rules::journey::{Journey, Order};
use crate::sound;
use crate::view::art::{self, CREAM, GOLD};
use crate::view::cheer;
use crate::view::frame::Frame;
use crate::view::layout::{GAP, ROW, last_row};
use pentacade_chess_board::Ability;
use pentacade_core::audio::Audio;
use pentacade_core::draw::{DrawList, Icon, TextStyle};
use pentacade_core::game::Role;
use pentacade_core::math::{Rect, Vec2, ease, vec2};
use pentacade_core::ui::Button;

const LETTERS_PER_SECOND: f32 = 110.0;
/// Any text has been typed by this age.
const OLD_SECONDS: f32 = 60.0;
/// The largest that fits is used.
const TEXT_SIZES: [f32; 4] = [21.0, 18.0, 16.0, 13.5];
const MARGIN: f32 = 18.0;
/// A picture starts with this share of it in view, and draws back to the whole.
const FIRST_VIEW: f32 = 0.8;
const PULL_BACK_SECONDS: f32 = 9.0;
/// A panel this tall keeps the pages that have been read.
const MIN_BOOK_HEIGHT: f32 = 400.0;
const MAX_RECORD_LINE: f32 = 52.0;

/// Words that appear one after another.
#[derive(Default)]
pub struct Typing {
    /// In seconds. Without motion, it is old at once.
    pub age: f32,
}

impl Typing {
    fn letters(&self) -> f32 {
        self.age * LETTERS_PER_SECOND
    }

    pub fn animate(&mut self, text: &str, seconds: f32, is_calm: bool, audio: &mut Audio) {
        if self.letters() < text.len() as f32 {
            audio.play(&sound::SPEAK, 1.0);
        }
        self.age = if is_calm { OLD_SECONDS } else { self.age + seconds };
    }

    /// Whole words only, so that none jumps to the next line as it grows.
    pub fn part_of<'a>(&self, text: &'a str) -> &'a str {
        let gaps = text.match_indices(' ').map(|(place, _)| place);
        &text[..{ gaps }.find(|&place| place as f32 >= self.letters()).unwrap_or(text.len())]
    }
}

#[derive(Default)]
pub struct Telling {
    page: usize,
    typing: Typing,
}

/// The ending has one page more than its text, for the player's record.
fn page_count(tale: TaleId) -> usize {
    tale.pages.len() + usize::from(tale == TaleId::ENDING)
}

impl Telling {
    fn text(&self, tale: TaleId) -> &'static str {
        tale.pages.get(self.page).unwrap_or(&"")
    }

    pub fn animate(&mut self, seconds: f32, tale: TaleId, is_calm: bool, audio: &mut Audio) {
        self.typing.animate(self.text(tale), seconds, is_calm, audio);
    }

    /// The tale is `age` old, and what drifts goes by `time`.
    pub fn show(
        &mut self,
        frame: &mut Frame<'_, '_>,
        journey: &Journey,
        tale: TaleId,
        [age, time]: [f32; 2],
    ) {
        let drawn_back =
            if frame.scene.comfort.reduced_motion { 1.0 } else { age / PULL_BACK_SECONDS };
        let hidden = (1.0 - FIRST_VIEW) * (1.0 - ease::out(drawn_back));
        let view = Rect::new(vec2(0.5, 0.3) * hidden, Vec2::splat(1.0 - hidden));
        let picture = frame_picture(frame, tale.plate.part(view), age);
        motes(&mut frame.ui.draw, picture, journey.region.motes, time);
        let (theme, head, mut panel) = (frame.ui.theme, frame.layout.head, frame.layout.panel);
        let is_record = self.page >= tale.pages.len();
        frame.card(head);
        let title = if is_record { "The End" } else { tale.title };
        frame.ui.draw.label(title, head.inset_by(vec2(MARGIN, 0.0)), TextStyle::bold(22.0, GOLD));
        let buttons = (frame.scene.role == Role::Player).then(|| last_row(&mut panel, ROW + 2.0));
        frame.card(panel);
        let mut inner = panel.inset_by(vec2(MARGIN, GAP));
        let dots = inner.cut_bottom(14.0);
        if is_record {
            record(&mut frame.ui.draw, journey, inner, self.typing.age);
            cheer::confetti(&mut frame.ui.draw, picture, self.typing.age);
        } else {
            self.words(frame, tale, inner);
        }
        for page in 0..page_count(tale) {
            let offset = 16.0 * (page as f32 - (page_count(tale) - 1) as f32 / 2.0);
            let (radius, color) =
                if page == self.page { (4.5, theme.accent) } else { (3.0, theme.raised) };
            frame.ui.draw.circle(dots.center() + vec2(offset, 0.0), radius, color);
        }
        buttons.into_iter().for_each(|row| self.buttons(frame, tale, row));
    }

    /// The page, and over it the earlier ones if they all fit.
    fn words(&self, frame: &mut Frame<'_, '_>, tale: TaleId, area: Rect) {
        let (text, width, faint) = (self.text(tale), area.width(), frame.ui.theme.body());
        let styles = TEXT_SIZES.map(|size| TextStyle::regular(size, CREAM));
        let fits = |style: &TextStyle| style.height(text, width) <= area.height();
        let style = styles.into_iter().find(fits).unwrap_or(styles[styles.len() - 1]);
        let (height, read) = (style.height(text, width), &tale.pages[..self.page]);
        let above: f32 = read.iter().map(|page| faint.height(page, width) + MARGIN).sum();
        let has_room = above + height <= area.height() && area.height() >= MIN_BOOK_HEIGHT;
        let mut column = area.middle(vec2(width, height + f32::from(has_room) * above));
        for page in read.iter().filter(|_| has_room) {
            let used = frame.ui.draw.paragraph(page, column, faint);
            column.cut_top(used + MARGIN);
        }
        frame.ui.draw.paragraph(self.typing.part_of(text), column, style);
    }

    fn buttons(&mut self, frame: &mut Frame<'_, '_>, tale: TaleId, mut row: Rect) {
        let is_last = self.page + 1 >= page_count(tale);
        let skips = !is_last && frame.button(row.cut_left(row.width() * 0.3), Button::new("Skip"));
        row.cut_left(if is_last { 0.0 } else { GAP });
        let goes_on = frame.button(row, Button::new("Go on").with_icon(Icon::NEXT).primary());
        if skips || goes_on && is_last {
            frame.order(Order::GoOn);
        } else if goes_on {
            *self = Self { page: self.page + 1, typing: Typing::default() };
        }
    }
}

/// What the player has done, a line at a time.
fn record(draw: &mut DrawList, journey: &Journey, area: Rect, age: f32) {
    let medals = AdvancementId::all().filter(|&it| journey.has_earned(it)).count();
    let lines = [
        (art::POWER, "Battles won", journey.count(Deed::Wins), journey.count(Deed::Battles)),
        (art::MARK_RIDER, "Abilities", journey.measure(Measure::Known), Ability::COUNT as u32),
        (art::SCROLL, "Quests", journey.measure(Measure::Quests), QuestId::COUNT as u32),
        (art::MEDAL, "Medals", medals as u32, AdvancementId::COUNT as u32),
    ];
    let height = (area.height() / lines.len() as f32).min(MAX_RECORD_LINE);
    let mut column = area.middle(vec2(area.width(), height * lines.len() as f32));
    for (index, (picture, name, count, all)) in lines.into_iter().enumerate() {
        let (mut line, style) = (column.cut_top(height), TextStyle::bold(18.0, CREAM));
        let counted = (count as f32 * ease::out(age - 0.3 * index as f32) + 0.5) as u32;
        draw.sprite(picture.at(line.cut_left(height + GAP).at(0.4, 0.5), 0.8 * height));
        draw.label(name, line, style);
        draw.label(format_args!("{counted} of {all}"), line, TextStyle::bold(18.0, GOLD).right());
    }
}
