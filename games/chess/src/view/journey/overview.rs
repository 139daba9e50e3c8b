//! The panel of a player who is at no site: what there is to do, and how far the region has come.

use super::JourneyScreen;
use super::entry::{Entry, Picture, Tag, heading, prose};
use super::guide::{Step, with_entry};
use crate::content::{Deed, RegionId, Site};
use crate::rules::journey::{Journey, Stage, WINS_FOR_BOSS};
use crate::view::art;
use crate::view::frame::Frame;
use pentacade_core::math::Rect;

impl JourneyScreen {
    pub(super) fn overview(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey, panel: Rect) {
        frame.scrolling_card(panel, &mut |frame, column| {
            let region = journey.region;
            if journey.is_won() {
                heading(frame, column, "The Board has landed");
                let [wins, battles] = [Deed::Wins, Deed::Battles].map(|deed| journey.count(deed));
                let record = format_args!("You have won {wins} battles of {battles}.");
                prose(
                    frame,
                    column,
                    format_args!(
                        "{record} Everyone still wants a game, and there are medals to be had."
                    ),
                );
            } else {
                prose(frame, column, region.about);
            }
            self.crows(frame, journey, column);
            heading(frame, column, "To do");
            for person in [region.sage, region.trader] {
                if journey.topic(person).is_some_and(|it| journey.stage(it) == Stage::Untaken) {
                    let (step, picture) = (Step::Hear(person), Picture::Sprite(person.portrait));
                    let detail = &region.landmark(person.home().1).name;
                    let entry =
                        Entry { label: &step, picture, title: &step, detail, tag: Tag::None };
                    if entry.press(frame, column) {
                        self.take(step, frame, journey);
                    }
                }
            }
            for quest in journey.quests_at(Stage::Taken) {
                if with_entry(quest, journey, |entry| entry.press(frame, column)) {
                    self.take(Step::of(quest, journey), frame, journey);
                }
            }
            prose(frame, column, "Pick any place in the picture to go there.");
            self.feats(frame, journey, column);
        });
    }

    /// A row for each of the region's three feats, which leads to its site.
    fn feats(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey, column: &mut Rect) {
        let (region, land) = (journey.region, journey.here());
        let boss = match journey.is_boss_out(region) {
            true => ("Defeat the boss", 0, 1),
            false => ("Win battles to draw out the boss", land.wins, WINS_FOR_BOSS),
        };
        let rooms = ("Clear the dungeon", land.room.into(), region.rooms.into());
        let feats = [
            (Site::Dungeon, art::CHEST, rooms, land.dungeons > 0),
            (Site::Rift, art::POWER, ("Win with shuffled armies", 0, 1), land.chaos_wins > 0),
            (Site::Lair, region.boss.portrait, boss, journey.has_beaten(region.boss)),
        ];
        heading(frame, column, "Feats");
        for (site, picture, (detail, done, all), is_done) in feats {
            let entry = Entry {
                label: &detail,
                picture: Picture::Sprite(picture),
                title: &region.landmark(site).name,
                detail: &detail,
                tag: if is_done { Tag::Done } else { Tag::Progress(done, all) },
            };
            if entry.press(frame, column) {
                self.visit(site);
            }
        }
    }

    /// The way to work off the penalty for losing, if there is one.
    pub(super) fn crows(
        &mut self,
        frame: &mut Frame<'_, '_>,
        journey: &Journey,
        column: &mut Rect,
    ) {
        let (easiest, crows) = (RegionId::FIRST.mobs[0], journey.crows);
        let entry = Entry {
            label: &"Crows",
            picture: Picture::Sprite(art::CROW),
            title: &format_args!(
                "{crows} {} you",
                if crows == 1 { "crow follows" } else { "crows follow" }
            ),
            detail: &format_args!(
                "Each takes the loot of one win or draw. The {} of {} are the easiest fight.",
                easiest.name,
                RegionId::FIRST.name
            ),
            tag: Tag::None,
        };
        if crows > 0 && entry.press(frame, column) {
            self.seek(frame, journey, easiest.home());
        }
    }
}
