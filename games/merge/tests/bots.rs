//! The bots, playing whole games through a session. `examples/study.rs` measures them at length.

use pentacade_core::rules::Rules;
use pentacade_core::session::{Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_merge::Garden;

const SEEDS: u64 = 10;

fn start(seed: u64, mode: &str, bot: &'static str) -> Session<Garden> {
    let mut settings = Settings::new(Garden::SETTINGS);
    settings.set("mode", &Value::Text(mode.into())).unwrap();
    Session::new(Setup::new(seed, settings).with_bot(bot))
}

fn finished(seed: u64, mode: &str, bot: &'static str) -> Garden {
    let mut session = start(seed, mode, bot);
    session.run(Garden::ENDLESS_TICKS.unwrap(), || 0);
    assert!(session.finished(), "{bot} on seed {seed} of {mode}");
    // So none of its commands was refused, and none was an undo.
    assert_eq!(session.ticks(), 40 * u64::from(session.rules().moves()));
    session.rules().clone()
}

#[test]
fn every_bot_moves_every_40_ticks_to_the_end_and_the_best_comes_first() {
    for mode in ["garden", "classic", "daily"] {
        let total = |bot| (0..SEEDS).map(|seed| finished(seed, mode, bot).points()).sum::<u32>();
        let [planner, greedy, random] = ["planner", "greedy", "random"].map(total);
        assert!(planner > greedy.max(random), "{mode}");
        // Without the preview, looking one move ahead is little better than chance.
        assert!(greedy > random || mode == "classic", "{mode}");
    }
}

#[test]
fn the_planner_makes_rainbow_bears() {
    let wins = (0..SEEDS).filter(|&seed| finished(seed, "garden", "planner").best_tier() == 7);
    assert!(wins.count() >= 3);
}
