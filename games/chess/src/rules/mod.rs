//! Free play: a board is set up, and then played on, by two people or against the computer.

mod armies;
mod battle;
mod config;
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
use crate::settings::SETTINGS;
use pentacade_chess_board::{Abilities, Move, Position, Side, Square};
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
        let set_up = || {
            self.lobby.layout.pieces.iter().flatten().flat_map(|it| it.abilities.iter()).collect()
        };
        self.battle().map_or_else(set_up, |battle| battle.position().abilities())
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
        self.game.and_then(|game| game.question(&self.config, &self.battle)).is_some()
    }

    /// The level that the player has just beaten, unhelped and with dealt armies.
    pub(crate) fn conquest(&self) -> Option<Level> {
        let is_earned = !self.game?.is_helped && !self.lobby.is_custom && !self.config.is_hot_seat;
        (is_earned && self.outcome() == Outcome::Won).then_some(self.config.level)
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
        let square = |index: u8| (index < 64).then(|| Square::new(index)).ok_or(Refusal::Malformed);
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
                self.battle.resign(if self.config.is_hot_seat { turn } else { game.player });
                events.push(Event::Ended);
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
        if self.battle.end().is_some() {
            events.push(Event::Ended);
        }
    }
}

impl Game {
    /// What the computer has to think about: its own move, or a hint.
    fn question<'a>(self, config: &Config, battle: &'a Battle) -> Option<Question<'a>> {
        let is_its_turn = !config.is_hot_seat && battle.position().turn() != self.player;
        let level = if is_its_turn { config.level } else { Level::new(HINT_LEVEL) };
        let is_wanted = battle.end().is_none() && (is_its_turn || self.hint == Hint::Asked);
        is_wanted.then_some(Question { battle, level, seed: self.seed })
    }
}

impl Rules for Table {
    const NAME: &'static str = "chess";
    const REVISION: u32 = 1;
    const SETTINGS: &'static [Setting] = SETTINGS;
    const BOTS: &'static [BotKind<Self>] = BOTS;

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(seed: u64, settings: &Settings) -> Self {
        let (config, mut rng) = (Config::of(settings), Rng::stream(seed, "table"));
        let lobby = Lobby::new(config.armies.deal(&mut rng));
        Self {
            config,
            rng,
            lobby,
            battle: Battle::new(Position::start()),
            game: None,
            thinker: Thinker::new(),
        }
    }

    fn save(&self, out: &mut Writer) {
        self.write(out);
    }

    fn load(_: u64, settings: &Settings, reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        Self::read(Config::of(settings), reader)
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: Command,
        events: &mut Queue<Event>,
    ) -> Result<(), Refusal> {
        match self.game {
            _ if seat != Seat::FIRST => Err(Refusal::NoSuchSeat),
            Some(game) => self.contest(game, command, events),
            None => self.set_up(command, events),
        }
    }

    fn tick(&mut self, events: &mut Queue<Event>) {
        let Some(game) = &mut self.game else { return };
        let question = game.question(&self.config, &self.battle);
        let Some(answer) = question.and_then(|question| self.thinker.think(question)) else {
            return;
        };
        if game.hint == Hint::Asked {
            game.hint = Hint::Given(answer);
            events.push(Event::Hinted);
        } else {
            self.play(answer, events);
        }
    }

    fn edit(&mut self, settings: &Settings, events: &mut Queue<Event>) {
        let before = core::mem::replace(&mut self.config, Config::of(settings));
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
        match self.battle().filter(|battle| battle.end().is_some()).map(Battle::winner) {
            None => Outcome::Playing,
            Some(None) => Outcome::Drawn,
            Some(Some(side)) if side == self.player() => Outcome::Won,
            Some(Some(_)) => Outcome::Lost,
        }
    }

    fn stats(&self, report: &mut dyn FnMut(&'static str, i64)) {
        report("level", self.config.level.number().into());
        report("begun", self.game.is_some().into());
        report("plies", self.battle().map_or(0, |battle| battle.plies().len() as i64));
        report("pieces", self.entities().into());
        report("your_turn", self.awaiting_move().is_some().into());
    }

    fn entities(&self) -> u32 {
        let set_up = || self.lobby.layout.pieces.iter().flatten().count() as u32;
        self.battle().map_or_else(set_up, |battle| battle.position().occupied().len())
    }
}
