//! Where the bars, the panel and the minimap go.

use pentacade_core::game::PAUSE_CORNER;
use pentacade_core::math::{Rect, Vec2, vec2};

pub const MARGIN: f32 = 12.0;
pub const BAR: f32 = 48.0;
pub const SPACE: f32 = 8.0;
const PANEL_WIDTH: f32 = 372.0;
/// On a lower screen the panel takes the whole height, over the bars on the left.
const TALL: f32 = 540.0;
/// The turn's buttons need this much beside it.
const TURN_BAR: [f32; 2] = [204.0, 330.0];
/// The share of an upright screen that the bottom sheet takes.
const SHEET_SHARE: f32 = 0.52;
/// On a low screen it is narrower, to stay clear of the middle.
const GOAL_WIDTH: [f32; 2] = [320.0, 400.0];
const MINIMAP: [f32; 2] = [88.0, 152.0];

pub struct Layout {
    pub goods: Option<Rect>,
    /// The most that the goal's card may take, from the top down.
    pub goal: Rect,
    pub minimap: Option<Rect>,
    pub tools: Option<Rect>,
    pub turn: Rect,
    /// The most that the panel may take.
    pub panel: Option<Rect>,
    /// The map that nothing covers, but for the goal and the news.
    pub open: Rect,
    pub is_roomy: bool,
    pub is_upright: bool,
}

impl Layout {
    /// Whether the panel leaves so little of the map that hints and news must give way.
    pub fn is_crowded(&self) -> bool {
        self.panel.is_some() && !self.is_roomy
    }

    pub fn new(area: Rect, has_panel: bool) -> Self {
        let (is_upright, is_tall) = (area.height() > area.width(), area.height() >= TALL);
        let is_roomy = is_tall && !is_upright && area.width() >= 900.0;
        let (mut rest, mut panel) = (area.inset(MARGIN), None);
        let is_covering = has_panel && !is_upright && !is_roomy;
        if is_covering {
            panel =
                Some(rest.cut_left(PANEL_WIDTH.min(rest.width() - TURN_BAR[0] - SPACE).max(0.0)));
            rest.cut_left(SPACE);
        }
        let mut top = rest.cut_top(BAR);
        top.cut_right(PAUSE_CORNER - MARGIN - 4.0);
        let mut bottom = rest.cut_bottom(BAR);
        let turn = bottom.cut_right(TURN_BAR[usize::from(is_roomy)].max(if is_roomy {
            PANEL_WIDTH
        } else {
            0.0
        }));
        bottom.cut_right(SPACE);
        rest = rest.inset_by(vec2(0.0, SPACE));
        if has_panel && is_upright {
            panel = Some(rest.cut_bottom(area.height() * SHEET_SHARE));
            rest.cut_bottom(SPACE);
        } else if has_panel && is_roomy {
            panel = Some(rest.cut_right(PANEL_WIDTH));
            rest.cut_right(SPACE);
        }

        let side = MINIMAP[usize::from(is_roomy)];
        let minimap = (is_roomy || !has_panel).then(|| {
            let foot = if is_roomy { bottom.cut_left(side + SPACE) } else { rest };
            Rect::new(foot.at(0.0, 1.0) - vec2(0.0, side), Vec2::splat(side))
        });
        let goal = Rect::new(
            rest.min,
            vec2(rest.width().min(GOAL_WIDTH[usize::from(is_tall)]), rest.height()),
        );
        let shown = |bar| (!is_covering).then_some(bar);
        Self {
            goods: shown(top),
            goal,
            minimap,
            tools: shown(bottom),
            turn,
            panel,
            open: rest,
            is_roomy,
            is_upright,
        }
    }
}
