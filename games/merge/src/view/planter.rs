//! The wooden planter that the items stand in.

use super::Scene;
use super::art::{self, GOLD, INK, WARNING};
use super::layout::Grid;
use crate::rules::{Board, Cell};
use pentacade_core::draw::{DrawList, Paint};
use pentacade_core::math::{Vec2, sin, vec2};

/// With this few cells empty, the player is warned.
const FEW_CELLS: usize = 3;

/// Whether so little room is left that the game may soon end.
pub fn is_tight(board: &Board) -> bool {
    board.empty().len() <= FEW_CELLS.min(board.side() - 2)
}

/// The frame and its plots. `lit` says how brightly each is pointed at.
pub fn draw(
    draw: &mut DrawList,
    grid: &Grid,
    board: &Board,
    lit: impl Fn(Cell) -> f32,
    scene: &Scene<'_>,
    time: f32,
) {
    let [fill, wood] = ["cell_color", "border_color"].map(|key| art::color(scene.settings, key));
    let (radius, texel) = (grid.radius(), grid.item_width(draw) / art::SEED.texels().x);
    let outer = radius + (grid.frame.width() - grid.area.width()) / 2.0;
    let mut outline = grid.frame.inset(-2.0);
    outline.max.y += 4.0;
    draw.rect(outline, outer + 2.0, wood.mix(INK, 0.6));
    draw.rect(grid.frame, outer, Paint::gradient(wood.lighter(0.3), wood));
    draw.rect(grid.area.inset(-1.0), radius + 3.0, wood.mix(INK, 0.1));

    let is_tight = is_tight(board);
    for cell in board.cells().iter() {
        let mut color = fill.mix(wood, 0.2 + 0.08 * ((cell.x() + cell.y()) % 2) as f32);
        if is_tight && board.get(cell).is_none() {
            color = color.mix(WARNING, 0.3 + 0.1 * sin(time * 4.0));
        }
        color = color.mix(GOLD.lighter(0.35), 0.8 * lit(cell));
        let mut plot = grid.square(cell);
        draw.rect(plot, radius, color.mix(wood.mix(INK, 0.4), 0.55));
        plot.cut_top(grid.pitch * 0.045);
        draw.rect(plot, radius, color);
        // Scattered by the cell's number, so that no two neighbours look alike.
        for scatter in [cell.index() * 7, cell.index() * 11 + 13] {
            let at =
                plot.at(0.2 + 0.15 * (scatter % 5) as f32, 0.22 + 0.19 * (scatter / 3 % 4) as f32);
            let tuft = art::TUFT.at(at, art::TUFT.texels().x * texel);
            draw.pixel_sprite(tuft.tinted(color.mix(wood, 0.3)));
        }
    }
}

/// They climb over two corners of the frame.
pub fn draw_vines(draw: &mut DrawList, grid: &Grid) {
    let width = grid.item_width(draw);
    for (corner, inward) in [(grid.frame.min, Vec2::ONE), (grid.frame.max, vec2(-1.0, -1.0))] {
        draw.pixel_sprite(art::VINE.at(corner + inward * width * 0.41, width).stretched(inward));
    }
}
