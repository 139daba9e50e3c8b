//! The settings that the rules read.

use super::journey::LEVEL_SHIFTS;
use pentacade_chess_board::Side;
use pentacade_chess_search::Level;
use pentacade_core::settings::Settings;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Config {
    pub level: Level,
    /// Two people take turns, and the computer only gives hints.
    pub is_hot_seat: bool,
    /// The player's colour, unless it is left to chance.
    pub side: Option<Side>,
    pub armies: Armies,
    /// What the difficulty adds to the levels of the campaign.
    pub shift: i8,
}

/// What a deal is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Armies {
    pub is_chess960: bool,
    pub abilities: u8,
    pub is_mirrored: bool,
}

impl Config {
    pub fn of(settings: &Settings, is_campaign: bool) -> Self {
        Self {
            level: Level::new(settings.whole("level") as u8),
            is_hot_seat: settings.whole("opponent") == 1 && !is_campaign,
            side: Side::BOTH
                .get(if is_campaign { 0 } else { settings.whole("side") as usize })
                .copied(),
            shift: LEVEL_SHIFTS[settings.whole("difficulty") as usize],
            armies: Armies {
                is_chess960: settings.whole("start") == 1,
                abilities: settings.whole("abilities") as u8,
                is_mirrored: settings.whole("armies") == 0,
            },
        }
    }
}
