//! The program in a browser, where the page's address stands in for the command line.

use crate::games::{self, GAMES};
use pentacade_core::shell::Shell;
use pentacade_platform::page;

pub fn run() {
    if let Err(reason) = play() {
        page::refuse_address(&reason);
    }
}

fn play() -> Result<(), String> {
    let (game, bot) = (page::parameter("game"), page::parameter("bot"));
    let mut launch = games::launch(game.as_deref(), bot.as_deref())?;
    if let Some(seed) = page::parameter("seed") {
        let refusal = |why| format!("seed cannot be {seed:?}: {why}");
        launch.seed = Some(games::whole_number(&seed).map_err(refusal)?);
    }
    page::verify_replays_with(verify);
    pentacade_platform::play(games::window(flag("mute")?), |host| Shell::new(GAMES, launch, host))
        .map_err(|error| error.to_string())
}

fn flag(name: &str) -> Result<bool, String> {
    match page::parameter(name).as_deref() {
        Some("" | "1" | "true") => Ok(true),
        None | Some("0" | "false") => Ok(false),
        Some(other) => Err(format!("{name} cannot be {other:?}: it must be true or false")),
    }
}

fn verify(file: &[u8]) -> Result<String, String> {
    match games::verify(file).map_err(|error| error.to_string())? {
        (report, None) => Ok(report.to_string()),
        (_, Some(divergence)) => Err(divergence.to_string()),
    }
}
