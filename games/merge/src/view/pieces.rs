//! The items on the grid, with every way that they move.

use super::Scene;
use super::art::{self, GOLD, INK, Item, RAINBOW};
use super::controls::Focus;
use super::layout::Grid;
use super::ornament;
use super::sequence::Sequence;
use crate::rules::{Board, Cell, Cells, Event, MAX_CELLS, Power};
use pentacade_core::draw::{Color, DrawList, Paint};
use pentacade_core::math::{PI, Rect, Vec2, approach, ease, exp, floor, lerp, sin, vec2};

const ARRIVE_SECONDS: f32 = 0.26;
const SHAKE_SECONDS: f32 = 0.3;
const BLINK_SECONDS: f32 = 0.16;
/// Long enough ago for any animation to have ended.
const LONG_AGO: f32 = 100.0;
/// How long a new kind of item is shown off.
pub const DEBUT_SECONDS: f32 = 1.7;
/// A merge pushes its neighbours away for this long, and by this share of a cell.
const WAVE_SECONDS: f32 = 0.22;
const WAVE_REACH: f32 = 0.06;

#[derive(Clone, Copy)]
struct Square {
    /// Seconds since its item arrived, and whether by a merge.
    arrived: (f32, bool),
    /// Seconds since it was tapped in vain.
    shaken: f32,
    lit: f32,
}

/// The latest merge.
#[derive(Clone, Copy)]
struct Latest {
    cell: Cell,
    age: f32,
    /// It made the first item of its kind.
    is_new: bool,
}

pub struct Pieces {
    latest: Latest,
    squares: [Square; MAX_CELLS],
    /// Seconds since the game ended, and everyone began to fall asleep.
    asleep: Option<f32>,
}

impl Pieces {
    pub fn new(scene: &Scene<'_>) -> Self {
        let square = Square { arrived: (LONG_AGO, false), shaken: LONG_AGO, lit: 0.0 };
        let latest = Latest { cell: Cell(0), age: LONG_AGO, is_new: false };
        Self {
            latest,
            squares: [square; MAX_CELLS],
            asleep: scene.rules.is_over().then_some(LONG_AGO),
        }
    }

    pub fn event(&mut self, event: Event) {
        match event {
            Event::Placed { cell, .. } => self.square(cell).arrived = (0.0, false),
            Event::Merged { into, .. } => {
                self.square(into).arrived = (0.0, true);
                self.latest = Latest { cell: into, age: 0.0, is_new: false };
            }
            Event::Discovered { .. } => self.latest.is_new = true,
            Event::Undone | Event::Edited => self.latest.age = LONG_AGO,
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
        self.latest.age += seconds;
        self.asleep = self.asleep.map(|asleep| asleep + seconds);
        for (index, square) in self.squares.iter_mut().enumerate() {
            let cell = Cell(index as u8);
            let lit = focus.cell == Some(cell) || focus.swallows.contains(cell);
            square.lit = approach(square.lit, f32::from(lit), 22.0, seconds);
            square.arrived.0 += seconds;
            square.shaken += seconds;
        }
    }

    /// How brightly `cell` is pointed at.
    pub fn lit(&self, cell: Cell) -> f32 {
        self.squares[cell.index()].lit
    }

    pub fn draw(
        &self,
        draw: &mut DrawList,
        grid: &Grid,
        sequence: &Sequence,
        focus: &Focus,
        scene: &Scene<'_>,
        time: f32,
    ) {
        let (board, moving) = (&sequence.shown.board, sequence.winding_up());
        let width = grid.item_width(draw);
        // Items slide under the one that they merge into.
        let top = Cells::from(match moving {
            Some((Event::Merged { into: cell, .. } | Event::Jackpot { at: cell, .. }, _)) => cell,
            _ => self.latest.cell,
        });
        for cell in (board.cells() - top).iter().chain(top.iter()) {
            let (source, travel) = match moving {
                Some((Event::Shuffled { from }, t)) => (Cell(from[cell.index()]), ease::smooth(t)),
                _ => (cell, 1.0),
            };
            let Some(tier) = board.get(source) else { continue };
            let [from, to] = [source, cell].map(|cell| grid.center(cell));
            let swerve = (to - from).perp() * 0.25 * sin(travel * PI);
            let center = from.lerp(to, travel) + swerve + self.jolt(cell, grid, scene);
            let mut item = Item::new(tier, center, width);
            self.pose(&mut item, cell, scene, time);
            moving.into_iter().for_each(|(event, t)| wind_up(&mut item, cell, event, t, grid));

            let pen = draw.save();
            if focus.aim.is_some() && !focus.targets.contains(cell) {
                draw.fade(0.35);
            }
            self.draw_stand(draw, &mut item, cell, grid, scene, time);
            // Those that the next move could take hop for attention.
            let hop = if focus.swallows.contains(cell) || focus.targets.contains(cell) {
                sin(time * 9.0).abs()
            } else {
                let is_wanted = scene.rules.next() == Some(tier) && self.asleep.is_none();
                f32::from(is_wanted) * (sin(time * 4.5) * 2.0 - 1.0).max(0.0)
            };
            item.center.y -= (hop * 0.06 + 0.02) * width;
            item.draw(draw, scene.settings);
            draw.restore(pen);
        }

        if let Some((Event::Removed { cell, .. }, t)) = moving {
            let reach = vec2(0.4, -0.45) * grid.pitch * (1.2 - sin(t * PI));
            draw.sprite(art::SHOVEL.at(grid.center(cell) + reach, width * 0.9).turned(0.5 * t));
        }
        draw_focus(draw, grid, width, focus, board, scene);
    }

    /// The tile under `item`, and the sunburst in which a new kind swells.
    fn draw_stand(
        &self,
        draw: &mut DrawList,
        item: &mut Item,
        cell: Cell,
        grid: &Grid,
        scene: &Scene<'_>,
        time: f32,
    ) {
        let mut color = art::tile_color(scene.settings, item.tier);
        if item.tier + 1 == scene.rules.tiers() {
            let [from, to] = [0, 1].map(|step| RAINBOW[(time as usize + step) % RAINBOW.len()]);
            color = color.mix(from.mix(to, time - floor(time)).lighter(0.4), 0.3);
        }
        let size = grid.square(cell).size() * item.stretch.min(Vec2::splat(1.1));
        let (tile, lit) = (Rect::centered(item.center, size), self.lit(cell));
        ornament::tile(draw, tile, grid.radius(), color);
        draw.rect(tile.inset(-2.0), grid.radius() + 2.0, Paint::outline(GOLD.faded(lit), 5.0));

        let Latest { age, is_new, .. } = self.latest;
        if is_new
            && cell == self.latest.cell
            && age < DEBUT_SECONDS
            && !scene.comfort.reduced_motion
        {
            let glory = ease::pop(age * 4.0) * ease::out((DEBUT_SECONDS - age) * 4.0);
            ornament::rays(draw, item.center, grid.pitch * 2.3 * glory, age);
            item.stretch *= 1.0 + glory / 3.0;
        }
    }

    /// Arriving, blinking and falling asleep.
    fn pose(&self, item: &mut Item, cell: Cell, scene: &Scene<'_>, time: f32) {
        let (age, merged) = self.squares[cell.index()].arrived;
        let t = age / ARRIVE_SECONDS;
        if merged && t < 2.0 {
            item.wash = Color::WHITE.faded((1.0 - 2.5 * t).clamp(0.0, 0.9));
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

    /// How far an item is from its place, shaken by a tap or by the wave from a merge.
    fn jolt(&self, cell: Cell, grid: &Grid, scene: &Scene<'_>) -> Vec2 {
        let t = (self.squares[cell.index()].shaken / SHAKE_SECONDS).min(1.0);
        let shake = Vec2::X * sin(t * 5.0 * PI) * (1.0 - t) * grid.pitch;
        if scene.comfort.reduced_motion {
            return shake * 0.02;
        }
        let away = grid.center(cell) - grid.center(self.latest.cell);
        let cells = (away.length() / grid.pitch).max(1.0);
        let passing = (self.latest.age / WAVE_SECONDS - (cells - 1.0) * 0.25).clamp(0.0, 1.0);
        shake * 0.06 + away / (cells * cells) * sin(passing * PI) * WAVE_REACH
    }

    fn square(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index()]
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
            Item::new(next, area.center(), width).draw_ghost(draw, scene.settings);
        }
        _ => {}
    }
    if focus.by_keys {
        let radius = grid.radius();
        draw.rect(area.inset(-4.0), radius + 4.0, Paint::outline(INK, 6.0));
        draw.rect(area.inset(-2.5), radius + 2.5, Paint::outline(Color::WHITE, 3.0));
    }
}
