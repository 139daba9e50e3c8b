//! Rivals' names. Each goes above its warrior or else below, and fades before it would touch a
//! warrior, a weapon, another name or the screen's edge.

use super::art::INK;
use super::world::Cast;
use super::{Viewpoint, names, plates};
use crate::rules::{CONQUEST, Ladder, Mode};
use arrayvec::ArrayVec;
use pentacade_core::draw::{Color, DrawList, TextStyle};
use pentacade_core::math::{Rect, Vec2, vec2};

const STYLE: TextStyle = TextStyle::bold(14.0, Color::WHITE).centered().outlined(INK).gliding();
const HEIGHT: f32 = 15.0;
/// From a warrior's edge to the tip of its weapon, and the room left round that.
const WEAPON_ROOM: (f32, f32) = (70.0, 5.0);
/// A name is gone when it touches something, and whole at this distance from it.
const FADING_GAP: f32 = 6.0;

/// Names every rival in Conquest, and the top ten in a horde.
pub fn draw(draw: &mut DrawList, cast: &Cast, sight: Rect, view: &Viewpoint<'_>, ladder: &Ladder) {
    let arena = view.rules;
    // The names so far, and the boss with its plate.
    let mut taken = ArrayVec::<Rect, { CONQUEST.rivals as usize + 1 }>::new();
    taken.extend(arena.boss().map(|boss| plates::boss_footprint(&boss)));
    for &(warrior, _, figure) in cast.iter() {
        let slot = warrior.slot;
        let is_named = match arena.mode() {
            Mode::Classic => false,
            Mode::Conquest => true,
            Mode::Horde => ladder.holds(slot),
        };
        if !is_named || arena.is_player(slot) {
            continue;
        }
        let title = names::title(arena, slot);
        let (size, footprint) =
            (vec2(STYLE.width(title), HEIGHT), plates::footprint(warrior, figure.position, ladder));
        let [above, below] = [0.0, 1.0].map(|end| {
            let tag = Rect::centered(footprint.at(0.5, end) + Vec2::Y * HEIGHT * (end - 0.5), size);
            let mut gap = taken
                .iter()
                .fold(gap_to_edge(tag, sight), |gap, &it| gap.min(gap_between(tag, it)));
            for (other, actor, figure) in cast.iter() {
                let at = figure.position;
                let [hilt, tip] =
                    [0.0, WEAPON_ROOM.0].map(|out| at + actor.weapon_way() * (other.radius + out));
                let weapon = Rect { min: hilt.min(tip), max: hilt.max(tip) }.inset(-WEAPON_ROOM.1);
                gap = gap.min(gap_between(tag, weapon));
                if other.slot != slot {
                    gap = gap.min(gap_between(tag, plates::footprint(*other, at, ladder)));
                }
            }
            (tag, gap)
        });
        let ((tag, _), opacity) = match choose(above.1, below.1) {
            (true, opacity) => (above, opacity),
            (false, opacity) => (below, opacity),
        };
        if opacity > 0.0 && taken.try_push(tag).is_ok() {
            let pen = draw.save();
            draw.fade(opacity);
            draw.text(title, tag.center(), STYLE);
            draw.restore(pen);
        }
    }
}

/// Below 0 if they overlap.
fn gap_between(one: Rect, other: Rect) -> f32 {
    (other.min - one.max).max(one.min - other.max).max_element()
}

fn gap_to_edge(tag: Rect, sight: Rect) -> f32 {
    (tag.min - sight.min).min(sight.max - tag.max).min_element()
}

/// Given the gap that a name has in each place, whether it goes above, and its opacity. It has
/// faded out above before it fades in below.
fn choose(above: f32, below: f32) -> (bool, f32) {
    let gap = if above > 0.0 { above } else { below.min(-above) };
    (above > 0.0, (gap / FADING_GAP).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_takes_the_place_that_is_clear_or_is_not_shown() {
        let warrior = Rect::new(vec2(300.0, 180.0), vec2(72.0, 80.0));
        let gap = |left| gap_between(Rect::new(vec2(left, 200.0), vec2(100.0, HEIGHT)), warrior);
        let [clear, near, touching, over] = [100.0, 197.0, 200.0, 280.0].map(gap);
        assert_eq!(choose(clear, clear), (true, 1.0));
        assert_eq!(choose(near, clear), (true, 0.5));
        assert_eq!(choose(touching, clear), (false, 0.0));
        assert_eq!(choose(over, clear), (false, 1.0));
        assert_eq!(choose(over, over), (false, 0.0));
    }
}
