//! The score, counting up, beside the best to beat.

use super::{Scene, card, tab};
use crate::rules::Mode;
use crate::view::art::{self, INK};
use crate::view::beats_best;
use core::fmt;
use pentacade_core::clock::Date;
use pentacade_core::draw::{Color, TextStyle, grouped};
use pentacade_core::game::Role;
use pentacade_core::math::{Rect, exp, vec2};
use pentacade_core::ui::Ui;

/// How quickly the figure catches up, per second.
const COUNT_RATE: f32 = 11.0;
/// A card lower than this has the best beside the score, not below it.
const TALL: f32 = 80.0;

pub struct Score {
    points: u32,
    /// How far the figure is behind `points`.
    behind: f32,
    swell: f32,
}

impl Score {
    pub fn new(points: u32) -> Self {
        Self { points, behind: 0.0, swell: 0.0 }
    }

    pub fn animate(&mut self, seconds: f32, points: u32) {
        match points.checked_sub(self.points) {
            Some(0) => {}
            Some(gain) => (self.behind, self.swell) = (self.behind + gain as f32, 1.0),
            None => self.behind = 0.0,
        }
        self.points = points;
        self.behind *= exp(-COUNT_RATE * seconds);
        self.swell *= exp(-8.0 * seconds);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, scene: &Scene<'_>) {
        let mut inner = card(ui, area, scene);
        tab(ui, area, title(scene), INK);
        inner.cut_top(3.0);
        let points = self.points.saturating_sub(self.behind as u32);
        let is_tall = area.height() > TALL;
        if scene.role != Role::Preview {
            let best = if is_tall {
                inner.cut_bottom((inner.height() * 0.36).min(32.0))
            } else {
                let best = inner.cut_right(inner.width() * 0.46);
                inner.cut_right(4.0);
                best
            };
            draw_best(ui, best, points, scene);
        }
        let centred = is_tall || scene.role == Role::Preview;
        let align = |style: TextStyle| if centred { style.centered() } else { style };
        let color = art::color(scene.settings, "score_color");
        let swell = if scene.comfort.reduced_motion { 0.0 } else { self.swell };
        let fitting = (inner.width() - 4.0) / TextStyle::bold(1.0, color).width(grouped(points));
        let size = (inner.height() * 0.74).min(48.0) * (1.0 + 0.12 * swell);
        let mut style = TextStyle::bold(size.min(fitting), color);
        if color.ink() != Color::WHITE {
            style = style.outlined(INK);
        }
        ui.draw.label(grouped(points), inner, align(style));
    }
}

fn title(scene: &Scene<'_>) -> impl fmt::Display {
    fmt::from_fn(|f| match (scene.rules.mode(), Date::from_number(scene.rules.seed())) {
        (Mode::Garden, _) => f.write_str("GARDEN"),
        (Mode::Classic, _) => f.write_str("CLASSIC"),
        (Mode::Daily, Some(date)) => write!(f, "DAILY · {date}"),
        (Mode::Daily, None) => f.write_str("DAILY"),
    })
}

/// A bar that fills on the way to the best.
fn draw_best(ui: &mut Ui, area: Rect, points: u32, scene: &Scene<'_>) {
    let (theme, standing) = (ui.theme, scene.standing);
    let mut pill = area.middle(vec2(area.width(), 32.0));
    let is_ahead = beats_best(points, scene);
    let (fill, ink) = if is_ahead { (art::GOLD, INK) } else { (theme.sunken, theme.muted) };
    ui.draw.rect(pill, theme.radius, fill);
    if standing.ranked && (1..=standing.best).contains(&points) {
        let way = (pill.width() * points as f32 / standing.best as f32).max(pill.height());
        ui.draw.rect({ pill }.cut_left(way), theme.radius, art::GOLD.faded(0.45));
    }
    let words = fmt::from_fn(|f| match standing.ranked {
        true if is_ahead => f.write_str("New best!"),
        false if scene.role == Role::Player => f.write_str("Not ranked"),
        _ if standing.best == 0 => f.write_str("No best yet"),
        _ => write!(f, "{}", grouped(standing.best)),
    });
    let style = TextStyle::bold(14.0, ink);
    pill = pill.inset_by(vec2(6.0, 0.0)).middle(vec2(style.width(&words) + 31.0, pill.height()));
    let crown = art::framed(&ui.draw, art::CROWN, pill.cut_left(24.0));
    ui.draw.pixel_sprite(crown);
    ui.draw.label(&words, pill, style.right());
}
