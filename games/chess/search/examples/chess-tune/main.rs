//! Tunes the evaluation on the engine's own games. `make chess-tune` runs rounds of both steps.
//!
//! - `chess-tune play GAMES SEED` prints positions from self-play, with their scores and results.
//! - `chess-tune fit FILE...` fits the weights to such positions, and rewrites `weights.rs`.

#[path = "../common/bout.rs"]
mod bout;
mod fit;
mod games;
mod model;
mod priors;
mod source;
#[path = "../common/starts.rs"]
mod starts;

use std::error::Error;
use std::{env, fs, io};

const WEIGHTS_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/eval/weights.rs");

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", games, seed] => Ok(games::play(games.parse()?, seed.parse()?, &mut io::stdout())?),
        ["fit", ref files @ ..] if !files.is_empty() => {
            let model = model::Model::new();
            let mut samples = Vec::new();
            for file in files {
                let text = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
                for game in text.split("\n\n") {
                    let records: Option<Vec<_>> = game.lines().map(games::Record::read).collect();
                    samples.extend(
                        model.samples(&records.ok_or_else(|| format!("{file} is damaged"))?),
                    );
                }
            }
            if samples.is_empty() {
                return Err("the files hold no positions".into());
            }
            Ok(fs::write(WEIGHTS_FILE, source::write(&model, &fit::fit(&model, &samples)))?)
        }
        _ => Err("usage: chess-tune play GAMES SEED | chess-tune fit FILE...".into()),
    }
}
