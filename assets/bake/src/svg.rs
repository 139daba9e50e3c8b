//! Reads and rasterises a folder of SVG files.

use crate::{Error, folder};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use std::path::Path;

pub struct Drawing {
    /// The file's name as a Rust constant: `body_1.svg` is `BODY_1`.
    pub constant: String,
    pub tree: Tree,
}

/// Every SVG in `folder`, sorted by name so that bakes repeat.
pub fn read_folder(folder: &Path) -> Result<Vec<Drawing>, Error> {
    folder::files(folder, "svg")?.iter().map(|path| read(path)).collect()
}

/// One SVG, which may refer to others by relative paths.
pub fn read(path: &Path) -> Result<Drawing, Error> {
    let options = Options { resources_dir: path.parent().map(Into::into), ..Options::default() };
    let tree = Tree::from_data(&std::fs::read(path)?, &options, &Resolvers::default())
        .map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(Drawing { constant: folder::constant(path), tree })
}

pub fn canvas(width: usize, height: usize) -> Result<Pixmap, Error> {
    Ok(Pixmap::new(width as u32, height as u32).ok_or("an image has no size")?)
}

impl Drawing {
    /// Stretched to `width` by `height`, with `margin` clear pixels added on every side.
    pub fn render(&self, width: usize, height: usize, margin: usize) -> Result<Pixmap, Error> {
        let mut pixmap = canvas(width + 2 * margin, height + 2 * margin)?;
        let size = self.tree.size();
        let fit = Transform::from_scale(width as f32 / size.width(), height as f32 / size.height())
            .post_translate(margin as f32, margin as f32);
        resvg::render(&self.tree, fit, &mut pixmap.as_mut());
        Ok(pixmap)
    }
}
