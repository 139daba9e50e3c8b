//! The game's face in the launcher and menus.

use super::art;
use crate::rules::tuning::{LEVEL_PLANS, LEVELS};
use crate::sound;
use core::fmt;
use pentacade_core::draw::{Color, grouped};
use pentacade_core::game::{GameInfo, Pause, Tip};
use pentacade_core::input::{Action, Key};
use pentacade_core::math::Rect;
use pentacade_core::settings::Settings;
use pentacade_core::ui::{Theme, Ui};

pub const UP: Action = Action { label: "Up", keys: [Some(Key::W), Some(Key::Up)] };
pub const LEFT: Action = Action { label: "Left", keys: [Some(Key::A), Some(Key::Left)] };
pub const DOWN: Action = Action { label: "Down", keys: [Some(Key::S), Some(Key::Down)] };
pub const RIGHT: Action = Action { label: "Right", keys: [Some(Key::D), Some(Key::Right)] };
pub const FLIP: Action = Action { label: "Charge or recall", keys: [Some(Key::Space), None] };
pub const SPAWN: Action = Action { label: "Spawn", keys: [Some(Key::LeftShift), Some(Key::F)] };
pub const BEND_LEFT: Action = Action { label: "Bend left", keys: [Some(Key::Q), None] };
pub const BEND_RIGHT: Action = Action { label: "Bend right", keys: [Some(Key::R), Some(Key::E)] };
pub const GIFTS: Action = Action { label: "List your gifts", keys: [Some(Key::Tab), None] };

pub const MODES: &[&str] = &["Three levels down, together", "One great hall, and no last wave"];

pub static INFO: GameInfo = GameInfo {
    title: "A Cloud of Hexlings",
    tagline: "Helpless alone, a storm together",
    blurb: "You are a hexagon in the dark, and you cannot fight. Your hexlings can. \
            Feed them, send them out, call them home, and grow from one to thousands.",
    logo: art::LOGO,
    cover: art::COVER,
    theme: Theme {
        backdrop: Color::hex(0x05070F),
        panel: Color::hex(0x101A30),
        sunken: Color::hex(0x080E1C),
        raised: Color::hex(0x22365C),
        text: Color::hex(0xEEF8FF),
        muted: Color::hex(0x9DB4D6),
        accent: art::CYAN,
        on_accent: Color::hex(0x03202B),
        radius: 9.0,
        title_veil: 0.25,
        ..Theme::PENTACADE
    },
    actions: &[
        UP,
        LEFT,
        DOWN,
        RIGHT,
        FLIP,
        SPAWN,
        BEND_LEFT,
        BEND_RIGHT,
        GIFTS,
        Action::MUSIC,
        Action::LOUDER,
        Action::QUIETER,
    ],
    pause: Pause::Hard,
    tips: &[
        Tip {
            picture: art::SPAWN,
            heading: "Move and spawn",
            text: "Move with WASD, or a thumb on the left. Hold Left Shift or Spawn to make hexlings. \
                   The first is free, and the rest cost food.",
        },
        Tip {
            picture: art::CHARGE,
            heading: "Charge and recall",
            text: "Space, a click or the big button flips between the two. The mouse, or a drag \
                   from the button, aims. Q and R bend the charge.",
        },
        Tip {
            picture: art::FOOD,
            heading: "Feed",
            text: "Keep the cloud on green triangles to heal it and yourself. Fed hexlings turn \
                   green with food: recall them to bring it home.",
        },
        Tip {
            picture: art::SENTRY,
            heading: "Strike, then call them back",
            text: "A strike is hardest when the arc over you is full, and an orbit stops shots. \
                   A white ring is a guard: wait until it drops.",
        },
        Tip {
            picture: art::TRAP_SENSE,
            heading: "Read the dark",
            text: "Gold arrows point the way on, green to food and red to enemies. \
                   A yellow shimmer on the floor is a trap.",
        },
        Tip {
            picture: art::CROWN,
            heading: "Gifts and feats",
            text: "Each cleared room gives a gift; Tab or a tap on the gauges lists them. \
                   Feats, shown when a run ends, last for every later one.",
        },
    ],
    sounds: &sound::BANK,
};

/// How far a run got, and its largest cloud.
pub fn draw_score(ui: &mut Ui, mut area: Rect, [reached, peak]: [u32; 2], settings: &Settings) {
    let (is_swarm, is_won) = (settings.whole("mode") == 1, reached as usize >= LEVELS);
    let (picture, place) = match (is_swarm, is_won) {
        (true, _) => (art::WAVE, None),
        (false, true) => (art::CROWN, Some("Out of the dark")),
        (false, false) => (art::DOOR, Some(LEVEL_PLANS[reached as usize].name)),
    };
    let face = area.cut_left(area.height());
    ui.draw.sprite(picture.at(face.center(), face.height() * 0.6).tinted(ui.theme.accent));
    let heading = fmt::from_fn(|f| match place {
        Some(place) => f.write_str(place),
        None => write!(f, "Wave {reached}"),
    });
    ui.score_words(area, heading, format_args!("A cloud of {}", grouped(peak)));
}
