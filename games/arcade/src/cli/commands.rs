//! What each command does. Each checks all that it can before it opens a window or plays.

use super::arguments::{self, BotGame, PICTURE_SIDES};
use super::failure::Failure;
use super::files::{self, Destination};
use super::{print, settings};
use crate::games::{self, GAMES};
use pentacade_core::file::FileKind;
use pentacade_core::math::Vec2;
use pentacade_core::replay::Replay;
use pentacade_core::session::Setup;
use pentacade_core::settings::Toml;
use pentacade_core::shell::Shell;
use pentacade_core::ui::Display;
use pentacade_platform::{allocations, disk};
use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;

pub fn play(arguments: arguments::Play) -> Result<(), Failure> {
    let arguments::Play { mut game, mute, mut bot, seed, settings, record, data } = arguments;
    // In `--bot era`, the flag's optional name has taken the game's.
    if game.is_none() && bot.as_deref().is_some_and(|name| games::find(name).is_ok()) {
        game = bot.replace(String::new());
    }
    if let Some(file) =
        game.as_deref().filter(|name| games::find(name).is_err() && Path::new(name).is_file())
    {
        return Err(Failure::usage(format_args!(
            "{file:?} is a file, not a game: watch a replay with `pentacade replay FILE`"
        )));
    }
    let mut launch = games::launch(game.as_deref(), bot.as_deref()).map_err(Failure::usage)?;
    launch.seed = seed;
    if settings.config.is_some() || !settings.set.is_empty() {
        let game = launch.game.or((GAMES.len() == 1).then_some(0));
        let game = game.ok_or_else(|| Failure::usage("name the game that the settings are for"))?;
        launch.settings = Some(settings::resolve(&GAMES[game].rulebook, &settings)?);
    }

    let mut window = games::window(mute);
    window.data_folder = data.data_dir;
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
    pentacade_platform::play(window, |host| Shell::new(GAMES, launch, host))?;
    latest_failure.take().map_or(Ok(()), Err)
}

pub fn sim(arguments: arguments::Sim) -> Result<(), Failure> {
    let arguments::Sim { game, ticks, load, save, record } = arguments;
    let (game, mut setup) = set_up(&game)?;
    if let Some(record) = &record
        && load.iter().chain(&save).any(|saved| files::are_same(saved, record))
    {
        return Err(Failure::usage("--record needs a file of its own, not the saved game's"));
    }
    let save = save.as_deref().map(Destination::check).transpose()?;
    let record = record.as_deref().map(Destination::check).transpose()?;
    setup.record = record.is_some();

    let rulebook = GAMES[game].rulebook;
    let mut simulation = match load {
        Some(path) => (rulebook.load(&files::read_kind(&path, FileKind::Save)?, setup.bot))
            .map_err(|error| Failure::unusable(error).at(path.display()))?,
        None => rulebook.start(setup),
    };
    if record.is_some() {
        simulation.record();
    }
    let report = simulation.run(ticks.or(rulebook.endless_ticks).unwrap_or(u64::MAX), allocations);
    if let Some(destination) = save {
        destination.write(&simulation.save())?;
    }
    if let Some((destination, replay)) = record.zip(simulation.recording()) {
        destination.write(&replay)?;
    }
    print(format_args!("{report}\n"))
}

pub fn replay(arguments: arguments::Replay) -> Result<(), Failure> {
    let file = files::read_kind(&arguments.file, FileKind::Replay)?;
    let name = arguments.file.display();
    let unusable = |error| Failure::unusable(error).at(&name);
    if arguments.verify {
        let (report, divergence) = games::verify(&file).map_err(unusable)?;
        print(format_args!("{report}\n"))?;
        return divergence.map_or(Ok(()), |astray| Err(Failure::unusable(astray).at(name)));
    }

    let replay = Replay::parse(&file).map_err(unusable)?;
    games::open_replay(replay.clone()).map_err(unusable)?;
    let launch = games::launch(None, None).map_err(Failure::usage)?;
    let mut window = games::window(arguments.mute);
    window.data_folder = arguments.data.data_dir;
    Ok(pentacade_platform::play(window, |host| {
        let mut shell = Shell::new(GAMES, launch, host);
        shell.watch(replay, host).expect("the replay has just been opened once");
        shell
    })?)
}

pub fn shot(arguments: arguments::Shot) -> Result<(), Failure> {
    let arguments::Shot { game, ticks, size, scale, out } = arguments;
    let pixels = (Vec2::from(size.map(|side| side as f32)) * scale).round();
    let longest = *PICTURE_SIDES.end();
    if pixels.max_element() > longest as f32 {
        return Err(Failure::usage(format_args!(
            "--size times --scale is {}x{}: a side can be at most {longest} pixels",
            pixels.x, pixels.y
        )));
    }
    let (_, setup) = set_up(&game)?;
    let destination = Destination::check(&out)?;

    let mut launch = games::launch(Some(&game.game), setup.bot).map_err(Failure::usage)?;
    (launch.seed, launch.settings) = (Some(setup.seed), Some(setup.settings));
    let display = Display::new(pixels, scale);
    destination.write(&pentacade_platform::screenshot(display, move |host| {
        let mut shell = Shell::new(GAMES, launch, host);
        shell.skip(ticks, display);
        shell
    })?)
}

pub fn config(arguments: arguments::Config) -> Result<(), Failure> {
    let game = games::find(&arguments.game).map_err(Failure::usage)?;
    print(Toml(&settings::resolve(&GAMES[game].rulebook, &arguments.settings)?))
}

/// The index of the game, and how its bot is to start it.
fn set_up(arguments: &BotGame) -> Result<(usize, Setup), Failure> {
    let game = games::find(&arguments.game).map_err(Failure::usage)?;
    let bot = games::find_bot(&GAMES[game..=game], arguments.bot.as_deref().unwrap_or_default());
    let bot = bot.map_err(Failure::usage)?;
    let settings = settings::resolve(&GAMES[game].rulebook, &arguments.settings)?;
    Ok((game, Setup::new(arguments.seed, settings).with_bot(bot)))
}
