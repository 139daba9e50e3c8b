//! The announcement of a new era.

use super::Scene;
use crate::rules::{ERAS, Event, PLAYER};
use crate::settings::ERA_NAMES;
use crate::view::art::{COSTUMES, INK};
use pentacade_core::draw::{Color, Paint, TextStyle};
use pentacade_core::math::{Rect, ease, lerp, vec2};
use pentacade_core::ui::Ui;

const SECONDS: f32 = 3.0;
const FADE_SECONDS: f32 = 0.4;

/// The era reached, and for how long it has been shown.
#[derive(Default)]
pub struct Banner(Option<(usize, f32)>);

impl Banner {
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Evolved { slot: PLAYER, era, .. } => self.0 = Some((era, 0.0)),
            Event::Spawned { slot: PLAYER, .. } => self.0 = None,
            _ => {}
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.0 = self.0.map(|(era, age)| (era, age + seconds)).filter(|&(_, age)| age < SECONDS);
    }

    pub fn is_showing(&self) -> bool {
        self.0.is_some()
    }

    pub fn draw(&self, ui: &mut Ui, scene: &Scene<'_>) {
        let Some((era, age)) = self.0 else { return };
        let (area, costume, stats) = (scene.area, &COSTUMES[era], scene.rules.era_stats(era));
        // Above the player where there is room, and below on a phone on its side.
        let center = area.at(0.5, if area.height() > 500.0 { 0.25 } else { 0.8 });
        let size = (area.size().min_element() * 0.11).min(56.0);
        let pop =
            if scene.comfort.reduced_motion { 1.0 } else { lerp(0.5, 1.0, ease::pop(age / 0.4)) };

        let pen = ui.draw.save();
        ui.draw.fade((age / 0.12).min((SECONDS - age) / FADE_SECONDS));
        ui.draw.rect(
            Rect::centered(center, vec2(7.0, 2.1) * size),
            size,
            Paint::soft(INK.faded(0.5), size * 0.7),
        );
        let small = TextStyle::bold(15.0, Color::WHITE).centered().outlined(INK);
        let (above, below) =
            (center - vec2(0.0, size * 0.55 + 12.0), center + vec2(0.0, size * 0.55 + 14.0));
        if era + 1 == ERAS {
            ui.draw.text("THE FINAL ERA", above, small);
        } else {
            ui.draw.text(format_args!("ERA {} OF {ERAS}", era + 1), above, small);
        }
        ui.draw.text(
            ERA_NAMES[era],
            center,
            TextStyle::bold(size * pop, costume.color).centered().outlined(INK),
        );
        let (weapon, health, damage) = (costume.weapon_name, stats.max_health, stats.damage);
        let line = Rect::centered(below, vec2(area.width() - 24.0, 20.0));
        ui.draw.label(
            format_args!("{weapon}  •  {health:.0} health  •  {damage:.0} damage"),
            line,
            small,
        );
        ui.draw.restore(pen);
    }
}
