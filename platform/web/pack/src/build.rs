//! What cargo built, and from what.

use crate::Error;
use crate::listing::Listing;
use serde_json::Value;
use std::path::PathBuf;

const NO_ICONS: &str =
    "there are no icons: build for wasm32, with a build script that calls pentacade_bake::web_app";
const NO_AUDIO: &str = "the page needs the feature `audio` of pentacade-platform";

pub struct Build {
    pub wasm: PathBuf,
    /// The top folder of the engine that was built in, which has the page that goes with it.
    pub engine: PathBuf,
    /// The JavaScript that comes with miniquad and quad-snd.
    pub scripts: [PathBuf; 2],
    /// Holds a folder of icons for each game, and one called `app`.
    pub icons: PathBuf,
    /// The arcade, or the one game that opens in its place.
    pub app: Listing,
    /// By name.
    pub games: Vec<(String, Listing)>,
}

impl Build {
    /// From cargo's messages, one to a line.
    pub fn parse(messages: &str) -> Result<Self, Error> {
        let messages: Vec<Value> =
            messages.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
        let artifact = |name: &str| messages.iter().find(|it| it["target"]["name"] == name);
        let required = |name| artifact(name).ok_or(format!("cargo has not built {name}"));
        let source =
            |artifact, file| Ok::<_, Error>(path(artifact, "manifest_path")?.with_file_name(file));

        let program = messages.iter().rfind(|it| it["executable"].is_string());
        let program = program.ok_or("cargo has built no program")?;
        let is_its_script = |it: &&Value| {
            it["reason"] == "build-script-executed" && it["package_id"] == program["package_id"]
        };
        let script = messages.iter().find(is_its_script).ok_or(NO_ICONS)?;
        let icons = path(script, "out_dir")?.join("web-icons");
        if !icons.exists() {
            return Err(NO_ICONS.into());
        }

        let features = program["features"].as_array().ok_or("cargo names no features")?;
        let mut games = Vec::new();
        for name in features.iter().filter_map(Value::as_str) {
            // A game is a feature with a crate of its name.
            if let Some(game) = artifact(&format!("pentacade_{name}")) {
                games.push((name.to_owned(), Listing::of_game(&source(game, "src")?)?));
            }
        }
        let app = match &games[..] {
            [(_, game)] if !features.contains(&"launcher".into()) => game.clone(),
            [] => Listing::of_game(&source(program, "src")?)?,
            _ => Listing::arcade(),
        };
        Ok(Self {
            wasm: path(program, "executable")?,
            scripts: [
                source(required("miniquad")?, "js/gl.js")?,
                source(artifact("quad_snd").ok_or(NO_AUDIO)?, "js/audio.js")?,
            ],
            engine: source(required("pentacade_platform")?, "..")?,
            icons,
            app,
            games,
        })
    }
}

fn path(message: &Value, key: &str) -> Result<PathBuf, Error> {
    Ok(message[key].as_str().ok_or(format!("cargo names no {key}"))?.into())
}
