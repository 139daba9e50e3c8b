//! Health, the cloud, its hunger and food.

use super::{SMALL_SCREEN, Scene, draw_bar, fill_bar};
use crate::rules::tuning::HUNGRY;
use crate::rules::{Event, Run};
use crate::view::art::{self, CYAN, DANGER, GOLD, GREEN, GREY, SICKLY};
use core::fmt::{self, Display};
use pentacade_core::draw::{Color, Sprite, TextStyle, grouped};
use pentacade_core::math::{Rect, Vec2, approach, ceil, exp, vec2};
use pentacade_core::ui::Ui;

/// On a roomy screen and on a phone.
const WIDTHS: [f32; 2] = [250.0, 186.0];
const ROW_HEIGHTS: [f32; 2] = [25.0, 20.0];
const NUMBER_WIDTH: f32 = 70.0;

#[derive(Default)]
pub struct Gauges {
    /// Trails the health, to show what a blow took.
    trailing_health: f32,
    /// Each fades from 1: food has come home, and there was none to spawn with.
    banked: f32,
    lacking: f32,
}

impl Gauges {
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Banked { .. } => self.banked = 1.0,
            Event::CannotSpawn { is_full: false } => self.lacking = 1.0,
            _ => {}
        }
    }

    pub fn animate(&mut self, seconds: f32, run: &Run) {
        self.trailing_health =
            approach(self.trailing_health, run.player.health, 2.5, seconds).max(run.player.health);
        self.banked *= exp(-4.0 * seconds);
        self.lacking *= exp(-4.0 * seconds);
    }

    /// Returns the area of the panel.
    pub fn draw(&self, ui: &mut Ui, scene: &Scene<'_>, corner: Vec2) -> Rect {
        let (run, is_small) =
            (scene.rules, usize::from(scene.area.size().min_element() < SMALL_SCREEN));
        let (player, census, row_height) = (&run.player, run.cloud.census, ROW_HEIGHTS[is_small]);
        let panel = Rect::new(
            corner,
            vec2(WIDTHS[is_small].min(scene.area.width() / 2.0), 4.0 * row_height + 12.0),
        );
        ui.glass(panel, ui.theme.radius);
        let mut rows = panel.inset_by(vec2(9.0, 6.0));
        let mut row = |ui: &mut Ui, icon, color, figure: &dyn Display| {
            draw_row(ui, rows.cut_top(row_height), icon, color, figure)
        };

        let rose = DANGER.lighter(0.2);
        let track = row(ui, art::VIGOUR, rose, &(ceil(player.health) as u32));
        draw_bar(ui, track, self.trailing_health / run.max_health(), Color::WHITE.faded(0.7));
        fill_bar(ui, track, player.health / run.max_health(), rose);
        fill_bar(
            ui,
            track.inset_by(vec2(0.0, 2.0)).moved(vec2(0.0, -7.0)),
            player.barrier / run.max_health(),
            GOLD,
        );

        // The bar is as long as the cloud is large, and coloured as far as it is healthy.
        let size = run.cloud.count() as f32 / run.limit() as f32;
        let count = fmt::from_fn(|f| match run.limit() {
            limit @ ..1000 => write!(f, "{} / {limit}", run.cloud.count()),
            _ => grouped(run.cloud.count()).fmt(f),
        });
        let track = row(ui, art::CLOUD, CYAN, &count);
        draw_bar(ui, track, size, GREY);
        fill_bar(ui, track, size * census.health, CYAN);

        let (word, color) = match census.hunger {
            _ if run.cloud.count() == 0 => ("Alone", GREY),
            ..HUNGRY => ("Fed", ui.theme.muted),
            ..0.9 => ("Hungry", SICKLY),
            _ => ("Starving", DANGER),
        };
        let track = row(ui, art::LEAN, color, &word);
        draw_bar(ui, track, (1.0 - census.hunger) * f32::from(run.cloud.count() > 0), color);

        let color = GREEN.lighter(0.7 * self.banked).mix(DANGER, self.lacking);
        let track = row(ui, art::FOOD, color, &grouped(player.larder as u32));
        draw_bar(
            ui,
            track,
            (player.larder + census.cargo as f32) / run.larder_size(),
            GREEN.faded(0.3),
        );
        fill_bar(ui, track, player.larder / run.larder_size(), color);

        panel
    }
}

/// Returns the place for its bar.
fn draw_row(ui: &mut Ui, mut row: Rect, icon: Sprite, color: Color, figure: &dyn Display) -> Rect {
    let size = row.height() * 0.72;
    ui.draw.sprite(icon.at(row.cut_left(size).center(), size).washed(color));
    let style = TextStyle::bold(row.height() * 0.6, ui.theme.text).right();
    ui.draw.label(figure, row.cut_right(NUMBER_WIDTH * row.height() / ROW_HEIGHTS[0] + 4.0), style);
    row.inset_by(vec2(7.0, 0.0)).middle(vec2(row.width(), 7.0))
}
