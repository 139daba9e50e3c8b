use super::InputEvent::*;
use super::*;
use crate::math::vec2;

const THUMB: PointerId = PointerId::Finger(9000);
const FINGER: PointerId = PointerId::Finger(3);

fn frame(input: &mut Input, events: &[InputEvent]) {
    events.iter().for_each(|&event| input.push(event));
    input.begin_frame(0.01, 2.0);
}

#[test]
fn quick_taps_each_get_a_frame_in_order() {
    let mut input = Input::new(Device::Mouse);
    frame(&mut input, &[KeyDown(Key::A), KeyUp(Key::A), KeyDown(Key::A), KeyDown(Key::B)]);
    for expected in [Some(Key::A), Some(Key::A), Some(Key::B), None] {
        assert_eq!(input.pressed_key(), expected);
        assert!(input.held(Key::A));
        frame(&mut input, &[]);
    }
}

#[test]
fn repeats_come_from_our_clock_not_the_platforms() {
    let mut input = Input::new(Device::Mouse);
    let (mut presses, mut repeats) = (0, 0);
    for _ in 0..100 {
        frame(&mut input, &[KeyDown(Key::Down)]);
        presses += u32::from(input.pressed(Key::Down));
        repeats += u32::from(input.repeated(Key::Down));
    }
    assert_eq!((presses, repeats), (1, 12));
}

#[test]
fn fingers_are_tracked_apart() {
    let mut input = Input::new(Device::Mouse);
    frame(&mut input, &[PointerDown(THUMB, vec2(20.0, 20.0))]);
    frame(&mut input, &[PointerDown(FINGER, Vec2::ZERO), PointerMove(THUMB, vec2(60.0, 20.0))]);
    frame(&mut input, &[PointerUp(FINGER, Vec2::ZERO)]);
    assert!(input.pointer(FINGER).unwrap().released);
    frame(&mut input, &[]);
    let thumb = input.pointer(THUMB).unwrap();
    assert_eq!((thumb.origin, thumb.position), (vec2(10.0, 10.0), vec2(30.0, 10.0)));
    assert!(thumb.held && input.pointer(FINGER).is_none());
    assert_eq!(input.device(), Device::Touch);
}

#[test]
fn losing_focus_lets_go_of_everything_without_clicking() {
    let mut input = Input::new(Device::Mouse);
    frame(&mut input, &[KeyDown(Key::W)]);
    frame(&mut input, &[PointerDown(THUMB, Vec2::ONE)]);
    frame(&mut input, &[FocusLost]);
    assert!(!input.held(Key::W) && !input.focused() && input.pointers().count() == 0);
    frame(&mut input, &[KeyDown(Key::W)]);
    assert!(input.focused());
}

#[test]
fn a_flood_of_events_leaves_no_key_stuck() {
    let mut input = Input::new(Device::Mouse);
    frame(&mut input, &[KeyDown(Key::W)]);
    input.push(KeyUp(Key::W));
    frame(&mut input, &[Wheel(0.0); 2 * MAX_PENDING]);
    assert!(!input.held(Key::W));
}

#[test]
fn binding_a_taken_key_swaps() {
    const UP: Action = Action { label: "Up", keys: [Some(Key::W), None] };
    const DOWN: Action = Action { label: "Down", keys: [Some(Key::S), None] };
    let mut bindings = Bindings::new(&[UP, DOWN]);
    bindings.bind(0, 0, Key::S);
    assert!(bindings.keys(UP).eq([Key::S]) && bindings.keys(DOWN).eq([Key::W]));
    bindings.reset();
    assert!(bindings.keys(UP).eq([Key::W]));
}
