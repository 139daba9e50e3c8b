//! Plays as the story teaches: feed, bring food home, spawn, strike, and call the cloud back.

use super::footwork;
use crate::rules::flow::Flow;
use crate::rules::foes::{Act, Foe, Kind, Stance};
use crate::rules::gifts::Gift;
use crate::rules::level::Purpose;
use crate::rules::quest::Stage;
use crate::rules::store::{Stored, stored_struct};
use crate::rules::{Command, Run};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;
use pentacade_core::rules::{Bot, Seat};

/// It decides this often, about as quickly as a person reacts.
const REACTION_TICKS: u16 = 12;
/// It looks at an offer for this long, so that one who watches can read it.
const READING_TICKS: u16 = 96;
/// The least and most time that it leaves the cloud out, and the most that it waits for it.
const SORTIE_TICKS: [u16; 2] = [60, 260];
const MUSTER_TICKS: u16 = 110;
/// It moves on from a cleared room after this long, fed or not.
const LINGER_TICKS: u16 = 1800;
/// The shares of the leash that it keeps from an enemy and from food.
const FIGHTING_DISTANCE: f32 = 0.5;
const FEEDING_DISTANCE: f32 = 0.35;
/// The cloud's condition below which it feeds in a fight, and between fights.
const DIRE: f32 = 0.5;
const READY: f32 = 0.85;
const FAVOURITES: [Gift; 7] = [
    Gift::Firepower,
    Gift::Aegis,
    Gift::Shield,
    Gift::Vigour,
    Gift::Mend,
    Gift::Harvest,
    Gift::Brood,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habits {
    Whole,
    /// Never recalls while an enemy lives.
    Headlong,
    /// Seeks food only to get out of a level's first room.
    Fasting,
}

#[derive(Clone, Copy, Default)]
struct Memory {
    /// Ticks since its last decision, since the cloud last turned, and since it last saw an enemy.
    waited: u16,
    since_flip: u16,
    since_fight: u16,
}
stored_struct!(Memory { waited, since_flip, since_fight });

pub struct Shepherd {
    habits: Habits,
    memory: Memory,
    way: Flow,
    /// The level and number of open doors that `way` was found for.
    walls: (u8, u8),
}

/// What it means to do.
struct Plan {
    goal: Vec2,
    /// How near the goal it wants to stand.
    distance: f32,
    /// Where to send the cloud, if anywhere.
    charge: Option<Vec2>,
}

impl Shepherd {
    pub fn new(habits: Habits) -> Self {
        Self { habits, memory: Memory::default(), way: Flow::new(), walls: (0, 0) }
    }

    fn plan(&self, run: &Run, foes: &[Foe]) -> Plan {
        let is_fighting = run.quest.stage == Stage::Fighting && !foes.is_empty();
        let mut plan = match self.food(run, is_fighting) {
            Some(food) => self.forage(run, food),
            None if is_fighting => self.fight(run, foes),
            None => Plan { goal: run.objective(), distance: 0.0, charge: None },
        };
        if self.habits == Habits::Headlong && is_fighting {
            plan.charge = plan.charge.or(Some(plan.goal));
        } else if foes.iter().any(|foe| run.can_see(foe) && menaces_cloud(foe)) {
            plan.charge = None;
        }
        plan
    }

    /// The cluster to go to, if it is time to feed.
    fn food(&self, run: &Run, is_fighting: bool) -> Option<Vec2> {
        let (census, room) = (run.cloud.census, run.level.rooms[run.quest.room()]);
        let size = (run.cloud.count() + census.cargo) as f32 + run.player.larder;
        let vigour = run.player.health / run.max_health();
        let condition = (size / run.limit() as f32)
            .min(census.health)
            .min(1.0 - census.hunger)
            .min(vigour + 0.1);
        let is_due = match room.purpose {
            Purpose::Haven => true,
            _ if self.habits == Habits::Fasting => false,
            _ if is_fighting => condition < DIRE,
            _ => condition < READY && self.memory.since_fight < LINGER_TICKS,
        };
        let is_locked_out = run.quest.stage == Stage::Waiting;
        let here = &run.level.rooms[run.quest.room() - usize::from(is_locked_out)];
        let clusters =
            run.level.food.iter().filter(|food| here.holds(food.position) && food.stock > 0.12);
        let cost = |at: Vec2, stock: f32| at.distance(run.player.position) - 300.0 * stock.min(0.3);
        let best =
            clusters.min_by(|a, b| cost(a.position, a.stock).total_cmp(&cost(b.position, b.stock)));
        best.filter(|_| is_due).map(|food| food.position)
    }

    fn forage(&self, run: &Run, food: Vec2) -> Plan {
        let (census, count) = (run.cloud.census, run.cloud.count());
        let is_laden = census.cargo * 2 >= count
            || census.cargo > 0 && self.memory.since_flip > SORTIE_TICKS[1] / 2;
        let is_near = run.player.position.distance(food) < run.leash() * 0.8;
        let goes = if run.orders.charging { !is_laden } else { census.cargo * 8 <= count };
        Plan {
            goal: food,
            distance: run.leash() * FEEDING_DISTANCE,
            charge: (goes && is_near).then_some(food),
        }
    }

    fn fight(&self, run: &Run, foes: &[Foe]) -> Plan {
        let (player, count, census) = (run.player.position, run.cloud.count(), run.cloud.census);
        let cost = |foe: &Foe| {
            let hidden = if run.can_see(foe) { 0.0 } else { 2000.0 };
            let minor = if foe.kind == Kind::Mite { 400.0 } else { 0.0 };
            foe.position.distance(player) + hidden + minor
        };
        let foe = foes.iter().min_by(|a, b| cost(a).total_cmp(&cost(b))).expect("it is a fight");
        let since_flip = self.memory.since_flip;
        let goes = match run.orders.charging {
            true => {
                since_flip < SORTIE_TICKS[0]
                    || census.primed * 5 > count && since_flip < SORTIE_TICKS[1]
            }
            false => census.primed * 10 > count * 7 || since_flip > MUSTER_TICKS,
        };
        let is_open = !foe.kind.is_boss() || foe.stance == Stance::Resting;
        let is_near = foe.position.distance(player) < run.leash();
        let distance = run.leash() * FIGHTING_DISTANCE + foe.radius();
        Plan {
            goal: foe.position,
            distance,
            charge: (goes && is_open && is_near).then_some(foe.position),
        }
    }

    fn wish(&mut self, run: &Run, plan: &Plan) -> Vec2 {
        let (player, walls) = (run.player.position, &run.walls);
        let (toward, distance) = (plan.goal - player).normalize_and_length();
        let room = &run.level.rooms[run.quest.room()];
        if room.purpose == Purpose::Lair
            && run.quest.stage == Stage::Fighting
            && !room.holds(player)
        {
            return self.way_to(run, room.entrance);
        } else if !walls.is_clear(player, plan.goal)
            || walls.clearance(player + toward * 30.0) < 16.0
        {
            return self.way_to(run, plan.goal);
        }
        let closing = ((distance - plan.distance) / 60.0).clamp(-0.6, 1.0);
        let circling = if plan.distance > 0.0 { 0.5 } else { 0.0 };
        (toward * closing + toward.perp() * circling).clamp_length_max(1.0)
    }

    fn way_to(&mut self, run: &Run, goal: Vec2) -> Vec2 {
        let walls = (run.quest.level, run.quest.frontier);
        if core::mem::replace(&mut self.walls, walls) != walls {
            self.way.forget();
        }
        self.way.lead_to(goal, &run.walls);
        self.way
            .route_from(run.player.position, &run.walls)
            .map_or(Vec2::ZERO, |route| route.direction)
    }
}

fn menaces_cloud(foe: &Foe) -> bool {
    let is_wide = matches!(foe.act, Act::Blast | Act::Nova | Act::Inhale | Act::Beams);
    is_wide && matches!(foe.stance, Stance::WindingUp | Stance::Attacking)
}

impl Bot<Run> for Shepherd {
    fn think(&mut self, run: &Run, commands: &mut Queue<(Seat, Command)>) {
        let mut give = |command| commands.push((Seat::FIRST, command));
        let Memory { waited, since_flip, since_fight } = &mut self.memory;
        [waited, since_flip, since_fight]
            .into_iter()
            .for_each(|ticks| *ticks = ticks.saturating_add(1));
        if self.memory.waited
            < if run.quest.offer.is_some() { READING_TICKS } else { REACTION_TICKS }
        {
            return;
        }
        self.memory.waited = 0;
        if let Some(offer) = run.quest.offer {
            let liking = |index: &usize| {
                FAVOURITES.iter().position(|&it| it == offer[*index]).unwrap_or(usize::MAX)
            };
            return give(Command::Choose((0..offer.len()).min_by_key(liking).unwrap_or(0) as u8));
        }
        run.foes.inspect(|foes| {
            if run.quest.stage == Stage::Fighting && !foes.is_empty() || run.quest.frontier == 0 {
                self.memory.since_fight = 0;
            }
            let plan = self.plan(run, foes);
            let wish = self.wish(run, &plan);
            give(Command::steer(footwork::step(run, foes, wish)));
            if let Some(point) = plan.charge {
                give(Command::aim(point - run.player.position));
            }
            if plan.charge.is_some() != run.orders.charging {
                give(if plan.charge.is_some() { Command::Charge } else { Command::Recall });
                self.memory.since_flip = 0;
            }
        });
        let count = run.cloud.count();
        let spawns = count == 0 || run.player.larder >= 1.0 && count < run.limit();
        if spawns != run.orders.spawning {
            give(Command::Spawn(spawns));
        }
    }

    fn save(&self, out: &mut Writer) {
        self.memory.put(out);
    }

    fn load(&mut self, _: &Run, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        Memory::take(reader).map(|memory| self.memory = memory)
    }
}
