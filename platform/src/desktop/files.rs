//! Where a player's files go on a desktop, and how they leave it and come back with no dialog.

use crate::disk::{self, DataFolder};
use crate::machine::Files;
use directories::{ProjectDirs, UserDirs};
use pentacade_core::file::FileKind;
use pentacade_core::progress::Storage;
use pentacade_core::shell::Delivery;
use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

const EXTENSION: &str = "pentacade";

/// The folder that the system's conventions give to the progress of the program called `name`.
pub(crate) fn usual_data_folder(name: &str) -> PathBuf {
    // A user with no home still has a working directory.
    let homeless = || format!("{}-data", name.to_lowercase()).into();
    ProjectDirs::from("", "", name).map_or_else(homeless, |project| project.data_dir().into())
}

impl Files for DataFolder {
    fn hand_over(&mut self, name: &str, file: &[u8]) -> Result<String, String> {
        put_in(&trays(self.path()), name, file)
    }

    fn ask_for_file(&mut self) -> Option<Result<Delivery, String>> {
        Some(newest_in(&trays(self.path())).and_then(|path| fetch(&path)))
    }

    fn close(&mut self) {
        self.finish();
        // The window is past showing a notice.
        if let Some((_, why)) = self.take_failure() {
            crate::cli::warn(format_args!("progress could not be saved: {why}"));
        }
    }
}

/// Reads a file that the player has pointed out.
pub(crate) fn fetch(path: &Path) -> Result<Delivery, String> {
    let name = path.file_name().unwrap_or_default().display().to_string();
    let kind = FileKind::Export;
    match disk::read(path, &format!("a {}", kind.noun()), kind.max_bytes()) {
        Ok(bytes) => Ok(Delivery { name, bytes }),
        Err(error) => Err(format!("{name}: {}.", disk::reason(&error))),
    }
}

/// The folders that exports go to and come from, best first.
fn trays(data: &Path) -> Vec<PathBuf> {
    let own = UserDirs::new().into_iter().flat_map(|user| {
        let home = user.home_dir();
        [user.download_dir().map_or_else(|| home.join("Downloads"), PathBuf::from), home.into()]
    });
    // Apart from the rest, since the copy that undoes an import has the same extension.
    own.filter(|folder| folder.is_dir()).chain([data.join("exports")]).collect()
}

fn put_in(trays: &[PathBuf], name: &str, file: &[u8]) -> Result<String, String> {
    let mut refusal = String::new();
    for tray in trays {
        match add_to(tray, Path::new(name), file) {
            Ok(path) => return Ok(format!("Exported to {}.", path.display())),
            Err(error) => refusal = disk::reason(&error),
        }
    }
    Err(format!("The export could not be written: {refusal}."))
}

/// Writes a new file, with `-2`, `-3` and so on in its name if that is taken.
fn add_to(folder: &Path, name: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    for number in 1..=u32::MAX {
        let path = disk::numbered(&folder.join(name), number);
        let mut file = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            created => created?,
        };
        let written = file.write_all(bytes).and_then(|()| file.sync_all());
        return written.inspect_err(|_| _ = fs::remove_file(&path)).map(|()| path);
    }
    Err(ErrorKind::AlreadyExists.into())
}

fn newest_in(trays: &[PathBuf]) -> Result<PathBuf, String> {
    let dated = |entry: DirEntry| {
        let path = entry.path();
        path.extension().filter(|extension| extension.eq_ignore_ascii_case(EXTENSION))?;
        let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        Some((metadata.modified().ok(), path))
    };
    let entries = trays.iter().flat_map(fs::read_dir).flatten().flatten();
    entries.filter_map(dated).max().map(|(_, path)| path).ok_or_else(|| {
        // miniquad sees no drops on Windows.
        let or_drop = if cfg!(windows) { "" } else { ", or drop it on this window" };
        format!("Put a .{EXTENSION} file in {} and try again{or_drop}.", trays[0].display())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::{Duration, SystemTime};
    use std::{env, process};

    #[test]
    fn exports_overwrite_nothing_and_the_newest_comes_back() {
        let root = env::temp_dir().join(format!("pentacade-trays-{}", process::id()));
        fs::create_dir_all(root.join("home/folder.pentacade")).unwrap();
        fs::write(root.join("file"), "").unwrap();
        let trays = [root.join("file/unwritable"), root.join("home")];
        assert!(newest_in(&trays).unwrap_err().contains(trays[0].to_str().unwrap()));
        assert!(put_in(&trays[..1], "a.pentacade", b"").is_err());

        let (first, second) = (trays[1].join("a.pentacade"), trays[1].join("a-2.pentacade"));
        for (path, bytes) in [(&first, b"1"), (&second, b"2")] {
            let said = put_in(&trays, "a.pentacade", bytes);
            assert_eq!(said, Ok(format!("Exported to {}.", path.display())));
        }
        assert_eq!(fs::read(&first).unwrap(), b"1");

        let earlier = SystemTime::now() - Duration::from_secs(60);
        File::options().write(true).open(first).unwrap().set_modified(earlier).unwrap();
        fs::write(trays[1].join("newer.txt"), "").unwrap();
        let Delivery { name, bytes } = fetch(&newest_in(&trays).unwrap()).unwrap();
        assert_eq!((name.as_str(), bytes.as_slice()), ("a-2.pentacade", &b"2"[..]));
        fs::remove_dir_all(root).unwrap();
    }
}
