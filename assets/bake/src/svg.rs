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
    /// The size that it declares, in whole pixels.
    pub fn size(&self) -> [usize; 2] {
        let size = self.tree.size().to_int_size();
        [size.width() as usize, size.height() as usize]
    }

    /// What stretches it to `width` by `height`.
    pub fn fit(&self, [width, height]: [usize; 2]) -> Transform {
        let size = self.tree.size();
        Transform::from_scale(width as f32 / size.width(), height as f32 / size.height())
    }

    /// Stretched to `width` by `height`.
    pub fn render(&self, width: usize, height: usize) -> Result<Pixmap, Error> {
        let mut pixmap = canvas(width, height)?;
        resvg::render(&self.tree, self.fit([width, height]), &mut pixmap.as_mut());
        Ok(pixmap)
    }
}
