//! Bakes the window's icon, and lets Linux builds link ALSA without its development package.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), pentacade_bake::Error> {
    pentacade_bake::icon("../assets/shell/sprites/mark.svg", &[16, 32, 64])?;
    let linux = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux");
    if linux && env::var_os("CARGO_FEATURE_AUDIO").is_some() {
        // quad-snd asks for `libasound.so`, a name that only the development package installs.
        // This linker script sends the linker to the library that every desktop has.
        let out = env::var("OUT_DIR")?;
        fs::write(Path::new(&out).join("libasound.so"), "INPUT(-l:libasound.so.2)")?;
        println!("cargo::rustc-link-search=native={out}");
    }
    Ok(())
}
