//! Computer players for the first seat. They begin a game with the armies as dealt.

use crate::rules::{Command, Question, Table, Thinker};
use alloc::boxed::Box;
use pentacade_chess_search::Level;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{Bot, BotKind, Seat};

/// The bots, best first.
pub(crate) const BOTS: &[BotKind<Table>] = &[
    BotKind { name: "master", create: |seed| Searching::boxed(seed, |foe| foe + MASTER_EDGE) },
    BotKind { name: "novice", create: |seed| Searching::boxed(seed, |_| 1) },
    BotKind {
        name: "random",
        create: |seed| Box::new(Random { rng: Rng::stream(seed, "bot"), waited: 0 }),
    },
];

/// How many levels above its opponent the master plays, as far as there are any.
const MASTER_EDGE: u8 = 3;
/// Slow enough to be watched.
const RANDOM_MOVE_TICKS: u8 = 40;

/// Plays as one of the computer's own levels.
struct Searching {
    thinker: Thinker,
    seed: u64,
    /// Its level, from its opponent's.
    level: fn(u8) -> u8,
    /// The level and length of the game that it is thinking about.
    subject: Option<(Level, usize)>,
}

impl Searching {
    fn boxed(seed: u64, level: fn(u8) -> u8) -> Box<dyn Bot<Table>> {
        Box::new(Self { thinker: Thinker::new(), seed, level, subject: None })
    }

    fn question<'a>(&mut self, table: &'a Table) -> Option<Question<'a>> {
        let level = Level::new((self.level)(table.config().level.number()));
        let question =
            table.awaiting_move().map(|battle| Question { battle, level, seed: self.seed });
        let subject = question.map(|question| (level, question.battle.plies().len()));
        if core::mem::replace(&mut self.subject, subject) != subject {
            self.thinker.stop();
        }
        question
    }
}

impl Bot<Table> for Searching {
    fn think(&mut self, table: &Table, commands: &mut Queue<(Seat, Command)>) {
        if table.battle().is_none() {
            commands.push((Seat::FIRST, Command::Begin));
        } else if let Some(chosen) = self.question(table).and_then(|it| self.thinker.think(it)) {
            commands.push((Seat::FIRST, Command::Move(chosen.bits())));
        }
    }

    fn save(&self, out: &mut Writer) {
        self.thinker.save(out);
    }

    fn load(&mut self, table: &Table, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        let question = self.question(table);
        self.thinker.load(question, reader)
    }
}

/// Plays any legal move.
struct Random {
    rng: Rng,
    waited: u8,
}

impl Bot<Table> for Random {
    fn think(&mut self, table: &Table, commands: &mut Queue<(Seat, Command)>) {
        if table.battle().is_none() {
            commands.push((Seat::FIRST, Command::Begin));
        } else if let Some(battle) = table.awaiting_move() {
            self.waited = (self.waited + 1) % RANDOM_MOVE_TICKS;
            if self.waited == 0 {
                commands.push((
                    Seat::FIRST,
                    Command::Move(self.rng.pick(&battle.position().moves()).bits()),
                ));
            }
        }
    }

    fn save(&self, out: &mut Writer) {
        out.value(&self.waited);
        self.rng.save(out);
    }

    fn load(&mut self, _: &Table, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        (self.waited, self.rng) = (reader.within(..RANDOM_MOVE_TICKS)?, Rng::load(reader)?);
        Ok(())
    }
}
