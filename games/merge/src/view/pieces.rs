//! The grid and the items on it, with every way that they move.

use super::Scene;
use super::art::{self, GOLD, INK, Item, WARNING};
use super::controls::Focus;
use super::layout::Grid;
use super::sequence::Sequence;
use crate::rules::{Board, Cell, Cells, Event, MAX_CELLS, Power};
use pentacade_core::draw::{Color, DrawList, Paint};
use pentacade_core::math::{PI, Rect, Vec2, approach, ease, exp, floor, lerp, sin, vec2};

const ARRIVE_SECONDS: f32 = 0.26;
const SHAKE_SECONDS: f32 = 0.3;
const BLINK_SECONDS: f32 = 0.16;
/// Long enough ago for any animation to have ended.
const LONG_AGO: f32 = 100.0;
/// With this few cells empty, they glow as a warning.
const FEW_CELLS: usize = 3;

#[derive(Clone, Copy)]
struct Square {
    /// Seconds since its item arrived, and whether by a merge.
    arrived: (f32, bool),
    /// Seconds since it was tapped in vain.
    shaken: f32,
    lit: f32,
}

pub struct Pieces {
    squares: [Square; MAX_CELLS],
    /// Seconds since the game ended, and everyone began to fall asleep.
    asleep: Option<f32>,
}

impl Pieces {
    pub fn new(scene: &Scene<'_>) -> Self {
        let square = Square { arrived: (LONG_AGO, false), shaken: LONG_AGO, lit: 0.0 };
        Self { squares: [square; MAX_CELLS], asleep: scene.rules.is_over().then_some(LONG_AGO) }
    }

    pub fn event(&mut self, event: Event) {
        match event {
            Event::Placed { cell, .. } => self.square(cell).arrived = (0.0, false),
            Event::Merged { into, .. } => self.square(into).arrived = (0.0, true),
            Event::Ended => self.asleep = Some(0.0),
            _ => {}
        }
    }

    /// Pops in whatever is different in `after`.
    pub fn replace(&mut self, before: &Board, after: &Board) {
        for cell in after.cells().iter().filter(|&cell| before.get(cell) != after.get(cell)) {
            self.square(cell).arrived = (0.0, false);
        }
    }

    pub fn shake(&mut self, cell: Cell) {
        self.square(cell).shaken = 0.0;
    }

    pub fn animate(&mut self, seconds: f32, focus: &Focus) {
        self.asleep = self.asleep.map(|asleep| asleep + seconds);
        for (index, square) in self.squares.iter_mut().enumerate() {
            let cell = Cell(index as u8);
            let lit = focus.cell == Some(cell) || focus.swallows.contains(cell);
            square.lit = approach(square.lit, f32::from(lit), 22.0, seconds);
            square.arrived.0 += seconds;
            square.shaken += seconds;
        }
    }

    pub fn draw_squares(
        &self,
        draw: &mut DrawList,
        grid: &Grid,
        board: &Board,
        scene: &Scene<'_>,
        time: f32,
    ) {
        let [fill, border] =
            ["cell_color", "border_color"].map(|key| art::color(scene.settings, key));
        let radius = grid.radius();
        let outer = radius + (grid.frame.width() - grid.area.width()) / 2.0 + grid.pitch * 0.03;
        draw.rect(grid.frame.moved(vec2(0.0, 5.0)), outer, border.mix(INK, 0.45));
        draw.rect(grid.frame, outer, Paint::gradient(border.lighter(0.12), border));

        let empty = board.empty();
        let is_tight = empty.len() <= FEW_CELLS.min(board.side() - 2) && !scene.rules.is_over();
        for cell in board.cells().iter() {
            let mut color = fill.mix(border, 0.08 * ((cell.x() + cell.y()) % 2) as f32);
            if is_tight && empty.contains(cell) {
                color = color.mix(WARNING, 0.16 + 0.07 * sin(time * 4.0));
            }
            color = color.mix(GOLD, 0.5 * self.squares[usize::from(cell.0)].lit);
            let mut area = grid.square(cell).moved(self.jolt(cell, grid, scene));
            draw.rect(area, radius, color.mix(border.mix(INK, 0.3), 0.3));
            area.cut_top(grid.pitch * 0.035);
            draw.rect(area, radius, color);
        }
    }

    pub fn draw_items(
        &self,
        draw: &mut DrawList,
        grid: &Grid,
        sequence: &Sequence,
        focus: &Focus,
        scene: &Scene<'_>,
        time: f32,
    ) {
        let (board, calm) = (&sequence.shown.board, scene.comfort.reduced_motion);
        let width = art::width_in(draw, art::SEED, grid.square(Cell(0)).width());
        let moving = sequence.winding_up();
        let target = match moving {
            Some((Event::Merged { into: cell, .. } | Event::Jackpot { at: cell, .. }, _)) => {
                cell.into()
            }
            _ => Cells::NONE,
        };
        // Items slide under the one that they merge into.
        for cell in (board.cells() - target).iter().chain(target.iter()) {
            let (source, travel) = match moving {
                Some((Event::Shuffled { from }, t)) => {
                    (Cell(from[usize::from(cell.0)]), ease::smooth(t))
                }
                _ => (cell, 1.0),
            };
            let Some(tier) = board.get(source) else { continue };
            let [from, to] = [source, cell].map(|cell| grid.center(cell));
            let swerve = (to - from).perp() * 0.25 * sin(travel * PI);
            let mut item = Item::new(
                tier,
                from.lerp(to, travel) + swerve + self.jolt(cell, grid, scene),
                width,
            );
            self.pose(&mut item, cell, scene, time);
            if focus.swallows.contains(cell) && !calm {
                item.center.y -= sin(time * 9.0).abs() * width * 0.06;
            }
            moving.into_iter().for_each(|(event, t)| wind_up(&mut item, cell, event, t, grid));
            let feet = item.center + vec2(0.0, width * 0.46);
            draw.rect(
                Rect::centered(feet, vec2(0.62, 0.11) * width * item.stretch.x),
                width,
                INK.faded(0.1),
            );
            item.draw(draw, scene.settings);
        }

        if let Some((Event::Removed { cell, .. }, t)) = moving {
            let reach = vec2(0.4, -0.45) * grid.pitch * (1.2 - sin(t * PI));
            draw.sprite(art::SHOVEL.at(grid.center(cell) + reach, width * 0.9).turned(0.5 * t));
        }
        draw_focus(draw, grid, width, focus, board, scene);
    }

    /// Arriving, blinking and falling asleep.
    fn pose(&self, item: &mut Item, cell: Cell, scene: &Scene<'_>, time: f32) {
        let (age, merged) = self.squares[usize::from(cell.0)].arrived;
        let t = age / ARRIVE_SECONDS;
        if merged && t < 2.0 {
            item.wash = Color::WHITE.faded((1.0 - 1.6 * t).clamp(0.0, 0.9));
            if !scene.comfort.reduced_motion {
                let wobble = exp(-2.4 * t) * (1.0 - t / 2.0);
                item.stretch = Vec2::splat(1.0 + 0.38 * wobble)
                    + vec2(1.0, -1.0) * 0.22 * wobble * sin(t * 8.0);
            }
        } else if t < 1.0 {
            item.stretch = Vec2::splat(lerp(0.35, 1.0, ease::pop(t * 1.5)));
        }
        // Each cell keeps its own time, so that no two blink together.
        let period = 3.7 + f32::from(cell.0 % 7) * 0.53;
        let phase = time / period + f32::from(cell.0) * 0.37;
        let dozing = self.asleep.is_some_and(|asleep| asleep > (cell.x() + cell.y()) as f32 * 0.06);
        let blinks = time > 0.0 && (phase - floor(phase)) * period < BLINK_SECONDS;
        item.blinking = dozing || blinks || merged && t < 2.0;
    }

    /// How far a shaken cell is from its place.
    fn jolt(&self, cell: Cell, grid: &Grid, scene: &Scene<'_>) -> Vec2 {
        let t = (self.squares[usize::from(cell.0)].shaken / SHAKE_SECONDS).min(1.0);
        let reach = if scene.comfort.reduced_motion { 0.02 } else { 0.06 };
        Vec2::X * sin(t * 5.0 * PI) * (1.0 - t) * reach * grid.pitch
    }

    fn square(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[usize::from(cell.0)]
    }
}

/// Moves an item that `event` is about to take, `t` of the way there.
fn wind_up(item: &mut Item, cell: Cell, event: Event, t: f32, grid: &Grid) {
    match event {
        Event::Merged { into: at, members, .. } | Event::Jackpot { at, members, .. }
            if members.contains(cell) =>
        {
            item.center = item.center.lerp(grid.center(at), t * t);
            item.stretch *= if cell == at { 1.0 - 0.12 * t } else { 1.0 - 0.25 * t };
            item.wash = Color::WHITE.faded(0.55 * t * t);
        }
        Event::Removed { cell: dug, .. } if dug == cell => {
            let lifted = ease::smooth(2.0 * t - 1.0);
            item.center.y -= lifted * grid.pitch * 0.3;
            item.stretch *= 1.0 - 0.6 * lifted;
        }
        _ => {}
    }
}

/// What would happen on the cell that the player is pointing at.
fn draw_focus(
    draw: &mut DrawList,
    grid: &Grid,
    width: f32,
    focus: &Focus,
    board: &Board,
    scene: &Scene<'_>,
) {
    let Some(cell) = focus.cell else { return };
    let area = grid.square(cell);
    match (focus.aim, scene.rules.next()) {
        (Some(power @ (Power::Remove | Power::Force)), _) => {
            let corner = Rect::centered(area.at(0.78, 0.22), area.size() * 0.6);
            draw.pixel_sprite(art::framed(draw, art::power_sprite(power), corner));
        }
        (_, Some(next)) if board.get(cell).is_none() && scene.rules.board().get(cell).is_none() => {
            let pen = draw.save();
            draw.fade(0.42);
            Item::new(next, area.center(), width).draw(draw, scene.settings);
            draw.restore(pen);
        }
        _ => {}
    }
    if focus.by_keys {
        let radius = grid.radius();
        draw.rect(area.inset(-4.0), radius + 4.0, Paint::outline(INK, 6.0));
        draw.rect(area.inset(-2.5), radius + 2.5, Paint::outline(Color::WHITE, 3.0));
    }
}
