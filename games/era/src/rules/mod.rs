//! The rules of Era.io. [`Arena`] is the state; each module here is one thing that happens to it.

mod combat;
mod components;
mod config;
mod digest;
mod edit;
mod movement;
mod observe;
mod pickups;
mod placement;
mod protocol;
mod rivals;
mod roster;
mod save;
#[cfg(test)]
mod tests;
mod tuning;

pub(crate) use config::EraStats;
pub(crate) use observe::{Fall, Life, Pickup, Warrior};
pub(crate) use protocol::{Command, Event, Refusal};
pub(crate) use save::{load_era, load_vector};
pub(crate) use tuning::{
    ATTACK_RANGE, COOLDOWN_TICKS, DOT_RADIUS, ERAS, MAX_DOTS, MAX_SIZE, MAX_WARRIORS, SWING_TICKS,
};

use alloc::vec::Vec;
use components::{DotBundle, Health, OrbBundle, RivalBundle, WarriorBundle};
use config::Config;
use digest::Career;
use hecs::{Bundle, Entity, World};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{BotKind, Rules, Score, Seat};
use pentacade_core::settings::{Setting, Settings};
use pentacade_core::spatial::SpatialHash;
use roster::{Presence, Tag};
use tuning::{BASE_RADIUS, MAX_ORBS, OPENING_PROTECTION_TICKS};

/// The player's slot. Rivals have those after it.
pub(crate) const PLAYER: u8 = 0;

/// A game of Era.io. The arena spans `0..size` on both axes, with y downward.
pub struct Arena {
    seed: u64,
    ticks: u32,
    config: Config,
    rng: Rng,
    world: World,
    roster: [Presence; MAX_WARRIORS],
    /// The wait left for each collected dot, in ticks times the usual spawn rate.
    returning_dots: Queue<u32>,
    steer: [i8; 2],
    life: Life,
    /// How that life ended, while the player is dead.
    fall: Option<Fall>,
    career: Career,

    // Derived from the world, and up to date between ticks.
    warriors: SpatialHash<Tag>,
    pickups: SpatialHash<Entity>,

    /// Scratch for a step that must list entities before it changes them.
    chosen: Queue<Entity>,
}

impl Rules for Arena {
    const NAME: &'static str = "era";
    const REVISION: u32 = 1;
    const SETTINGS: &'static [Setting] = crate::settings::SETTINGS;
    const BOTS: &'static [BotKind<Self>] = crate::bots::BOTS;
    const ENDLESS_TICKS: Option<u64> = Some(36_000);

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(seed: u64, settings: &Settings) -> Self {
        let mut arena = Self::empty(seed, settings);
        arena.match_dot_count(Self::any_spot);
        arena.index_pickups();
        let start = arena.rich_spot();
        arena.place_warrior(PLAYER, 0, start);
        if let Some(health) = arena.parts::<&mut Health>(PLAYER) {
            health.protection = OPENING_PROTECTION_TICKS;
        }
        // The opening line-up is not news, so its events go nowhere.
        arena.match_rival_count(&mut Queue::new(0));
        arena.settle();
        arena
    }

    fn save(&self, out: &mut Writer) {
        self.save_state(out);
    }

    fn load(seed: u64, settings: &Settings, reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let mut arena = Self::empty(seed, settings);
        arena.load_state(reader)?;
        Ok(arena)
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: Command,
        events: &mut Queue<Event>,
    ) -> Result<(), Refusal> {
        if seat != Seat::FIRST {
            return Err(Refusal::NoSuchSeat);
        }
        match command {
            Command::Steer { x, y } => self.steer = [x, y],
            Command::Respawn if self.entity(PLAYER).is_some() => return Err(Refusal::StillAlive),
            Command::Respawn => {
                self.begin_life();
                self.spawn_warrior(PLAYER, 0, events);
                self.separate_warriors();
            }
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Queue<Event>) {
        self.ticks = self.ticks.saturating_add(1);
        self.recover();
        self.steer_player();
        self.steer_rivals();
        self.move_warriors();
        self.collect_pickups(events);
        self.respawn_rivals(events);
        // After evolving and spawning, either of which can cause an overlap.
        self.separate_warriors();
        self.record_player();
        self.move_pickups();
        self.swing_weapons(events);
        self.land_blows(events);
        self.return_dots();
        self.index_pickups();
    }

    fn edit(&mut self, settings: &Settings, events: &mut Queue<Event>) {
        self.reconfigure(Config::new(settings), events);
    }

    fn hash(&self, hasher: &mut StateHasher) {
        self.hash_state(hasher);
    }

    fn score(&self) -> Option<Score> {
        Some(self.score_life())
    }

    fn stats(&self, report: &mut dyn FnMut(&'static str, i64)) {
        self.report_stats(report);
    }

    fn entities(&self) -> u32 {
        self.world.len()
    }
}

impl Arena {
    /// An arena with nothing in it, and room for all that there can be.
    fn empty(seed: u64, settings: &Settings) -> Self {
        Self {
            seed,
            ticks: 0,
            config: Config::new(settings),
            rng: Rng::stream(seed, "rules"),
            world: reserved_world(),
            roster: [Presence::Absent; MAX_WARRIORS],
            returning_dots: Queue::new(MAX_DOTS),
            steer: [0, 0],
            life: Life::default(),
            fall: None,
            career: Career::default(),
            warriors: SpatialHash::new(MAX_WARRIORS, BASE_RADIUS),
            pickups: SpatialHash::new(MAX_DOTS + MAX_ORBS, DOT_RADIUS),
            chosen: Queue::new(MAX_WARRIORS + MAX_DOTS + MAX_ORBS),
        }
    }

    /// Restores what holds between ticks: no overlaps, and both indexes up to date.
    fn settle(&mut self) {
        self.separate_warriors();
        self.index_pickups();
    }
}

/// An empty world that will never allocate. `World::reserve` leaves out the list of freed ids,
/// so this fills the world once and empties it.
fn reserved_world() -> World {
    fn fill<B: Bundle + Default>(world: &mut World, count: usize) -> Vec<Entity> {
        (0..count).map(|_| world.spawn(B::default())).collect()
    }
    let mut world = World::new();
    let entities = [
        fill::<WarriorBundle>(&mut world, 1),
        fill::<RivalBundle>(&mut world, MAX_WARRIORS - 1),
        fill::<DotBundle>(&mut world, MAX_DOTS),
        fill::<OrbBundle>(&mut world, MAX_ORBS),
    ];
    for entity in entities.into_iter().flatten() {
        world.despawn(entity).expect("it was just spawned");
    }
    world.clear();
    world
}
