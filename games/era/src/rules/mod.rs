//! The rules of Era.io. [`Arena`] is the state; each module here is one thing that happens to it.

mod arms;
mod combat;
mod components;
mod config;
mod conquest;
mod digest;
mod edit;
mod heroes;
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

pub(crate) use arms::{Arms, Pattern};
pub(crate) use config::Mode;
pub(crate) use conquest::{
    Arc, BossKind, Deed, Giant, Ladder, Obstacle, ObstacleKind, POWERS, Plot, Power, Rung, Shrine,
    Temperament, Zone,
};
pub(crate) use heroes::{Fall, Hero, Life};
pub(crate) use observe::{Pickup, Warrior};
pub(crate) use protocol::{Command, Event, Refusal};
pub(crate) use roster::{Identity, SLOTS};
pub(crate) use save::{load_era, load_vector};
pub(crate) use tuning::{
    ATTACK_RANGE, CLASSIC, CONQUEST, COOLDOWN_TICKS, DOT_RADIUS, ERAS, HORDE, HORDE_DOTS,
    MAX_PLAYERS, MAX_SIZE, SWING_TICKS,
};

use alloc::vec;
use alloc::vec::Vec;
use components::{DotBundle, Mind, OrbBundle, Person, WarriorBundle};
use config::Config;
use conquest::{ArcBundle, Boss, Conquest, Crowd, Field, Plan};
use hecs::{Bundle, Entity, World};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{BotKind, Rules, Score, Seat};
use pentacade_core::settings::{Setting, Settings};
use pentacade_core::spatial::SpatialHash;
use pickups::Prize;
use roster::{INDEXED_PER_ARRIVAL, Presence, Tag};
use tuning::BASE_RADIUS;

/// The first player's slot. A second player has the next, and rivals have those after.
pub(crate) const PLAYER: u16 = 0;

/// A game of Era.io. The arena spans `0..size` on both axes, with y downward.
pub struct Arena {
    seed: u64,
    ticks: u32,
    config: Config,
    rng: Rng,
    world: World,
    /// By slot.
    roster: Vec<Presence>,
    /// The wait left for each collected dot, in ticks times the usual spawn rate.
    returning_dots: Queue<u32>,
    /// By slot.
    heroes: Vec<Hero>,
    field: Field,
    /// Unused in Classic.
    conquest: Conquest,

    // Derived from the world, and up to date between ticks.
    warriors: SpatialHash<Tag>,
    crowd: Crowd,
    pickups: SpatialHash<Prize>,

    /// Where warriors have appeared since they were last indexed.
    arrivals: Queue<Vec2>,
    /// Scratch for a step that must list entities before it changes them.
    chosen: Queue<Entity>,
    /// The same for slots.
    chosen_slots: Queue<u16>,
}

impl Rules for Arena {
    const NAME: &'static str = "era";
    const REVISION: u32 = 1;
    const SAVE_VERSION: u32 = 2;
    const SETTINGS: &'static [Setting] = crate::settings::SETTINGS;
    const BOTS: &'static [BotKind<Self>] = crate::bots::BOTS;
    const ENDLESS_TICKS: Option<u64> = Some(36_000);
    /// Several times what the largest horde does in a tick.
    const MAX_EVENTS: usize = 2048;

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(seed: u64, settings: &Settings) -> Self {
        let mut arena = Self::empty(seed, settings);
        arena.match_dot_count(Self::any_spot);
        arena.index_pickups();
        arena.place_heroes();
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
        let slot = u16::from(seat.0);
        let hero = self.heroes.get_mut(usize::from(slot)).ok_or(Refusal::NoSuchSeat)?;
        match command {
            Command::Steer { x, y } => hero.steer = [x, y],
            Command::Respawn if hero.fall.is_none() => return Err(Refusal::StillAlive),
            Command::Respawn => {
                hero.begin_life();
                self.spawn_warrior(slot, 0, events);
                self.separate_warriors();
            }
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Queue<Event>) {
        self.ticks = self.ticks.saturating_add(1);
        self.recover();
        self.steer_heroes();
        if self.config.is_classic() {
            self.play_classic(events);
        } else {
            self.play_conquest(events);
        }
        self.return_dots();
        self.index_pickups();
    }

    fn edit(&mut self, settings: &Settings, events: &mut Queue<Event>) {
        let config = Config::new(settings);
        // A game's pools are made for its mode and its players.
        if (config.mode, config.players) == (self.config.mode, self.config.players) {
            self.reconfigure(config, events);
        }
    }

    fn hash(&self, hasher: &mut StateHasher) {
        self.hash_state(hasher);
    }

    fn score(&self) -> Option<Score> {
        self.score_life(Seat::FIRST)
    }

    fn second_score(&self) -> Option<Score> {
        self.score_life(Seat::SECOND)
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
        let config = Config::new(settings);
        // One more for a boss.
        let (warriors, scale) = (usize::from(config.max_slots()) + 1, config.scale());
        Self {
            seed,
            ticks: 0,
            rng: Rng::stream(seed, "rules"),
            world: reserved_world(&config),
            roster: vec![Presence::Absent; SLOTS],
            returning_dots: Queue::new(scale.dots),
            heroes: vec![Hero::default(); config.players.into()],
            field: Field::new(seed, &config),
            conquest: Conquest::default(),
            warriors: SpatialHash::new(warriors, BASE_RADIUS),
            crowd: Crowd::default(),
            pickups: SpatialHash::new(scale.dots + scale.orbs, DOT_RADIUS),
            arrivals: Queue::new(warriors / INDEXED_PER_ARRIVAL + 1),
            chosen: Queue::new(warriors + scale.dots + scale.orbs),
            chosen_slots: Queue::new(warriors),
            config,
        }
    }

    fn play_classic(&mut self, events: &mut Queue<Event>) {
        self.steer_rivals();
        self.move_warriors();
        self.collect_pickups(events);
        self.respawn_rivals(events);
        // After evolving and spawning, either of which can cause an overlap.
        self.separate_warriors();
        self.record_heroes();
        self.move_pickups();
        self.swing_weapons(events);
        self.land_blows(events);
        // Without the fallen.
        self.index_warriors();
    }

    /// Restores what holds between ticks: no overlaps, and both indexes up to date.
    fn settle(&mut self) {
        self.separate_warriors();
        self.index_pickups();
    }
}

/// An empty world that will never allocate. `World::reserve` leaves out the list of freed ids,
/// so this fills the world once and empties it.
fn reserved_world(config: &Config) -> World {
    fn fill<B: Bundle + Default>(world: &mut World, count: usize) -> Vec<Entity> {
        (0..count).map(|_| world.spawn(B::default())).collect()
    }
    let (mut world, scale) = (World::new(), config.scale());
    let fill_rivals =
        if config.is_classic() { fill::<WarriorBundle<Mind>> } else { fill::<WarriorBundle<Plan>> };
    let entities = [
        fill::<WarriorBundle<Person>>(&mut world, MAX_PLAYERS),
        fill_rivals(&mut world, scale.rivals.into()),
        fill::<WarriorBundle<Boss>>(&mut world, 1),
        fill::<DotBundle>(&mut world, scale.dots),
        fill::<OrbBundle>(&mut world, scale.orbs),
        fill::<ArcBundle>(&mut world, scale.arcs),
    ];
    for entity in entities.into_iter().flatten() {
        world.despawn(entity).expect("it was just spawned");
    }
    world.clear();
    world
}
