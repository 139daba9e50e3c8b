//! Whole games.

use super::*;
use pentacade_platform::{CountingAllocator, allocations};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[test]
fn the_steward_escapes_from_45_of_50_worlds_mostly_in_150_to_400_turns() {
    let games = (0..50).map(|seed| played(seed, "steward", crate::bots::PATIENCE_TICKS));
    let wins: Vec<_> = games
        .filter(|it| it.rules().outcome() == Outcome::Won)
        .map(|it| it.rules().state.turn)
        .collect();
    assert!(wins.iter().filter(|turns| (150..=400).contains(*turns)).count() >= 45, "{wins:?}");
}

#[test]
fn the_steward_hauls_nothing_by_hand_and_wins_by_bringing_the_stated_number() {
    let (mut world, mut bot) =
        (World::new(0, &settings(&[("escapees", 50)])), (World::BOTS[0].create)(0));
    let (mut commands, mut events) = (Queue::new(1), Queue::new(1));
    while world.outcome() == Outcome::Playing {
        assert!(world.state.players[0].escaped() < 50 && world.state.turn < 1000);
        commands.clear();
        bot.think(&world, &mut commands);
        for &(seat, command) in commands.iter() {
            match command {
                Command::Direct { orders, .. } => assert!(matches!(orders[..], [Order::Scrap(_)])),
                Command::Act { task, .. } => assert!(!matches!(task, Task::Ship { .. })),
                _ => {}
            }
            let _ = world.apply(seat, command, &mut events);
        }
    }
    assert!(world.state.players[0].escaped() >= 50 && world.score().unwrap().over);
}

#[test]
fn no_bot_allocates_even_when_recorded_or_loaded_or_in_the_largest_world() {
    for (bot, size) in [("steward", 112), ("steward", 65_536), ("random", 112)] {
        let mut session = Session::<World>::new(
            Setup::new(3, settings(&[("world_size", size)])).with_bot(bot).recorded(),
        );
        assert_eq!(session.run(2000, allocations).allocations, 0, "{bot}");
        let mut loaded = Session::<World>::load(&session.save(), Some(bot)).unwrap();
        assert_eq!(loaded.run(20_000, allocations).allocations, 0, "{bot}");
    }
}

#[test]
fn computers_end_their_wars_and_the_hard_one_beats_the_easy_from_either_seat() {
    for seed in 0..3 {
        let conqueror = |seats| fought(seed, seats, 1000).rules().conqueror();
        assert_eq!([conqueror("hard easy"), conqueror("easy hard")], [Some(SEAT), Some(RIVAL)]);
        assert!(conqueror("normal normal").is_some());
    }
}

#[test]
fn no_conquest_allocates() {
    for (bot, seats) in [
        ("steward", "person hard"),
        ("steward", "hard hard hard hard hard hard"),
        ("random", "person person hard"),
    ] {
        let mut session =
            Session::<World>::new(Setup::new(3, conquest(seats)).with_bot(bot).recorded());
        assert_eq!(session.run(7000, allocations).allocations, 0, "{seats}");
    }
}
