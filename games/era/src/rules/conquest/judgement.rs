//! What a rival of Conquest makes of its surroundings.

use super::plans::{Intent, Plan};
use super::tuning::*;
use super::{BossKind, Plot, Zone};
use crate::rules::Arena;
use crate::rules::roster::Tag;
use pentacade_core::math::{Rect, Vec2};

/// In the order of [`TRAITS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Temperament {
    /// Gathers, and runs early.
    Timid,
    /// Fights anyone near its own strength.
    Bold,
    /// Hunts the wounded.
    Cruel,
    /// Comes from afar for orbs.
    Greedy,
}

impl Temperament {
    /// They are dealt in turn, so every arena has as many of each.
    pub(in crate::rules) fn of(seed: u64, slot: u16) -> Self {
        let all = [Self::Timid, Self::Bold, Self::Cruel, Self::Greedy];
        all[(seed.wrapping_add(slot.into()) % all.len() as u64) as usize]
    }
}

/// The most tempting thing seen so far.
struct Temptation {
    from: Vec2,
    appeal: f32,
    choice: Option<(Intent, Vec2)>,
}

impl Temptation {
    /// Considers something `at` that is worth this many dots.
    fn offer(&mut self, intent: Intent, at: Vec2, worth: f32) {
        let appeal = worth / (at.distance(self.from) + ERRAND_OVERHEAD);
        if appeal > self.appeal {
            (self.appeal, self.choice) = (appeal, Some((intent, at)));
        }
    }
}

/// A rival about to make up its mind.
pub(super) struct Thinker<'a> {
    pub arena: &'a Arena,
    pub me: Tag,
    pub position: Vec2,
    pub era: usize,
    /// See [`Arena::champion`].
    pub champion: Option<u16>,
}

impl Thinker<'_> {
    /// Dodging comes first, then fleeing, then whichever fight or prize pays most for the walk.
    pub fn decide(&self, plan: &Plan, dangers: &[Zone]) -> (Intent, Vec2) {
        let way_out =
            dangers.iter().find_map(|zone| zone.way_out(self.position, BOSS_RADIUS / 2.0));
        if let Some(way) = way_out {
            return (Intent::Dodge, self.bolt(way));
        }
        let mut best = Temptation { from: self.position, appeal: 0.0, choice: None };
        if let Some(away) = self.size_up_foes(plan, &mut best).try_normalize() {
            return (Intent::Flee, self.bolt(away));
        }
        self.size_up_champion(&mut best);
        self.size_up_prizes(&mut best);
        best.choice.unwrap_or_else(|| {
            let nearest = self.arena.pickups.nearest(self.position, f32::INFINITY, |_| true);
            (Intent::Fetch, nearest.map_or(self.position, |(pickup, _)| pickup.center))
        })
    }

    fn traits(&self) -> &'static Traits {
        &TRAITS[Temperament::of(self.arena.seed, self.me.slot) as usize]
    }

    /// Offers each fight that it would pick, and returns the way from those that it fears.
    fn size_up_foes(&self, plan: &Plan, best: &mut Temptation) -> Vec2 {
        let (me, traits, config) = (self.me, self.traits(), &self.arena.config);
        let (boldness, sight) = (BOLDNESS[config.aggression], config.temper().detection_range);
        let nerve = if me.health < PANIC_HEALTH { 1.0 } else { (traits.nerve * boldness).max(1.0) };
        let mut away = Vec2::ZERO;
        self.arena.warriors.each_within(self.position, sight.max(FLIGHT_RANGE), |other| {
            let (foe, offset) = (other.id, self.position - other.center);
            if !foe.is_foe_of(me.slot) {
                return;
            }
            let (distance, odds) = (offset.length() - other.radius, foe.might / me.might);
            let is_glorious = self.is_game()
                && (BossKind::in_slot(foe.slot).is_some() || self.champion == Some(foe.slot));
            if odds > nerve && !is_glorious {
                if distance < FLIGHT_RANGE {
                    away += offset / offset.length_squared().max(1.0);
                }
            } else if plan.rest == 0 && !me.protected && distance <= sight {
                let worth = if is_glorious {
                    GLORY_WORTH
                } else if odds <= traits.appetite * boldness
                    && foe.xp as f32 >= CONTEMPT_SHARE * me.xp as f32
                {
                    let wounds = (1.0 - foe.health) * (1.0 - foe.health);
                    let spoils = SPOILS_SHARE * foe.xp as f32 / config.dot_value as f32;
                    (traits.zeal + spoils) * (1.0 + traits.cruelty * wounds)
                } else {
                    0.0
                };
                let hero = self.arena.heroes.get(usize::from(foe.slot)).filter(|_| !is_glorious);
                let (extra, settled) = PLAYER_APPEAL;
                let appeal =
                    if hero.is_some_and(|hero| hero.life.ticks > settled) { extra } else { 1.0 };
                best.offer(Intent::Fight(foe.slot), other.center, worth * appeal * boldness);
            }
        });
        away
    }

    /// Whether it seeks glory, is fit, and is old enough.
    fn is_game(&self) -> bool {
        self.traits().seeks_glory && self.me.health > GLORY_HEALTH && self.era >= GLORY_ERA
    }

    fn size_up_champion(&self, best: &mut Temptation) {
        let boldness = BOLDNESS[self.arena.config.aggression];
        if let Some(slot) = self.champion.filter(|&slot| slot != self.me.slot && self.is_game())
            && let Some((at, _)) = self.arena.outline(slot)
            && at.distance(self.position) <= CHALLENGE_RANGE * boldness
        {
            best.offer(Intent::Fight(slot), at, GLORY_WORTH * boldness);
        }
    }

    fn size_up_prizes(&self, best: &mut Temptation) {
        let (arena, &Traits { greed, sight, .. }) = (self.arena, self.traits());
        let per_xp = 1.0 / arena.config.dot_value as f32;
        arena.pickups.each_within(self.position, sight, |pickup| {
            let worth = pickup.id.xp as f32 * per_xp * if pickup.id.dropped { greed } else { 1.0 };
            best.offer(Intent::Fetch, pickup.center, worth);
        });
        let around = Rect::centered(self.position, Vec2::splat(PLOT_SIDE));
        for shrine in arena.field.plots_in(around).filter_map(Plot::shrine) {
            if shrine.wait == 0 {
                best.offer(Intent::Fetch, shrine.at, SHRINE_WORTH);
            }
        }
    }

    /// A goal in `direction` or, where a wall is in the way, along the wall.
    fn bolt(&self, direction: Vec2) -> Vec2 {
        let ground = self.arena.config.bounds().inset(HALF_LANE);
        let reach = |way: Vec2| (self.position + way * BOLT_DISTANCE).clamp(ground.min, ground.max);
        let ahead = reach(direction);
        let goal = if ahead.distance(self.position) > BOLT_DISTANCE / 2.0 {
            ahead
        } else {
            let inward = ground.center() - self.position;
            reach(direction.perp() * direction.perp().dot(inward).signum())
        };
        self.arena.field.confine(goal, HALF_LANE / 2.0)
    }
}
