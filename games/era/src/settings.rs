//! Everything a player can edit.

use crate::rules::{CLASSIC, CONQUEST, ERAS, HORDE, HORDE_DOTS, MAX_PLAYERS, MAX_SIZE, Mode};
use pentacade_core::settings::{Kind, ListRule, Setting};

/// The eras, earliest first.
pub(crate) const ERA_NAMES: [&str; ERAS] =
    ["Caveman", "Bronze Age", "Iron Age", "Medieval", "Renaissance", "Industrial", "Futuristic"];

const AGGRESSIONS: &[&str] = &["passive", "balanced", "aggressive"];
const MULTIPLIER: Kind = Kind::decimal(500, 5000, 100);
const MULTIPLIERS: &[i32] = &[1000, 1300, 1600, 2000, 2500, 3000, 4000];
const THRESHOLDS: &[i32] = &[100, 300, 600, 1000, 1500, 2200];

const IN_CONQUEST: usize = Mode::Conquest as usize;
const IN_HORDE: usize = Mode::Horde as usize;
const SHARED_SCREEN: Kind = Kind::whole(1, MAX_PLAYERS as i32, 1);

// Classic's. Each of the other modes has its own range, default and value.
const PLAYERS: Setting = Setting::new("players", "Players", Kind::whole(1, 1, 1), &[1])
    .help("How many people play. Two share the screen and the keyboard.")
    .group("Balance");
const RIVALS: Setting =
    Setting::new("rivals", "Rivals", Kind::whole(1, CLASSIC.rivals as i32, 1), &[4])
        .help("How many computer warriors share the arena.")
        .group("Balance");
const ARENA_SIZE: Setting =
    Setting::new("arena_size", "Arena size", Kind::whole(1000, 3000, 100), &[2000])
        .help("The length of each wall; a caveman is 40 across.")
        .group("Arena");
const DOTS: Setting = Setting::new("dots", "Dots", Kind::whole(10, CLASSIC.dots as i32, 1), &[30])
    .help("How many XP dots the arena holds when none has just been collected.")
    .group("Arena");

/// The table of settings.
pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new(
        "mode",
        "Mode",
        Kind::Choice(&["classic", "conquest", "horde"]),
        &[IN_CONQUEST as i32],
    )
    .help("Which set of rules is played. Each has its own players, rivals, arena_size and dots.")
    .group("Balance"),
    PLAYERS,
    PLAYERS.in_mode(IN_CONQUEST, "conquest_players", SHARED_SCREEN, &[1]),
    PLAYERS.in_mode(IN_HORDE, "horde_players", SHARED_SCREEN, &[1]),
    RIVALS,
    RIVALS.in_mode(
        IN_CONQUEST,
        "conquest_rivals",
        Kind::whole(10, CONQUEST.rivals as i32, 1),
        &[24],
    ),
    RIVALS.in_mode(IN_HORDE, "horde_rivals", Kind::whole(100, HORDE.rivals as i32, 100), &[1000]),
    Setting::new("aggression", "Aggression", Kind::Choice(AGGRESSIONS), &[1])
        .help("How far rivals look for a fight, how long they chase and how soon they strike.")
        .group("Balance"),
    Setting::new("dot_spawn_rate", "Dot spawn rate", Kind::decimal(250, 4000, 250), &[1000])
        .help("How quickly collected dots return: at 1.0, after 2 to 3 seconds.")
        .unit("×")
        .group("Balance"),
    Setting::new("dot_value", "Dot value", Kind::whole(1, 100, 1), &[10])
        .help("The XP that each dot gives.")
        .unit(" XP")
        .group("Balance"),
    Setting::new("xp_drop_percent", "XP dropped", Kind::whole(0, 100, 5), &[50])
        .help("The share of a fallen warrior's XP that scatters as gems.")
        .unit("%")
        .group("Balance"),
    Setting::new("thresholds", "XP to evolve", Kind::whole(1, 100_000, 25), THRESHOLDS)
        .list(ERA_NAMES.split_at(1).1, ListRule::Rising)
        .help("The XP at which each era after the first begins.")
        .unit(" XP")
        .group("Eras"),
    Setting::new("health_multipliers", "Health", MULTIPLIER, MULTIPLIERS)
        .list(&ERA_NAMES, ListRule::Any)
        .help("Each era's health, as a multiple of 100.")
        .unit("×")
        .group("Eras"),
    Setting::new("damage_multipliers", "Damage", MULTIPLIER, MULTIPLIERS)
        .list(&ERA_NAMES, ListRule::Any)
        .help("Each era's damage, as a multiple of 15.")
        .unit("×")
        .group("Eras"),
    Setting::new("size_growth_percent", "Size growth", Kind::whole(0, 25, 1), &[5])
        .help("How much of a caveman's size a warrior gains with each era.")
        .unit("%")
        .group("Eras"),
    ARENA_SIZE,
    ARENA_SIZE.in_mode(IN_CONQUEST, "conquest_arena_size", Kind::whole(1000, 4000, 100), &[3000]),
    ARENA_SIZE
        .in_mode(IN_HORDE, "horde_arena_size", Kind::whole(1000, MAX_SIZE as i32, 500), &[1000])
        .help("The least length of each wall. The arena grows until every warrior has room."),
    DOTS,
    DOTS.in_mode(IN_CONQUEST, "conquest_dots", Kind::whole(10, CONQUEST.dots as i32, 5), &[85]),
    DOTS.in_mode(IN_HORDE, "horde_dots", Kind::whole(10, HORDE_DOTS.0 as i32, 1), &[24])
        .help("How many XP dots the arena holds for every 20 rivals."),
    Setting::new("ground_mix", "Ground", Kind::whole(0, 100, 5), &[70, 20, 10])
        .list(&["Grass", "Dirt", "Stone"], ListRule::NotAllZero)
        .help("The ratio of grass to dirt to stone on the ground.")
        .cosmetic()
        .group("Look"),
    Setting::new("era_tints", "Tints", Kind::Color, &[0xFF_FFFF; ERAS])
        .list(&ERA_NAMES, ListRule::Any)
        .help("A colour laid over each era's warriors; white leaves them as drawn.")
        .cosmetic()
        .group("Look"),
];
