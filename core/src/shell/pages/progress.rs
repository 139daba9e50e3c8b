//! Where the player's progress is kept, and taking it to another device.

use super::dialog::{dialog, question, rows};
use super::{ROW, Request, Shell, next_row};
use crate::draw::{Icon, TextStyle};
use crate::settings::{Shelf, modes};
use crate::ui::{Button, GAP};
use core::fmt;

impl Shell {
    pub(super) fn progress_page(&mut self) -> Option<Request> {
        let (transfer, trouble) = (&self.transfer, self.progress.trouble());
        let about = fmt::from_fn(|f| {
            match trouble {
                Some(why) => write!(f, "Your progress cannot be saved: {why}."),
                None => write!(f, "Your progress is saved as you play, in {}.", transfer.place),
            }?;
            f.write_str("\n\nExport puts your games, scores and settings in one file, to keep or to import on another device.")
        });
        let (plain, strong) = (self.ui.theme.body(), TextStyle::bold(14.5, self.ui.theme.text));
        let paragraphs: [(&dyn fmt::Display, _); 2] =
            [(&about, plain), (&transfer.outcome, strong)];
        let paragraphs = &paragraphs[..if transfer.outcome.is_empty() { 1 } else { 2 }];
        let height = |width| {
            let words =
                paragraphs.iter().map(|(text, style)| style.height(text, width) + 2.0 * GAP);
            words.sum::<f32>() + rows(1 + usize::from(transfer.can_undo), ROW)
        };
        dialog(&mut self.ui, "Your progress", 460.0, height, |ui, column| {
            for (text, style) in paragraphs {
                let used = ui.draw.paragraph(text, *column, *style);
                next_row(column, used + GAP);
            }
            let row = next_row(column, ROW);
            let export =
                ui.button(row.column(0, 2, GAP), Button::new("Export").with_icon(Icon::UPLOAD));
            let import =
                ui.button(row.column(1, 2, GAP), Button::new("Import").with_icon(Icon::DOWNLOAD));
            let undo = Button::new("Undo the last import").with_icon(Icon::RESTART);
            let undo = transfer.can_undo && ui.button(next_row(column, ROW), undo);
            (export.then_some(Request::Export))
                .or(import.then_some(Request::ChooseImport))
                .or(undo.then_some(Request::UndoImport))
        })
    }

    pub(super) fn import_page(&mut self) -> Option<Request> {
        let (import, name) = self.transfer.offer.as_ref()?;
        if let Some((game, Shelf { mode, slot })) = self.transfer.lone_game {
            let cabinet = &self.slots[game].cabinet;
            let (title, mode) = (cabinet.info.title, modes(cabinet.rulebook.settings)[mode]);
            let text = format_args!(
                "{name} holds a game of {title}.\n\nIt takes the place of any {mode} game in slot {}, which you can undo.",
                slot + 1
            );
            let answers = [("Cancel", Request::Back), ("Open", Request::Import)];
            return question(&mut self.ui, "Open this game?", text, answers);
        }
        let text = format_args!(
            "{name} holds {import}.\n\nIts scores join yours. Its games, settings and options \
             take the place of those here, which you can undo."
        );
        let answers = [("Cancel", Request::Back), ("Import", Request::Import)];
        question(&mut self.ui, "Import progress?", text, answers)
    }
}
