//! Bakes the game's art, and turns the campaign's data into Rust.

mod content;
mod schema;
mod values;

use std::path::PathBuf;
use std::{env, fs};

const ASSETS: &str = "../../assets/chess";

fn main() -> Result<(), pentacade_bake::Error> {
    pentacade_bake::sprites(format!("{ASSETS}/sprites"))?;
    for scenes in ["cover", "opening", "near", "far"] {
        pentacade_bake::scenes(format!("{ASSETS}/{scenes}"))?;
    }
    let source = content::translate(|name| {
        let path = format!("{ASSETS}/campaign/{name}");
        println!("cargo::rerun-if-changed={path}");
        fs::read_to_string(path).map_err(|error| error.to_string())
    })?;
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("content.rs"), source)?)
}
