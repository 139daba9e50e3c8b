//! A chess table. In free play its board is set up by the player, and in the campaign by the journey.

mod armies;
mod battle;
mod campaign;
mod config;
pub(crate) mod journey;
mod lobby;
mod pgn;
mod protocol;
mod store;
#[cfg(test)]
mod tests;
mod thinker;
mod tuning;

pub(crate) use battle::{Battle, End, Ply};
pub(crate) use config::Config;
pub(crate) use lobby::Lobby;
pub(crate) use pgn::Pgn;
pub(crate) use protocol::{Command, Event, Refusal, SPELLED_BYTES};
pub(crate) use thinker::{Question, Thinker};
pub(crate) use tuning::MAX_POSITION_BYTES;

use crate::bots::BOTS;
use crate::content::{RegionId, TaleId};
use crate::settings::{SETTINGS, is_campaign};
use journey::{Fight, Journey};
use pentacade_chess_board::{Abilities, Move, Piece, Position, Side};
use pentacade_chess_search::Level;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{BotKind, Outcome, Rules, Seat};
use pentacade_core::settings::{Setting, Settings};
use tuning::HINT_LEVEL;

/// A chess table: the board that is being set up, and the game that is being played.
pub struct Table {
    config: Config,
    rng: Rng,
    lobby: Lobby,
    /// It keeps its room while no game is on.
    battle: Battle,
    game: Option<Game>,
    thinker: Thinker,
    journey: Option<Journey>,
}

/// What belongs to the game that is on, beside its record.
#[derive(Clone, Copy)]
struct Game {
    player: Side,
    /// Varies the computer's play.
    seed: u64,
    /// The player has had a hint, a move back or a change of opponent.
    is_helped: bool,
    hint: Hint,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    Unasked,
    Asked,
    Given(Move),
}

impl Table {
    pub(crate) fn config(&self) -> &Config {
        &self.config
    }

    pub(crate) fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// The campaign, unless this is free play.
    pub(crate) fn journey(&self) -> Option<&Journey> {
        self.journey.as_ref()
    }

    pub(crate) fn fight(&self) -> Option<Fight> {
        self.journey.as_ref()?.fight
    }

    /// How well the computer plays.
    pub(crate) fn level(&self) -> Level {
        self.fight().map_or(self.config.level, |fight| fight.level)
    }

    /// The game that is on or has just ended.
    pub(crate) fn battle(&self) -> Option<&Battle> {
        self.game.map(|_| &self.battle)
    }

    /// The first seat's colour, as far as it is known.
    pub(crate) fn player(&self) -> Side {
        self.game.map(|game| game.player).or(self.config.side).unwrap_or(Side::White)
    }

    /// Those on the board.
    pub(crate) fn abilities(&self) -> Abilities {
        let of = |piece: &Piece| piece.abilities.iter();
        match (self.battle(), &self.journey) {
            (Some(battle), _) => battle.position().abilities(),
            (_, Some(journey)) => journey.army.fielded().iter().flat_map(of).collect(),
            _ => self.lobby.layout.pieces.iter().flatten().flat_map(of).collect(),
        }
    }

    pub(crate) fn is_computer(&self, side: Side) -> bool {
        !self.config.is_hot_seat && side != self.player()
    }

    /// The game, if it waits for a person's move.
    pub(crate) fn awaiting_move(&self) -> Option<&Battle> {
        self.battle()
            .filter(|battle| battle.end().is_none() && !self.is_computer(battle.position().turn()))
    }

    pub(crate) fn hint(&self) -> Option<Move> {
        match self.game?.hint {
            Hint::Given(hint) => Some(hint),
            _ => None,
        }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.game.and_then(|game| game.question(&self.config, self.fight(), &self.battle)).is_some()
    }

    /// The level that the player has just beaten, unhelped and with dealt armies.
    pub(crate) fn conquest(&self) -> Option<Level> {
        let is_earned = !self.game?.is_helped && !self.lobby.is_custom && !self.config.is_hot_seat;
        (is_earned && self.journey.is_none() && self.outcome() == Outcome::Won)
            .then_some(self.config.level)
    }

    /// How many plies would be left by taking back a move.
    pub(crate) fn plies_after_take_back(&self) -> Option<usize> {
        let plies = self.battle()?.plies();
        match self.battle.end() {
            Some(End::Resigned(_)) => Some(plies.len()),
            _ => plies.iter().rposition(|ply| !self.is_computer(ply.side)),
        }
    }

    fn deal(&mut self, events: &mut Queue<Event>) {
        self.lobby.take_deal(self.config.armies.deal(&mut self.rng));
        events.push(Event::Arranged);
    }

    fn set_up(&mut self, command: Command, events: &mut Queue<Event>) -> Result<(), Refusal> {
        let square = |index: u8| protocol::square(index).ok_or(Refusal::Malformed);
        match command {
            Command::Deal => self.deal(events),
            Command::Clear => {
                self.lobby.clear();
                events.push(Event::Arranged);
            }
            Command::Put(index, code) => {
                self.lobby.put(square(index)?, code.read().ok_or(Refusal::Malformed)?);
                events.push(Event::Placed(square(index)?));
            }
            Command::SwapTurn => self.lobby.change().turn = !self.lobby.layout.turn,
            Command::SwapCastling(index) => self.lobby.swap_castling(square(index)?)?,
            Command::Spell(offset, bytes) => self.lobby.spell(offset, bytes)?,
            Command::Read => {
                self.lobby.read()?;
                events.push(Event::Arranged);
            }
            Command::Begin => {
                self.begin(self.lobby.position().map_err(Refusal::Flawed)?)?;
                events.push(Event::Begun);
            }
            _ => return Err(Refusal::NoGame),
        }
        Ok(())
    }

    fn begin(&mut self, start: Position) -> Result<(), Refusal> {
        if start.ending(&[]).is_some() {
            return Err(Refusal::AlreadyDecided);
        }
        self.battle.restart(start);
        let player = self.config.side.unwrap_or_else(|| *self.rng.pick(&Side::BOTH));
        self.game = Some(Game {
            player,
            seed: self.rng.bits().into(),
            is_helped: false,
            hint: Hint::Unasked,
        });
        Ok(())
    }

    fn contest(
        &mut self,
        mut game: Game,
        command: Command,
        events: &mut Queue<Event>,
    ) -> Result<(), Refusal> {
        let turn = self.battle.position().turn();
        match command {
            Command::Move(_) | Command::Hint | Command::Resign if self.battle.end().is_some() => {
                return Err(Refusal::GameIsOver);
            }
            Command::Move(_) | Command::Hint if self.is_computer(turn) => {
                return Err(Refusal::NotYourTurn);
            }
            Command::Move(bits) if self.battle.position().allows(Move::from_bits(bits)) => {
                self.play(Move::from_bits(bits), events);
            }
            Command::Move(_) => return Err(Refusal::IllegalMove),
            Command::Hint if game.hint != Hint::Unasked => return Ok(()),
            Command::Hint => game.is_helped = true,
            Command::TakeBack => {
                self.battle.rewind(self.plies_after_take_back().ok_or(Refusal::NothingToTakeBack)?);
                game.is_helped = true;
                events.push(Event::TookBack);
            }
            Command::Resign => {
                self.resign(if self.config.is_hot_seat { turn } else { game.player }, events);
            }
            Command::Leave => events.push(Event::Arranged),
            _ => return Err(Refusal::GameIsOn),
        }
        game.hint = if command == Command::Hint { Hint::Asked } else { Hint::Unasked };
        self.game = Some(game).filter(|_| command != Command::Leave);
        self.thinker.stop();
        Ok(())
    }

    fn play(&mut self, chosen: Move, events: &mut Queue<Event>) {
        self.battle.play(chosen);
        events.push(Event::Moved);
        self.close_if_over(events);
    }

    fn resign(&mut self, side: Side, events: &mut Queue<Event>) {
        self.battle.conclude(End::Resigned(side));
        self.close_if_over(events);
    }
}

impl Game {
    /// What the computer has to think about: its own move, or a hint.
    fn question<'a>(
        self,
        config: &Config,
        fight: Option<Fight>,
        battle: &'a Battle,
    ) -> Option<Question<'a>> {
        let is_its_turn = !config.is_hot_seat && battle.position().turn() != self.player;
        let level = fight.map_or(config.level, |fight| fight.level);
        let level = if is_its_turn { level } else { Level::new(HINT_LEVEL) };
        let is_wanted = battle.end().is_none() && (is_its_turn || self.hint == Hint::Asked);
        let is_wary = fight.is_some_and(|fight| fight.mob.home().0 != RegionId::FIRST);
        is_wanted.then_some(Question { battle, level, seed: self.seed, is_wary })
    }
}

impl Rules for Table {
    const NAME: &'static str = "chess";
    const REVISION: u32 = 1;
    const SETTINGS: &'static [Setting] = SETTINGS;
    const BOTS: &'static [BotKind<Self>] = BOTS;

    /// Ten hours. The campaign cannot be lost, so a bot that cannot win it would never stop.
    const ENDLESS_TICKS: Option<u64> = Some(2_160_000);

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(seed: u64, settings: &Settings) -> Self {
        let journey = is_campaign(settings).then(|| Journey::new(seed));
        let (config, mut rng) =
            (Config::of(settings, journey.is_some()), Rng::stream(seed, "table"));
        let lobby = Lobby::new(config.armies.deal(&mut rng));
        Self {
            config,
            rng,
            lobby,
            battle: Battle::new(Position::start()),
            game: None,
            thinker: Thinker::new(),
            journey,
        }
    }

    fn save(&self, out: &mut Writer) {
        self.write(out);
    }

    fn load(seed: u64, settings: &Settings, reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        Self::read(seed, settings, reader)
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: Command,
        events: &mut Queue<Event>,
    ) -> Result<(), Refusal> {
        match self.game {
            _ if seat != Seat::FIRST => Err(Refusal::NoSuchSeat),
            _ if self.journey.is_some() || matches!(command, Command::Journey(_)) => {
                self.campaign(command, events)
            }
            Some(game) => self.contest(game, command, events),
            None => self.set_up(command, events),
        }
    }

    fn tick(&mut self, events: &mut Queue<Event>) {
        let fight = self.fight();
        let Some(game) = &mut self.game else { return };
        let question = game.question(&self.config, fight, &self.battle);
        let Some(answer) = question.and_then(|question| self.thinker.think(question)) else {
            return;
        };
        if game.hint == Hint::Asked {
            game.hint = Hint::Given(answer.chosen);
            events.push(Event::Hinted);
        } else if fight.is_some_and(|fight| journey::is_hopeless(&self.battle, fight.mob, answer)) {
            self.resign(Side::Black, events);
        } else {
            self.play(answer.chosen, events);
        }
    }

    fn edit(&mut self, settings: &Settings, events: &mut Queue<Event>) {
        let config = Config::of(settings, self.journey.is_some());
        let before = core::mem::replace(&mut self.config, config);
        if self.journey.is_some() {
            return;
        }
        if let Some(game) = &mut self.game
            && (before.level, before.is_hot_seat) != (self.config.level, self.config.is_hot_seat)
        {
            (game.is_helped, game.hint) = (true, Hint::Unasked);
            self.thinker.stop();
        }
        if before.armies != self.config.armies {
            // A game from a custom position stays one that earns nothing.
            self.game.iter_mut().for_each(|game| game.is_helped |= self.lobby.is_custom);
            self.deal(events);
        }
    }

    fn hash(&self, hasher: &mut StateHasher) {
        self.add_to(hasher);
    }

    fn outcome(&self) -> Outcome {
        if let Some(journey) = &self.journey {
            let is_ending = journey.tale == Some(TaleId::ENDING);
            return if is_ending { Outcome::Won } else { Outcome::Playing };
        }
        match self.battle().filter(|battle| battle.end().is_some()).map(Battle::winner) {
            None => Outcome::Playing,
            Some(None) => Outcome::Drawn,
            Some(Some(side)) if side == self.player() => Outcome::Won,
            Some(Some(_)) => Outcome::Lost,
        }
    }

    fn outlasts_outcome(&self) -> bool {
        self.journey.is_some()
    }

    fn stats(&self, report: &mut dyn FnMut(&'static str, i64)) {
        report("level", self.level().number().into());
        report("begun", self.game.is_some().into());
        report("plies", self.battle().map_or(0, |battle| battle.plies().len() as i64));
        report("pieces", self.entities().into());
        report("your_turn", self.awaiting_move().is_some().into());
        self.journey.iter().for_each(|journey| campaign::stats(journey, report));
    }

    fn entities(&self) -> u32 {
        let set_up = || self.lobby.layout.pieces.iter().flatten().count() as u32;
        self.battle().map_or_else(set_up, |battle| battle.position().occupied().len())
    }
}
