//! Where the board and the things beside it go.

use pentacade_core::game::PAUSE_CORNER;
use pentacade_core::math::{Rect, Vec2, vec2};

pub const GAP: f32 = 8.0;
/// The height of a button.
pub const ROW: f32 = 46.0;
const MARGIN: f32 = 12.0;
/// The board's frame, beyond its squares.
pub const RIM: f32 = 0.014;
/// Room for six buttons side by side.
const MIN_PANEL_WIDTH: f32 = 290.0;
const MAX_PANEL_WIDTH: f32 = 380.0;
/// An upright screen keeps this much below the board.
const MIN_PANEL_HEIGHT: f32 = 190.0;
/// A screen at least this tall has larger cards.
const ROOMY_HEIGHT: f32 = 560.0;

#[derive(Clone, Copy)]
pub struct Layout {
    /// The 64 squares.
    pub board: Rect,
    /// The far side's card, clear of the pause button.
    pub head: Rect,
    /// All the rest.
    pub panel: Rect,
}

impl Layout {
    pub fn of(area: Rect) -> Self {
        if area.height() > area.width() { Self::upright(area) } else { Self::wide(area) }
    }

    fn upright(mut area: Rect) -> Self {
        let mut top = area.cut_top(PAUSE_CORNER - 4.0);
        top.cut_right(PAUSE_CORNER - MARGIN - GAP + 4.0);
        let head = top.inset_by(vec2(MARGIN, 6.0)).moved(vec2(0.0, 2.0));
        let side = area
            .width()
            .min(area.height() - MIN_PANEL_HEIGHT)
            .max(area.height() / 2.0)
            .min(area.width());
        let board = squares(area.cut_top(side).middle(Vec2::splat(side)));
        Self { board, head, panel: area.inset_by(vec2(MARGIN, GAP)) }
    }

    fn wide(area: Rect) -> Self {
        let is_roomy = area.height() >= ROOMY_HEIGHT;
        let (margin, gap) = if is_roomy { (20.0, 20.0) } else { (3.0, GAP) };
        let room = area.inset_by(vec2(GAP, margin));
        let side = room
            .height()
            .min(room.width() - MIN_PANEL_WIDTH - gap)
            .max(room.width() / 3.0)
            .min(room.height());
        let mut both = room.middle(vec2(side + gap + MAX_PANEL_WIDTH, room.height()));
        let board = squares(both.cut_left(side).middle(Vec2::splat(side)));
        both.cut_left(gap);
        let mut panel = both.inset_by(vec2(0.0, if is_roomy { 0.0 } else { 5.0 }));
        let mut head = panel.cut_top(if is_roomy { 76.0 } else { 56.0 });
        panel.cut_top(GAP);
        head.cut_right((head.max.x - (area.max.x - PAUSE_CORNER + 4.0)).max(0.0));
        Self { board, head, panel }
    }

    /// The board alone, as large as fits.
    pub fn bare(area: Rect) -> Rect {
        squares(area.middle(Vec2::splat(area.size().min_element() * 0.92)))
    }
}

fn squares(framed: Rect) -> Rect {
    framed.inset(framed.width() * RIM)
}

/// Cuts a row of `height`, and the gap after it, from the top of `column`.
pub fn next_row(column: &mut Rect, height: f32) -> Rect {
    let row = column.cut_top(height);
    column.cut_top(GAP);
    row
}

/// The same from the bottom.
pub fn last_row(column: &mut Rect, height: f32) -> Rect {
    let row = column.cut_bottom(height);
    column.cut_bottom(GAP);
    row
}
