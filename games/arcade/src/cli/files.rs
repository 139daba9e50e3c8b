//! Reading with a limit, and writing that never leaves half a file.

use super::failure::Failure;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process;

/// Reads a file that should be `kind`, which is never more than `limit` bytes.
pub fn read(path: &Path, kind: &str, limit: usize) -> Result<Vec<u8>, Failure> {
    let read = || {
        let too_large = || {
            let reason = format!("too large: {kind} is at most {} MiB", limit >> 20);
            io::Error::new(ErrorKind::FileTooLarge, reason)
        };
        let metadata = fs::metadata(path)?;
        if metadata.is_dir() {
            return Err(is_a_directory());
        } else if metadata.len() > limit as u64 {
            return Err(too_large());
        }
        // A pipe does not tell its length beforehand.
        let mut bytes = Vec::new();
        File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
    };
    read().map_err(|error| Failure::io("read", path.display(), &error))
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

/// A path that has been found writable.
pub struct Destination(PathBuf);

impl Destination {
    /// Finds out whether `path` can be written, and leaves whatever is there as it is.
    pub fn check(path: &Path) -> Result<Self, Failure> {
        let destination = Self(path.into());
        destination.rehearse().map_err(|error| destination.failure(&error))?;
        Ok(destination)
    }

    /// Replaces the file in one step, so that it is whole whenever the program is stopped.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        let written =
            if self.is_stream() { fs::write(&self.0, bytes) } else { self.replace(bytes) };
        match written {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(self.failure(&error)),
            _ => Ok(()),
        }
    }

    fn rehearse(&self) -> io::Result<()> {
        if self.0.is_dir() || self.0.to_string_lossy().ends_with(path::is_separator) {
            return Err(is_a_directory());
        } else if self.is_stream() {
            return Ok(());
        }
        // Renaming would replace even a file that its owner has protected.
        match File::options().write(true).open(&self.0) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        let (draft, _) = self.create_draft()?;
        fs::remove_file(draft)
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let (draft, mut file) = self.create_draft()?;
        let mut finish = || {
            file.write_all(bytes)?;
            if let Ok(old) = fs::metadata(&self.0) {
                // Some file systems have no permissions to keep.
                let _ = file.set_permissions(old.permissions());
            }
            fs::rename(&draft, self.real_path())
        };
        finish().inspect_err(|_| _ = fs::remove_file(&draft))
    }

    /// An empty file beside the real one, since renaming works only within a file system.
    fn create_draft(&self) -> io::Result<(PathBuf, File)> {
        let draft = self.real_path().with_file_name(format!(".pentacade-{}.tmp", process::id()));
        // A killed process that had this id may have left one.
        let _ = fs::remove_file(&draft);
        File::create_new(&draft).map(|file| (draft, file))
    }

    /// A link is written through, not replaced.
    fn real_path(&self) -> PathBuf {
        fs::canonicalize(&self.0).unwrap_or_else(|_| self.0.clone())
    }

    /// Whether it is a pipe or a device, such as `/dev/stdout`.
    fn is_stream(&self) -> bool {
        fs::metadata(&self.0).is_ok_and(|metadata| !metadata.is_file())
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::io("write", self.0.display(), error)
    }
}

fn is_a_directory() -> io::Error {
    io::Error::new(ErrorKind::IsADirectory, "it is a directory")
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
