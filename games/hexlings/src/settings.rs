//! Everything a player can edit.

use crate::rules::tuning::{LEVELS, MAX_HEXLINGS};
use pentacade_core::settings::{Kind, ListRule, Setting};

const IN_STORY: usize = 0;
const IN_SWARM: usize = 1;
const SHARE: Kind = Kind::whole(25, 300, 25);
const STATE_COLORS: &[i32] = &[0x46_E0FF, 0xFF_B23E, 0xA9_8BFF];

/// The table of settings.
pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new("mode", "Mode", Kind::Choice(&["story", "swarm"]), &[0])
        .help("Three levels and their bosses, or one great hall and endless waves.")
        .group("Cloud"),
    Setting::new("hexlings", "Swarm size", Kind::whole(1, MAX_HEXLINGS as i32, 1000), &[5000])
        .help("How many hexlings a new game of Swarm starts with.")
        .only_in(IN_SWARM)
        .group("Cloud"),
    Setting::new("hunger_percent", "Hunger", Kind::whole(0, 300, 25), &[100])
        .help("How quickly hexlings grow hungry.")
        .unit("%")
        .group("Cloud"),
    Setting::new("regrowth_percent", "Food regrowth", SHARE, &[100])
        .help("How quickly eaten food grows back.")
        .unit("%")
        .group("Cloud"),
    Setting::new("first_level", "First level", Kind::whole(1, LEVELS as i32, 1), &[1])
        .help("The level on which a new story begins, for practice.")
        .only_in(IN_STORY)
        .group("Danger"),
    Setting::new("damage_percent", "Damage taken", Kind::whole(0, 300, 25), &[100])
        .help("How much a blow hurts you.")
        .unit("%")
        .group("Danger"),
    Setting::new("toughness_percent", "Enemy toughness", SHARE, &[100])
        .help("How many strikes an enemy can take.")
        .unit("%")
        .group("Danger"),
    Setting::new("cloud_colors", "Cloud", Kind::Color, STATE_COLORS)
        .list(&["Orbit", "Charge", "Recall"], ListRule::Any)
        .help("The colour of the hexlings in each of their states.")
        .cosmetic()
        .group("Look"),
];
