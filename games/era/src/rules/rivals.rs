//! How rivals decide where to walk.

use super::Arena;
use super::components::{Mind, Motion, Place, Slot, Weapon};
use super::tuning::{STANDOFF, Temper, WEAVE_ANGLE, WEAVE_RATE};
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{TAU, Vec2, sin};

impl Arena {
    pub(super) fn steer_rivals(&mut self) {
        let temper = self.config.temper();
        let rivals = self.world.query_mut::<(&Slot, &Place, &Weapon, &mut Motion, &mut Mind)>();
        for (&Slot(slot), &Place { position, .. }, weapon, motion, mind) in rivals {
            mind.rest = mind.rest.saturating_sub(1);
            let foe = if mind.rest == 0 {
                let range = temper.detection_range;
                self.warriors.nearest(position, range, |other| other.id.is_foe_of(slot))
            } else {
                None
            };

            mind.quarry = foe.map(|(foe, _)| foe.id.slot);
            let goal = match foe {
                // It plants its feet to swing, so a foe who backs off in time is missed.
                Some((_, distance)) if distance <= STANDOFF || weapon.swing().is_some() => None,
                Some((foe, _)) => {
                    mind.run(temper);
                    Some(foe.center)
                }
                None => {
                    mind.chased = 0;
                    let pickup = self.pickups.nearest(position, f32::INFINITY, |_| true);
                    pickup.map(|(pickup, _)| pickup.center)
                }
            };

            let sway = mind.sway(self.rng.between(WEAVE_RATE.0, WEAVE_RATE.1));
            motion.stride =
                goal.map_or(Vec2::ZERO, |goal| sway.rotate((goal - position).normalize_or_zero()));
        }
    }
}

impl Mind {
    /// Spends a tick of stamina, and gives up the chase with the last.
    fn run(&mut self, temper: Temper) {
        self.chased += 1;
        if self.chased >= temper.stamina_ticks {
            self.rest = temper.rest_ticks;
        }
    }

    /// Advances the weave at `rate` and returns the turn away from a straight line.
    fn sway(&mut self, rate: f32) -> Vec2 {
        self.weave += rate * TICK_SECONDS;
        if self.weave >= TAU {
            self.weave -= TAU;
        }
        Vec2::from_angle(WEAVE_ANGLE * sin(self.weave))
    }
}
