//! The one place where the game speaks: prompts, news and lessons. It never covers a cell.

use super::coach::Lesson;
use super::{Scene, edged_card};
use crate::rules::{Event, Power};
use crate::view::art::{self, GOLD, INK, Item};
use core::fmt::{self, Formatter};
use pentacade_core::draw::{Icon, TextStyle};
use pentacade_core::input::Device;
use pentacade_core::math::{Rect, ease, vec2};
use pentacade_core::ui::{TOUCH_TARGET, Ui};

const NEWS_SECONDS: f32 = 2.4;
const ENTER_SECONDS: f32 = 0.25;
const MIN_HEIGHT: f32 = 92.0;
/// A narrower line would break a word.
const LONGEST_WORD_EMS: f32 = 6.0;
/// Text shrinks through these until it fits.
const TEXT_SIZES: [f32; 4] = [16.0, 14.5, 13.0, 11.5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Aim(Power),
    /// The grid is full, but a power-up can open it.
    Stuck,
    Discovered(usize),
    Jackpot,
    Lesson(Lesson),
}

#[derive(Default)]
pub struct Messages {
    /// With the seconds that it has left.
    news: Option<(Message, f32)>,
    showing: Option<Message>,
    age: f32,
}

impl Messages {
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Discovered { tier } => {
                self.news = Some((Message::Discovered(tier), NEWS_SECONDS))
            }
            Event::Jackpot { .. } => self.news = Some((Message::Jackpot, NEWS_SECONDS)),
            Event::Undone | Event::Edited => self.news = None,
            _ => {}
        }
    }

    /// `urgent` comes before any news, and `lesson` after.
    pub fn animate(&mut self, seconds: f32, urgent: Option<Message>, lesson: Option<Message>) {
        self.news =
            self.news.map(|(news, left)| (news, left - seconds)).filter(|&(_, left)| left > 0.0);
        let due = urgent.or(self.news.map(|(news, _)| news)).or(lesson);
        self.age = if due == self.showing { self.age + seconds } else { 0.0 };
        self.showing = due;
    }

    pub fn is_showing(&self) -> bool {
        self.showing.is_some()
    }

    /// Returns whether the player asked to skip the lessons.
    pub fn draw(&self, ui: &mut Ui, mut area: Rect, live: bool, scene: &Scene<'_>) -> bool {
        let Some(message) = self.showing else { return false };
        let by_keys = ui.input.device() == Device::Keyboard;
        let text = fmt::from_fn(|f| say(message, by_keys, scene, f));
        let has_picture = !matches!(message, Message::Lesson(_)) && area.width() > 170.0;
        let is_narrow = area.width() < 200.0;
        let can_skip = matches!(message, Message::Lesson(_));
        let picture = if has_picture { 66.0 } else { 0.0 };
        let skip = f32::from(can_skip) * if is_narrow { 8.0 } else { 22.0 };
        let width = area.width() - 28.0 - picture - skip;
        let fits = |&size: &f32| {
            let height = TextStyle::bold(size, INK).height(&text, width);
            size * LONGEST_WORD_EMS <= width && height + 14.0 <= area.height()
        };
        let [.., smallest] = TEXT_SIZES;
        let style = TextStyle::bold(TEXT_SIZES.into_iter().find(fits).unwrap_or(smallest), INK);
        let height = style.height(&text, width);

        let (pen, area) = (ui.draw.save(), area.cut_top((height + 28.0).max(MIN_HEIGHT)));
        if !scene.comfort.reduced_motion {
            ui.draw.shift(vec2(0.0, -10.0 * (1.0 - ease::pop(self.age / ENTER_SECONDS))));
        }
        edged_card(ui, area, GOLD);
        let mut inner = area.inset_by(vec2(14.0, 0.0));
        if has_picture {
            draw_picture(ui, inner.cut_left(picture).cut_left(52.0), message, scene);
        }
        inner.cut_right(skip);
        ui.draw.paragraph(&text, inner.middle(vec2(width, height)), style);

        let corner = Rect::new(
            area.at(1.0, 0.0) - vec2(TOUCH_TARGET, 0.0),
            vec2(TOUCH_TARGET, TOUCH_TARGET),
        );
        if can_skip {
            ui.draw.icon(Icon::CLOSE, corner.at(0.66, 0.34), 13.0, ui.theme.muted);
        }
        ui.draw.restore(pen);
        can_skip && live && ui.clickable("Skip the hints", corner).clicked
    }
}

fn say(message: Message, by_keys: bool, scene: &Scene<'_>, f: &mut Formatter<'_>) -> fmt::Result {
    match message {
        Message::Aim(Power::Force) => f.write_str("Pick an item to pull all its kind into."),
        Message::Aim(_) => f.write_str("Pick an item to dig up."),
        Message::Stuck => f.write_str("No room left! Use a power-up."),
        Message::Discovered(tier) => write!(f, "New!\n{}", art::tier_name(scene.settings, tier)),
        Message::Jackpot => f.write_str("Jackpot!"),
        Message::Lesson(lesson) => lesson.say(by_keys, scene, f),
    }
}

fn draw_picture(ui: &mut Ui, frame: Rect, message: Message, scene: &Scene<'_>) {
    let top = scene.rules.tiers() - 1;
    let power = match message {
        Message::Aim(power) => power,
        Message::Stuck => Power::ALL
            .into_iter()
            .rfind(|&power| scene.rules.held(power) > 0)
            .unwrap_or(Power::Remove),
        Message::Discovered(tier) => {
            return Item::framed(tier, frame.inset(-6.0), &ui.draw)
                .draw(&mut ui.draw, scene.settings);
        }
        Message::Jackpot | Message::Lesson(_) => {
            return Item::framed(top, frame.inset(-6.0), &ui.draw)
                .draw(&mut ui.draw, scene.settings);
        }
    };
    let stamp = art::framed(&ui.draw, art::power_sprite(power), frame);
    ui.draw.pixel_sprite(stamp);
}
