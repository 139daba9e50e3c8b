//! The figures of Classic.

use crate::game::{CHECKPOINTS, MINUTES, Match};
use crate::shared::{pace, tempers};
use crate::table::{Games, Table, at_least};

pub fn study(table: &mut Table, seeds: u64) {
    let [careful, idle, passive, casual, aggressive] = Games::play(seeds, Match::five("classic"));
    pace(table, &careful, &idle);
    let fewest_dots = careful.quantile(0.0, |game| game.fewest_dots as f64);
    table.check("careful: fewest dots at any tick", fewest_dots, 20.0..=30.0);
    opening(table, &idle);
    fairness(table, &casual);
    opposition(table, &casual, &careful);
    rivalry(table, &casual, &idle);
    tempers(table, [&passive, &casual, &aggressive]);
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
