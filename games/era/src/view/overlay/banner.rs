//! Announcements: a new era, a boss, the lead.

use super::{Viewpoint, is_crowded};
use crate::rules::{BossKind, Deed, ERAS, Event, Mode};
use crate::settings::ERA_NAMES;
use crate::view::art::{COSTUMES, GOLD, INK};
use core::fmt::Display;
use pentacade_core::draw::{Color, Paint, TextStyle};
use pentacade_core::math::{Rect, ease, lerp, vec2};
use pentacade_core::ui::Ui;

const SECONDS: f32 = 3.0;
const FADE_SECONDS: f32 = 0.4;
/// The lead is hailed from this era on, counted from 0, and no more often than this.
const HAILING: (usize, f32) = (2, 30.0);

#[derive(Clone, Copy, PartialEq)]
enum News {
    Era(usize),
    Boss(BossKind),
    Slain(BossKind),
    Lead,
}

#[derive(Default)]
pub struct Banner {
    /// With how long it has been shown.
    news: Option<(News, f32)>,
    until_hailing: f32,
}

impl Banner {
    pub fn event(&mut self, event: Event, view: &Viewpoint<'_>) {
        let news = match event {
            Event::Evolved { slot, era, .. } if slot == view.slot => Some(News::Era(era)),
            Event::Boss { kind, deed: Deed::Arrived, .. } => Some(News::Boss(kind)),
            Event::Died { victim, killer, .. } if killer == view.slot => {
                BossKind::in_slot(victim.slot).map(News::Slain)
            }
            Event::Crowned { slot, xp }
                if slot == view.slot && xp >= view.rules.threshold(HAILING.0) =>
            {
                (self.news.is_none() && self.until_hailing <= 0.0).then_some(News::Lead)
            }
            Event::Spawned { slot, .. } if slot == view.slot => return self.news = None,
            _ => None,
        };
        if news == Some(News::Lead) {
            self.until_hailing = HAILING.1;
        }
        self.news = news.map(|news| (news, 0.0)).or(self.news);
    }

    pub fn animate(&mut self, seconds: f32) {
        self.until_hailing -= seconds;
        self.news = self.news.map(|(news, age)| (news, age + seconds)).filter(|it| it.1 < SECONDS);
    }

    pub fn is_showing(&self) -> bool {
        self.news.is_some()
    }

    pub fn is_hailing(&self) -> bool {
        self.news == Some((News::Lead, 0.0))
    }

    pub fn draw(&self, ui: &mut Ui, view: &Viewpoint<'_>) {
        let Some((news, age)) = self.news else { return };
        let mut show = |lines: [&dyn Display; 3], color| draw_lines(ui, view, age, lines, color);
        match news {
            News::Era(era) => {
                let (costume, stats) = (&COSTUMES[era], view.rules.era_stats(era));
                let (weapon, health, damage) =
                    (costume.weapon_name, stats.max_health, stats.damage);
                let number = format_args!("ERA {} OF {ERAS}", era + 1);
                let figures =
                    format_args!("{weapon}  •  {health:.0} health  •  {damage:.0} damage");
                let knack = format_args!("{weapon}  •  {}", costume.knack);
                let above: &dyn Display = if era + 1 == ERAS { &"THE FINAL ERA" } else { &number };
                let below = if view.rules.mode() == Mode::Classic { figures } else { knack };
                show([above, &ERA_NAMES[era], &below], costume.color);
            }
            News::Boss(kind) => {
                let emblem = kind.emblem();
                show([&"A BOSS APPROACHES", &emblem.name, &emblem.about], emblem.color);
            }
            News::Slain(kind) => {
                let emblem = kind.emblem();
                show(
                    [&"YOU HAVE FELLED", &emblem.name, &"Take its gems before the others do"],
                    emblem.color,
                );
            }
            News::Lead => {
                show([&"THE CROWN IS YOURS", &"You lead", &"Now everyone wants it"], GOLD)
            }
        }
    }
}

/// A small line, a large one and another small one.
fn draw_lines(
    ui: &mut Ui,
    view: &Viewpoint<'_>,
    age: f32,
    [above, main, below]: [&dyn Display; 3],
    color: Color,
) {
    let area = view.area;
    // Above the player where there is room, and otherwise below.
    let height = match is_crowded(view) {
        false => 0.25,
        true if area.height() > 500.0 => 0.7,
        true => 0.8,
    };
    let (center, size) = (area.at(0.5, height), (area.size().min_element() * 0.11).min(56.0));
    let pop = if view.comfort.reduced_motion { 1.0 } else { lerp(0.5, 1.0, ease::pop(age / 0.4)) };

    let pen = ui.draw.save();
    ui.draw.fade((age / 0.12).min((SECONDS - age) / FADE_SECONDS));
    ui.draw.rect(
        Rect::centered(center, vec2(7.0, 2.1) * size),
        size,
        Paint::soft(INK.faded(0.5), size * 0.7),
    );
    let small = TextStyle::bold(15.0, Color::WHITE).centered().outlined(INK);
    ui.draw.text(above, center - vec2(0.0, size * 0.55 + 12.0), small);
    ui.draw.text(main, center, TextStyle::bold(size * pop, color).centered().outlined(INK));
    let line =
        Rect::centered(center + vec2(0.0, size * 0.55 + 14.0), vec2(area.width() - 24.0, 20.0));
    ui.draw.label(below, line, small);
    ui.draw.restore(pen);
}
