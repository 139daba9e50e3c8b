//! From taps and keys to commands. They are judged against the rules, not the picture, so a player
//! can tap ahead of an animation.

use super::Scene;
use super::info::{DOWN, LEFT, MAGNET, PLACE, RIGHT, SHOVEL, SHUFFLE, UNDO, UP};
use super::layout::Grid;
use crate::rules::{Cell, Cells, Command, Garden, Power, Refusal};
use pentacade_core::input::{Action, Device, Pointer, PointerId};
use pentacade_core::ui::Ui;

/// A finger that moves less than this has not changed its mind about the cell.
const TAP_SLOP: f32 = 14.0;

/// A button under the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Undo,
    Power(Power),
}

/// In the order shown, each with its key.
pub const TOOLS: [(Tool, Action); 4] = [
    (Tool::Undo, UNDO),
    (Tool::Power(Power::Remove), SHOVEL),
    (Tool::Power(Power::Force), MAGNET),
    (Tool::Power(Power::Shuffle), SHUFFLE),
];

/// What the player is pointing at.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    pub cell: Option<Cell>,
    pub by_keys: bool,
    /// The power-up in hand.
    pub aim: Option<Power>,
    /// The items that it would work on.
    pub targets: Cells,
    /// The items that acting on `cell` would merge.
    pub swallows: Cells,
}

/// What came of a tap or key.
#[derive(Clone, Copy, Debug)]
pub enum Intent {
    Give(Command),
    /// An occupied cell was tapped.
    Bump(Cell),
    /// A power-up was picked up or put down.
    Aim,
}

pub struct Controls {
    pub focus: Focus,
    cursor: Cell,
}

impl Controls {
    pub fn new(garden: &Garden) -> Self {
        let middle = garden.board().side() / 2;
        Self { focus: Focus::default(), cursor: Cell::new(middle, middle) }
    }

    pub fn read(&mut self, ui: &Ui, grid: &Grid, scene: &Scene<'_>, mut act: impl FnMut(Intent)) {
        let (input, keys, garden) = (&ui.input, scene.bindings, scene.rules);
        let last = garden.board().side() - 1;
        let step = |at: usize, back, on| {
            (at + usize::from(keys.repeated(on, input)))
                .saturating_sub(keys.repeated(back, input).into())
                .min(last)
        };
        self.cursor =
            Cell::new(step(self.cursor.x(), LEFT, RIGHT), step(self.cursor.y(), UP, DOWN));
        if keys.pressed(PLACE, input) {
            act(self.touch(self.cursor, garden));
        }
        for (tool, action) in TOOLS {
            if keys.pressed(action, input) {
                act(self.pick_up(tool, garden));
            }
        }
        // Not through widgets, which follow one pointer at a time: two thumbs overlap.
        for pointer in input.pointers().filter(|pointer| pointer.released) {
            if let Some(cell) = cell_under(pointer, grid) {
                self.cursor = cell;
                act(self.touch(cell, garden));
            }
        }

        let pointed = |pointer: Pointer| match pointer.held {
            true => cell_under(pointer, grid),
            false => grid.cell_at(pointer.position).filter(|_| pointer.id == PointerId::Mouse),
        };
        let cell = match input.device() {
            Device::Mouse => input.pointer(PointerId::Mouse).and_then(pointed),
            Device::Touch => input.pointers().filter(|pointer| pointer.held).find_map(pointed),
            _ => Some(self.cursor),
        };
        let by_keys = input.device() == Device::Keyboard;
        let is_useful = |&cell: &Cell| by_keys || garden.check(self.command(cell)).is_ok();
        let cell = cell.filter(is_useful);
        let swallows = cell.map_or(Cells::NONE, |cell| garden.foresee(self.command(cell)));
        let items = garden.board().occupied().iter();
        let targets = items.filter(|&item| garden.check(self.command(item)).is_ok());
        let targets = targets.fold(Cells::NONE, |all, item| all | item.into());
        self.focus = Focus { cell, by_keys, targets, swallows, ..self.focus };
    }

    /// Uses a tool, or takes it in hand if it must be aimed.
    pub fn pick_up(&mut self, tool: Tool, garden: &Garden) -> Intent {
        let in_hand = self.focus.aim.take();
        match tool {
            Tool::Undo => Intent::Give(Command::Undo),
            Tool::Power(Power::Shuffle) => Intent::Give(Command::Shuffle),
            Tool::Power(power) if in_hand == Some(power) => Intent::Aim,
            Tool::Power(power) if garden.held(power) > 0 => {
                self.focus.aim = Some(power);
                Intent::Aim
            }
            // The rules refuse it, in words that say how to earn one.
            Tool::Power(power) => Intent::Give(aimed(Some(power), self.cursor)),
        }
    }

    /// Lets go of everything, as when the game ends.
    pub fn rest(&mut self) {
        self.focus = Focus::default();
    }

    fn touch(&mut self, cell: Cell, garden: &Garden) -> Intent {
        let command = self.command(cell);
        match garden.check(command) {
            Err(Refusal::Occupied) => Intent::Bump(cell),
            Err(Refusal::NoTwin) => Intent::Give(command),
            Err(Refusal::NoItem) => {
                self.focus.aim = None;
                Intent::Aim
            }
            _ => {
                self.focus.aim = None;
                Intent::Give(command)
            }
        }
    }

    fn command(&self, cell: Cell) -> Command {
        aimed(self.focus.aim, cell)
    }
}

fn aimed(power: Option<Power>, cell: Cell) -> Command {
    match power {
        None => Command::Place(cell),
        Some(Power::Shuffle) => Command::Shuffle,
        Some(Power::Remove) => Command::Remove(cell),
        Some(Power::Force) => Command::Force(cell),
    }
}

/// A press that began on the grid can slide to another cell, or off the grid to do nothing.
fn cell_under(pointer: Pointer, grid: &Grid) -> Option<Cell> {
    let first = grid.cell_at(pointer.origin)?;
    if pointer.origin.distance(pointer.position) < TAP_SLOP {
        Some(first)
    } else {
        grid.cell_at(pointer.position)
    }
}
