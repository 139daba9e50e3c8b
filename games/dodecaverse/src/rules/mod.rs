//! The rules. Nothing happens between commands: all movement and work is done as a turn ends.

mod building;
mod cargo;
mod commands;
pub mod data;
mod fleet;
mod gather;
mod hindsight;
mod jobs;
mod land;
mod ledger;
mod list;
mod magic;
mod orders;
mod outlook;
mod player;
pub mod program;
mod protocol;
mod refusal;
pub mod research;
mod sailing;
mod save;
#[cfg(any(test, feature = "scenes"))]
pub mod scenes;
mod scouts;
mod sites;
mod state;
mod stock;
mod tasks;
#[cfg(test)]
mod tests;
mod traffic;
mod unit;
mod work;

pub use building::Building;
pub use fleet::MAX_CONVOY;
pub use jobs::{Job, Plan, Worker, usual_level};
pub use land::{Goal, Noise, Pos, Survey, Torus, Way};
pub use ledger::{Drain, HISTORY, Sample, Source};
pub use list::List;
pub use magic::Casting;
pub use outlook::Outlook;
pub use protocol::{Command, Deed, Event, News, Notice};
pub use refusal::Refusal;
pub use scouts::Party;
pub use stock::{LIMIT, Stock};
pub use unit::{MAX_UNITS, Unit, UnitId};

use crate::{bots, settings};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;
use data::Good;
use hindsight::{Refuge, Undo};
use land::{Chart, Finder};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::queue::Queue;
use pentacade_core::rules::{BotKind, Outcome, Rules, Score, Seat};
use pentacade_core::settings::{Setting, Settings};
use save::{Hashing, Sink};
use state::{State, Terms};

/// The refuge moves up every so many turns, while there are this many people and none is hungry.
const REFUGE_TURNS: u32 = 25;
const REFUGE_PEOPLE: u32 = 15;
/// An escape scores this, divided by its turns.
const SCORE_DIVIDEND: u32 = 1_000_000;

/// A game of Dodecaverse.
pub struct World {
    state: State,
    undo: Undo,
    refuge: Refuge,
    outcome: Outcome,
    /// The settings still say how this game has been played, so it belongs in their score table.
    is_ranked: bool,
    scratch: RefCell<Vec<u8>>,
}

fn terms(settings: &Settings) -> Terms {
    let whole = |key| settings.whole(key) as u32;
    Terms { escapees: whole("escapees"), hunger_percent: whole("hunger_percent") }
}

impl World {
    fn blank(seed: u64, size: i32, terms: Terms) -> Self {
        let (chart, finder) =
            (Rc::new(Chart::new(seed, size, 1)), Rc::new(RefCell::new(Finder::new())));
        let state = State::blank(chart, finder, terms, 1);
        let (undo, refuge) = (Undo::new(&state), Refuge::new(&state));
        let scratch = RefCell::new(Vec::with_capacity(save::SCRATCH_BYTES));
        Self { state, undo, refuge, outcome: Outcome::Playing, is_ranked: true, scratch }
    }

    pub(crate) fn outlook(&self, seat: Seat) -> Outlook<'_> {
        self.state.outlook(seat)
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo.is_possible()
    }

    /// The turn that a hopeless game can return to.
    pub(crate) fn refuge_turn(&self) -> u32 {
        self.refuge.turn()
    }

    fn end_turn(&mut self) {
        self.undo.forget();
        self.state.end_turn();
        self.judge();
        let outlook = self.outlook(Seat::FIRST);
        if outlook.turn().is_multiple_of(REFUGE_TURNS)
            && outlook.holdings()[Good::People] >= REFUGE_PEOPLE
            && outlook.buildings().all(|building| building.hungry_turns == 0)
        {
            self.refuge.keep(&self.state);
        }
    }

    /// One person can drive or can raise a family, but cannot do both to feed it.
    fn judge(&mut self) {
        let outlook = self.outlook(Seat::FIRST);
        self.outcome = if outlook.player().escaped() >= outlook.escapees() {
            Outcome::Won
        } else if outlook.holdings()[Good::People] < 2 {
            Outcome::Lost
        } else {
            Outcome::Playing
        };
    }

    fn write(&self, out: &mut impl Sink) {
        out.put(&(self.state.map.torus.height, self.is_ranked));
        self.state.write(out);
        self.undo.write(out);
        self.refuge.write(out);
    }
}

impl Rules for World {
    const NAME: &'static str = "dodecaverse";
    const REVISION: u32 = 1;
    const SETTINGS: &'static [Setting] = settings::SETTINGS;
    const BOTS: &'static [BotKind<Self>] = bots::BOTS;
    const ENDLESS_TICKS: Option<u64> = Some(bots::PATIENCE_TICKS);
    const MAX_EVENTS: usize = 2 * state::MAX_EVENTS;

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(seed: u64, settings: &Settings) -> Self {
        let mut world = Self::blank(seed, settings.whole("world_size"), terms(settings));
        world.state.settle(Seat::FIRST);
        world.refuge.keep(&world.state);
        world
    }

    fn save(&self, out: &mut Writer) {
        self.write(out);
    }

    fn load(seed: u64, settings: &Settings, reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        // The setting may have been edited since, for the next world.
        let mut world = Self::blank(seed, reader.within(settings::WORLD_SIZES)?, terms(settings));
        world.is_ranked = reader.value()?;
        world.state.read(reader)?;
        world.undo.read(reader)?;
        world.refuge.read(reader)?;
        world.judge();
        Ok(world)
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: Command,
        events: &mut Queue<Event>,
    ) -> Result<(), Refusal> {
        match (command, self.outcome) {
            _ if usize::from(seat.0) >= self.state.players.len() => return Err(Refusal::Unsuited),
            (Command::Rewind, Outcome::Lost) => {
                self.refuge.restore(&mut self.state);
                self.judge();
                events.push(Event::Undone);
            }
            (Command::Rewind, _) => return Err(Refusal::NoRefuge),
            (Command::EndTurn, Outcome::Playing) => self.end_turn(),
            (Command::Undo, Outcome::Playing) => {
                self.undo.take_back(&mut self.state)?;
                events.push(Event::Undone);
            }
            (_, Outcome::Playing) => self.undo.give(&mut self.state, seat, command)?,
            _ => return Err(Refusal::GameOver),
        }
        self.state.events.iter().for_each(|&event| events.push(event));
        self.state.events.clear();
        Ok(())
    }

    fn tick(&mut self, _events: &mut Queue<Event>) {}

    fn edit(&mut self, settings: &Settings, _events: &mut Queue<Event>) {
        let is_same_size = settings.whole("world_size") == self.state.map.torus.height;
        self.is_ranked &=
            is_same_size && (self.state.terms == terms(settings) || self.state.turn == 1);
        self.state.terms = terms(settings);
        self.judge();
    }

    fn hash(&self, hasher: &mut StateHasher) {
        let Terms { escapees, hunger_percent } = self.state.terms;
        let mut scratch = self.scratch.borrow_mut();
        let mut out = Hashing(hasher, &mut scratch);
        out.put(&(escapees, hunger_percent));
        self.write(&mut out);
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn outlasts_outcome(&self) -> bool {
        self.outcome == Outcome::Lost
    }

    fn score(&self) -> Option<Score> {
        let (outlook, over) = (self.outlook(Seat::FIRST), self.outcome == Outcome::Won);
        let points =
            if over && self.is_ranked { (SCORE_DIVIDEND / outlook.turn()).max(1) } else { 0 };
        Some(Score {
            points,
            details: [outlook.turn(), outlook.player().escaped()],
            attempt: 0,
            over,
        })
    }

    fn stats(&self, report: &mut dyn FnMut(&'static str, i64)) {
        let outlook = self.outlook(Seat::FIRST);
        let player = outlook.player();
        report("turn", outlook.turn().into());
        report("people", outlook.holdings()[Good::People].into());
        report("escaped", player.escaped().into());
        report("starved", player.ledger.account(Good::People).used(Drain::Starved) as i64);
        report("buildings", outlook.buildings().count() as i64);
        report("vehicles", outlook.units().count() as i64);
        report("research", player.lore.begun().map(|(_, study)| i64::from(study.level)).sum());
        report("volcanoes", player.volcanoes.len() as i64);
        report("spells", player.spells.len() as i64);
    }

    fn entities(&self) -> u32 {
        (self.state.buildings.len() + self.state.units.iter().count() + self.state.parties.len())
            as u32
    }
}
