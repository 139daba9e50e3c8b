//! The commands and their flags. The doc comments here are the text of `--help`.

use crate::desktop::usual_data_folder;
use crate::program::{Program, whole_number};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// The sides of a picture, in pixels. Practically every OpenGL driver can draw the largest.
pub const PICTURE_SIDES: RangeInclusive<u32> = 64..=8192;
const SCALES: RangeInclusive<f32> = 1.0..=4.0;

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments<Own: Subcommand> {
    #[command(subcommand)]
    pub command: Option<Command<Own>>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Subcommand)]
pub enum Command<Own: Subcommand> {
    /// Let a bot play with no window or sound, and print the result as one line of JSON
    Sim(Sim),
    /// Show a replay, or check that it still plays as recorded
    Replay(Replay),
    /// Save a picture of the screen after a bot has played (needs a display; Xvfb will do)
    Shot(Shot),
    /// Print a game's effective settings as commented TOML
    Config(Config),
    /// Write all of your progress to one file, for another device or a browser
    Export(Transfer),
    /// Take in an exported file: its scores join yours, and its games and options replace yours
    Import(Transfer),
    #[command(flatten)]
    Own(Own),
}

#[derive(Args)]
pub struct Play {
    /// The game to open, in place of the launcher
    pub game: Option<String>,
    /// Open no sound device
    #[arg(long)]
    pub mute: bool,
    /// Watch a bot play: the named one, or else the best
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "")]
    pub bot: Option<String>,
    /// The seed of every game [default: a new one each time]
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub settings: SettingSources,
    /// Keep a replay in FILE; later games get -2, -3 and so on before the extension
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub data: Data,
}

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    pub game: BotGame,
    /// Stop after N more ticks, of 60 a second [default: the game's end, or its limit below]
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    pub ticks: Option<u64>,
    /// Go on from a saved game, with its seed and settings
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "config", "set"])]
    pub load: Option<PathBuf>,
    /// Save the game in FILE at the end
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Keep a replay in FILE
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct Replay {
    /// A file made by --record
    pub file: PathBuf,
    /// Open no window: print the result as one line of JSON, and exit with 1 on a difference
    #[arg(long)]
    pub verify: bool,
    /// Open no sound device
    #[arg(long)]
    pub mute: bool,
    #[command(flatten)]
    pub data: Data,
}

#[derive(Args)]
pub struct Shot {
    #[command(flatten)]
    pub game: BotGame,
    /// How many ticks the bot plays first, of 60 a second
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    #[arg(default_value_t = 600)]
    pub ticks: u64,
    /// The size of the screen, in logical pixels
    #[arg(long, value_name = "WxH", value_parser = size, default_value = "1280x720")]
    pub size: [u32; 2],
    /// Pixels to a logical pixel, from 1 to 4: the picture is N times --size
    #[arg(long, value_name = "N", value_parser = scale, allow_negative_numbers = true)]
    #[arg(default_value_t = 1.0)]
    pub scale: f32,
    /// Where the picture goes
    #[arg(long, value_name = "FILE.png", value_parser = PathBufValueParser::new().try_map(png_name))]
    pub out: PathBuf,
}

#[derive(Args)]
pub struct Config {
    /// The game whose settings to print
    pub game: Option<String>,
    #[command(flatten)]
    pub settings: SettingSources,
}

#[derive(Args)]
pub struct Transfer {
    /// The progress file, by custom NAME.pentacade
    pub file: PathBuf,
    #[command(flatten)]
    pub data: Data,
}

#[derive(Args)]
pub struct Data {
    /// Keep progress in DIR [default: the system's folder for a program's data]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

impl Data {
    pub fn folder(self, program: Program) -> PathBuf {
        self.data_dir.unwrap_or_else(|| usual_data_folder(program.name))
    }
}

#[derive(Args)]
pub struct BotGame {
    /// The game to play
    pub game: Option<String>,
    /// The bot that plays [default: the best]
    #[arg(long, value_name = "NAME")]
    pub bot: Option<String>,
    /// Decides every random event
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    #[arg(default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub settings: SettingSources,
}

#[derive(Args)]
pub struct SettingSources {
    /// Read settings from a TOML file, such as the `config` command prints
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Set one setting to a TOML value or a bare word; repeats, and wins over --config
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    pub set: Vec<(String, String)>,
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("it must be a key, then =, then a value")?;
    Ok((key.into(), value.into()))
}

fn png_name(path: PathBuf) -> Result<PathBuf, &'static str> {
    let ends_in =
        |other: &&str| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(other));
    if ["jpg", "jpeg", "gif", "webp", "bmp"].iter().any(ends_in) {
        Err("the picture is a PNG, so its name should end in .png")
    } else {
        Ok(path)
    }
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.parse().ok().filter(|side| PICTURE_SIDES.contains(side));
    let sides = text.split_once(['x', 'X', '×']);
    sides.and_then(|(width, height)| Some([side(width)?, side(height)?])).ok_or_else(|| {
        let (least, most) = PICTURE_SIDES.into_inner();
        format!("it must be like 1280x720, with each side from {least} to {most}")
    })
}

fn scale(text: &str) -> Result<f32, String> {
    let (least, most) = SCALES.into_inner();
    let scale = text.parse().ok().filter(|scale| SCALES.contains(scale));
    scale.ok_or_else(|| format!("it must be a number from {least} to {most}"))
}
