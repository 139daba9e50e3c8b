use super::*;
use crate::input::InputEvent::{self, *};
use crate::input::{Key, PointerId};
use crate::math::Vec2;
use alloc::vec::Vec;

const THUMB: PointerId = PointerId::Finger(1);
const FINGER: PointerId = PointerId::Finger(2);

/// A scrolling list, 200 high, of a stepper over nine buttons, each row 50 high.
struct Bench {
    ui: Ui,
    value: i32,
    clicks: Vec<usize>,
    joystick: Joystick,
    tilt: Vec2,
}

impl Bench {
    fn new() -> Self {
        let ui = Ui::new(Theme::PENTACADE, Device::Mouse);
        let (clicks, joystick) = (Vec::new(), Joystick::default());
        let mut bench = Self { ui, value: 5, clicks, joystick, tilt: Vec2::ZERO };
        bench.wait(2);
        bench
    }

    fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.ui.begin_frame(Display::default(), 1.0 / 60.0, true);
            self.tilt = self.joystick.update(&self.ui);
            self.ui.scrolling(Rect::new(Vec2::ZERO, vec2(298.0, 200.0)), |ui, column| {
                let stepper = Stepper::new("Lives", 0, 10, 1);
                self.value =
                    ui.stepper(column.cut_top(50.0), stepper, self.value, "").unwrap_or(self.value);
                for row in 1..10 {
                    if ui.clickable(row, column.cut_top(50.0)).clicked {
                        self.clicks.push(row);
                    }
                }
            });
        }
    }

    fn send(&mut self, events: &[InputEvent]) {
        for &event in events {
            self.ui.input.push(event);
            self.wait(1);
        }
    }

    fn drag(&mut self, id: PointerId, from: Vec2, to: Vec2) {
        self.send(&[PointerDown(id, from), PointerMove(id, to), PointerUp(id, to)]);
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.send(&[KeyDown(key), KeyUp(key)]));
    }
}

#[test]
fn a_click_starts_and_ends_on_its_widget() {
    let mut bench = Bench::new();
    bench.drag(PointerId::Mouse, vec2(100.0, 75.0), vec2(500.0, 75.0));
    bench.drag(PointerId::Mouse, vec2(500.0, 75.0), vec2(100.0, 75.0));
    bench.send(&[PointerDown(THUMB, vec2(100.0, 75.0)), PointerCancel(THUMB)]);
    bench.drag(THUMB, vec2(100.0, 125.0), vec2(102.0, 127.0));
    assert_eq!(bench.clicks, [2]);
}

#[test]
fn rows_scrolled_out_of_sight_cannot_be_clicked() {
    let mut bench = Bench::new();
    bench.drag(THUMB, vec2(100.0, 275.0), vec2(100.0, 275.0));
    assert_eq!(bench.clicks, []);
    bench.send(&[Wheel(-100.0)]);
    bench.wait(60);
    bench.drag(THUMB, vec2(100.0, 175.0), vec2(100.0, 175.0));
    assert_eq!(bench.clicks, [9]);
}

#[test]
fn a_finger_scrolls_over_a_bar_without_moving_it() {
    let mut bench = Bench::new();
    bench.drag(THUMB, vec2(60.0, 45.0), vec2(62.0, 5.0));
    assert_eq!(bench.value, 5);
    assert!(bench.ui.widgets()[0].area.min.y <= -40.0);
}

#[test]
fn a_stepper_follows_drags_taps_holds_and_keys() {
    let mut bench = Bench::new();
    bench.drag(PointerId::Mouse, vec2(220.0, 15.0), vec2(220.0, 15.0));
    assert_eq!(bench.value, 5, "its words are not its track");
    bench.drag(THUMB, vec2(220.0, 38.0), vec2(220.0, 38.0));
    assert_eq!(bench.value, 9);
    bench.drag(THUMB, vec2(150.0, 25.0), vec2(96.0, 27.0));
    assert_eq!(bench.value, 2);
    bench.drag(THUMB, vec2(20.0, 25.0), vec2(20.0, 25.0));
    assert_eq!(bench.value, 1);
    bench.keys(&[Key::Right, Key::Right]);
    assert_eq!(bench.value, 3);
    bench.send(&[PointerDown(THUMB, vec2(280.0, 25.0))]);
    bench.wait(120);
    assert_eq!(bench.value, 10);
}

#[test]
fn the_keyboard_wraps_round_and_brings_its_row_into_sight() {
    let mut bench = Bench::new();
    bench.keys(&[Key::Down, Key::Tab, Key::Enter, Key::Up, Key::Up, Key::Up, Key::Space]);
    assert_eq!(bench.clicks, [2, 9]);
    bench.wait(60);
    let last = bench.ui.widgets().last().unwrap();
    assert_eq!(last.visible, last.area);
}

#[test]
fn the_joystick_has_a_dead_zone_of_10_and_a_radius_of_80() {
    let mut bench = Bench::new();
    let start = vec2(400.0, 400.0);
    bench.send(&[PointerDown(THUMB, start), PointerMove(THUMB, start + vec2(10.0, 0.0))]);
    assert_eq!(bench.tilt, Vec2::ZERO);
    bench.send(&[PointerMove(THUMB, start + vec2(45.0, 0.0))]);
    assert!(bench.tilt.abs_diff_eq(vec2(0.5, 0.0), 1e-5));
    bench.send(&[PointerMove(THUMB, start + vec2(0.0, -80.0))]);
    assert!(bench.tilt.abs_diff_eq(vec2(0.0, -1.0), 1e-5));
    bench.send(&[PointerUp(THUMB, start)]);
    assert_eq!(bench.tilt, Vec2::ZERO);
}

#[test]
fn the_joysticks_base_slides_after_the_finger() {
    let mut bench = Bench::new();
    bench.send(&[PointerDown(THUMB, vec2(400.0, 400.0)), PointerMove(THUMB, vec2(900.0, 400.0))]);
    bench.send(&[PointerMove(THUMB, vec2(820.0, 400.0))]);
    assert_eq!(bench.tilt, Vec2::ZERO);
}

#[test]
fn the_joystick_ignores_the_right_half_widgets_and_a_second_finger() {
    let mut bench = Bench::new();
    for start in [vec2(700.0, 400.0), vec2(100.0, 75.0)] {
        bench.send(&[PointerDown(THUMB, start), PointerMove(THUMB, start + vec2(300.0, 0.0))]);
        assert_eq!(bench.tilt, Vec2::ZERO);
        bench.send(&[PointerCancel(THUMB)]);
    }
    bench.send(&[PointerDown(THUMB, vec2(400.0, 400.0)), PointerMove(THUMB, vec2(480.0, 400.0))]);
    bench.drag(FINGER, vec2(400.0, 600.0), vec2(100.0, 600.0));
    bench.drag(FINGER, vec2(100.0, 75.0), vec2(100.0, 75.0));
    assert_eq!((bench.tilt, &bench.clicks[..]), (Vec2::X, &[1][..]));
}

#[test]
fn a_unit_is_a_logical_pixel_on_phones_and_grows_on_large_monitors() {
    let phone =
        Display { insets: [0.0, 47.0, 0.0, 34.0], ..Display::new(vec2(1170.0, 2532.0), 3.0) };
    assert_eq!(Viewport::of(phone).safe, Rect { min: vec2(0.0, 47.0), max: vec2(390.0, 810.0) });
    let monitor = Viewport::of(Display::new(vec2(2560.0, 1440.0), 1.0));
    assert_eq!((monitor.full.size(), monitor.scale), (vec2(1280.0, 720.0), 2.0));
}

#[test]
fn a_key_held_since_before_a_menu_does_not_move_its_focus() {
    let mut bench = Bench::new();
    bench.ui.input.push(KeyDown(Key::Down));
    bench.ui.begin_frame(Display::default(), 0.016, false);
    bench.wait(2);
    let focus = bench.ui.widgets.focus;
    for _ in 0..60 {
        bench.wait(1);
        assert!(focus.is_some() && bench.ui.widgets.focus == focus);
    }
}
