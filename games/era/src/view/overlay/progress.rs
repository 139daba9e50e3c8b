//! The player's era, XP and standing, in the top left corner.

use super::{MARGIN, Viewpoint};
use crate::rules::{ERAS, Event, POWERS};
use crate::settings::ERA_NAMES;
use crate::view::art::{COSTUMES, GOLD};
use crate::view::figure::portrait;
use core::fmt::Display;
use pentacade_core::draw::{Color, Icon, Paint, TextStyle};
use pentacade_core::game::PAUSE_CORNER;
use pentacade_core::math::{PI, Rect, TAU, approach, exp, round, vec2};
use pentacade_core::ui::Ui;

const CARD_WIDTH: f32 = 350.0;
const CARD_HEIGHT: f32 = 66.0;
const CHIP_HEIGHT: f32 = 28.0;

#[derive(Default)]
pub struct Progress {
    /// The counter rolls toward the real figure. It starts there, so a loaded game does not count up.
    xp: Option<f32>,
    /// Lights the bar when XP comes in.
    shine: f32,
}

impl Progress {
    pub fn event(&mut self, event: Event, me: u16) {
        match event {
            Event::Collected { slot, .. } if slot == me => self.shine = 1.0,
            Event::Spawned { slot, .. } if slot == me => self.xp = None,
            _ => {}
        }
    }

    pub fn animate(&mut self, seconds: f32, view: &Viewpoint<'_>) {
        self.xp = Some(approach(self.counter(view), view.hero().life.xp as f32, 14.0, seconds));
        self.shine *= exp(-6.0 * seconds);
    }

    fn counter(&self, view: &Viewpoint<'_>) -> f32 {
        self.xp.unwrap_or(view.hero().life.xp as f32)
    }

    /// Returns the area it covers.
    pub fn draw(&self, ui: &mut Ui, view: &Viewpoint<'_>) -> Rect {
        let (arena, theme) = (view.rules, ui.theme);
        let (life, color) = (view.hero().life, view.color());
        let era = life.era;
        let width = CARD_WIDTH.min(view.area.width() - PAUSE_CORNER - MARGIN);
        let card = Rect::new(view.area.min + MARGIN, vec2(width, CARD_HEIGHT));
        ui.glass(card, 18.0);
        let mut inner = card.inset_by(vec2(10.0, 9.0));
        ui.draw.sprite(portrait(
            era,
            inner.cut_left(52.0).center(),
            20.0 + 1.5 * self.shine,
            view.settings,
        ));
        inner.cut_left(8.0);
        inner.cut_right(4.0);

        let mut heading = inner.cut_top(24.0);
        let pips = heading.cut_right(ERAS as f32 * 10.0);
        for pip in 0..ERAS {
            let at = pips.column(pip, ERAS, 0.0).center();
            let (radius, color) =
                if pip <= era { (3.8, color) } else { (2.2, theme.text.faded(0.35)) };
            ui.draw.circle(at, radius, color);
        }
        ui.draw.label(ERA_NAMES[era], heading, TextStyle::bold(18.0, COSTUMES[era].color));

        let mut bar = inner.cut_bottom(20.0);
        let counter = self.counter(view);
        let (xp, middle) = (round(counter) as u32, bar.center());
        let goal = (era + 1 < ERAS).then(|| arena.threshold(era + 1));
        let start = arena.threshold(era) as f32;
        let share =
            goal.map_or(1.0, |goal| ((counter - start) / (goal as f32 - start)).clamp(0.0, 1.0));
        ui.draw.rect(bar, 7.0, Color::BLACK.faded(0.5));
        let gold = color.lighter(0.6 * self.shine);
        if share > 0.0 {
            ui.draw.rect(
                bar.cut_left(bar.width() * share),
                7.0,
                Paint::gradient(gold, gold.darker(0.2)),
            );
        }
        let style = TextStyle::bold(14.0, theme.text).centered().outlined(theme.backdrop);
        match goal {
            Some(goal) => ui.draw.text(format_args!("{xp} / {goal} XP"), middle, style),
            None => ui.draw.text(format_args!("{xp} XP"), middle, style),
        }

        let (place, warriors) = (arena.place_of(view.slot), arena.contenders());
        let mut chips = Rect::new(card.at(0.0, 1.0) + vec2(0.0, 6.0), vec2(width, CHIP_HEIGHT));
        chip(ui, &mut chips, Icon::STAR, format_args!("{place}{} of {warriors}", ordinal(place)));
        chip(ui, &mut chips, Icon::SWORD, life.kills);
        draw_powers(ui, &mut chips, view);
        Rect { min: card.min, max: chips.max }
    }
}

/// Each power-up in force, in a ring that runs down.
fn draw_powers(ui: &mut Ui, row: &mut Rect, view: &Viewpoint<'_>) {
    let Some(player) = view.player() else { return };
    for power in POWERS.into_iter().filter(|&power| player.boosts.has(power)) {
        let (emblem, radius) = (power.emblem(), CHIP_HEIGHT / 2.0 + 1.0);
        let at = row.cut_left(2.0 * radius + 3.0).at(0.0, 0.5) + vec2(radius, 0.0);
        ui.draw.circle(at, radius + 1.0, ui.theme.backdrop.faded(0.8));
        let angles = [0.0, TAU * player.boosts.left(power)].map(|angle| angle - PI / 2.0);
        ui.draw.arc(at, radius, 3.0, angles, emblem.color);
        ui.draw.sprite(emblem.sprite.at(at, 2.0 * radius - 6.0));
    }
}

fn chip(ui: &mut Ui, row: &mut Rect, icon: Icon, text: impl Display) {
    let style = TextStyle::bold(14.0, ui.theme.text);
    let mut chip = row.cut_left(style.width(&text) + 42.0);
    row.cut_left(6.0);
    ui.glass(chip, CHIP_HEIGHT / 2.0);
    ui.draw.icon(icon, chip.cut_left(30.0).at(0.58, 0.5), 15.0, GOLD);
    ui.draw.label(text, chip, style);
}

fn ordinal(place: u32) -> &'static str {
    match (place % 10, place % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    }
}
