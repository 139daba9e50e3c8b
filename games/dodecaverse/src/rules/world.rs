//! A whole game: its state, whose turn it is, the ways back and how it ends.

use super::data::Good;
use super::hindsight::{Refuge, Undo};
use super::land::{Chart, Finder, MAX_REALM};
use super::save::{Hashing, Sink};
use super::state::{State, Terms};
use super::{
    Command, Drain, Event, MAX_SEATS, Mode, Outlook, Refusal, Source, Standing, save, state,
};
use crate::{bots, settings};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::queue::Queue;
use pentacade_core::rules::{BotKind, Outcome, Rules, Score, Seat};
use pentacade_core::settings::{Setting, Settings};

/// The refuge moves up every so many turns, while there are this many people and none is hungry.
const REFUGE_TURNS: u32 = 25;
const REFUGE_PEOPLE: u32 = 15;
/// A win scores this, divided by its turns.
const SCORE_DIVIDEND: u32 = 1_000_000;

/// A game of Dodecaverse.
pub struct World {
    pub(super) state: State,
    /// The person whose turn it is. With none, the first seat.
    acting: Seat,
    /// Ticks since a game of computers alone last played a turn.
    waited: u32,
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

/// Of a new world.
fn size(settings: &Settings) -> i32 {
    match settings::mode(settings) {
        Mode::Escape => settings.whole("world_size"),
        // Any more would be sea that only the first continent had to cross.
        Mode::Conquest => settings.whole("world_size").min(MAX_REALM),
    }
}

impl World {
    pub(super) fn blank(chart: Chart, mode: Mode, terms: Terms) -> Self {
        let state = State::blank(Rc::new(chart), Rc::new(RefCell::new(Finder::new())), mode, terms);
        let (undo, refuge) = (Undo::new(&state), Refuge::new(&state));
        let scratch = RefCell::new(Vec::with_capacity(save::SCRATCH_BYTES));
        let (acting, outcome) = (Seat::FIRST, Outcome::Playing);
        Self { state, acting, waited: 0, undo, refuge, outcome, is_ranked: true, scratch }
    }

    /// The seat that gives commands now, and that the screen shows.
    pub(crate) fn acting(&self) -> Seat {
        self.acting
    }

    /// The seats that people still play.
    pub(crate) fn persons(&self) -> impl Iterator<Item = Seat> + Clone {
        self.state.seats().filter(|&seat| self.state.player(seat).standing.awaits_a_person())
    }

    /// The last seat of a Conquest.
    pub(crate) fn conqueror(&self) -> Option<Seat> {
        let mut left = self.state.seats().filter(|&seat| !self.state.player(seat).standing.is_out);
        left.next().filter(|_| self.state.mode == Mode::Conquest && left.next().is_none())
    }

    /// What the [acting](Self::acting) seat knows. No other's can be had from outside the rules.
    pub(crate) fn outlook(&self) -> Outlook<'_> {
        self.state.outlook(self.acting)
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo.is_possible()
    }

    /// The turn that a hopeless game can return to.
    pub(crate) fn refuge_turn(&self) -> u32 {
        self.refuge.turn()
    }

    /// Hands the turn to the next person, or after the last plays it out.
    fn pass_turn(&mut self) {
        self.undo.forget();
        let next = self.persons().find(|seat| seat.0 > self.acting.0);
        match next {
            Some(seat) => {
                self.acting = seat;
                self.state.events.push(Event::Passed);
            }
            None => self.end_turn(),
        }
    }

    fn let_computers_play(&mut self) {
        // They take turns at going first, for the rare tile that two of them want at once.
        let (count, turn) = (self.state.players.len(), self.state.turn as usize);
        for seat in (0..count).map(|index| Seat(((index + turn) % count) as u8)) {
            let Standing { computer: Some(level), is_out: false, .. } =
                self.state.player(seat).standing
            else {
                continue;
            };
            let mut agenda = bots::Agenda::default();
            while let Some(command) = agenda.next(self.state.outlook(seat), level) {
                // As for any player, a refusal changes nothing.
                let _ = self.state.command(seat, &command);
            }
        }
        self.state.events.clear();
    }

    fn end_turn(&mut self) {
        self.let_computers_play();
        self.state.end_turn();
        self.judge();
        let first = self.persons().next().filter(|_| self.outcome == Outcome::Playing);
        self.acting =
            first.or(self.conqueror().filter(|&it| self.persons().eq([it]))).unwrap_or(self.acting);
        let outlook = self.state.outlook(Seat::FIRST);
        if !outlook.is_at_war()
            && outlook.turn().is_multiple_of(REFUGE_TURNS)
            && outlook.holdings()[Good::People] >= REFUGE_PEOPLE
            && outlook.buildings().all(|building| building.hungry_turns == 0)
        {
            self.refuge.keep(&self.state);
        }
    }

    fn judge(&mut self) {
        let outlook = self.state.outlook(Seat::FIRST);
        let (is_won, is_lost) = if outlook.is_at_war() {
            let had_persons = outlook.standings().any(|(_, it)| it.computer.is_none());
            let is_deserted = had_persons && self.persons().next().is_none();
            (self.conqueror() == Some(Seat::FIRST), self.conqueror().is_some() || is_deserted)
        } else {
            (outlook.player().escaped() >= outlook.escapees(), outlook.is_hopeless())
        };
        self.outcome = match (is_won, is_lost) {
            (true, _) => Outcome::Won,
            (_, true) => Outcome::Lost,
            _ => Outcome::Playing,
        };
    }

    /// Gives each seat to whoever the settings name, and adds those that are new.
    fn seat_players(&mut self, settings: &Settings) {
        let before = self.state.players.len();
        for (index, computer) in settings::computers(settings).enumerate() {
            match self.state.players.get_mut(index) {
                Some(player) if player.standing.computer == computer => continue,
                Some(player) => player.standing.computer = computer,
                None => self.state.add_seat(computer),
            }
            self.is_ranked = false;
            self.undo.forget();
        }
        if self.state.players.len() > before {
            (self.undo, self.refuge) = (Undo::new(&self.state), Refuge::new(&self.state));
            self.state.events.push(Event::Widened);
        }
        let next = self.persons().find(|seat| seat.0 >= self.acting.0).or(self.persons().next());
        self.acting = next.unwrap_or(Seat::FIRST);
        self.is_ranked &= settings::computers(settings).count() == before;
    }

    fn hand_out_events(&mut self, events: &mut Queue<Event>) {
        self.state.events.iter().for_each(|&event| events.push(event));
        self.state.events.clear();
    }

    fn write(&self, out: &mut impl Sink) {
        out.put(&(self.state.mode, self.state.map.torus.height, self.state.players.len() as u8));
        out.put(&(self.acting.0, self.waited, self.is_ranked));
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
        let mode = settings::mode(settings);
        let seats = if mode == Mode::Conquest { settings::computers(settings).count() } else { 1 };
        let mut world = Self::blank(Chart::new(seed, size(settings), seats), mode, terms(settings));
        world.state.seats().for_each(|seat| world.state.settle(seat));
        if mode == Mode::Conquest {
            world.seat_players(settings);
            world.is_ranked = true;
        } else {
            world.refuge.keep(&world.state);
        }
        world
    }

    fn save(&self, out: &mut Writer) {
        self.write(out);
    }

    fn load(seed: u64, settings: &Settings, reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        // The settings may have been edited since, for the next world.
        let mode = reader.value()?;
        let (size, seats) = match mode {
            Mode::Escape => (reader.within(settings::WORLD_SIZES)?, reader.within(1..=1_u8)?),
            Mode::Conquest => (
                reader.within(*settings::WORLD_SIZES.start()..=MAX_REALM)?,
                reader.within(2..=MAX_SEATS as u8)?,
            ),
        };
        let mut world = Self::blank(Chart::new(seed, size, seats.into()), mode, terms(settings));
        (world.acting, world.waited) =
            (Seat(reader.within(..seats)?), reader.within(..bots::TICKS_PER_TURN)?);
        world.is_ranked = reader.value()?;
        world.state.read(reader)?;
        world.undo.read(reader)?;
        world.refuge.read(reader)?;
        world.judge();
        let has_no_turn = world.persons().next().is_none() || world.outcome != Outcome::Playing;
        Damaged::unless(has_no_turn || world.persons().any(|seat| seat == world.acting))
            .map(|()| world)
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: Command,
        events: &mut Queue<Event>,
    ) -> Result<(), Refusal> {
        match (command, self.outcome) {
            (_, Outcome::Playing) if seat != self.acting || self.persons().next().is_none() => {
                return Err(Refusal::NotYourTurn);
            }
            (Command::Rewind, _) if self.outlasts_outcome() => {
                self.refuge.restore(&mut self.state);
                self.judge();
                events.push(Event::Undone);
            }
            (Command::Rewind, _) => return Err(Refusal::NoRefuge),
            (Command::EndTurn, Outcome::Playing) => self.pass_turn(),
            (Command::Undo, Outcome::Playing) => {
                self.undo.take_back(&mut self.state)?;
                events.push(Event::Undone);
            }
            (_, Outcome::Playing) => self.undo.give(&mut self.state, seat, command)?,
            _ => return Err(Refusal::GameOver),
        }
        self.hand_out_events(events);
        Ok(())
    }

    fn tick(&mut self, events: &mut Queue<Event>) {
        if self.outcome == Outcome::Playing && self.persons().next().is_none() {
            self.waited = (self.waited + 1) % bots::TICKS_PER_TURN;
            if self.waited == 0 {
                self.end_turn();
                self.hand_out_events(events);
            }
        }
    }

    fn edit(&mut self, settings: &Settings, events: &mut Queue<Event>) {
        let is_same_size = size(settings) == self.state.map.torus.height;
        self.is_ranked &=
            is_same_size && (self.state.terms == terms(settings) || self.state.turn == 1);
        self.state.terms = terms(settings);
        if self.state.mode == Mode::Conquest && self.outcome == Outcome::Playing {
            self.seat_players(settings);
            self.hand_out_events(events);
        }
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
        self.outcome == Outcome::Lost && self.state.mode == Mode::Escape
    }

    fn score(&self) -> Option<Score> {
        let (outlook, over) = (self.state.outlook(Seat::FIRST), self.outcome == Outcome::Won);
        let is_alone =
            outlook.standings().all(|(seat, it)| it.computer.is_none() == (seat == Seat::FIRST));
        let feat = if outlook.is_at_war() {
            outlook.standings().count() as u32 - 1
        } else {
            outlook.player().escaped()
        };
        let points = if over && self.is_ranked && is_alone {
            (SCORE_DIVIDEND / outlook.turn()).max(1)
        } else {
            0
        };
        Some(Score { points, details: [outlook.turn(), feat], attempt: 0, over })
    }

    fn stats(&self, report: &mut dyn FnMut(&'static str, i64)) {
        let outlook = self.state.outlook(Seat::FIRST);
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
        if outlook.is_at_war() {
            let soldiers = player.ledger.account(Good::Soldiers);
            report("soldiers_trained", soldiers.made(Source::Produced) as i64);
            report("soldiers_fallen", soldiers.used(Drain::Fallen) as i64);
            report("players", outlook.standings().count() as i64);
            report("players_left", outlook.standings().filter(|(_, it)| !it.is_out).count() as i64);
            report("winner", self.conqueror().map_or(0, |seat| i64::from(seat.0) + 1));
        }
    }

    fn entities(&self) -> u32 {
        (self.state.buildings.len() + self.state.units.iter().count() + self.state.parties.len())
            as u32
    }
}
