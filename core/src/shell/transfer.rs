//! Exporting and importing the player's progress.

use super::navigation::Page;
use super::slot::Slot;
use super::{Delivery, Host, Shell};
use crate::draw::Icon;
use crate::progress::Import;
use crate::session::Rulebook;
use crate::settings::Shelf;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// What the pages about progress show.
#[derive(Default)]
pub(super) struct Transfer {
    /// Where progress is kept.
    pub place: String,
    /// How the last export or import went.
    pub outcome: String,
    pub can_undo: bool,
    /// The import that awaits a yes, and what to call it.
    pub offer: Option<(Import, String)>,
    /// The index of the game and the shelf, if that import is one saved game.
    pub lone_game: Option<(usize, Shelf)>,
}

impl Shell {
    pub(super) fn begin_transfer(&mut self, host: &mut dyn Host) {
        self.save(host);
        let can_undo = self.progress.before_import(host.storage(), &self.rulebooks()).is_some();
        self.transfer =
            Transfer { place: host.storage().place().into(), can_undo, ..Transfer::default() };
    }

    pub(super) fn export(&mut self, host: &mut dyn Host) {
        let file = self.progress.export(host.storage(), &self.rulebooks());
        let name = format!("progress-{}.pentacade", host.today().number());
        self.transfer.outcome = host.hand_over(&name, &file).unwrap_or_else(|failure| failure);
    }

    /// Tells the player how an export ended, where [`Host::hand_over`] could not yet say.
    pub fn report_export(&mut self, outcome: String) {
        if self.page() == Page::Progress {
            self.transfer.outcome = outcome;
        } else {
            self.toasts.notice(Icon::UPLOAD, outcome);
        }
    }

    /// Looks at a file that the player has chosen or dropped.
    pub(super) fn take_delivery(&mut self, host: &mut dyn Host) {
        let Some(delivery) = host.take_delivery() else { return };
        let games = self.rulebooks();
        let offer =
            delivery.and_then(|Delivery { name, bytes }| match Import::parse(&games, &bytes) {
                Ok(import) => Ok((import, format!("“{name}”"))),
                Err(error) => Err(format!("Cannot import “{name}”: {error}.")),
            });
        match offer {
            Ok(_) if self.is_open(Page::Edit) => {
                self.toasts.refuse("Close the edit panel, then drop the file again.")
            }
            Ok(offer) => self.offer_import(offer),
            Err(reason) if self.page() == Page::Progress => self.transfer.outcome = reason,
            Err(reason) => self.toasts.refuse(reason),
        }
    }

    pub(super) fn offer_undo(&mut self, host: &mut dyn Host) {
        if let Some(before) = self.progress.before_import(host.storage(), &self.rulebooks()) {
            self.offer_import((before, "What was here before the last import".into()));
        }
    }

    pub(super) fn import(&mut self, host: &mut dyn Host) {
        let Some((import, _)) = self.transfer.offer.take() else { return };
        self.save(host);
        self.progress.import(host.storage(), &self.rulebooks(), &import);
        self.slots.iter_mut().for_each(Slot::drop_run);
        self.load_choices(host);
        if let Some((game, shelf)) = self.transfer.lone_game {
            self.slots[game].choose_shelf(shelf);
            self.open_game(game, host);
            return self.toasts.notice(Icon::CHECK, "The game is ready to continue.");
        } else if self.is_open(Page::Title) {
            self.open_game(self.current, host);
        } else {
            self.return_to(Page::Launcher);
        }
        self.toasts.notice(Icon::CHECK, "Progress imported.");
    }

    fn offer_import(&mut self, offer: (Import, String)) {
        self.transfer.lone_game = offer.0.lone_game(&self.rulebooks());
        self.transfer.offer = Some(offer);
        if self.page() == Page::Play {
            self.open(Page::Pause);
        }
        if self.page() != Page::Import {
            self.open(Page::Import);
        }
    }

    fn rulebooks(&self) -> Vec<Rulebook> {
        self.slots.iter().map(|slot| slot.cabinet.rulebook).collect()
    }
}
