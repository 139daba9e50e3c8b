//! A process that does nothing but save. It is this program again, running one ignored test.

use crate::support::{Player, game};
use std::env;
use std::path::Path;
use std::process::Command;

const FOLDER: &str = "SAVER_FOLDER";
const SAVES: &str = "SAVER_SAVES";

/// Makes `command`, which runs this test program, save so many games in `folder`.
pub fn saving(mut command: Command, folder: &Path, saves: u64) -> Command {
    command.args(["--exact", "saver::save", "--ignored", "--nocapture"]);
    command.env(FOLDER, folder).env(SAVES, saves.to_string());
    command
}

pub fn this_program() -> Command {
    Command::new(env::current_exe().unwrap())
}

/// Prints to standard error each notice, and the number of each game that is known to be saved.
#[test]
#[ignore = "other tests run it as a process"]
fn save() {
    let (Some(folder), Ok(saves)) = (env::var_os(FOLDER), env::var(SAVES)) else { return };
    let mut player = Player::new(folder.as_ref());
    let mut game = player.saved_game().unwrap_or_else(|| game(0));
    for _ in 0..saves.parse::<u64>().unwrap() {
        game.step();
        player.begin_saving(game.as_ref());
        let mut lines: String = player.finish().iter().map(|it| format!("{it}\n")).collect();
        if player.progress.trouble().is_none() {
            lines += &format!("{}\n", game.ticks());
        }
        // In one piece, so that a kill cannot cut a number short.
        eprint!("{lines}");
    }
}
