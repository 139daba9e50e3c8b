//! Writes the site, as a folder and as a zip.

use crate::Error;
use crate::site::Files;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Replaces whatever `folder` held.
pub fn write_folder(folder: &Path, files: &Files) -> Result<(), Error> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (path, bytes) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// With `index.html` at its root, where itch.io looks for it.
pub fn write_zip(path: &Path, files: &Files) -> Result<(), Error> {
    let mut zip = ZipWriter::new(File::create(path)?);
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}
