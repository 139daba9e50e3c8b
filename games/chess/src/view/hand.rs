//! Turns a mouse, a finger or the keys into gestures on squares.

use super::frame::Frame;
use super::grid::Grid;
use super::info::{DOWN, LEFT, PICK, RIGHT, UP};
use pentacade_chess_board::Square;
use pentacade_core::input::{Device, PointerId};
use pentacade_core::math::{Vec2, vec2};

/// A press becomes a drag when it has moved this share of a square.
const DRAG_SLOP: f32 = 0.22;
const HOLD_SECONDS: f32 = 0.45;
/// The mouse rests this long on a piece before its moves are drawn.
const DWELL_SECONDS: f32 = 0.3;
/// A finger would hide its piece, so that is drawn this many squares higher.
const FINGER_LIFT: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A pointer has gone down here. One of the others may follow.
    Press(Square),
    /// It came up where it went down, or a key did both at once.
    Tap(Square),
    Hold(Square),
    /// It has begun to drag from here.
    Lift(Square),
    /// It has let go over this square, or off the board.
    Drop(Square, Option<Square>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Pressed,
    Held,
    Dragging,
}

#[derive(Clone, Copy)]
struct Grip {
    pointer: PointerId,
    square: Square,
    at: Vec2,
    stage: Stage,
    seconds: f32,
}

#[derive(Default)]
pub struct Hand {
    grip: Option<Grip>,
    /// The square under the mouse or the keys' cursor, and for how long.
    pointed: Option<(Square, f32)>,
    cursor: Option<Square>,
}

impl Hand {
    pub fn animate(&mut self, seconds: f32) {
        self.grip.iter_mut().for_each(|grip| grip.seconds += seconds);
        self.pointed.iter_mut().for_each(|(_, dwelt)| *dwelt += seconds);
    }

    /// The square that the mouse or the keys are on.
    pub fn pointed(&self) -> Option<Square> {
        self.pointed.map(|(square, _)| square)
    }

    /// The same, once they have rested there.
    pub fn dwelt_on(&self) -> Option<Square> {
        self.pointed.filter(|(_, dwelt)| *dwelt >= DWELL_SECONDS).map(|(square, _)| square)
    }

    /// The square that is being dragged from, the one that it is over, and where to draw its piece.
    pub fn dragged(&self, grid: Grid) -> Option<(Square, Option<Square>, Vec2)> {
        let grip = self.grip.filter(|grip| grip.stage == Stage::Dragging)?;
        let lift = if grip.pointer == PointerId::Mouse { 0.0 } else { FINGER_LIFT * grid.step() };
        Some((grip.square, grid.square_at(grip.at), grip.at - vec2(0.0, lift)))
    }

    /// Reads the pointers.
    pub fn point(&mut self, frame: &mut Frame<'_, '_>, grid: Grid) -> Option<Gesture> {
        if !frame.is_live {
            (self.grip, self.pointed) = (None, None);
            return None;
        }
        frame.ui.tappable("Board", grid.area);
        let input = &frame.ui.input;
        let pointed = match input.device() {
            Device::Mouse => {
                input.pointer(PointerId::Mouse).and_then(|mouse| grid.square_at(mouse.position))
            }
            Device::Keyboard => self.cursor,
            _ => None,
        };
        if pointed != self.pointed() {
            self.pointed = pointed.map(|square| (square, 0.0));
        }

        if let Some(pointer) = input.pressed_pointer().filter(|_| self.grip.is_none()) {
            self.cursor = None;
            let square = grid.square_at(pointer.origin)?;
            self.grip = Some(Grip {
                pointer: pointer.id,
                square,
                at: pointer.origin,
                stage: Stage::Pressed,
                seconds: 0.0,
            });
            if pointer.held {
                return Some(Gesture::Press(square));
            }
        }
        let mut grip = self.grip.take()?;
        let pointer = input.pointer(grip.pointer)?;
        let has_strayed = pointer.position.distance(pointer.origin) > DRAG_SLOP * grid.step();
        let (before, over) = (grip.stage, grid.square_at(pointer.position));
        grip.at = pointer.position;
        grip.stage = match before {
            _ if has_strayed => Stage::Dragging,
            Stage::Pressed if grip.seconds >= HOLD_SECONDS && grip.pointer != PointerId::Mouse => {
                Stage::Held
            }
            stage => stage,
        };
        self.grip = pointer.held.then_some(grip);
        match grip.stage {
            Stage::Held => (before != Stage::Held).then_some(Gesture::Hold(grip.square)),
            _ if pointer.released && over == Some(grip.square) => Some(Gesture::Tap(grip.square)),
            _ if pointer.released => Some(Gesture::Drop(grip.square, over)),
            Stage::Dragging if before != Stage::Dragging => Some(Gesture::Lift(grip.square)),
            _ => None,
        }
    }

    /// Reads the keys. Up, down or the key that picks brings the cursor out, on `home`.
    pub fn key(&mut self, frame: &Frame<'_, '_>, grid: Grid, home: Square) -> Option<Gesture> {
        let keyed = |action| i8::from(frame.repeated(action));
        let turned = if grid.flipped { -1 } else { 1 };
        let (files, ranks) =
            (turned * (keyed(RIGHT) - keyed(LEFT)), turned * (keyed(UP) - keyed(DOWN)));
        if (files == 0 || !self.has_cursor()) && ranks == 0 && !frame.pressed(PICK) {
            return None;
        }
        let before = self.cursor;
        self.cursor =
            Some(before.map_or(home, |cursor| cursor.offset(files, ranks).unwrap_or(cursor)));
        before.filter(|_| frame.pressed(PICK)).map(Gesture::Tap)
    }

    pub fn has_cursor(&self) -> bool {
        self.cursor.is_some()
    }

    /// The keys' cursor, while they are in use.
    pub fn cursor(&self, frame: &Frame<'_, '_>) -> Option<Square> {
        self.cursor.filter(|_| frame.is_live && frame.ui.input.device() == Device::Keyboard)
    }
}
