//! Prints the balance figures of `docs/dodecaverse-design.md`, and fails if a target is missed.

use pentacade_core::rules::{Outcome, Rules};
use pentacade_core::session::{Report, Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_dodecaverse::World;
use std::process::ExitCode;

const SEEDS: u64 = 200;
const USUAL_TURNS: std::ops::RangeInclusive<i64> = 150..=400;

const LAST_TURN: u64 = 1000;
const TICKS_PER_TURN: u64 = 20;
/// Who plays, and in how many games.
const WARS: &[(&[&str], u64)] = &[
    (&["easy"; 2], 100),
    (&["normal"; 2], 200),
    (&["hard"; 2], 400),
    (&["hard", "easy"], 50),
    (&["easy", "hard"], 50),
    (&["normal", "hard"], 50),
    (&["easy", "normal"], 50),
    (&["hard"; 3], 90),
    (&["hard"; 4], 30),
    (&["hard"; 6], 30),
];
/// At the 1% level, for two seats and more.
const CHI_SQUARED_LIMITS: [f64; 5] = [6.63, 9.21, 11.34, 13.28, 15.09];

fn stat(report: &Report, name: &str) -> i64 {
    report.stats.iter().find(|(it, _)| *it == name).expect("a known figure").1
}

fn play(seed: u64, size: u32) -> Report {
    let mut settings = Settings::new(World::SETTINGS);
    settings.set("world_size", &Value::Number(size.into())).expect("a legal size");
    let mut session = Session::<World>::new(Setup::new(seed, settings).with_bot("steward"));
    session.run(World::ENDLESS_TICKS.expect("a limit"), || 0)
}

fn escapes() -> bool {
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
    is_met
}

/// Each game's winner, from 1 or else 0, and its last turn. `seats` names who plays each.
fn wars(seats: &[&str], seeds: u64) -> Vec<(usize, i64)> {
    let mut settings = Settings::new(World::SETTINGS);
    let list = Value::List(seats.iter().map(|&it| Value::Text(it.into())).collect());
    for (key, value) in [
        ("mode", Value::Text("conquest".into())),
        ("players", Value::Number(seats.len() as f64)),
        ("seats", list),
    ] {
        settings.set(key, &value).expect("a legal setting");
    }
    let war = |seed| {
        let mut session = Session::<World>::new(Setup::new(seed, settings.clone()));
        let report = session.run((LAST_TURN - 1) * TICKS_PER_TURN, || 0);
        (stat(&report, "winner") as usize, stat(&report, "turn"))
    };
    (0..seeds).map(war).collect()
}

/// Whether wins so shared among the seats would come of even chances at least 99 times in 100.
fn is_even(wins: &[usize]) -> bool {
    let expected = wins.iter().sum::<usize>() as f64 / wins.len() as f64;
    let chi_squared: f64 =
        wins.iter().map(|&it| (it as f64 - expected) * (it as f64 - expected) / expected).sum();
    chi_squared < CHI_SQUARED_LIMITS[wins.len() - 2]
}

fn conquests() -> bool {
    let mut is_met = true;
    println!("\n| seats | games | conquered within 1,000 turns | median turns | wins by seat |");
    println!("|---|--:|--:|--:|--:|");
    for &(seats, seeds) in WARS {
        let games = wars(seats, seeds);
        let mut turns: Vec<_> = games.iter().filter(|it| it.0 > 0).map(|it| it.1).collect();
        turns.sort_unstable();
        let wins: Vec<_> =
            (1..=seats.len()).map(|seat| games.iter().filter(|it| it.0 == seat).count()).collect();
        let (median, shares) = (
            turns.get(turns.len() / 2).unwrap_or(&0),
            wins.iter().map(usize::to_string).collect::<Vec<_>>(),
        );
        println!(
            "| {} | {seeds} | {} | {median} | {} |",
            seats.join(", "),
            turns.len(),
            shares.join(", ")
        );
        let is_most = |count: usize| count as u64 * 10 >= seeds * 8;
        let strength =
            |seat: usize| ["easy", "normal", "hard"].iter().position(|&it| it == seats[seat]);
        is_met &= is_most(turns.len())
            && match seats.iter().all(|&it| it == seats[0]) {
                true => is_even(&wins),
                false => is_most(wins[usize::from(strength(1) > strength(0))]),
            };
    }
    is_met
}

fn main() -> ExitCode {
    if escapes() & conquests() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
