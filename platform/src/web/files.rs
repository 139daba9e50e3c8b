//! A player's files in a browser. `platform/web/page/storage.js` holds them.

use super::border;
use crate::machine::Files;
use pentacade_core::progress::{Storage, StorageError};
use pentacade_core::shell::Delivery;

/// The page's IndexedDB.
pub(super) struct Database;

impl Storage for Database {
    fn place(&self) -> &str {
        "this browser"
    }

    fn read(&mut self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, StorageError> {
        usable().map(|()| border::stored_file(name, limit + 1))
    }

    fn write(&mut self, name: &str, previous: &str, bytes: Vec<u8>) {
        border::store_file(name, previous, &bytes);
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        usable().map(|()| border::rename_stored_file(from, to))
    }

    fn is_busy(&self) -> bool {
        border::storage_is_busy()
    }

    fn take_failure(&mut self) -> Option<(String, StorageError)> {
        border::storage_failure().map(|(name, reason)| (name, explain(reason)))
    }
}

impl Files for Database {
    fn hand_over(&mut self, name: &str, file: &[u8]) -> Result<String, String> {
        border::download(name, file);
        Ok(format!("Look for {name} in your downloads."))
    }

    fn ask_for_file(&mut self) -> Option<Result<Delivery, String>> {
        let refusal = || Err("The browser would not ask for a file. Try again.".into());
        (!border::choose_file()).then(refusal)
    }
}

fn usable() -> Result<(), StorageError> {
    border::storage_obstacle().map(explain).map_or(Ok(()), Err)
}

fn explain(reason: String) -> StorageError {
    match reason.as_str() {
        "full" => StorageError::Full,
        "blocked" => StorageError::Blocked,
        _ => StorageError::Other(reason),
    }
}
