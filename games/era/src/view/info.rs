//! The game's face in the launcher and menus.

use super::art;
use super::figure::portrait;
use crate::rules::ERAS;
use crate::settings::ERA_NAMES;
use crate::sound;
use pentacade_core::draw::{Color, counted};
use pentacade_core::game::{GameInfo, Pause, Tip};
use pentacade_core::input::{Action, Key};
use pentacade_core::math::Rect;
use pentacade_core::settings::Settings;
use pentacade_core::ui::{Theme, Ui};

pub const UP: Action = Action { label: "Up", keys: [Some(Key::W), Some(Key::Up)] };
pub const LEFT: Action = Action { label: "Left", keys: [Some(Key::A), Some(Key::Left)] };
pub const DOWN: Action = Action { label: "Down", keys: [Some(Key::S), Some(Key::Down)] };
pub const RIGHT: Action = Action { label: "Right", keys: [Some(Key::D), Some(Key::Right)] };

pub const MODES: &[&str] = &[
    "An open arena and a few rivals",
    "Seven weapons, three bosses, one crown",
    "Thousands of foes, and kills heal you",
];

pub static INFO: GameInfo = GameInfo {
    title: "Era.io",
    tagline: "From club to energy blade",
    blurb: "Gather XP, pick your fights and evolve through seven eras of history. \
            One bad duel and you are a caveman again.",
    logo: art::LOGO,
    cover: art::COVER,
    theme: Theme {
        backdrop: Color::hex(0x101A17),
        panel: Color::hex(0x1E2E29),
        sunken: Color::hex(0x131D19),
        raised: Color::hex(0x38544A),
        text: Color::hex(0xFBF8EC),
        muted: Color::hex(0xB2C7B8),
        accent: art::GOLD,
        ..Theme::PENTACADE
    },
    actions: &[UP, LEFT, DOWN, RIGHT],
    tips: &[
        Tip {
            picture: art::FACE,
            heading: "Move",
            text: "Use WASD or the arrow keys, or drag the mouse. On a touch screen, drag anywhere on the left half. \
                   With two players, one has WASD and the other the arrows.",
        },
        Tip {
            picture: art::DOT,
            heading: "Gather and evolve",
            text: "Golden dots give XP. Enough of it takes you to the next of seven eras, \
                   with more health and a harder blow.",
        },
        Tip {
            picture: art::BLADES,
            heading: "Pick your fights",
            text: "You attack automatically when a rival is in range. Its badge gives its era: \
                   green circles are weaker than you, red squares stronger.",
        },
        Tip {
            picture: art::ORB,
            heading: "Take the spoils",
            text: "The fallen scatter part of their XP as gems, and anyone can grab them.",
        },
        Tip {
            picture: art::SKULL,
            heading: "Know when to run",
            text: "Rivals tire of a chase, and health returns once you are out of the fight. \
                   Fall, and you start again with a club.",
        },
        Tip {
            picture: art::POWER_FURY,
            heading: "Visit the shrines",
            text: "In Conquest and Horde they hold speed, a shield, a magnet, fury or mending, \
                   and each era's weapon has a trick of its own.",
        },
        Tip {
            picture: art::TUSKS,
            heading: "Fell the bosses",
            text: "A boss marks the ground before it strikes. Step out, then hit back.",
        },
    ],
    sounds: &sound::BANK,
    pause: Pause::Soft,
};

/// The era that a life reached, and its kills.
pub fn draw_score(ui: &mut Ui, mut area: Rect, [era, kills]: [u32; 2], settings: &Settings) {
    let (era, face) = ((era as usize).min(ERAS - 1), area.cut_left(area.height()));
    ui.draw.sprite(portrait(era, face.center(), face.height() * 0.36, settings));
    ui.score_words(area, ERA_NAMES[era], counted(kills, "kill"));
}
