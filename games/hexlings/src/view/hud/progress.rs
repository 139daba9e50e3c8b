//! How far the run has got, and a boss's health.

use super::{MARGIN, Scene, draw_bar};
use crate::rules::Mode;
use crate::rules::foes::{Foe, Stance};
use crate::rules::level::Purpose;
use crate::rules::quest::Stage;
use crate::rules::tuning::{LEVEL_PLANS, PHASES};
use crate::view::art::{self, GOLD, VOID};
use crate::view::names;
use core::fmt;
use pentacade_core::draw::{TextStyle, grouped};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::{GAP, Ui};

const SIZE: [f32; 2] = [164.0, 70.0];
const BOSS_BAR: [f32; 2] = [440.0, 38.0];
/// A boss's bar goes between the panels if it can be this wide there.
const MIN_BOSS_BAR: f32 = 220.0;

/// Draws in `top`, beside the `gauges`. Returns where the readouts end.
pub fn draw(ui: &mut Ui, scene: &Scene<'_>, mut top: Rect, gauges: Rect) -> f32 {
    let run = scene.rules;
    top.cut_left(gauges.width() + GAP / 2.0);
    let panel = top.cut_right(SIZE[0]).cut_top(SIZE[1]);
    ui.glass(panel, ui.theme.radius);
    let mut inner = panel.inset_by(vec2(8.0, 6.0));
    let (heading, detail) = (
        TextStyle::bold(13.5, ui.theme.text).centered(),
        TextStyle::regular(12.5, ui.theme.muted).centered(),
    );
    let (room, enemies) = (run.level.rooms[run.quest.room()], run.foes.count());
    match run.mode {
        Mode::Story => {
            ui.draw.label(
                LEVEL_PLANS[usize::from(run.quest.level)].name,
                inner.cut_top(19.0),
                heading,
            );
            draw_rooms(ui, scene, inner.cut_top(21.0));
        }
        Mode::Swarm => {
            ui.draw.label(
                format_args!("Wave {}", run.quest.wave.max(1)),
                inner.cut_top(19.0),
                heading,
            );
            ui.draw.label(
                grouped(run.record.points),
                inner.cut_top(21.0),
                TextStyle::bold(16.0, GOLD).centered(),
            );
        }
    }
    let task = fmt::from_fn(|f| match (room.purpose, run.quest.stage) {
        _ if run.quest.ending.is_some() => Ok(()),
        (Purpose::Hall | Purpose::Fight, Stage::Fighting) if enemies == 0 => {
            f.write_str("More are coming")
        }
        (Purpose::Hall, _) => write!(f, "{enemies} left"),
        (Purpose::Haven, _) => write!(f, "Grow to {}", crate::rules::tuning::HAVEN_CLOUD),
        (_, Stage::Waiting) => f.write_str("The door is open"),
        (_, Stage::Cleared) if run.quest.portal.is_some() => f.write_str("Take the portal"),
        (_, Stage::Cleared) => f.write_str("Take the sigil"),
        (Purpose::Lair, _) => f.write_str("Destroy it"),
        _ => write!(f, "Wave {}/{} · {enemies} left", run.quest.wave, run.waves_here()),
    });
    ui.draw.label(task, inner, detail);

    let Some(boss) = run.foes.boss().filter(|boss| boss.stance != Stance::Idle) else {
        return gauges.max.y;
    };
    let between = top.inset_by(vec2(2.0 * GAP, 0.0)).cut_top(BOSS_BAR[1]);
    let whole = scene.area.inset(MARGIN);
    let under = Rect::new(vec2(whole.min.x, gauges.max.y + 4.0), vec2(whole.width(), BOSS_BAR[1]));
    let area = if between.width() < MIN_BOSS_BAR { under } else { between };
    draw_boss(ui, &boss, area.middle(BOSS_BAR.into()));
    gauges.max.y.max(area.max.y)
}

/// A hexagon for each room, and a crown for the boss.
fn draw_rooms(ui: &mut Ui, scene: &Scene<'_>, area: Rect) {
    let (quest, last) = (&scene.rules.quest, scene.rules.level.last_room());
    let row = area.middle(vec2(20.0 * (last + 1) as f32, area.height()));
    for room in 0..=last {
        let is_done = room < quest.room() || room == quest.room() && quest.stage == Stage::Cleared;
        let (color, size) = match (is_done, room == quest.room()) {
            (true, _) => (ui.theme.accent, 14.0),
            (false, true) => (GOLD, 19.0),
            (false, false) => (ui.theme.muted.faded(0.4), 11.0),
        };
        let (sprite, size) = if room == last { (art::CROWN, 15.0) } else { (art::HEXLING, size) };
        ui.draw.sprite(sprite.at(row.column(room, last + 1, 0.0).center(), size).tinted(color));
    }
}

fn draw_boss(ui: &mut Ui, boss: &Foe, mut area: Rect) {
    let style = TextStyle::bold(16.0, ui.theme.text).centered().outlined(VOID);
    ui.draw.label(names::boss(boss.kind), area.cut_top(24.0), style);
    let track = area.cut_top(10.0);
    ui.draw.rect(track.inset(-2.0), 7.0, VOID.faded(0.8));
    let color = if boss.stance == Stance::Resting { GOLD } else { art::costume(boss.kind).1 };
    draw_bar(ui, track, boss.health / boss.max_health, color);
    for phase in 1..PHASES {
        let x = f32::from(phase) / f32::from(PHASES);
        ui.draw.line(track.at(x, 0.0), track.at(x, 1.0), 2.5, VOID);
    }
}
