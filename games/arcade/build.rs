//! Bakes the icons by which this build is started: on the web, on Android or on Windows. For the
//! web, it also has the linker pack the code.

use pentacade_bake::{Artwork, Error};
use std::env;
use std::path::Path;

fn main() -> Result<(), Error> {
    println!("cargo::rerun-if-changed=build.rs");
    let features = env::var("CARGO_CFG_FEATURE")?;
    let features: Vec<&str> = features.split(',').collect();
    let is_game = |name: &&str| Path::new("..").join(name).join("Cargo.toml").exists();
    let games: Vec<&str> = features.iter().copied().filter(is_game).collect();

    let game_art = |game| Artwork::of_game(Path::new("../../assets").join(game));
    let app_art = || match games[..] {
        [game] if !features.contains(&"launcher") => game_art(game),
        _ => Artwork::emblem("../../assets/shell/sprites/mark.svg"),
    };
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        pentacade_bake::link_for_web()?;
        pentacade_bake::web_icons("app", &app_art()?)?;
        for game in &games {
            pentacade_bake::web_icons(game, &game_art(game)?)?;
        }
    } else if env::var("CARGO_CFG_TARGET_OS")? == "android" {
        pentacade_bake::android_icons(&app_art()?)?;
    } else if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        let icon = pentacade_bake::windows_icon(&app_art()?)?;
        winresource::WindowsResource::new()
            .set_icon(&icon.to_string_lossy())
            .set("ProductName", "Pentacade")
            // What the Task Manager calls it.
            .set("FileDescription", "Pentacade")
            .compile()?;
    }
    Ok(())
}
