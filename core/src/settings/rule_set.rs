//! Telling the settings that change a game from those that only change its look.

use super::{Kind, MAX_TEXT_CHARS, Setting, Settings};

impl Setting {
    /// Whether two sets of its values make the same game.
    pub(crate) fn plays_alike(&self, these: &[i32], those: &[i32]) -> bool {
        match self.kind {
            _ if self.cosmetic => true,
            Kind::Text(_) => self.length(these) == self.length(those),
            _ => these == those,
        }
    }
}

impl Settings {
    /// Picks out the settings that make a difference in the present mode.
    pub(crate) fn relevance(&self) -> impl Fn(&Setting) -> bool + Copy + use<> {
        let mode = self.mode();
        move |setting| setting.only_in.is_none_or(|only| only == mode)
    }

    /// Whether `other`, which has the same table, makes the same game.
    pub(crate) fn same_rules(&self, other: &Self) -> bool {
        let (mut pairs, is_relevant) = (self.in_force().zip(other.in_force()), self.relevance());
        self.mode() == other.mode()
            && pairs.all(|((setting, these), (_, those))| {
                !is_relevant(setting) || setting.plays_alike(these, those)
            })
    }

    /// Takes from `other` all that leaves the rules as they are.
    pub(crate) fn copy_look_from(&mut self, other: &Self) {
        for (index, (setting, theirs)) in other.iter().enumerate() {
            let ours = self.values_mut(index);
            let shared = match setting.kind {
                _ if setting.cosmetic => ours.len(),
                Kind::Text(_) => setting.length(ours).min(setting.length(theirs)) * MAX_TEXT_CHARS,
                _ => 0,
            };
            ours[..shared].copy_from_slice(&theirs[..shared]);
        }
    }

    /// The same mode and look, under the default rules.
    pub(crate) fn with_standard_rules(&self) -> Self {
        let mut standard = Self::new(self.table);
        standard.copy_look_from(self);
        standard.set_shelf(self.shelf());
        standard
    }
}
