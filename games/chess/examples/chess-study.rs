//! Plays the campaign with each bot, and prints how it went in each region.
//!
//! `chess-study [SEEDS [BOT]]`. It fails unless the master always wins, and the ascetic always
//! clears the first region and never the last.

use pentacade_chess::Table;
use pentacade_core::rules::{Outcome, Rules};
use pentacade_core::session::{Report, Session, Setup, Simulation};
use pentacade_core::settings::Settings;
use std::error::Error;

const DEFAULT_SEEDS: u64 = 6;
/// A bot that has not won after so many battles is taken never to.
const MOST_BATTLES: i64 = 200;
const REGIONS: usize = 6;

/// Sums over the battles fought while a region was the last one open.
#[derive(Clone, Copy, Default)]
struct Stretch {
    battles: i64,
    losses: i64,
    plies: i64,
    longest: i64,
    cleared: i64,
    /// On clearing it.
    power: i64,
}

fn stat(report: &Report, name: &str) -> i64 {
    report.stats.iter().find(|(key, _)| *key == name).map_or(0, |&(_, value)| value)
}

fn play(seed: u64, bot: &'static str, stretches: &mut [Stretch; REGIONS]) {
    let setup = Setup::new(seed, Settings::new(Table::SETTINGS)).with_bot(bot);
    let mut game = Session::<Table>::new(setup);
    let mut before = game.report();
    while before.outcome == Outcome::Playing && stat(&before, "battles") < MOST_BATTLES {
        let now = game.run(1, || 0);
        let growth = |name| stat(&now, name) - stat(&before, name);
        let stretch = &mut stretches[stat(&before, "region") as usize - 1];
        if growth("battles") > 0 {
            (stretch.battles, stretch.losses) =
                (stretch.battles + 1, stretch.losses + growth("losses"));
            stretch.plies += stat(&now, "plies");
            stretch.longest = stretch.longest.max(stat(&now, "plies"));
        }
        if growth("region") > 0 || now.outcome == Outcome::Won {
            (stretch.cleared, stretch.power) =
                (stretch.cleared + 1, stretch.power + stat(&now, "power"));
        }
        before = now;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |place| std::env::args().nth(place);
    let (seeds, only) = (argument(1).map_or(Ok(DEFAULT_SEEDS), |text| text.parse())?, argument(2));
    for bot in ["master", "novice", "ascetic"] {
        if only.as_ref().is_some_and(|only| only != bot) {
            continue;
        }
        let mut stretches = [Stretch::default(); REGIONS];
        (0..seeds).for_each(|seed| play(seed, bot, &mut stretches));
        println!("{bot}, {seeds} seeds\nregion cleared battles  lost  moves longest  power");
        for (region, it) in (1..).zip(stretches).filter(|(_, it)| it.battles > 0) {
            let (battles, lost) = (it.battles / seeds as i64, 100 * it.losses / it.battles);
            let (moves, longest) = (it.plies / it.battles / 2, it.longest / 2);
            let (cleared, power) = (it.cleared, it.power / it.cleared.max(1));
            println!("{region:6}{cleared:8}{battles:8}{lost:5}%{moves:7}{longest:8}{power:7}");
        }
        let [first, .., last] = stretches.map(|stretch| stretch.cleared as u64);
        if bot == "master" && last < seeds || bot == "ascetic" && (first < seeds || last > 0) {
            return Err(format!(
                "the {bot} cleared the first region {first} times, and the last {last}"
            )
            .into());
        }
    }
    Ok(())
}
