//! Files on a machine that has them.

mod draft;
mod folder;
mod steps;

pub use draft::Draft;
pub use folder::DataFolder;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// Reads a file or pipe that should be `what`, which is never more than `limit` bytes.
pub fn read(path: &Path, what: &str, limit: usize) -> io::Result<Vec<u8>> {
    let too_large = || {
        let reason = format!("too large: {what} is at most {} MiB", limit >> 20);
        io::Error::new(ErrorKind::FileTooLarge, reason)
    };
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::new(ErrorKind::IsADirectory, "it is a directory"));
    } else if metadata.len() > limit as u64 {
        return Err(too_large());
    }
    // A pipe does not tell its length beforehand.
    let bytes = read_past(path, limit)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// `path` itself for number 1; then with `-2`, `-3` and so on before the extension.
pub fn numbered(path: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return path.into();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// The system's words for `error`, without its number.
pub fn reason(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().into()
}

/// Stops one byte after `limit`.
fn read_past(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_goes_before_the_extension() {
        let cases = [
            ("out/run.replay", 1, "out/run.replay"),
            ("out/run.replay", 2, "out/run-2.replay"),
            ("v1.5.replay", 3, "v1.5-3.replay"),
            ("run", 12, "run-12"),
        ];
        for (path, number, expected) in cases {
            assert_eq!(numbered(Path::new(path), number), Path::new(expected));
        }
    }
}
