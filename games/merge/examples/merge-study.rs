//! Measures how Pixel Merge Mania plays, and exits with 1 if a target is missed.
//! `docs/merge-balance.md` explains the figures.

use pentacade_core::rules::Rules;
use pentacade_core::session::{Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_merge::Garden;
use std::ops::Range;
use std::process::ExitCode;

const TUNING_SEEDS: Range<u64> = 0..200;
/// Nothing was tuned on these.
const FRESH_SEEDS: Range<u64> = 1_000_000..1_000_200;
/// A daily game's seed is its date as `YYYYMMDD`. Not all of these are dates, which is no matter.
const DAILY_SEEDS: Range<u64> = 20_270_101..20_270_301;

/// The last state of one bot's game on each seed.
struct Games(Vec<Garden>);

impl Games {
    /// Plays, and prints a row of figures.
    fn play(mode: &str, seeds: Range<u64>, bot: &'static str) -> Self {
        let mut settings = Settings::new(Garden::SETTINGS);
        settings.set("mode", &Value::Text(mode.into())).expect("one of the modes");
        let play = |seed| {
            let mut session =
                Session::<Garden>::new(Setup::new(seed, settings.clone()).with_bot(bot));
            session.run(Garden::ENDLESS_TICKS.expect("a limit"), || 0);
            session.rules().clone()
        };
        let games = Self(seeds.clone().map(play).collect());
        let [short, median, long, longest] =
            [0.1, 0.5, 0.9, 1.0].map(|share| games.quantile(share, Garden::moves));
        println!(
            "| {mode} | {} | {bot} | {median} | {short}–{long} | {longest} | {} | {:.1} | {:.1} |",
            seeds.start,
            games.median_score(),
            games.reaching(7),
            games.reaching(8),
        );
        games
    }

    /// The figure that `share` of the games are at or below.
    fn quantile(&self, share: f64, figure: fn(&Garden) -> u32) -> f64 {
        let mut figures: Vec<u32> = self.0.iter().map(figure).collect();
        figures.sort_unstable();
        figures[(share * (figures.len() - 1) as f64).round() as usize].into()
    }

    fn median_score(&self) -> f64 {
        self.quantile(0.5, Garden::points)
    }

    /// The percentage of games that made `tier`, counted from 1.
    fn reaching(&self, tier: usize) -> f64 {
        let count = self.0.iter().filter(|game| game.best_tier() + 1 >= tier).count();
        100.0 * count as f64 / self.0.len() as f64
    }

    fn unfinished(&self) -> usize {
        self.0.iter().filter(|game| !game.is_over()).count()
    }
}

struct Target {
    name: &'static str,
    wanted: &'static str,
    figure: fn(&Field) -> f64,
    is_met: fn(f64) -> bool,
}

/// Every bot's games in one mode.
struct Field {
    planner: Games,
    greedy: Games,
    random: Games,
}

impl Field {
    fn play(mode: &str, seeds: Range<u64>) -> Self {
        let [planner, greedy, random] =
            ["planner", "greedy", "random"].map(|bot| Games::play(mode, seeds.clone(), bot));
        Self { planner, greedy, random }
    }

    fn unfinished(&self) -> usize {
        self.planner.unfinished() + self.greedy.unfinished() + self.random.unfinished()
    }
}

const TARGETS: [Target; 5] = [
    Target {
        name: "planner: reaches tier 8 (% of games)",
        wanted: "at least 30",
        figure: |field| field.planner.reaching(8),
        is_met: |percent| percent >= 30.0,
    },
    Target {
        name: "planner: median score ÷ random's",
        wanted: "at least 5",
        figure: |field| field.planner.median_score() / field.random.median_score(),
        is_met: |ratio| ratio >= 5.0,
    },
    Target {
        name: "random: reaches tier 8 (% of games)",
        wanted: "under 1",
        figure: |field| field.random.reaching(8),
        is_met: |percent| percent < 1.0,
    },
    Target {
        name: "greedy: median moves",
        wanted: "80 to 200",
        figure: |field| field.greedy.quantile(0.5, Garden::moves),
        is_met: |moves| (80.0..=200.0).contains(&moves),
    },
    Target {
        name: "games that do not end",
        wanted: "0",
        figure: |field| field.unfinished() as f64,
        is_met: |games| games == 0.0,
    },
];

fn main() -> ExitCode {
    println!(
        "| Mode | First seed | Bot | Median moves | Middle 80% | Longest | Median score \
         | Tier 7 (%) | Tier 8 (%) |\n|---|--:|---|--:|--:|--:|--:|--:|--:|"
    );
    let fields = [
        Field::play("garden", TUNING_SEEDS),
        Field::play("garden", FRESH_SEEDS),
        Field::play("daily", DAILY_SEEDS),
    ];
    // Classic is the plain game, with nothing to tune, and so has no targets.
    Field::play("classic", TUNING_SEEDS);

    println!("\n| Figure | Target | Garden | Garden, fresh seeds | Daily |\n|---|---|--:|--:|--:|");
    let mut verdict = ExitCode::SUCCESS;
    for Target { name, wanted, figure, is_met } in TARGETS {
        print!("| {name} | {wanted} |");
        for figure in fields.iter().map(figure) {
            print!(" {figure:.1}");
            if !is_met(figure) {
                print!(" **MISSED**");
                verdict = ExitCode::FAILURE;
            }
            print!(" |");
        }
        println!();
    }
    verdict
}
