//! The ruined world behind the board and the title.

use super::art;
use crate::content::RegionId;
use pentacade_chess_board::{Ability, Kind, Side};
use pentacade_core::draw::{Color, DrawList, Paint};
use pentacade_core::flourish::scatter;
use pentacade_core::math::{Rect, Vec2, sin, vec2};

struct Sky {
    top: Color,
    horizon: Color,
    /// Each range of ruins, farthest first.
    ruins: [Color; 2],
}

const NIGHT: Sky = Sky {
    top: Color::hex(0x131B24),
    horizon: Color::hex(0x33344E),
    ruins: [Color::hex(0x252A3D), Color::hex(0x171F2B)],
};
const DUSK: Sky = Sky {
    top: Color::hex(0x1D1838),
    horizon: Color::hex(0xC8645C),
    ruins: [Color::hex(0x5B3358), Color::hex(0x241C3A)],
};

/// What drifts about the title: a piece, its ability, its place on a wide screen and on an upright
/// one, and its size, all as shares of the screen. The first two stay where there is little room.
const ADRIFT: [(Side, Kind, Ability, [Vec2; 2], f32); 6] = [
    (Side::White, Kind::Knight, Ability::Rider, [vec2(0.11, 0.66), vec2(0.18, 0.89)], 0.3),
    (Side::Black, Kind::Queen, Ability::Spooky, [vec2(0.89, 0.62), vec2(0.82, 0.89)], 0.32),
    (Side::White, Kind::Rook, Ability::Cannon, [vec2(0.17, 0.2), vec2(0.32, 0.085)], 0.17),
    (Side::Black, Kind::Bishop, Ability::Ranger, [vec2(0.84, 0.17), vec2(0.74, 0.08)], 0.17),
    (Side::White, Kind::Pawn, Ability::Eagle, [vec2(0.3, 0.85), vec2(0.42, 0.92)], 0.16),
    (Side::Black, Kind::Pawn, Ability::Drunkard, [vec2(0.7, 0.87), vec2(0.58, 0.93)], 0.16),
];
/// On a screen lower than this, the menu leaves only its upper corners free.
const LOW_SCREEN: f32 = 500.0;
const STARS: u16 = 48;
/// Chips of the Great Board, still falling through the title's sky.
const CHIPS: u16 = 26;
const HALO: Color = Color::hex(0xF59A8C).faded(0.4);

/// The ruins stay out of `panel`, where they would show in slivers between its cards.
pub fn behind_board(
    draw: &mut DrawList,
    screen: Rect,
    panel: Option<Rect>,
    region: Option<RegionId>,
    is_veiled: bool,
) {
    let sky = region.map_or(NIGHT, |region| {
        let [top, horizon] = region.sky;
        Sky { top, horizon, ruins: [top.mix(horizon, 0.55), top.mix(horizon, 0.12)] }
    });
    heavens(draw, screen, &sky, 0.0);
    // On a phone, the board and the panel would hide them.
    if panel.is_none() || (LOW_SCREEN..screen.width()).contains(&screen.height()) {
        ruins(draw, screen, &sky, 0.0);
        // A dialog's veil calms them as well, and the dialog needs the draw call.
        if let Some(panel) = panel.filter(|_| !is_veiled) {
            draw.rect(panel.inset(-4.0), 14.0, Paint::soft(sky.top.darker(0.25), 4.0));
        }
    }
}

pub fn behind_title(draw: &mut DrawList, screen: Rect, time: f32) {
    heavens(draw, screen, &DUSK, time);
    ruins(draw, screen, &DUSK, time);
    for chip in 0..CHIPS {
        let [x, y, size] = scatter(STARS + chip);
        let fallen = (y + time * (0.01 + 0.02 * size)) % 1.0;
        let color = [art::CREAM, art::GOLD][usize::from(chip % 2)].faded(0.08 + 0.2 * size);
        let chip = art::SHARD.at(screen.at(x, 1.1 * fallen - 0.05), 10.0 + 20.0 * size);
        draw.sprite(chip.turned(time * (size - 0.5) + 9.0 * y).tinted(color));
    }
    let is_upright = screen.height() > screen.width();
    let is_low = screen.height() < LOW_SCREEN;
    let shown = ADRIFT.into_iter().take(if is_low { 2 } else { ADRIFT.len() });
    for (index, (side, kind, ability, places, size)) in shown.enumerate() {
        let place =
            if is_low { vec2([0.2, 0.8][index], 0.24) } else { places[usize::from(is_upright)] };
        let phase = time * 0.7 + index as f32 * 1.9;
        let center = screen.at(place.x, place.y) + vec2(0.0, 7.0 * sin(phase));
        let width = size * screen.size().min_element();
        let facing = vec2(if side == Side::White { -1.0 } else { 1.0 }, 1.0);
        let tilt = 0.14 * sin(phase * 0.6 + 1.0);
        draw.sprite(art::RAYS.at(center, 1.6 * width).turned(0.1 * phase).tinted(HALO));
        draw.sprite(art::piece(side, kind).at(center, width).stretched(facing).turned(tilt));
        draw.sprite(
            art::mark(ability).at(center + vec2(0.3 * facing.x, 0.24) * width, 0.27 * width),
        );
    }
}

fn heavens(draw: &mut DrawList, screen: Rect, sky: &Sky, time: f32) {
    draw.set_background(sky.top);
    let lower = Rect { min: screen.at(0.0, 0.25), ..screen }.inset_by(vec2(-2.0, 0.0));
    draw.rect(lower, 0.0, Paint::gradient(sky.top, sky.horizon));
    for star in 0..STARS {
        let [x, y, size] = scatter(star);
        let shine = (0.35 + 0.2 * sin(time + size * 40.0)) * (1.0 - y);
        draw.circle(screen.at(x, y * 0.6), 0.8 + size, art::CREAM.faded(shine));
    }
}

fn ruins(draw: &mut DrawList, screen: Rect, sky: &Sky, time: f32) {
    for (layer, color) in [0.0, 1.0].into_iter().zip(sky.ruins) {
        let width = screen.size().min_element() * (1.25 + 0.55 * layer);
        let foot = screen.max.y + 1.0 - width * 0.07 * (1.0 - layer);
        let drift = (time * (2.0 + 4.0 * layer) + width * 0.37 * layer) % width;
        if layer == 0.0 {
            draw.rect(
                Rect { min: vec2(screen.min.x - 2.0, foot - 4.0), ..screen.inset(-2.0) },
                0.0,
                color,
            );
        }
        for tile in 0..((screen.width() / width) as u8).saturating_add(2).min(8) {
            let center =
                vec2(screen.min.x - drift + (f32::from(tile) + 0.5) * width, foot - width / 8.0);
            // Neighbours overlap, or their soft edges would leave a seam.
            draw.sprite(art::RUINS.at(center, width + 3.0).tinted(color));
        }
    }
}
