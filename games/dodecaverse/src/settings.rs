//! Everything a player can edit.

use core::ops::RangeInclusive;
use pentacade_core::settings::{Kind, Setting};

pub(crate) const WORLD_SIZES: RangeInclusive<i32> = 64..=65_536;
/// The colour that the sprites were drawn in.
pub(crate) const BANNER: i32 = 0x4F_8FF0;
const WORLD_SIZE: Kind = Kind::whole(*WORLD_SIZES.start(), *WORLD_SIZES.end(), 16);

/// The table of settings.
pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new("mode", "Mode", Kind::Choice(&["escape"]), &[0])
        .help("Escape: learn the Dodecaverse spell, and lead your people through its portal.")
        .group("World"),
    Setting::new("world_size", "World size", WORLD_SIZE, &[112])
        .help("Tiles along each side of a new world. The continent stops growing at 144.")
        .group("World"),
    Setting::new("escapees", "People to save", Kind::whole(10, 100_000, 10), &[200])
        .help("How many must go through the portal.")
        .group("World"),
    Setting::new("hunger_percent", "Hunger", Kind::whole(0, 300, 25), &[100])
        .help("How much people eat.")
        .unit("%")
        .group("World"),
    Setting::new("banner_color", "Banner", Kind::Color, &[BANNER])
        .help("The colour of your flags and vehicles.")
        .cosmetic()
        .group("Look"),
];
