//! Where everything goes: stacked on an upright screen, and either side of the grid on a wide one.

use super::art;
use crate::rules::Cell;
use pentacade_core::draw::{Camera, DrawList};
use pentacade_core::game::PAUSE_CORNER;
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::ui::TOUCH_TARGET;

/// From one cell to the next in the units that effects are placed in.
pub const PITCH: f32 = 100.0;

const MARGIN: f32 = 12.0;
const GAP: f32 = 10.0;
/// Between cards in a column: the lower one's tab stands in it.
const CARD_GAP: f32 = 19.0;
/// With room, the cells of a 5×5 grid are 120 across with gaps of 8. Others keep that proportion.
const FULL_PITCH: f32 = 128.0;
const GAP_SHARE: f32 = 8.0 / FULL_PITCH;
const CORNER_SHARE: f32 = 0.13;
/// A grid of fewer cells grows to this width.
const FULL_WIDTH: f32 = 5.0 * FULL_PITCH;
const SCORE_HEIGHT: f32 = 66.0;
const NEXT_HEIGHT: f32 = 88.0;
const LADDER_HEIGHT: f32 = 52.0;
/// Room for the longest of the standard names beside its picture.
const NAMED_LADDER_WIDTH: f32 = 140.0;
const TOOL_HEIGHT: f32 = 64.0;
const RESTART: f32 = 56.0;
/// What an upright screen needs besides the grid, with the ladder left out.
const UPRIGHT_CHROME: f32 = SCORE_HEIGHT + NEXT_HEIGHT + TOOL_HEIGHT + 3.0 * GAP + 2.0 * MARGIN;
const COLUMN_WIDTHS: [f32; 2] = [112.0, 250.0];

/// The cells on screen.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The cells, with half a gap round the outside.
    pub area: Rect,
    /// With its border.
    pub frame: Rect,
    pub pitch: f32,
    side: usize,
}

impl Grid {
    /// As large as fits round `center` in a square of `room`, margins included.
    fn new(center: Vec2, room: f32, side: usize) -> Self {
        let cells = side as f32;
        // Margin and border give way before a cell gets too small to tap.
        let edge = ((room - cells * TOUCH_TARGET) / 2.0).clamp(5.0, MARGIN + room / 80.0);
        let pitch = ((room - 2.0 * edge) / cells).clamp(1.0, FULL_PITCH.max(FULL_WIDTH / cells));
        let area = Rect::centered(center, Vec2::splat(pitch * cells));
        Self { area, frame: area.inset(-(edge * 0.36).max(3.0)), pitch, side }
    }

    /// All that counts as a tap on `cell`: no tap falls between two.
    pub fn target(&self, cell: Cell) -> Rect {
        Rect::centered(self.center(cell), Vec2::splat(self.pitch))
    }

    pub fn square(&self, cell: Cell) -> Rect {
        self.target(cell).inset(self.pitch * GAP_SHARE / 2.0)
    }

    /// At a whole number of pixels to a texel.
    pub fn item_width(&self, draw: &DrawList) -> f32 {
        art::width_in(draw, self.pitch * (1.0 - GAP_SHARE))
    }

    /// Of a square's corners.
    pub fn radius(&self) -> f32 {
        self.pitch * CORNER_SHARE
    }

    pub fn center(&self, cell: Cell) -> Vec2 {
        self.camera().to_screen(spot(cell))
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let [x, y] = ((point - self.area.min) / self.pitch).to_array();
        let index = |along: f32| (along as usize).min(self.side - 1);
        self.area.contains(point).then(|| Cell::new(index(x), index(y)))
    }

    /// Shows what is placed by [`spot`].
    pub fn camera(&self) -> Camera {
        Camera { focus: Vec2::ZERO, anchor: self.area.min, zoom: self.pitch / PITCH }
    }
}

/// The middle of `cell`, in units that do not change with the window.
pub fn spot(cell: Cell) -> Vec2 {
    (vec2(cell.x() as f32, cell.y() as f32) + 0.5) * PITCH
}

/// A part that there is no room for is empty.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub grid: Grid,
    pub score: Rect,
    pub next: Rect,
    pub combo: Rect,
    pub goal: Rect,
    /// On a small screen, this lies over the combo.
    pub message: Rect,
    pub ladder: Rect,
    /// Undo, then each power-up.
    pub tools: [Rect; 4],
    pub restart: Rect,
}

impl Layout {
    /// Without `extras` there is no preview, combo counter or tool.
    pub fn new(area: Rect, side: usize, extras: bool) -> Self {
        let stacked = area.width().min(area.height() - UPRIGHT_CHROME);
        let between = area.height().min(area.width() - 2.0 * (COLUMN_WIDTHS[0] + MARGIN));
        if stacked >= between {
            Self::upright(area, stacked, side, extras)
        } else {
            Self::wide(area, Grid::new(area.center(), between, side), extras)
        }
    }

    /// The grid, with the score and every tier beside it.
    pub fn preview(area: Rect, side: usize) -> Self {
        let mut rest = area;
        let column = (area.width() * 0.36).clamp(NAMED_LADDER_WIDTH, COLUMN_WIDTHS[1]);
        let mut column = rest.cut_right(column).inset_by(vec2(0.0, MARGIN));
        column.cut_right(MARGIN / 2.0);
        rest.cut_top(40.0);
        rest.cut_right(GAP / 2.0);
        let grid = Grid::new(rest.center(), rest.size().min_element(), side);
        column = column.middle(vec2(column.width(), 560.0));
        let score = column.cut_top(if column.height() > 400.0 { 96.0 } else { 44.0 });
        column.cut_top(GAP / 2.0);
        Self { score, ladder: column, ..Self::bare(grid) }
    }

    fn bare(grid: Grid) -> Self {
        let none = Rect::default();
        let [score, next, combo, goal, message, ladder, restart] = [none; 7];
        Self { grid, score, next, combo, goal, message, ladder, tools: [none; 4], restart }
    }

    fn upright(area: Rect, room: f32, side: usize, extras: bool) -> Self {
        let size = Grid::new(Vec2::ZERO, room, side).frame.size();
        let inner = area.inset(MARGIN);
        let mut column = inner.middle(vec2(size.x.max(420.0), inner.height()));
        let mut score = column.cut_top(SCORE_HEIGHT);
        score.max.x = score.max.x.min(area.max.x - PAUSE_CORNER);
        let mut bar = column.cut_bottom(TOOL_HEIGHT);

        let spare = column.height() - NEXT_HEIGHT - size.y;
        let ladder = if spare >= LADDER_HEIGHT + 4.0 * GAP { LADDER_HEIGHT } else { 0.0 };
        let gap = ((spare - ladder) / if ladder > 0.0 { 4.0 } else { 3.0 }).max(0.0);
        let close = (gap - 3.0).clamp(0.0, 1.6 * GAP);
        column.cut_top(gap + (gap - close) + 3.0);
        let mut message = column.cut_top(NEXT_HEIGHT);
        column.cut_top(close);
        let grid = Grid::new(column.cut_top(size.y).center(), room, side);
        column.cut_top(close);

        let mut layout = Self { score, ladder: column.cut_top(ladder), ..Self::bare(grid) };
        layout.restart = bar.cut_right(RESTART).cut_bottom(RESTART);
        bar.cut_right(2.0 * GAP);
        if extras {
            layout.next = message.cut_left(NEXT_HEIGHT);
            message.cut_left(GAP);
            layout.combo = message;
            layout.tools = core::array::from_fn(|index| bar.column(index, 4, GAP * 0.7));
        } else {
            layout.goal = bar.cut_bottom(RESTART);
        }
        Self { message, ..layout }
    }

    fn wide(area: Rect, grid: Grid, extras: bool) -> Self {
        let beside = (area.width() - grid.frame.width()) / 2.0;
        let gap = (beside * 0.08).min(2.4 * GAP);
        let size =
            vec2((beside - gap - MARGIN).min(COLUMN_WIDTHS[1]), grid.frame.height().max(440.0));
        let size = size.min(area.inset(MARGIN).size());
        let away = vec2(grid.frame.width() / 2.0 + gap + size.x / 2.0, 0.0);
        let [mut left, mut right] =
            [-away, away].map(|side| Rect::centered(area.center() + side, size));
        let roomy = size.y > 520.0;
        let next_row =
            |column: &mut Rect, height: f32| column.cut_top(height + GAP).cut_top(height);

        let mut layout = Self::bare(grid);
        let mut next_card = |height: f32| left.cut_top(height + CARD_GAP).cut_top(height);
        layout.score = next_card(if roomy { 120.0 } else { 88.0 });
        if extras {
            layout.next = next_card(if roomy { 150.0 } else { 88.0 });
        }
        if extras && roomy {
            layout.combo = next_card(80.0);
        }
        if size.y > if extras { 620.0 } else { 300.0 } {
            layout.goal = next_card(if roomy { 104.0 } else { 80.0 });
        }
        layout.message = left;
        if extras && !roomy {
            layout.combo = left.cut_top(80.0);
        }

        if right.max.x > area.max.x - PAUSE_CORNER {
            right.min.y = right.min.y.max(area.min.y + PAUSE_CORNER);
        }
        layout.restart = right.cut_bottom(TOUCH_TARGET + if roomy { 4.0 } else { 0.0 });
        right.cut_bottom(GAP);
        if extras {
            let across = if !roomy && right.width() >= 4.0 * (TOUCH_TARGET + GAP) { 4 } else { 2 };
            let (rows, height) = (4 / across, if roomy { TOOL_HEIGHT } else { 52.0 });
            let mut bar = right.cut_bottom(rows as f32 * (height + GAP) - GAP);
            right.cut_bottom(GAP);
            for tools in layout.tools.chunks_mut(across) {
                let row = next_row(&mut bar, height);
                for (index, tool) in tools.iter_mut().enumerate() {
                    *tool = row.column(index, across, GAP * 0.7);
                }
            }
        }
        Self { ladder: right, ..layout }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_room_a_cell_is_120_across_and_8_from_the_next() {
        for screen in [vec2(720.0, 1280.0), vec2(1280.0, 720.0)] {
            let grid = Layout::new(Rect::new(Vec2::ZERO, screen), 5, true).grid;
            let [first, second] = [0, 1].map(|x| grid.square(Cell::new(x, 0)));
            assert_eq!((first.width(), second.min.x - first.max.x), (120.0, 8.0));
            assert_eq!(grid.area.center().x, screen.x / 2.0);
        }
    }

    #[test]
    fn no_part_covers_another_or_leaves_the_screen() {
        let screens = [(1280, 720), (1024, 600), (390, 763), (750, 369), (320, 568), (520, 330)];
        for (screen, extras) in screens.into_iter().flat_map(|size| [(size, true), (size, false)]) {
            let area = Rect::new(Vec2::ZERO, vec2(screen.0 as f32, screen.1 as f32));
            let Layout { grid, score, next, combo, goal, ladder, tools, restart, .. } =
                Layout::new(area, 5, extras);
            let parts = [grid.frame, score, next, combo, goal, ladder, tools[0], tools[3], restart];
            let parts =
                parts.into_iter().filter(|part| part.size().min_element() > 0.0).enumerate();
            for (index, part) in parts.clone() {
                assert_eq!(part.intersection(area), part, "{screen:?}");
                let covered = parts.clone().take(index).find(|(_, other)| other.overlaps(part));
                assert_eq!(covered, None, "{part:?} at {screen:?}");
            }
        }
    }

    #[test]
    fn every_point_of_the_grid_is_in_the_cell_drawn_there() {
        let grid = Layout::new(Rect::new(Vec2::ZERO, vec2(390.0, 763.0)), 8, true).grid;
        for cell in crate::rules::Board::new(8).cells().iter() {
            let inside = grid.target(cell).inset(0.01);
            assert_eq!([inside.min, inside.max].map(|at| grid.cell_at(at)), [Some(cell); 2]);
        }
        assert_eq!(grid.cell_at(grid.area.max + 0.01), None);
    }
}
