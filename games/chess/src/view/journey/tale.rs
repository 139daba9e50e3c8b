//! The story, a page at a time.

use super::land::frame_picture;
use crate::content::TaleId;
use crate::rules::journey::Order;
use crate::sound;
use crate::view::frame::Frame;
use crate::view::layout::{GAP, ROW, last_row};
use pentacade_core::audio::Audio;
use pentacade_core::draw::{Icon, TextStyle};
use pentacade_core::game::Role;
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::Button;

const LETTERS_PER_SECOND: f32 = 110.0;
/// The largest that fits is used.
const TEXT_SIZES: [f32; 4] = [21.0, 18.0, 16.0, 13.5];
const MARGIN: f32 = 18.0;

/// Words that appear one after another.
#[derive(Default)]
pub struct Typing {
    letters: f32,
}

impl Typing {
    pub fn animate(&mut self, text: &str, seconds: f32, is_calm: bool, audio: &mut Audio) {
        if self.letters < text.len() as f32 {
            self.letters += if is_calm { f32::INFINITY } else { LETTERS_PER_SECOND * seconds };
            audio.play(&sound::SPEAK, 1.0);
        }
    }

    /// Whole words only, so that none jumps to the next line as it grows.
    pub fn part_of<'a>(&self, text: &'a str) -> &'a str {
        let gaps = text.match_indices(' ').map(|(place, _)| place);
        &text[..{ gaps }.find(|&place| place as f32 >= self.letters).unwrap_or(text.len())]
    }
}

#[derive(Default)]
pub struct Telling {
    page: usize,
    typing: Typing,
}

impl Telling {
    fn text(&self, tale: TaleId) -> &'static str {
        tale.pages[self.page.min(tale.pages.len() - 1)]
    }

    pub fn animate(&mut self, seconds: f32, tale: TaleId, is_calm: bool, audio: &mut Audio) {
        self.typing.animate(self.text(tale), seconds, is_calm, audio);
    }

    pub fn show(&mut self, frame: &mut Frame<'_, '_>, tale: TaleId, age: f32) {
        frame_picture(frame, tale.plate, age);
        let (theme, head, mut panel) = (frame.ui.theme, frame.layout.head, frame.layout.panel);
        frame.card(head);
        let title = TextStyle::bold(22.0, theme.accent);
        frame.ui.draw.label(tale.title, head.inset_by(vec2(MARGIN, 0.0)), title);
        if frame.scene.role == Role::Player {
            self.buttons(frame, tale, last_row(&mut panel, ROW + 2.0));
        }
        frame.card(panel);
        let (text, mut inner) = (self.text(tale), panel.inset_by(vec2(MARGIN, GAP)));
        let dots = inner.cut_bottom(14.0);
        let styles = TEXT_SIZES.map(|size| TextStyle::regular(size, theme.text));
        let fits = |style: &TextStyle| style.height(text, inner.width()) <= inner.height();
        let style = styles.into_iter().find(fits).unwrap_or(styles[styles.len() - 1]);
        let words = inner.middle(vec2(inner.width(), style.height(text, inner.width())));
        frame.ui.draw.paragraph(self.typing.part_of(text), words, style);
        for page in 0..tale.pages.len() {
            let offset = 16.0 * (page as f32 - (tale.pages.len() - 1) as f32 / 2.0);
            let (radius, color) =
                if page == self.page { (4.5, theme.accent) } else { (3.0, theme.raised) };
            frame.ui.draw.circle(dots.center() + vec2(offset, 0.0), radius, color);
        }
    }

    fn buttons(&mut self, frame: &mut Frame<'_, '_>, tale: TaleId, mut row: Rect) {
        let is_last = self.page + 1 >= tale.pages.len();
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
