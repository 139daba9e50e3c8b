//! The figures that Classic and Conquest are both held to.

use crate::game::MINUTES;
use crate::table::{Games, Table, at_least};

pub fn pace(table: &mut Table, careful: &Games, idle: &Games) {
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
    table.check("idle: dies (% of seeds)", idle.percent(|game| game.deaths > 0.0), 100.0..=100.0);
    table.note("idle: first life, median (s)", idle.quantile(0.5, |game| game.first_death));
}

/// Each temper must fight at least a quarter more than the one before.
pub fn tempers(table: &mut Table, tempers: [&Games; 3]) {
    let mut least = 0.0;
    for (name, games) in ["passive", "balanced", "aggressive"].into_iter().zip(tempers) {
        let fighting = 100.0 * games.mean(|game| game.fighting);
        table.check(&format!("{name} rivals: time fighting (%)"), fighting, at_least(least));
        let attacks = games.mean(|game| game.attacks) / f64::from(MINUTES);
        table.note(&format!("{name} rivals: attacks on the casual bot a minute"), attacks);
        table.note(&format!("{name} rivals: casual deaths a game"), games.mean(|game| game.deaths));
        least = (1.25 * fighting).ceil();
    }
}
