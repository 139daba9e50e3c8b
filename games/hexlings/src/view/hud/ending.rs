//! The card that ends a run, won or lost, and invites another.

use super::{MARGIN, Scene, progress};
use crate::rules::legacy::{Feat, Feats};
use crate::rules::tuning::{LEVEL_PLANS, LEVELS};
use crate::rules::{Mode, Run};
use crate::view::art::{CYAN, GOLD, ROSE, VOID};
use crate::view::story::lines;
use crate::view::{feats_of, names};
use core::fmt::{self, Display};
use pentacade_core::clock::{Elapsed, TICKS_PER_SECOND};
use pentacade_core::draw::{Icon, Paint, TextStyle, grouped};
use pentacade_core::game::{Menu, PAUSE_CORNER, Role};
use pentacade_core::input::{Device, Key};
use pentacade_core::math::{Rect, Vec2, ease, vec2};
use pentacade_core::rules::{Outcome, Rules};
use pentacade_core::ui::{Button, GAP, TOUCH_TARGET, Ui};

const WIDTH: f32 = 500.0;
const PADDING: f32 = 16.0;
const ENTER_SECONDS: f32 = 0.4;
const COUNT_SECONDS: f32 = 1.2;
/// The heights of the card's parts, from the top. Without room, the epitaph goes, then the route.
const HEADING: f32 = 44.0;
const EPITAPH: f32 = 54.0;
const ROUTE: f32 = 48.0;
const FIGURES: f32 = 56.0;
const CAPTION: f32 = 50.0;
const BUTTONS: f32 = 52.0;
const BADGE: f32 = TOUCH_TARGET + 2.0;

/// The middle of what the card leaves free of `area`, where the camera puts the hexagon.
pub fn stage(area: Rect) -> Vec2 {
    if area.height() > area.width() {
        return area.at(0.5, 0.17);
    }
    area.at(0.0, 0.5) + Vec2::X * (area.width() - WIDTH - PAUSE_CORNER).max(0.0) / 2.0
}

#[derive(Default)]

pub struct Ending {
    age: Option<f32>,
    /// The feat that the player has asked about.
    asked: Option<Feat>,
}

impl Ending {
    /// Goes by the rules and not by events, since a run may be loaded at its end.
    pub fn animate(&mut self, seconds: f32, run: &Run) {
        self.age = (run.outcome() != Outcome::Playing).then(|| self.age.unwrap_or(0.0) + seconds);
    }

    pub fn is_showing(&self) -> bool {
        self.age.is_some()
    }

    pub fn draw(&mut self, ui: &mut Ui, scene: &Scene<'_>) -> Option<Menu> {
        let (run, age, pen) = (scene.rules, self.age?, ui.draw.save());
        let shown = ease::out(age / ENTER_SECONDS);
        let is_won = run.outcome() == Outcome::Won;
        ui.draw.fade(shown);
        ui.draw.shift(vec2(0.0, 24.0 * (1.0 - shown) * f32::from(!scene.comfort.reduced_motion)));
        let mut room = scene.area.inset_by(vec2(
            if ui.viewport.upright() { MARGIN } else { PAUSE_CORNER },
            MARGIN / 2.0,
        ));
        let badge_rows =
            if room.width() - 2.0 * PADDING < BADGE * Feat::ALL.len() as f32 { 2 } else { 1 };
        let least =
            2.0 * PADDING + HEADING + FIGURES + GAP + BADGE * badge_rows as f32 + CAPTION + BUTTONS;
        let has_route = run.mode == Mode::Story && room.height() >= least + ROUTE;
        let least = least + ROUTE * f32::from(has_route);
        let epitaph = if room.height() < least + EPITAPH { 0.0 } else { EPITAPH };
        let size = vec2(WIDTH, least + epitaph);
        let side = if ui.viewport.upright() {
            room.cut_bottom(size.y + MARGIN)
        } else {
            room.cut_right(WIDTH)
        };
        let (card, color) = (side.middle(size), if is_won { GOLD } else { ROSE });
        let radius = ui.theme.radius * 1.5;
        ui.panel(card);
        ui.draw.rect(card, radius, Paint::gradient(color.faded(0.1), color.faded(0.0)));
        ui.draw.rect(card, radius, Paint::outline(color.faded(0.5), 1.5));

        let mut inner = card.inset(PADDING);
        let heading = fmt::from_fn(|f| match run.mode {
            Mode::Story => f.write_str(if is_won { "Out of the dark" } else { "Game over" }),
            Mode::Swarm => write!(f, "Game over at wave {}", run.quest.wave),
        });
        ui.draw.label(heading, inner.cut_top(HEADING), TextStyle::bold(34.0, color).centered());
        let words = inner.cut_top(epitaph);
        if epitaph > 0.0 {
            ui.draw.paragraph(
                if is_won { lines::WON } else { lines::LOST },
                words,
                TextStyle::regular((words.width() / 22.5).min(16.0), ui.theme.text).centered(),
            );
        }
        if has_route {
            draw_route(ui, inner.cut_top(ROUTE), run);
        }
        draw_figures(ui, inner.cut_top(FIGURES), scene, ease::out(age / COUNT_SECONDS));
        inner.cut_top(GAP);
        let buttons = inner.cut_bottom(BUTTONS);
        self.draw_feats(ui, scene, inner, badge_rows);
        let menu = draw_buttons(ui, scene, buttons).filter(|_| shown == 1.0);
        ui.draw.restore(pen);
        menu
    }

    fn draw_feats(&mut self, ui: &mut Ui, scene: &Scene<'_>, mut area: Rect, rows: usize) {
        let run = scene.rules;
        let kept = if scene.role == Role::Player { feats_of(scene.lessons).bits } else { 0 };
        let earned = Feats { bits: kept | run.inherited.bits | run.achieved.bits };
        let is_new = |feat: Feat| run.achieved.has(feat) && !run.inherited.has(feat);
        let all = Feat::ALL.iter().copied();
        let is_open =
            |&feat: &Feat| !earned.has(feat) && (feat == Feat::Stalwart || run.mode == Mode::Story);
        let usual = all.clone().rfind(|&it| is_new(it)).or(all.clone().find(is_open));
        let last = if run.mode == Mode::Story { Feat::Metagon } else { Feat::Stalwart };
        let told = self.asked.or(usual).unwrap_or(last);
        let (caption, across) = (area.cut_bottom(CAPTION), Feat::ALL.len() / rows);
        for (index, feat) in all.enumerate() {
            let row = Rect::new(
                area.min + vec2(0.0, BADGE * (index / across) as f32),
                vec2(area.width(), BADGE),
            );
            let cell =
                row.middle(vec2(58.0 * across as f32, BADGE)).column(index % across, across, 0.0);
            let (name, emblem) = names::feat(feat);
            let response = ui.tappable(name, cell);
            if response.clicked || response.lit > 0.5 {
                self.asked = Some(feat);
            }
            let color = match (is_new(feat), earned.has(feat)) {
                (true, _) => GOLD,
                (false, true) => CYAN,
                (false, false) => ui.theme.muted.faded(0.3),
            };
            ui.draw.circle(cell.center(), 20.0, ui.theme.sunken);
            if feat == told {
                ui.draw.circle(cell.center(), 21.0, Paint::outline(ui.theme.text.faded(0.8), 1.5));
            }
            ui.draw.sprite(emblem.at(cell.center(), 24.0).tinted(color));
            if earned.has(feat) {
                ui.draw.circle(cell.center() + 14.0, 7.0, color);
                ui.draw.icon(Icon::CHECK, cell.center() + 14.0, 10.0, VOID);
            }
        }
        let turn = usize::from(ui.input.repeated(Key::Right))
            + (Feat::ALL.len() - 1) * usize::from(ui.input.repeated(Key::Left));
        if turn > 0 {
            self.asked = Some(Feat::ALL[(told as usize + turn) % Feat::ALL.len()]);
        }
        let (status, color) = match (is_new(told), earned.has(told)) {
            (true, _) => ("New feat", GOLD),
            (false, true) => ("Earned", ui.theme.text),
            (false, false) => ("Still to earn", ui.theme.text),
        };
        let mut caption = caption.inset_by(vec2(0.0, 7.0)).moved(vec2(0.0, -3.0));
        let style = TextStyle::bold(13.5, color).centered();
        ui.draw.label(
            format_args!("{status}: {}", names::deed(told)),
            caption.cut_top(18.0),
            style,
        );
        let style = TextStyle::regular(12.5, ui.theme.muted).centered();
        ui.draw.label(
            format_args!("{}: {}", names::feat(told).0, names::reward(told)),
            caption,
            style,
        );
    }
}

/// Every room of the story, to show how far the run got.
fn draw_route(ui: &mut Ui, area: Rect, run: &Run) {
    for (level, plan) in (0..).zip(&LEVEL_PLANS) {
        let mut column = area.column(level.into(), LEVELS, GAP);
        let name = if level <= run.quest.level { plan.name } else { "?" };
        ui.draw.label(name, column.cut_top(18.0), TextStyle::bold(12.0, ui.theme.muted).centered());
        progress::draw_rooms(ui, run, level, column.cut_top(22.0));
    }
}

/// They count up, and have got to the share `counted`.
fn draw_figures(ui: &mut Ui, area: Rect, scene: &Scene<'_>, counted: f32) {
    let count = |total: u32| grouped((f64::from(total) * f64::from(counted)) as u32);
    let (record, standing) = (scene.rules.record, scene.standing);
    let is_best = standing.ranked && standing.best > 0 && record.points > standing.best;
    let figures: [(&str, &dyn Display); 4] = [
        (if is_best { "New best" } else { "Points" }, &count(record.points)),
        ("Time", &Elapsed((record.ticks / TICKS_PER_SECOND).into())),
        ("Top cloud", &count(record.peak)),
        ("Destroyed", &count(record.kills)),
    ];
    for (index, (name, value)) in figures.into_iter().enumerate() {
        let (tile, color) = (
            area.column(index, figures.len(), 6.0),
            if is_best && index == 0 { GOLD } else { ui.theme.text },
        );
        ui.draw.rect(tile, ui.theme.radius, ui.theme.sunken);
        let mut inner = tile.inset_by(Vec2::new(4.0, 6.0));
        ui.draw.label(value, inner.cut_top(27.0), TextStyle::bold(19.0, color).centered());
        ui.draw.label(name, inner, TextStyle::regular(12.0, ui.theme.muted).centered());
    }
}

/// Enter restarts and Esc leaves.
fn draw_buttons(ui: &mut Ui, scene: &Scene<'_>, area: Rect) -> Option<Menu> {
    let names_keys = ui.input.device() != Device::Touch && area.width() > 400.0;
    let [again, leave] =
        if names_keys { ["Play again (Enter)", "Leave (Esc)"] } else { ["Play again", "Leave"] };
    let again =
        ui.button(area.column(0, 2, GAP), Button::new(again).with_icon(Icon::RESTART).primary());
    let leave = ui.button(area.column(1, 2, GAP), Button::new(leave).with_icon(Icon::HOME));
    let pressed = |key| scene.role == Role::Player && ui.input.pressed(key);
    (again || pressed(Key::Enter))
        .then_some(Menu::NewGame)
        .or((leave || pressed(Key::Escape)).then_some(Menu::Title))
}
