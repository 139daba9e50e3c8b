//! The map of all the regions.

use super::JourneyScreen;
use super::entry::{Entry, Picture, Tag, heading};
use super::land::{Marker, frame_picture};
use crate::content::{PersonId, QuestId, RegionId};
use crate::rules::journey::{Journey, Order, Stage};
use crate::view::art::{self, INK};
use crate::view::frame::Frame;
use pentacade_core::draw::{Icon, Paint};
use pentacade_core::math::{Rect, vec2};

/// The gloom over a region that is not open, in widths of the map.
const GLOOM: f32 = 0.13;

impl JourneyScreen {
    pub(super) fn world(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey) {
        let picture = frame_picture(frame, art::WORLD, self.age);
        for region in RegionId::all().filter(|&region| region > journey.frontier()) {
            let center =
                picture.at(region.place.x, region.place.y) - vec2(0.0, 0.07 * picture.width());
            let radius = GLOOM * picture.width();
            frame.ui.draw.circle(center, radius, Paint::soft(INK.faded(0.5), radius * 0.6));
        }
        for region in RegionId::all().rev() {
            let mut people = PersonId::all().filter(|person| person.home().0 == region);
            let badge = match () {
                () if region > journey.frontier() => Some(art::PADLOCK),
                () => people.any(|person| journey.topic(person).is_some()).then_some(art::NEWS),
            };
            let is_chosen = region == self.bound_for.unwrap_or(journey.region);
            let icon = if journey.has_beaten(region.boss) { Icon::CHECK } else { Icon::PIN };
            let marker = Marker {
                name: region.name,
                place: region.place,
                icon,
                portrait: None,
                badge,
                is_chosen,
            };
            if marker.show(frame, picture, self.time) {
                self.set_out(frame, journey, region);
            }
        }
        self.token.draw(&mut frame.ui.draw, picture);
        if let Some(region) = self.bound_for.take_if(|region| self.token.is_at(region.place)) {
            frame.order(Order::Travel(region.number()));
        }
    }

    fn set_out(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey, region: RegionId) {
        if region <= journey.frontier() {
            self.bound_for = Some(region);
        } else {
            // For the sake of the refusal, which says why not.
            frame.order(Order::Travel(region.number()));
        }
    }

    pub(super) fn regions(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey, panel: Rect) {
        frame.scrolling_card(panel, &mut |frame, column| {
            heading(frame, column, "The road");
            for region in RegionId::all().take(journey.frontier().index() + 2) {
                let finished = journey.quests_at(Stage::Finished);
                let is_local = |quest: &QuestId| quest.giver.home().0 == region;
                let (done, all) =
                    (finished.filter(is_local).count(), QuestId::all().filter(is_local).count());
                let (floor, ceiling, warden) =
                    (region.floor, region.ceiling, journey.frontier().boss.name);
                let is_open = region <= journey.frontier();
                let open =
                    format_args!("Enemies of power {floor} to {ceiling}\nQuests: {done} of {all}");
                let closed = format_args!("{warden} holds the road.");
                let entry = Entry {
                    label: &format_args!("Go to {}", region.name),
                    picture: Picture::Sprite(if is_open {
                        region.material_picture
                    } else {
                        art::PADLOCK
                    }),
                    title: &region.name,
                    detail: if is_open { &open } else { &closed },
                    tag: if journey.has_beaten(region.boss) { Tag::Done } else { Tag::None },
                };
                if entry.press(frame, column) {
                    self.set_out(frame, journey, region);
                }
            }
        });
    }
}
