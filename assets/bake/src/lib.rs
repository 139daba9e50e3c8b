//! Bakes art at build time, so that the program needs no file beside it and no SVG or font code
//! inside it. Drawings and letters stay outlines, which `pentacade-paint` turns into texels.
//!
//! A game's `build.rs` calls [`sprites`] or [`pixel_art`], and its source includes the result:
//!
//! ```text
//! pentacade_core::include_art!(mod art = "sprites");
//! ```
//!
//! # Pixel art
//!
//! A `.pix` file is one sprite as text: a palette, then rows of equal length.
//!
//! ```text
//! # berry.pix
//! o = #46243a
//! a = #ff8fa8 coat
//! b = #d9467a coat
//!
//! .oo.
//! oabo
//! .oo.
//! ```
//!
//! | line | meaning |
//! |---|---|
//! | `c = #rrggbb` | The character `c` stands for this colour. `.` is always transparent. |
//! | `c = #rrggbb coat` | The same, and the colour is part of the coat. |
//! | no spaces | A row of pixels. |
//! | `enlarge 5` | Bakes each pixel as 5×5, which keeps it crisp under the filtering of [`sprites`]. |
//! | `like berry` | Starts as a copy of `berry.pix`, which may not use `like` itself. Comes first. |
//! | `at 1 2` | The next rows overwrite the picture from column 1 of row 2, counting from 0. |
//! | `# …` | A comment. |
//!
//! The *coat* is the ramp of a sprite's main colour. A sprite that has one gets a second constant,
//! here `BERRY_COAT`, with only those pixels, in light greys. Drawn tinted over the sprite, it
//! recolours it and keeps the shading.

mod artwork;
mod atlas;
mod encode;
mod folder;
mod font;
mod glyphs;
mod icon;
mod launch_icons;
mod pix;
mod sprites;
mod svg;
#[cfg(test)]
mod tests;
mod web;

pub use sprites::{pixel_art, scenes, sprites};
pub use web::web_app;

// For the engine's own build scripts.
#[doc(hidden)]
pub use {
    artwork::Artwork,
    glyphs::glyphs,
    icon::icon,
    launch_icons::{android_icons, web_icons, windows_icon},
    web::link_for_web,
};

use std::path::PathBuf;

/// A failed bake. Return it from the build script's `main`.
pub type Error = Box<dyn std::error::Error>;

fn output(file: &str) -> Result<PathBuf, Error> {
    Ok(PathBuf::from(std::env::var_os("OUT_DIR").ok_or("not in a build script")?).join(file))
}
