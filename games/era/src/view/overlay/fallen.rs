//! The screen after the player's death.

use super::{MARGIN, Viewpoint};
use crate::rules::{ERAS, Fall, Life, Mode};
use crate::settings::ERA_NAMES;
use crate::view::art::{self, GOLD, INK};
use crate::view::figure::portrait;
use crate::view::info::{DOWN, LEFT, RIGHT, UP};
use crate::view::names;
use core::fmt::Display;
use pentacade_core::clock::{Elapsed, TICKS_PER_SECOND};
use pentacade_core::draw::{Icon, Paint, TextStyle};
use pentacade_core::game::{PAUSE_CORNER, Role};
use pentacade_core::input::Key;
use pentacade_core::math::{Rect, Vec2, ease, vec2};
use pentacade_core::ui::{Button, GAP, Ui};

/// The death plays out before the panel comes up.
const DELAY_SECONDS: f32 = 0.6;
const RISE_SECONDS: f32 = 0.3;
/// Keys and fingers that were steering a moment ago are ignored for this long, so that the panel
/// is seen. Enter and Space work at once.
const STEERING_GRACE_SECONDS: f32 = 1.3;
/// On a shared screen, the one of those two that is nearer each player's hand.
const RISE_KEYS: [Key; 2] = [Key::Space, Key::Enter];
const PANEL_SIZE: Vec2 = vec2(440.0, 344.0);

#[derive(Default)]
pub struct Fallen {
    seconds_dead: Option<f32>,
}

impl Fallen {
    /// Goes by the arena and not by events, since a game may be loaded with the player dead.
    pub fn follow(&mut self, view: &Viewpoint<'_>) {
        self.seconds_dead = view.hero().fall.map(|_| self.seconds_dead.unwrap_or(0.0));
    }

    pub fn animate(&mut self, seconds: f32, view: &Viewpoint<'_>) {
        self.follow(view);
        self.seconds_dead = self.seconds_dead.map(|dead| dead + seconds);
    }

    /// How far the panel has come up, from 0 to 1.
    pub fn shown(&self) -> f32 {
        self.seconds_dead.map_or(0.0, |seconds| ease::out((seconds - DELAY_SECONDS) / RISE_SECONDS))
    }

    pub fn dismissed(&self, ui: &Ui, view: &Viewpoint<'_>) -> bool {
        let Some(seconds_dead) = self.seconds_dead else { return false };
        let is_theirs = |key: &Key| {
            let mut steering =
                [UP, LEFT, DOWN, RIGHT].into_iter().flat_map(|action| view.keys(action));
            !view.is_shared()
                || *key == RISE_KEYS[usize::from(view.slot)]
                || steering.any(|own| own == *key)
        };
        let key = ui.input.pressed_key().filter(|key| !key.is_reserved()).filter(is_theirs);
        let tap = ui.input.pressed_pointer().map(|pointer| pointer.origin);
        let tapped = tap.is_some_and(|at| view.frame.contains(at) && !ui.covers(at));
        key.is_some_and(|key| RISE_KEYS.contains(&key))
            || seconds_dead > STEERING_GRACE_SECONDS && (key.is_some() || tapped)
    }

    /// Returns whether its button was pressed.
    pub fn draw(&self, ui: &mut Ui, scene: &Viewpoint<'_>) -> bool {
        let shown = self.shown();
        let Some(fall) = scene.hero().fall.filter(|_| shown > 0.0) else { return false };
        let (theme, life) = (ui.theme, scene.hero().life);
        let xp_to_beat = scene.hero().xp_to_beat().max(scene.standing.best);
        let pen = ui.draw.save();
        ui.draw.fade(shown);
        ui.draw.rect(ui.viewport.full.inset(-2.0), 0.0, theme.backdrop.faded(0.5));
        ui.draw.shift(vec2(0.0, 24.0 * (1.0 - shown) * f32::from(!scene.comfort.reduced_motion)));
        let sides = if ui.viewport.upright() || scene.is_shared() { MARGIN } else { PAUSE_CORNER };
        let mut room = scene.area.inset_by(vec2(sides, MARGIN));
        if scene.is_shared() && scene.has_pause_corner() {
            room.cut_top(PAUSE_CORNER - 2.0 * MARGIN);
        }
        let card = room.middle(PANEL_SIZE);
        ui.panel(card);
        let mut inner = card.inset(18.0);
        let button = inner.cut_bottom(56.0);
        inner.cut_bottom(GAP + 4.0);

        let mut heading = inner.cut_top(58.0);
        ui.draw.sprite(art::SKULL.within(heading.cut_left(58.0)));
        heading.cut_left(12.0);
        let is_best = xp_to_beat > 0 && life.xp > xp_to_beat;
        let title = if is_best { "Your best life yet" } else { "You have fallen" };
        ui.draw.label(title, heading.cut_top(36.0), TextStyle::bold(28.0, theme.text));
        draw_culprit(ui, heading, fall, scene);

        draw_figures(ui, inner.cut_bottom(62.0), life, xp_to_beat.max(life.xp));
        if inner.height() >= 60.0 {
            draw_journey(ui, inner, life, scene);
        }
        let pressed = if scene.role == Role::Player {
            let label = if scene.is_shared() {
                ["Rise, player 1", "Rise, player 2"][usize::from(scene.slot)]
            } else {
                "Rise again"
            };
            ui.button(button, Button::new(label).with_icon(Icon::RESTART).primary())
        } else {
            ui.draw.label("Waiting to rise again…", button, theme.body().centered());
            false
        };
        ui.draw.restore(pen);
        pressed
    }
}

fn draw_culprit(ui: &mut Ui, area: Rect, fall: Fall, view: &Viewpoint<'_>) {
    let (era, style) = (fall.killer_era, ui.theme.body());
    if view.rules.mode() == Mode::Classic {
        ui.draw.label(
            format_args!("Felled by a rival: era {}, {}", era + 1, ERA_NAMES[era]),
            area,
            style,
        );
    } else {
        ui.draw.label(
            format_args!("Felled by {}", names::title(view.rules, fall.killer)),
            area,
            style,
        );
    }
}

/// The seven eras in a row, those not reached in silhouette, over how near the next one was.
fn draw_journey(ui: &mut Ui, area: Rect, life: Life, scene: &Viewpoint<'_>) {
    let mut row = area.middle(vec2(area.width(), 86.0));
    let caption = row.cut_bottom(24.0);
    let radius = (row.width() / ERAS as f32 * 0.33).min(row.height() * 0.3);
    for era in 0..ERAS {
        let at = row.column(era, ERAS, 0.0).center();
        if era == life.era {
            ui.draw.circle(at, radius * 1.62, Paint::outline(GOLD, 2.5));
        }
        let face = portrait(era, at, radius, scene.settings);
        ui.draw.sprite(if era > life.era {
            face.washed(INK.mix(ui.theme.raised, 0.75))
        } else {
            face
        });
    }
    let style = TextStyle::bold(14.5, GOLD).centered();
    match ERA_NAMES.get(life.era + 1) {
        Some(next) => {
            let missing = scene.rules.threshold(life.era + 1).saturating_sub(life.xp);
            ui.draw.label(format_args!("{next} was {missing} XP away"), caption, style);
        }
        None => ui.draw.label("You reached the end of history", caption, style),
    }
}

fn draw_figures(ui: &mut Ui, area: Rect, life: Life, best_xp: u32) {
    let survived = Elapsed((life.ticks / TICKS_PER_SECOND).into());
    let figures: [(&str, &dyn Display); 4] =
        [("XP", &life.xp), ("Kills", &life.kills), ("Survived", &survived), ("Best XP", &best_xp)];
    for (index, (name, value)) in figures.into_iter().enumerate() {
        let tile = area.column(index, figures.len(), 6.0);
        ui.draw.rect(tile, 12.0, ui.theme.backdrop.faded(0.6));
        let mut inner = tile.inset(7.0);
        ui.draw.label(value, inner.cut_top(30.0), TextStyle::bold(22.0, ui.theme.text).centered());
        ui.draw.label(name, inner, TextStyle::regular(12.5, ui.theme.muted).centered());
    }
}
