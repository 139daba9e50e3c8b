//! Keyboard, mouse and touch, as they stand in one frame.

mod bindings;
mod key;
#[cfg(test)]
mod tests;

pub use bindings::{Action, Bindings};
pub use key::Key;

use crate::math::Vec2;
use alloc::collections::VecDeque;
use arrayvec::ArrayString;

/// The mouse and ten fingers. More fingers are ignored.
const MAX_POINTERS: usize = 11;
/// The most events that wait for a frame. Beyond that, all are dropped and everything is let go.
const MAX_PENDING: usize = 512;
/// The most text that one frame takes. The rest waits for the next.
const MAX_TYPED_BYTES: usize = 64;
const REPEAT_DELAY_SECONDS: f32 = 0.38;
const REPEAT_INTERVAL_SECONDS: f32 = 0.06;

/// What is pointing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    /// The mouse, by its main button.
    Mouse,
    /// A finger, by whatever number the platform gave it.
    Finger(u64),
}

/// Something a device did. Positions are in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
#[non_exhaustive]
#[doc(hidden)]
pub enum InputEvent {
    KeyDown(Key),
    KeyUp(Key),
    /// A character was typed, in whatever layout the keyboard has. It repeats as the system does.
    Text(char),
    PointerDown(PointerId, Vec2),
    PointerMove(PointerId, Vec2),
    PointerUp(PointerId, Vec2),
    /// The press ends without counting as a click.
    PointerCancel(PointerId),
    /// Notches of the wheel; positive scrolls toward the top.
    Wheel(f32),
    /// A phone's Back button or gesture. Unlike Esc, it never leads into a game.
    Back,
    FocusLost,
    FocusGained,
}

/// The kind of device that the player used last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Device {
    Keyboard,
    Mouse,
    Touch,
}

/// The mouse or one finger. Positions are in screen units.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Pointer {
    /// Which one it is.
    pub id: PointerId,
    /// Where it is.
    pub position: Vec2,
    /// Where it last went down.
    pub origin: Vec2,
    /// It is down.
    pub held: bool,
    /// It went down in this frame.
    pub pressed: bool,
    /// It came up in this frame, perhaps the one it went down in.
    pub released: bool,
}

/// The state of every device in this frame.
///
/// A frame takes at most one press and leaves later events for the next, so that even on a slow
/// machine no press is lost and each meets the screen that the one before it opened.
pub struct Input {
    pending: VecDeque<InputEvent>,
    held: u128,
    pressed: Option<Key>,
    /// Ctrl was down when `pressed` was, though it may be up by the end of the frame.
    with_control: bool,
    repeating: Option<(Key, f32)>,
    repeated: Option<Key>,
    pointers: [Option<Pointer>; MAX_POINTERS],
    wheel: f32,
    /// Typed characters are wanted. Otherwise they are dropped.
    pub(crate) typing: bool,
    typed: ArrayString<MAX_TYPED_BYTES>,
    device: Device,
    focused: bool,
    lost_focus: bool,
    went_back: bool,
}

impl Input {
    pub(crate) fn new(device: Device) -> Self {
        Self {
            pending: VecDeque::with_capacity(MAX_PENDING),
            held: 0,
            pressed: None,
            with_control: false,
            repeating: None,
            repeated: None,
            pointers: [None; MAX_POINTERS],
            wheel: 0.0,
            typing: false,
            typed: ArrayString::new(),
            device,
            focused: true,
            lost_focus: false,
            went_back: false,
        }
    }

    /// Whether `key` is down, or was tapped within this frame.
    pub fn held(&self, key: Key) -> bool {
        self.held & key.bit() != 0 || self.pressed(key)
    }

    /// Whether `key` went down in this frame.
    pub fn pressed(&self, key: Key) -> bool {
        self.pressed == Some(key)
    }

    /// Whether `key` went down, or repeats because it is being held.
    pub fn repeated(&self, key: Key) -> bool {
        self.repeated == Some(key)
    }

    /// The key that went down in this frame.
    pub fn pressed_key(&self) -> Option<Key> {
        self.pressed
    }

    /// The same, if Ctrl was held.
    pub fn shortcut(&self) -> Option<Key> {
        self.pressed.filter(|_| self.with_control)
    }

    /// The mouse, and each finger that is down or has just lifted.
    pub fn pointers(&self) -> impl Iterator<Item = Pointer> {
        self.pointers.iter().flatten().copied()
    }

    /// One of [`pointers`](Self::pointers).
    pub fn pointer(&self, id: PointerId) -> Option<Pointer> {
        self.pointers().find(|pointer| pointer.id == id)
    }

    /// The pointer that went down in this frame.
    pub fn pressed_pointer(&self) -> Option<Pointer> {
        self.pointers().find(|pointer| pointer.pressed)
    }

    /// Notches of the wheel in this frame; positive scrolls toward the top.
    pub fn wheel(&self) -> f32 {
        self.wheel
    }

    /// The same, for something that uses the wheel so that no list scrolls with it.
    pub fn take_wheel(&mut self) -> f32 {
        core::mem::take(&mut self.wheel)
    }

    /// What the player used last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// The characters typed in this frame, all after its key press.
    pub(crate) fn typed(&self) -> &str {
        &self.typed
    }

    pub(crate) fn focused(&self) -> bool {
        self.focused
    }

    pub(crate) fn lost_focus(&self) -> bool {
        self.lost_focus
    }

    pub(crate) fn went_back(&self) -> bool {
        self.went_back
    }

    /// Whether events are waiting or something is held down.
    pub(crate) fn busy(&self) -> bool {
        !self.pending.is_empty() || self.held != 0 || self.pointers().any(|pointer| pointer.held)
    }

    /// Hides this frame's key press from whatever looks later.
    pub(crate) fn consume_key(&mut self) {
        (self.pressed, self.repeated, self.repeating) = (None, None, None);
    }

    pub(crate) fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    /// Ends a press without its counting as a click.
    pub(crate) fn cancel(&mut self, id: PointerId) {
        self.pointers.iter_mut().for_each(|slot| _ = slot.take_if(|p| p.id == id));
    }

    pub(crate) fn push(&mut self, event: InputEvent) {
        // Only a pointer's latest position matters, and fast mice report a thousand a second.
        if let InputEvent::PointerMove(id, _) = event
            && matches!(self.pending.back(), Some(&InputEvent::PointerMove(last, _)) if last == id)
        {
            self.pending.pop_back();
        }
        if self.pending.len() == MAX_PENDING {
            self.pending.clear();
            self.release_everything();
        }
        self.pending.push_back(event);
    }

    /// Takes this frame's events. `scale` is pixels to a screen unit.
    pub(crate) fn begin_frame(&mut self, seconds: f32, scale: f32) {
        (self.pressed, self.repeated, self.wheel, self.lost_focus) = (None, None, 0.0, false);
        self.went_back = false;
        for slot in &mut self.pointers {
            *slot = slot
                .filter(|pointer| pointer.held || pointer.id == PointerId::Mouse)
                .map(|pointer| Pointer { pressed: false, released: false, ..pointer });
        }
        self.typed.clear();
        let mut acted = false;
        while let Some(&event) = self.pending.front() {
            let presses = matches!(
                event,
                InputEvent::KeyDown(_) | InputEvent::PointerDown(..) | InputEvent::Back
            );
            if presses && (acted || !self.typed.is_empty()) || self.typed.remaining_capacity() < 4 {
                break;
            }
            self.pending.pop_front();
            self.take(event, scale);
            // Some platforms report a loss of focus but never its return.
            self.focused |= presses;
            acted = self.went_back
                || self.pressed.is_some()
                || self.pointers().any(|p| p.pressed || p.released);
        }
        if let Some((key, held_for)) = &mut self.repeating
            && self.pressed.is_none()
            && repeats(held_for, seconds)
        {
            self.repeated = Some(*key);
        }
    }

    fn take(&mut self, event: InputEvent, scale: f32) {
        match event {
            InputEvent::KeyDown(key) if self.held & key.bit() == 0 => {
                self.with_control =
                    self.held & (Key::LeftControl.bit() | Key::RightControl.bit()) != 0;
                self.held |= key.bit();
                (self.pressed, self.repeated) = (Some(key), Some(key));
                self.repeating = Some((key, 0.0));
                self.device = Device::Keyboard;
            }
            InputEvent::Text(character) if self.typing => self.typed.push(character),
            InputEvent::KeyDown(_) | InputEvent::Text(_) => {}
            InputEvent::KeyUp(key) => {
                self.held &= !key.bit();
                self.repeating.take_if(|(repeating, _)| *repeating == key);
            }
            InputEvent::PointerDown(id, pixel) => {
                self.device = if id == PointerId::Mouse { Device::Mouse } else { Device::Touch };
                if let Some(pointer) = self.place(id, pixel / scale, true) {
                    (pointer.origin, pointer.held, pointer.pressed) =
                        (pointer.position, true, true);
                }
            }
            InputEvent::PointerMove(id, pixel) => {
                if id == PointerId::Mouse {
                    self.device = Device::Mouse;
                }
                // A release keeps its place, or a click could miss what it was on.
                if !self.pointer(id).is_some_and(|pointer| pointer.released) {
                    self.place(id, pixel / scale, id == PointerId::Mouse);
                }
            }
            InputEvent::PointerUp(id, pixel) => {
                if let Some(pointer) = self.place(id, pixel / scale, false) {
                    pointer.released |= core::mem::take(&mut pointer.held);
                }
            }
            InputEvent::PointerCancel(id) => self.cancel(id),
            InputEvent::Wheel(notches) => self.wheel += notches,
            InputEvent::Back => self.went_back = true,
            InputEvent::FocusLost => {
                self.release_everything();
                (self.focused, self.lost_focus) = (false, true);
            }
            InputEvent::FocusGained => self.focused = true,
        }
    }

    /// Moves the pointer `id`, which may `appear` if it is new and there is room.
    fn place(&mut self, id: PointerId, position: Vec2, appear: bool) -> Option<&mut Pointer> {
        let known = self.pointers.iter().position(|slot| slot.is_some_and(|p| p.id == id));
        let free = || self.pointers.iter().position(Option::is_none).filter(|_| appear);
        let (origin, held, pressed, released) = (position, false, false, false);
        let new = Pointer { id, position, origin, held, pressed, released };
        let pointer = self.pointers[known.or_else(free)?].get_or_insert(new);
        pointer.position = position;
        Some(pointer)
    }

    fn release_everything(&mut self) {
        self.consume_key();
        (self.held, self.pointers) = (0, [None; MAX_POINTERS]);
    }
}

/// Adds `seconds` to how long something has been held, and says whether it is time to repeat it.
pub(crate) fn repeats(held_for: &mut f32, seconds: f32) -> bool {
    let count =
        |held: f32| crate::math::floor((held - REPEAT_DELAY_SECONDS) / REPEAT_INTERVAL_SECONDS);
    let before = count(*held_for);
    *held_for += seconds;
    *held_for >= REPEAT_DELAY_SECONDS && count(*held_for) > before
}
