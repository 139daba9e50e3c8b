//! The end of a battle of the campaign, and what it brought.

use super::entry::{Entry, Picture, Tag};
use super::trader::comparison;
use crate::content::RegionId;
use crate::rules::journey::{Challenge, Cost, DUNGEON_LIVES, Fight, Journey, Spoils};
use crate::rules::{Battle, Command};
use crate::sound;
use crate::view::battle::verdict;
use crate::view::frame::Frame;
use crate::view::layout::{GAP, ROW};
use crate::view::{art, words};
use core::fmt::Display;
use pentacade_chess_board::Side;
use pentacade_core::audio::Audio;
use pentacade_core::draw::{Icon, Sprite};
use pentacade_core::math::{ease, vec2};
use pentacade_core::ui::Button;

/// From one row's appearing to the next's.
const ROW_SECONDS: f32 = 0.35;
const ROW_SLIDE: f32 = 40.0;
const MOST_ROWS: f32 = 4.0;

/// The dialog, whose rows appear one by one.
#[derive(Default)]
pub struct Tally {
    age: f32,
}

/// Calls `row` for each thing that the player should hear of.
fn rows(
    journey: &Journey,
    fight: Fight,
    spoils: Spoils,
    winner: Option<Side>,
    row: &mut dyn FnMut(&Entry<'_>),
) {
    let mut say = |picture, title: &dyn Display, detail: &dyn Display, tag| {
        row(&Entry { label: title, picture, title, detail, tag });
    };
    let (region, land, sprite) = (journey.region, journey.here(), |it: Sprite| Picture::Sprite(it));
    let has_lost = winner == Some(Side::Black);
    if has_lost {
        let detail = "It will take the loot of one win or draw. Your pieces are all home safe.";
        let title =
            if journey.crows > 1 { "Another crow follows you" } else { "A crow follows you" };
        say(sprite(art::CROW), &title, &detail, Tag::None);
    } else if spoils.is_stolen {
        let left = format_args!("It is gone now. Crows left: {}.", journey.crows);
        say(sprite(art::CROW), &"A crow took the loot", &left, Tag::None);
    } else if spoils.coins > 0 {
        let gain = Tag::Gain(Cost { coins: spoils.coins, materials: spoils.materials });
        let (title, picture) =
            if spoils.ends_dungeon { ("The chest", art::CHEST) } else { ("Loot", art::COIN) };
        let both = format_args!("Coins and {}", region.material);
        say(
            sprite(picture),
            &title,
            if spoils.materials > 0 { &both } else { &"A little, for a draw" },
            gain,
        );
    }
    if let Some(piece) = spoils.piece {
        let fate =
            if spoils.is_sold { "Sold, since your reserve is full" } else { "Joins your reserve" };
        let detail = format_args!("{fate}. {}.", comparison(journey, piece));
        say(Picture::Piece(piece), &words::piece(piece), &detail, Tag::None);
    }
    if fight.challenge == Challenge::Dungeon {
        let (rooms, lives) = (u32::from(region.rooms), DUNGEON_LIVES - land.falls);
        let (picture, title, detail): (_, _, &dyn Display) = match spoils.ends_dungeon {
            true if has_lost => (art::HEART_LOST, "Thrown out", &"The dungeon starts again."),
            true => (art::READY, "Dungeon cleared", &"It will fill up again."),
            false => {
                (art::HEART, "The dungeon goes on", &format_args!("Hearts left: {}.", { lives }))
            }
        };
        let tag =
            if spoils.ends_dungeon { Tag::None } else { Tag::Progress(land.room.into(), rooms) };
        say(sprite(picture), &title, detail, tag);
    }
    if let Some(next) = RegionId::next(region).filter(|_| spoils.opens_road) {
        say(
            sprite(art::NEWS),
            &"The road is open",
            &format_args!("{} lies ahead.", next.name),
            Tag::None,
        );
    }
}

impl Tally {
    pub fn is_moving(&self) -> bool {
        self.age < ROW_SECONDS * (MOST_ROWS + 1.0)
    }

    pub fn animate(&mut self, seconds: f32, journey: &Journey, battle: &Battle, audio: &mut Audio) {
        let Some((fight, spoils)) = journey.fight.and_then(|it| Some((it, it.spoils?))) else {
            return;
        };
        let (before, mut index) = (self.age, 0);
        self.age += seconds;
        let has_crow = spoils.is_stolen || battle.winner() == Some(Side::Black);
        rows(journey, fight, spoils, battle.winner(), &mut |_| {
            match (before..self.age).contains(&(ROW_SECONDS * (index + 1) as f32)) {
                true if has_crow && index == 0 => audio.play(&sound::CROW, 1.0),
                true if !has_crow => audio.play_step(&sound::LOOT, index, 1.0),
                _ => {}
            }
            index += 1;
        });
    }

    pub fn show(&self, frame: &mut Frame<'_, '_>, journey: &Journey, battle: &Battle) {
        let Some((fight, spoils)) = journey.fight.and_then(|it| Some((it, it.spoils?))) else {
            return;
        };
        let height = |width| {
            let mut height = 0.0;
            rows(journey, fight, spoils, battle.winner(), &mut |row| height += row.height(width));
            height
        };
        let foot = verdict(frame, battle, ROW, &height, &mut |frame, column| {
            let mut since = self.age / ROW_SECONDS;
            rows(journey, fight, spoils, battle.winner(), &mut |entry| {
                since -= 1.0;
                let (pen, shown) = (frame.ui.draw.save(), ease::out(1.5 * since));
                frame.ui.draw.fade(shown);
                if !frame.scene.comfort.reduced_motion {
                    frame.ui.draw.shift(vec2(ROW_SLIDE * (1.0 - shown), 0.0));
                }
                entry.show(frame, column);
                frame.ui.draw.restore(pen);
            });
        });
        let stays =
            frame.button(foot.column(0, 2, GAP), Button::new("See the board").with_icon(Icon::EYE));
        let leaves = frame
            .button(foot.column(1, 2, GAP), Button::new("Go on").with_icon(Icon::NEXT).primary());
        if leaves {
            frame.commands.push(Command::Leave);
        }
        if stays || leaves {
            frame.desk.close();
        }
    }
}
