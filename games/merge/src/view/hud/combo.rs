//! The combo counter: the links of the latest chain, and what a long one would earn.

use super::{Scene, card, tab};
use crate::rules::{Event, REWARDED_LINK};
use crate::view::art::{self, GOLD, INK};
use pentacade_core::draw::{Paint, TextStyle};
use pentacade_core::math::{Rect, exp};
use pentacade_core::ui::Ui;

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
        let (mut inner, theme) = (card(ui, area, scene), ui.theme);
        inner.cut_top(4.0);
        match (self.links, scene.rules.best_chain()) {
            (links @ 2.., _) => tab(ui, area, format_args!("COMBO ×{links}"), art::BERRY),
            (_, best @ 2..) => tab(ui, area, format_args!("COMBO · best ×{best}"), INK),
            _ => tab(ui, area, "COMBO", INK),
        }

        let place = |link: u32| inner.column(link as usize - 1, REWARDED_LINK as usize, 0.0);
        let reached = self.links.min(REWARDED_LINK);
        for (last, color) in [(REWARDED_LINK, theme.sunken), (reached.max(1), GOLD)] {
            ui.draw.line(place(1).center(), place(last).center(), 5.0, color);
        }
        for link in 1..=REWARDED_LINK {
            let (center, is_lit) = (place(link).center(), link <= reached);
            let prize = scene.rules.next_reward().filter(|_| link == REWARDED_LINK);
            let swell = self.swell * f32::from(link == reached && !scene.comfort.reduced_motion);
            let share = if prize.is_some() { 0.5 } else { 0.36 };
            let radius = place(link).size().min_element() * share * (1.0 + 0.3 * swell);
            ui.draw.circle(center, radius, if is_lit { GOLD } else { theme.sunken });
            if is_lit {
                ui.draw.circle(center, radius, Paint::outline(INK, 2.0));
            }
            if let Some(power) = prize {
                let stamp = art::framed(&ui.draw, art::power_sprite(power), place(link).inset(1.0));
                ui.draw.pixel_sprite(stamp);
            } else {
                let style = TextStyle::bold(radius * 0.95, if is_lit { INK } else { theme.muted });
                ui.draw.text(link, center, style.centered());
            }
        }
    }
}
