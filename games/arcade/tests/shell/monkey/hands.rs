//! One frame of random input, and the way out from wherever it leads.

use crate::rig::*;
use pentacade_core::input::InputEvent::*;
use pentacade_core::input::{Key, PointerId};
use pentacade_core::math::vec2;
use pentacade_core::rng::Rng;
use pentacade_core::ui::Display;

const MENU_KEYS: [Key; 7] =
    [Key::Up, Key::Down, Key::Left, Key::Right, Key::Tab, Key::Enter, Key::Escape];
/// More than the engine follows at once.
const FINGERS: u32 = 14;
const ODD_SIDES: [f32; 7] = [0.0, 1.0, 37.0, 390.0, 720.0, 1280.0, 5000.0];
/// The buttons that lead towards the launcher, best first.
const EXITS: [&str; 7] =
    ["All games", "Title screen", "Discard", "Cancel", "Close", "Pause", "Keep it"];
const MAX_STEPS_OUT: usize = 12;

impl Rig {
    /// Does something at random, and runs a frame. Returns the screen that it was done to.
    pub fn fumble(&mut self, rng: &mut Rng) -> &'static str {
        let (screen, widgets) = (self.shell.screen(), self.shell.widgets());
        let at = match widgets.len() {
            1.. if rng.chance(0.7) => rng.pick(&widgets).visible.at(rng.unit(), rng.unit()),
            _ => self.display.pixels * vec2(rng.between(-0.1, 1.1), rng.between(-0.1, 1.1)),
        };
        let finger = PointerId::Finger(rng.below(FINGERS).into());
        let pointer = *rng.pick(&[PointerId::Mouse, finger]);
        let keys = if rng.chance(0.7) { &MENU_KEYS } else { Key::ALL };
        let key = *rng.pick(keys);
        let events = match rng.below(40) {
            0..10 => vec![PointerDown(pointer, at), PointerUp(pointer, at)],
            10..19 => vec![KeyDown(key), KeyUp(key)],
            19 => vec![Text(*rng.pick(&['a', ' ', 'é', '\0', '🐝']))],
            20..22 => vec![PointerDown(pointer, at)],
            22..30 => vec![PointerMove(pointer, at)],
            30..33 => vec![PointerUp(pointer, at)],
            33 => vec![PointerCancel(pointer)],
            34 => vec![KeyDown(key)],
            35..37 => vec![Wheel(rng.between(-5.0, 5.0))],
            37 => vec![FocusLost],
            38 => vec![FocusGained],
            _ => {
                let pixels = vec2(*rng.pick(&ODD_SIDES), *rng.pick(&ODD_SIDES));
                let odd = Display::new(pixels, *rng.pick(&[1.0, 1.25, 3.0]));
                self.display = *rng.pick(&[odd, odd, odd, desktop(), phone(), phone_on_its_side()]);
                vec![]
            }
        };
        events.into_iter().for_each(|event| self.shell.input(event));
        self.frame(*rng.pick(&[0.0, 0.007, 0.016, 0.016, 0.05, 9.0]));
        screen
    }

    /// Goes to the launcher by Esc and the pause menu, or else by taps alone on a phone.
    pub fn leave(&mut self, by_touch: bool) {
        (self.display, self.pointer) =
            if by_touch { (phone(), THUMB) } else { (desktop(), PointerId::Mouse) };
        self.send(&[FocusLost, FocusGained]);
        // Presses are taken one a frame, so some may still be waiting.
        self.wait(1.0);
        for _ in 0..MAX_STEPS_OUT {
            match self.screen() {
                "launcher" => return,
                "pause" => self.click(&["Title screen"]),
                "unapplied" => self.click(&["Discard"]),
                _ if by_touch => {
                    let exit = EXITS.into_iter().find(|exit| self.has(exit));
                    self.click(&[exit.unwrap_or_else(|| panic!("no exit in {}", self.status()))]);
                }
                _ => self.press(&[Key::Escape]),
            }
        }
        panic!("no way out of {}", self.status());
    }
}
