//! Reading with a limit, and writing that never leaves half a file.

use super::failure::Failure;
use crate::disk::{self, Draft};
use pentacade_core::file::FileKind;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::process;

/// Reads a file that should be `what`, which is never more than `limit` bytes.
pub fn read(path: &Path, what: &str, limit: usize) -> Result<Vec<u8>, Failure> {
    disk::read(path, what, limit).map_err(|error| Failure::io("read", path.display(), &error))
}

/// Reads a file that should be of this `kind`.
pub fn read_kind(path: &Path, kind: FileKind) -> Result<Vec<u8>, Failure> {
    read(path, &format!("a {}", kind.noun()), kind.max_bytes())
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn are_same(a: &Path, b: &Path) -> bool {
    let real = |path| fs::canonicalize(path).or_else(|_| path::absolute(path)).ok();
    real(a).is_some_and(|a| Some(a) == real(b))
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
            return Err(io::Error::new(ErrorKind::IsADirectory, "it is a directory"));
        } else if self.is_stream() {
            return Ok(());
        }
        // Renaming would replace even a file that its owner has protected.
        match File::options().write(true).open(&self.0) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        self.draft(&[]).map(drop)
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        self.draft(bytes)?.replace(&self.real_path())
    }

    /// Beside the real file, since renaming works only within a file system.
    fn draft(&self, bytes: &[u8]) -> io::Result<Draft> {
        let name = format!(".pentacade-{}.tmp", process::id());
        Draft::write(self.real_path().with_file_name(name), bytes)
    }

    /// A link is written through, not replaced.
    fn real_path(&self) -> PathBuf {
        fs::canonicalize(&self.0).unwrap_or_else(|_| self.0.clone())
    }

    /// Whether it is a pipe or a device, such as `/dev/stdout`.
    pub fn is_stream(&self) -> bool {
        fs::metadata(&self.0).is_ok_and(|metadata| !metadata.is_file())
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::io("write", self.0.display(), error)
    }
}
