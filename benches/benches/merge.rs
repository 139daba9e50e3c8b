//! Moves of Pixel Merge Mania, beside the plain reference that its tests compare it with.

#[path = "../../games/merge/src/rules/tests/reference.rs"]
#[expect(dead_code, reason = "only placing is timed")]
mod reference;

use criterion::Criterion;
use pentacade_core::queue::Queue;
use pentacade_core::rules::{Rules, Seat};
use pentacade_core::session::{Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_merge::Garden;
use reference::Reference;
use std::hint::black_box;
use std::time::Duration;

type Command = <Garden as Rules>::Command;
type Event = <Garden as Rules>::Event;

/// Enough that the processor cannot learn their branches.
const MOVES: usize = 10_000;

/// A game of the greedy bot, up to its first power-up, in each contender's terms.
struct Game {
    garden: Garden,
    commands: Vec<Command>,
    reference: Reference,
    placings: Vec<[usize; 3]>,
}

impl Game {
    fn record(seed: u64, settings: &Settings, most_moves: usize) -> Self {
        let mut session =
            Session::<Garden>::new(Setup::new(seed, settings.clone()).with_bot("greedy"));
        let garden = session.rules().clone();
        let (mut commands, mut placings) = (Vec::new(), Vec::new());
        while commands.len() < most_moves && !session.rules().board().empty().is_empty() {
            session.step();
            if let Some(&Event::Placed { cell, tier }) = session.events().first() {
                commands.push(Command::Place(cell));
                placings.push([cell.x(), cell.y(), tier + 1]);
            }
            session.clear_events();
        }
        Self { reference: reference_of(&garden), garden, commands, placings }
    }

    fn play(&self, events: &mut Queue<Event>) -> u32 {
        let mut garden = self.garden.clone();
        for &command in &self.commands {
            events.clear();
            garden.apply(Seat::FIRST, command, events).expect("a recorded move");
            black_box(&events);
        }
        garden.points()
    }

    fn play_plainly(&self) -> u32 {
        let mut reference = self.reference.clone();
        for &[x, y, tier] in &self.placings {
            reference.place(x, y, tier);
            black_box(reference.is_over());
        }
        reference.points
    }
}

fn reference_of(garden: &Garden) -> Reference {
    let (board, merge_count, tiers) = (garden.board(), garden.merge_count(), garden.tiers());
    let mut reference = Reference {
        side: board.side(),
        merge_count,
        tiers,
        highest_dealt: 3,
        ..Reference::default()
    };
    for cell in board.cells() {
        reference.grid[cell.y()][cell.x()] = board.get(cell).map_or(0, |tier| tier + 1);
    }
    reference
}

fn moves(criterion: &mut Criterion, side: u8) {
    let mut settings = Settings::new(Garden::SETTINGS);
    settings.set("grid_size", &Value::Number(side.into())).expect("a legal size");
    let mut events = Queue::new(Garden::MAX_EVENTS);
    let (mut games, mut wanted) = (Vec::new(), MOVES);
    while wanted > 0 {
        let game = Game::record(games.len() as u64, &settings, wanted);
        assert_eq!(game.play(&mut events), game.play_plainly());
        wanted -= game.commands.len();
        games.push(game);
    }

    let mut group = criterion.benchmark_group(format!("Merge on {side}×{side}, 10,000 moves"));
    group.bench_function("pentacade", |bencher| {
        bencher.iter(|| games.iter().map(|game| game.play(&mut events)).max());
    });
    group.bench_function("plain arrays", |bencher| {
        bencher.iter(|| games.iter().map(Game::play_plainly).max());
    });
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    moves(&mut criterion, 5);
    moves(&mut criterion, 8);
}
