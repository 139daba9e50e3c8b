//! A player's files: kept in the app's own folder, and carried through the document picker.

use super::log;
use super::requests::{self, Request};
use crate::disk::DataFolder;
use crate::machine::Files;
use pentacade_core::progress::{Storage, StorageError};
use pentacade_core::shell::Delivery;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

/// Android calls an app frozen when its main thread has been busy for five seconds.
const WRITE_PATIENCE: Duration = Duration::from_secs(2);
const WRITE_POLL: Duration = Duration::from_millis(1);

pub(super) struct AppFolder(DataFolder);

impl AppFolder {
    pub fn new(path: &Path) -> Self {
        Self(DataFolder::new(path))
    }
}

impl Storage for AppFolder {
    /// Its path would be of no use, since no other app may look there.
    fn place(&self) -> &str {
        "this app"
    }

    fn read(&mut self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, StorageError> {
        self.0.read(name, limit)
    }

    fn write(&mut self, name: &str, previous: &str, bytes: Vec<u8>) {
        self.0.write(name, previous, bytes);
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        self.0.rename(from, to)
    }

    fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    fn take_failure(&mut self) -> Option<(String, StorageError)> {
        self.0.take_failure()
    }
}

impl Files for AppFolder {
    fn hand_over(&mut self, name: &str, file: &[u8]) -> Result<String, String> {
        requests::post(Request::Export { name: name.into(), file: file.into() });
        Ok("Exporting…".into())
    }

    fn ask_for_file(&mut self) -> Option<Result<Delivery, String>> {
        requests::post(Request::Import);
        None
    }

    fn close(&mut self) {
        let deadline = Instant::now() + WRITE_PATIENCE;
        while self.is_busy() {
            if Instant::now() > deadline {
                return log::error(&"saving is slow, and goes on in the background");
            }
            thread::sleep(WRITE_POLL);
        }
    }
}
