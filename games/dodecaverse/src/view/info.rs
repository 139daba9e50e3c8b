//! The game's face in the launcher and menus.

use super::art;
use crate::rules::Mode;
use crate::sound;
use pentacade_core::draw::{Color, counted};
use pentacade_core::game::{GameInfo, Pause, Tip};
use pentacade_core::input::{Action, Key};
use pentacade_core::math::Rect;
use pentacade_core::ui::{Theme, Ui};

pub const UP: Action = Action { label: "Pan up", keys: [Some(Key::W), Some(Key::Up)] };
pub const LEFT: Action = Action { label: "Pan left", keys: [Some(Key::A), Some(Key::Left)] };
pub const DOWN: Action = Action { label: "Pan down", keys: [Some(Key::S), Some(Key::Down)] };
pub const RIGHT: Action = Action { label: "Pan right", keys: [Some(Key::D), Some(Key::Right)] };
pub const ZOOM_IN: Action = Action { label: "Zoom in", keys: [Some(Key::Equal), Some(Key::KpAdd)] };
pub const ZOOM_OUT: Action =
    Action { label: "Zoom out", keys: [Some(Key::Minus), Some(Key::KpSubtract)] };
pub const END_TURN: Action = Action { label: "End turn", keys: [Some(Key::E), Some(Key::Space)] };
pub const RUN: Action = Action { label: "Run or stop", keys: [Some(Key::R), None] };
pub const UNDO: Action = Action { label: "Undo", keys: [Some(Key::Z), Some(Key::Backspace)] };
pub const HOME: Action =
    Action { label: "Go to the Castle", keys: [Some(Key::H), Some(Key::Home)] };
pub const NEXT: Action = Action { label: "Next that needs you", keys: [Some(Key::N), None] };
pub const LEDGER: Action = Action { label: "Ledger", keys: [Some(Key::L), None] };
pub const ROUTES: Action = Action { label: "Show routes", keys: [Some(Key::F), None] };

pub const MODES: &[&str] =
    &["Find the spell, and lead your people out", "Cross the sea, and take every rival building"];

pub static INFO: GameInfo = GameInfo {
    title: "Dodecaverse",
    tagline: "Haul, automate, prevail",
    blurb: "Nothing arrives unless something carries it. Teach your trucks and ships to run \
            a realm, and then escape the world or conquer it.",
    logo: art::LOGO,
    cover: art::COVER,
    theme: Theme {
        backdrop: Color::hex(0x12172C),
        panel: Color::hex(0x1D2440),
        sunken: Color::hex(0x141A31),
        raised: Color::hex(0x33406E),
        text: Color::hex(0xF8F3E6),
        muted: Color::hex(0xAEB8DB),
        accent: art::GOLD,
        on_accent: Color::hex(0x33220A),
        shadow: Color::BLACK.faded(0.4),
        radius: 8.0,
        title_veil: 0.5,
    },
    actions: &[
        UP, LEFT, DOWN, RIGHT, ZOOM_IN, ZOOM_OUT, END_TURN, RUN, UNDO, HOME, NEXT, LEDGER, ROUTES,
    ],
    tips: &[
        Tip {
            picture: art::SCOUTS_0,
            heading: "Scout, then settle",
            text: "Tap any tile to see what you can do there. Dim land must be scouted before you \
                   can gather or build on it. Drag to look around, and pinch or scroll to zoom.",
        },
        Tip {
            picture: art::TRUCK_LOADED,
            heading: "Everything is somewhere",
            text: "There is no bank. Each building has its own store, and its people eat from it. \
                   Tap a building and a good, and a truck keeps it supplied from then on.",
        },
        Tip {
            picture: art::UI_RULES,
            heading: "Write the rules",
            text: "A building has three actions a turn, and rules that spend them. A vehicle \
                   repeats its route. Every job is made of these, and you can edit them all.",
        },
        Tip {
            picture: art::UI_ALERT,
            heading: "Let it run",
            text: "Run ends turns until something needs you. Whatever stands idle says why, and \
                   Undo takes back anything since the turn began.",
        },
        Tip {
            picture: art::UNIVERSITY,
            heading: "Research anything",
            text: "Pair a subject with a property at a University. There is no top level.",
        },
        Tip {
            picture: art::VOLCANO_0,
            heading: "Find the way out",
            text: "Volcanoes at sea hold spells. Learn the Dodecaverse at a Research Station, cast \
                   it from a Pylon, and haul your people to the portal.",
        },
        Tip {
            picture: art::ARMY_0,
            heading: "Or conquer",
            text: "Train soldiers at a Barracks, ship them over the sea and take every rival building. \
                   Edit game sets up to six houses, each a person or a computer.",
        },
    ],
    sounds: &sound::BANK,
    pause: Pause::Soft,
};

/// `feat` is how many escaped, or how many rivals were beaten.
pub fn draw_score(ui: &mut Ui, mut area: Rect, [turns, feat]: [u32; 2], mode: Mode) {
    let sprite = if mode == Mode::Escape { art::SPELL_DODECAVERSE } else { art::UI_CROWN };
    art::framed(&mut ui.draw, sprite, area.cut_left(area.height()));
    match mode {
        Mode::Escape => {
            ui.score_words(area, counted(turns, "turn"), format_args!("{feat} escaped"))
        }
        Mode::Conquest => ui.score_words(area, counted(turns, "turn"), counted(feat, "rival")),
    }
}
