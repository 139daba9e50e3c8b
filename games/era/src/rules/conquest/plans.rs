//! How the rivals of Conquest carry out what they have [decided](super::judgement).

use super::Boosts;
use super::judgement::Thinker;
use super::tuning::*;
use crate::rules::components::*;
use crate::rules::roster::Tag;
use crate::rules::tuning::Temper;
use crate::rules::{Arena, Arms};
use pentacade_core::math::{Vec2, lerp};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::rules) enum Intent {
    /// Fetch a dot, an orb or a power-up.
    #[default]
    Fetch,
    /// Go after the warrior in this slot.
    Fight(u16),
    Flee,
    /// Get out of the way of a boss.
    Dodge,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::rules) struct Plan {
    pub intent: Intent,
    /// Where it is making for.
    pub goal: Vec2,
    /// Ticks spent running after foes.
    pub chased: u32,
    /// Ticks until it looks for a fight again.
    pub rest: u32,
}

impl Plan {
    pub fn standing(at: Vec2) -> Self {
        Self { goal: at, ..Self::default() }
    }

    pub fn quarry(&self) -> Option<u16> {
        if let Intent::Fight(slot) = self.intent { Some(slot) } else { None }
    }

    /// Spends a tick after a quarry whose edge is `gap` away, and returns its share of full speed.
    fn pursue(
        &mut self,
        gap: f32,
        arms: &Arms,
        weapon: &Weapon,
        temper: Temper,
        champion: Option<u16>,
    ) -> f32 {
        let (arrived, is_challenge) =
            (gap <= arms.range * STANDOFF_SHARE, self.quarry() == champion);
        self.chased = self.chased.saturating_add(u32::from(!arrived && !is_challenge));
        if self.chased >= temper.stamina_ticks {
            (self.chased, self.rest) = (0, temper.rest_ticks);
        }
        // It plants its feet to swing, so any foe but a champion who backs off in time is missed.
        let planted = weapon.swing().is_some() && !arms.is_continuous() && !is_challenge;
        match (arrived || planted, is_challenge) {
            (true, _) => 0.0,
            (false, true) => CHALLENGING_PACE,
            (false, false) => CHASING_PACE,
        }
    }
}

impl Arena {
    pub(super) fn follow_plans(&mut self) {
        type Rival<'a> = (
            (&'a Slot, &'a Place, &'a Rank, &'a Build, &'a Health, &'a Weapon, &'a Boosts),
            (&'a mut Plan, &'a mut Motion),
        );
        let (temper, dangers) = (self.config.temper(), self.noticed_zones());
        let champion = self.champion();
        for (parts, (plan, motion)) in &mut self.world.query::<Rival>() {
            let (&Slot(slot), &Place { position, .. }, rank, build, health, weapon, boosts) = parts;
            plan.rest = plan.rest.saturating_sub(1);
            let quarry = plan.quarry().map(|slot| self.outline(slot));
            let done = match quarry {
                Some(quarry) => quarry.is_none(),
                None => position.distance_squared(plan.goal) < build.radius * build.radius,
            };
            // Rivals take turns to think, so that no tick has all of it to do.
            let quarry = if done || self.ticks % THINK_TICKS == u32::from(slot) % THINK_TICKS {
                let tag = Tag::of(slot, rank, build, health, boosts);
                let thinker = Thinker { arena: self, me: tag, position, era: rank.era, champion };
                (plan.intent, plan.goal) = thinker.decide(plan, &dangers);
                plan.quarry().and_then(|slot| self.outline(slot))
            } else {
                quarry.flatten()
            };

            let pace = match quarry {
                Some((center, radius)) => {
                    let gap = position.distance(center) - radius;
                    plan.goal = center;
                    plan.pursue(gap, self.config.arms(rank.era), weapon, temper, champion)
                }
                None => {
                    plan.chased = plan.chased.saturating_sub(1);
                    if plan.intent == Intent::Fetch { FETCHING_PACE } else { FLEEING_PACE }
                }
            };
            let limp = lerp(LIMP, 1.0, (2.0 * health.fraction).min(1.0));
            motion.stride = match pace {
                0.0 => Vec2::ZERO,
                _ => self.heading(slot, position, plan.goal, build.radius) * pace * limp,
            };
        }
    }

    /// The centre and radius of the warrior in `slot`, if it is alive.
    pub(super) fn outline(&self, slot: u16) -> Option<(Vec2, f32)> {
        self.entity(slot).map(|_| self.crowd.outline(slot))
    }

    /// The way to `goal`: round an obstacle, or else weaving a little.
    fn heading(&self, slot: u16, from: Vec2, goal: Vec2, radius: f32) -> Vec2 {
        self.field.detour(from, goal, radius).unwrap_or_else(|| {
            let (slope, period) = WEAVE;
            let phase = (self.ticks % period + u32::from(slot) * 37) % period;
            let sway = (4.0 * phase as f32 / period as f32 - 2.0).abs() - 1.0;
            let straight = goal - from;
            (straight + straight.perp() * (slope * sway)).normalize_or_zero()
        })
    }
}
