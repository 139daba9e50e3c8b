//! Everything a player can edit.

use crate::rules::{Level, MAX_SEATS, Mode};
use core::ops::RangeInclusive;
use pentacade_core::settings::{Kind, ListRule, Setting, Settings};

pub(crate) const WORLD_SIZES: RangeInclusive<i32> = 64..=65_536;
/// The colour that the sprites were drawn in.
pub(crate) const BANNER: i32 = 0x4F_8FF0;
const IN_ESCAPE: usize = 0;
const IN_CONQUEST: usize = 1;
const WORLD_SIZE: Kind = Kind::whole(*WORLD_SIZES.start(), *WORLD_SIZES.end(), 16);

/// The houses, by seat.
pub(crate) const HOUSES: [&str; MAX_SEATS] = ["Wave", "Flame", "Sun", "Star", "Moon", "Thorn"];
const PLAYED_BY: Kind = Kind::Choice(&["person", "easy", "normal", "hard"]);
const LEVELS: [Option<Level>; 4] =
    [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Hard)];

pub(crate) fn mode(settings: &Settings) -> Mode {
    [Mode::Escape, Mode::Conquest][settings.whole("mode") as usize]
}

/// The computer that plays each seat of a Conquest, or `None` for a person.
pub(crate) fn computers(settings: &Settings) -> impl Iterator<Item = Option<Level>> {
    let seats = settings.list("seats").iter().take(settings.whole("players") as usize);
    seats.map(|&choice| LEVELS[choice as usize])
}

/// The table of settings.
pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new("mode", "Mode", Kind::Choice(&["escape", "conquest"]), &[0])
        .help("Escape: lead your people through the portal. Conquest: capture every rival building.")
        .group("World"),
    Setting::new("slot", "Slot", Kind::whole(1, 3, 1), &[1])
        .help("Which of the saved games is played.")
        .group("World"),
    Setting::new("world_size", "World size", WORLD_SIZE, &[112])
        .help("Tiles along each side of a new world. A continent stops growing at 144, and so does a Conquest.")
        .group("World"),
    Setting::new("escapees", "People to save", Kind::whole(10, 100_000, 10), &[200])
        .help("How many must go through the portal in an Escape.")
        .only_in(IN_ESCAPE)
        .group("World"),
    Setting::new("hunger_percent", "Hunger", Kind::whole(0, 300, 25), &[100])
        .help("How much people eat.")
        .unit("%")
        .group("World"),
    Setting::new("players", "Players", Kind::whole(2, MAX_SEATS as i32, 1), &[2])
        .help("The houses in a Conquest. Raising it widens a running game by a continent for each.")
        .only_in(IN_CONQUEST)
        .group("Conquest"),
    Setting::new("seats", "Played by", PLAYED_BY, &[0, 1, 2, 2, 2, 2])
        .help("A person, or the computer at one of three strengths. Houses take part from the top down.")
        .only_in(IN_CONQUEST)
        .list(&HOUSES, ListRule::Any)
        .at_least(1)
        .group("Conquest"),
    Setting::new("banner_color", "Banner", Kind::Color, &[BANNER])
        .help("The colour of your flags and vehicles in an Escape.")
        .only_in(IN_ESCAPE)
        .cosmetic()
        .group("Look"),
];
