//! What a bot means to do: where to stand, and where to send the cloud.

use super::senses::Senses;
use crate::rules::foes::{Act, Foe, Kind, Stance};
use crate::rules::quest::Stage;
use crate::rules::tuning::*;
use pentacade_core::math::Vec2;

/// The longest that it waits for the cloud to come home, or to pick food up.
const MUSTER_TICKS: u16 = 100;
const GATHER_TICKS: u16 = 130;
/// The shares of the cloud that are primed when it charges, and when it recalls.
const MUSTERED: f32 = 0.7;
const SPENT: f32 = 0.35;
/// The shares of the cloud that carry food when it recalls, and when it sends them out again.
const LADEN: f32 = 0.4;
const UNLOADED: f32 = 0.1;
/// The shares of the leash that it keeps from food, and from which it charges anything.
const FEEDING_DISTANCE: f32 = 0.3;
const CHARGING_DISTANCE: f32 = 0.85;
/// Without aim it has to stand by the food, for the cloud to be drawn to it.
const UNAIMED_FEEDING_DISTANCE: f32 = 0.1;
/// The share of the way to the wall at which it waits for enemies.
const STROLL: f32 = 0.4;
/// How far along a bearing it looks.
const SEARCH_DISTANCE: f32 = 400.0;
/// How much further away a mite, or an enemy that is on its guard, seems, and how much nearer a hive.
const TARGET_BIAS: f32 = 350.0;
/// It sends the cloud this many ticks before an attack ends, to arrive as the guard drops.
const ANTICIPATION_TICKS: u16 = 15;

pub struct Plan {
    pub goal: Vec2,
    /// How near the goal it wants to stand.
    pub distance: f32,
    /// Whether the cloud should be out, and where.
    pub charges: bool,
    pub target: Vec2,
}

impl Plan {
    fn walk(goal: Vec2) -> Self {
        Self { goal, distance: 0.0, charges: false, target: goal }
    }
}

impl Senses<'_> {
    pub fn plan(&self) -> Plan {
        let food = self.wants_food().then(|| self.best_food()).flatten();
        let mut plan = match (food, self.quarry()) {
            (Some(food), _) => self.forage(food),
            (None, Some(foe)) if self.is_fighting() => self.fight(foe),
            _ if self.is_fighting() => self.search(),
            _ if self.run.quest.stage == Stage::Fighting => self.wait(),
            _ => Plan::walk(self.run.objective()),
        };
        if !self.skill.recalls && self.is_fighting() {
            plan.charges = true;
        } else if self.foes().any(|foe| self.menaces(foe, plan.target)) {
            plan.charges = false;
        }
        plan
    }

    fn quarry(&self) -> Option<&Foe> {
        let cost = |foe: &Foe| {
            let bias = match foe.kind {
                _ if !self.is_open(foe) => TARGET_BIAS,
                Kind::Mite => TARGET_BIAS,
                Kind::Hive => -TARGET_BIAS,
                _ => 0.0,
            };
            foe.position.distance(self.run.player.position) - foe.radius() + bias
        };
        self.foes().min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    fn is_open(&self, foe: &Foe) -> bool {
        match foe.stance {
            Stance::Arriving => false,
            _ if breed(foe.kind).guard == 1.0 => true,
            Stance::Attacking => foe.timer < ANTICIPATION_TICKS,
            stance => stance == Stance::Resting,
        }
    }

    /// Whether `foe` is about to harm a cloud that is sent to `target`.
    fn menaces(&self, foe: &Foe, target: Vec2) -> bool {
        let reach = match foe.act {
            Act::Blast | Act::Nova => move_of(foe.act).reach + self.run.cloud.orbit_radius(),
            Act::Inhale | Act::Beams => move_of(foe.act).reach,
            _ => return false,
        };
        self.expects_attack(foe) && !self.is_open(foe) && foe.position.distance(target) < reach
    }

    fn share(&self, hexlings: u32) -> f32 {
        hexlings as f32 / self.run.cloud.count().max(1) as f32
    }

    fn is_in_range(&self, place: Vec2) -> bool {
        place.distance(self.run.player.position) < self.run.leash() * CHARGING_DISTANCE
    }

    fn forage(&self, food: Vec2) -> Plan {
        let (run, ticks) = (self.run, self.memory.since_flip);
        let laden = self.share(run.cloud.census.cargo);
        let goes = match run.orders.charging {
            true => laden < LADEN && (laden == 0.0 || ticks < GATHER_TICKS),
            false => laden <= UNLOADED || ticks > MUSTER_TICKS,
        };
        let (share, is_near) = match self.skill.aim_error {
            Some(_) => (FEEDING_DISTANCE, self.is_in_range(food)),
            None => (UNAIMED_FEEDING_DISTANCE, food.distance(run.player.position) < LURE_RANGE),
        };
        // Hexlings that have spread past the food do not come back to it by themselves.
        let is_astray =
            self.skill.aim_error.is_none() && run.orders.charging && ticks > 2 * GATHER_TICKS;
        let charges = goes && is_near && !is_astray;
        Plan { distance: run.leash() * share, charges, ..Plan::walk(food) }
    }

    /// Whether the cloud should be out, going by the rhythm of charge and recall alone.
    fn is_on_the_beat(&self) -> bool {
        let (primed, ticks) = (self.share(self.run.cloud.census.primed), self.memory.since_flip);
        let [least, most] = self.skill.sortie;
        let is_home = self.share(self.run.cloud.census.orbiting) > MUSTERED;
        match self.run.orders.charging {
            true => ticks < least || primed > SPENT && ticks < most,
            false => is_home || ticks > MUSTER_TICKS,
        }
    }

    fn fight(&self, foe: &Foe) -> Plan {
        let mut distance = self.run.leash() * self.skill.standoff + foe.radius();
        let mut target = foe.position;
        if foe.kind == Kind::Bulwark {
            target -= foe.facing * AIMED_LURE_RANGE;
        } else if foe.kind == Kind::Pulsar {
            distance = distance.max(move_of(Act::Blast).reach + foe.radius());
        }
        // A pulsar has to be provoked, or it would never drop its guard.
        let is_bait = foe.kind == Kind::Pulsar && foe.stance == Stance::Hunting;
        let is_due = self.is_on_the_beat() && (self.is_open(foe) || is_bait);
        Plan {
            goal: foe.position,
            distance,
            charges: is_due && self.is_in_range(foe.position),
            target,
        }
    }

    /// Sends the cloud ahead to lift the fog: along the bearing, or else across the room.
    fn search(&self) -> Plan {
        let (run, middle) = (self.run, self.room().outline.center);
        let player = run.player.position;
        let Some(bearing) = self.bearing() else {
            return Plan { charges: run.orders.charging && self.is_on_the_beat(), ..self.wait() };
        };
        let ahead = player + bearing * SEARCH_DISTANCE;
        let is_inside = self.room().holds(ahead) && run.walls.clearance(ahead) > TILE;
        let goal = match run.walls.ray(player, bearing, SEARCH_DISTANCE) {
            _ if is_inside => ahead,
            reach if reach > 2.0 * TILE => player + bearing * (reach - TILE),
            _ => middle,
        };
        Plan { charges: self.is_on_the_beat(), target: ahead, ..Plan::walk(goal) }
    }

    /// Strolls round the middle of the room, which also finds its food.
    fn wait(&self) -> Plan {
        let (run, room) = (self.run, self.room());
        if let Some(sigil) = run.quest.sigil {
            return Plan::walk(sigil);
        }
        let distance = room.outline.apothem * STROLL;
        let target = run.orders.aim.map_or(room.outline.center, |aim| run.player.position + aim);
        Plan { distance, target, ..Plan::walk(room.outline.center) }
    }
}
