//! Finds the art in a folder, and names it.

use crate::Error;
use std::path::{Path, PathBuf};

/// Every file in `folder` that has `extension`, sorted by name so that bakes repeat.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Error> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut paths = Vec::new();
    for entry in folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort_by_key(|path| constant(path));
    Ok(paths)
}

/// A file's name as a Rust constant: `body_1.svg` is `BODY_1`.
pub fn constant(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_uppercase()
}
