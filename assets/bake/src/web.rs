//! What a program needs to be packed for the web.

use crate::{Artwork, Error, web_icons};
use std::env;
use std::path::Path;

/// In a build for the web, bakes the SVG `emblem` into the icons that `pentacade-pack` needs, and
/// tells the linker what it must know. In any other it does nothing.
pub fn web_app(emblem: impl AsRef<Path>) -> Result<(), Error> {
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        link_for_web()?;
        web_icons("app", &Artwork::emblem(emblem)?)?;
    }
    Ok(())
}

/// Passes the linker's arguments for a web build.
pub fn link_for_web() -> Result<(), Error> {
    // miniquad and quad-snd import their JavaScript without naming a module.
    println!("cargo::rustc-link-arg-bins=--allow-undefined");
    if env::var("DEBUG")? == "false" {
        // Otherwise every call and address is padded to five bytes, as debug information needs.
        println!("cargo::rustc-link-arg-bins=--strip-debug");
        println!("cargo::rustc-link-arg-bins=--compress-relocations");
    }
    Ok(())
}
