//! Tunes the evaluation on the engine's own games. `make chess-tune` runs rounds of these steps.
//!
//! - `chess-tune play GAMES SEED` prints positions from self-play, with their scores and results.
//! - `chess-tune fit FILE...` fits the weights to such positions, and rewrites `weights.rs`.
//! - `chess-tune train FILE...` trains the network on them, and rewrites `network.bin`.

#[path = "../common/bout.rs"]
mod bout;
mod fit;
mod games;
mod model;
mod network;
mod priors;
mod source;
#[path = "../common/starts.rs"]
mod starts;

use games::Record;
use std::error::Error;
use std::{env, fs, io};

const WEIGHTS_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/eval/weights.rs");
const NETWORK_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/eval/network.bin");
const USAGE: &str = "usage: chess-tune play GAMES SEED | fit FILE... | train FILE...";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", games, seed] => Ok(games::play(games.parse()?, seed.parse()?, &mut io::stdout())?),
        ["fit", ref files @ ..] => {
            let (model, mut samples) = (model::Model::new(), Vec::new());
            each_game(files, |_, game| samples.extend(model.samples(game)))?;
            Ok(fs::write(WEIGHTS_FILE, source::write(&model, &fit::fit(&model, &samples)))?)
        }
        ["train", ref files @ ..] => {
            let [mut examples, mut held_back] = [Vec::new(), Vec::new()];
            each_game(files, |number, game| match number % network::HELD_BACK {
                1 => held_back.extend(network::examples(game)),
                _ => examples.extend(network::examples(game)),
            })?;
            Ok(fs::write(NETWORK_FILE, network::train(examples, &held_back))?)
        }
        _ => Err(USAGE.into()),
    }
}

fn each_game(files: &[&str], mut take: impl FnMut(usize, &[Record])) -> Result<(), String> {
    let mut count = 0;
    for file in files {
        let text = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
        for game in text.split("\n\n").filter(|game| !game.is_empty()) {
            let records: Option<Vec<_>> = game.lines().map(Record::read).collect();
            take(count, &records.ok_or_else(|| format!("{file} is damaged"))?);
            count += 1;
        }
    }
    if count == 0 { Err(format!("there are no games to learn from\n{USAGE}")) } else { Ok(()) }
}
