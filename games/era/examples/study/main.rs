//! Measures how Era.io plays over 100 seeds, and exits with 1 if a target is missed.
//! `docs/era-balance.md` explains the figures.

mod game;

use game::{CHECKPOINTS, Game, MINUTES};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::thread;

const SEEDS: u64 = 100;

/// One game for each seed.
struct Games(Vec<Game>);

impl Games {
    fn play(bot: &'static str, aggression: &str) -> Self {
        Self((0..SEEDS).map(|seed| Game::play(seed, bot, aggression)).collect())
    }

    fn percent(&self, test: impl Fn(&Game) -> bool) -> f64 {
        100.0 * self.mean(|game| f64::from(test(game)))
    }

    fn mean(&self, figure: impl Fn(&Game) -> f64) -> f64 {
        self.0.iter().map(figure).sum::<f64>() / self.0.len() as f64
    }

    /// The figure that `share` of the games are at or below.
    fn quantile(&self, share: f64, figure: impl Fn(&Game) -> f64) -> f64 {
        let mut figures: Vec<f64> = self.0.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[(share * (figures.len() - 1) as f64).round() as usize]
    }
}

/// Prints figures as the rows of a Markdown table and counts the targets missed.
#[derive(Default)]
struct Table {
    missed: u32,
}

impl Table {
    fn note(&self, name: &str, figure: f64) {
        println!("| {name} | {figure:.1} | |");
    }

    fn check(&mut self, name: &str, figure: f64, target: RangeInclusive<f64>) {
        let verdict = if target.contains(&figure) { "" } else { " **MISSED**" };
        self.missed += u32::from(!verdict.is_empty());
        let target = match target.into_inner() {
            (least, most) if least == most => format!("{least}"),
            (least, f64::INFINITY) => format!("at least {least}"),
            (0.0, most) => format!("at most {most}"),
            (least, most) => format!("{least} to {most}"),
        };
        println!("| {name} | {figure:.1} | {target}{verdict} |");
    }
}

fn at_least(least: f64) -> RangeInclusive<f64> {
    least..=f64::INFINITY
}

fn pace(table: &mut Table, careful: &Games, idle: &Games) {
    let evolution = |share| careful.quantile(share, |game| game.first_evolution);
    table.note("careful: first evolution, median (s)", evolution(0.5));
    let prompt = careful.percent(|game| game.first_evolution <= 30.0);
    table.note("careful: first evolution within 30 s (% of seeds)", prompt);
    table.check("careful: first evolution, slowest (s)", evolution(1.0), 0.0..=30.0);
    let on_time = careful.percent(|game| (240.0..=600.0).contains(&game.last_era));
    table.check("careful: era 7 in 4 to 10 min (% of seeds)", on_time, at_least(51.0));
    table.note("careful: era 7 sooner (% of seeds)", careful.percent(|game| game.last_era < 240.0));
    table.note("careful: era 7, median (min)", careful.quantile(0.5, |game| game.last_era) / 60.0);
    table.note("careful: kills a game", careful.mean(|game| game.kills));
    table.note("careful: deaths a game", careful.mean(|game| game.deaths));
    let fewest_dots = careful.quantile(0.0, |game| game.fewest_dots as f64);
    table.check("careful: fewest dots at any tick", fewest_dots, 20.0..=30.0);
    table.check("idle: dies (% of seeds)", idle.percent(|game| game.deaths > 0.0), 100.0..=100.0);
    table.note("idle: first life, median (s)", idle.quantile(0.5, |game| game.first_death));
}

/// The idle bot stands in for someone who is still reading the first hint.
fn opening(table: &mut Table, idle: &Games) {
    let latest = idle.quantile(1.0, |game| game.opening_era as f64);
    table.check("start: latest era of any rival", latest, 0.0..=4.0);
    let gentle = idle.percent(|game| game.opening_era <= 3);
    table.check("start: no rival beyond era 3 (% of seeds)", gentle, at_least(75.0));
    table
        .note("idle: dies within 10 s (% of seeds)", idle.percent(|game| game.first_death <= 10.0));
    let shortest = idle.quantile(0.0, |game| game.first_death);
    table.check("idle: first life, shortest (s)", shortest, at_least(10.0));
}

fn opposition(table: &mut Table, casual: &Games, careful: &Games) {
    for (index, minute) in CHECKPOINTS.into_iter().enumerate() {
        let own = casual.quantile(0.5, |game| game.eras[index].0 as f64);
        let best = casual.quantile(0.5, |game| game.eras[index].1 as f64);
        table.note(&format!("casual: own era at {minute} min, median"), own);
        table.note(&format!("casual: best rival's era at {minute} min, median"), best);
    }
    let matched = 100.0 * casual.mean(|game| game.matched);
    let name = "casual: a rival is at most two eras behind (% of time after 2 min)";
    table.check(name, matched, at_least(67.0));
    let close = 100.0 * casual.mean(|game| game.close);
    table.note("casual: the best rival is within two eras either way (% of that time)", close);
    let toppled = casual.percent(|game| game.deaths_at_the_top > 0.0);
    table.check("casual: brought down in era 7 (% of seeds)", toppled, 10.0..=75.0);
    let attacks = casual.mean(|game| game.attacks) / f64::from(MINUTES);
    table.check("casual: attacked, times a minute", attacks, at_least(3.0));
    let minutes = casual.mean(|game| game.time_at_the_top) / 60.0;
    let attacks = casual.mean(|game| game.attacks_at_the_top) / minutes;
    table.check("casual: attacked in era 7, times a minute", attacks, at_least(2.0));
    let feuds = casual.mean(|game| game.rivals_killed_by_rivals);
    table.note("casual: rivals killed by rivals, a game", feuds);
    let name = "careful: a rival is at most two eras behind (% of time after 2 min)";
    table.note(name, 100.0 * careful.mean(|game| game.matched));
    let toppled = careful.percent(|game| game.deaths_at_the_top > 0.0);
    table.note("careful: brought down in era 7 (% of seeds)", toppled);
}

fn fairness(table: &mut Table, casual: &Games) {
    let first_life = |share| casual.quantile(share, |game| game.first_death);
    table.check("casual: first life, shortest (s)", first_life(0.0), at_least(15.0));
    table.note("casual: first life, shortest quarter ends by (s)", first_life(0.25));
    let evolution = casual.quantile(0.5, |game| game.first_evolution);
    table.check("casual: first evolution, median (s)", evolution, 0.0..=30.0);
    table.note("casual: era 7, median (min)", casual.quantile(0.5, |game| game.last_era) / 60.0);
    let fatal = casual.mean(|game| game.fatal_chases) / casual.mean(|game| game.chases);
    table.check(
        "casual: escapes a stronger rival (% of chases)",
        100.0 * (1.0 - fatal),
        at_least(80.0),
    );
    table.note("casual: kills a game", casual.mean(|game| game.kills));
    table.check(
        "casual: of them, later-era rivals",
        casual.mean(|game| game.upsets),
        at_least(1.0),
    );
    table.note("casual: deaths a game", casual.mean(|game| game.deaths));
}

fn rivalry(table: &mut Table, casual: &Games, idle: &Games) {
    let brawl = casual.quantile(1.0, |game| game.longest_brawl);
    table.check("casual: longest brawl of three or more rivals (s)", brawl, 0.0..=30.0);
    for (name, games) in [("casual", casual), ("idle", idle)] {
        let champions = games.mean(|game| game.champions);
        let fallen = 100.0 * games.mean(|game| game.fallen_champions) / champions;
        table.note(&format!("{name}: rivals reaching era 7, a game"), champions);
        table.check(&format!("{name}: of them, brought down (%)"), fallen, at_least(50.0));
    }
}

/// Each temper must fight at least a quarter more than the one before.
fn tempers(table: &mut Table, tempers: [(&str, &Games); 3]) {
    let mut least = 0.0;
    for (name, games) in tempers {
        let fighting = 100.0 * games.mean(|game| game.fighting);
        table.check(&format!("{name} rivals: time fighting (%)"), fighting, at_least(least));
        table.note(&format!("{name} rivals: casual deaths a game"), games.mean(|game| game.deaths));
        least = (1.25 * fighting).ceil();
    }
}

fn main() -> ExitCode {
    let runs = [
        ("careful", "balanced"),
        ("idle", "balanced"),
        ("casual", "passive"),
        ("casual", "balanced"),
        ("casual", "aggressive"),
    ];
    let [careful, idle, passive, casual, aggressive] = thread::scope(|scope| {
        let threads = runs.map(|(bot, temper)| scope.spawn(move || Games::play(bot, temper)));
        threads.map(|thread| thread.join().expect("a game panicked"))
    });

    println!(
        "{SEEDS} seeds, {MINUTES} minutes each\n\n| Figure | Measured | Target |\n|---|--:|---|"
    );
    let mut table = Table::default();
    pace(&mut table, &careful, &idle);
    opening(&mut table, &idle);
    fairness(&mut table, &casual);
    opposition(&mut table, &casual, &careful);
    rivalry(&mut table, &casual, &idle);
    tempers(
        &mut table,
        [("passive", &passive), ("balanced", &casual), ("aggressive", &aggressive)],
    );
    if table.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
