//! Each thing that is done to the data folder, safe against a kill and against other programs.

use super::{Draft, read_past, reason};
use pentacade_core::progress::StorageError;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

const LOCK: &str = ".lock";
/// Only the holder of the lock writes it, so one name serves, and kills leave no more than one.
const DRAFT: &str = ".draft";
/// A program that holds the lock for longer has been stopped, or is stuck.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);
const LOCK_POLL: Duration = Duration::from_millis(1);

/// Takes no lock, so it never waits and needs no right to write. Files change only by renaming,
/// and between the two renames of a write, the folder is as a kill there would leave it.
pub(super) fn read(
    folder: &Path,
    name: &str,
    limit: usize,
) -> Result<Option<Vec<u8>>, StorageError> {
    let path = folder.join(name);
    // Opening a pipe could block. Given as empty, whatever is not a file is set aside as damaged.
    let read = |found: fs::Metadata| match found.is_file() {
        true => read_past(&path, limit),
        false => Ok(Vec::new()),
    };
    match fs::metadata(&path).and_then(read) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if is_absence(&error) => Ok(None),
        Err(error) => Err(StorageError::Other(format!("cannot read {name} ({})", reason(&error)))),
    }
}

/// The right to change a folder. The system takes it back from a program that is killed.
pub(super) struct Lock<'a> {
    folder: &'a Path,
    _file: File,
}

impl<'a> Lock<'a> {
    /// Makes the folder if need be.
    pub fn take(folder: &'a Path) -> Result<Self, StorageError> {
        let failed = |error| explain("open the data folder", &error);
        fs::create_dir_all(folder).map_err(failed)?;
        let mut options = File::options();
        // Opened for reading as well, not even a pipe blocks.
        options.read(true).write(true).create(true).truncate(false);
        let file = options.open(folder.join(LOCK)).map_err(failed)?;
        let deadline = Instant::now() + LOCK_PATIENCE;
        // Any other error is a file system without locks, where saving is still better than not.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if Instant::now() > deadline {
                return Err(StorageError::Other(
                    "another program has locked the data folder".into(),
                ));
            }
            thread::sleep(LOCK_POLL);
        }
        Ok(Self { folder, _file: file })
    }

    pub fn write(&self, name: &str, previous: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let failed = |name, error| explain(&format!("write {name}"), &error);
        let draft = Draft::write(self.folder.join(DRAFT), bytes).map_err(|e| failed(name, e))?;
        let path = self.folder.join(name);
        match fs::rename(&path, self.folder.join(previous)) {
            Err(error) if !is_absence(&error) => Err(failed(previous, error)),
            _ => draft.replace(&path).map_err(|error| failed(name, error)),
        }
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let (old, new) = (self.folder.join(from), self.folder.join(to));
        let renamed = match (old.symlink_metadata(), new.symlink_metadata()) {
            // Another copy of the program has got there first.
            (Err(error), _) if is_absence(&error) => Ok(()),
            (_, Ok(_)) => Err(ErrorKind::AlreadyExists.into()),
            _ => fs::rename(old, new),
        };
        renamed.map_err(|error| explain(&format!("rename {from}"), &error))
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn explain(action: &str, error: &io::Error) -> StorageError {
    use ErrorKind::{
        FileTooLarge, PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull,
    };
    match error.kind() {
        StorageFull | QuotaExceeded | FileTooLarge => StorageError::Full,
        ReadOnlyFilesystem | PermissionDenied => StorageError::ReadOnly,
        _ => StorageError::Other(format!("cannot {action} ({})", reason(error))),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_systems_errors_are_told_apart() {
        let told = |number| explain("write", &io::Error::from_raw_os_error(number));
        let (eio, eacces, enospc, erofs, edquot) = (5, 13, 28, 30, 122);
        assert_eq!([told(enospc), told(edquot)], [StorageError::Full, StorageError::Full]);
        assert_eq!([told(erofs), told(eacces)], [StorageError::ReadOnly, StorageError::ReadOnly]);
        assert_eq!(told(eio), StorageError::Other("cannot write (Input/output error)".into()));
    }
}
