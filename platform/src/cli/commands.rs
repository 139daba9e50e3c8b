//! What each command does. Each checks all that it can before it opens a window or plays.

use super::arguments::{self, BotGame, PICTURE_SIDES};
use super::failure::Failure;
use super::files::{self, Destination};
use super::{Meter, print, settings};
use crate::program::{Program, find_bot};
use crate::window::{self, Config};
use crate::{allocations, disk};
use pentacade_core::file::FileKind;
use pentacade_core::math::Vec2;
use pentacade_core::replay::Replay;
use pentacade_core::session::{Report, Setup, Simulation};
use pentacade_core::settings::Toml;
use pentacade_core::shell::Shell;
use pentacade_core::ui::Display;
use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;

pub fn play(program: Program, arguments: arguments::Play) -> Result<(), Failure> {
    let arguments::Play { mut game, mute, mut bot, seed, settings, record, data } = arguments;
    // In `--bot era`, the flag's optional name has taken the game's.
    if game.is_none() && bot.as_deref().is_some_and(|name| program.find(name).is_ok()) {
        game = bot.replace(String::new());
    }
    if let Some(file) =
        game.as_deref().filter(|name| program.find(name).is_err() && Path::new(name).is_file())
    {
        return Err(Failure::usage(format_args!(
            "{file:?} is a file, not a game: watch a replay with `{} replay FILE`",
            super::name()
        )));
    }
    let mut launch = program.launch(game.as_deref(), bot.as_deref()).map_err(Failure::usage)?;
    launch.seed = seed;
    if settings.config.is_some() || !settings.set.is_empty() {
        let game = launch.game.or((program.games.len() == 1).then_some(0));
        let game = game.ok_or_else(|| Failure::usage("name the game that the settings are for"))?;
        launch.settings = Some(settings::resolve(&program.games[game].rulebook, &settings)?);
    }

    let mut window = window_of(program, mute, data);
    let latest_failure = Rc::new(Cell::new(None));
    if let Some(path) = record {
        Destination::check(&path)?;
        launch.record = true;
        let latest_failure = Rc::clone(&latest_failure);
        window.keep_recording = Some(Box::new(move |number, replay| {
            let destination = Destination::check(&disk::numbered(&path, number));
            let failure = destination.and_then(|destination| destination.write(replay)).err();
            let written = failure.is_none();
            latest_failure.set(failure);
            written
        }));
    }
    window::play(window, move |host| Shell::new(program.games, launch, host))?;
    latest_failure.take().map_or(Ok(()), Err)
}

pub fn sim(program: Program, arguments: arguments::Sim) -> Result<(), Failure> {
    let arguments::Sim { game, ticks, load, save, record } = arguments;
    let (game, mut setup) = set_up(program, &game)?;
    if let Some(record) = &record
        && load.iter().chain(&save).any(|saved| files::are_same(saved, record))
    {
        return Err(Failure::usage("--record needs a file of its own, not the saved game's"));
    }
    let save = save.as_deref().map(Destination::check).transpose()?;
    let record = record.as_deref().map(Destination::check).transpose()?;
    setup.record = record.is_some();

    let rulebook = program.games[game].rulebook;
    let mut simulation = match load {
        Some(path) => (rulebook.load(&files::read_kind(&path, FileKind::Save)?, setup.bot))
            .map_err(|error| Failure::unusable(error).at(path.display()))?,
        None => rulebook.start(setup),
    };
    if record.is_some() {
        simulation.record();
    }
    let report = run(&mut *simulation, ticks.or(rulebook.endless_ticks).unwrap_or(u64::MAX), ticks);
    if let Some(destination) = save {
        destination.write(&simulation.save())?;
    }
    if let Some((destination, replay)) = record.zip(simulation.recording()) {
        destination.write(&replay)?;
    }
    print(format_args!("{report}\n"))
}

pub fn replay(program: Program, arguments: arguments::Replay) -> Result<(), Failure> {
    let file = files::read_kind(&arguments.file, FileKind::Replay)?;
    let name = arguments.file.display();
    let unusable = |error| Failure::unusable(error).at(&name);
    let replay = Replay::parse(&file).map_err(unusable)?;
    let mut simulation = program.open_replay(replay.clone()).map_err(unusable)?;
    if arguments.verify {
        let length = simulation.replay_ticks().map(|ticks| ticks.end - ticks.start);
        print(format_args!("{}\n", run(&mut *simulation, u64::MAX, length)))?;
        let divergence = simulation.divergence();
        return divergence.map_or(Ok(()), |astray| Err(Failure::unusable(astray).at(name)));
    }

    let launch = program.launch(None, None).map_err(Failure::usage)?;
    let window = window_of(program, arguments.mute, arguments.data);
    Ok(window::play(window, move |host| {
        let mut shell = Shell::new(program.games, launch, host);
        shell.watch(replay, host).expect("the replay has just been opened once");
        shell
    })?)
}

pub fn shot(program: Program, arguments: arguments::Shot) -> Result<(), Failure> {
    let arguments::Shot { game, ticks, size, scale, out } = arguments;
    let pixels = (Vec2::from(size.map(|side| side as f32)) * scale).round();
    let longest = *PICTURE_SIDES.end();
    if pixels.max_element() > longest as f32 {
        return Err(Failure::usage(format_args!(
            "--size times --scale is {}x{}: a side can be at most {longest} pixels",
            pixels.x, pixels.y
        )));
    }
    let (game, setup) = set_up(program, &game)?;
    let destination = Destination::check(&out)?;

    let mut launch = program.launch(None, None).map_err(Failure::usage)?;
    (launch.game, launch.bot) = (Some(game), setup.bot);
    (launch.seed, launch.settings) = (Some(setup.seed), Some(setup.settings));
    let display = Display::new(pixels, scale);
    destination.write(&crate::screenshot(display, move |host| {
        let (mut shell, mut meter) = (Shell::new(program.games, launch, host), Meter::default());
        shell.skip(ticks, display, &mut |done| {
            meter.show(format_args!("{done} ticks"), Some(done as f64 / ticks as f64));
        });
        shell
    })?)
}

pub fn config(program: Program, arguments: arguments::Config) -> Result<(), Failure> {
    let game = find(program, arguments.game.as_deref())?;
    print(Toml(&settings::resolve(&program.games[game].rulebook, &arguments.settings)?))
}

/// The index of the game, and how its bot is to start it.
fn set_up(program: Program, arguments: &BotGame) -> Result<(usize, Setup), Failure> {
    let game = find(program, arguments.game.as_deref())?;
    let bot = find_bot(&program.games[game..=game], arguments.bot.as_deref().unwrap_or_default());
    let bot = bot.map_err(Failure::usage)?;
    let settings = settings::resolve(&program.games[game].rulebook, &arguments.settings)?;
    Ok((game, Setup::new(arguments.seed, settings).with_bot(bot)))
}

/// Only a program of one game may leave its name out.
fn find(program: Program, name: Option<&str>) -> Result<usize, Failure> {
    name.map_or(Ok(0), |name| program.find(name)).map_err(Failure::usage)
}

fn window_of(program: Program, mute: bool, data: arguments::Data) -> Config {
    let (title, data_folder) = (program.window_title(), data.folder(program));
    Config { title, mute, keep_recording: None, data_folder }
}

/// Steps `limit` times or to the end, which is `expected` after so many ticks if that is known.
fn run(simulation: &mut dyn Simulation, limit: u64, expected: Option<u64>) -> Report {
    let mut meter = Meter::default();
    simulation.run_watched(limit, allocations, &mut |done| {
        let share = expected.map(|expected| done as f64 / expected as f64);
        meter.show(format_args!("{done} ticks"), share);
    })
}
