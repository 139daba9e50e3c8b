//! How far the run has got, and a boss's health.

use super::{MARGIN, Scene, draw_bar, fill_bar};
use crate::rules::foes::{Foe, Stance};
use crate::rules::level::Purpose;
use crate::rules::quest::Stage;
use crate::rules::tuning::{HAVEN_CLOUD, LEVEL_PLANS, PHASES};
use crate::rules::{Mode, Run};
use crate::view::art::{self, GOLD, VOID};
use crate::view::names;
use core::cmp::Ordering;
use core::fmt;
use pentacade_core::draw::{Color, TextStyle, grouped};
use pentacade_core::math::{Rect, approach, vec2};
use pentacade_core::ui::{GAP, Ui};

const WIDTH: f32 = 180.0;
/// With less room than this, the words are the short ones.
const NARROW: f32 = 90.0;
const ROOM_PITCH: f32 = 22.0;
const BOSS_BAR: [f32; 2] = [520.0, 38.0];
/// A boss's bar goes between the panels if it can be this wide there.
const MIN_BOSS_BAR: f32 = 220.0;

#[derive(Default)]
pub struct Progress {
    /// Follows a boss's share of health: up as it wakes, and down to show what a charge took.
    boss_trail: f32,
}

impl Progress {
    pub fn animate(&mut self, seconds: f32, run: &Run) {
        let share =
            |boss: Foe| approach(self.boss_trail, boss.health / boss.max_health, 2.0, seconds);
        self.boss_trail = waking_boss(run).map_or(0.0, share);
    }

    /// Draws in `top`, beside the `gauges`. Returns where the readouts end.
    pub fn draw(&self, ui: &mut Ui, scene: &Scene<'_>, mut top: Rect, gauges: Rect) -> f32 {
        top.cut_left(gauges.width() + GAP / 2.0);
        let panel = top.cut_right(WIDTH).cut_top(gauges.height());
        draw_panel(ui, scene.rules, panel);
        let Some(boss) = waking_boss(scene.rules) else { return gauges.max.y };
        let mut whole = scene.area.inset(MARGIN);
        let side = (gauges.max.x - whole.min.x).max(whole.max.x - panel.min.x) + GAP;
        let between = whole.inset_by(vec2(side, 0.0)).cut_top(BOSS_BAR[1]);
        whole.cut_top(gauges.height() + 4.0);
        let area =
            if between.width() < MIN_BOSS_BAR { whole.cut_top(BOSS_BAR[1]) } else { between };
        draw_boss(ui, &boss, self.boss_trail, area.middle(BOSS_BAR.into()));
        gauges.max.y.max(area.max.y)
    }
}

fn waking_boss(run: &Run) -> Option<Foe> {
    run.foes.boss().filter(|boss| boss.stance != Stance::Idle)
}

fn draw_panel(ui: &mut Ui, run: &Run, panel: Rect) {
    ui.glass(panel, ui.theme.radius);
    let mut inner = panel.inset_by(vec2(6.0, 7.0));
    let height = inner.height() / 3.0;
    let (first, second) = (inner.cut_top(height), inner.cut_top(height));
    let heading = TextStyle::bold(0.62 * height, ui.theme.text).centered();
    let is_narrow = inner.width() < NARROW;
    let fitting = |long, short| if is_narrow { short } else { long };
    let (room, enemies) = (run.level.rooms[run.quest.room()], run.foes.count());
    match run.mode {
        Mode::Story => {
            let name = fmt::from_fn(|f| match is_narrow {
                true => write!(f, "Level {}", run.quest.level + 1),
                false => f.write_str(LEVEL_PLANS[usize::from(run.quest.level)].name),
            });
            ui.draw.label(name, first, heading);
            draw_rooms(ui, run, run.quest.level, second);
        }
        Mode::Swarm => {
            ui.draw.label(format_args!("Wave {}", run.quest.wave.max(1)), first, heading);
            let style = TextStyle::bold(0.8 * height, GOLD).centered();
            ui.draw.label(grouped(run.record.points), second, style);
        }
    }
    let task = fmt::from_fn(|f| match (room.purpose, run.quest.stage) {
        (Purpose::Hall | Purpose::Fight, Stage::Fighting) if enemies == 0 => {
            f.write_str(fitting("More are coming", "More come"))
        }
        (Purpose::Hall, _) => write!(f, "{enemies} left"),
        (Purpose::Haven, _) => write!(f, "Grow to {HAVEN_CLOUD}"),
        (_, Stage::Waiting) => f.write_str(fitting("The door is open", "Door open")),
        (_, Stage::Cleared) if run.quest.portal.is_some() => {
            f.write_str(fitting("Take the portal", "To the portal"))
        }
        (_, Stage::Cleared) => f.write_str(fitting("Take the sigil", "To the sigil")),
        (Purpose::Lair, _) => f.write_str("Destroy it"),
        _ if is_narrow => write!(f, "{enemies} left"),
        _ => write!(f, "Wave {}/{} · {enemies} left", run.quest.wave, run.waves_here()),
    });
    let is_errand = room.purpose == Purpose::Haven || run.quest.stage != Stage::Fighting;
    let color = if is_errand { GOLD } else { ui.theme.muted };
    ui.draw.label(task, inner, TextStyle::regular(13.0, color).centered());
}

/// A hexagon for each room of `level`, and a crown for its boss.
pub fn draw_rooms(ui: &mut Ui, run: &Run, level: u8, area: Rect) {
    let (quest, last) = (&run.quest, LEVEL_PLANS[usize::from(level)].fights.len() + 1);
    let row = area.middle(vec2(ROOM_PITCH * (last + 1) as f32, area.height()));
    for room in 0..=last {
        let (color, size) = match (level, room).cmp(&(quest.level, quest.room())) {
            Ordering::Greater => (ui.theme.muted.faded(0.4), 11.0),
            Ordering::Equal if run.player.health <= 0.0 => (art::ROSE, 20.0),
            Ordering::Equal if quest.stage != Stage::Cleared => (GOLD, 20.0),
            _ => (ui.theme.accent, 14.0),
        };
        let (sprite, size) = if room == last { (art::CROWN, 15.0) } else { (art::HEXLING, size) };
        let cell = row.column(room, last + 1, 0.0);
        ui.draw
            .sprite(sprite.at(cell.center(), size * (cell.width() / 16.0).min(1.0)).tinted(color));
    }
}

fn draw_boss(ui: &mut Ui, boss: &Foe, trail: f32, mut area: Rect) {
    let style = TextStyle::bold(16.0, ui.theme.text).centered().outlined(VOID);
    ui.draw.label(names::boss(boss.kind), area.cut_top(24.0), style);
    let track = area.cut_top(10.0);
    ui.draw.rect(track.inset(-2.0), 7.0, VOID.faded(0.8));
    let color = if boss.stance == Stance::Resting { GOLD } else { art::costume(boss.kind).1 };
    draw_bar(ui, track, trail, Color::WHITE);
    fill_bar(ui, track, trail.min(boss.health / boss.max_health), color);
    for phase in 1..PHASES {
        let x = f32::from(phase) / f32::from(PHASES);
        ui.draw.line(track.at(x, 0.0), track.at(x, 1.0), 2.5, VOID);
    }
}
