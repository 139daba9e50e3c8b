//! The game's face in the launcher and menus.

use super::art::{self, INK, Item};
use crate::settings::MAX_TIERS;
use crate::sound;
use pentacade_core::draw::{Color, counted};
use pentacade_core::game::{GameInfo, Pause, Tip};
use pentacade_core::input::{Action, Key};
use pentacade_core::math::Rect;
use pentacade_core::settings::Settings;
use pentacade_core::ui::{Theme, Ui};

pub const UP: Action = Action { label: "Up", keys: [Some(Key::Up), Some(Key::W)] };
pub const LEFT: Action = Action { label: "Left", keys: [Some(Key::Left), Some(Key::A)] };
pub const DOWN: Action = Action { label: "Down", keys: [Some(Key::Down), Some(Key::S)] };
pub const RIGHT: Action = Action { label: "Right", keys: [Some(Key::Right), Some(Key::D)] };
pub const PLACE: Action = Action { label: "Place", keys: [Some(Key::Enter), Some(Key::Space)] };
pub const UNDO: Action = Action { label: "Undo", keys: [Some(Key::Z), Some(Key::Backspace)] };
pub const SHOVEL: Action = Action { label: "Shovel", keys: [Some(Key::Key1), Some(Key::Kp1)] };
pub const MAGNET: Action = Action { label: "Magnet", keys: [Some(Key::Key2), Some(Key::Kp2)] };
pub const SHUFFLE: Action = Action { label: "Shuffle", keys: [Some(Key::Key3), Some(Key::Kp3)] };
pub const RESTART: Action = Action { label: "Restart", keys: [Some(Key::R), None] };

pub const MODES: &[&str] = &[
    "See what is next, undo, earn power-ups",
    "No preview, no help: how far can you get?",
    "One board a day, the same for everyone",
];

/// The corner radius of each `button_style`.
const RADII: [f32; 3] = [13.0, 2.0, 24.0];

pub static INFO: GameInfo = GameInfo {
    title: "Pixel Merge Mania",
    tagline: "From seed to Rainbow Bear",
    blurb: "Plant, match and set off chains in a tiny garden. \
            Easy to pick up, and the last bear takes planning.",
    logo: art::LOGO,
    cover: art::COVER,
    theme: Theme {
        backdrop: Color::hex(0x2C2350),
        panel: Color::hex(0xFFFAEE),
        sunken: Color::hex(0xF3E6CB),
        raised: Color::hex(0xFFE3A3),
        text: INK,
        muted: Color::hex(0x7D5F66),
        accent: Color::hex(0x2F9150),
        on_accent: Color::WHITE,
        shadow: INK.faded(0.22),
        radius: RADII[0],
        title_veil: 0.0,
    },
    actions: &[UP, LEFT, DOWN, RIGHT, PLACE, UNDO, SHOVEL, MAGNET, SHUFFLE, RESTART],
    tips: &[
        Tip {
            picture: art::SPROUT,
            heading: "Place and merge",
            text: "Tap an empty square to place an item, or use the arrows and Enter. Equal items \
                   that share an edge merge into the next kind, on the square you chose.",
        },
        Tip {
            picture: art::BEE,
            heading: "Set off chains",
            text: "If the new item touches its own kind, it merges again. The second link \
                   scores double, the third triple. Larger groups score more too.",
        },
        Tip {
            picture: art::SHOVEL,
            heading: "Earn power-ups",
            text: "A chain of four earns one, and so does discovering each of the three highest \
                   kinds. They come in turn, and you can hold two of each.",
        },
        Tip {
            picture: art::MAGNET,
            heading: "Spend them well",
            text: "The shovel digs up an item. The magnet pulls all of a kind into the one you \
                   pick. A shuffle mixes the board so that something merges.",
        },
        Tip {
            picture: art::UNDO,
            heading: "Undo",
            text: "Takes back up to two moves, three times a game, until the game is over.",
        },
        Tip {
            picture: art::RAINBOW_BEAR,
            heading: "Keep room to grow",
            text: "The game ends when the grid is full and no power-up can open it. \
                   The last kind takes a magnet or a shuffle to make, and two are a jackpot.",
        },
    ],
    sounds: &sound::BANK,
    pause: Pause::Soft,
};

pub fn theme(settings: &Settings) -> Theme {
    let accent = art::color(settings, "button_color");
    let radius = RADII[settings.whole("button_style") as usize];
    Theme { accent, on_accent: accent.ink(), radius, ..INFO.theme }
}

/// The best item made, and how many moves it took.
pub fn draw_score(ui: &mut Ui, mut area: Rect, [tier, moves]: [u32; 2], settings: &Settings) {
    let tier = (tier as usize).min(MAX_TIERS - 1);
    Item::framed(tier, area.cut_left(area.height()), &ui.draw).draw(&mut ui.draw, settings);
    ui.score_words(area, art::tier_name(settings, tier), counted(moves, "move"));
}
