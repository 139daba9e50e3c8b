//! The command line. `docs/cli.md` is its manual.

mod arguments;
mod commands;
mod encoding;
mod failure;
mod files;
mod help;
mod meter;
mod progress;
mod settings;
mod values;

pub use failure::Failure;
pub use meter::Meter;
pub use settings::read_settings;

use crate::Program;
use arguments::{Arguments, Command};
use clap::{FromArgMatches, Subcommand};
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::OnceLock;

/// What the program is called in a terminal.
static NAME: OnceLock<String> = OnceLock::new();

#[derive(Subcommand)]
pub(crate) enum NoCommands {}

/// Does what the command line asks. `run_own` carries out the commands that only `program` has.
pub fn run<Own: Subcommand>(program: Program, run_own: fn(Own) -> Result<(), Failure>) -> ExitCode {
    #[cfg(windows)]
    crate::terminal::join();
    NAME.get_or_init(|| program.name.to_lowercase());
    let matches = help::described::<Own>(program).try_get_matches();
    let outcome = match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(Arguments { command, play }) => match command {
            None => commands::play(program, play),
            Some(Command::Sim(sim)) => commands::sim(program, sim),
            Some(Command::Replay(replay)) => commands::replay(program, replay),
            Some(Command::Shot(shot)) => commands::shot(program, shot),
            Some(Command::Config(config)) => commands::config(program, config),
            Some(Command::Export(transfer)) => progress::export(program, transfer),
            Some(Command::Import(transfer)) => progress::import(program, transfer),
            Some(Command::Own(own)) => run_own(own),
        },
        Err(mistake) if mistake.use_stderr() => Err(mistake.into()),
        Err(help) => print(help),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn name() -> &'static str {
    NAME.get().map_or("pentacade", String::as_str)
}

/// Writes to standard output. A reader that has gone has had all it wants.
pub fn print(text: impl Display) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match write!(output, "{text}").and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::io("write", "the output", &error))
        }
        _ => Ok(()),
    }
}

/// Writes one line to standard error.
pub(crate) fn warn(message: impl Display) {
    // Messages repeat names and values, which can hold line breaks and terminal escapes.
    let mut line = String::new();
    for character in message.to_string().chars() {
        if character.is_control() {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    // If this fails too, the exit status is all that is left.
    let _ = writeln!(io::stderr(), "{}: {line}", name());
}
