//! Writing that never leaves half a file under its real name.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A whole file, safely on the disk under a passing name. Dropping it removes it.
pub struct Draft(PathBuf);

impl Draft {
    /// Writes `bytes` at `path`, in place of anything that a killed program left there.
    pub fn write(path: PathBuf, bytes: &[u8]) -> io::Result<Self> {
        let _ = fs::remove_file(&path);
        let draft = Self(path);
        let mut file = File::create_new(&draft.0)?;
        file.write_all(bytes)?;
        // Otherwise a power cut could keep the new name and lose what it names.
        file.sync_all()?;
        Ok(draft)
    }

    /// Takes the place and the permissions of `target`, which is in the same folder, in one step.
    pub fn replace(self, target: &Path) -> io::Result<()> {
        // Not every system has permissions to keep, or lets a folder be flushed.
        let _ =
            fs::metadata(target).and_then(|old| fs::set_permissions(&self.0, old.permissions()));
        fs::rename(&self.0, target)?;
        let _ = File::open(target.with_file_name(".")).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
