//! Short-lived specks for a view to scatter. They never affect the rules.

use crate::draw::{Color, DrawList, Sprite};
use crate::math::{Rect, TAU, Vec2, exp, lerp};
use crate::queue::Queue;
use crate::rng::Rng;

/// What a particle is drawn as.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Speck {
    /// A disc.
    Disc,
    /// A line along its path.
    Streak,
    /// A square that does not turn, like a large pixel.
    Square,
    /// A spinning sprite.
    Sprite(Sprite),
}

/// A kind of burst. Pairs are the range that each particle's value is drawn from.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    /// What each particle looks like.
    pub speck: Speck,
    /// How many there are.
    pub count: u32,
    /// The angle that they fan out over; `TAU` is every direction.
    pub spread: f32,
    /// Units a second at birth.
    pub speed: [f32; 2],
    /// How quickly they slow, per second.
    pub drag: f32,
    /// How long they last.
    pub seconds: [f32; 2],
    /// Their width at birth.
    pub size: [f32; 2],
    /// What their width is multiplied by over their life.
    pub growth: f32,
}

struct Particle {
    burst: &'static Burst,
    position: Vec2,
    velocity: Vec2,
    color: Color,
    size: f32,
    angle: f32,
    /// From 0 at birth to 1 at death.
    age: f32,
    seconds: f32,
}

/// A pool of particles. When it is full, new ones do not appear.
pub struct Particles {
    live: Queue<Particle>,
    rng: Rng,
    gravity: Vec2,
}

impl Particles {
    /// A pool for `capacity` particles, scattered by `rng`.
    pub fn new(capacity: usize, rng: Rng) -> Self {
        Self { live: Queue::new(capacity), rng, gravity: Vec2::ZERO }
    }

    /// With every particle pulled by `gravity`, in units a second squared.
    pub fn with_gravity(self, gravity: Vec2) -> Self {
        Self { gravity, ..self }
    }

    /// Scatters a burst from `position`, fanned about the unit vector `toward`.
    pub fn emit(&mut self, burst: &'static Burst, position: Vec2, toward: Vec2, color: Color) {
        for _ in 0..burst.count {
            let mut within = |[low, high]: [f32; 2]| self.rng.between(low, high);
            let direction = toward.rotate(Vec2::from_angle(within([-0.5, 0.5]) * burst.spread));
            let (velocity, size) = (direction * within(burst.speed), within(burst.size));
            let (angle, seconds) = (within([0.0, TAU]), within(burst.seconds));
            self.live.push(Particle {
                burst,
                position,
                velocity,
                color,
                size,
                angle,
                age: 0.0,
                seconds,
            });
        }
    }

    /// Lets `seconds` pass.
    pub fn update(&mut self, seconds: f32) {
        self.live.retain(|particle| {
            particle.velocity *= exp(-particle.burst.drag * seconds);
            particle.velocity += self.gravity * seconds;
            particle.position += particle.velocity * seconds;
            particle.age += seconds / particle.seconds;
            particle.age < 1.0
        });
    }

    /// Draws them, fading as they age.
    pub fn draw(&self, draw: &mut DrawList) {
        const STREAK_SECONDS: f32 = 0.04;
        for &Particle { burst, position, velocity, color, size, angle, age, .. } in self.live.iter()
        {
            let (size, color) = (size * lerp(1.0, burst.growth, age), color.faded(1.0 - age * age));
            match burst.speck {
                Speck::Disc => draw.circle(position, size / 2.0, color),
                Speck::Square => draw.rect(Rect::centered(position, Vec2::splat(size)), 0.0, color),
                Speck::Streak => {
                    draw.line(position - velocity * STREAK_SECONDS, position, size, color)
                }
                Speck::Sprite(sprite) => {
                    draw.sprite(sprite.at(position, size).turned(angle + age).tinted(color))
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static FAN: Burst = Burst {
        speck: Speck::Disc,
        count: 30,
        spread: 1.0,
        speed: [50.0, 100.0],
        drag: 2.0,
        seconds: [0.5, 1.0],
        size: [1.0, 2.0],
        growth: 0.0,
    };

    #[test]
    fn particles_fill_the_pool_fly_their_way_and_die() {
        let mut particles = Particles::new(50, Rng::stream(0, "test"));
        (0..2).for_each(|_| particles.emit(&FAN, Vec2::ZERO, Vec2::Y, Color::WHITE));
        particles.update(0.4);
        assert_eq!(particles.live.len(), 50);
        assert!(particles.live.iter().all(|p| p.position.angle_to(Vec2::Y).abs() <= 0.501));
        particles.update(0.61);
        assert!(particles.live.is_empty());
    }
}
