//! Computer players. They see what a person sees, and never undo.

mod greedy;
mod planner;
mod random;

use crate::rules::{Cell, Command, Garden, MAX_CELLS, Position};
use alloc::boxed::Box;
use core::ops::Range;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{Bot, BotKind, Seat};

/// The bots, best first.
pub(crate) const BOTS: &[BotKind<Garden>] = &[
    BotKind { name: "planner", create: |seed| Player::boxed(seed, planner::choose) },
    BotKind { name: "greedy", create: |seed| Player::boxed(seed, greedy::choose) },
    BotKind { name: "random", create: |seed| Player::boxed(seed, random::choose) },
];

/// Slow enough to be watched.
const TICKS_PER_MOVE: u32 = 40;

/// Picks a legal move, if there is one. The random numbers are the bot's own, not the game's.
type Strategy = fn(&Garden, &mut Rng) -> Option<Command>;

/// Plays a strategy at a steady pace.
struct Player {
    strategy: Strategy,
    rng: Rng,
    ticks_waited: u32,
}

impl Player {
    fn boxed(seed: u64, strategy: Strategy) -> Box<dyn Bot<Garden>> {
        Box::new(Self { strategy, rng: Rng::stream(seed, "bot"), ticks_waited: 0 })
    }
}

impl Bot<Garden> for Player {
    fn think(&mut self, garden: &Garden, commands: &mut Queue<(Seat, Command)>) {
        self.ticks_waited = (self.ticks_waited + 1) % TICKS_PER_MOVE;
        if self.ticks_waited == 0
            && let Some(command) = (self.strategy)(garden, &mut self.rng)
        {
            commands.push((Seat::FIRST, command));
        }
    }

    fn save(&self, out: &mut Writer) {
        out.value(&self.ticks_waited);
        self.rng.save(out);
    }

    fn load(&mut self, _: &Garden, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        self.ticks_waited = reader.within(..TICKS_PER_MOVE)?;
        self.rng = Rng::load(reader)?;
        Ok(())
    }
}

/// No cell takes more than two commands, and a shuffle needs none.
const MAX_MOVES: usize = 2 * MAX_CELLS + 1;

/// Every move that the rules would accept.
fn legal_moves(garden: &Garden) -> impl Iterator<Item = Command> {
    let on = |cell: Cell| [Command::Place(cell), Command::Remove(cell), Command::Force(cell)];
    let moves = garden.board().cells().iter().flat_map(on).chain([Command::Shuffle]);
    moves.filter(|&command| garden.check(command).is_ok())
}

/// The tiers that the next item may have, as far as a player knows.
fn possible_next(garden: &Garden) -> Range<usize> {
    garden.next().map_or(garden.config().dealt.clone(), |next| next..next + 1)
}

/// How many outcomes stand in for all those of a shuffle.
const IMAGINED_SHUFFLES: usize = 4;

/// The mean `value` of the positions that a legal move may lead to.
fn expected(
    garden: &Garden,
    command: Command,
    rng: &mut Rng,
    value: impl Fn(&Position) -> i64,
) -> i64 {
    let (now, config) = (garden.position(), garden.config());
    match command {
        Command::Place(cell) => mean(possible_next(garden), |tier| {
            value(&now.after(config, |turn| turn.place(cell, tier)))
        }),
        Command::Shuffle => {
            mean(0..IMAGINED_SHUFFLES, |_| value(&now.after(config, |turn| turn.shuffle(rng))))
        }
        Command::Remove(cell) => value(&now.after(config, |turn| turn.remove(cell))),
        Command::Force(cell) => value(&now.after(config, |turn| turn.force(cell))),
        Command::Undo => i64::MIN,
    }
}

fn mean(cases: Range<usize>, value: impl FnMut(usize) -> i64) -> i64 {
    cases.clone().map(value).sum::<i64>() / cases.len() as i64
}
