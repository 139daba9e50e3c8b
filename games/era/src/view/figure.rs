//! Draws one warrior from a pose.

use super::art::{self, COSTUMES, NEON_ERA, SAW_ERA};
use pentacade_core::draw::{Color, DrawList, Paint, Sprite, Stamp};
use pentacade_core::math::{PI, Vec2, vec2};
use pentacade_core::settings::Settings;

/// Units of the SVG files to one unit of the arena, for weapons.
const SVG_SCALE: f32 = 2.4;
/// A body's sprite is this many radii wide: there is room round it for horns and plumes.
const BODY_RADII: f32 = 128.0 / 48.0;
const WEAPON_WIDTH: f32 = 208.0 / SVG_SCALE;
/// From the grip to the middle of a weapon's sprite.
const WEAPON_MIDDLE: f32 = 80.0 / SVG_SCALE;
const DISC_WIDTH: f32 = 72.0 / SVG_SCALE;
const DISC_FROM_GRIP: f32 = 128.0 / SVG_SCALE;
const HAND_RADII: f32 = 0.7;
const ARM_RADII: f32 = 0.26;
/// How much of a tint multiplies the art, and how much is laid over it.
const TINT_STRENGTH: [f32; 2] = [0.45, 0.2];

/// A warrior at one instant. Angles are in radians; those of limbs are from the way it faces.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub era: usize,
    pub position: Vec2,
    pub radius: f32,
    pub facing: f32,
    /// Where round the body the armed hand is.
    pub arm: f32,
    /// How far that hand is thrust out.
    pub thrust: f32,
    /// The way the weapon points.
    pub blade: f32,
    /// Where round the body the other hand is.
    pub free_arm: f32,
    /// The body's scale along and across its facing.
    pub squash: Vec2,
    /// How far it has turned white.
    pub flash: f32,
    /// The angle of a saw's disc.
    pub spin: f32,
}

impl Figure {
    /// At ease, with the weapon on its right.
    pub fn standing(era: usize, position: Vec2, radius: f32, facing: f32) -> Self {
        let (arm, blade, free_arm) = (1.2, 0.55, -1.05);
        let (thrust, squash, flash, spin) = (0.0, Vec2::ONE, 0.0, 0.0);
        Self { era, position, radius, facing, arm, thrust, blade, free_arm, squash, flash, spin }
    }

    pub fn draw_shadow(&self, draw: &mut DrawList) {
        let below = self.position + vec2(0.0, self.radius * 0.28);
        draw.circle(below, self.radius * 1.12, Paint::soft(art::INK.faded(0.34), 5.0));
        if self.era == NEON_ERA {
            draw.glow(self.position, self.radius * 2.8, COSTUMES[NEON_ERA].color.faded(0.4));
        }
    }

    pub fn draw(&self, draw: &mut DrawList, settings: &Settings) {
        let costume = &COSTUMES[self.era];
        let toward = |angle: f32| Vec2::from_angle(self.facing + angle);
        let grip = self.position + toward(self.arm) * (self.radius * 1.18 + self.thrust);
        let blade = toward(self.blade);
        if self.thrust > 0.0 {
            let width = self.radius * ARM_RADII;
            draw.line(self.position, grip, width + 3.5, art::INK);
            draw.line(self.position, grip, width, costume.color.darker(0.3));
        }
        if self.era == SAW_ERA {
            draw.sprite(
                art::SAW_DISC.at(grip + blade * DISC_FROM_GRIP, DISC_WIDTH).turned(self.spin),
            );
        }
        draw.sprite(costume.weapon.at(grip + blade * WEAPON_MIDDLE, WEAPON_WIDTH).pointing(blade));

        let mut part = |sprite: Sprite, at: Vec2, radii: f32, axis: Vec2, squash: Vec2| {
            let stamp = sprite.at(at, radii * self.radius).pointing(axis).stretched(squash);
            draw.sprite(dyed(stamp, self.era, settings, self.flash));
        };
        let free_hand = self.position + toward(self.free_arm) * self.radius * 1.15;
        part(costume.hand, grip, HAND_RADII, blade, Vec2::ONE);
        part(costume.hand, free_hand, HAND_RADII, toward(0.0), Vec2::ONE);
        part(costume.body, self.position, BODY_RADII, toward(0.0), self.squash);
    }
}

/// An era's face, upright, with a body of `radius`.
pub fn portrait(era: usize, center: Vec2, radius: f32, settings: &Settings) -> Stamp {
    dyed(COSTUMES[era].body.at(center, BODY_RADII * radius).turned(PI / 2.0), era, settings, 0.0)
}

/// The face of an era that is still to come.
pub fn shadowed(portrait: Stamp) -> Stamp {
    portrait.washed(Color::hex(0x2C423A).faded(0.68))
}

/// Multiplying alone would turn most tints to mud on dark armour.
fn dyed(stamp: Stamp, era: usize, settings: &Settings, flash: f32) -> Stamp {
    let tint = Color::hex(settings.list("era_tints")[era] as u32);
    let [multiplied, laid_over] = TINT_STRENGTH;
    let wash = tint.faded(if tint == Color::WHITE { 0.0 } else { laid_over });
    let multiply = Color::WHITE.mix(tint, multiplied * (1.0 - flash));
    stamp.tinted(multiply).washed(wash.mix(Color::WHITE, flash))
}
