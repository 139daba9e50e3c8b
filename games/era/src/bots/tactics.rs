//! Where a good player would go: toward XP and fights it should win, away from those it should not.

use super::load_direction;
use super::route::{Goal, Route};
use super::sight::{Rival, Rivals, sight};
use crate::rules::{ATTACK_RANGE, Arena, COOLDOWN_TICKS, Giant, Mode, Pickup, Plot, Warrior};
use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::math::{Rect, TAU, Vec2, ceil};

/// It fights when trading blows would cost no more than this share of the health it has: in
/// Classic, and in other modes, where someone is always waiting for the winner.
const ACCEPTABLE_LOSS: (f32, f32) = (0.9, 0.6);
/// It will spend this many blows on anyone, and one more for each [`XP_PER_BLOW`] a foe has.
const FREE_BLOWS: f32 = 4.0;
const XP_PER_BLOW: f32 = 25.0;
/// Rivals this near a foe are expected to join in.
const BRAWL_RADIUS: f32 = 250.0;
/// It will not be drawn away from a foe this near.
const DUEL_DISTANCE: f32 = 260.0;
/// How far beyond its own range it waits for its weapon.
const KITING_MARGIN: f32 = 70.0;
/// How long before its weapon is ready it turns back in.
const LUNGE_TICKS: u32 = 10;
/// How long it follows a foe without a swing before it leaves those who will not fight alone.
const PATIENCE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// How long it leaves them alone.
const DISINTEREST_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// The time a fight takes, as a distance.
const FIGHT_OVERHEAD: f32 = 300.0;
/// What a pickup is worth when a rival is nearer to it.
const CONTESTED_WORTH: f32 = 0.35;
/// How much a threat beside a goal takes from its worth.
const WARINESS: f32 = 3.0;

/// The XP that a power-up is worth to it, once it is past being a caveman.
const SHRINE_WORTH: f32 = 25.0;
/// It takes on a boss from this era, counted from 0, and with this share of its health.
const BOSS_FITNESS: (usize, f32) = (2, 0.6);
/// How far ahead it looks for an obstacle when it is getting away from something.
const STEP: f32 = 150.0;
/// How far outside a boss's zones it likes to be.
const ZONE_MARGIN: f32 = 30.0;

/// How far it likes to stay from a threat that is after it, and from one that is not.
const BERTH: (f32, f32) = (260.0, 180.0);
/// How much a step into a threat outweighs a step toward the goal.
const FEAR: f32 = 3.0;
/// How far ahead it looks for walls when threatened.
const WALL_FORESIGHT: f32 = 260.0;
/// How much it prefers to keep its heading when threatened.
const STEADINESS: f32 = 0.2;
/// How many ways out it considers.
const ESCAPES: u32 = 24;

#[derive(Default)]
pub(super) struct Tactics {
    route: Route,
    heading: Vec2,
    /// Ticks until its weapon is ready.
    cooldown: u32,
    /// Ticks spent on the heels of prey since its last swing.
    pursued: u32,
    /// Ticks until it chases anyone again.
    disinterest: u32,
}

impl Tactics {
    /// The way to walk, of length 1 or 0. Call it every tick. It sees nothing of a boss's wind-up
    /// until the share `missed` has passed.
    pub fn choose(&mut self, arena: &Arena, me: Warrior, rivals: &Rivals, missed: f32) -> Vec2 {
        self.cooldown = match me.swing {
            Some(ticks) => arena.arms(me.era).period.saturating_sub(ticks),
            None => self.cooldown.saturating_sub(1),
        };
        self.disinterest = self.disinterest.saturating_sub(1);
        let mut scene = Scene::new(arena, me, rivals);
        // A caveman evolves sooner on dots than by picking fights.
        if self.disinterest > 0 || me.era == 0 {
            scene.prey = scene.prey.map(|prey| prey.filter(|foe| foe.after_me));
        }
        let boss = arena.boss();
        let here = me.position;
        let walk_to = |goal: Vec2| {
            arena.field().detour(here, goal, me.radius).unwrap_or((goal - here).normalize_or_zero())
        };
        let wanted = match (scene.nearest_prey(), boss.as_ref().filter(|boss| is_game(me, boss))) {
            (Some(foe), _) if foe.position.distance(here) < DUEL_DISTANCE => {
                self.pursue(me);
                self.duel(arena, me, foe)
            }
            (_, Some(boss)) => {
                let gap = boss.body.position.distance(here) - boss.body.radius;
                if gap > arena.arms(me.era).range * 0.8 {
                    walk_to(boss.body.position)
                } else {
                    Vec2::ZERO
                }
            }
            _ => {
                scene.list_goals(&mut self.route);
                walk_to(self.route.first_stop(here, self.heading))
            }
        };
        let noticed = boss.filter(|boss| boss.wind_up.is_none_or(|share| share >= missed));
        let way = noticed.and_then(|boss| dodge(&boss, here, wanted));
        let way = way.unwrap_or_else(|| scene.safest_way(wanted, self.heading));
        let in_the_way = arena.field().detour(here, here + way * (me.radius + STEP), me.radius);
        self.heading = in_the_way.filter(|_| way != wanted).unwrap_or(way);
        self.heading
    }

    /// The route is planned afresh every tick.
    pub fn save(&self, out: &mut Writer) {
        let Self { route: _, heading, cooldown, pursued, disinterest } = *self;
        out.value(&(heading.to_array(), cooldown, pursued, disinterest));
    }

    pub fn load(&mut self, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        self.heading = load_direction(reader)?;
        self.cooldown = reader.within(..=COOLDOWN_TICKS)?;
        self.pursued = reader.within(..PATIENCE_TICKS)?;
        self.disinterest = reader.within(..=DISINTEREST_TICKS)?;
        Ok(())
    }

    /// Spends a tick of patience, which a swing restores.
    fn pursue(&mut self, me: Warrior) {
        self.pursued = if me.swing.is_some() { 0 } else { self.pursued + 1 };
        if self.pursued >= PATIENCE_TICKS {
            (self.pursued, self.disinterest) = (0, DISINTEREST_TICKS);
        }
    }

    /// Steps in to strike, and out again while the weapon is not ready.
    fn duel(&self, arena: &Arena, me: Warrior, foe: &Rival) -> Vec2 {
        let (toward, distance) = (foe.position - me.position).normalize_and_length();
        let arms = arena.arms(me.era);
        if self.cooldown <= LUNGE_TICKS || arms.is_continuous() || !foe.fighting {
            let detour = arena.field().detour(me.position, foe.position, me.radius);
            if distance > arms.range { detour.unwrap_or(toward) } else { Vec2::ZERO }
        } else if distance < arms.range + KITING_MARGIN {
            -toward
        } else {
            // Circling keeps the fight away from the walls.
            toward.perp() * self.heading.dot(toward.perp()).signum()
        }
    }
}

/// Whether it is fit for `boss`, and near enough to bother.
fn is_game(me: Warrior, boss: &Giant) -> bool {
    let (era, health) = BOSS_FITNESS;
    me.era >= era
        && me.health >= health * me.max_health
        && boss.body.position.distance(me.position) < 2.0 * DUEL_DISTANCE
}

/// The way out of a boss's attack, or no way at all if `wanted` would lead into it.
fn dodge(boss: &Giant, here: Vec2, wanted: Vec2) -> Option<Vec2> {
    let way_out = |point| boss.zones.iter().find_map(|zone| zone.way_out(point, ZONE_MARGIN));
    way_out(here).or(way_out(here + wanted * ZONE_MARGIN).map(|_| Vec2::ZERO))
}

/// One moment, with the rivals sorted by whether to fight them.
struct Scene<'a> {
    arena: &'a Arena,
    me: Warrior,
    prey: Rivals,
    threats: Rivals,
}

impl<'a> Scene<'a> {
    fn new(arena: &'a Arena, me: Warrior, rivals: &Rivals) -> Self {
        // A second's worth counts as one blow, whatever the weapon.
        let damage = |era| {
            let arms = arena.arms(era);
            arena.era_stats(era).damage * (arms.damage * COOLDOWN_TICKS as f32 / arms.period as f32)
        };
        let blows = |foe: &Rival| ceil(foe.health / damage(me.era));
        // It strikes first, so a foe gets in one blow fewer, unless the weapon needs time to work.
        let first_strike = f32::from(arena.arms(me.era).period > COOLDOWN_TICKS / 2);
        let toll = |foe: &Rival| (blows(foe) - first_strike) * damage(foe.era);
        let acceptable =
            if arena.mode() == Mode::Classic { ACCEPTABLE_LOSS.0 } else { ACCEPTABLE_LOSS.1 };
        let is_prey = |foe: &Rival| {
            let near = |other: &&Rival| other.position.distance(foe.position) < BRAWL_RADIUS;
            let loss: f32 = rivals.iter().flatten().filter(near).map(toll).sum();
            let pays = blows(foe) <= FREE_BLOWS + foe.xp as f32 / XP_PER_BLOW;
            pays && loss <= acceptable * me.health
        };
        let prey = rivals.map(|rival| rival.filter(|foe| is_prey(foe) && !foe.protected));
        let threats = rivals.map(|rival| rival.filter(|foe| !is_prey(foe)));
        Self { arena, me, prey, threats }
    }

    fn nearest_prey(&self) -> Option<&Rival> {
        let distance = |foe: &Rival| foe.position.distance_squared(self.me.position);
        self.prey.iter().flatten().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Lists the pickups, the power-ups and the prey, each at its XP less the odds of not getting it.
    fn list_goals(&self, route: &mut Route) {
        route.clear();
        let mut list = |position: Vec2, xp: f32, overhead: f32| {
            let danger: f32 =
                self.threats.iter().flatten().map(|foe| menace(self.arena, foe, position)).sum();
            route.add(Goal { position, worth: xp / (1.0 + WARINESS * danger), overhead });
        };
        let (here, sight) = (self.me.position, sight(self.arena));
        self.arena.each_pickup_near(here, sight, |Pickup { position, xp, .. }| {
            let mine = position.distance_squared(self.me.position);
            let mut rivals = self.threats.iter().chain(&self.prey).flatten();
            let contested = rivals.any(|rival| rival.position.distance_squared(position) < mine);
            list(position, xp as f32 * if contested { CONTESTED_WORTH } else { 1.0 }, 0.0);
        });
        let plots = self.arena.field().plots_in(Rect { min: here - sight, max: here + sight });
        for shrine in plots.filter_map(Plot::shrine).filter(|shrine| shrine.wait == 0) {
            list(shrine.at, SHRINE_WORTH * f32::from(self.me.era > 0), 0.0);
        }
        for foe in self.prey.iter().flatten() {
            list(foe.position, foe.xp as f32 / 2.0, FIGHT_OVERHEAD);
        }
    }

    /// `wanted`, or under threat the best compromise between it and getting away.
    fn safest_way(&self, wanted: Vec2, heading: Vec2) -> Vec2 {
        let here = self.me.position;
        let threats = self.threats.iter().flatten();
        let pressure: f32 = threats.clone().map(|foe| menace(self.arena, foe, here)).sum();
        if pressure == 0.0 {
            return wanted;
        }
        let appeal = |way: Vec2| {
            let ahead = here + way * WALL_FORESIGHT;
            let inside = ahead.clamp(Vec2::ZERO, Vec2::splat(self.arena.size()));
            let blocked = ahead.distance(inside) / WALL_FORESIGHT;
            let closing = |foe: &Rival| {
                let alignment = (1.0 + way.dot((foe.position - here).normalize_or_zero())) / 2.0;
                menace(self.arena, foe, here) * alignment
            };
            let risk = threats.clone().map(closing).sum::<f32>() + pressure * blocked;
            way.dot(wanted + heading * STEADINESS) - 2.0 * FEAR * risk
        };
        let ways = (0..ESCAPES).map(|way| Vec2::from_angle(way as f32 * TAU / ESCAPES as f32));
        let scored = ways.map(|way| (way, appeal(way)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(wanted, |(way, _)| way)
    }
}

/// How much `foe` threatens `point`: 1 at the reach of its weapon, and 0 beyond its berth.
fn menace(arena: &Arena, foe: &Rival, point: Vec2) -> f32 {
    let (berth, longer_reach) = match foe.after_me {
        true => (BERTH.0, arena.arms(foe.era).range - ATTACK_RANGE),
        false => (BERTH.1, 0.0),
    };
    let within = berth + longer_reach - foe.position.distance(point);
    if within > 0.0 { within / (berth - ATTACK_RANGE) } else { 0.0 }
}
