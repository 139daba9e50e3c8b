//! The bottom bar: the tools, and the turn's buttons. These have keys of their own, so they stay out
//! of the way of a page's.

use super::{Hud, Status};
use crate::view::layout::BAR;
use crate::view::panel::Page;
use crate::view::{Wish, art};
use pentacade_core::draw::{Icon, Sprite, TextStyle};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::ui::{Button, Ui};

/// Of a button with its name beside its picture. A narrow one has it below.
const WIDE: f32 = 104.0;
const GAP: f32 = 6.0;

impl Hud {
    pub(super) fn tools(
        &mut self,
        ui: &mut Ui,
        mut bar: Rect,
        is_roomy: bool,
        is_at_war: bool,
        status: Status,
    ) -> Option<Wish> {
        let mut tools: [(Sprite, &str, Wish); 5] = [
            (art::UI_REPORT, "Report", Wish::Open(Page::Report)),
            (art::UI_ROUTE, "Routes", Wish::ToggleRoutes),
            (art::UI_HOME, "Castle", Wish::Home),
            (art::UI_LEDGER, "Ledger", Wish::Open(Page::Ledger)),
            (art::UI_REFERENCE, "Book", Wish::Open(Page::Book)),
        ];
        if is_at_war {
            // The bar of goods opens the ledger too.
            tools[3] = (art::UI_CROWN, "War", Wish::Open(Page::War));
            tools[1..4].rotate_right(1);
        }
        let width = if is_roomy && bar.width() >= 5.0 * (WIDE + GAP) { WIDE } else { BAR };
        let (count, mut wish) = (((bar.width() + GAP) / (width + GAP)) as usize, None);
        for (sprite, label, tool) in tools.into_iter().take(count) {
            let area = bar.cut_left(width + GAP).cut_left(width);
            let is_on = matches!(tool, Wish::ToggleRoutes) && status.shows_routes;
            let (is_pressed, picture) = self.named_button(ui, area, label, is_on, status.is_live);
            wish = wish.or(is_pressed.then_some(tool));
            art::framed(&mut ui.draw, sprite, picture);
            if matches!(tool, Wish::Open(Page::Report)) && status.troubles > 0 {
                let spot = area.at(1.0, 0.0) + vec2(-6.0, 4.0);
                ui.draw.circle(spot, 10.0, art::RED);
                ui.draw.text(
                    status.troubles.min(99),
                    spot,
                    TextStyle::bold(12.0, art::INK).centered(),
                );
            }
        }
        wish
    }

    pub(super) fn turn(&mut self, ui: &mut Ui, mut bar: Rect, status: Status) -> Option<Wish> {
        let width = if bar.width() >= 3.0 * WIDE { WIDE } else { BAR };
        let run = if status.is_running { (Icon::PAUSE, "Stop") } else { (Icon::FASTER, "Run") };
        let mut wish = None;
        for ((icon, label), asked) in [((Icon::UNDO, "Undo"), Wish::Undo), (run, Wish::ToggleRun)] {
            let area = bar.cut_left(width + GAP).cut_left(width);
            let (is_pressed, picture) = self.named_button(ui, area, label, false, status.is_live);
            wish = wish.or(is_pressed.then_some(asked));
            ui.draw.icon(icon, picture.center(), 20.0, ui.theme.text);
            match asked {
                Wish::Undo if !status.can_undo => {
                    ui.draw.rect(area, ui.theme.radius, ui.theme.panel.faded(0.6))
                }
                Wish::ToggleRun if status.advice.is_waiting && !status.is_running => {
                    art::star(&mut ui.draw, area, ui.theme.radius)
                }
                _ => {}
            }
        }
        let ends =
            self.button(ui, bar, "End turn", Button::new("End turn").primary(), status.is_live);
        wish.or(ends.then_some(Wish::EndTurn))
    }

    /// Returns whether it was pressed, and where its picture goes.
    fn named_button(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        label: &str,
        is_on: bool,
        is_live: bool,
    ) -> (bool, Rect) {
        let look = if is_on { Button::new("").primary() } else { Button::new("") };
        let is_pressed = self.button(ui, area, label, look, is_live);
        let ink = if is_on { ui.theme.on_accent } else { ui.theme.text };
        let mut face = area.inset_by(vec2(0.0, 3.0)).moved(vec2(0.0, -1.5));
        let (picture, style) = if area.width() > BAR + GAP {
            (face.cut_left(42.0), TextStyle::bold(14.5, ink))
        } else {
            (face.cut_top(28.0), TextStyle::bold(10.5, ink).centered())
        };
        ui.draw.label(label, face, style);
        (is_pressed, picture.middle(Vec2::splat(26.0)))
    }

    fn button(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        label: &str,
        look: Button<'_>,
        is_live: bool,
    ) -> bool {
        self.covered.push(area);
        let response = is_live.then(|| ui.scoped("bar", |ui| ui.tappable(label, area)));
        let (lit, sunk) = response.map_or((0.0, 0.0), |it| (it.lit, it.sunk));
        ui.draw_button(area, look, lit, sunk);
        response.is_some_and(|response| response.clicked)
    }
}
