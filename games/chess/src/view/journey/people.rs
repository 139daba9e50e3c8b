//! Talking to traders and sages.

use super::entry::{Entry, Picture, Tag};
use super::tale::Typing;
use super::{JourneyScreen, trader, workshop};
use crate::content::{Deed, QuestId, Site};
use crate::rules::journey::{Cost, Journey, Order, Stage};
use crate::view::frame::Frame;
use crate::view::layout::{GAP, ROW};
use crate::view::speech::{orator, speaker};
use crate::view::{art, cheer, words};
use core::fmt::Display;
use pentacade_core::audio::Audio;
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::Button;

/// What each row under a speech takes of the panel, and its margins.
const ROW_ROOM: f32 = 66.0;
const TRIM: f32 = 28.0;

/// A quest being given, or paid for.
pub struct Speech {
    quest: QuestId,
    is_thanks: bool,
    typing: Typing,
}

impl Speech {
    pub fn of(quest: QuestId, journey: &Journey) -> Self {
        Self {
            quest,
            is_thanks: journey.stage(quest) == Stage::Finished,
            typing: Typing::default(),
        }
    }

    fn text(&self) -> &'static str {
        if self.is_thanks { self.quest.get().thanks } else { self.quest.get().offer }
    }

    pub fn animate(&mut self, seconds: f32, is_calm: bool, audio: &mut Audio) {
        self.typing.animate(self.text(), seconds, is_calm, audio);
    }

    /// Returns whether the player has heard enough.
    fn show(&self, frame: &mut Frame<'_, '_>, mut panel: Rect) -> bool {
        let (quest, foot) = (self.quest, panel.cut_bottom(ROW + GAP + 2.0));
        if self.is_thanks {
            cheer::confetti(&mut frame.ui.draw, panel, self.typing.age);
        }
        frame.scrolling_card(panel, &mut |frame, column| {
            let (giver, said) = (quest.giver, self.typing.part_of(self.text()));
            let room = panel.height() - TRIM - ROW_ROOM * (1.0 + f32::from(quest.unit.is_some()));
            let glory = self.is_thanks.then_some(self.typing.age);
            orator(frame, column, ((giver.name, giver.portrait), [self.text(), said]), room, glory);
            let tag = Tag::Gain(Cost { coins: quest.coins, materials: quest.materials });
            let (picture, detail): (_, &dyn Display) = match self.is_thanks {
                true => (art::READY, &"Finished. Your reward:"),
                false => (art::SCROLL, &quest.get().goal),
            };
            let (title, picture) = (&quest.title, Picture::Sprite(picture));
            Entry { label: title, picture, title, detail, tag }.show(frame, column);
            if let Some(piece) = quest.unit {
                let (title, picture) = (&words::piece(piece), Picture::Piece(piece));
                let detail =
                    if self.is_thanks { &"is in your reserve" } else { &"is promised too" };
                Entry { label: title, picture, title, detail, tag: Tag::None }.show(frame, column);
            }
        });
        let button = Button::new(if self.is_thanks { "Thank you" } else { "I will" }).primary();
        frame.button({ foot.inset_by(vec2(GAP + 2.0, 0.0)) }.cut_top(ROW), button)
    }
}

impl JourneyScreen {
    pub(super) fn meet(
        &mut self,
        frame: &mut Frame<'_, '_>,
        journey: &Journey,
        site: Site,
        panel: Rect,
    ) {
        let Some(person) = journey.region.keeper(site) else { return };
        // What lies behind a speech waits a frame, or it would get the tap that ended it.
        if let Some(speech) = &self.speech {
            if speech.show(frame, panel) {
                (self.speech, self.has_greeted, self.is_fresh) = (None, false, true);
            }
            return;
        }
        // A quest that is finished on the spot is brought up at once.
        self.has_greeted &= journey.topic(person).is_some();
        let has_topic =
            journey.topic(person).is_some() && frame.is_live && !self.notices.is_showing_piece();
        if has_topic && !core::mem::replace(&mut self.has_greeted, true) {
            frame.order(Order::Talk(person.number()));
        }
        frame.scrolling_card(panel, &mut |frame, column| {
            let saying =
                person.sayings[journey.count(Deed::Battles) as usize % person.sayings.len()];
            let saying = if journey.is_won() { person.afterword } else { saying };
            speaker(frame, column, (person.name, person.portrait), [saying; 2]);
            match site {
                Site::Trader => trader::wares(frame, journey, &mut self.is_selling, column),
                _ => workshop::lessons(frame, journey, site, column),
            }
        });
    }
}
