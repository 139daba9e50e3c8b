//! Computer players for the first seat. In free play they begin a game with the armies as dealt.

mod outfitting;
mod planning;

use crate::content::Deed;
use crate::rules::{Command, Question, Table, Thinker};
use alloc::boxed::Box;
use pentacade_chess_search::Level;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{Bot, BotKind, Seat};

/// The bots, best first.
pub(crate) const BOTS: &[BotKind<Table>] = &[
    BotKind { name: "master", create: |seed| Player::boxed(seed, Some(MASTER), true) },
    BotKind { name: "novice", create: |seed| Player::boxed(seed, Some(NOVICE), true) },
    BotKind { name: "ascetic", create: |seed| Player::boxed(seed, Some(NOVICE), false) },
    BotKind { name: "random", create: |seed| Player::boxed(seed, None, true) },
];

/// A bot's level, from its opponent's and whether this is the campaign.
type Skill = fn(u8, bool) -> u8;

const MASTER: Skill = |foe, is_campaign| if is_campaign { foe.max(5) + 1 } else { foe + 3 };
const NOVICE: Skill = |_, is_campaign| 1 + u8::from(is_campaign);
/// What takes no thought is done slowly enough to be watched.
const PAUSE_TICKS: u8 = 40;

struct Player {
    thinker: Thinker,
    seed: u64,
    /// Without one, it plays any legal move.
    skill: Option<Skill>,
    /// In the campaign, it does quests and improves its army. Otherwise it keeps the plain set.
    is_worldly: bool,
    /// The level and length of the game that it is thinking about.
    subject: Option<(Level, usize)>,
    rng: Rng,
    waited: u8,
}

impl Player {
    fn boxed(seed: u64, skill: Option<Skill>, is_worldly: bool) -> Box<dyn Bot<Table>> {
        let (thinker, rng) = (Thinker::new(), Rng::stream(seed, "bot"));
        Box::new(Self { thinker, seed, skill, is_worldly, subject: None, rng, waited: 0 })
    }

    fn question<'a>(&mut self, table: &'a Table) -> Option<Question<'a>> {
        let level = Level::new(self.skill?(table.level().number(), table.journey().is_some()));
        // Or a battle that came round again would go the same way again.
        let seed = self.seed ^ table.journey().map_or(0, |it| it.count(Deed::Battles).into());
        let question =
            table.awaiting_move().map(|battle| Question { battle, level, seed, is_wary: false });
        let subject = question.map(|question| (level, question.battle.plies().len()));
        if core::mem::replace(&mut self.subject, subject) != subject {
            self.thinker.stop();
        }
        question
    }

    fn command(&mut self, table: &Table) -> Option<Command> {
        if table.journey().is_some_and(planning::wants_a_crow) && table.awaiting_move().is_some() {
            return Some(Command::Resign);
        } else if let Some(question) = self.question(table) {
            return Some(Command::Move(self.thinker.think(question)?.chosen.bits()));
        }
        let is_paced = match table.battle() {
            None if table.journey().is_none() => return Some(Command::Begin),
            Some(battle) if battle.end().is_none() => table.awaiting_move().is_some(),
            _ => true,
        };
        self.waited = (self.waited + u8::from(is_paced)) % PAUSE_TICKS;
        match (table.battle(), table.journey()) {
            _ if !is_paced || self.waited != 0 => None,
            (Some(battle), _) if battle.end().is_none() => {
                Some(Command::Move(self.rng.pick(&battle.position().moves()).bits()))
            }
            (Some(_), journey) => journey.map(|_| Command::Leave),
            (None, journey) => Some(Command::Journey(planning::next(journey?, self.is_worldly))),
        }
    }
}

impl Bot<Table> for Player {
    fn think(&mut self, table: &Table, commands: &mut Queue<(Seat, Command)>) {
        self.command(table).into_iter().for_each(|command| commands.push((Seat::FIRST, command)));
    }

    fn save(&self, out: &mut Writer) {
        out.value(&self.waited);
        self.rng.save(out);
        self.thinker.save(out);
    }

    fn load(&mut self, table: &Table, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        (self.waited, self.rng) = (reader.within(..PAUSE_TICKS)?, Rng::load(reader)?);
        let question = self.question(table);
        self.thinker.load(question, reader)
    }
}
