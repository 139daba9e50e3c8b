//! The screen after the player's death.

use super::{MARGIN, Viewpoint, ordinal};
use crate::rules::{BossKind, ERAS, Fall, Life, Mode};
use crate::settings::ERA_NAMES;
use crate::view::art::{self, GOLD};
use crate::view::figure::{portrait, shadowed};
use crate::view::info::{DOWN, LEFT, RIGHT, UP};
use crate::view::names;
use core::fmt::Display;
use pentacade_core::clock::{Elapsed, TICKS_PER_SECOND};
use pentacade_core::draw::{Icon, Paint, TextStyle, grouped};
use pentacade_core::game::{PAUSE_CORNER, Role, Standing};
use pentacade_core::input::Key;
use pentacade_core::math::{PI, Rect, Vec2, ease, round, vec2};
use pentacade_core::ui::{Button, GAP, Ui};

/// The death plays out before the panel comes up.
const DELAY_SECONDS: f32 = 0.6;
const RISE_SECONDS: f32 = 0.3;
/// Keys and fingers that were steering a moment ago are ignored for this long, so that the panel
/// is seen. Enter and Space work at once.
const STEERING_GRACE_SECONDS: f32 = 1.3;
/// On a shared screen, the one of those two that is nearer each player's hand.
const RISE_KEYS: [Key; 2] = [Key::Space, Key::Enter];
const PANEL_SIZE: Vec2 = vec2(460.0, 396.0);
/// A panel lower than this has less room between its parts.
const ROOMY_HEIGHT: f32 = 380.0;
/// And one lower than this has no advice.
const ADVISING_HEIGHT: f32 = 320.0;
/// How long the life takes to be counted up.
const COUNT_SECONDS: f32 = 0.9;
/// A life is praised for one of this many places in the score table.
const PODIUM: usize = 3;

#[derive(Default)]
pub struct Fallen {
    seconds_dead: Option<f32>,
    /// As it was when they fell: the other player's later lives do not change what is shown.
    standing: Standing,
}

impl Fallen {
    /// Goes by the arena and not by events, since a game may be loaded with the player dead.
    pub fn follow(&mut self, view: &Viewpoint<'_>) {
        if self.seconds_dead.is_none() && view.hero().fall.is_some() {
            self.standing = [view.standing, view.second_standing][usize::from(view.slot)];
        }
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
        let xp_to_beat = scene.hero().xp_to_beat().max(self.standing.best);
        let pen = ui.draw.save();
        ui.draw.fade(shown);
        ui.draw.rect(ui.viewport.full.inset(-2.0), 0.0, theme.backdrop.faded(0.5));
        ui.draw.shift(vec2(0.0, 24.0 * (1.0 - shown) * f32::from(!scene.comfort.reduced_motion)));
        let sides = if ui.viewport.upright() || scene.is_shared() { MARGIN } else { PAUSE_CORNER };
        let mut room = scene.area.inset_by(vec2(sides, MARGIN));
        // Side by side, both make way for the pause button, so as to stay level.
        if scene.is_shared() && (scene.has_pause_corner() || !ui.viewport.upright()) {
            room.cut_top(PAUSE_CORNER - 2.0 * MARGIN);
        }
        let card = room.middle(PANEL_SIZE);
        ui.panel(card);
        let is_roomy = card.height() >= ROOMY_HEIGHT;
        let (padding, row) = if is_roomy { (18.0, 60.0) } else { (12.0, 50.0) };
        let mut inner = card.inset(padding);
        let button = inner.cut_bottom(row - 4.0);
        inner.cut_bottom(GAP);
        if card.height() >= ADVISING_HEIGHT {
            let style = TextStyle::regular(14.0, theme.muted).centered();
            ui.draw.label(advice(fall, life), inner.cut_bottom(30.0), style);
            inner.cut_bottom(GAP);
        }

        let seconds = match scene.comfort.reduced_motion {
            true => COUNT_SECONDS,
            false => self.seconds_dead.unwrap_or(0.0) - DELAY_SECONDS,
        };
        let counted = ease::out(seconds / COUNT_SECONDS);
        let is_best = xp_to_beat > 0 && life.xp > xp_to_beat;
        self.draw_heading(ui, inner.cut_top(row), fall, is_best, seconds, scene);
        draw_figures(ui, inner.cut_bottom(row), life, xp_to_beat.max(life.xp), counted);
        if inner.height() >= 60.0 {
            draw_journey(ui, inner, life, counted, scene);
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

    /// The killer's face, or a crown that has shone for `seconds`, and what became of the life.
    fn draw_heading(
        &self,
        ui: &mut Ui,
        mut area: Rect,
        fall: Fall,
        is_best: bool,
        seconds: f32,
        view: &Viewpoint<'_>,
    ) {
        let (side, era) = (area.height(), fall.killer_era);
        let at = area.cut_left(side).center();
        area.cut_left(12.0);
        if is_best {
            ui.draw
                .sprite(art::RAYS.at(at, side * 1.7).turned(seconds * 0.4).tinted(GOLD.faded(0.6)));
            ui.draw.sprite(art::CROWN.at(at, side * 0.9));
        } else {
            ui.draw.sprite(match BossKind::in_slot(fall.killer) {
                Some(kind) => kind.emblem().sprite.at(at, side * 1.1).turned(PI / 2.0),
                None => portrait(era, at, side * 0.4, view.settings),
            });
            ui.draw.sprite(art::SKULL.at(at + side * 0.36, side * 0.44));
        }
        let podium = self.standing.place.filter(|place| (1..PODIUM).contains(place));
        let title: &dyn Display = match podium {
            _ if is_best => &"Your best life yet",
            Some(place) => &format_args!("Your {} best life", ordinal(place as u32 + 1)),
            None => &"You have fallen",
        };
        let color = if is_best { GOLD } else { ui.theme.text };
        ui.draw.label(title, area.cut_top(side * 0.6), TextStyle::bold(side * 0.47, color));
        let culprit: &dyn Display = match view.rules.mode() {
            Mode::Classic => &format_args!("a rival: era {}, {}", era + 1, ERA_NAMES[era]),
            _ => &names::title(view.rules, fall.killer),
        };
        ui.draw.label(format_args!("Felled by {culprit}"), area, ui.theme.body());
    }
}

/// What might have saved the life.
fn advice(fall: Fall, life: Life) -> &'static str {
    match BossKind::in_slot(fall.killer) {
        Some(kind) => kind.emblem().about,
        None if fall.killer_era > life.era => "Keep away from red badges until you evolve",
        None if fall.killer_era == life.era => "Strike, then step back out of reach",
        None => "Run when you are hurt: health returns",
    }
}

/// The seven eras along a track, which is lit for the `counted` share of the way that the life came.
fn draw_journey(ui: &mut Ui, area: Rect, life: Life, counted: f32, scene: &Viewpoint<'_>) {
    let mut row = area.middle(vec2(area.width(), 96.0)).inset_by(vec2(0.0, 4.0));
    let caption = row.cut_bottom(22.0);
    let mut track = row.cut_bottom(6.0).inset_by(vec2(row.width() / ERAS as f32 / 2.0, 0.0));
    let style = TextStyle::bold(14.5, GOLD).centered();
    let mut way = life.era as f32;
    match ERA_NAMES.get(life.era + 1) {
        Some(next) => {
            let [start, goal] = [life.era, life.era + 1].map(|era| scene.rules.threshold(era));
            let missing = goal.saturating_sub(life.xp);
            way += (1.0 - missing as f32 / (goal - start) as f32).max(0.0);
            ui.draw.label(format_args!("{next} was {missing} XP away"), caption, style);
        }
        None => ui.draw.label("You reached the end of history", caption, style),
    }
    way *= counted;
    ui.draw.rect(track, 3.0, ui.theme.raised);
    let lit = track.cut_left((track.width() * way / (ERAS - 1) as f32).max(track.height()));
    ui.draw.rect(lit, 3.0, GOLD);

    let radius = (row.width() / ERAS as f32 * 0.33).min(row.height() * 0.33);
    let reached = (way as usize).min(life.era);
    for era in 0..ERAS {
        let at = row.column(era, ERAS, 0.0).center();
        if era == reached {
            ui.draw.circle(at, radius * 1.3, Paint::soft(GOLD.faded(0.5), radius * 0.4));
        }
        let face = portrait(era, at, radius, scene.settings);
        ui.draw.sprite(if era > reached { shadowed(face) } else { face });
    }
}

fn draw_figures(ui: &mut Ui, area: Rect, life: Life, best_xp: u32, counted: f32) {
    let count = |figure: u32| figure.saturating_sub(round(figure as f32 * (1.0 - counted)) as u32);
    let survived = Elapsed(count(life.ticks / TICKS_PER_SECOND).into());
    let [xp, kills, best_xp] = [count(life.xp), count(life.kills), best_xp].map(grouped);
    let figures: [(&str, &dyn Display); 4] =
        [("XP", &xp), ("Kills", &kills), ("Survived", &survived), ("Best XP", &best_xp)];
    for (index, (name, value)) in figures.into_iter().enumerate() {
        let tile = area.column(index, figures.len(), 6.0);
        ui.draw.rect(tile, 12.0, ui.theme.backdrop.faded(0.6));
        let mut inner = tile.inset(6.0);
        let style = TextStyle::regular(12.5, ui.theme.muted).centered();
        ui.draw.label(name, inner.cut_bottom(16.0), style);
        ui.draw.label(value, inner, TextStyle::bold(22.0, ui.theme.text).centered());
    }
}
