//! Everything a player can edit.

use pentacade_core::settings::{Kind, ListRule, Setting};

pub(crate) const MIN_TIERS: usize = 5;
pub(crate) const MAX_TIERS: usize = 8;
pub(crate) const MIN_SIDE: usize = 3;
pub(crate) const MAX_SIDE: usize = 8;

/// The main colour of each tier's sprite as drawn.
pub(crate) const TIER_COLORS: [i32; MAX_TIERS] =
    [0xE0A05C, 0x7ED04E, 0xFF85B8, 0xFFD83C, 0xFFA51F, 0x6F9CF5, 0xC9844C, 0xBD9CF2];

const TIER_NAMES: &[&str] =
    &["Seed", "Sprout", "Flower", "Bee", "Honey", "Jar", "Bear", "Rainbow Bear"];
const TIERS: &[&str] =
    &["Tier 1", "Tier 2", "Tier 3", "Tier 4", "Tier 5", "Tier 6", "Tier 7", "Tier 8"];
const TIER_POINTS: &[i32] = &[10, 20, 30, 40, 50, 60, 70, 80];
/// The top tier is never dealt, however few tiers there are.
const SPAWN_TIER: Kind = Kind::whole(1, MIN_TIERS as i32 - 1, 1);

/// The table of settings.
pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new("mode", "Mode", Kind::Choice(&["garden", "classic", "daily"]), &[0])
        .help("Garden has the preview, undo and power-ups; classic has none; daily is garden on the day's board.")
        .group("Rules"),
    Setting::new("grid_size", "Grid size", Kind::whole(MIN_SIDE as i32, MAX_SIDE as i32, 1), &[5])
        .help("How many cells there are along each side.")
        .group("Rules"),
    Setting::new("merge_count", "Items to merge", Kind::whole(2, 4, 1), &[2])
        .help("How many equal items must touch before they merge.")
        .group("Rules"),
    Setting::new("spawn_tiers", "Tiers dealt", SPAWN_TIER, &[1, 3])
        .list(&["Lowest", "Highest"], ListRule::Rising)
        .help("The range of tiers that new items come from: at least two.")
        .group("Rules"),
    Setting::new("tier_points", "Points", Kind::whole(1, 1000, 5), TIER_POINTS)
        .list(TIERS, ListRule::Any)
        .at_least(MIN_TIERS)
        .help("What a merge into each tier is worth. Tier 3 scores twice this, tier 4 four times, and so on; no merge makes tier 1.")
        .group("Rules"),
    Setting::new("tier_names", "Tiers", Kind::Text(TIER_NAMES), &[])
        .list(TIERS, ListRule::Any)
        .at_least(MIN_TIERS)
        .help("How many kinds of item there are, and what each is called.")
        .group("Items"),
    Setting::new("tier_colors", "Colours", Kind::Color, &TIER_COLORS)
        .list(TIERS, ListRule::Any)
        .at_least(MIN_TIERS)
        .help("The main colour of each tier's picture.")
        .cosmetic()
        .group("Items"),
    Setting::new("background_color", "Background", Kind::Color, &[0xA5DCFF])
        .help("The sky, which fades to white below.")
        .cosmetic()
        .group("Look"),
    Setting::new("cell_color", "Cells", Kind::Color, &[0xFFF6DF])
        .help("The squares of the grid.")
        .cosmetic()
        .group("Look"),
    Setting::new("border_color", "Border", Kind::Color, &[0xC98F5A])
        .help("The frame around and between the cells.")
        .cosmetic()
        .group("Look"),
    Setting::new("score_color", "Score", Kind::Color, &[0x4A2C3A])
        .help("The figures of the score.")
        .cosmetic()
        .group("Look"),
    Setting::new("button_color", "Buttons", Kind::Color, &[0x2F9150])
        .help("The main buttons, and whatever is selected.")
        .cosmetic()
        .group("Look"),
    Setting::new("button_style", "Button style", Kind::Choice(&["rounded", "square", "pill"]), &[0])
        .help("The corners of buttons and panels.")
        .cosmetic()
        .group("Look"),
    Setting::new("particles", "Particles", Kind::Choice(&["item", "rainbow", "gold", "ice"]), &[0])
        .help("The colours that a merge scatters: the item's own, or a scheme.")
        .cosmetic()
        .group("Look"),
];
