//! The program in a browser, where the page's address stands in for the command line.

use super::border::{self, parameter};
use super::requests;
use crate::program::{Program, whole_number};
use crate::window::{self, Config};
use pentacade_core::shell::Shell;
use std::process::ExitCode;

pub(crate) fn run(program: Program) -> ExitCode {
    let Err(reason) = play(program) else { return ExitCode::SUCCESS };
    border::report_bad_address(&reason);
    ExitCode::FAILURE
}

fn play(program: Program) -> Result<(), String> {
    let mut launch = program.launch(parameter("game").as_deref(), parameter("bot").as_deref())?;
    if let Some(seed) = parameter("seed") {
        let refusal = |why| format!("seed cannot be {seed:?}: {why}");
        launch.seed = Some(whole_number(&seed).map_err(refusal)?);
    }
    requests::PROGRAM.set(Some(program));
    let config =
        Config { title: program.window_title(), mute: flag("mute")?, keep_recording: None };
    window::play(config, move |host| Shell::new(program.games, launch, host))
        .map_err(|error| error.to_string())
}

fn flag(name: &str) -> Result<bool, String> {
    match parameter(name).as_deref() {
        Some("" | "1" | "true") => Ok(true),
        None | Some("0" | "false") => Ok(false),
        Some(other) => Err(format!("{name} cannot be {other:?}: it must be true or false")),
    }
}
