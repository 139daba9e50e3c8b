//! The edit panel, made from a game's table of settings. Changes go to the preview beside it, and
//! reach the real game only when applied.

use super::dialog::{PADDING, question, title_bar};
use super::{MARGIN, ROW, Request, Shell, next_row};
use crate::draw::{Color, Icon, TextStyle};
use crate::math::{Rect, vec2};
use crate::settings::{Capitalized, Kind, Setting, Settings, Shown};
use crate::ui::{Button, GAP, Stepper, TOUCH_TARGET, Ui, Viewport};

const PANEL_WIDTH: f32 = 400.0;
const SHORT_PANEL: f32 = 420.0;
/// The share of an upright screen that the panel takes.
const PANEL_SHARE: f32 = 0.6;
/// The colours on offer. Files can give any other.
const PALETTE: [(&str, i32); 14] = [
    ("White", 0xFFFFFF),
    ("Red", 0xFF3B3B),
    ("Orange", 0xFF8C26),
    ("Yellow", 0xFFE033),
    ("Lime", 0xA6F03C),
    ("Green", 0x2ECC5B),
    ("Teal", 0x1FD6BA),
    ("Sky", 0x45C4FF),
    ("Blue", 0x3D6BFF),
    ("Violet", 0x9152FF),
    ("Magenta", 0xF043E0),
    ("Pink", 0xFF8FB8),
    ("Brown", 0x8F5A2E),
    ("Black", 0x1A1A22),
];

pub(super) struct Split {
    pub preview: Rect,
    panel: Rect,
}

pub(super) fn split(viewport: &Viewport) -> Split {
    let mut preview = viewport.safe;
    let panel = if viewport.upright() {
        preview.cut_bottom(preview.height() * PANEL_SHARE)
    } else {
        preview.cut_right((PANEL_WIDTH + MARGIN).min(preview.width() * PANEL_SHARE))
    };
    Split { preview, panel: panel.inset(MARGIN * 0.66) }
}

impl Shell {
    pub(super) fn unapplied_page(&mut self) -> Option<Request> {
        let answers = [
            ("Discard", Request::CloseEdit { apply: false }),
            ("Apply", Request::CloseEdit { apply: true }),
        ];
        question(
            &mut self.ui,
            "Apply your changes?",
            "So far they have only changed the preview.",
            answers,
        )
    }

    pub(super) fn edit_page(&mut self) -> Option<Request> {
        let (ui, slot) = (&mut self.ui, &mut self.slots[self.current]);
        let (preview, draft) = (slot.preview.as_mut()?.simulation_mut(), &mut slot.draft);
        let settled = &mut slot.settled_draft;
        if !ui
            .input
            .pointers()
            .any(|pointer| !pointer.pressed && (pointer.held || pointer.released))
        {
            settled.copy_from(draft);
        }
        let panel = split(&ui.viewport).panel;
        ui.panel(panel);
        let mut inner = panel.inset_by(vec2(PADDING, 12.0));
        let mut header = next_row(&mut inner, TOUCH_TARGET);
        // On a short screen the tabs take the title's place.
        let (title, tabs) = if panel.height() < SHORT_PANEL {
            ("", header.cut_left(header.width() - TOUCH_TARGET - GAP))
        } else {
            ("Edit game", next_row(&mut inner, TOUCH_TARGET))
        };

        let groups = draft.table().chunk_by(|a, b| a.group == b.group).map(|run| run[0].group);
        let tab = &mut self.page_state.tab;
        if ui.choice(tabs, "Tab", groups.clone(), tab) {
            ui.rewind_scroll();
        }
        let group = groups.clone().nth(*tab);
        let footer = inner.cut_bottom(ROW);
        inner.cut_bottom(GAP + 4.0);
        inner.cut_top(4.0);
        ui.scrolling(inner, |ui, column| {
            for (index, setting) in draft.table().iter().enumerate() {
                let (min, max, _) = setting.kind.range();
                if Some(setting.group) == group && min < max {
                    ui.scoped(setting.key, |ui| edit_setting(ui, column, [draft, settled], index));
                }
            }
        });

        if ui.button(footer.column(0, 2, GAP), Button::new("Reset").with_icon(Icon::RESTART)) {
            draft.reset();
        }
        if draft != preview.settings() {
            preview.edit(draft);
        }
        let apply = Button::new("Apply").with_icon(Icon::CHECK).primary();
        let applied = ui.button(footer.column(1, 2, GAP), apply);
        title_bar(ui, header, title).or(applied.then_some(Request::CloseEdit { apply: true }))
    }
}

fn edit_setting(
    ui: &mut Ui,
    column: &mut Rect,
    [draft, settled]: [&mut Settings; 2],
    index: usize,
) {
    let setting = &draft.table()[index];
    let is_list = !setting.items.is_empty();
    // A lone stepper carries its own label.
    if is_list || matches!(setting.kind, Kind::Choice(_)) {
        ui.draw.label(setting.label, column.cut_top(26.0), ui.theme.label());
    }
    let help = |ui: &mut Ui, column: &mut Rect| {
        let style = TextStyle::regular(13.0, ui.theme.muted);
        let used = ui.draw.paragraph(setting.help, *column, style);
        column.cut_top(used + 6.0);
    };
    if is_list {
        help(ui, column);
    }
    for item in 0..setting.capacity() {
        let label = setting.items.get(item).unwrap_or(&setting.label);
        let row = column.cut_top(ROW);
        column.cut_top(6.0);
        if let Some(wanted) = edit_value(ui, row, setting, label, draft.list(setting.key)[item]) {
            // Neighbours that a drag pushed aside spring back when it retreats.
            draft.copy_from(settled);
            draft.adjust(index, item, wanted);
        }
    }
    if !is_list {
        help(ui, column);
    }
    column.cut_top(GAP);
}

fn edit_value(ui: &mut Ui, row: Rect, setting: &Setting, label: &str, value: i32) -> Option<i32> {
    match setting.kind {
        Kind::Whole { min, max, step } | Kind::Decimal { min, max, step } => {
            ui.stepper(row, Stepper::new(label, min, max, step), value, Shown(setting, value))
        }
        Kind::Choice(words) => {
            let mut chosen = value as usize;
            let options = words.iter().map(|word| Capitalized(word));
            ui.choice(row, label, options, &mut chosen).then_some(chosen as i32)
        }
        Kind::Text(_) => None,
        Kind::Color => {
            let known = PALETTE.iter().position(|&(_, color)| color == value);
            let stepper = Stepper::new(label, 0, PALETTE.len() as i32 - 1, 1);
            let stepper = stepper.with_swatch(Color::hex(value as u32));
            let name = known.map_or("Custom", |index| PALETTE[index].0);
            ui.stepper(row, stepper, known.unwrap_or(0) as i32, name)
                .map(|index| PALETTE[index as usize].1)
        }
    }
}
