//! The sprites, and the colours that go with them.

use crate::rules::cloud::State;
use crate::rules::foes::Kind;
use crate::rules::gifts::Gift;
use crate::rules::traps::TrapKind;
use crate::rules::tuning::LEVELS;
use crate::rules::{Mode, Run};
use pentacade_core::draw::{Color, Sheet, Sprite};
use pentacade_core::settings::Settings;

include!(concat!(env!("OUT_DIR"), "/cover.rs"));
include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

pub const VOID: Color = Color::hex(0x03050B);
pub const CYAN: Color = Color::hex(0x46E0FF);
pub const AMBER: Color = Color::hex(0xFFB23E);
pub const VIOLET: Color = Color::hex(0xA98BFF);
pub const ROSE: Color = Color::hex(0xFF648B);
pub const GREEN: Color = Color::hex(0x5CFF8A);
pub const DANGER: Color = Color::hex(0xFF3D6E);
pub const SICKLY: Color = Color::hex(0xE8E05A);
pub const GOLD: Color = Color::hex(0xFFE29A);
pub const GREY: Color = Color::hex(0x6C7380);

/// How one level looks.
pub struct Decor {
    pub pattern: Sprite,
    pub floor: Color,
    pub wall: Color,
    pub mist: Color,
}

static DECORS: [Decor; LEVELS] = [
    Decor {
        pattern: FLOOR_1,
        floor: Color::hex(0x0F2448),
        wall: Color::hex(0x4FA8FF),
        mist: Color::hex(0x1B2C4C),
    },
    Decor {
        pattern: FLOOR_2,
        floor: Color::hex(0x0C2B35),
        wall: Color::hex(0xE9C877),
        mist: Color::hex(0x1B3638),
    },
    Decor {
        pattern: FLOOR_3,
        floor: Color::hex(0x1E1542),
        wall: Color::hex(0xB78CFF),
        mist: Color::hex(0x2C1F4A),
    },
];

pub fn decor(run: &Run) -> &'static Decor {
    &DECORS[if run.mode == Mode::Story { run.quest.level.into() } else { 0 }]
}

pub fn state_color(state: State, settings: &Settings) -> Color {
    Color::hex(settings.list("cloud_colors")[state as usize] as u32)
}

/// The state that most of the cloud is in.
pub fn mood(run: &Run) -> State {
    match run.orders.charging {
        true => State::Charge,
        false if 2 * run.cloud.census.orbiting < run.cloud.count() => State::Recall,
        false => State::Orbit,
    }
}

/// By what it serves: strikes, the cloud, food, the senses or the hexagon itself.
pub fn gift_color(gift: Gift) -> Color {
    match gift {
        Gift::Firepower | Gift::Halo | Gift::Reach | Gift::Riptide => AMBER,
        Gift::Shield | Gift::Swift | Gift::Brood | Gift::Mend => CYAN,
        Gift::Lean | Gift::Harvest | Gift::Siphon => GREEN,
        Gift::TrapSense | Gift::FarSight => VIOLET,
        Gift::Aegis | Gift::Vigour | Gift::SecondWind => ROSE,
    }
}

pub fn trap(kind: TrapKind) -> Sprite {
    match kind {
        TrapKind::Mire => MIRE,
        TrapKind::Snare => SNARE,
        TrapKind::Hush => HUSH,
    }
}

/// An enemy's picture, and the colour of its glow and its fragments.
pub fn costume(kind: Kind) -> (Sprite, Color) {
    const EMBER: Color = Color::hex(0xFF5A3C);
    const MAGENTA: Color = Color::hex(0xFF4FD8);
    match kind {
        Kind::Sentry => (SENTRY, DANGER),
        Kind::Dart => (DART, EMBER),
        Kind::Spire => (SPIRE, MAGENTA),
        Kind::Pulsar => (PULSAR, DANGER),
        Kind::Hive => (HIVE, MAGENTA),
        Kind::Mite => (MITE, DANGER),
        Kind::Leech => (LEECH, MAGENTA),
        Kind::Bulwark => (BULWARK, EMBER),
        Kind::Orofice => (OROFICE, DANGER),
        Kind::Heptarch => (HEPTARCH, Color::hex(0xFF8A2E)),
        Kind::Metagon => (EYE, MAGENTA),
    }
}
