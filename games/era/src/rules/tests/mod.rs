//! Each rule and number of Classic and, in [`conquest`], of the other modes, with expected values written out rather than taken from the code.

mod combat;
mod conquest;
mod damage;
mod editing;
mod invariants;
mod pickups;
mod play;
mod rivals;
mod saves;
mod warriors;

use super::components::*;
use super::*;
use pentacade_core::math::{Vec2, vec2};
use pentacade_core::settings::Value;

const MIDDLE: Vec2 = vec2(1000.0, 1000.0);
const RIVAL: u16 = 1;

#[track_caller]
fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() < 0.02, "{actual} is not {expected}");
}

fn number(number: impl Into<f64>) -> Value {
    Value::Number(number.into())
}

fn word(word: &str) -> Value {
    Value::Text(word.into())
}

fn classic() -> Settings {
    let mut settings = Settings::new(Arena::SETTINGS);
    settings.set("mode", &word("classic")).unwrap();
    settings
}

/// The first player's side of things.
impl Arena {
    fn player(&self) -> Option<Warrior> {
        self.warrior(PLAYER)
    }

    fn life(&self) -> Life {
        self.hero(PLAYER).life
    }

    fn fall(&self) -> Option<Fall> {
        self.hero(PLAYER).fall
    }
}

fn list(numbers: impl IntoIterator<Item = impl Into<f64>>) -> Value {
    Value::List(numbers.into_iter().map(number).collect())
}

fn warriors(arena: &Arena) -> Vec<Warrior> {
    let mut warriors = Vec::new();
    arena.each_warrior(|warrior| warriors.push(warrior));
    warriors
}

fn pickups(arena: &Arena) -> Vec<Pickup> {
    let mut pickups = Vec::new();
    arena.each_pickup_near(Vec2::ZERO, f32::INFINITY, |pickup| pickups.push(pickup));
    pickups
}

fn obstacles(arena: &Arena) -> Vec<Obstacle> {
    let plots = arena.field.plots_in(arena.config.bounds());
    plots.filter_map(|plot| if let Plot::Blocked(it) = *plot { Some(it) } else { None }).collect()
}

/// An arena that a test can arrange.
struct Stage {
    arena: Arena,
    settings: Settings,
    /// Everything that has happened, each with its tick.
    log: Vec<(u32, Event)>,
}

impl Stage {
    /// A game as it starts: Classic, unless the first of `changes` is another mode.
    fn game(seed: u64, changes: &[(&str, Value)]) -> Self {
        let mut settings = classic();
        changes.iter().for_each(|(key, value)| settings.set(key, value).unwrap());
        Self { arena: Arena::new(seed, &settings), settings, log: Vec::new() }
    }

    /// No dots and no rivals: only the player, unprotected, in the middle.
    fn empty(seed: u64, changes: &[(&str, Value)]) -> Self {
        let mut stage = Self::game(seed, changes);
        for slot in stage.arena.config.slots() {
            stage.arena.remove_warrior(slot, Presence::Absent);
        }
        stage.arena.config.dots = 0;
        stage.arena.match_dot_count(Arena::any_spot);
        stage.put(PLAYER, 0, MIDDLE);
        stage
    }

    /// The player and a rival `distance` to the right, both in the given eras.
    fn duel(seed: u64, eras: [usize; 2], distance: f32) -> Self {
        let mut stage = Self::empty(seed, &[]);
        stage.put(PLAYER, eras[0], MIDDLE);
        stage.put(RIVAL, eras[1], MIDDLE + vec2(distance, 0.0));
        stage
    }

    /// Puts a fresh, unprotected warrior in `slot`.
    fn put(&mut self, slot: u16, era: usize, at: Vec2) {
        self.arena.remove_warrior(slot, Presence::Absent);
        self.arena.place_warrior(slot, era, at);
        self.part::<Health>(slot).protection = 0;
        self.arena.settle();
    }

    /// Makes a rival stand where it is. It still swings.
    fn root(&mut self, slot: u16) {
        self.arena.world.remove_one::<Mind>(self.arena.entity(slot).unwrap()).unwrap();
    }

    fn shift(&mut self, slot: u16, to: Vec2) {
        *self.part(slot) = Place::at(to);
        self.arena.settle();
    }

    fn put_dot(&mut self, at: Vec2) {
        self.arena.config.dots += 1;
        self.arena.world.spawn((Place::at(at), Loot { xp: self.arena.config.dot_value, age: 0 }));
        self.arena.settle();
    }

    fn part<T: hecs::Component>(&mut self, slot: u16) -> &mut T {
        self.arena.parts::<&mut T>(slot).unwrap()
    }

    fn act<T>(&mut self, action: impl FnOnce(&mut Arena, &mut Queue<Event>) -> T) -> T {
        let mut events = Queue::new(Arena::MAX_EVENTS);
        let result = action(&mut self.arena, &mut events);
        assert_eq!(events.dropped(), 0);
        self.log.extend(events.iter().map(|&event| (self.arena.ticks(), event)));
        result
    }

    fn give(&mut self, command: Command) -> Result<(), Refusal> {
        self.act(|arena, events| arena.apply(Seat::FIRST, command, events))
    }

    fn steer(&mut self, direction: Vec2) {
        self.give(Command::steer(direction)).unwrap();
    }

    fn set_xp(&mut self, slot: u16, xp: u32) {
        self.act(|arena, events| arena.set_xp(slot, xp, events));
    }

    fn edit(&mut self, key: &str, value: Value) {
        self.settings.set(key, &value).unwrap();
        let settings = self.settings.clone();
        self.act(|arena, events| arena.edit(&settings, events));
    }

    fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.act(Arena::tick));
    }

    /// Returns how many ticks it took, which must be less than a minute's.
    #[track_caller]
    fn run_until(&mut self, done: impl Fn(&Self) -> bool) -> u32 {
        let ticks = (1..3600).find(|_| {
            self.run(1);
            done(self)
        });
        ticks.expect("it never happened")
    }

    /// Has the player finish off the rival, or the rival the player.
    fn slay(&mut self, slot: u16) {
        *self.part(slot) = Health { fraction: 0.01, heal_delay: 600, protection: 0 };
        self.run_until(|stage| !stage.is_alive(slot));
    }

    /// The ticks on which a matching event happened.
    fn when(&self, matches: impl Fn(Event) -> bool) -> Vec<u32> {
        self.log.iter().filter(|(_, event)| matches(*event)).map(|&(tick, _)| tick).collect()
    }

    fn is_alive(&self, slot: u16) -> bool {
        self.arena.warrior(slot).is_some()
    }

    #[track_caller]
    fn warrior(&self, slot: u16) -> Warrior {
        self.arena.warrior(slot).unwrap()
    }

    fn warriors(&self) -> Vec<Warrior> {
        warriors(&self.arena)
    }

    fn pickups(&self, dropped: bool) -> Vec<Pickup> {
        let mut pickups = pickups(&self.arena);
        pickups.retain(|pickup| pickup.dropped == dropped);
        pickups
    }

    fn dots(&self) -> Vec<Pickup> {
        self.pickups(false)
    }

    fn orbs(&self) -> Vec<Pickup> {
        self.pickups(true)
    }

    fn stat(&self, wanted: &str) -> i64 {
        let mut found = None;
        self.arena.stats(&mut |name, value| found = found.or((name == wanted).then_some(value)));
        found.unwrap()
    }

    fn hash(&self) -> u64 {
        let mut hasher = StateHasher::default();
        self.arena.hash(&mut hasher);
        hasher.finish()
    }
}
