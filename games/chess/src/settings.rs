//! Everything a player can edit.

use pentacade_chess_search::Level;
use pentacade_core::settings::{Kind, Setting, Settings};

pub(crate) const MAX_ABILITIES: i32 = 24;

pub(crate) fn is_campaign(settings: &Settings) -> bool {
    settings.whole("mode") == 0
}

/// The table of settings.
pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new("mode", "Mode", Kind::Choice(&["campaign", "free"]), &[0])
        .help(
            "The campaign is the story. Free play is single games, with any pieces and abilities.",
        )
        .group("Campaign"),
    Setting::new("slot", "Slot", Kind::whole(1, 3, 1), &[1])
        .help("Which of the saved games is played.")
        .group("Campaign"),
    Setting::new(
        "difficulty",
        "Difficulty",
        Kind::Choice(&["gentle", "normal", "hard", "cruel"]),
        &[1],
    )
    .help("How well the campaign's enemies play, from the next battle on.")
    .group("Campaign"),
    Setting::new("opponent", "Opponent", Kind::Choice(&["computer", "friend"]), &[0])
        .help("Who plays the other side. A friend takes turns with you on this device.")
        .group("Free play"),
    Setting::new("level", "Level", Kind::whole(1, Level::COUNT as i32, 1), &[2])
        .help("How strong the computer is in free play.")
        .group("Free play"),
    Setting::new("side", "Your side", Kind::Choice(&["white", "black", "random"]), &[0])
        .help("Your colour, from the next game on.")
        .group("Free play"),
    Setting::new("start", "Back ranks", Kind::Choice(&["standard", "chess960"]), &[0])
        .help("How the pieces behind the pawns are ordered.")
        .group("Armies"),
    Setting::new("abilities", "Abilities", Kind::whole(0, MAX_ABILITIES, 1), &[3])
        .help("How many abilities are dealt to each army. With none, the game is plain chess.")
        .group("Armies"),
    Setting::new("armies", "Armies", Kind::Choice(&["mirrored", "different"]), &[0])
        .help("Whether both armies are dealt the same.")
        .group("Armies"),
    Setting::new("light_color", "Light squares", Kind::Color, &[0xEADBC0])
        .help("The colour of the light squares, in free play.")
        .cosmetic()
        .group("Look"),
    Setting::new("dark_color", "Dark squares", Kind::Color, &[0x5F8F87])
        .help("The colour of the dark squares, in free play.")
        .cosmetic()
        .group("Look"),
    Setting::new("coordinates", "Coordinates", Kind::Choice(&["shown", "hidden"]), &[0])
        .help("The letters and numbers along the board's edge.")
        .cosmetic()
        .group("Look"),
];
