//! The one place where the game speaks: prompts, warnings and lessons. It never covers a cell.

use super::coach::Lesson;
use super::{Scene, edged_card};
use crate::rules::Power;
use crate::view::art::{self, GOLD, INK, WARNING};
use core::fmt::{self, Formatter};
use pentacade_core::draw::{Icon, TextStyle};
use pentacade_core::input::Device;
use pentacade_core::math::{Rect, ease, vec2};
use pentacade_core::ui::{TOUCH_TARGET, Ui};

const ENTER_SECONDS: f32 = 0.25;
const MIN_HEIGHT: f32 = 88.0;
/// A narrower line would break a word.
const LONGEST_WORD_EMS: f32 = 6.0;
/// Text shrinks through these until it fits.
const TEXT_SIZES: [f32; 4] = [16.0, 14.5, 13.0, 11.5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Aim(Power),
    /// So few cells are empty. With none, a power-up can still open the grid.
    Room(usize),
    Lesson(Lesson),
}

#[derive(Default)]
pub struct Messages {
    showing: Option<Message>,
    age: f32,
}

impl Messages {
    pub fn animate(&mut self, seconds: f32, due: Option<Message>) {
        self.age = if due == self.showing { self.age + seconds } else { 0.0 };
        self.showing = due;
    }

    pub fn is_showing(&self) -> bool {
        self.showing.is_some()
    }

    /// Returns whether the player asked to skip the lessons.
    pub fn draw(&self, ui: &mut Ui, mut area: Rect, live: bool, scene: &Scene<'_>) -> bool {
        let Some(message) = self.showing else { return false };
        let device = ui.input.device();
        let text = fmt::from_fn(|f| say(message, device, scene, f));
        let has_picture = !matches!(message, Message::Lesson(_)) && area.width() > 170.0;
        let is_narrow = area.width() < 200.0;
        let can_skip = matches!(message, Message::Lesson(_));
        let picture = if has_picture { 66.0 } else { 0.0 };
        let skip = f32::from(can_skip) * if is_narrow { 14.0 } else { 22.0 };
        let width = area.width() - 28.0 - picture - skip;
        let fits = |&size: &f32| {
            let height = TextStyle::bold(size, INK).height(&text, width);
            size * LONGEST_WORD_EMS <= width && height + 18.0 <= area.height()
        };
        let [.., smallest] = TEXT_SIZES;
        let style = TextStyle::bold(TEXT_SIZES.into_iter().find(fits).unwrap_or(smallest), INK);
        let height = style.height(&text, width);

        let (pen, area) = (ui.draw.save(), area.cut_top((height + 28.0).max(MIN_HEIGHT)));
        if !scene.comfort.reduced_motion {
            ui.draw.shift(vec2(0.0, -10.0 * (1.0 - ease::pop(self.age / ENTER_SECONDS))));
        }
        edged_card(ui, area, if matches!(message, Message::Room(_)) { WARNING } else { GOLD });
        let mut inner = area.inset_by(vec2(14.0, 0.0));
        if has_picture {
            let frame = inner.cut_left(picture).cut_left(52.0);
            match message {
                Message::Aim(power) => {
                    let stamp = art::framed(&ui.draw, art::power_sprite(power), frame);
                    ui.draw.pixel_sprite(stamp);
                }
                _ => ui.draw.icon(Icon::WARNING, frame.center(), 36.0, WARNING),
            }
        }
        inner.cut_right(skip);
        ui.draw.paragraph(&text, inner.middle(vec2(width, height)), style);

        let corner = Rect::new(
            area.at(1.0, 0.0) - vec2(TOUCH_TARGET, 0.0),
            vec2(TOUCH_TARGET, TOUCH_TARGET),
        );
        if can_skip {
            ui.draw.icon(Icon::CLOSE, corner.at(0.6, 0.4), 13.0, ui.theme.muted);
        }
        ui.draw.restore(pen);
        can_skip && live && ui.clickable("Skip the hints", corner).clicked
    }
}

fn say(message: Message, device: Device, scene: &Scene<'_>, f: &mut Formatter<'_>) -> fmt::Result {
    match message {
        Message::Aim(Power::Force) => f.write_str("Pick an item to pull its twins into."),
        Message::Aim(_) => f.write_str("Pick an item to dig up."),
        Message::Room(0) => f.write_str("No room left!\nUse a power-up."),
        Message::Room(1) => f.write_str("Last square!\nMake it count."),
        Message::Room(cells) => write!(f, "Only {cells} squares left!"),
        Message::Lesson(lesson) => lesson.say(device, scene, f),
    }
}
