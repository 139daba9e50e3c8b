//! The figures of Conquest and Horde.

use crate::game::{CHECKPOINTS, MINUTES, Match};
use crate::shared::{pace, tempers};
use crate::table::{Games, Table, at_least};

pub fn study(table: &mut Table, seeds: u64) {
    let [careful, idle, passive, casual, aggressive] = Games::play(seeds, Match::five("conquest"));
    pace(table, &careful, &idle);
    let shortest = idle.quantile(0.0, |game| game.first_death);
    table.check("idle: first life, shortest (s)", shortest, at_least(10.0));
    table.note("idle: first life, longest (s)", idle.quantile(1.0, |game| game.first_death));
    lives(table, &casual);
    for (name, games) in [("careful", &careful), ("casual", &casual)] {
        crown(table, name, games);
        bosses(table, name, games);
    }
    tempers(table, [&passive, &casual, &aggressive]);
}

/// A horde is the same game at 50 times the cost, so it gets a tenth of the seeds and two bots.
pub fn study_horde(table: &mut Table, seeds: u64) {
    let [careful, casual] =
        ["careful", "casual"].map(|bot| Match { bot, ..Match::five("horde")[0] });
    let [careful, casual] = Games::play(seeds.div_ceil(10), [careful, casual]);
    let evolution = careful.quantile(1.0, |game| game.first_evolution);
    table.check("careful: first evolution, slowest (s)", evolution, 0.0..=30.0);
    table.note("careful: era 7, median (min)", careful.quantile(0.5, |game| game.last_era) / 60.0);
    table.note("careful: deaths a game", careful.mean(|game| game.deaths));
    lives(table, &casual);
    crown(table, "casual", &casual);
    bosses(table, "casual", &casual);
}

fn lives(table: &mut Table, casual: &Games) {
    table.note("casual: first life, shortest (s)", casual.quantile(0.0, |game| game.first_death));
    table.note("casual: first life, median (s)", casual.quantile(0.5, |game| game.first_death));
    let evolution = casual.quantile(0.5, |game| game.first_evolution);
    table.check("casual: first evolution, median (s)", evolution, 0.0..=30.0);
    table.note(
        "casual: reaches era 7 (% of seeds)",
        casual.percent(|game| game.last_era.is_finite()),
    );
    table.note("casual: era 7, median (min)", casual.quantile(0.5, |game| game.last_era) / 60.0);
    table.note("casual: kills a game", casual.mean(|game| game.kills));
    table.note("casual: deaths a game", casual.mean(|game| game.deaths));
    table.note("casual: power-ups a game", casual.mean(|game| game.power_ups));
    let attacks = casual.mean(|game| game.attacks) / f64::from(MINUTES);
    table.note("casual: attacked, times a minute", attacks);
    table.note(
        "casual: rivals killed by others, a game",
        casual.mean(|game| game.rivals_killed_by_rivals),
    );
    for (index, minute) in CHECKPOINTS.into_iter().enumerate() {
        let best = casual.quantile(0.5, |game| game.eras[index].1 as f64);
        table.note(&format!("casual: best rival's era at {minute} min, median"), best);
    }
}

fn crown(table: &mut Table, name: &str, games: &Games) {
    let toppled = games.percent(|game| game.dethronings > 0.0);
    table.check(
        &format!("{name}: an era-7 leader is brought down (% of seeds)"),
        toppled,
        at_least(75.0),
    );
    table.note(
        &format!("{name}: era-7 leaders brought down, a game"),
        games.mean(|game| game.dethronings),
    );
    let changes = games.mean(|game| game.lead_changes);
    table.check(&format!("{name}: changes of lead after 2 min, a game"), changes, at_least(3.0));
    let own = games.percent(|game| game.deaths_at_the_top > 0.0);
    table.note(&format!("{name}: itself brought down in era 7 (% of seeds)"), own);
}

fn bosses(table: &mut Table, name: &str, games: &Games) {
    table.note(&format!("{name}: bosses a game"), games.mean(|game| game.bosses));
    table
        .note(&format!("{name}: of them, felled by anyone"), games.mean(|game| game.bosses_felled));
    table
        .note(&format!("{name}: of them, felled by the bot"), games.mean(|game| game.bosses_slain));
    table.note(
        &format!("{name}: deaths to a boss, a game"),
        games.mean(|game| game.deaths_to_bosses),
    );
}
