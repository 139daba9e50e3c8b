//! Tests of the rules, mostly on small maps that are drawn here.

extern crate std;

mod automation;
mod bots;
mod buildings;
mod construction;
mod invariants;
mod jobs;
mod magic;
mod paths;
mod research;
mod saves;
mod scouts;
mod ships;
mod tractors;
mod trucks;
mod world;

use super::data::{Good::*, *};
use super::program::*;
use super::research::*;
use super::*;
use pentacade_core::rng::Rng;
use pentacade_core::session::{Session, Setup, Simulation};
use pentacade_core::settings::Value;
use std::string::{String, ToString};
use std::{format, vec};

const SEAT: Seat = Seat::FIRST;
const MEADOW: &[&str] = &["...................."; 9];

fn at(x: i32, y: i32) -> Pos {
    Pos { x, y }
}

fn settings(changes: &[(&str, u32)]) -> Settings {
    let mut settings = Settings::new(World::SETTINGS);
    changes
        .iter()
        .for_each(|&(key, value)| settings.set(key, &Value::Number(value.into())).unwrap());
    settings
}

fn played(seed: u64, bot: &'static str, ticks: u64) -> Session<World> {
    let mut session = Session::new(Setup::new(seed, settings(&[])).with_bot(bot));
    session.run(ticks, || 0);
    session
}

fn hash_of(world: &World) -> u64 {
    let mut hasher = StateHasher::default();
    world.hash(&mut hasher);
    hasher.finish()
}

fn load(from: Pos, good: Good, amount: u32) -> Order {
    let (amount, patience) = (Amount::Exactly(amount), Patience::ForAll);
    Order::Load(Loading { from, good, amount, top_up: None, patience })
}

/// A scouted map in the corner of a world of sea, where nobody eats. The books are checked each turn.
struct Stage(State);

impl Stage {
    fn new(rows: &[&str]) -> Self {
        let mut stage = Self(World::blank(0, 64, Terms { escapees: 10, hunger_percent: 0 }).state);
        for pos in (0..64 * 64).map(|index| at(index % 64, index / 64)) {
            let letter = rows.get(pos.y as usize).and_then(|row| row.chars().nth(pos.x as usize));
            let index = letter.map_or(0, |letter| " ~rlf.T^iaV".find(letter).unwrap());
            stage.0.map.scout(SEAT, pos);
            stage.0.map.touch(pos).unwrap().reshape(Terrain::ALL[index]);
        }
        stage
    }

    /// A building with no rules.
    fn put(&mut self, kind: Kind, pos: Pos, goods: &[(Good, u32)]) -> Pos {
        let index = self.0.found(SEAT, kind, pos).unwrap();
        self.0.buildings[index].rules.clear();
        if kind == Kind::Castle {
            self.0.players[0].castle = pos;
        }
        self.grant(pos, goods);
        pos
    }

    /// An Outpost with people and wood for a few vehicles.
    fn depot(&mut self, pos: Pos) -> Pos {
        self.put(Kind::Outpost, pos, &[(People, 20), (Wood, 100)])
    }

    fn grant(&mut self, pos: Pos, goods: &[(Good, u32)]) {
        let (building, player) = self.0.estate(self.0.own_building(SEAT, pos).unwrap());
        player.ledger.make_all(&mut building.store, Stock::of(goods), Source::Start);
    }

    /// A vehicle with one driver that `home` built, on `pos`, at no cost to it.
    fn vehicle(&mut self, vehicle: Vehicle, home: Pos, pos: Pos) -> UnitId {
        let id = self.0.units.vacancy().unwrap();
        let mut unit = Unit { vehicle, home, anchor: home, ..Unit::default() };
        self.0.players[0].ledger.make(&mut unit.hold, People, vehicle.data().crew, Source::Start);
        self.0.units.add(id, unit);
        self.0.place(id, pos);
        id
    }

    fn stow(&mut self, id: UnitId, good: Good, amount: u32) {
        self.0.players[0].ledger.make(&mut self.0.units[id].hold, good, amount, Source::Start);
    }

    fn know(&mut self, project: Project, level: u32) {
        self.0.players[0].lore.study_mut(project).level = level;
    }

    fn give(&mut self, command: Command) -> Result<(), Refusal> {
        self.0.command(SEAT, &command)
    }

    fn act(&mut self, at: Pos, task: Task) -> Result<(), Refusal> {
        self.give(Command::Act { at, task })
    }

    fn direct(&mut self, unit: UnitId, orders: &[Order]) -> Result<(), Refusal> {
        self.give(Command::Direct { unit, orders: Orders::of(orders) })
    }

    fn route(&mut self, unit: UnitId, orders: &[Order]) {
        self.give(Command::SetRoute { unit, orders: Orders::of(orders) }).unwrap();
    }

    fn rules(&mut self, at: Pos, rules: &[Rule]) {
        self.give(Command::SetRules { at, rules: RuleList::of(rules) }).unwrap();
    }

    fn keep_making(&mut self, at: Pos, recipe: Recipe) {
        self.rules(at, &[Rule::always(Task::Work(Work::Make(recipe)))]);
    }

    /// Returns the news.
    fn turns(&mut self, count: u32) -> Vec<News> {
        let mut news = Vec::new();
        for _ in 0..count {
            self.0.end_turn();
            self.0.events.clear();
            invariants::check(&self.0);
            news.extend(self.0.players[0].report.iter().map(|notice| notice.news));
        }
        news
    }

    /// How many turns it takes until `is_done`.
    fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        for turns in 0..400 {
            if is_done(self) {
                return turns;
            }
            self.turns(1);
        }
        panic!("it did not happen in 400 turns");
    }

    fn see(&self) -> Outlook<'_> {
        self.0.outlook(SEAT)
    }

    fn building(&self, pos: Pos) -> &Building {
        self.see().building(pos).unwrap()
    }

    fn stock(&self, pos: Pos, good: Good) -> u32 {
        self.building(pos).store[good]
    }

    fn unit(&self, id: UnitId) -> &Unit {
        &self.0.units[id]
    }

    fn made(&self, good: Good, source: Source) -> u64 {
        self.0.players[0].ledger.account(good).made(source)
    }
}
