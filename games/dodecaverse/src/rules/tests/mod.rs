//! Tests of the rules, mostly on small maps that are drawn here.

extern crate std;

mod armies;
mod automation;
mod battles;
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
mod seats;
mod secrecy;
mod ships;
mod sight;
mod tractors;
mod trucks;
mod world;

use super::data::{Good::*, *};
use super::land::Chart;
use super::program::*;
use super::research::*;
use super::state::{State, Terms};
use super::*;
use alloc::vec::Vec;
use pentacade_core::hash::StateHasher;
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{Outcome, Rules, Seat};
use pentacade_core::session::{Session, Setup, Simulation};
use pentacade_core::settings::Settings;
use pentacade_core::settings::Value;
use std::string::{String, ToString};
use std::{format, vec};

const SEAT: Seat = Seat::FIRST;
const RIVAL: Seat = Seat(1);
const THIRD: Seat = Seat(2);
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

/// A Conquest in which each word names who plays a seat.
fn conquest(seats: &str) -> Settings {
    let seats: Vec<_> = seats.split(' ').map(|word| Value::Text(word.into())).collect();
    let mut settings = settings(&[("players", seats.len() as u32)]);
    settings.set("mode", &Value::Text("conquest".into())).unwrap();
    settings.set("seats", &Value::List(seats)).unwrap();
    settings
}

/// After `turns`, with the steward in the place of any person.
fn fought(seed: u64, seats: &str, turns: u32) -> Session<World> {
    let mut session = Session::<World>::new(Setup::new(seed, conquest(seats)).with_bot("steward"));
    while session.rules().state.turn <= turns && !session.finished() {
        session.step();
    }
    session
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
///
/// Whatever is put on it or ordered is the given seat's.
struct Stage(State, Seat);

impl Stage {
    fn new(rows: &[&str]) -> Self {
        Self::of(Mode::Escape, 1, rows)
    }

    fn at_war(rows: &[&str]) -> Self {
        Self::of(Mode::Conquest, 3, rows)
    }

    fn of(mode: Mode, seats: usize, rows: &[&str]) -> Self {
        let terms = Terms { escapees: 10, hunger_percent: 0 };
        let mut stage = Self(World::blank(Chart::new(0, 64, seats), mode, terms).state, SEAT);
        for pos in (0..64 * 64).map(|index| at(index % 64, index / 64)) {
            let letter = rows.get(pos.y as usize).and_then(|row| row.chars().nth(pos.x as usize));
            let index = letter.map_or(0, |letter| " ~rlf.T^iaV".find(letter).unwrap());
            stage.0.seats().for_each(|seat| _ = stage.0.map.scout(seat, pos));
            stage.0.map.touch(pos).unwrap().reshape(Terrain::ALL[index]);
        }
        stage
    }

    fn as_seat(&mut self, seat: Seat) -> &mut Self {
        self.1 = seat;
        self
    }

    /// A vehicle with soldiers aboard.
    fn armed(&mut self, vehicle: Vehicle, pos: Pos, soldiers: u32) -> UnitId {
        let id = self.vehicle(vehicle, pos, pos);
        self.stow(id, Soldiers, soldiers);
        id
    }

    fn army(&mut self, pos: Pos, soldiers: u32) -> UnitId {
        self.armed(Vehicle::Army, pos, soldiers)
    }

    /// None in one that is gone.
    fn soldiers(&self, id: UnitId) -> u32 {
        self.0.units.get(id).map_or(0, |_| self.0.units.soldiers(id))
    }

    /// Sends a vehicle against a target, once a turn has brought that into sight.
    fn attack(&mut self, id: UnitId, target: Target) {
        let seat = self.unit(id).owner();
        if self.0.outlook(seat).sighting(target).is_none() {
            self.turns(1);
        }
        self.0
            .command(
                seat,
                &Command::Direct { unit: id, orders: Orders::of(&[Order::Attack(target)]) },
            )
            .unwrap();
    }

    fn owner(&self, pos: Pos) -> Seat {
        self.0.buildings[self.0.building_on(pos).unwrap()].owner()
    }

    /// A building with no rules.
    fn put(&mut self, kind: Kind, pos: Pos, goods: &[(Good, u32)]) -> Pos {
        let index = self.0.found(self.1, kind, pos).unwrap();
        self.0.buildings[index].rules.clear();
        if kind == Kind::Castle {
            self.0.players[usize::from(self.1.0)].castle = pos;
        }
        self.grant(pos, goods);
        pos
    }

    /// An Outpost with people and wood for a few vehicles.
    fn depot(&mut self, pos: Pos) -> Pos {
        self.put(Kind::Outpost, pos, &[(People, 20), (Wood, 100)])
    }

    fn grant(&mut self, pos: Pos, goods: &[(Good, u32)]) {
        let (building, player) = self.0.estate(self.0.own_building(self.1, pos).unwrap());
        player.ledger.make_all(&mut building.store, Stock::of(goods), Source::Start);
    }

    /// A vehicle with one driver that `home` built, on `pos`, at no cost to it.
    fn vehicle(&mut self, vehicle: Vehicle, home: Pos, pos: Pos) -> UnitId {
        let id = self.0.units.vacancy().unwrap();
        let mut unit = self.0.units.fresh(self.1, vehicle, home);
        self.0.players[usize::from(self.1.0)].ledger.make(
            &mut unit.hold,
            People,
            vehicle.data().crew,
            Source::Start,
        );
        self.0.units.add(id, unit);
        self.0.place(id, pos);
        id
    }

    fn stow(&mut self, id: UnitId, good: Good, amount: u32) {
        self.0.players[usize::from(self.1.0)].ledger.make(
            &mut self.0.units[id].hold,
            good,
            amount,
            Source::Start,
        );
    }

    fn know(&mut self, project: Project, level: u32) {
        self.0.players[usize::from(self.1.0)].lore.study_mut(project).level = level;
    }

    fn give(&mut self, command: Command) -> Result<(), Refusal> {
        self.0.command(self.1, &command)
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
            news.extend(
                self.0.players[usize::from(self.1.0)].report.iter().map(|notice| notice.news),
            );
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
        self.0.outlook(self.1)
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
        self.0.players[usize::from(self.1.0)].ledger.account(good).made(source)
    }
}
