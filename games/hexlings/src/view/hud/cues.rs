//! The control that the run needs next, shown where the player is looking: as keys under the
//! hexagon, or as a pulse round the button for a thumb.

use super::{Pads, Scene};
use crate::view::art::{GOLD, VOID};
use crate::view::info;
use crate::view::story::Prompt;
use pentacade_core::draw::{Paint, TextStyle};
use pentacade_core::input::{Action, Device};
use pentacade_core::math::{Rect, Vec2, ease, vec2};
use pentacade_core::ui::Ui;

const KEY_SIZE: f32 = 28.0;
const KEY_GAP: f32 = 5.0;
/// From the middle of the hexagon to the top of the keys.
const DROP: f32 = 58.0;
/// The keys and the word under them.
const HEIGHT: f32 = 2.1 * KEY_SIZE;
const FADE_SECONDS: f32 = 0.5;
const PULSE_SECONDS: f32 = 1.1;

/// For a `prompt` that has been needed for `age` seconds, with the hexagon at `player` on screen.
pub fn draw(
    ui: &mut Ui,
    scene: &Scene<'_>,
    (prompt, age): (Prompt, f32),
    player: Vec2,
    caption: Option<Rect>,
) {
    let (pads, orders) = (Pads::of(scene.area), scene.rules.orders);
    let (actions, verb, pad): (&[Action], _, _) = match (prompt, orders.charging) {
        (Prompt::Move, _) => (&[info::UP, info::LEFT, info::DOWN, info::RIGHT], "Move", pads.stick),
        (Prompt::FirstSpawn | Prompt::Grow | Prompt::Rebuild, _) => {
            (&[info::SPAWN], "Hold to spawn", pads.spawn)
        }
        (Prompt::Charge, false) => (&[info::FLIP], "Charge", pads.charge),
        (Prompt::Recall, true) => (&[info::FLIP], "Recall", pads.charge),
        _ => return,
    };
    let gold = GOLD.faded(ease::smooth(age / FADE_SECONDS));
    if ui.input.device() == Device::Touch {
        let pulse = if scene.comfort.reduced_motion { 0.2 } else { age / PULSE_SECONDS % 1.0 };
        let radius = pad.width() / 2.0 + 3.0 + 18.0 * ease::out(pulse);
        return ui.draw.circle(pad.center(), radius, Paint::outline(gold.faded(1.0 - pulse), 4.0));
    }
    let style = TextStyle::bold(14.0, gold).centered();
    let name = |action| scene.bindings.key_name(action);
    let width = actions.iter().fold(KEY_SIZE, |most, &it| most.max(style.width(name(it)) + 16.0));
    let row = place((width + KEY_GAP) * actions.len() as f32 - KEY_GAP, player, caption);
    for (index, &action) in actions.iter().enumerate() {
        let key = row.column(index, actions.len(), KEY_GAP);
        ui.draw.rect(key.moved(Vec2::Y * 3.0), 6.0, gold.darker(0.55));
        ui.draw.rect(key, 6.0, gold.darker(0.88));
        ui.draw.rect(key, 6.0, Paint::outline(gold, 1.5));
        ui.draw.label(name(action), key, style);
    }
    ui.draw.text(verb, row.at(0.5, 1.65), style.outlined(VOID));
}

/// The row of keys: under the hexagon, or beside it where a low window has the `caption` there.
fn place(width: f32, player: Vec2, caption: Option<Rect>) -> Rect {
    let under = player.y + DROP;
    let is_taken = caption.is_some_and(|it| it.min.y < under + HEIGHT && under < it.max.y);
    let offset = if is_taken { vec2(DROP, -HEIGHT / 2.0) } else { vec2(-width / 2.0, DROP) };
    Rect::new(player + offset, vec2(width, KEY_SIZE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_make_way_for_the_story() {
        let player = vec2(400.0, 200.0);
        let caption = |y| Some(Rect::new(vec2(250.0, y), vec2(300.0, 60.0)));
        let beside = place(80.0, player, caption(290.0));
        assert!(beside.min.y + HEIGHT < 290.0 && beside.min.x > player.x);
        for clear in [None, caption(20.0), caption(600.0)] {
            assert_eq!(place(80.0, player, clear).at(0.5, 0.0), player + Vec2::Y * DROP);
        }
    }
}
