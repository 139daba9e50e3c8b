//! The hexlings' bodies and colours.

use super::Frame;
use crate::rules::cloud::{Hexling, State};
use crate::rules::tuning::LEVEL_PLANS;
use crate::view::art::{self, GREEN, GREY, SICKLY};
use pentacade_core::draw::{Color, DrawList};
use pentacade_core::settings::Settings;

/// In a cloud made for more than this, only a share get a sprite. They would be a pixel wide, and the plumes show
/// every one.
const MAX_SPRITES: usize = 6000;
/// A sprite is this many radii wide.
const SPRITE_RADII: f32 = 2.7;
/// The few of the first level are drawn larger, so that each can be followed.
const FEW_SPRITE_RADII: f32 = 3.3;
/// In screen units.
const MIN_SPRITE: f32 = 2.6;
/// Shades from spent to well.
const SHADES: usize = 16;
/// How far a starving hexling's colour has gone toward grey.
const STARVED_PALLOR: f32 = 0.6;
/// After the three states come those that carry food and those that a trap has.
const LADEN: usize = 3;
const TRAPPED: usize = 4;

pub struct Palette {
    bodies: [[Color; SHADES]; 5],
    plumes: [[Color; SHADES]; 5],
}

impl Palette {
    pub fn new(settings: &Settings) -> Self {
        let [orbit, charge, recall] =
            [State::Orbit, State::Charge, State::Recall].map(|it| art::state_color(it, settings));
        let shades = |spent: Color, well: Color| {
            core::array::from_fn(|shade| spent.mix(well, shade as f32 / (SHADES - 1) as f32))
        };
        let colors = [orbit, charge, recall, GREEN, SICKLY.darker(0.3)];
        Self {
            bodies: colors.map(|color| shades(GREY, color.lighter(0.35))),
            plumes: colors.map(|color| shades(GREY.darker(0.6), deepened(color))),
        }
    }

    #[inline]
    fn body(&self, hexling: &Hexling) -> Color {
        self.bodies[kind(hexling)][shade(hexling)]
    }

    #[inline]
    pub fn plume(&self, hexling: &Hexling) -> Color {
        self.plumes[kind(hexling)][shade(hexling)]
    }
}

/// More saturated, since plumes pale as they pile up.
fn deepened(color: Color) -> Color {
    Color(color.0.map(|channel| (u16::from(channel) * u16::from(channel) / 255) as u8))
}

#[inline]
fn kind(hexling: &Hexling) -> usize {
    match (hexling.held | hexling.hushed, hexling.cargo) {
        (0, 0) => hexling.state as usize,
        (0, _) => LADEN,
        _ => TRAPPED,
    }
}

#[inline]
fn shade(hexling: &Hexling) -> usize {
    let vigour = hexling.health * (1.0 - STARVED_PALLOR * hexling.weakness());
    usize::from((vigour * SHADES as f32) as u8).min(SHADES - 1)
}

pub fn draw(draw: &mut DrawList, frame: Frame<'_>) {
    let (cloud, palette) = (&frame.scene.rules.cloud, Palette::new(frame.scene.settings));
    let is_few = frame.scene.rules.scale.cloud <= LEVEL_PLANS[0].cloud;
    let radii = if is_few { FEW_SPRITE_RADII } else { SPRITE_RADII };
    let width = (cloud.radius * radii).max(MIN_SPRITE * frame.pixel);
    // Not by the count, so that the same ones are drawn from frame to frame.
    let stride = (frame.scene.rules.scale.cloud as usize).div_ceil(MAX_SPRITES).max(1);
    cloud.inspect(|bodies, hexlings| {
        let stamps = bodies.iter().zip(hexlings).step_by(stride).map(|(body, hexling)| {
            let color = palette.body(hexling);
            // One that has yet to make its hard first strike burns white.
            let color = if hexling.primed && hexling.state == State::Charge {
                color.lighter(0.45)
            } else {
                color
            };
            let stamp =
                art::HEXLING.at(body.position - body.velocity * frame.lag, width).tinted(color);
            body.velocity.try_normalize().map_or(stamp, |way| stamp.pointing(way))
        });
        draw.sprites(art::HEXLING, stamps);
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Run;
    use pentacade_core::rules::Rules;

    #[test]
    fn a_hexling_fades_to_grey_as_it_is_hurt_and_part_of_the_way_as_it_starves() {
        let like = |health, hunger| Hexling { health, hunger, ..Hexling::newborn(0) };
        let shades = [like(1.0, 0.0), like(0.5, 0.0), like(1.0, 1.0), like(0.01, 0.0)];
        assert!(shades.iter().map(shade).is_sorted_by(|a, b| a > b));
        let palette = Palette::new(&Settings::new(Run::SETTINGS));
        assert_eq!(shades.map(|it| palette.body(&it) == GREY), [false, false, false, true]);
    }
}
