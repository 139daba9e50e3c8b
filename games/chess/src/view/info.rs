//! The game's face in the launcher and menus.

use super::art::{self, CREAM, GOLD};
use crate::sound;
use pentacade_core::draw::Color;
use pentacade_core::game::{GameInfo, Pause, Tip};
use pentacade_core::input::{Action, Key};
use pentacade_core::ui::Theme;

pub const UP: Action = Action { label: "Up", keys: [Some(Key::Up), Some(Key::W)] };
pub const LEFT: Action = Action { label: "Left", keys: [Some(Key::Left), Some(Key::A)] };
pub const DOWN: Action = Action { label: "Down", keys: [Some(Key::Down), Some(Key::S)] };
pub const RIGHT: Action = Action { label: "Right", keys: [Some(Key::Right), Some(Key::D)] };
pub const PICK: Action =
    Action { label: "Pick or place", keys: [Some(Key::Enter), Some(Key::Space)] };
pub const PASS: Action = Action { label: "Pass or end the turn", keys: [Some(Key::P), None] };
pub const TAKE_BACK: Action =
    Action { label: "Take back", keys: [Some(Key::Z), Some(Key::Backspace)] };
pub const HINT: Action = Action { label: "Hint", keys: [Some(Key::H), None] };
pub const FLIP: Action = Action { label: "Flip the board", keys: [Some(Key::F), None] };
pub const EARLIER: Action = Action { label: "Earlier move", keys: [Some(Key::Comma), None] };
pub const LATER: Action = Action { label: "Later move", keys: [Some(Key::Period), None] };
pub const MORE: Action = Action { label: "More", keys: [Some(Key::M), None] };

pub static INFO: GameInfo = GameInfo {
    title: "ChessChaos",
    tagline: "Chess, after the end of the rules",
    blurb: "Rooks that fire over walls, pawns that stagger, kings that move twice. \
            Build an army and cross a broken world, or play any position you like.",
    logo: art::LOGO,
    cover: art::COVER,
    theme: Theme {
        backdrop: Color::hex(0x151E26),
        panel: Color::hex(0x22303A),
        sunken: Color::hex(0x131C23),
        raised: Color::hex(0x3B5360),
        text: CREAM,
        muted: Color::hex(0xAEBFC4),
        accent: GOLD,
        on_accent: Color::hex(0x2B1E04),
        shadow: Color::BLACK.faded(0.45),
        radius: 11.0,
        title_veil: 0.12,
    },
    actions: &[UP, LEFT, DOWN, RIGHT, PICK, PASS, TAKE_BACK, HINT, FLIP, EARLIER, LATER, MORE],
    tips: &[
        Tip {
            picture: art::WHITE_KING,
            heading: "It is still chess",
            text: "Trap the enemy king so that it cannot escape capture, and you win. Pick a piece \
                   and then one of its dots, or drag it there.",
        },
        Tip {
            picture: art::MARK_CANNON,
            heading: "Badges are abilities",
            text: "Point at a piece with a badge, or hold a finger on it, to read what it does and \
                   see where it can go. Gold marks are moves that only its ability allows.",
        },
        Tip {
            picture: art::FUME,
            heading: "Some moves leave a trail",
            text: "Nothing may land in a green fume, and a king may not step into hatched shadow. \
                   A ringed piece is warded. Each lasts one turn.",
        },
        Tip {
            picture: art::SCROLL,
            heading: "The campaign",
            text: "Follow the banner over the map. Battles pay coins and materials, which buy \
                   abilities. Enemies grow with your power, but only so far, and bosses never do.",
        },
        Tip {
            picture: art::CROW,
            heading: "Losing costs loot, never pieces",
            text: "Each defeat brings a crow, which takes the loot of one later win or draw. Your \
                   pieces all come home.",
        },
        Tip {
            picture: art::POWER,
            heading: "You need not mate",
            text: "An enemy whose nerve runs out gives up. Night ends a battle after 60 moves, or 15 \
                   without a capture or a pawn's advance, and whoever has fought well ahead wins.",
        },
        Tip {
            picture: art::FOE_4,
            heading: "Free play has ten opponents",
            text: "Beat one with dealt armies, and without a hint or a move taken back, to earn \
                   its star. Or share the board with a friend.",
        },
        Tip {
            picture: art::WHITE_ROOK,
            heading: "With a keyboard",
            text: "Left and right go through the game. Up or Enter brings out a cursor to move with. \
                   Z takes back, H hints, F flips, P passes and M has more.",
        },
        Tip {
            picture: art::BLACK_KNIGHT,
            heading: "Make your own chaos",
            text: "In free play, the editor lets you place any pieces and give them any abilities. \
                   Positions can be copied and pasted as text.",
        },
    ],
    sounds: &sound::BANK,
    pause: Pause::Soft,
};
