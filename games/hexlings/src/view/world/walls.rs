//! Walls, as contour lines of the rules' own field, so that what is drawn is what is hit.

use super::Frame;
use crate::rules::tiles::Tile;
use crate::rules::tuning::TILE;
use crate::view::art::{self, VOID};
use pentacade_core::draw::DrawList;
use pentacade_core::math::{Vec2, ease, vec2};

/// A dim band in the rock gives walls a body: its width, and how deep its middle lies.
const BAND: [f32; 2] = [17.0, 10.0];
const BAND_STRENGTH: f32 = 0.24;
/// How bright a wall stays once it has been seen.
const REMEMBERED: f32 = 0.36;

pub fn draw(draw: &mut DrawList, frame: Frame<'_>) {
    // The band first, or it would cut the edge at corners.
    draw_layer(draw, frame, BAND, BAND_STRENGTH);
    draw_layer(draw, frame, [3.5_f32.max(2.0 * frame.pixel), 0.0], 1.0);
}

fn draw_layer(draw: &mut DrawList, frame: Frame<'_>, [width, depth]: [f32; 2], strength: f32) {
    let run = frame.scene.rules;
    let (color, left) = (art::decor(run).wall, 1.0 - ease::smooth(3.0 * crate::view::dawn(run)));
    for tile in Tile::all_in(frame.seen.inset(-TILE)) {
        let corners = run.walls.corners(tile);
        if corners.iter().all(|&it| it > 0.0) || corners.iter().all(|&it| it <= 0.0) {
            continue;
        }
        let Some(ends) = contour(corners) else { continue };
        let [from, to] = ends.map(|end| tile.corner() + end * TILE);
        // A wall thins out toward the edge of what is known, so that no stray piece stands alone.
        let known = ease::smooth(frame.fog.known(from.midpoint(to)) * 2.5 - 0.6);
        if known == 0.0 {
            continue;
        }
        let [top_left, top_right, bottom_left, bottom_right] = corners;
        let inward = vec2(
            top_left + bottom_left - top_right - bottom_right,
            top_left + top_right - bottom_left - bottom_right,
        );
        let (shift, light) =
            (inward.normalize_or_zero() * depth, frame.fog.light(from.midpoint(to)));
        // Opaque, so that the joints between pieces do not show.
        let color = VOID.mix(
            color.lighter(0.25 * light * strength),
            (REMEMBERED + (1.0 - REMEMBERED) * light) * strength,
        );
        draw.line(from + shift, to + shift, width, color.faded(known * left));
    }
}

/// Where the line of zeros enters and leaves a unit square with these values at its corners.
fn contour([top_left, top_right, bottom_left, bottom_right]: [f32; 4]) -> Option<[Vec2; 2]> {
    let round = [
        (vec2(0.0, 0.0), top_left),
        (vec2(1.0, 0.0), top_right),
        (vec2(1.0, 1.0), bottom_right),
        (vec2(0.0, 1.0), bottom_left),
    ];
    let mut crossings = (0..4).filter_map(|side| {
        let ((from, here), (to, there)) = (round[side], round[(side + 1) % 4]);
        ((here > 0.0) != (there > 0.0)).then(|| from.lerp(to, here / (here - there)))
    });
    Some([crossings.next()?, crossings.next()?])
}
