//! Measures how A Cloud of Hexlings plays, and exits with 1 if a target is missed.
//! `docs/hexlings-balance.md` explains the figures.

use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::rules::{Outcome, Rules};
use pentacade_core::session::{Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_hexlings::Run;
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

const STORY_SEEDS: u64 = 50;
const SWARM_SEEDS: u64 = 10;
const SWARM_SIZES: [u32; 3] = [60, 1000, 5000];
const IDLE_TICKS: u64 = 600;
const LEVELS: usize = 3;
const PHASES: usize = 3;
const MINUTE: f64 = 60.0;

/// How things stood at the end of one second of a game.
#[derive(Clone, Copy, Default)]
struct Moment {
    level: usize,
    room: usize,
    wave: usize,
    hexlings: usize,
    boss_phase: usize,
}

impl Moment {
    fn of(run: &Run) -> Self {
        let mut moment = Self::default();
        run.stats(&mut |name, value| match name {
            "level" => moment.level = value as usize,
            "room" => moment.room = value as usize,
            "wave" => moment.wave = value as usize,
            "hexlings" => moment.hexlings = value as usize,
            "boss_phase" => moment.boss_phase = value as usize,
            _ => {}
        });
        moment
    }
}

struct Game {
    outcome: Outcome,
    seconds: Vec<Moment>,
}

impl Game {
    fn play(setup: Setup, ticks: u64) -> Self {
        let (mut session, mut seconds) = (Session::<Run>::new(setup), Vec::new());
        while !session.finished() && session.ticks() < ticks {
            session.run(TICKS_PER_SECOND.into(), || 0);
            session.clear_events();
            seconds.push(Moment::of(session.rules()));
        }
        Self { outcome: session.rules().outcome(), seconds }
    }

    fn end(&self) -> Moment {
        *self.seconds.last().expect("a game lasts a second")
    }

    fn minutes(&self) -> f64 {
        self.seconds.len() as f64 / MINUTE
    }

    fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    fn has_beaten(&self, level: usize) -> bool {
        self.is_won() || self.end().level > level
    }

    fn in_level(&self, level: usize) -> impl Iterator<Item = &Moment> {
        self.seconds.iter().filter(move |moment| moment.level == level)
    }
}

/// Plays each of the first `seeds` seeds, on every core.
fn play(seeds: u64, game: impl Fn(u64) -> Game + Sync) -> Vec<Game> {
    let next = AtomicU64::new(0);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.take_while(|&seed| seed < seeds).map(&game).collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no game panics")).collect()
    })
}

fn play_out(seeds: u64, settings: &Settings, bot: &'static str) -> Vec<Game> {
    let limit = Run::ENDLESS_TICKS.expect("a limit");
    play(seeds, |seed| Game::play(Setup::new(seed, settings.clone()).with_bot(bot), limit))
}

/// The least, the median and the greatest of some figures. With none, they miss every target.
#[derive(Clone, Copy)]
struct Spread([f64; 3]);

impl Spread {
    fn of(figures: impl Iterator<Item = f64>) -> Self {
        let mut figures: Vec<_> = figures.collect();
        figures.sort_by(f64::total_cmp);
        let places = [0, figures.len() / 2, figures.len().saturating_sub(1)];
        Self(places.map(|place| figures.get(place).copied().unwrap_or(f64::NAN)))
    }

    fn median(self) -> f64 {
        self.0[1]
    }

    fn text(self, digits: usize) -> String {
        let [least, median, most] = self.0;
        match median.is_nan() {
            true => "–".into(),
            false => format!("{median:.digits$} ({least:.digits$}–{most:.digits$})"),
        }
    }
}

fn percent<'a>(games: impl IntoIterator<Item = &'a Game>, test: impl Fn(&Game) -> bool) -> f64 {
    let passes: Vec<_> = games.into_iter().map(test).collect();
    100.0 * passes.iter().filter(|&&passed| passed).count() as f64 / passes.len() as f64
}

fn unfinished(games: &[Game]) -> f64 {
    games.iter().filter(|game| game.outcome == Outcome::Playing).count() as f64
}

#[derive(Default)]
struct Targets(Vec<(String, RangeInclusive<f64>, f64)>);

impl Targets {
    fn add(&mut self, name: impl Into<String>, wanted: RangeInclusive<f64>, figure: f64) {
        self.0.push((name.into(), wanted, figure));
    }

    fn judge(self) -> ExitCode {
        println!("\n| Figure | Target | Measured |\n|---|---|--:|");
        let mut verdict = ExitCode::SUCCESS;
        for (name, wanted, figure) in self.0 {
            print!("| {name} | {} to {} | {figure:.1}", wanted.start(), wanted.end());
            if !wanted.contains(&figure) {
                print!(" **MISSED**");
                verdict = ExitCode::FAILURE;
            }
            println!(" |");
        }
        verdict
    }
}

/// Plays, and prints a row of figures.
fn stories_of(bot: &'static str) -> Vec<Game> {
    let games = play_out(STORY_SEEDS, &Settings::new(Run::SETTINGS), bot);
    let won = Spread::of(games.iter().filter(|game| game.is_won()).map(Game::minutes));
    print!("| {bot} | {:.0} | {} |", percent(&games, Game::is_won), won.text(1));
    let losses = games.iter().filter(|game| game.outcome == Outcome::Lost);
    for level in 1..=LEVELS {
        let here = losses.clone().filter(|game| game.end().level == level);
        let at_boss = here.clone().filter(|game| game.in_level(level).any(|it| it.boss_phase > 0));
        let (all, at_boss) = (here.count(), at_boss.count());
        print!(" {} + {at_boss} |", all - at_boss);
    }
    println!(" {} |", unfinished(&games));
    games
}

/// Returns the best bot's games.
fn study_bots(targets: &mut Targets) -> Vec<Game> {
    println!(
        "| Bot | Wins (%) | Minutes to win | Deaths in level 1: rooms + boss | Level 2 | Level 3 \
         | Unfinished |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    let field = ["shepherd", "headlong", "novice", "fasting"].map(stories_of);
    let [shepherd, headlong, novice, fasting] = field;
    // One that refuses food can chip at a boss with its free hexling for longer than the limit.
    let endless = unfinished(&shepherd) + unfinished(&headlong) + unfinished(&novice);
    targets.add("bots that feed: stories that do not end", 0.0..=0.0, endless);
    let wins = |games: &[Game]| percent(games, Game::is_won);
    targets.add("shepherd: wins (%)", 30.0..=80.0, wins(&shepherd));
    let won = shepherd.iter().filter(|game| game.is_won());
    let minutes = Spread::of(won.clone().map(Game::minutes));
    targets.add("shepherd: median minutes to win", 17.0..=23.0, minutes.median());
    let timely = percent(won, |game| (15.0..=30.0).contains(&game.minutes()));
    targets.add("shepherd: wins that take 15 to 30 minutes (%)", 90.0..=100.0, timely);
    for (bot, games) in [("headlong", headlong), ("fasting", fasting)] {
        let share = 100.0 * wins(&games) / wins(&shepherd);
        targets.add(format!("{bot}: wins (% of shepherd's)"), 0.0..=50.0, share);
    }
    let early = percent(&novice, |game| game.end().level == 1 && game.end().room <= 2);
    targets.add("novice: dies in the first two fights (%)", 0.0..=10.0, early);
    let met_boss = percent(&novice, |game| game.seconds.iter().any(|it| it.boss_phase > 0));
    targets.add("novice: reaches the first boss (%)", 70.0..=100.0, met_boss);
    let beat_boss = percent(&novice, |game| game.has_beaten(1));
    targets.add("novice: beats it (%)", 40.0..=100.0, beat_boss);
    targets.add("novice: wins (%)", 0.0..=25.0, wins(&novice));
    shepherd
}

fn study_levels(games: &[Game], targets: &mut Targets) {
    println!(
        "\n| Level | Minutes | Boss: minutes | Shortest phase: seconds | Median cloud in each room |\
         \n|--:|--:|--:|--:|---|"
    );
    for level in 1..=LEVELS {
        let beaten = || games.iter().filter(|game| game.has_beaten(level));
        let seconds = |game: &Game, phases: RangeInclusive<usize>| {
            game.in_level(level).filter(|it| phases.contains(&it.boss_phase)).count() as f64
        };
        let whole = Spread::of(beaten().map(|game| seconds(game, 0..=PHASES) / MINUTE));
        let boss = Spread::of(beaten().map(|game| seconds(game, 1..=PHASES) / MINUTE));
        let phase = Spread::of(beaten().map(|game| {
            (1..=PHASES).map(|phase| seconds(game, phase..=phase)).fold(f64::MAX, f64::min)
        }));
        let moments = || games.iter().flat_map(|game| game.in_level(level));
        let cloud_in = |rooms: RangeInclusive<usize>| {
            let moments = moments().filter(|it| rooms.contains(&it.room));
            Spread::of(moments.map(|it| it.hexlings as f64)).median()
        };
        let lair = moments().map(|it| it.room).max().unwrap_or(0);
        let clouds: Vec<_> = (1..=lair).map(|room| cloud_in(room..=room).to_string()).collect();
        let [whole_text, boss_text] = [whole, boss].map(|minutes| minutes.text(1));
        let clouds = clouds.join(", ");
        println!("| {level} | {whole_text} | {boss_text} | {} | {clouds} |", phase.text(0));

        let mut add = |name, wanted, it| targets.add(format!("level {level}: {name}"), wanted, it);
        add("median minutes", if level == 1 { 4.0..=5.5 } else { 5.0..=10.0 }, whole.median());
        add("median minutes of the boss", 1.5..=3.0, boss.median());
        let least = 10_u32.pow(level as u32);
        add("median cloud", least.into()..=(10 * least - 1).into(), cloud_in(0..=lair));
        add("last cloud ÷ first", 1.5..=4.0, cloud_in(lair..=lair) / cloud_in(1..=1));
    }
}

fn study_swarms(targets: &mut Targets) {
    println!("\n| Swarm size | Last wave | Minutes | Unfinished |\n|--:|--:|--:|--:|");
    for size in SWARM_SIZES {
        let mut settings = Settings::new(Run::SETTINGS);
        settings.set("mode", &Value::Text("swarm".into())).expect("one of the modes");
        settings.set("hexlings", &Value::Number(size.into())).expect("a size on offer");
        let games = play_out(SWARM_SEEDS, &settings, "shepherd");
        let waves = Spread::of(games.iter().map(|game| game.end().wave as f64));
        let minutes = Spread::of(games.iter().map(Game::minutes));
        println!("| {size} | {} | {} | {} |", waves.text(0), minutes.text(1), unfinished(&games));

        let idle =
            play(SWARM_SEEDS, |seed| Game::play(Setup::new(seed, settings.clone()), IDLE_TICKS));
        let fewest = idle.iter().map(|game| game.end().hexlings).min().unwrap_or(0);
        let mut add =
            |name, wanted, it| targets.add(format!("swarm of {size}: {name}"), wanted, it);
        add("games that do not end", 0.0..=0.0, unfinished(&games));
        add("median last wave", 10.0..=20.0, waves.median());
        let alive = 100.0 * fewest as f64 / f64::from(size);
        add("least alive after 600 idle ticks (%)", 90.0..=100.0, alive);
    }
}

fn main() -> ExitCode {
    let mut targets = Targets::default();
    let best = study_bots(&mut targets);
    study_levels(&best, &mut targets);
    study_swarms(&mut targets);
    targets.judge()
}
