//! The cloud's dial, and bars for health, hunger and food.

use super::{Scene, draw_bar, fill_bar, is_small};
use crate::rules::tuning::HUNGRY;
use crate::rules::{Event, Run};
use crate::view::art::{self, DANGER, GOLD, GREEN, GREY, ROSE, SICKLY};
use core::fmt::{self, Display};
use pentacade_core::draw::{Color, Sprite, TextStyle, grouped};
use pentacade_core::math::{PI, Rect, Vec2, approach, ceil, exp, vec2};
use pentacade_core::ui::Ui;

/// On a roomy screen and on a phone.
const SIZES: [Vec2; 2] = [vec2(256.0, 92.0), vec2(186.0, 74.0)];
/// Where the dial begins and how far round it goes, clockwise from the right.
const DIAL: [f32; 2] = [0.82 * PI, 1.36 * PI];
/// The size of the cloud's figure in radii of the dial, by the digits of its limit.
const FIGURE_SIZES: [f32; 6] = [0.66, 0.66, 0.56, 0.43, 0.36, 0.32];
const STARVING: f32 = 0.9;

#[derive(Default)]
pub struct Gauges {
    /// Trails the health, to show what a blow took.
    trailing_health: f32,
    /// Each fades from 1: a hexling was born, food has come home, and there was none to spawn with.
    grown: f32,
    banked: f32,
    lacking: f32,
}

impl Gauges {
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Spawned => self.grown = 1.0,
            Event::Banked { .. } => self.banked = 1.0,
            Event::CannotSpawn { is_full: false } => self.lacking = 1.0,
            _ => {}
        }
    }

    pub fn animate(&mut self, seconds: f32, run: &Run) {
        self.trailing_health =
            approach(self.trailing_health, run.player.health, 2.5, seconds).max(run.player.health);
        for flash in [&mut self.grown, &mut self.banked, &mut self.lacking] {
            *flash *= exp(-4.0 * seconds);
        }
    }

    /// Returns the area of the panel.
    pub fn draw(&self, ui: &mut Ui, scene: &Scene<'_>, corner: Vec2) -> Rect {
        let (run, size) = (scene.rules, SIZES[usize::from(is_small(scene.area))]);
        let (player, census) = (&run.player, run.cloud.census);
        let panel = Rect::new(corner, vec2(size.x.min(0.48 * scene.area.width()), size.y));
        ui.glass(panel, ui.theme.radius);
        let mut rows = panel.inset_by(vec2(8.0, 6.0));
        self.draw_dial(ui, scene, rows.cut_left(rows.height().min(0.37 * rows.width())));
        rows.cut_left(8.0);
        let height = rows.height() / 3.0;
        let mut row = |ui: &mut Ui, icon, color, name: &str, figure: &dyn Display| {
            draw_row(ui, rows.cut_top(height), (icon, color), name, figure)
        };

        let track = row(ui, art::VIGOUR, ROSE, "Health", &(ceil(player.health) as u32));
        draw_bar(ui, track, self.trailing_health / run.max_health(), Color::WHITE.faded(0.7));
        fill_bar(ui, track, player.health / run.max_health(), ROSE);
        fill_bar(ui, track.inset(-1.0), player.barrier / run.max_health(), GOLD);

        let (word, color) = match census.hunger {
            _ if run.cloud.count() == 0 => ("Alone", GREY),
            ..HUNGRY => ("Fed", ui.theme.muted),
            ..STARVING => ("Hungry", SICKLY),
            _ => ("Starving", DANGER),
        };
        let track = row(ui, art::LEAN, color, "Cloud", &word);
        draw_bar(ui, track, (1.0 - census.hunger) * f32::from(run.cloud.count() > 0), color);

        let color = GREEN.lighter(0.7 * self.banked).mix(DANGER, self.lacking);
        let track = row(ui, art::FOOD, color, "Food", &grouped(player.larder as u32));
        let coming = player.larder + census.cargo as f32;
        draw_bar(ui, track, coming / run.larder_size(), GREEN.faded(0.3));
        fill_bar(ui, track, player.larder / run.larder_size(), color);
        panel
    }

    /// Its arc is as long as the cloud is large, and coloured as far as it is healthy.
    fn draw_dial(&self, ui: &mut Ui, scene: &Scene<'_>, area: Rect) {
        let (run, radius) = (scene.rules, area.width() / 2.0);
        let center = area.center() + Vec2::Y * 0.02 * radius;
        let size = (run.cloud.count() as f32 / run.limit() as f32).min(1.0);
        let color = art::state_color(art::mood(run), scene.settings).lighter(0.6 * self.grown);
        for (share, color) in [
            (1.0, ui.theme.muted.faded(0.18)),
            (size, GREY),
            (size * run.cloud.census.health, color),
        ] {
            if share > 0.0 {
                ui.draw.arc(
                    center,
                    radius,
                    0.14 * radius,
                    [DIAL[0], DIAL[0] + DIAL[1] * share],
                    color,
                );
            }
        }
        let line =
            |down: f32| Rect::centered(center + Vec2::Y * down * radius, Vec2::splat(1.6 * radius));
        let size = FIGURE_SIZES[(run.limit().max(1).ilog10() as usize).min(FIGURE_SIZES.len() - 1)];
        let style = TextStyle::bold(radius * size, ui.theme.text);
        ui.draw.label(grouped(run.cloud.count()), line(0.1), style.centered());
        let limit = fmt::from_fn(|f| match run.limit() {
            limit @ ..10_000 => write!(f, "of {}", grouped(limit)),
            limit => write!(f, "of {}k", limit / 1000),
        });
        ui.draw.label(limit, line(0.8), TextStyle::regular(11.0, ui.theme.muted).centered());
        ui.draw.sprite(art::CLOUD.at(line(-0.46).center(), 0.36 * radius).tinted(color));
    }
}

/// Returns the place for its bar.
fn draw_row(
    ui: &mut Ui,
    mut row: Rect,
    (icon, color): (Sprite, Color),
    name: &str,
    figure: &dyn Display,
) -> Rect {
    let size = row.height() * 0.56;
    let track = row.cut_bottom(0.3 * row.height()).cut_top(0.3 * size);
    ui.draw.sprite(icon.at(row.cut_left(size).center(), size).washed(color));
    row.cut_left(4.0);
    let (bold, plain) =
        (TextStyle::bold(size, ui.theme.text).right(), TextStyle::regular(11.5, ui.theme.muted));
    ui.draw.label(figure, row, bold);
    if bold.width(figure) + plain.width(name) + 3.0 < row.width() {
        ui.draw.label(name, row, plain);
    }
    track
}
