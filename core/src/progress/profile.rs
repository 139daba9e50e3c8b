//! How the player has set one game up.

use crate::file::{Fault, FileError, FileKind, Writer};
use crate::input::Key;
use crate::settings::{Setting, Settings};
use alloc::string::String;
use alloc::vec::Vec;

const MAX_ACTIONS: usize = 256;

/// An action's label, and its keys.
pub(crate) type Rebound = (String, [Option<Key>; 2]);

/// Only what differs from the defaults is stored, so the rest follows a release that changes them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Profile {
    pub settings: Settings,
    pub keys: Vec<Rebound>,
    /// [`Scene::lessons`](crate::game::Scene::lessons).
    pub lessons: u32,
}

impl Profile {
    pub fn new(table: &'static [Setting]) -> Self {
        Self { settings: Settings::new(table), keys: Vec::new(), lessons: 0 }
    }

    pub(super) fn parse(table: &'static [Setting], file: &[u8]) -> Result<Self, FileError> {
        FileKind::Profile.read(file, |reader| {
            let mut profile = Self { lessons: reader.value()?, ..Self::new(table) };
            reader.settings(&mut profile.settings)?;
            for _ in 0..reader.count(MAX_ACTIONS)? {
                let label = reader.name()?.into();
                profile
                    .keys
                    .push((label, [key_named(reader.name()?)?, key_named(reader.name()?)?]));
            }
            Ok(profile)
        })
    }

    pub(super) fn file(&self) -> Vec<u8> {
        let mut out = Writer::default();
        out.value(&self.lessons);
        out.some_settings(&self.settings, |setting, values| {
            !setting.defaults().eq(values.iter().copied())
        });
        out.count(self.keys.len());
        for (label, keys) in &self.keys {
            out.name(label);
            keys.iter().for_each(|key| out.name(key.map_or("", Key::name)));
        }
        FileKind::Profile.seal(&out.0)
    }
}

fn key_named(name: &str) -> Result<Option<Key>, Fault> {
    match Key::ALL.iter().find(|key| key.name() == name) {
        Some(key) if key.is_reserved() => Err(Fault::Damaged),
        None if !name.is_empty() => Err(Fault::Newer),
        known => Ok(known.copied()),
    }
}
