//! A game's title screen.

use super::{Host, MARGIN, Page, ROW, Request, Shell, next_row};
use crate::draw::{Icon, TextStyle};
use crate::math::{Rect, Vec2, sin, vec2};
use crate::settings::{Capitalized, Setting, has_slots, modes};
use crate::ui::{Button, GAP};
use core::fmt;

const MENU_WIDTH: f32 = 600.0;
const NARROW_MENU_WIDTH: f32 = 340.0;
const PLAY_HEIGHT: f32 = 62.0;
const TAGLINE_HEIGHT: f32 = 40.0;
const MAX_LOGO: Vec2 = vec2(600.0, 200.0);

impl Shell {
    pub(super) fn title_page(&mut self, host: &dyn Host) -> Option<Request> {
        let in_arcade = self.is_open(Page::Launcher);
        let starts = self.ways_to_start(host);
        let (ui, slot) = (&mut self.ui, &self.slots[self.current]);
        let (info, face) = (slot.cabinet.info, slot.cabinet.face);
        let (table, mut shelf) = (slot.settings().table(), slot.settings().shelf());
        let (modes, slots) =
            (modes(table), slot.settings().slot_setting().filter(|_| has_slots(table)));
        let pages = [
            face.keeps_scores.then_some(("Scores", Icon::TROPHY, Page::Scores)),
            (!table.is_empty()).then_some(("Edit game", Icon::SLIDERS, Page::Edit)),
            (!info.tips.is_empty()).then_some(("How to play", Icon::HELP, Page::Help)),
            Some(("Options", Icon::GEAR, Page::Options)),
        ];
        let count = pages.iter().flatten().count();

        ui.start_at_main_button();
        let room = ui.viewport.safe.inset(MARGIN);
        let is_narrow = room.width() < MENU_WIDTH.min(room.height());
        let (width, across) =
            if is_narrow { (NARROW_MENU_WIDTH, 2 - count % 2) } else { (MENU_WIDTH, count) };
        let choices = usize::from(modes.len() > 1) + usize::from(slots.is_some());
        let choices_across = if is_narrow { 1 } else { choices.max(1) };
        let menu_rows = count / across + choices / choices_across;
        let below_logo = TAGLINE_HEIGHT + GAP + PLAY_HEIGHT + (ROW + GAP) * menu_rows as f32;
        let logo_height =
            (room.height() - below_logo).min(room.width() / 3.0).clamp(0.0, MAX_LOGO.y);
        let mut column = room.middle(vec2(MAX_LOGO.x, logo_height + below_logo));
        // A little above the middle looks centred.
        column = column.moved(vec2(0.0, (room.min.y - column.min.y) * 0.3));
        let bob = vec2(0.0, 4.0 * sin(self.ambient_time * 1.6));
        ui.draw.sprite(info.logo.within(column.cut_top(logo_height).moved(bob)));
        let tagline = TextStyle::bold(18.0, ui.theme.text).centered().outlined(ui.theme.panel);
        let (summary, about) =
            (slot.summary(), face.modes.get(shelf.mode).unwrap_or(&info.tagline));
        let words = summary.as_deref().unwrap_or(about);
        ui.draw.label(words, next_row(&mut column, TAGLINE_HEIGHT), tagline);

        let mut menu = column.middle(vec2(width, column.height()));
        let mut row = menu;
        let [first, second] = [0, 1].map(|index| {
            if index < choices && index % choices_across == 0 {
                row = next_row(&mut menu, ROW);
            }
            row.column(index % choices_across, choices_across, GAP)
        });
        if modes.len() > 1 {
            ui.choice(first, "Mode", modes.iter().map(|name| Capitalized(name)), &mut shelf.mode);
        }
        if let Some(setting) = slots {
            let names = (1..=setting.slots()).map(|number| slot_name(setting, number));
            let label = if setting.counts_players() { "Players" } else { "Save" };
            ui.choice(if choices == 1 { first } else { second }, label, names, &mut shelf.slot);
        }
        let mut request = (shelf != slot.settings().shelf()).then_some(Request::Shelf(shelf));
        let mut offer = |area: Rect, button: Button<'_>, wanted: Request| {
            if ui.button(area, button) {
                request = Some(wanted);
            }
        };
        let row = next_row(&mut menu, PLAY_HEIGHT);
        let ((label, wanted), other) = starts;
        let main = Button::new(label).with_icon(Icon::PLAY).primary();
        offer(row.column(0, 1 + other.iter().len(), GAP), main, wanted);
        if let Some((label, wanted)) = other {
            offer(row.column(1, 2, GAP), Button::new(label), wanted);
        }
        let mut row = menu;
        for (index, (label, icon, page)) in pages.into_iter().flatten().enumerate() {
            if index % across == 0 {
                row = next_row(&mut menu, ROW);
            }
            let button = Button::new(label).with_icon(icon);
            offer(row.column(index % across, across, GAP), button, Request::Open(page));
        }

        let corner = Rect::new(room.min, Vec2::splat(ROW));
        if in_arcade {
            offer(corner, Button::icon(Icon::BACK, "All games"), Request::Back);
        } else if host.can_quit() {
            offer(corner, Button::icon(Icon::POWER, "Quit"), Request::Quit);
        }
        request
    }

    /// The main button, and the one beside it.
    fn ways_to_start(&self, host: &dyn Host) -> (Start, Option<Start>) {
        let (resume, restart) = (("Continue", Request::Continue), Request::Open(Page::Restart));
        match self.slot().unfinished() {
            None => (("Play", Request::NewGame), None),
            Some(run) if self.slot().is_daily() && run.seed() != self.plan.daily_seed(host) => {
                (("Play today's", restart), Some(resume))
            }
            Some(_) => (resume, Some(("New game", restart))),
        }
    }
}

fn slot_name(setting: &Setting, number: usize) -> impl fmt::Display {
    fmt::from_fn(move |out| match (setting.counts_players(), number) {
        (true, 1) => out.write_str("1 player"),
        (true, _) => write!(out, "{number} players"),
        (false, _) => write!(out, "Slot {number}"),
    })
}

type Start = (&'static str, Request);
