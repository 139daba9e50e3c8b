//! The edit panel, made from a game's table of settings. Changes go to the preview beside it, and
//! reach the real game only when applied.

use super::dialog::{PADDING, question, title_bar};
use super::{MARGIN, ROW, Request, Shell, next_row};
use crate::draw::{Color, Icon, TextStyle};
use crate::math::{Rect, vec2};
use crate::settings::{Capitalized, Kind, Settings, Shown};
use crate::shell::draft::{Carry, Draft};
use crate::ui::{Button, GAP, Stepper, TOUCH_TARGET, Ui, Viewport};

const ITEM_LABEL_WIDTH: f32 = 54.0;
const PANEL_WIDTH: f32 = 400.0;
const SHORT_PANEL: f32 = 420.0;
/// The share of an upright screen that the panel takes.
const PANEL_SHARE: f32 = 0.6;

/// One item of one setting, by their places in the table.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::shell) struct Field {
    pub index: usize,
    pub item: usize,
}

pub(super) struct Split {
    pub preview: Rect,
    pub panel: Rect,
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
        let answers =
            [("Discard", Request::DiscardEdit), ("Apply", Request::ApplyEdit(Carry::Ask))];
        question(
            &mut self.ui,
            "Apply your changes?",
            "So far they have only changed the preview.",
            answers,
        )
    }

    pub(super) fn new_rules_page(&mut self) -> Option<Request> {
        let text = "Your score so far is entered under the old rules. You can carry on under the \
                    new ones, but only a fresh start counts for their table.";
        let answers = [
            ("Carry on", Request::ApplyEdit(Carry::On)),
            ("New game", Request::ApplyEdit(Carry::NewGame)),
        ];
        question(&mut self.ui, "New rules", text, answers)
    }

    /// Passes the last frame's changes on to the preview.
    pub(super) fn follow_draft(&mut self) {
        if let Some(Draft { settings, preview, .. }) = &mut self.draft
            && settings != preview.simulation().settings()
        {
            preview.simulation_mut().edit(settings);
        }
    }

    pub(super) fn edit_page(&mut self) -> Option<Request> {
        let (ui, Draft { settings: draft, settled, tab, .. }) =
            (&mut self.ui, self.draft.as_mut()?);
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

        let is_relevant = draft.relevance();
        let runs = draft.table().chunk_by(|a, b| a.group == b.group);
        let groups = runs.filter(|run| run.iter().any(is_relevant)).map(|run| run[0].group);
        if ui.choice(tabs, "Tab", groups.clone(), tab) {
            ui.rewind_scroll();
        }
        let group = groups.clone().nth(*tab);
        let footer = inner.cut_bottom(ROW);
        inner.cut_bottom(GAP + 4.0);
        inner.cut_top(4.0);
        let mut opened = None;
        ui.scrolling(inner, |ui, column| {
            for (index, setting) in draft.table().iter().enumerate() {
                if Some(setting.group) == group
                    && is_relevant(setting)
                    && !setting.picks_shelf()
                    && draft.is_in_force(index)
                {
                    let edit = |ui: &mut Ui| edit_setting(ui, column, [draft, settled], index);
                    opened = ui.scoped(setting.key, edit).or(opened);
                }
            }
        });

        if ui.button(footer.column(0, 2, GAP), Button::new("Reset").with_icon(Icon::RESTART)) {
            draft.reset();
        }
        let apply = Button::new("Apply").with_icon(Icon::CHECK).primary();
        let applied = ui.button(footer.column(1, 2, GAP), apply);
        title_bar(ui, header, title)
            .or(applied.then_some(Request::ApplyEdit(Carry::Ask)))
            .or(opened.map(Request::EditField))
    }
}

/// Returns the item that was tapped, if that needs a page of its own.
fn edit_setting(
    ui: &mut Ui,
    column: &mut Rect,
    [draft, settled]: [&mut Settings; 2],
    index: usize,
) -> Option<Field> {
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
    let next_row = |column: &mut Rect| column.cut_top(ROW + 6.0).cut_top(ROW);
    let (least, most) = (setting.least as i32, setting.capacity() as i32);
    if matches!(setting.kind, Kind::Text(_)) && least < most {
        let (stepper, length) =
            (Stepper::new("How many", least, most, 1), draft.length(setting.key));
        if let Some(wanted) = ui.stepper(next_row(column), stepper, length as i32, length) {
            draft.copy_from(settled);
            draft.resize(index, wanted as usize);
        }
    }
    let mut opened = None;
    for item in 0..draft.length(setting.key) {
        let (mut row, label) = (next_row(column), setting.item_label(item));
        let value = draft.list(setting.key)[item];
        let wanted = match setting.kind {
            Kind::Whole { min, max, step } | Kind::Decimal { min, max, step } => {
                ui.stepper(row, Stepper::new(label, min, max, step), value, Shown(setting, value))
            }
            Kind::Choice(words) => {
                if is_list {
                    ui.draw.label(label, row.cut_left(ITEM_LABEL_WIDTH), ui.theme.label());
                }
                let (options, mut chosen) =
                    (words.iter().map(|word| Capitalized(word)), value as usize);
                ui.choice(row, label, options, &mut chosen).then_some(chosen as i32)
            }
            Kind::Color | Kind::Text(_) => {
                let field = Field { index, item };
                opened = field_row(ui, row, draft, field).then_some(field).or(opened);
                None
            }
        };
        if let Some(wanted) = wanted {
            // Neighbours that a drag pushed aside spring back when it retreats.
            draft.copy_from(settled);
            draft.adjust(index, item, wanted);
        }
    }
    if !is_list {
        help(ui, column);
    }
    column.cut_top(GAP);
    opened
}

/// Shows a colour or a text, and returns whether it was pressed.
fn field_row(ui: &mut Ui, area: Rect, draft: &Settings, Field { index, item }: Field) -> bool {
    let (setting, theme) = (&draft.table()[index], ui.theme);
    let (label, is_text) = (setting.item_label(item), matches!(setting.kind, Kind::Text(_)));
    let response =
        ui.clickable(format_args!("{label} {}", if is_text { "name" } else { "colour" }), area);
    ui.draw.rect(area, theme.radius, theme.sunken.mix(theme.raised, 0.5 * response.lit));
    let mut row = area.inset_by(vec2(14.0, 0.0));
    ui.draw.icon(Icon::PENCIL, row.cut_right(28.0).at(0.65, 0.5), 17.0, theme.muted);
    let style = TextStyle::bold(15.0, theme.text);
    ui.draw.label(label, row.cut_left(style.width(label) + GAP), style);
    if is_text {
        ui.draw.label(
            draft.text(setting.key, item),
            row,
            TextStyle::regular(16.0, theme.text).right(),
        );
    } else {
        let color = Color::hex(draft.list(setting.key)[item] as u32);
        ui.swatch(row.cut_right(64.0).inset_by(vec2(0.0, 10.0)), color);
    }
    ui.focus_ring(response, area, theme.radius);
    response.clicked
}
