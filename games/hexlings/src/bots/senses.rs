//! What a bot knows when it decides: what the fog shows, and that a little late.

use super::memory::Memory;
use super::skill::Skill;
use crate::rules::Run;
use crate::rules::foes::{Foe, Shot, Stance};
use crate::rules::food::Food;
use crate::rules::quest::Stage;
use crate::rules::tiles::Tile;
use crate::rules::traps::Trap;
use crate::rules::tuning::HUNGRY;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::Vec2;

/// A player who has seen no enemy for this long is shown the bearing of the nearest.
const BEARING_TICKS: u16 = 150;
/// One whose cloud is hungry, or under this share of its limit, is shown the bearing of food.
const POOR: f32 = 0.25;
/// With nothing for the cloud to do for this long, traps must be barring the way.
const PATIENCE_TICKS: u16 = 600;

pub struct Senses<'a> {
    pub run: &'a Run,
    pub skill: &'a Skill,
    pub memory: Memory,
    foes: &'a [Foe],
}

impl<'a> Senses<'a> {
    pub fn new(run: &'a Run, foes: &'a [Foe], skill: &'a Skill, memory: Memory) -> Self {
        Self { run, skill, memory, foes }
    }

    /// Whether there is an enemy to fight, seen or not.
    pub fn is_fighting(&self) -> bool {
        self.run.quest.stage == Stage::Fighting && !self.foes.is_empty()
    }

    pub fn foes(&self) -> impl Iterator<Item = &Foe> {
        self.foes.iter().filter(|foe| self.run.can_see(foe))
    }

    /// The direction of the nearest enemy, once a player would be shown it.
    pub fn bearing(&self) -> Option<Vec2> {
        let offsets = self.foes.iter().map(|foe| foe.position - self.run.player.position);
        let nearest = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        nearest.filter(|_| self.memory.since_seen > BEARING_TICKS).map(Vec2::normalize_or_zero)
    }

    /// Whether `foe` has been making an attack for long enough to be noticed.
    pub fn expects_attack(&self, foe: &Foe) -> bool {
        match foe.stance {
            Stance::WindingUp => foe.span - foe.timer >= self.skill.lag,
            stance => stance == Stance::Attacking,
        }
    }

    pub fn shots(&self) -> impl Iterator<Item = &Shot> {
        let (sight, lag) = (&self.run.sight, f32::from(self.skill.lag) * TICK_SECONDS);
        self.run.foes.shots.iter().filter(move |shot| {
            sight.sees(shot.position) && sight.sees(shot.position - shot.velocity * lag)
        })
    }

    /// The known traps, for as long as it has the patience to go round them.
    pub fn traps(&self) -> impl Iterator<Item = &Trap> {
        let is_patient = self.memory.since_flip < PATIENCE_TICKS;
        self.run.level.traps.iter().filter(move |trap| trap.known && is_patient)
    }

    /// The hexlings that there are, and that the food in hand would make, as a share of the limit.
    pub fn wealth(&self) -> f32 {
        let Run { cloud, player, .. } = self.run;
        ((cloud.count() + cloud.census.cargo) as f32 + player.larder) / self.run.limit() as f32
    }

    pub fn knows_of(&self, food: &Food) -> bool {
        let run = self.run;
        let is_needy = self.wealth() < POOR || run.cloud.census.hunger > HUNGRY;
        run.sight.explored.has(Tile::at(food.position))
            || is_needy && run.walls.is_clear(run.player.position, food.position)
    }
}
