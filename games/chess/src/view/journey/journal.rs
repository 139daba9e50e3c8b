//! The lists of quests and of advancements.

use super::JourneyScreen;
use super::entry::{Entry, HEADING_HEIGHT, Picture, Tag, heading, prose, prose_height};
use super::guide::{Step, with_entry};
use crate::content::{AdvancementId, QuestId};
use crate::rules::journey::{Journey, Stage};
use crate::view::frame::Frame;
use crate::view::layout::{GAP, next_row};
use crate::view::words;
use pentacade_core::math::Rect;

const QUESTS_WIDTH: f32 = 520.0;
const MEDALS_WIDTH: f32 = 1000.0;
const MEDAL_WIDTH: f32 = 290.0;
const NO_QUESTS: &str = "You have no quest. Look for someone with a gold mark over their head.";

fn finished<T>(quest: QuestId, with: impl FnOnce(&Entry<'_>) -> T) -> T {
    let (title, picture) = (&quest.title, Picture::Sprite(quest.giver.portrait));
    with(&Entry { label: title, picture, title, detail: &quest.goal, tag: Tag::Done })
}

pub fn quests(frame: &mut Frame<'_, '_>, journey: &Journey, screen: &mut JourneyScreen) {
    let (taken, done) = (journey.quests_at(Stage::Taken), journey.quests_at(Stage::Finished));
    let title =
        words::short(format_args!("Quests: {} of {}", done.clone().count(), QuestId::COUNT));
    let none = taken.clone().next().is_none().then_some(NO_QUESTS);
    let has_finished = done.clone().next().is_some();
    let height = |width| {
        let words = |text| prose_height(text, width);
        let open = taken
            .clone()
            .map(|it| with_entry(it, journey, |row| row.height(width)) + words(it.offer));
        let closed = done.clone().map(|it| finished(it, |row| row.height(width)));
        let headings = has_finished.then_some(HEADING_HEIGHT + GAP);
        open.chain(closed).chain(none.map(words)).chain(headings).sum::<f32>()
    };
    frame.dialog(&title, QUESTS_WIDTH, &height, &mut |frame, column| {
        none.into_iter().for_each(|text| prose(frame, column, text));
        for quest in taken.clone() {
            if journey.fight.is_some() {
                with_entry(quest, journey, |row| row.show(frame, column));
            } else if with_entry(quest, journey, |row| row.press(frame, column)) {
                screen.take(Step::of(quest, journey), frame, journey);
                frame.desk.close();
            }
            prose(frame, column, quest.offer);
        }
        if has_finished {
            heading(frame, column, "Finished");
        }
        done.clone().for_each(|quest| finished(quest, |row| row.show(frame, column)));
    });
}

fn medal<T>(
    journey: &Journey,
    advancement: AdvancementId,
    with: impl FnOnce(&Entry<'_>) -> T,
) -> T {
    let (goal, title, is_earned) =
        (advancement.goal, &advancement.title, journey.has_earned(advancement));
    let tag = if is_earned {
        Tag::Done
    } else {
        Tag::Progress(journey.measure(goal.measure), goal.amount)
    };
    with(&Entry {
        label: title,
        picture: Picture::Medal(advancement.picture, is_earned),
        title,
        detail: &goal,
        tag,
    })
}

pub fn advancements(frame: &mut Frame<'_, '_>, journey: &Journey) {
    let earned = AdvancementId::all().filter(|&it| journey.has_earned(it)).count();
    let title = words::short(format_args!("Medals: {earned} of {}", AdvancementId::COUNT));
    let across = |width: f32| ((width / MEDAL_WIDTH) as usize).max(1);
    let row_height = |width: f32| {
        let cell = (width + GAP) / across(width) as f32 - GAP;
        AdvancementId::all()
            .map(|it| medal(journey, it, |row| row.height(cell)))
            .fold(0.0, f32::max)
    };
    let height = |width| AdvancementId::COUNT.div_ceil(across(width)) as f32 * row_height(width);
    frame.dialog(&title, MEDALS_WIDTH, &height, &mut |frame, column| {
        let (across, height, theme) =
            (across(column.width()), row_height(column.width()), frame.ui.theme);
        let mut row: Rect = *column;
        for advancement in AdvancementId::all() {
            if advancement.index() % across == 0 {
                row = next_row(column, height - GAP);
            }
            let cell = row.column(advancement.index() % across, across, GAP);
            frame.ui.draw.rect(cell, theme.radius, theme.sunken.faded(0.7));
            medal(journey, advancement, |entry| entry.draw(frame, cell));
        }
    });
}
