//! Gives commands of every kind, mostly about things that exist, so that many are accepted.

use super::TICKS_PER_TURN;
use crate::rules::data::{Good, Kind, Recipe, Spell, Vehicle};
use crate::rules::program::*;
use crate::rules::research::Project;
use crate::rules::{Command, Job, List, Outlook, Pos, Target, UnitId, World};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{Bot, Seat};

/// How far from a building its tiles lie.
const REACH: u32 = 5;

pub struct Random(Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Rng::stream(seed, "random bot"))
    }

    pub fn command(&mut self, outlook: Outlook<'_>) -> Command {
        Dice { rng: &mut self.0, outlook }.command()
    }
}

impl Bot<World> for Random {
    fn think(&mut self, world: &World, commands: &mut Queue<(Seat, Command)>) {
        commands.push((world.acting(), self.command(world.outlook())));
    }

    fn save(&self, out: &mut Writer) {
        self.0.save(out);
    }

    fn load(&mut self, _world: &World, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        Rng::load(reader).map(|rng| self.0 = rng)
    }
}

struct Dice<'a> {
    rng: &'a mut Rng,
    outlook: Outlook<'a>,
}

impl Dice<'_> {
    fn one<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.rng.below(items.clone().count() as u32) as usize)
    }

    fn flip(&mut self) -> bool {
        self.rng.chance(0.5)
    }

    /// Whether the next choice is among those of war. In an Escape they are rare, and refused.
    fn is_warlike(&mut self) -> bool {
        self.rng.chance(if self.outlook.is_at_war() { 0.3 } else { 0.02 })
    }

    fn maybe<T>(&mut self, roll: fn(&mut Self) -> T) -> Option<T> {
        self.flip().then(|| roll(self))
    }

    fn several<T: Copy + Default, const N: usize>(
        &mut self,
        roll: fn(&mut Self) -> T,
    ) -> List<T, N> {
        (0..self.rng.below(5)).map(|_| roll(self)).collect()
    }

    fn number(&mut self) -> u32 {
        if self.rng.chance(0.03) {
            self.rng.bits()
        } else {
            *self.rng.pick(&[0, 1, 2, 3, 5, 10, 40, 100])
        }
    }

    fn good(&mut self) -> Good {
        if self.is_warlike() {
            return Good::Soldiers;
        }
        let common = if self.flip() { 4 } else { Good::COUNT };
        *self.rng.pick(&Good::ALL[..common])
    }

    fn building(&mut self) -> Pos {
        self.one(self.outlook.buildings()).map_or(Pos::default(), |building| building.pos)
    }

    fn tile(&mut self) -> Pos {
        if self.rng.chance(0.02) {
            return Pos { x: self.rng.bits() as i32, y: self.rng.bits() as i32 };
        }
        let rival = self.one(self.outlook.sightings()).filter(|_| self.is_warlike());
        let (reach, near) = (1 + self.rng.below(REACH), rival.map_or(self.building(), |it| it.pos));
        let step = [(); 2].map(|()| self.rng.below(2 * reach + 1) as i32 - reach as i32);
        self.outlook.torus().offset(near, step)
    }

    fn unit(&mut self) -> UnitId {
        let own = self.one(self.outlook.units()).filter(|_| self.rng.chance(0.98));
        own.map_or_else(|| UnitId(self.rng.bits() as u16), |(id, _)| id)
    }

    fn amount(&mut self) -> Amount {
        self.rng.pick(&[Amount::Exactly, Amount::Percent, Amount::AllAbove])(self.number())
    }

    fn test(&mut self) -> Test {
        let measure = match self.rng.below(5) {
            0 => Measure::Turn,
            1 => Measure::Crew,
            2 => Measure::Cargo(self.maybe(Self::good)),
            _ => Measure::Store {
                at: self.maybe(Self::building),
                good: self.good(),
                with_incoming: self.flip(),
            },
        };
        let comparison =
            *self.rng.pick(&[Comparison::Below, Comparison::AtLeast, Comparison::MultipleOf]);
        Test { or: self.flip(), measure, comparison, value: self.number() }
    }

    fn order(&mut self) -> Order {
        if self.is_warlike() {
            return match self.rng.below(6) {
                0 => Order::Guard(self.tile()),
                1 => Order::Campaign,
                2 => Order::Invade(self.tile()),
                3 => Order::Garrison(self.building()),
                _ => {
                    let seen = self.one(self.outlook.sightings()).filter(|_| self.rng.chance(0.95));
                    Order::Attack(seen.map_or_else(|| Target::Vehicle(self.unit()), |it| it.target))
                }
            };
        }
        match self.rng.below(20) {
            0 => Order::Explore,
            1 => Order::Move(self.tile()),
            2 | 3 => Order::Unload(self.building()),
            4 => Order::Alight { at: self.building(), keep: self.number() },
            5 => Order::Gather { at: self.tile(), good: self.good(), roam: self.flip() },
            6 => Order::Equip(self.building()),
            7 => Order::Recall,
            8 => Order::Build { at: self.tile(), kind: *self.rng.pick(Kind::ALL) },
            9 => Order::Scrap(self.building()),
            10 => Order::Hitch { at: self.building(), trucks: self.number() },
            11 => Order::Join(self.unit()),
            12 => Order::Board { port: self.building(), ship: self.maybe(Self::unit) },
            13 => Order::Embark(self.building()),
            14 => Order::Land(self.tile()),
            15 => Order::Wait(self.several(Self::test)),
            16 => Order::Jump { when: self.several(Self::test), to: self.rng.below(5) as u8 },
            _ => Order::Load(Loading {
                from: self.building(),
                good: self.good(),
                amount: self.amount(),
                top_up: self.maybe(Self::number),
                patience: *self.rng.pick(&[Patience::None, Patience::ForSome, Patience::ForAll]),
            }),
        }
    }

    /// Mostly of the kinds that `unit` can follow.
    fn orders(&mut self, unit: UnitId) -> Orders {
        let vehicle =
            self.outlook.unit(unit).map(|unit| unit.vehicle).filter(|_| self.rng.chance(0.95));
        let suits = |order: &Order| vehicle.is_none_or(|vehicle| order.suits(vehicle));
        (0..self.rng.below(8)).map(|_| self.order()).filter(suits).collect()
    }

    fn task(&mut self) -> Task {
        if self.is_warlike() {
            let raise = Task::Raise { amount: self.amount(), like: self.maybe(Self::unit) };
            return *self.rng.pick(&[
                raise,
                raise,
                Task::Work(Work::Repair),
                Task::Work(Work::Fortify),
            ]);
        }
        match self.rng.below(10) {
            0 => Task::Scout { people: self.number(), to: self.maybe(Self::tile) },
            1 | 2 => Task::Ship { good: self.good(), amount: self.amount(), to: self.building() },
            3 => {
                Task::Launch { vehicle: *self.rng.pick(Vehicle::ALL), like: self.maybe(Self::unit) }
            }
            4 => Task::Work(self.one(Project::all()).map_or(Work::Learn, Work::Research)),
            5 => Task::Work(Work::Cast(self.tile())),
            6 => Task::Work(if self.flip() { Work::Upgrade } else { Work::Learn }),
            _ => Task::Work(Work::Make(*self.rng.pick(Recipe::ALL))),
        }
    }

    fn rule(&mut self) -> Rule {
        Rule { when: self.several(Self::test), then: self.several(Self::task) }
    }

    fn job(&mut self) -> Job {
        let (base, number) = (self.maybe(Self::building), self.number());
        match self.rng.below(3) {
            0 => Job::Gather { at: self.tile(), good: self.good(), home: base, crew: number },
            1 => Job::Supply { to: self.building(), good: self.good(), from: base, level: number },
            _ => Job::Build {
                at: self.tile(),
                kind: *self.rng.pick(Kind::ALL),
                from: base,
                crew: number,
            },
        }
    }

    fn command(&mut self) -> Command {
        if self.rng.below(TICKS_PER_TURN) < 2 {
            return Command::EndTurn;
        }
        let (at, unit) = (self.building(), self.unit());
        match self.rng.below(25) {
            0 => Command::Undo,
            1 => Command::Rewind,
            2 => Command::Rest { at },
            3 => Command::SetRules { at, rules: self.several(Self::rule) },
            4 => Command::Attune { at, spell: *self.rng.pick(Spell::ALL) },
            5 if self.flip() => Command::Redesign { at, kind: *self.rng.pick(Kind::ALL) },
            5 => Command::Unbuild { at },
            6 | 7 => Command::SetRoute { unit, orders: self.orders(unit) },
            8 => Command::Adopt { unit, from: self.maybe(Self::unit), shared: self.flip() },
            9 => Command::Pause { unit, paused: self.rng.chance(0.2) },
            10 => Command::Split { truck: unit, into: self.maybe(Self::unit) },
            11..15 => Command::Direct { unit, orders: self.orders(unit) },
            24 => Command::Detach { unit, soldiers: self.number() },
            15..19 => Command::Act { at, task: self.task() },
            _ => Command::Start(self.job()),
        }
    }
}
