//! Draws the ground, the walls and the forest beyond them.

use super::art::*;
use super::light::Light;
use super::terrain::{Cell, Ground, Terrain};
use pentacade_core::draw::{Color, DrawList, Paint, Sprite};
use pentacade_core::math::{Rect, TAU, Vec2, ceil, floor, round, vec2};

const FOREST_FLOOR: Color = Color::hex(0x27452F);
const GRASS_TILE_SIZE: f32 = 256.0;
const WALL_SIZE: Vec2 = vec2(128.0, 48.0);
const TOWER_SIZE: f32 = 112.0;
const TREE_SPACING: f32 = 120.0;
const GRID_SPACING: f32 = 128.0;
/// No decoration reaches further than this from the middle of its cell.
const DECORATION_REACH: f32 = 80.0;

/// A sprite, its width, and the chance that a cell has it.
type Decoration = (Sprite, f32, f32);

const ON_GRASS: &[Decoration] = &[
    (TUFT_1, 32.0, 0.07),
    (TUFT_2, 32.0, 0.07),
    (TUFT_3, 32.0, 0.07),
    (CLOVER, 48.0, 0.06),
    (FLOWERS_1, 32.0, 0.02),
    (FLOWERS_2, 32.0, 0.02),
    (FLOWERS_3, 32.0, 0.012),
    (MUSHROOMS, 30.0, 0.008),
];
const ON_DIRT: &[Decoration] = &[
    (PEBBLES_1, 44.0, 0.08),
    (PEBBLES_2, 44.0, 0.08),
    (PEBBLES_3, 44.0, 0.06),
    (CRACK_1, 56.0, 0.06),
    (CRACK_2, 56.0, 0.06),
    (BONES, 42.0, 0.015),
];
/// Stones that interlock from cell to cell, by row and column.
const PAVING: [[Sprite; 3]; 3] = [
    [PAVING_1, PAVING_2, PAVING_3],
    [PAVING_4, PAVING_5, PAVING_6],
    [PAVING_7, PAVING_8, PAVING_9],
];
const PAVING_CELLS_WIDE: f32 = 100.0 / 64.0;
const BLOBS: [Sprite; 3] = [BLOB_1, BLOB_2, BLOB_3];
const TREES: [Sprite; 2] = [TREE_1, TREE_2];

impl Ground {
    /// Its colour, and that of a patch's rim.
    pub fn colors(self) -> [Color; 2] {
        match self {
            Self::Grass => [0x5F9E4A; 2],
            Self::Dirt => [0xB8935F, 0x96784A],
            Self::Stone => [0x767F7C, 0x5C8250],
        }
        .map(Color::hex)
    }
}

fn pick(sprites: &[Sprite], luck: f32) -> Sprite {
    sprites[(luck * sprites.len() as f32) as usize]
}

/// The floor of an arena `size` wide, as far as it lies in `view`.
pub fn draw_floor(draw: &mut DrawList, terrain: &Terrain, size: f32, view: Rect, light: Light) {
    draw.set_background(light.on_color(FOREST_FLOOR));
    let tiles = round(size / GRASS_TILE_SIZE);
    let [first, last] = [view.min, view.max]
        .map(|at| (at * tiles / size).clamp(Vec2::ZERO, Vec2::splat(tiles - 1.0)));
    for row in first.y as u32..=last.y as u32 {
        for column in first.x as u32..=last.x as u32 {
            let middle = (vec2(column as f32, row as f32) + 0.5) * size / tiles;
            // Slightly oversize, so that rounding opens no cracks.
            draw.sprite(light.on(GRASS_TILE.at(middle, size / tiles + 0.25)));
        }
    }
    let cells = terrain.cells_in(view.inset(-DECORATION_REACH));
    for cell in cells.clone().filter(|cell| cell.ground == Ground::Grass) {
        decorate(draw, terrain, cell, ON_GRASS, 22.0, light);
    }
    for ground in [Ground::Dirt, Ground::Stone] {
        let patch = cells.clone().filter(|cell| cell.ground == ground);
        let [fill, rim] = ground.colors().map(|color| light.on_color(color));
        patch.clone().for_each(|cell| blob(draw, terrain, cell, rim, 9.0));
        patch.clone().for_each(|cell| blob(draw, terrain, cell, fill, 0.0));
        for cell in patch {
            let [turn, shade, ..] = terrain.luck(cell.column, cell.row, 2);
            if ground == Ground::Dirt {
                draw.sprite(light.on(SPECKLE.at(cell.center, 74.0).turned(turn * TAU)));
                decorate(draw, terrain, cell, ON_DIRT, 10.0, light);
            } else {
                let stones = PAVING[cell.row as usize % 3][cell.column as usize % 3];
                let stones = stones.at(cell.center, terrain.cell_size() * PAVING_CELLS_WIDE);
                draw.sprite(light.on(stones.tinted(Color::WHITE.darker(0.06 * shade))));
            }
        }
    }
}

/// The lines of light that the last era lays on the floor, as far as `era` has come into it.
pub fn draw_grid(draw: &mut DrawList, size: f32, view: Rect, era: f32) {
    let strength = era - (NEON_ERA - 1) as f32;
    if strength < 0.05 {
        return;
    }
    let color = COSTUMES[NEON_ERA].color.faded(0.16 * strength);
    let floor = view.intersection(Rect::new(Vec2::ZERO, Vec2::splat(size)));
    for axis in 0..2 {
        let (mut from, mut to) = (floor.min, floor.max);
        for line in ceil(from[axis] / GRID_SPACING) as u32..=(to[axis] / GRID_SPACING) as u32 {
            from[axis] = line as f32 * GRID_SPACING;
            to[axis] = from[axis];
            draw.line(from, to, 2.0, color);
        }
    }
}

/// Overlapping blobs of one colour merge into a patch with a wandering edge.
fn blob(draw: &mut DrawList, terrain: &Terrain, cell: Cell, color: Color, swell: f32) {
    let (mut kin, mut toward_kin) = (0, Vec2::ZERO);
    for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        if terrain.at(cell.column + x, cell.row + y) == cell.ground {
            kin += 1;
            toward_kin += vec2(x as f32, y as f32);
        }
    }
    if kin == 4 {
        // The inside of a patch has no rim, and a square covers it with a third of the pixels.
        if swell == 0.0 {
            draw.sprite(SOLID.at(cell.center, terrain.cell_size() + 0.5).tinted(color));
        }
        return;
    }
    let [turn, kind, ..] = terrain.luck(cell.column, cell.row, 3);
    // Leaning inward rounds off the grid's corners.
    let (at, width) = (cell.center + toward_kin * 7.0, terrain.cell_size() * 1.9 + swell);
    draw.sprite(pick(&BLOBS, kind).at(at, width).turned(turn * TAU).tinted(color));
}

fn decorate(
    draw: &mut DrawList,
    terrain: &Terrain,
    cell: Cell,
    kinds: &[Decoration],
    wander: f32,
    light: Light,
) {
    let [mut roll, scale, x, y] = terrain.luck(cell.column, cell.row, 4);
    for &(sprite, width, chance) in kinds {
        roll -= chance;
        if roll < 0.0 {
            let at = cell.center + (vec2(x, y) - 0.5) * 2.0 * wander;
            // Mirrored rather than turned, since their shadows are drawn in.
            let mirror = vec2(if (cell.column + cell.row) % 2 == 0 { 1.0 } else { -1.0 }, 1.0);
            let stamp = sprite.at(at, width * (0.85 + 0.3 * scale)).stretched(mirror);
            return draw.sprite(light.on(stamp));
        }
    }
}

/// The walls, their towers and the trees outside.
pub fn draw_border(draw: &mut DrawList, terrain: &Terrain, size: f32, view: Rect, light: Light) {
    let arena = Rect::new(Vec2::ZERO, Vec2::splat(size));
    let clearing = arena.inset(-WALL_SIZE.y - 46.0);
    let span = |low: f32, high: f32| {
        floor(low / TREE_SPACING) as i32 - 1..=ceil(high / TREE_SPACING) as i32 + 1
    };
    for row in span(view.min.y, view.max.y) {
        for column in span(view.min.x, view.max.x) {
            let [kind, scale, x, y] = terrain.luck(column, row, 5);
            let at = (vec2(column as f32, row as f32) + (vec2(x, y) - 0.5) * 0.7) * TREE_SPACING;
            if !clearing.contains(at) {
                let shade = Color::WHITE.darker(0.3 * (1.0 - scale));
                let tree = pick(&TREES, kind).at(at, 125.0 + 70.0 * scale);
                draw.sprite(light.on(tree.tinted(shade)));
            }
        }
    }

    let pieces = round(size / WALL_SIZE.x);
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| arena.at(x, y));
    let sides =
        || (0..4).map(|side| (corners[side], (corners[(side + 1) % 4] - corners[side]) / size));
    for (corner, along) in sides() {
        let start = corner - along.perp() * WALL_SIZE.y / 2.0;
        draw.line(
            start,
            start + along * size,
            WALL_SIZE.y + 14.0,
            Paint::soft(INK.faded(0.45), 14.0),
        );
    }
    for (corner, along) in sides() {
        let start = corner - along.perp() * WALL_SIZE.y / 2.0;
        let stretch = vec2((size / pieces + 0.25) / WALL_SIZE.x, 1.0);
        for piece in 0..pieces as u32 {
            let at = start + along * (piece as f32 + 0.5) * size / pieces;
            draw.sprite(WALL.at(at, WALL_SIZE.x).stretched(stretch).pointing(along));
        }
    }
    for corner in corners {
        let outward = (corner - arena.center()).signum();
        draw.sprite(TOWER.at(corner + outward * TOWER_SIZE * 0.3, TOWER_SIZE));
    }
}
