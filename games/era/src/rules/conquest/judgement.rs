//! What a rival of Conquest makes of its surroundings.

use super::plans::{Intent, Plan};
use super::tuning::*;
use super::{BossKind, Plot, Zone};
use crate::rules::roster::Tag;
use crate::rules::{Arena, Mode};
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

/// What a rival has made of its surroundings so far.
#[derive(Default)]
struct Outlook {
    from: Vec2,
    /// Where it is going, and the direction of that.
    goal: Vec2,
    heading: Vec2,
    /// The way from the foes that it fears, the nearest counting most.
    away: Vec2,
    /// One of them is near enough to run from.
    alarmed: bool,
    /// The most tempting thing seen, and how much so.
    choice: Option<(Intent, Vec2)>,
    appeal: f32,
}

impl Outlook {
    /// Going toward a feared foe only to run from it again would look foolish.
    fn is_safe(&self, at: Vec2) -> bool {
        (at - self.from).dot(self.away) >= 0.0
    }

    /// Considers something `at` that is worth this many dots.
    fn offer(&mut self, intent: Intent, at: Vec2, worth: f32) {
        let (way, distance) = (at - self.from).normalize_and_length();
        let bias =
            if at == self.goal { RESOLVE.0 } else { 1.0 + RESOLVE.1 * way.dot(self.heading) };
        let appeal = worth * bias / (distance + ERRAND_OVERHEAD);
        if appeal > self.appeal && self.is_safe(at) {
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
        let heading = (plan.goal - self.position).normalize_or_zero();
        let mut outlook =
            Outlook { from: self.position, goal: plan.goal, heading, ..Outlook::default() };
        self.size_up_foes(plan, &mut outlook);
        // Having got away, it does not turn straight back.
        if plan.intent == Intent::Flee && outlook.away == Vec2::ZERO {
            outlook.away = heading;
        }
        if !outlook.alarmed {
            // It was chosen before every foe had been seen.
            if outlook.choice.is_some_and(|(_, at)| !outlook.is_safe(at)) {
                (outlook.choice, outlook.appeal) = (None, 0.0);
            }
            self.size_up_champion(&mut outlook);
            self.size_up_prizes(plan, &mut outlook);
        }
        match (outlook.choice.filter(|_| !outlook.alarmed), outlook.away.try_normalize()) {
            (Some(choice), _) => choice,
            (None, Some(away)) => (Intent::Flee, self.bolt(away)),
            (None, None) => {
                let nearest = self.arena.pickups.nearest(self.position, f32::INFINITY, |_| true);
                (Intent::Fetch, nearest.map_or(self.position, |(pickup, _)| pickup.center))
            }
        }
    }

    fn traits(&self) -> &'static Traits {
        &TRAITS[Temperament::of(self.arena.seed, self.me.slot) as usize]
    }

    /// Offers each fight that it would pick, and notes those that it fears.
    fn size_up_foes(&self, plan: &Plan, outlook: &mut Outlook) {
        let (me, traits, config) = (self.me, self.traits(), &self.arena.config);
        let (boldness, sight) = (BOLDNESS[config.aggression], config.temper().detection_range);
        let nerve = if me.health < PANIC_HEALTH { 1.0 } else { (traits.nerve * boldness).max(1.0) };
        self.arena.warriors.each_within(self.position, sight.max(FLIGHT_RANGE.1), |other| {
            let (foe, offset) = (other.id, self.position - other.center);
            let is_player = self.arena.is_player(foe.slot);
            if !foe.is_foe_of(me.slot) && !is_player {
                return;
            }
            let seeming = if is_player { PLAYER_MIGHT } else { 1.0 };
            let (distance, odds) = (offset.length() - other.radius, seeming * foe.might / me.might);
            let is_glorious = self.is_game()
                && (BossKind::in_slot(foe.slot).is_some() || self.champion == Some(foe.slot));
            // A player who has just appeared is given room.
            if foe.protected || odds > nerve && !is_glorious {
                outlook.away += offset / offset.length_squared().max(1.0);
                outlook.alarmed |= distance < FLIGHT_RANGE.0;
            } else if plan.rest == 0 && !me.protected && distance <= sight {
                let worth = if is_glorious {
                    GLORY_WORTH
                } else {
                    self.worth_of_fight(foe, odds / boldness)
                };
                outlook.offer(
                    Intent::Fight(foe.slot),
                    other.center,
                    worth * if is_player { boldness } else { 1.0 },
                );
            }
        });
    }

    /// In dots: nothing for a foe who is too strong, or beneath it.
    fn worth_of_fight(&self, foe: Tag, odds: f32) -> f32 {
        let (traits, config) = (self.traits(), &self.arena.config);
        let standing = foe.xp.saturating_add(config.thresholds[1]);
        let is_beneath_it = (standing as f32) < CONTEMPT_SHARE * self.me.xp as f32;
        if odds > traits.appetite || is_beneath_it {
            return 0.0;
        }
        let appeal = match self.arena.heroes.get(usize::from(foe.slot)) {
            Some(hero) if hero.life.era == 0 && hero.life.ticks < GRACE_TICKS => 0.0,
            Some(_) if config.mode != Mode::Horde => PLAYER_APPEAL,
            None if config.mode == Mode::Horde => HORDE_APPEAL,
            _ => 1.0,
        };
        let wounds = (1.0 - foe.health) * (1.0 - foe.health);
        let spoils = SPOILS_SHARE * foe.xp as f32 / config.dot_value as f32;
        appeal * (traits.zeal + spoils) * (1.0 + traits.cruelty * wounds)
    }

    /// Whether it seeks glory, is fit, and is old enough.
    fn is_game(&self) -> bool {
        self.traits().seeks_glory && self.me.health > GLORY_HEALTH && self.era >= GLORY_ERA
    }

    fn size_up_champion(&self, outlook: &mut Outlook) {
        let boldness = BOLDNESS[self.arena.config.aggression];
        if let Some(slot) = self.champion.filter(|&slot| slot != self.me.slot && self.is_game())
            && let Some((at, _)) = self.arena.outline(slot)
            && at.distance(self.position) <= CHALLENGE_RANGE * boldness
        {
            outlook.offer(Intent::Fight(slot), at, GLORY_WORTH * boldness);
        }
    }

    fn size_up_prizes(&self, plan: &Plan, outlook: &mut Outlook) {
        let (arena, &Traits { greed, sight, .. }) = (self.arena, self.traits());
        // A detour must not put what it set out for out of sight, or it would turn back.
        let sight = plan.goal.distance(self.position).clamp(sight, sight + PLOT_SIDE / 2.0);
        let per_xp = 1.0 / arena.config.dot_value as f32;
        arena.pickups.each_within(self.position, sight, |pickup| {
            let worth = pickup.id.xp as f32 * per_xp * if pickup.id.dropped { greed } else { 1.0 };
            outlook.offer(Intent::Fetch, pickup.center, worth);
        });
        let around = Rect::centered(self.position, Vec2::splat(PLOT_SIDE));
        for shrine in arena.field.plots_in(around).filter_map(Plot::shrine) {
            if shrine.wait == 0 {
                outlook.offer(Intent::Fetch, shrine.at, SHRINE_WORTH);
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
