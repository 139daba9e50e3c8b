//! Someone's face and name, and what they say. Of two texts, the first takes the room and the
//! second is what is seen of it so far.

use super::art::{CREAM, GOLD, INK};
use super::cheer;
use super::frame::Frame;
use super::layout::{GAP, next_row};
use pentacade_core::draw::{Icon, Sprite, TextStyle};
use pentacade_core::math::{PI, Rect, Vec2, vec2};

const NAME: f32 = 22.0;
const PORTRAIT: f32 = 64.0;
/// The least that is worth a picture of its own, and the most that stays sharp.
const LARGE_PORTRAIT: [f32; 2] = [84.0, 144.0];
const BUBBLE_PADDING: Vec2 = vec2(14.0, 10.0);
const WORDS: TextStyle = TextStyle::regular(14.0, CREAM);
const LARGE_WORDS: TextStyle = TextStyle::regular(16.0, INK);

/// With the gap after it.
pub fn speaker_height(text: &str, width: f32) -> f32 {
    (NAME + WORDS.height(text, width - PORTRAIT - GAP)).max(PORTRAIT) + GAP
}

/// A small face, beside the words.
pub fn speaker(
    frame: &mut Frame<'_, '_>,
    column: &mut Rect,
    (name, portrait): (&str, Sprite),
    [whole, said]: [&str; 2],
) {
    let mut area = next_row(column, speaker_height(whole, column.width()) - GAP);
    let face = area.cut_left(PORTRAIT + GAP).min + Vec2::splat(PORTRAIT / 2.0);
    frame.ui.draw.sprite(portrait.at(face, PORTRAIT));
    let mut area = area.middle(vec2(area.width(), NAME + WORDS.height(whole, area.width())));
    frame.ui.draw.label(name, area.cut_top(NAME), TextStyle::bold(16.5, GOLD));
    frame.ui.draw.paragraph(said, area, WORDS);
}

/// A large face over a bubble, in the middle of the next `room` of `column`, and in rays that are
/// `glory` seconds old. Where that is too little room, it is a [`speaker`].
pub fn orator(
    frame: &mut Frame<'_, '_>,
    column: &mut Rect,
    (who, words): ((&str, Sprite), [&str; 2]),
    room: f32,
    glory: Option<f32>,
) {
    let ((name, portrait), [whole, said]) = (who, words);
    let width = LARGE_WORDS.width(whole).min(column.width() - 2.0 * BUBBLE_PADDING.x - 1.0) + 1.0;
    let size = vec2(width, LARGE_WORDS.height(whole, width)) + 2.0 * BUBBLE_PADDING;
    let rest = NAME + size.y + 4.0 * GAP;
    let face = (room - rest).min(LARGE_PORTRAIT[1]);
    if face < LARGE_PORTRAIT[0] {
        return speaker(frame, column, who, words);
    }
    let (draw, mut area) = (&mut frame.ui.draw, column.cut_top(room));
    area.cut_top((room - rest - face) / 2.0);
    let center = area.cut_top(face + GAP).center();
    draw.glow(center, 0.85 * face, GOLD.faded(0.3));
    glory.into_iter().for_each(|age| cheer::rays(draw, center, 2.0 * face, age));
    draw.sprite(portrait.at(center, face));
    let style = TextStyle::bold(19.0, GOLD).outlined(INK).centered();
    draw.label(name, area.cut_top(NAME + 2.0 * GAP).cut_top(NAME), style);
    let bubble = area.cut_top(size.y).middle(size);
    draw.turned_icon(Icon::PLAY, bubble.at(0.5, 0.0), 26.0, -PI / 2.0, CREAM);
    draw.rect(bubble, 14.0, CREAM);
    draw.paragraph(said, bubble.inset_by(BUBBLE_PADDING), LARGE_WORDS);
}
