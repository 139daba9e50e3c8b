//! Bakes art at build time, so that the program needs no file beside it and no SVG or font code
//! inside it.
//!
//! A game's `build.rs` calls [`sprites`], and its source includes the result:
//!
//! ```text
//! use pentacade_core::draw::{Sheet, Sprite};
//! include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
//! ```

mod atlas;
mod distance;
mod font;
mod glyphs;
mod icon;
mod sprites;
mod svg;

pub use glyphs::glyphs;
pub use icon::icon;
pub use sprites::sprites;

use std::path::PathBuf;

/// A failed bake. Return it from the build script's `main`.
pub type Error = Box<dyn std::error::Error>;

fn output(file: &str) -> Result<PathBuf, Error> {
    Ok(PathBuf::from(std::env::var_os("OUT_DIR").ok_or("not in a build script")?).join(file))
}
