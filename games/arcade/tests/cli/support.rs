//! Runs the program in a folder of its own.

use pentacade_core::hash::StateHasher;
use serde_json::Value;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

/// An empty working directory, named after the test.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new() -> Self {
        let test = thread::current().name().expect("tests have names").replace("::", "-");
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cli").join(test);
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn count_files(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    /// `pentacade` with `arguments`, which are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pentacade"));
        command.args(arguments.split(' ').filter(|argument| !argument.is_empty()));
        command.current_dir(&self.0).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.env("HOME", self.path("home")).env_remove("XDG_DATA_HOME");
        command
    }

    /// The output of a command that must succeed without complaint.
    #[track_caller]
    pub fn output(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
        assert!(output.status.success(), "{arguments}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The one line of JSON that a command prints.
    #[track_caller]
    pub fn report(&self, arguments: &str) -> Value {
        let output = self.output(arguments);
        assert_eq!(output.lines().count(), 1, "{output}");
        serde_json::from_str(&output).unwrap()
    }

    /// Checks that a command exits with `status` and one line that has all the `phrases`.
    #[track_caller]
    pub fn assert_fails(&self, arguments: &str, status: i32, phrases: &[&str]) {
        let output = self.command(arguments).output().unwrap();
        let line = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}: {line}");
        assert!(line.starts_with("pentacade: ") && line.ends_with('\n'), "{arguments}: {line}");
        assert!(!line.trim_end().contains(char::is_control), "{arguments}: {line}");
        for phrase in phrases {
            assert!(line.contains(phrase), "{arguments}: no {phrase:?} in {line}");
        }
    }
}

/// Where the envelope keeps the checksum of all that follows.
const CHECKSUM: Range<usize> = 16..24;

/// Replaces the first `old` with `new` and makes the checksum right again.
pub fn tamper(mut file: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    let start = file.windows(old.len()).position(|window| window == old).unwrap();
    file[start..][..new.len()].copy_from_slice(new);
    let mut hasher = StateHasher::default();
    hasher.bytes(&file[CHECKSUM.end..]);
    file[CHECKSUM].copy_from_slice(&hasher.finish().to_le_bytes());
    file
}
