//! Reads and rasterises a folder of SVG files.

use crate::Error;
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
    println!("cargo::rerun-if-changed={}", folder.display());
    let options = Options { resources_dir: Some(folder.into()), ..Options::default() };
    let mut drawings = Vec::new();
    for entry in folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))? {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".svg"));
        if let Some(name) = name {
            let tree = Tree::from_data(&std::fs::read(&path)?, &options, &Resolvers::default())
                .map_err(|error| format!("{}: {error}", path.display()))?;
            drawings.push(Drawing { constant: name.to_uppercase(), tree });
        }
    }
    drawings.sort_by(|a, b| a.constant.cmp(&b.constant));
    Ok(drawings)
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
