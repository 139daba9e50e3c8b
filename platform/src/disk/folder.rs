//! [`Storage`] in a folder, written by another thread so that no frame waits for the disk.

use super::steps::{self, Lock};
use pentacade_core::progress::{Storage, StorageError};
use std::collections::{BTreeMap, VecDeque};
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// A player's files in one folder, which the first write makes. Dropping it finishes the writes.
pub struct DataFolder {
    place: String,
    shared: Arc<Shared>,
    /// It runs for as long as there are writes.
    writer: Option<JoinHandle<()>>,
}

struct Shared {
    path: PathBuf,
    backlog: Mutex<Backlog>,
}

#[derive(Default)]
struct Backlog {
    /// The first is under way.
    writes: VecDeque<Arc<Write>>,
    failures: BTreeMap<String, StorageError>,
}

struct Write {
    name: String,
    previous: String,
    bytes: Vec<u8>,
}

impl DataFolder {
    /// Touches nothing yet.
    pub fn new(path: &Path) -> Self {
        let path = path::absolute(path).unwrap_or_else(|_| path.into());
        let place = path.display().to_string();
        Self { place, shared: Arc::new(Shared { path, backlog: Mutex::default() }), writer: None }
    }

    /// Waits until every write has succeeded or failed.
    pub fn finish(&mut self) {
        if let Some(writer) = self.writer.take() {
            writer.join().expect("writing does not panic");
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.shared.path
    }
}

impl Storage for DataFolder {
    fn place(&self) -> &str {
        &self.place
    }

    fn read(&mut self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, StorageError> {
        let waiting = self.shared.backlog().writes.iter().rfind(|it| it.name == name).cloned();
        match waiting {
            Some(write) => Ok(Some(write.bytes.clone())),
            None => steps::read(self.path(), name, limit),
        }
    }

    fn write(&mut self, name: &str, previous: &str, bytes: Vec<u8>) {
        let mut backlog = self.shared.backlog();
        let was_idle = backlog.writes.is_empty();
        if let Some(overtaken) = backlog.writes.iter().skip(1).position(|it| it.name == name) {
            backlog.writes.remove(1 + overtaken);
        }
        let (name, previous) = (name.into(), previous.into());
        backlog.writes.push_back(Arc::new(Write { name, previous, bytes }));
        drop(backlog);

        if was_idle {
            let shared = Arc::clone(&self.shared);
            match thread::Builder::new().name("storage".into()).spawn(move || shared.catch_up()) {
                Ok(writer) => self.writer = Some(writer),
                Err(_) => self.shared.catch_up(),
            }
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        self.finish();
        Lock::take(self.path())?.rename(from, to)
    }

    fn is_busy(&self) -> bool {
        !self.shared.backlog().writes.is_empty()
    }

    fn take_failure(&mut self) -> Option<(String, StorageError)> {
        self.shared.backlog().failures.pop_first()
    }
}

impl Drop for DataFolder {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Shared {
    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes until nothing is waiting.
    fn catch_up(&self) {
        let mut next = self.backlog().writes.front().cloned();
        while let Some(write) = next {
            let outcome = Lock::take(&self.path)
                .map(|lock| lock.write(&write.name, &write.previous, &write.bytes));
            let Backlog { writes, failures } = &mut *self.backlog();
            match outcome {
                Ok(written) => {
                    writes.pop_front();
                    failures.extend(written.err().map(|error| (write.name.clone(), error)));
                }
                // The rest would each wait as long, for the same answer.
                Err(error) => {
                    failures.extend(writes.drain(..).map(|it| (it.name.clone(), error.clone())));
                }
            }
            next = writes.front().cloned();
        }
    }
}
