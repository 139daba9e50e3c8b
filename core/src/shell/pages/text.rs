//! Typing one of a game's texts.

use super::dialog::dialog;
use super::edit::Field;
use super::{Request, Shell};
use crate::settings::MAX_TEXT_CHARS;
use crate::ui::{GAP, TextEntry, Typed};

impl Shell {
    pub(super) fn text_page(&mut self) -> Option<Request> {
        let (draft, toasts) = (self.draft.as_mut()?, &mut self.toasts);
        let Field { index, item } = draft.field;
        let title = draft.settings.table()[index].item_label(item);
        dialog(&mut self.ui, title, 560.0, TextEntry::height, |ui, column| {
            let area = column.cut_top(TextEntry::height(column.width()));
            column.cut_top(GAP);
            let refusal = match draft.typing.show(ui, area, MAX_TEXT_CHARS)? {
                Typed::Done => match draft.settings.set_text(index, item, draft.typing.text()) {
                    Ok(()) => return Some(Request::Back),
                    Err(_) => format_args!("Type at least one character."),
                },
                Typed::TooLong => {
                    format_args!("There is room for {} characters.", const { MAX_TEXT_CHARS })
                }
                Typed::Unknown => {
                    format_args!("Only Latin letters, digits and signs can be shown.")
                }
            };
            toasts.refuse(refusal);
            None
        })
    }
}
