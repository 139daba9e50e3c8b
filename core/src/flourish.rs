//! Shake and confetti, for a view to answer what happens with.

use crate::draw::{Color, DrawList};
use crate::game::{Role, Scene};
use crate::math::{Rect, Vec2, exp, sin, vec2};

/// Per second.
const SHAKE_DECAY_RATE: f32 = 9.0;
/// Radians a second, across and down. They share no factor, so that it traces no line.
const SHAKE_RATES: [f32; 2] = [71.0, 59.0];
/// A smaller shake would only keep pixel art off its grid.
const LEAST_SHAKE: f32 = 0.3;
/// By this age, the last of a shower of [`confetti`] has fallen.
pub const CONFETTI_SECONDS: f32 = 3.0;
/// There is a scrap of confetti for each so much of the width.
const SCRAP_SPACING: f32 = 8.0;

/// A jolt of the screen that dies away.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    reach: f32,
    seconds: f32,
}

impl Shake {
    /// Shakes by `reach` screen units, unless it is shaking more already.
    pub fn jolt(&mut self, reach: f32) {
        self.reach = self.reach.max(reach);
    }

    /// Lets `seconds` pass.
    pub fn update(&mut self, seconds: f32) {
        let (reach, seconds) =
            (self.reach * exp(-SHAKE_DECAY_RATE * seconds), self.seconds + seconds);
        *self = if reach < LEAST_SHAKE { Self::default() } else { Self { reach, seconds } };
    }

    /// How far to move the picture: not at all under a menu, in a preview, or for a player who has
    /// turned shake off.
    pub fn offset<R>(&self, scene: &Scene<'_, R>) -> Vec2 {
        let is_steady = !scene.comfort.shake || scene.covered || scene.role == Role::Preview;
        let [across, down] = SHAKE_RATES.map(|rate| rate * self.seconds);
        vec2(sin(across), sin(down + 1.0)) * self.reach * f32::from(!is_steady)
    }
}

/// Three numbers from 0 to 1 that spread evenly over successive indices, to place decoration that
/// keeps no state.
pub fn scatter(index: u16) -> [f32; 3] {
    [0.618_034, 0.754_878, 0.569_84].map(|step| f32::from(index) * step % 1.0)
}

/// Draws one shower through `area`, `age` seconds after it began.
pub fn confetti(draw: &mut DrawList, area: Rect, age: f32, colors: &[Color]) {
    for (scrap, color) in (0..(area.width() / SCRAP_SPACING) as u16).zip(colors.iter().cycle()) {
        let [x, delay, pace] = scatter(scrap);
        let fallen = age / CONFETTI_SECONDS * (1.6 + pace) - 0.6 * delay;
        let center = area.at(0.04 + 0.92 * x + 0.02 * sin(4.0 * age + 40.0 * pace), fallen);
        let arm = Vec2::from_angle(age * 9.0 * (pace - 0.5) + 40.0 * x) * 4.0;
        let shown = (8.0 * fallen.min(1.0 - fallen)).min(1.0);
        if shown > 0.0 {
            draw.line(center - arm, center + arm, 3.0 + 3.0 * delay, color.faded(shown));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shake_keeps_the_greater_jolt_and_comes_to_rest() {
        let mut shake = Shake::default();
        [12.0, 3.0].into_iter().for_each(|reach| shake.jolt(reach));
        shake.update(0.1);
        assert!((4.0..6.0).contains(&shake.reach));
        shake.update(0.4);
        assert_eq!(shake.reach, 0.0);
    }

    #[test]
    fn a_shower_ends_in_its_time() {
        let scraps = |age| {
            let (mut draw, size) = (DrawList::default(), vec2(800.0, 600.0));
            draw.begin(size, 1.0);
            confetti(&mut draw, Rect::new(Vec2::ZERO, size), age, &[Color::WHITE]);
            draw.quads().len()
        };
        assert_eq!([0.0, CONFETTI_SECONDS].map(scraps), [0, 0]);
        assert!(scraps(1.0) > 50);
    }
}
