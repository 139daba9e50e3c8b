//! The player's era, health, XP and standing, in the top left corner.

use super::{MARGIN, Viewpoint, draw_backing, ordinal};
use crate::rules::{ERAS, Event, Ladder, POWERS};
use crate::settings::ERA_NAMES;
use crate::view::art::{self, COSTUMES, GOLD};
use crate::view::figure::{portrait, shadowed};
use crate::view::plates::{draw_badge, health_color};
use core::fmt::Display;
use pentacade_core::draw::{Icon, Paint, TextStyle, grouped};
use pentacade_core::game::PAUSE_CORNER;
use pentacade_core::math::{PI, Rect, TAU, Vec2, approach, exp, round, vec2};
use pentacade_core::ui::Ui;

const CARD_WIDTH: f32 = 330.0;
const CARD_HEIGHT: f32 = 56.0;
/// A narrower card has no room for the face of the next era.
const FULL_CARD_WIDTH: f32 = 280.0;
/// A narrower heading has no room for the XP to reach.
const FULL_HEADING_WIDTH: f32 = 180.0;
const CHIP_HEIGHT: f32 = 28.0;

#[derive(Default)]
pub struct Progress {
    /// The counter rolls toward the real figure. It starts there, so a loaded game does not count up.
    xp: Option<f32>,
    /// Lights the bar when XP comes in.
    shine: f32,
    /// Swells the sword after a kill.
    pride: f32,
}

impl Progress {
    pub fn event(&mut self, event: Event, me: u16) {
        match event {
            Event::Collected { slot, .. } if slot == me => self.shine = 1.0,
            Event::Died { killer, .. } if killer == me => self.pride = 1.0,
            Event::Spawned { slot, .. } if slot == me => self.xp = None,
            _ => {}
        }
    }

    pub fn animate(&mut self, seconds: f32, view: &Viewpoint<'_>) {
        self.xp = Some(approach(self.counter(view), view.hero().life.xp as f32, 14.0, seconds));
        self.shine *= exp(-6.0 * seconds);
        self.pride *= exp(-4.0 * seconds);
    }

    fn counter(&self, view: &Viewpoint<'_>) -> f32 {
        self.xp.unwrap_or(view.hero().life.xp as f32)
    }

    /// Returns the area it covers.
    pub fn draw(&self, ui: &mut Ui, view: &Viewpoint<'_>, ladder: &Ladder) -> Rect {
        let (arena, life) = (view.rules, view.hero().life);
        let width = CARD_WIDTH.min(view.area.width() - PAUSE_CORNER - MARGIN);
        let card = Rect::new(view.area.min + MARGIN, vec2(width, CARD_HEIGHT));
        draw_backing(ui, card, CARD_HEIGHT / 2.0);
        let mut inner = card;
        self.draw_face(ui, inner.cut_left(CARD_HEIGHT).center(), view);
        inner.cut_right(14.0);
        if width >= FULL_CARD_WIDTH {
            let at = inner.cut_right(32.0).at(0.6, 0.5);
            ui.draw.sprite(match life.era + 1 {
                ERAS => art::CROWN.at(at, 26.0),
                next => shadowed(portrait(next, at, 13.0, view.settings)),
            });
        }
        self.draw_xp(ui, inner.inset_by(vec2(5.0, 9.0)), view, ladder);

        let (place, warriors) =
            (ordinal(arena.place_of(view.slot)), grouped(arena.contenders().into()));
        let mut chips = Rect::new(card.at(0.0, 1.0) + vec2(0.0, 6.0), vec2(width, CHIP_HEIGHT));
        let swell = self.pride * f32::from(!view.comfort.reduced_motion);
        chip(ui, &mut chips, Icon::STAR, 0.0, &format_args!("{place} of {warriors}"));
        chip(ui, &mut chips, Icon::SWORD, swell, &life.kills);
        draw_powers(ui, &mut chips, view);
        Rect { min: card.min, max: chips.max }
    }

    /// The player, in a ring of their health.
    fn draw_face(&self, ui: &mut Ui, at: Vec2, view: &Viewpoint<'_>) {
        let (era, radius) = (view.hero().life.era, CARD_HEIGHT / 2.0 - 3.0);
        let health = view.player().map_or(0.0, |player| player.health / player.max_health);
        ui.draw.circle(at, radius, Paint::outline(ui.theme.raised, 4.0));
        ui.draw.arc(at, radius, 4.0, clockwise(health), health_color(health));
        ui.draw.sprite(portrait(era, at, 16.0 + 1.5 * self.shine, view.settings));
        draw_badge(&mut ui.draw, at + vec2(19.0, 17.0), era, (view.color(), 1.0));
    }

    /// The way to the next era or, in the last, to the lead.
    fn draw_xp(&self, ui: &mut Ui, mut area: Rect, view: &Viewpoint<'_>, ladder: &Ladder) {
        let (arena, era, counter) = (view.rules, view.hero().life.era, self.counter(view));
        let goal = match era + 1 {
            ERAS => ladder.0.first().filter(|rung| rung.slot != view.slot).map(|rung| rung.xp),
            next => Some(arena.threshold(next)),
        };
        let start = arena.threshold(era) as f32;
        let share = goal.map_or(1.0, |goal| (counter - start) / (goal as f32 - start).max(1.0));
        let mut bar = area.cut_bottom(12.0);
        bar.cut_left(3.0);
        ui.draw.rect(bar, 6.0, ui.theme.raised);
        if share > 0.0 {
            let color = view.color().lighter(0.6 * self.shine);
            let filled = bar.cut_left((bar.width() * share.min(1.0)).max(bar.height()));
            ui.draw.rect(filled, 6.0, Paint::gradient(color, color.darker(0.2)));
        }

        let (mut heading, xp) = (area.cut_top(22.0), grouped(round(counter) as u32));
        let style = TextStyle::bold(13.0, ui.theme.text).right();
        let count: &dyn Display = match goal {
            Some(goal) if heading.width() >= FULL_HEADING_WIDTH => {
                &format_args!("{xp} / {} XP", grouped(goal))
            }
            _ => &format_args!("{xp} XP"),
        };
        let width = (style.width(count) + 1.0).min(heading.width() * 0.55);
        ui.draw.label(count, heading.cut_right(width), style);
        heading.cut_right(4.0);
        ui.draw.label(ERA_NAMES[era], heading, TextStyle::bold(16.0, COSTUMES[era].color));
    }
}

/// The ends of an arc that runs `share` of the way round from the top.
fn clockwise(share: f32) -> [f32; 2] {
    [-PI / 2.0, TAU * share - PI / 2.0]
}

/// Each power-up in force, in a ring that runs down.
fn draw_powers(ui: &mut Ui, row: &mut Rect, view: &Viewpoint<'_>) {
    let Some(player) = view.player() else { return };
    for power in POWERS.into_iter().filter(|&power| player.boosts.has(power)) {
        let (emblem, radius) = (power.emblem(), CHIP_HEIGHT / 2.0 + 1.0);
        let at = row.cut_left(2.0 * radius + 3.0).at(0.0, 0.5) + vec2(radius, 0.0);
        ui.draw.circle(at, radius + 1.0, ui.theme.backdrop.faded(0.8));
        ui.draw.arc(at, radius, 3.0, clockwise(player.boosts.left(power)), emblem.color);
        ui.draw.sprite(emblem.sprite.at(at, 2.0 * radius - 6.0));
    }
}

fn chip(ui: &mut Ui, row: &mut Rect, icon: Icon, swell: f32, text: &dyn Display) {
    let style = TextStyle::bold(14.0, ui.theme.text);
    let mut chip = row.cut_left(style.width(text) + 42.0);
    row.cut_left(6.0);
    draw_backing(ui, chip, CHIP_HEIGHT / 2.0);
    ui.draw.icon(
        icon,
        chip.cut_left(30.0).at(0.58, 0.5),
        15.0 * (1.0 + swell),
        GOLD.lighter(swell),
    );
    ui.draw.label(text, chip, style);
}
