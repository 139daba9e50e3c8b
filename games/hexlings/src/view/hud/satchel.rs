//! The gifts gathered so far: a row of emblems, which opens into a list.

use super::{MARGIN, Scene};
use crate::rules::Run;
use crate::rules::gifts::Gift;
use crate::view::art::{self, GREY};
use crate::view::{info, names};
use pentacade_core::draw::{Color, TextStyle};
use pentacade_core::game::Role;
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::Ui;

const EMBLEM_SIZE: f32 = 24.0;
const LIST_WIDTH: f32 = 366.0;
/// The height of a line of the list. With less than the second, its effect is left out.
const LINE_HEIGHTS: [f32; 2] = [40.0, 32.0];
/// The game goes on behind the list, so it closes by itself.
const OPEN_SECONDS: f32 = 12.0;

#[derive(Default)]
pub struct Satchel {
    seconds_left: f32,
}

impl Satchel {
    pub fn animate(&mut self, seconds: f32) {
        self.seconds_left -= seconds;
    }

    /// Draws under the `gauges`, which are also its button.
    pub fn draw(&mut self, ui: &mut Ui, scene: &Scene<'_>, gauges: Rect) {
        let is_asked = scene.role == Role::Player
            && (ui.tappable("Gifts", gauges).clicked
                || scene.bindings.pressed(info::GIFTS, &ui.input));
        if is_asked {
            self.seconds_left = if self.seconds_left > 0.0 { 0.0 } else { OPEN_SECONDS };
        }
        let below =
            Rect { min: vec2(gauges.min.x, gauges.max.y + 4.0), max: scene.area.max - MARGIN };
        if self.seconds_left > 0.0 {
            draw_list(ui, scene.rules, below);
        } else if !ui.viewport.upright() {
            draw_emblems(ui, scene.rules, gauges);
        }
    }
}

fn gathered(run: &Run) -> impl Iterator<Item = (Gift, Color)> + Clone {
    let color = |gift| {
        if gift == Gift::SecondWind && run.player.has_revived {
            GREY
        } else {
            art::gift_color(gift)
        }
    };
    Gift::ALL.iter().filter(|&&gift| run.gifts.rank(gift) > 0).map(move |&gift| (gift, color(gift)))
}

fn draw_emblems(ui: &mut Ui, run: &Run, gauges: Rect) {
    let across = ((gauges.width() / EMBLEM_SIZE) as usize).max(1);
    for (index, (gift, color)) in gathered(run).enumerate() {
        let place = vec2((index % across) as f32 + 0.6, (index / across) as f32 * 1.2 + 0.75);
        let (at, rank) = (gauges.at(0.0, 1.0) + place * EMBLEM_SIZE, run.gifts.rank(gift));
        ui.draw.sprite(names::gift(gift).1.at(at, EMBLEM_SIZE * 0.72).tinted(color.faded(0.85)));
        for pip in 0..rank {
            let aside = (f32::from(pip) - f32::from(rank - 1) / 2.0) * 5.0;
            ui.draw.circle(at + vec2(aside, EMBLEM_SIZE * 0.52), 1.5, color);
        }
    }
}

fn draw_list(ui: &mut Ui, run: &Run, mut room: Rect) {
    let count = gathered(run).count();
    // A short screen has the width for a second column.
    let columns = 1 + usize::from(
        room.height() < count as f32 * LINE_HEIGHTS[1] && room.width() > 1.5 * LIST_WIDTH,
    );
    let lines = count.div_ceil(columns).max(1);
    let height = ((room.height() - 12.0) / lines as f32).min(LINE_HEIGHTS[0]);
    let panel = room.cut_left(LIST_WIDTH * columns as f32).cut_top(height * lines as f32 + 12.0);
    ui.draw.rect(panel, ui.theme.radius, ui.theme.backdrop.faded(0.8));
    ui.glass(panel, ui.theme.radius);
    let inner = panel.inset(6.0);
    if count == 0 {
        ui.draw.label("No gifts yet. Each sigil brings one.", inner, ui.theme.body().centered());
    }
    for (index, (gift, color)) in gathered(run).enumerate() {
        let column = inner.column(index / lines, columns, 6.0);
        let mut line = Rect::new(
            column.min + vec2(0.0, height * (index % lines) as f32),
            vec2(column.width(), height),
        );
        let ((name, emblem), rank) = (names::gift(gift), run.gifts.rank(gift));
        ui.draw.sprite(
            emblem.at(line.cut_left(LINE_HEIGHTS[0]).center(), height * 0.62).tinted(color),
        );
        let effect = line.cut_bottom(if height < LINE_HEIGHTS[1] { 0.0 } else { height / 2.0 });
        line.cut_top(0.2 * effect.height());
        ui.draw.label(format_args!("{name} ×{rank}"), line, TextStyle::bold(13.5, ui.theme.text));
        if effect.height() > 0.0 {
            ui.draw.label(
                names::effect(gift, rank),
                effect,
                TextStyle::regular(12.0, ui.theme.muted),
            );
        }
    }
}
