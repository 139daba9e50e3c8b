//! How the rivals of Classic decide whom to fight and where to walk.

use super::components::*;
use super::tuning::*;
use super::{Arena, PLAYER};
use core::array;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{TAU, Vec2, sin};

/// What a rival can tell of a warrior at a glance.
#[derive(Clone, Copy)]
struct Standing {
    slot: u16,
    era: usize,
    position: Vec2,
    /// The share of its health that is left.
    health: f32,
    /// Health times damage. Of two who trade blows, the one with more wins.
    might: f32,
}

impl Standing {
    fn is_outmatched_by(self, foe: Self) -> bool {
        self.might < OUTMATCHED_MIGHT * foe.might
    }

    fn fears(self, foe: Self) -> bool {
        self.is_outmatched_by(foe) || (self.health < NERVE_HEALTH && self.might < foe.might)
    }

    /// Most fights between rivals stop early, or none would live to see the later eras.
    fn would_fight(self, foe: Self) -> bool {
        let in_earnest = foe.slot == PLAYER || foe.era == ERAS - 1 || foe.is_outmatched_by(self);
        !self.fears(foe) && (in_earnest || self.health.min(foe.health) >= SPARRING_HEALTH)
    }
}

/// The living, by slot.
type Standings = [Option<Standing>; CLASSIC.rivals as usize + 1];

impl Arena {
    pub(super) fn steer_rivals(&mut self) {
        let standings: Standings = array::from_fn(|slot| self.standing(slot as u16));
        for &rival in standings.iter().flatten().filter(|warrior| warrior.slot != PLAYER) {
            self.steer_rival(rival, &standings);
        }
    }

    fn standing(&mut self, slot: u16) -> Option<Standing> {
        let (&Place { position, .. }, &Rank { era, .. }, &Health { fraction: health, .. }) =
            self.parts::<(&Place, &Rank, &Health)>(slot)?;
        let stats = self.config.eras[era];
        Some(Standing {
            slot,
            era,
            position,
            health,
            might: health * stats.max_health * stats.damage,
        })
    }

    fn steer_rival(&mut self, me: Standing, standings: &Standings) {
        let Some((&weapon, &(mut mind))) = self.parts::<(&Weapon, &Mind)>(me.slot) else { return };
        let temper = self.config.temper();
        let nearest = |range, test: &dyn Fn(Standing) -> bool| {
            self.warriors.nearest(me.position, range, |other| {
                other.id.is_foe_of(me.slot)
                    && standings[usize::from(other.id.slot)].is_some_and(test)
            })
        };
        mind.rest = mind.rest.saturating_sub(1);
        let threat = nearest(WARY_RANGE, &|foe| me.fears(foe));
        if threat.is_some() {
            mind.rest = mind.rest.max(FRIGHT_TICKS);
        }
        let foe = nearest(temper.detection_range, &|foe| mind.rest == 0 && me.would_fight(foe));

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
                // Keeping clear of other rivals too lets a fight that has broken up stay so.
                let shunned = threat.or_else(|| nearest(WARY_RANGE, &|foe| foe.slot != PLAYER));
                self.best_pickup(me.position, shunned.map(|(foe, _)| foe.center))
            }
        };

        let angle = if foe.is_some() { FIGHTING_WEAVE } else { COLLECTING_WEAVE };
        let sway = mind.sway(self.rng.between(WEAVE_RATE.0, WEAVE_RATE.1), angle);
        let heading = goal.map_or(Vec2::ZERO, |goal| (goal - me.position).normalize_or_zero());
        if let Some((motion, kept)) = self.parts::<(&mut Motion, &mut Mind)>(me.slot) {
            (motion.stride, *kept) = (sway.rotate(heading), mind);
        }
    }

    /// The nearest pickup, counting a rich one as nearer and one toward `shunned` as further.
    fn best_pickup(&mut self, from: Vec2, shunned: Option<Vec2>) -> Option<Vec2> {
        let danger = shunned.map_or(Vec2::ZERO, |foe| (foe - from).normalize_or_zero());
        let pickups = self.world.query_mut::<(&Place, &Loot)>().into_iter();
        let costs = pickups.map(|(place, loot)| {
            let (way, distance) = (place.position - from).normalize_and_length();
            let lure = (loot.xp as f32 / self.config.dot_value as f32).clamp(1.0, MAX_LURE);
            let toward = (1.0 + way.dot(danger)) / 2.0;
            (place.position, distance / lure + SHUNNING_DETOUR * toward * toward)
        });
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(position, _)| position)
    }
}

impl Mind {
    /// Spends a tick of stamina, and gives up the chase with the last.
    fn run(&mut self, temper: Temper) {
        self.chased = self.chased.saturating_add(1);
        if self.chased >= temper.stamina_ticks {
            self.rest = temper.rest_ticks;
        }
    }

    /// Advances the weave at `rate` and returns the turn off a straight line, `angle` at most.
    fn sway(&mut self, rate: f32, angle: f32) -> Vec2 {
        self.weave += rate * TICK_SECONDS;
        if self.weave >= TAU {
            self.weave -= TAU;
        }
        Vec2::from_angle(angle * sin(self.weave))
    }
}
