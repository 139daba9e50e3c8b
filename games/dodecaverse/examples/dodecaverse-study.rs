//! Prints the balance figures of `docs/dodecaverse-design.md`, and fails if the target is missed.

use pentacade_core::rules::{Outcome, Rules};
use pentacade_core::session::{Report, Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_dodecaverse::World;
use std::process::ExitCode;

const SEEDS: u64 = 200;
const USUAL_TURNS: std::ops::RangeInclusive<i64> = 150..=400;

fn stat(report: &Report, name: &str) -> i64 {
    report.stats.iter().find(|(it, _)| *it == name).expect("a known figure").1
}

fn play(seed: u64, size: u32) -> Report {
    let mut settings = Settings::new(World::SETTINGS);
    settings.set("world_size", &Value::Number(size.into())).expect("a legal size");
    let mut session = Session::<World>::new(Setup::new(seed, settings).with_bot("steward"));
    session.run(World::ENDLESS_TICKS.expect("a limit"), || 0)
}

fn main() -> ExitCode {
    let mut is_met = true;
    println!(
        "| `world_size` | won, of {SEEDS} | in 150–400 turns | fewest, median and most turns | games with a death |"
    );
    println!("|--:|--:|--:|--:|--:|");
    for size in [64, 112, 65_536] {
        let reports: Vec<_> = (0..SEEDS).map(|seed| play(seed, size)).collect();
        let wins = reports.iter().filter(|report| report.outcome == Outcome::Won);
        let mut turns: Vec<_> = wins.map(|report| stat(report, "turn")).collect();
        turns.sort_unstable();
        let (won, usual) =
            (turns.len(), turns.iter().filter(|it| USUAL_TURNS.contains(it)).count());
        let [fewest, median, most] =
            [0, won / 2, won.max(1) - 1].map(|it| turns.get(it).copied().unwrap_or(0));
        let deadly = reports.iter().filter(|report| stat(report, "starved") > 0).count();
        println!("| {size} | {won} | {usual} | {fewest}, {median}, {most} | {deadly} |");
        is_met &= won as u64 * 10 >= SEEDS * 9 && USUAL_TURNS.contains(&median);
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
