//! Plays as the story teaches: feed, bring food home, spawn, strike, and call the cloud back.

use super::footwork;
use super::memory::Memory;
use super::plan::Plan;
use super::senses::Senses;
use super::skill::Skill;
use crate::rules::flow::Flow;
use crate::rules::foes::Foe;
use crate::rules::quest::Stage;
use crate::rules::store::Stored;
use crate::rules::{Command, Run};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{Bot, Seat};

/// It looks at an offer for this long, so that one who watches can read it.
const READING_TICKS: u16 = 96;
/// Its attention stays in one place for this long.
const GLANCE_TICKS: u16 = 60;
/// It slows down within this of where it wants to stand.
const BRAKING_DISTANCE: f32 = 60.0;
/// The shares of its speed at which it backs away and circles.
const BACKING: f32 = 0.7;
const CIRCLING: f32 = 0.55;
/// It circles the other way when a wall is this near ahead.
const TURNING_ROOM: f32 = 110.0;
/// It finds a way round when a step of this length would leave it less than half as much room.
const STRIDE: f32 = 36.0;

pub struct Shepherd {
    skill: &'static Skill,
    memory: Memory,
    rng: Rng,
    way: Flow,
    /// The level and number of open doors that `way` was found for.
    walls: (u8, u8),
}

impl Shepherd {
    pub fn new(seed: u64, skill: &'static Skill) -> Self {
        let rng = Rng::stream(seed, "shepherd bot");
        Self { skill, memory: Memory::default(), rng, way: Flow::new(), walls: (0, 0) }
    }

    /// Brings its memory up to date.
    fn look<'a>(&mut self, run: &'a Run, foes: &'a [Foe]) -> Senses<'a> {
        let (senses, memory) = (Senses::new(run, foes, self.skill, self.memory), &mut self.memory);
        if !senses.is_fighting() || senses.foes().next().is_some() {
            memory.since_seen = 0;
        }
        if run.quest.stage == Stage::Fighting || run.quest.sigil.is_some() {
            memory.since_fight = 0;
        }
        if senses.should_dine() != memory.is_dining {
            (memory.is_dining, memory.since_meal) = (!memory.is_dining, 0);
        }
        if memory.since_glance >= GLANCE_TICKS {
            memory.is_distracted = self.rng.chance(self.skill.distraction);
            memory.since_glance = 0;
        }
        Senses::new(run, foes, self.skill, self.memory)
    }

    /// The way that it would go if nothing were after it.
    fn wish(&mut self, run: &Run, plan: &Plan) -> Vec2 {
        let (player, walls) = (run.player.position, &run.walls);
        let (toward, distance) = (plan.goal - player).normalize_and_length();
        let room = &run.level.rooms[run.quest.room()];
        // A boss goes back to sleep while the player is out of its lair.
        if run.quest.stage == Stage::Fighting && !room.holds(player) {
            return self.way_to(run, room.outline.center);
        }
        let is_hemmed_in = walls.clearance(player + toward * STRIDE) < STRIDE / 2.0;
        if is_hemmed_in || !walls.is_clear(player, plan.goal) {
            return self.way_to(run, plan.goal);
        }
        let closing = ((distance - plan.distance) / BRAKING_DISTANCE).clamp(-BACKING, 1.0);
        let circles = plan.distance > 0.0 && !(self.memory.is_distracted && run.orders.charging);
        let circling = if circles { self.circle(run, toward) } else { Vec2::ZERO };
        (toward * closing + circling * CIRCLING).clamp_length_max(1.0)
    }

    fn circle(&mut self, run: &Run, toward: Vec2) -> Vec2 {
        let way = if self.memory.is_clockwise { -toward.perp() } else { toward.perp() };
        let room = |way| run.walls.ray(run.player.position, way, 2.0 * TURNING_ROOM);
        let turns = room(way) < TURNING_ROOM && room(-way) > TURNING_ROOM;
        self.memory.is_clockwise ^= turns;
        if turns { -way } else { way }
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

    fn command_cloud(&mut self, run: &Run, plan: &Plan, mut give: impl FnMut(Command)) {
        if plan.charges != run.orders.charging && !(plan.charges && run.player.hushed) {
            give(if plan.charges { Command::Charge } else { Command::Recall });
            self.memory.since_flip = 0;
        }
        if let Some(error) = self.skill.aim_error.filter(|_| plan.charges) {
            if self.memory.since_flip == 0 || self.memory.since_glance == 0 {
                self.memory.slip = self.rng.direction() * self.rng.unit() * error;
            }
            let offset = plan.target - run.player.position;
            give(Command::aim(offset + self.memory.slip * offset.length()));
        }
        let count = run.cloud.count();
        let spawns = count == 0 || run.player.larder >= 1.0 && count < run.limit();
        if spawns != run.orders.spawning {
            give(Command::Spawn(spawns));
        }
    }
}

impl Bot<Run> for Shepherd {
    fn think(&mut self, run: &Run, commands: &mut Queue<(Seat, Command)>) {
        let mut give = |command| commands.push((Seat::FIRST, command));
        self.memory.tick();
        let wait = if run.quest.offer.is_some() { READING_TICKS } else { self.skill.pace };
        if self.memory.waited < wait {
            return;
        }
        self.memory.waited = 0;
        // It has no favourite, so that the game is not balanced round one set of gifts.
        if let Some(offer) = run.quest.offer {
            return give(Command::Choose(self.rng.below(offer.len() as u32) as u8));
        }
        run.foes.inspect(|foes| {
            let senses = self.look(run, foes);
            let plan = senses.plan();
            let wish = footwork::skirt(&senses, self.wish(run, &plan), plan.goal);
            give(Command::steer(footwork::step(&senses, wish)));
            self.command_cloud(run, &plan, give);
        });
    }

    fn save(&self, out: &mut Writer) {
        self.memory.put(out);
        self.rng.save(out);
    }

    fn load(&mut self, _: &Run, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        (self.memory, self.rng) = (Memory::take(reader)?, Rng::load(reader)?);
        Ok(())
    }
}
