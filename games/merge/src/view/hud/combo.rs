//! The combo counter: the links of the latest chain, and what a long one would earn.

use super::{Scene, caption, card};
use crate::rules::{Event, REWARDED_LINK};
use crate::view::art::{self, GOLD, INK};
use pentacade_core::draw::{Paint, TextStyle};
use pentacade_core::math::{Rect, Vec2, exp, vec2};
use pentacade_core::ui::Ui;

/// How many links have a bead. The last stands for any longer chain too.
const BEADS: u32 = 5;

#[derive(Default)]
pub struct Combo {
    links: u32,
    swell: f32,
}

impl Combo {
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Placed { .. } | Event::Used(_) | Event::Undone => self.links = 0,
            Event::Merged { link, .. } | Event::Jackpot { link, .. } => {
                (self.links, self.swell) = (link, 1.0)
            }
            _ => {}
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.swell *= exp(-9.0 * seconds);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, scene: &Scene<'_>) {
        let (mut inner, theme) = (card(ui, area), ui.theme);
        let heading = inner.cut_top(24.0);
        ui.draw.label("COMBO", heading, caption(ui));
        if scene.rules.best_chain() > 1 && heading.width() > 110.0 {
            ui.draw.label(
                format_args!("best ×{}", scene.rules.best_chain()),
                heading,
                caption(ui).right(),
            );
        }
        let place = |link: u32| inner.column(link as usize - 1, BEADS as usize, 0.0);
        ui.draw.line(place(1).center(), place(BEADS).center(), 5.0, theme.sunken);
        if self.links > 1 {
            ui.draw.line(place(1).center(), place(self.links.min(BEADS)).center(), 5.0, GOLD);
        }
        for link in 1..=BEADS {
            let (center, is_lit) = (place(link).center(), link <= self.links);
            let swells = link == self.links.min(BEADS) && !scene.comfort.reduced_motion;
            let radius = (place(link).size().min_element() * 0.44)
                * (1.0 + 0.3 * self.swell * f32::from(swells));
            ui.draw.circle(center, radius, if is_lit { GOLD } else { theme.sunken });
            if is_lit {
                ui.draw.circle(center, radius, Paint::outline(INK, 2.0));
            }
            let count = if link == BEADS { self.links.max(link) } else { link };
            let style =
                TextStyle::bold(radius * 0.8, if is_lit { INK } else { theme.muted }).centered();
            ui.draw.text(format_args!("×{count}"), center, style);
            if let Some(power) = scene.rules.next_reward().filter(|_| link == REWARDED_LINK) {
                let corner = Rect::centered(center + vec2(0.85, 0.85) * radius, Vec2::splat(24.0));
                let prize = art::framed(&ui.draw, art::power_sprite(power), corner);
                ui.draw.pixel_sprite(prize);
            }
        }
    }
}
