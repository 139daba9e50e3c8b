//! A game's score tables.

use super::dialog::dialog;
use super::{Page, ROW, Request, Shell, next_row};
use crate::clock::Date;
use crate::draw::{Icon, Paint, TextStyle, grouped};
use crate::math::{Rect, vec2};
use crate::progress::{Entry, PLACES};
use crate::settings::{Capitalized, Differences, Settings, modes};
use crate::ui::{Button, GAP, Ui};
use core::fmt;

const LINE: f32 = 42.0;
const LINE_GAP: f32 = 3.0;

impl Shell {
    pub(super) fn scores_page(&mut self, today: Date) -> Option<Request> {
        let slot = &self.slots[self.current];
        let (scores, is_daily) = (&slot.record.scores, slot.cabinet.rulebook.is_daily);
        let run = slot.played().filter(|_| self.is_open(Page::Play));
        let (rules, seed) =
            run.map_or((&self.page_rules, today.number()), |run| (run.settings(), run.seed()));
        let day = is_daily(rules).then_some(seed);
        let played_seed = slot.played().map(|run| run.seed());

        // This game's table, the other lasting ones, then the daily ones from the latest back.
        let others = scores.tables().iter().filter(|table| !table.is_for(rules, day));
        let lasting = others.clone().filter(|table| table.day.is_none());
        let others = lasting.chain(others.rev().filter(|table| table.day.is_some()));
        let mut tables = [(rules, day, scores.entries(rules, day))]
            .into_iter()
            .chain(others.map(|table| (&table.rules, table.day, &table.entries[..])));
        let (count, shown) = (tables.clone().count(), &mut self.page_state.table);
        let (rules, day, entries) = tables.nth(*shown % count)?;
        self.page_state.scores = entries.iter().map(|entry| entry.points).collect();

        let height = |_| ROW + GAP + PLACES as f32 * (LINE + LINE_GAP) - LINE_GAP;
        dialog(&mut self.ui, "High scores", 500.0, height, |ui, column| {
            let mut header = next_row(column, ROW);
            if count > 1 {
                let back =
                    ui.button(header.cut_left(ROW), Button::icon(Icon::BACK, "Previous table"));
                let next = ui.button(header.cut_right(ROW), Button::icon(Icon::NEXT, "Next table"));
                *shown = (*shown + count + usize::from(next) - usize::from(back)) % count;
            }
            name_table(ui, header.inset_by(vec2(GAP, 0.0)), rules, day);
            for place in 0..PLACES {
                let (area, entry) = (column.cut_top(LINE), entries.get(place));
                column.cut_top(if place + 1 == PLACES { GAP } else { LINE_GAP });
                let is_latest = entry.zip(played_seed).is_some_and(|(entry, seed)| {
                    slot.ranked_scores().any(|it| entry.is_attempt(it.points, it.details, seed))
                });
                let details = line(ui, area, place, entry, is_latest);
                if let Some(entry) = entry {
                    (slot.cabinet.face.draw_score)(
                        ui,
                        details,
                        entry.details,
                        rules_look(slot.settings(), rules),
                    );
                }
            }
            None
        })
    }
}

/// Stored tables keep no look, so one under the player's own rules borrows theirs.
fn rules_look<'a>(own: &'a Settings, table: &'a Settings) -> &'a Settings {
    if own.same_rules(table) { own } else { table }
}

fn name_table(ui: &mut Ui, mut area: Rect, rules: &Settings, day: Option<u64>) {
    let name = fmt::from_fn(|f| {
        write!(f, "{}", Capitalized(modes(rules.table())[rules.shelf().mode]))?;
        day.map_or(Ok(()), |seed| match Date::from_number(seed) {
            Some(date) => write!(f, " · {date}"),
            None => write!(f, " · seed {seed}"),
        })
    });
    ui.draw.label(name, area.cut_top(26.0), TextStyle::bold(17.0, ui.theme.text).centered());
    ui.draw.label(Differences(rules), area, TextStyle::regular(13.5, ui.theme.muted).centered());
}

/// Returns the room left for the game's own details.
fn line(ui: &mut Ui, area: Rect, place: usize, entry: Option<&Entry>, is_latest: bool) -> Rect {
    let theme = ui.theme;
    let radius = theme.radius.min(10.0);
    ui.draw.rect(area, radius, theme.sunken.faded(if entry.is_some() { 1.0 } else { 0.45 }));
    if is_latest {
        ui.draw.rect(area, radius, Paint::outline(theme.accent, 2.5));
    }
    let mut row = area.inset_by(vec2(8.0, 0.0));
    let rank = row.cut_left(26.0);
    match entry {
        Some(_) if place == 0 => ui.draw.icon(Icon::TROPHY, rank.center(), 20.0, theme.accent),
        _ => ui.draw.label(place + 1, rank, TextStyle::bold(14.0, theme.muted).centered()),
    }
    let Some(entry) = entry else {
        let words = if place == 0 { "No scores yet" } else { "" };
        ui.draw.label(words, row.inset_by(vec2(GAP, 0.0)), theme.body());
        return row;
    };
    let mut figures = row.cut_right(92.0).inset_by(vec2(4.0, 3.0));
    let points = TextStyle::bold(17.0, theme.text).right();
    ui.draw.label(grouped(entry.points), figures.cut_top(22.0), points);
    ui.draw.label(entry.date, figures, TextStyle::regular(11.5, theme.muted).right());
    row.inset_by(vec2(6.0, 3.0))
}
