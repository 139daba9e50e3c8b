//! The command line. `docs/cli.md` is its manual.

mod arguments;
#[cfg(feature = "chess")]
mod chess;
mod commands;
mod encoding;
mod failure;
mod files;
mod progress;
mod settings;
mod values;

use arguments::{Arguments, Command};
use clap::Parser;
use failure::Failure;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub fn run() -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(Arguments { command, play }) => match command {
            None => commands::play(play),
            Some(Command::Sim(sim)) => commands::sim(sim),
            Some(Command::Replay(replay)) => commands::replay(replay),
            Some(Command::Shot(shot)) => commands::shot(shot),
            Some(Command::Config(config)) => commands::config(config),
            Some(Command::Export(transfer)) => progress::export(transfer),
            Some(Command::Import(transfer)) => progress::import(transfer),
            #[cfg(feature = "chess")]
            Some(Command::Perft(perft)) => chess::perft(perft),
            #[cfg(feature = "chess")]
            Some(Command::Uci) => chess::uci(),
        },
        Err(mistake) if mistake.use_stderr() => Err(mistake.into()),
        Err(help) => print(help),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Writes to standard output. A reader that has gone has had all it wants.
fn print(text: impl Display) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match write!(output, "{text}").and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::io("write", "the output", &error))
        }
        _ => Ok(()),
    }
}

/// Writes one line to standard error.
fn warn(message: impl Display) {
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
    let _ = writeln!(io::stderr(), "pentacade: {line}");
}
