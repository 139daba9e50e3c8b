//! A game's title screen.

use super::{Host, MARGIN, Page, ROW, Request, Shell, next_row};
use crate::draw::{Icon, TextStyle};
use crate::math::{Rect, Vec2, sin, vec2};
use crate::ui::{Button, GAP};

const MENU_WIDTH: f32 = 480.0;
const PLAY_HEIGHT: f32 = 62.0;
const TAGLINE_HEIGHT: f32 = 44.0;
const MAX_LOGO: Vec2 = vec2(600.0, 200.0);

impl Shell {
    pub(super) fn title_page(&mut self, host: &dyn Host) -> Option<Request> {
        let (info, resumable) = (self.slot().cabinet.info, self.slot().run.is_some());
        let in_arcade = self.is_open(Page::Launcher);
        let ui = &mut self.ui;
        let room = ui.viewport.safe.inset(MARGIN);
        let stacked = room.width() < MENU_WIDTH;

        let menu_height = PLAY_HEIGHT + (ROW + GAP) * if stacked { 3.0 } else { 1.0 };
        let below_logo = TAGLINE_HEIGHT + 2.0 * GAP + menu_height;
        let logo_height =
            (room.height() - below_logo - 2.0 * GAP).min(room.width() / 3.0).clamp(0.0, MAX_LOGO.y);
        let mut column = room.middle(vec2(MAX_LOGO.x, logo_height + below_logo));
        let bob = vec2(0.0, 4.0 * sin(self.ambient_time * 1.6));
        ui.draw.sprite(info.logo.within(column.cut_top(logo_height).moved(bob)));
        let tagline = TextStyle::bold(19.0, ui.theme.text).centered().outlined(ui.theme.backdrop);
        ui.draw.label(info.tagline, next_row(&mut column, TAGLINE_HEIGHT), tagline);
        column.cut_top(GAP);

        let width = if stacked { 300.0 } else { MENU_WIDTH };
        let mut menu = column.middle(vec2(width, column.height()));
        let mut request = None;
        let mut offer = |area: Rect, button: Button<'_>, wanted: Request| {
            if ui.button(area, button) {
                request = Some(wanted);
            }
        };
        let row = next_row(&mut menu, PLAY_HEIGHT);
        let main = |label| Button::new(label).with_icon(Icon::PLAY).primary();
        if resumable {
            offer(row.column(0, 2, GAP), main("Continue"), Request::Open(Page::Play));
            offer(row.column(1, 2, GAP), Button::new("New game"), Request::Open(Page::Restart));
        } else {
            offer(row, main("Play"), Request::NewGame);
        }
        let pages = [
            ("Edit game", Icon::SLIDERS, Page::Edit),
            ("How to play", Icon::HELP, Page::Help),
            ("Options", Icon::GEAR, Page::Options),
        ];
        for (index, (label, icon, page)) in pages.into_iter().enumerate() {
            let area = if stacked { next_row(&mut menu, ROW) } else { menu.column(index, 3, GAP) };
            offer(area, Button::new(label).with_icon(icon), Request::Open(page));
        }

        let corner = Rect::new(room.min, Vec2::splat(ROW));
        if in_arcade {
            offer(corner, Button::icon(Icon::BACK, "All games"), Request::Back);
        } else if host.can_quit() {
            offer(corner, Button::icon(Icon::POWER, "Quit"), Request::Quit);
        }
        request
    }
}
