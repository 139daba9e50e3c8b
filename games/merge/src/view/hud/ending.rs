//! The card that ends a game and invites another.

use super::{Press, Scene};
use crate::rules::Event;
use crate::settings::MAX_TIERS;
use crate::view::art::{self, BERRY, INK, Item, SILHOUETTE};
use crate::view::{is_in_hand, is_new_best, ornament};
use core::fmt;

use pentacade_core::draw::{Icon, TextStyle, counted, grouped};
use pentacade_core::game::{Menu, PAUSE_CORNER, Role};
use pentacade_core::math::{Rect, Vec2, ease, vec2};
use pentacade_core::ui::{Button, GAP, Ui};

/// The full grid stays in sight this long, which also keeps a last hasty tap off the buttons.
const WAIT_SECONDS: f32 = 1.1;
const ENTER_SECONDS: f32 = 0.3;
/// For each tier that the best item grows through.
const GROW_SECONDS: f32 = 0.14;
const SIZE: Vec2 = vec2(372.0, 470.0);
/// On a screen too low for that, the best item stands beside the score.
const WIDE_SIZE: Vec2 = vec2(460.0, 300.0);
const RIBBON_HEIGHT: f32 = 50.0;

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

    /// Returns whether the card has just come up with something to celebrate.
    pub fn animate(&mut self, seconds: f32, scene: &Scene<'_>) -> bool {
        let comes_up =
            self.age.is_some_and(|age| age <= WAIT_SECONDS && age + seconds > WAIT_SECONDS);
        self.age = self.age.map(|age| age + seconds);
        comes_up && (is_new_best(scene) || is_won(scene))
    }

    pub fn is_showing(&self) -> bool {
        self.age.is_some()
    }

    pub fn is_ready(&self) -> bool {
        self.age.is_some_and(|age| age >= WAIT_SECONDS + ENTER_SECONDS)
    }

    pub fn draw(&self, ui: &mut Ui, scene: &Scene<'_>) -> Option<Press> {
        let age = self.age.filter(|&age| age > WAIT_SECONDS && !scene.covered)? - WAIT_SECONDS;
        let (garden, entered, pen) = (scene.rules, ease::out(age / ENTER_SECONDS), ui.draw.save());
        ui.draw.fade(entered);
        ui.draw.rect(ui.viewport.full.inset(-2.0), 0.0, ui.theme.backdrop.faded(0.6));
        let calm = scene.comfort.reduced_motion;
        ui.draw.shift(vec2(0.0, if calm { 0.0 } else { 30.0 * (1.0 - entered) }));
        let mut room = scene.area.inset(8.0);
        let is_upright = room.height() > room.width();
        room.cut_top(RIBBON_HEIGHT / 2.0 + if is_upright { PAUSE_CORNER - 16.0 } else { 0.0 });
        let is_wide = !is_upright && room.height() < SIZE.y;
        let card = room.middle(if is_wide { WIDE_SIZE } else { SIZE });
        let mut inner = super::card(ui, card, scene).inset(6.0);
        inner.cut_top(RIBBON_HEIGHT / 2.0 - 6.0);
        let buttons = inner.cut_bottom(54.0);
        inner.cut_bottom(GAP);
        // The best item grows up again from the first, and the row of tiers with it.
        let grown =
            garden.best_tier().min(if calm { MAX_TIERS } else { (age / GROW_SECONDS) as usize });
        draw_tiers(ui, inner.cut_bottom(44.0), grown, scene);
        inner.cut_bottom(GAP);
        let hero = if is_wide {
            inner.cut_left(inner.height())
        } else {
            inner.cut_top(inner.height() - 104.0)
        };
        ornament::rays(&mut ui.draw, hero.center(), hero.height(), if calm { 0.0 } else { age });
        Item::framed(grown, hero.inset(hero.height() * 0.14), &ui.draw)
            .draw(&mut ui.draw, scene.settings);

        inner = inner.middle(vec2(inner.width(), 104.0));
        let tallied = (f64::from(garden.points()) * f64::from(ease::out(age / 0.8))) as u32;
        ui.draw.label(grouped(tallied), inner.cut_top(56.0), TextStyle::bold(48.0, INK).centered());
        let name = art::tier_name(scene.settings, garden.best_tier());
        let details = fmt::from_fn(|f| match garden.best_chain() {
            0 | 1 => write!(f, "{name} · {}", counted(garden.moves(), "move")),
            links => write!(f, "{name} · {} · chain ×{links}", counted(garden.moves(), "move")),
        });
        ui.draw.label(details, inner.cut_top(24.0), ui.theme.body().centered());
        ui.draw.label(verdict(scene), inner, TextStyle::bold(15.0, INK).centered());

        let (heading, color) = match (is_new_best(scene), is_won(scene)) {
            (true, _) => ("New best!", BERRY),
            (_, true) => ("In full bloom!", BERRY),
            _ => ("The garden is full", ui.theme.accent),
        };
        let size = vec2(card.width().min(SIZE.x) - 2.2 * RIBBON_HEIGHT, RIBBON_HEIGHT);
        ornament::ribbon(&mut ui.draw, Rect::centered(card.at(0.5, 0.0), size), heading, color);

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

fn is_won(scene: &Scene<'_>) -> bool {
    scene.rules.best_tier() + 1 == scene.rules.tiers()
}

/// Every tier in a row, with those above `grown` still to find.
fn draw_tiers(ui: &mut Ui, area: Rect, grown: usize, scene: &Scene<'_>) {
    let tiers = scene.rules.tiers();
    for tier in 0..tiers {
        let place = area.column(tier, tiers, 2.0);
        let mut item = Item::framed(tier, place, &ui.draw);
        if tier <= grown {
            ornament::tile(&mut ui.draw, place, 8.0, art::tile_color(scene.settings, tier));
        } else {
            item.wash = SILHOUETTE;
        }
        item.draw(&mut ui.draw, scene.settings);
    }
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
