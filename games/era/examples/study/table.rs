//! Many games, and the table of what they show.

use crate::game::{Game, Match};
use std::ops::RangeInclusive;
use std::thread;

/// One game for each seed.
pub struct Games(Vec<Game>);

impl Games {
    /// Plays each of `matches` on a thread of its own.
    pub fn play<const N: usize>(seeds: u64, matches: [Match; N]) -> [Self; N] {
        let play = |kind| Self((0..seeds).map(|seed| Game::play(seed, kind)).collect());
        thread::scope(|scope| {
            let threads = matches.map(|kind| scope.spawn(move || play(kind)));
            threads.map(|thread| thread.join().expect("a game panicked"))
        })
    }

    pub fn percent(&self, test: impl Fn(&Game) -> bool) -> f64 {
        100.0 * self.mean(|game| f64::from(test(game)))
    }

    pub fn mean(&self, figure: impl Fn(&Game) -> f64) -> f64 {
        self.0.iter().map(figure).sum::<f64>() / self.0.len() as f64
    }

    /// The figure that `share` of the games are at or below.
    pub fn quantile(&self, share: f64, figure: impl Fn(&Game) -> f64) -> f64 {
        let mut figures: Vec<f64> = self.0.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[(share * (figures.len() - 1) as f64).round() as usize]
    }
}

/// Prints figures as the rows of a Markdown table and counts the targets missed.
#[derive(Default)]
pub struct Table {
    pub missed: u32,
}

impl Table {
    pub fn note(&self, name: &str, figure: f64) {
        println!("| {name} | {figure:.1} | |");
    }

    pub fn check(&mut self, name: &str, figure: f64, target: RangeInclusive<f64>) {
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

pub fn at_least(least: f64) -> RangeInclusive<f64> {
    least..=f64::INFINITY
}
