//! Whole games played by the bots.

use pentacade_chess::Table;
use pentacade_core::rules::{Outcome, Rules};
use pentacade_core::session::{Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_platform::{CountingAllocator, allocations};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

const AN_HOUR: u64 = 216_000;

fn start(seed: u64, bot: &'static str, abilities: u8) -> Session<Table> {
    let mut settings = Settings::new(Table::SETTINGS);
    settings.set("mode", &Value::Text("free".into())).unwrap();
    settings.set("abilities", &Value::Number(abilities.into())).unwrap();
    Session::new(Setup::new(seed, settings).with_bot(bot).recorded())
}

#[test]
fn every_game_ends_without_allocating_and_the_better_player_wins() {
    for (bot, expected) in
        [("master", Outcome::Won), ("novice", Outcome::Lost), ("random", Outcome::Lost)]
    {
        let reports = [0, 3, 3, 8, 24]
            .into_iter()
            .zip(0..)
            .map(|(abilities, seed)| start(seed, bot, abilities).run(AN_HOUR, allocations));
        let reports: Vec<_> = reports.collect();
        assert!(
            reports.iter().all(|it| it.allocations == 0 && it.outcome != Outcome::Playing),
            "{reports:?}"
        );
        assert!(
            reports.iter().filter(|it| it.outcome == expected).count() >= 3,
            "{bot}: {reports:?}"
        );
    }
}

#[test]
fn a_bot_that_is_saved_in_mid_thought_goes_on_the_same() {
    for bot in Table::BOTS {
        let (mut straight, mut broken) = (start(7, bot.name, 6), start(7, bot.name, 6));
        for _ in 0..30 {
            broken = Session::load(&broken.save(), Some(bot.name)).unwrap();
            assert_eq!(broken.run(27, || 0), straight.run(27, || 0), "{}", bot.name);
        }
    }
}
