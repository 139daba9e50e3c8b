//! Settings in files. They are stored by key, so one added since keeps its default.

use super::{Damaged, Fault, Reader, Writer};
use crate::settings::{MAX_CELLS, Setting, Settings};
use arrayvec::ArrayVec;

impl Writer {
    pub(crate) fn settings(&mut self, settings: &Settings) {
        self.some_settings(settings, |_, _| true);
    }

    /// Those for which `wanted` is true of their stored values.
    pub(crate) fn some_settings(
        &mut self,
        settings: &Settings,
        wanted: impl Fn(&Setting, &[i32]) -> bool,
    ) {
        let chosen = || settings.iter().filter(|(setting, values)| wanted(setting, values));
        self.value(&(chosen().count() as u8));
        for (setting, values) in chosen() {
            self.name(setting.stored_as);
            self.value(&(values.len() as u8));
            values.iter().for_each(|value| self.value(value));
        }
    }
}

impl Reader<'_> {
    /// Lays the stored settings over `settings`. The checksum has held, so a key or value that is
    /// unknown here is taken for a later release's.
    pub(crate) fn settings(&mut self, settings: &mut Settings) -> Result<(), Fault> {
        for _ in 0..self.value::<u8>()? {
            let key = self.name()?;
            let mut values = ArrayVec::<i32, MAX_CELLS>::new();
            for _ in 0..self.value::<u8>()? {
                values.try_push(self.value()?).map_err(|_| Damaged)?;
            }
            let index = settings.table().iter().position(|setting| setting.stored_as == key);
            if !index.is_some_and(|index| settings.store(index, &values)) {
                return Err(Fault::Newer);
            }
        }
        Ok(())
    }
}
