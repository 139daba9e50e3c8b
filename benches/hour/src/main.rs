//! An hour of each game, played by its bot through the real screens as fast as they go. It prints
//! what frames and saves cost, and fails if memory grows or a usual frame has too many draw calls.
//! Words on the command line pick the rows whose names hold them.

mod heap;
mod host;

use cpu_time::ThreadTime;
use host::Bare;
use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::input::{InputEvent, Key, PointerId};
use pentacade_core::math::vec2;
use pentacade_core::progress::{Memory, Progress};
use pentacade_core::rules::Outcome;
use pentacade_core::session::Setup;
use pentacade_core::settings::{Settings, Value};
use pentacade_core::shell::{Cabinet, Launch, Shell};
use pentacade_core::ui::Display;
use std::process::ExitCode;

const MINUTE: usize = 60 * TICKS_PER_SECOND as usize;
const FRAMES: usize = 60 * MINUTE;
const FRAME_MILLISECONDS: f32 = 1000.0 / TICKS_PER_SECOND as f32;
const MAX_USUAL_CALLS: usize = 10;
/// The last half hour's most memory may exceed the first's by this share.
const MAX_GROWTH: f32 = 0.02;
const TICKS_PER_SAVE: u64 = 300;

const ERA: Cabinet = Cabinet::of::<pentacade_era::Era>();
const MERGE: Cabinet = Cabinet::of::<pentacade_merge::Merge>();
const HEXLINGS: Cabinet = Cabinet::of::<pentacade_hexlings::Hexlings>();
const CHESS: Cabinet = Cabinet::of::<pentacade_chess::ChessChaos>();
const DODECAVERSE: Cabinet = Cabinet::of::<pentacade_dodecaverse::Dodecaverse>();
const PLAYS: [(Cabinet, &str); 11] = [
    (ERA, "mode=classic"),
    (ERA, "mode=conquest"),
    (ERA, "mode=horde"),
    (MERGE, "mode=garden"),
    (HEXLINGS, "mode=story"),
    (HEXLINGS, "mode=swarm"),
    (CHESS, "mode=campaign"),
    (CHESS, "mode=free level=8"),
    (DODECAVERSE, "mode=escape"),
    (DODECAVERSE, "mode=conquest"),
    (DODECAVERSE, "mode=conquest players=6"),
];

struct Player {
    shell: Shell,
    host: Bare,
}

impl Player {
    fn new(game: Cabinet, settings: &Settings) -> Self {
        let (mut launch, mut host) = (Launch::default(), Bare::default());
        (launch.game, launch.settings) = (Some(0), Some(settings.clone()));
        launch.bot = game.rulebook.bots().next();
        Self { shell: Shell::new(&[game], launch, &mut host), host }
    }

    fn frame(&mut self) {
        self.host.seconds += 1.0 / f64::from(TICKS_PER_SECOND);
        self.shell.frame(Display::new(vec2(1280.0, 720.0), 1.0), &mut self.host);
    }

    fn send(&mut self, events: [InputEvent; 2]) {
        for event in events {
            self.shell.input(event);
            (0..TICKS_PER_SECOND / 4).for_each(|_| self.frame());
        }
    }

    /// Starts another game from the pause menu, if this one has ended.
    fn play_on(&mut self) {
        if self.shell.status().game.is_some_and(|game| game.outcome == Outcome::Playing) {
            return;
        }
        let games = self.host.games;
        for _ in 0..10 {
            let widgets = self.shell.status().widgets;
            let mut ways = ["Erase", "New game", "Restart", "Play"].into_iter();
            let way = ways.find_map(|way| widgets.iter().find(|widget| widget.label == way));
            self.send(match way.map(|widget| (PointerId::Mouse, widget.visible.center())) {
                Some((id, at)) => [InputEvent::PointerDown(id, at), InputEvent::PointerUp(id, at)],
                None => [InputEvent::KeyDown(Key::Escape), InputEvent::KeyUp(Key::Escape)],
            });
            if self.host.games > games {
                return;
            }
        }
        panic!("no way to another game from {}", self.shell.status());
    }
}

fn settings(game: Cabinet, choices: &str) -> Settings {
    let mut settings = Settings::new(game.rulebook.settings);
    for (key, value) in choices.split(' ').filter_map(|choice| choice.split_once('=')) {
        let value = value.parse().map_or_else(|_| Value::Text(value.into()), Value::Number);
        settings.set(key, &value).expect("a legal setting");
    }
    settings
}

/// Of the processor's time, so that other programs do not count.
fn milliseconds(work: impl FnOnce()) -> f32 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f32() * 1000.0
}

/// The shell saves no bot's game, so this plays one more, for ten minutes or to its end.
fn longest_save(game: Cabinet, settings: &Settings) -> f32 {
    let (rules, mut progress, mut storage) =
        (&game.rulebook, Progress::default(), Memory::default());
    let bot = rules.bots().next().expect("a bot");
    let mut play = rules.start(Setup::new(1, settings.clone()).with_bot(bot));
    let saves = (0..10 * MINUTE as u64 / TICKS_PER_SAVE).map(|_| {
        play.run(TICKS_PER_SAVE, || 0);
        milliseconds(|| progress.save_game(&mut storage, rules, &*play))
    });
    saves.fold(0.0, f32::max)
}

/// Prints a row, and says whether it is within the limits.
fn hour(name: &str, game: Cabinet, settings: &Settings) -> bool {
    let (mut times, mut calls) = (Vec::with_capacity(FRAMES), Vec::with_capacity(FRAMES));
    let (ours, mut peaks) = (heap::bytes_in_use(), [0; 2]);
    let mut player = Player::new(game, settings);
    for frame in 0..FRAMES {
        times.push(milliseconds(|| player.frame()));
        calls.push(player.shell.draw_list().batches().len());
        let peak = &mut peaks[2 * frame / FRAMES];
        *peak = (heap::bytes_in_use() - ours).max(*peak);
        if frame % (MINUTE / 6) == 0 {
            player.play_on();
        }
    }
    times.sort_by(f32::total_cmp);
    calls.sort_unstable();
    let [early, late] = peaks.map(|bytes| bytes as f32 / 1e6);
    let (usual, most) = (FRAMES / 2, FRAMES - 1);
    println!(
        "| {name} | {} | {:.2} | {:.1} | {} | {:.1} | {}, {} | {early:.1}, {late:.1} |",
        player.host.games,
        times[usual],
        times[most],
        times.iter().filter(|&&time| time > FRAME_MILLISECONDS).count(),
        longest_save(game, settings),
        calls[usual],
        calls[most],
    );
    calls[usual] <= MAX_USUAL_CALLS && late <= early * (1.0 + MAX_GROWTH)
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    println!(
        "| Game | Games | Median frame, ms | Longest, ms | Late frames | Longest save, ms \
         | Draw calls: median, most | Most MB in each half hour |\n|---{}|",
        "|--:".repeat(7)
    );
    let (mut played, mut missed) = (0, 0);
    for (game, choices) in PLAYS {
        let name = format!("{} {choices}", game.rulebook.name);
        if words.iter().all(|word| name.contains(word)) {
            played += 1;
            missed += u32::from(!hour(&name, game, &settings(game, choices)));
        }
    }
    match (played, missed) {
        (0, _) => eprintln!("no row's name holds those words"),
        (_, 0) => return ExitCode::SUCCESS,
        _ => eprintln!("missed: {missed} grew in memory or used over {MAX_USUAL_CALLS} draw calls"),
    }
    ExitCode::FAILURE
}
