//! What to do next: the banner over a region.

use super::entry::{Entry, Picture, Tag};
use super::{JourneyScreen, Page};
use crate::content::{Deed, Goal, Measure, PersonId, QuestId, RegionId, Site, mid_sentence};
use crate::rules::journey::{Cost, Journey, Stage};
use crate::view::art::{self, CREAM, GOLD};
use crate::view::frame::Frame;
use core::fmt::{self, Display, Formatter};
use pentacade_core::draw::{Icon, Paint, Sprite, TextStyle};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::TOUCH_TARGET;

const BANNER_HEIGHT: f32 = 32.0;
const SMALLEST_WITH_BANNER: f32 = 290.0;

#[derive(Clone, Copy)]
pub enum Step {
    HandIn(QuestId),
    Hear(PersonId),
    Pursue(Goal),
    /// Coins or materials are wanted for a goal.
    Earn(RegionId, Cost),
    Journey(RegionId),
}

impl Step {
    pub fn of(quest: QuestId, journey: &Journey) -> Self {
        if journey.meets(quest.goal) { Self::HandIn(quest) } else { Self::Pursue(quest.goal) }
    }

    /// What is at hand comes before what is elsewhere, and the road before what was left behind.
    fn next(journey: &Journey) -> Option<Self> {
        let in_region = |region: RegionId| {
            let taken = || journey.quests_at(Stage::Taken).filter(|it| it.giver.home().0 == region);
            let steps = || taken().map(|quest| Self::of(quest, journey));
            let speaker =
                [region.sage, region.trader].into_iter().find(|&it| journey.topic(it).is_some());
            // The boss can wait for the rest.
            let is_boss = |step: &Self| matches!(step, Self::Pursue(goal) if goal.measure == Measure::Beaten(region.boss));
            let done = steps().find(|step| matches!(step, Self::HandIn(_)));
            done.or(speaker.map(Self::Hear)).or(steps().min_by_key(is_boss))
        };
        let frontier = journey.frontier();
        let onward = (journey.region != frontier).then_some(Self::Journey(frontier));
        let anywhere = || RegionId::all().filter(|&it| it <= frontier).rev().find_map(in_region);
        let step = in_region(journey.region).or(onward.filter(|_| !journey.is_won()));
        Some(match step.or_else(anywhere)? {
            step @ Self::Pursue(goal) => journey
                .want_for(goal.measure)
                .map_or(step, |(region, want)| Self::Earn(region, want)),
            step => step,
        })
    }

    fn picture(self) -> Sprite {
        match self {
            Self::HandIn(_) => art::READY,
            Self::Hear(_) | Self::Journey(_) => art::NEWS,
            Self::Pursue(_) => art::SCROLL,
            Self::Earn(region, Cost { materials: 1.., .. }) => region.material_picture,
            Self::Earn(..) => art::COIN,
        }
    }
}

impl Display for Step {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::HandIn(quest) => write!(out, "Return to {}", mid_sentence(quest.giver.name)),
            Self::Hear(person) => write!(out, "Talk to {}", mid_sentence(person.name)),
            Self::Pursue(goal) => goal.fmt(out),
            Self::Earn(region, Cost { materials: count @ 1.., .. }) => {
                write!(out, "Win {count} more {} in battle", region.material)
            }
            Self::Earn(..) => write!(out, "Win more coins in battle"),
            Self::Journey(region) => write!(out, "Travel on to {}", mid_sentence(region.name)),
        }
    }
}

/// How much of a picture's top the banner takes. On a tiny one it would hide the sites.
pub fn banner_room(picture: Rect) -> f32 {
    if picture.width() < SMALLEST_WITH_BANNER { 0.0 } else { TOUCH_TARGET + 2.0 }
}

/// A quest that has been taken, as a row.
pub fn with_entry<T>(quest: QuestId, journey: &Journey, with: impl FnOnce(&Entry<'_>) -> T) -> T {
    let Goal { measure, amount } = quest.goal;
    let tag = match journey.meets(quest.goal) {
        true => Tag::Done,
        false => Tag::Progress(journey.measure(measure), amount),
    };
    let (picture, detail) = (Picture::Sprite(quest.giver.portrait), &Step::of(quest, journey));
    with(&Entry { label: &quest.title, picture, title: &quest.title, detail, tag })
}

impl JourneyScreen {
    pub(super) fn guide(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey, picture: Rect) {
        let Some(step) = Step::next(journey).filter(|_| banner_room(picture) > 0.0) else { return };
        let style = TextStyle::bold((picture.width() * 0.024).clamp(13.0, 17.0), CREAM);
        let width = (style.width(step) + 2.2 * BANNER_HEIGHT).min(picture.width() - 12.0);
        let reach = { picture }.cut_top(banner_room(picture)).middle(vec2(width, TOUCH_TARGET));
        let response = frame.is_live.then(|| frame.ui.clickable("Next step", reach));
        let (mut banner, radius) = (reach.middle(vec2(width, BANNER_HEIGHT)), BANNER_HEIGHT / 2.0);
        frame.ui.glass(banner, radius);
        response.into_iter().for_each(|it| frame.ui.focus_ring(it, banner, radius));
        let (draw, lit) = (&mut frame.ui.draw, response.map_or(0.0, |it| it.lit));
        draw.rect(banner, radius, Paint::outline(GOLD.faded(0.6 + 0.4 * lit), 1.5));
        draw.sprite(step.picture().at(banner.cut_left(BANNER_HEIGHT + 4.0).center(), 23.0));
        draw.icon(Icon::NEXT, banner.cut_right(BANNER_HEIGHT - 2.0).center(), 15.0, GOLD);
        draw.label(step, banner, style);
        if response.is_some_and(|it| it.clicked) {
            self.take(step, frame, journey);
        }
    }

    pub fn take(&mut self, step: Step, frame: &mut Frame<'_, '_>, journey: &Journey) {
        let place = match step {
            Step::HandIn(quest) => Some(quest.giver.home()),
            Step::Hear(person) => Some(person.home()),
            Step::Pursue(goal) if goal.measure == Measure::Deed(Deed::Advanced) => {
                return self.turn_to(Page::Army);
            }
            Step::Pursue(goal) => journey.whereabouts(goal.measure),
            Step::Earn(region, _) => Some((region, Site::Wilds)),
            Step::Journey(region) => {
                self.turn_to(Page::World);
                self.token.stand(journey.region.place);
                return self.bound_for = Some(region);
            }
        };
        self.seek(frame, journey, place.unwrap_or((journey.region, Site::Wilds)));
    }
}
