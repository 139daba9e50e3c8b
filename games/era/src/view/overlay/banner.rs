//! Announcements: a new era, a boss, the lead.

use super::{Viewpoint, draw_backing, is_small};
use crate::rules::{BossKind, Deed, ERAS, Event, Mode};
use crate::settings::ERA_NAMES;
use crate::view::art::{self, COSTUMES, GOLD};
use crate::view::figure::portrait;
use core::fmt::Display;
use pentacade_core::draw::{Color, Paint, Stamp, TextStyle};
use pentacade_core::math::{PI, Rect, Vec2, ease, vec2};
use pentacade_core::ui::Ui;

const SECONDS: f32 = 3.5;
const FADE_SECONDS: f32 = 0.4;
/// On a screen this wide, news fits between the readouts at the top.
const WIDE_SCREEN: f32 = 1160.0;
/// How large the card is on a small screen.
const SMALL_SCALE: f32 = 0.74;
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

    /// Returns what the card covers.
    pub fn draw(&self, ui: &mut Ui, view: &Viewpoint<'_>, room: Rect) -> Option<Rect> {
        let (news, age) = self.news?;
        let picture = |at, width| match news {
            News::Era(era) => portrait(era, at, width * 0.36, view.settings),
            News::Boss(kind) | News::Slain(kind) => {
                kind.emblem().sprite.at(at, width).turned(PI / 2.0)
            }
            News::Lead => art::CROWN.at(at, width * 0.75),
        };
        let mut show = |lines: [&dyn Display; 3], color| {
            draw_card(ui, view, room, age, &picture, lines, color)
        };
        Some(match news {
            News::Era(era) => {
                let (costume, stats) = (&COSTUMES[era], view.rules.era_stats(era));
                let (weapon, health, damage) =
                    (costume.weapon_name, stats.max_health, stats.damage);
                let number = format_args!("ERA {} OF {ERAS}", era + 1);
                let figures = format_args!("{weapon}: {health:.0} health, {damage:.0} damage");
                let knack = format_args!("{weapon}: {}", costume.knack);
                let above: &dyn Display = if era + 1 == ERAS { &"THE FINAL ERA" } else { &number };
                let below = if view.rules.mode() == Mode::Classic { figures } else { knack };
                show([above, &ERA_NAMES[era], &below], costume.color)
            }
            News::Boss(kind) => {
                let emblem = kind.emblem();
                show([&"A BOSS APPROACHES", &emblem.name, &emblem.about], emblem.color)
            }
            News::Slain(kind) => {
                let emblem = kind.emblem();
                show(
                    [&"YOU HAVE FELLED", &emblem.name, &"Take its gems before the others do"],
                    emblem.color,
                )
            }
            News::Lead => {
                show([&"THE CROWN IS YOURS", &"You lead", &"Now everyone wants it"], GOLD)
            }
        })
    }
}

/// A picture, given its middle and width, beside a small line, a large one and another small one.
fn draw_card(
    ui: &mut Ui,
    view: &Viewpoint<'_>,
    mut room: Rect,
    age: f32,
    picture: &dyn Fn(Vec2, f32) -> Stamp,
    [above, main, below]: [&dyn Display; 3],
    color: Color,
) -> Rect {
    let scale = if is_small(view) { SMALL_SCALE } else { 1.0 };
    let (side, padding) = (92.0 * scale, 10.0 * scale);
    let (large, small) =
        (TextStyle::bold(32.0 * scale, color), TextStyle::bold(6.0 + 9.0 * scale, ui.theme.text));
    let width =
        (large.width(main).max(small.width(below)) + 1.0).min(room.width() - side - 2.0 * padding);
    let size = vec2(side + width + 2.0 * padding, 72.0 * scale + small.height(below, width));
    if view.area.width() >= WIDE_SCREEN && !is_small(view) {
        room.max.y = view.area.min.y + 48.0 + size.y;
    }
    let whole = room.cut_bottom(size.y).middle(size);
    let mut card = whole;
    let motion = if view.comfort.reduced_motion { 1.0 } else { age / 0.45 };

    let pen = ui.draw.save();
    ui.draw.fade((age / 0.12).min((SECONDS - age) / FADE_SECONDS));
    ui.draw.shift(vec2(0.0, 24.0 * (1.0 - ease::pop(motion))));
    draw_backing(ui, card, 2.0 * padding);
    ui.draw.rect(card, 2.0 * padding, Paint::outline(color, 2.0));
    let at = card.cut_left(side).center();
    ui.draw.sprite(art::RAYS.at(at, side * 1.5).turned(motion * 0.2).tinted(color.faded(0.7)));
    ui.draw.sprite(picture(at, side * 0.85 * ease::pop(motion)));
    card.cut_top(padding);
    let mut lines = card.cut_left(width);
    ui.draw.label(
        above,
        lines.cut_top(16.0 * scale),
        TextStyle::bold(6.0 + 6.0 * scale, ui.theme.muted),
    );
    ui.draw.label(main, lines.cut_top(36.0 * scale), large);
    ui.draw.paragraph(below, lines, small);
    ui.draw.restore(pen);
    whole
}
