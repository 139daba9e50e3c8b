//! Walls, as contour lines of the rules' own field, so that what is drawn is what is hit.

use super::Frame;
use crate::rules::tiles::Tile;
use crate::rules::tuning::TILE;
use crate::view::art::{self, VOID};
use pentacade_core::draw::DrawList;
use pentacade_core::math::{Vec2, ease, vec2};

/// A second, dimmer line this deep in the rock gives walls a body.
const DEPTH: f32 = 15.0;
/// How bright a wall stays once it has been seen.
const REMEMBERED: f32 = 0.36;

pub fn draw(draw: &mut DrawList, frame: Frame<'_>) {
    let run = frame.scene.rules;
    let (color, width) = (art::decor(run).wall, 3.0_f32.max(1.6 * frame.pixel));
    for tile in Tile::all_in(frame.seen.inset(-TILE)).filter(|&tile| run.sight.explored.has(tile)) {
        let corners = run.walls.corners(tile);
        if corners.iter().all(|&corner| corner > 0.0) {
            continue;
        }
        for (level, width, strength) in [(-DEPTH, width * 0.5, 0.36), (0.0, width, 1.0)] {
            let Some([from, to]) = contour(corners.map(|corner| corner - level)) else { continue };
            let [from, to] = [from, to].map(|end| tile.corner() + end * TILE);
            let light = frame.fog.light(from.midpoint(to));
            // Opaque, so that the joints between pieces do not show.
            let color = VOID.mix(
                color.lighter(0.25 * light),
                (REMEMBERED + (1.0 - REMEMBERED) * light) * strength,
            );
            // A wall thins out toward the edge of what is known, so that no stray piece stands alone.
            let known = ease::smooth(frame.fog.known(from.midpoint(to)) * 2.5 - 0.6);
            draw.line(from, to, width, color.faded(known * (1.0 - frame.fog.dawn)));
        }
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
