//! The card that ends a game and invites another.

use super::{Press, Scene, caption};
use crate::rules::Event;
use crate::view::art::{self, GOLD, INK, Item};
use crate::view::layout::Grid;
use crate::view::{is_in_hand, is_new_best, moves};
use core::fmt;
use pentacade_core::draw::{Icon, Paint, TextStyle, grouped};
use pentacade_core::game::{Menu, Role};
use pentacade_core::math::{Rect, TAU, Vec2, ease, vec2};
use pentacade_core::ui::{Button, GAP, Ui};

/// The full grid stays in sight this long, which also keeps a last hasty tap off the buttons.
const WAIT_SECONDS: f32 = 1.1;
const ENTER_SECONDS: f32 = 0.3;
const SIZE: Vec2 = vec2(340.0, 392.0);
const RAYS: usize = 10;

pub struct Ending {
    /// Seconds since the game ended.
    age: Option<f32>,
}

impl Ending {
    pub fn new(is_over: bool) -> Self {
        Self { age: is_over.then_some(WAIT_SECONDS + ENTER_SECONDS) }
    }

    pub fn event(&mut self, event: Event) {
        if event == Event::Ended {
            self.age = Some(0.0);
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.age = self.age.map(|age| age + seconds);
    }

    pub fn is_showing(&self) -> bool {
        self.age.is_some()
    }

    pub fn is_ready(&self) -> bool {
        self.age.is_some_and(|age| age >= WAIT_SECONDS + ENTER_SECONDS)
    }

    pub fn draw(&self, ui: &mut Ui, grid: &Grid, scene: &Scene<'_>) -> Option<Press> {
        let age = self.age.filter(|&age| age > WAIT_SECONDS && !scene.covered)? - WAIT_SECONDS;
        let (garden, entered, pen) = (scene.rules, ease::out(age / ENTER_SECONDS), ui.draw.save());
        ui.draw.fade(entered);
        ui.draw.rect(ui.viewport.full.inset(-2.0), 0.0, ui.theme.backdrop.faded(0.45));
        let calm = scene.comfort.reduced_motion;
        ui.draw.shift(vec2(0.0, if calm { 0.0 } else { 30.0 * (1.0 - entered) }));
        let room = scene.area.inset(8.0);
        let mut card = room.middle(SIZE);
        card = card.moved(vec2(
            0.0,
            (grid.area.center().y - card.center().y)
                .clamp(room.min.y - card.min.y, 0.0_f32.max(room.max.y - card.max.y)),
        ));
        ui.panel(card);

        let mut inner = card.inset(18.0);
        let heading = if is_new_best(scene) { "New best!" } else { "The garden is full" };
        ui.draw.label(heading, inner.cut_top(34.0), ui.theme.heading().centered());
        let buttons = inner.cut_bottom(54.0);
        inner.cut_bottom(GAP);
        ui.draw.label(
            verdict(scene),
            inner.cut_bottom(22.0),
            TextStyle::bold(14.5, INK).centered(),
        );
        let details = fmt::from_fn(|f| match garden.best_chain() {
            0 | 1 => write!(f, "{}", moves(garden.moves())),
            links => write!(f, "{} · best chain ×{links}", moves(garden.moves())),
        });
        ui.draw.label(details, inner.cut_bottom(22.0), ui.theme.body().centered());
        let counted = (f64::from(garden.points()) * f64::from(ease::out(age / 0.8))) as u32;
        ui.draw.label(
            grouped(counted),
            inner.cut_bottom(54.0),
            TextStyle::bold(44.0, INK).centered(),
        );
        ui.draw.label(
            art::tier_name(scene.settings, garden.best_tier()),
            inner.cut_bottom(18.0),
            caption(ui).centered(),
        );
        draw_hero(ui, inner, if calm { 0.0 } else { age }, scene);

        let again = Button::new("Play again").with_icon(Icon::RESTART).primary();
        let (mut rest, side) = (buttons, buttons.height());
        let home = rest.cut_left(side + GAP).cut_left(side);
        let scores = rest.cut_right(side + GAP).cut_right(side);
        let mut press = None;
        for (area, button, wanted) in [
            (home, Button::icon(Icon::HOME, "Title screen"), Press::Open(Menu::Title)),
            (rest, again, Press::Restart),
            (scores, Button::icon(Icon::TROPHY, "Scores"), Press::Open(Menu::Scores)),
        ] {
            if !self.is_ready() {
                ui.draw_button(area, button, 0.0, 0.0);
            } else if (is_in_hand(scene) || scene.role == Role::Spectator)
                && ui.button(area, button)
            {
                press = Some(wanted);
            }
        }
        ui.draw.restore(pen);
        press
    }
}

/// The best item made, with the sun behind it.
fn draw_hero(ui: &mut Ui, area: Rect, age: f32, scene: &Scene<'_>) {
    let (center, reach) = (area.center(), area.height() / 2.0);
    for ray in 0..RAYS {
        let along = Vec2::from_angle(age * 0.4 + ray as f32 * TAU / RAYS as f32) * reach;
        ui.draw.line(center + along * 0.7, center + along * 0.92, reach * 0.13, GOLD.faded(0.55));
    }
    ui.draw.circle(center, reach * 0.62, Paint::soft(GOLD.faded(0.5), reach * 0.15));
    Item::framed(scene.rules.best_tier(), area.inset(reach * 0.1), &ui.draw)
        .draw(&mut ui.draw, scene.settings);
}

/// How the score compares with the player's others.
fn verdict(scene: &Scene<'_>) -> impl fmt::Display {
    let (standing, points) = (scene.standing, scene.rules.points());
    fmt::from_fn(move |f| match standing.place {
        _ if scene.role != Role::Player => Ok(()),
        _ if !standing.ranked => f.write_str("Not ranked: the rules changed on the way"),
        Some(0) if standing.best == 0 => f.write_str("Your first score. Can you beat it?"),
        Some(0) => write!(f, "{} more than your last best", grouped(points - standing.best)),
        Some(place) => write!(f, "Number {} · your best is {}", place + 1, grouped(standing.best)),
        None if standing.best == 0 => f.write_str("Nothing merged this time"),
        None => write!(f, "Your best is {}", grouped(standing.best)),
    })
}
