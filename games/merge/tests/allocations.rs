//! Neither a move, a bot's think nor an edit allocates.

use pentacade_core::rng::Rng;
use pentacade_core::rules::Rules;
use pentacade_core::session::{Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_merge::Garden;
use pentacade_platform::{CountingAllocator, allocations};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn start(seed: u64, bot: &'static str) -> Session<Garden> {
    Session::new(Setup::new(seed, Settings::new(Garden::SETTINGS)).with_bot(bot).recorded())
}

#[test]
fn whole_games_never_allocate_whichever_bot_plays() {
    for bot in Garden::BOTS {
        for seed in 0..5 {
            let report = start(seed, bot.name).run(Garden::ENDLESS_TICKS.unwrap(), allocations);
            assert_eq!(report.allocations, 0, "{} on seed {seed}", bot.name);
        }
    }
}

#[test]
fn extreme_edits_never_allocate() {
    for seed in 0..20 {
        let (mut game, mut rng) = (start(seed, "planner"), Rng::stream(seed, "test"));
        let mut settings = game.settings().clone();
        for _ in 0..10 {
            for (key, ends) in [("grid_size", [3.0, 8.0]), ("merge_count", [2.0, 4.0])] {
                settings.set(key, &Value::Number(*rng.pick(&ends))).unwrap();
            }
            let names = vec![Value::Text("Item".into()); *rng.pick(&[5, 8])];
            settings.set("tier_names", &Value::List(names)).unwrap();
            game.flush();
            let before = allocations();
            game.edit(&settings);
            assert_eq!(allocations(), before, "an edit allocated");
            assert_eq!(game.run(1200, allocations).allocations, 0);
        }
    }
}
