//! The story's line, and the name of a new level or wave.

use super::{MARGIN, SMALL_SCREEN, Scene};
use crate::rules::Mode;
use crate::rules::tuning::LEVEL_PLANS;
use crate::view::art::{GOLD, VOID};
use crate::view::story::Story;
use pentacade_core::draw::{Paint, TextStyle};
use pentacade_core::input::Device;
use pentacade_core::math::{Rect, ease, vec2};
use pentacade_core::ui::Ui;

pub const BANNER_SECONDS: f32 = 3.4;
const BANNER_HEIGHT: f32 = 64.0;
const STORY_WIDTH: f32 = 700.0;
/// On a screen on its side, the story keeps this far from the corners where thumbs are.
const THUMB_ROOM: f32 = 190.0;
/// On an upright screen, the story has this much room above the banner.
const STORY_ROOM: f32 = 84.0;

/// Under the readouts, which end at `below`, for a banner that has been up for `age` seconds.
pub fn draw_banner(ui: &mut Ui, scene: &Scene<'_>, age: f32, below: f32) {
    let (run, pen) = (scene.rules, ui.draw.save());
    let top = below + if ui.viewport.upright() { STORY_ROOM } else { -MARGIN };
    let mut area = Rect::new(vec2(scene.area.min.x, top), vec2(scene.area.width(), BANNER_HEIGHT));
    ui.draw.fade(ease::smooth(age / 0.5) * ease::smooth((BANNER_SECONDS - age) / 0.8));
    ui.draw.rect(area.middle(vec2(280.0, 40.0)), 20.0, Paint::soft(VOID.faded(0.6), 30.0));
    let (small, large) =
        (TextStyle::bold(14.0, GOLD).centered(), TextStyle::bold(32.0, ui.theme.text).centered());
    match run.mode {
        Mode::Story => {
            ui.draw.label(format_args!("LEVEL {}", run.quest.level + 1), area.cut_top(20.0), small);
            ui.draw.label(LEVEL_PLANS[usize::from(run.quest.level)].name, area, large);
        }
        Mode::Swarm => ui.draw.label(format_args!("Wave {}", run.quest.wave), area, large),
    }
    ui.draw.restore(pen);
}

/// At the foot of a wide screen, and on an upright one under the readouts.
pub fn draw_story(ui: &mut Ui, scene: &Scene<'_>, story: &Story, below: f32) {
    let Some((words, shown, is_urgent)) = story.line(scene, ui.input.device() == Device::Touch)
    else {
        return;
    };
    let (room, is_upright) = (scene.area.inset(MARGIN), ui.viewport.upright());
    let widest = match is_upright {
        true => room.width(),
        false => (room.width() - 2.0 * THUMB_ROOM).max(room.width() / 2.0).min(STORY_WIDTH),
    };
    let size = if room.size().min_element() < SMALL_SCREEN { 15.0 } else { 19.0 };
    let style = if is_urgent {
        TextStyle::bold(size, GOLD)
    } else {
        TextStyle::regular(size, ui.theme.text)
    };
    let (style, widest) = (style.centered(), widest - 2.0 * MARGIN);
    // The narrowest that takes no more lines, so that no word is left on one of its own.
    let height = style.height(&words, widest);
    let narrower =
        (10..20_u8).map(|share| widest.min(style.width(&words)) * f32::from(share) / 20.0);
    let mut widths = narrower.chain([style.width(&words) + 2.0]);
    let width =
        widths.find(|&it| style.height(&words, it) <= height).map_or(widest, |it| it.min(widest));
    let top = if is_upright { below + 18.0 } else { room.max.y - 14.0 - height };
    let (pen, area) =
        (ui.draw.save(), Rect::new(vec2(room.center().x - width / 2.0, top), vec2(width, height)));
    ui.draw.fade(ease::smooth(shown));
    ui.draw.rect(area.inset_by(vec2(-16.0, -9.0)), 12.0, Paint::soft(VOID.faded(0.78), 10.0));
    ui.draw.paragraph(&words, area, style);
    ui.draw.restore(pen);
}
