//! The parts of `--help` and `--version` that depend on a program's games.

use super::arguments::Arguments;
use crate::program::{Program, list};
use clap::{Command, CommandFactory, Subcommand};
use pentacade_core::shell::Cabinet;

const STATUSES: &str =
    "Exit status: 0 success, 1 a failed check or unusable file, 2 wrong usage or setting.";
const COMMANDS_OF_A_GAME: [&str; 3] = ["sim", "shot", "config"];

/// The whole command line of `program`.
pub fn described<Own: Subcommand>(program: Program) -> Command {
    let about = match program.games {
        [game] => format!("{}: {}", game.info.title, game.info.tagline.trim_end_matches('.')),
        _ => "Small games on one deterministic engine".into(),
    };
    let with_games = format!("{}\n{STATUSES}", games(program));
    let describe = |command: Command| match COMMANDS_OF_A_GAME.contains(&command.get_name()) {
        true => (command.after_help(&with_games))
            .mut_arg("game", |game| game.required(program.games.len() > 1)),
        false => command.after_help(STATUSES),
    };
    (Arguments::<Own>::command().name(program.name.to_lowercase()))
        .about(format!("{about}. Without a command, it opens a window and plays."))
        .version(program.version)
        .after_help(&with_games)
        .mut_subcommands(describe)
}

fn games(program: Program) -> String {
    let width = program.games.iter().map(|game| game.rulebook.name.len()).max().unwrap_or(0);
    let row = |Cabinet { rulebook, info, .. }: &Cabinet| {
        let limit = rulebook.endless_ticks.map(|ticks| format!("; sim stops at {ticks} ticks"));
        let bots = Some(list(rulebook.bots())).filter(|bots| !bots.is_empty());
        format!(
            "  {:width$}  {}{}\n  {:width$}  Bots, best first: {}\n",
            rulebook.name,
            info.title,
            limit.unwrap_or_default(),
            "",
            bots.as_deref().unwrap_or("none"),
        )
    };
    format!("Games:\n{}", program.games.iter().map(row).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::NoCommands;

    #[test]
    fn every_command_and_flag_has_help() {
        let program = Arguments::<NoCommands>::command();
        program.clone().debug_assert();
        assert!(program.get_subcommands().all(|command| command.get_about().is_some()));
        for command in program.get_subcommands().chain([&program]) {
            for flag in command.get_arguments() {
                assert!(flag.get_help().is_some(), "{} of {command}", flag.get_id());
            }
        }
    }
}
