//! Reading and writing files so that none is ever lost: the one before is kept, a damaged one is
//! set aside, and a later release's is left alone.

use super::{Notice, Storage, StorageError};
use crate::file::{Fault, FileError, FileKind};
use alloc::collections::{BTreeMap, VecDeque};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// How many later releases' files can stand in the way of one name.
const MAX_DETOURS: usize = 4;
const MAX_SET_ASIDE: u32 = 10_000;

struct Record {
    /// The name to write to, or why writing could destroy something.
    target: Result<String, StorageError>,
    /// The file as this program last read or wrote it.
    latest: Option<Vec<u8>>,
    /// `latest` has not reached storage.
    unsaved: bool,
}

#[derive(Default)]
pub(super) struct Vault {
    records: BTreeMap<String, Record>,
    pub notices: VecDeque<Notice>,
    /// Why some record is unsaved.
    pub trouble: Option<StorageError>,
}

impl Vault {
    /// The newest file of this name that `parse` accepts. Call it before the first
    /// [`store`](Self::store) of the name.
    pub fn load<T>(
        &mut self,
        storage: &mut dyn Storage,
        (name, kind): (&str, FileKind),
        parse: &dyn Fn(&[u8]) -> Result<T, FileError>,
    ) -> Option<T> {
        let known = self.records.remove(name);
        let mut search = Search { storage, kind, found: None, set_aside: None };
        let target = search.run(name, parse);
        let Search { found, set_aside, .. } = search;

        if let Some(name) = set_aside {
            self.notices.push_back(Notice::SetAside { kind, name, recovered: found.is_some() });
        }
        let moved = known.as_ref().is_none_or(|known| known.target != target);
        match &target {
            Ok(target) if moved && target != name => self.notices.push_back(Notice::Newer(kind)),
            Err(error) if moved => self.report(error.clone()),
            _ => {}
        }
        let (latest, contents, unsaved) = match known.filter(|known| known.unsaved) {
            Some(Record { latest: Some(file), .. }) => {
                let contents = parse(&file).ok();
                (Some(file), contents, true)
            }
            _ => found.map_or((None, None, false), |(file, it)| (Some(file), Some(it), false)),
        };
        self.records.insert(name.into(), Record { target, latest, unsaved });
        contents
    }

    /// The file that was last loaded or stored under `name`.
    pub fn latest(&self, name: &str) -> Option<&[u8]> {
        self.records.get(name)?.latest.as_deref()
    }

    /// Whether `name` has been loaded.
    pub fn knows(&self, name: &str) -> bool {
        self.records.contains_key(name)
    }

    /// Writes `file`, and tries again with whatever failed before.
    pub fn store(&mut self, storage: &mut dyn Storage, name: &str, file: Vec<u8>) {
        let record = self.records.get_mut(name).expect("a file is loaded before it is stored");
        if record.latest.as_ref() != Some(&file) {
            (record.latest, record.unsaved) = (Some(file), true);
            self.retry(storage);
        }
    }

    /// Writes whatever is unsaved.
    pub fn retry(&mut self, storage: &mut dyn Storage) {
        let mut refusal = None;
        for record in self.records.values_mut().filter(|record| record.unsaved) {
            match (&record.target, &record.latest) {
                (Ok(target), Some(file)) => {
                    storage.write(target, &previous(target), file.clone());
                    record.unsaved = false;
                }
                (target, _) => refusal = target.clone().err(),
            }
        }
        refusal.into_iter().for_each(|error| self.report(error));
    }

    /// Learns how the writes so far have gone. Returns whether any is still under way.
    pub fn poll(&mut self, storage: &mut dyn Storage) -> bool {
        // Asked first: a write that failed after the failures were taken would pass for a success.
        let busy = storage.is_busy();
        while let Some((name, error)) = storage.take_failure() {
            for record in self.records.values_mut() {
                record.unsaved |= record.target.as_ref() == Ok(&name);
            }
            self.report(error);
        }
        let is_safe = |record: &Record| !record.unsaved && record.target.is_ok();
        if !busy && self.records.values().all(is_safe) && self.trouble.take().is_some() {
            self.notices.push_back(Notice::SavingAgain);
        }
        busy
    }

    fn report(&mut self, error: StorageError) {
        if self.trouble.replace(error.clone()).is_none() {
            self.notices.push_back(Notice::NotSaving(error));
        }
    }
}

fn previous(name: &str) -> String {
    format!("{name}.previous")
}

/// One look through storage for a file.
struct Search<'a, T> {
    storage: &'a mut dyn Storage,
    kind: FileKind,
    found: Option<(Vec<u8>, T)>,
    /// The new name of the first damaged file met.
    set_aside: Option<String>,
}

impl<T> Search<'_, T> {
    /// Returns the name that it is safe to write to.
    fn run(
        &mut self,
        name: &str,
        parse: &dyn Fn(&[u8]) -> Result<T, FileError>,
    ) -> Result<String, StorageError> {
        let mut target = String::from(name);
        'detour: for _ in 0..MAX_DETOURS {
            let mut stuck = None;
            for candidate in [target.clone(), previous(&target)] {
                let Some(file) = self.storage.read(&candidate, self.kind.max_bytes())? else {
                    continue;
                };
                match parse(&file) {
                    Ok(contents) => {
                        self.found = Some((file, contents));
                        break;
                    }
                    Err(error) if error.fault == Fault::Newer => {
                        target += ".older";
                        continue 'detour;
                    }
                    Err(_) => stuck = stuck.or(self.put_aside(&candidate).err()),
                }
            }
            return stuck.map_or(Ok(target), Err);
        }
        Err(StorageError::Other("the files are from newer releases".into()))
    }

    fn put_aside(&mut self, name: &str) -> Result<(), StorageError> {
        for number in 1..=MAX_SET_ASIDE {
            let aside = format!("{name}.damaged-{number}");
            if self.storage.read(&aside, 0)?.is_none() {
                self.storage.rename(name, &aside)?;
                self.set_aside.get_or_insert(aside);
                return Ok(());
            }
        }
        Err(StorageError::Other("there are too many damaged files".into()))
    }
}
