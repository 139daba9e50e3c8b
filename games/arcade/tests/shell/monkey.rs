//! Seeded random input through every screen.

use crate::campaign::MIDWAY;
use crate::dodecaverse::REALM;
use crate::rig::*;
use pentacade_core::input::InputEvent::*;
use pentacade_core::input::{Key, PointerId};
use pentacade_core::math::vec2;
use pentacade_core::rng::Rng;
use pentacade_core::shell::Launch;
use pentacade_core::ui::Display;
use std::collections::BTreeSet;

const MENU_KEYS: [Key; 7] =
    [Key::Up, Key::Down, Key::Left, Key::Right, Key::Tab, Key::Enter, Key::Escape];

#[test]
fn random_input_never_panics_allocates_or_traps_the_player() {
    let mut seen = BTreeSet::new();
    for seed in 0..14 {
        let mut rng = Rng::stream(seed, "monkey");
        let mut rig = match seed {
            ..8 => Rig::new(desktop(), Launch::default()),
            13 => Rig::at_war(desktop()),
            10.. => Rig::in_realm(REALM, desktop()),
            _ => Rig::abroad(MIDWAY, desktop()),
        };
        for _ in 0..6000 {
            let status = rig.status();
            seen.insert(status.screen);
            let at = match status.widgets.len() {
                1.. if rng.chance(0.7) => {
                    rng.pick(&status.widgets).visible.at(rng.unit(), rng.unit())
                }
                _ => rig.display.pixels * vec2(rng.between(-0.1, 1.1), rng.between(-0.1, 1.1)),
            };
            let pointer =
                [PointerId::Mouse, PointerId::Finger(rng.below(14).into())][rng.below(2) as usize];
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
                    let side =
                        |rng: &mut Rng| *rng.pick(&[0.0, 1.0, 37.0, 390.0, 720.0, 1280.0, 5000.0]);
                    rig.display = Display::new(
                        vec2(side(&mut rng), side(&mut rng)),
                        *rng.pick(&[1.0, 1.25, 3.0]),
                    );
                    vec![]
                }
            };
            events.into_iter().for_each(|event| rig.shell.input(event));
            rig.frame(*rng.pick(&[0.0, 0.007, 0.016, 0.016, 0.05, 9.0]));
        }

        rig.display = desktop();
        rig.send(&[FocusLost]);
        for _ in 0..10 {
            match rig.screen() {
                "pause" => rig.click(&["Title screen"]),
                "unapplied" => rig.click(&["Discard"]),
                _ => rig.press(&[Key::Escape]),
            }
        }
        assert_eq!((rig.screen(), rig.status().draw_allocations), ("launcher", 0), "seed {seed}");
    }
    assert!(seen.len() >= 14, "only saw {seen:?}");
}
