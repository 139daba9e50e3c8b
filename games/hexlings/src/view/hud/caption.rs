//! The story's line.

use super::{MARGIN, Scene, is_small};
use crate::view::art::GOLD;
use crate::view::story::{Caption, Story};
use pentacade_core::draw::{Paint, TextStyle};
use pentacade_core::input::Device;
use pentacade_core::math::{Rect, ease, vec2};
use pentacade_core::ui::Ui;

const PICTURE_SIZE: f32 = 42.0;
const STORY_WIDTH: f32 = 700.0;
/// On a screen on its side, the story keeps this far from the corners where thumbs are.
const THUMB_ROOM: f32 = 190.0;

/// At the foot of a wide screen, and on an upright one under the readouts. Returns its plate.
pub fn draw(ui: &mut Ui, scene: &Scene<'_>, story: &Story, below: f32) -> Option<Rect> {
    let Caption { words, picture, shown, is_urgent } =
        story.caption(scene, ui.input.device() == Device::Touch)?;
    let (room, is_upright) = (scene.area.inset(MARGIN), ui.viewport.upright());
    let widest = match is_upright {
        true => room.width(),
        false => (room.width() - 2.0 * THUMB_ROOM).max(room.width() / 2.0).min(STORY_WIDTH),
    };
    let size = if is_small(scene.area) { 15.0 } else { 19.0 };
    let style = if is_urgent {
        TextStyle::bold(size, GOLD)
    } else {
        TextStyle::regular(size, ui.theme.text)
    };
    let indent = if picture.is_some() { PICTURE_SIZE } else { 0.0 };
    let (style, widest) = (style.centered(), widest - 2.0 * MARGIN - indent);
    // The narrowest that takes no more lines, so that no word is left on one of its own.
    let height = style.height(&words, widest);
    let narrower =
        (10..20_u8).map(|share| widest.min(style.width(&words)) * f32::from(share) / 20.0);
    let mut widths = narrower.chain([style.width(&words) + 2.0]);
    let width =
        widths.find(|&it| style.height(&words, it) <= height).map_or(widest, |it| it.min(widest));
    let top = if is_upright { below + 18.0 } else { room.max.y - 14.0 - height };
    let (pen, area) = (
        ui.draw.save(),
        Rect::new(vec2(room.center().x - (width - indent) / 2.0, top), vec2(width, height)),
    );
    ui.draw.fade(ease::smooth(shown));
    let mut plate = area.inset_by(vec2(-MARGIN, -9.0));
    plate.min.x -= indent;
    ui.glass(plate, ui.theme.radius);
    if is_urgent {
        ui.draw.rect(plate, ui.theme.radius, Paint::outline(GOLD.faded(0.5), 1.0));
    }
    if let Some((sprite, tint)) = picture {
        let center = { plate }.cut_left(indent + MARGIN).center();
        ui.draw.sprite(sprite.at(center, PICTURE_SIZE - 8.0).tinted(tint));
    }
    ui.draw.paragraph(&words, area, style);
    ui.draw.restore(pen);
    Some(plate)
}
