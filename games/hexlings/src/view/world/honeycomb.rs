//! Hexagons that leave no gaps: the ground of the title screen, the way through a portal, and
//! what the cloud becomes at the end of the story.

use crate::view::art::{self, AMBER, CYAN, GOLD, VIOLET};
use pentacade_core::draw::DrawList;
use pentacade_core::math::{Rect, Vec2, ease, floor, sin, vec2};

/// From one cell to the next across and down, in cell widths.
const PITCH: Vec2 = vec2(0.75, 0.866);
/// The distances from the middle, in cell widths, at which each colour gives way to the next.
const BANDS: [f32; 3] = [2.5, 6.0, 16.0];
/// The cells that are still opening lie in a ring this many deep.
const FRONT: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Honeycomb {
    pub center: Vec2,
    pub cell_width: f32,
    /// There are cells between these distances from the middle, in cell widths.
    pub span: [f32; 2],
    pub opacity: f32,
}

impl Honeycomb {
    pub fn draw(self, draw: &mut DrawList, seen: Rect, time: f32) {
        let [[left, top], [right, bottom]] = [seen.min, seen.max].map(|corner| {
            ((corner - self.center) / (PITCH * self.cell_width))
                .to_array()
                .map(|it| floor(it) as i32)
        });
        for row in top..bottom + 2 {
            for column in left..right + 2 {
                let place = vec2(column as f32, row as f32 - 0.5 * (column & 1) as f32) * PITCH;
                let far = place.length();
                let open = ease::out((far - self.span[0]).min(self.span[1] - far) / FRONT);
                if open == 0.0 {
                    continue;
                }
                let [gold, amber, cyan] = BANDS;
                let color = GOLD
                    .mix(AMBER, ease::smooth(far / gold))
                    .mix(CYAN, ease::smooth((far - gold) / (amber - gold)))
                    .mix(VIOLET, ease::smooth((far - amber) / (cyan - amber)));
                let ripple = sin(0.9 * far - 1.8 * time);
                let twinkle =
                    sin(place.x * 37.0 + place.y * place.x * 11.0 + place.y * 23.0 + time);
                let light = (0.6 + 0.22 * ripple + 0.18 * twinkle + (1.0 - open)).min(1.0);
                let cell = art::CELL
                    .at(self.center + place * self.cell_width, self.cell_width * open * 0.96);
                draw.sprite(cell.tinted(color.lighter(1.0 - open).faded(self.opacity * light)));
            }
        }
    }
}
