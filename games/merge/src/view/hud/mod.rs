//! The readouts and buttons round the grid.

mod banner;
mod coach;
mod combo;
mod ending;
mod goal;
mod ladder;
mod message;
mod next;
mod score;
mod tools;

use super::art::{self, INK};
use super::controls::Tool;
use super::layout::Layout;
use super::sequence::{Sequence, Shown};
use super::{Scene, is_in_hand, planter};
use crate::rules::{Event, Power};
use coach::Coach;
use core::fmt::Display;
use message::{Message, Messages};
use pentacade_core::draw::{Color, Icon, Paint, TextStyle};
use pentacade_core::game::{Menu, Role};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::{Button, Ui};

/// A button that was pressed.
#[derive(Clone, Copy, Debug)]
pub enum Press {
    Tool(Tool),
    Restart,
    Open(Menu),
}

/// A moment that calls for confetti.
pub enum Triumph {
    BestBeaten,
    /// The card that ends a game has come up with good news.
    Ending,
}

pub struct Hud {
    banner: banner::Banner,
    score: score::Score,
    next: next::Next,
    combo: combo::Combo,
    ladder: ladder::Ladder,
    tools: tools::Tools,
    coach: Coach,
    messages: Messages,
    ending: ending::Ending,
}

impl Hud {
    pub fn new(scene: &Scene<'_>) -> Self {
        Self {
            banner: banner::Banner::new(scene),
            score: score::Score::new(scene.rules.points()),
            next: next::Next::new(scene.rules),
            combo: combo::Combo::default(),
            ladder: ladder::Ladder::default(),
            tools: tools::Tools::new(),
            coach: Coach::new(scene.lessons),
            messages: Messages::default(),
            ending: ending::Ending::new(scene.rules.is_over()),
        }
    }

    pub fn event(&mut self, event: Event) {
        self.combo.event(event);
        self.ladder.event(event);
        self.tools.event(event);
        self.coach.event(event);
        self.banner.event(event);
        self.ending.event(event);
    }

    pub fn animate(
        &mut self,
        seconds: f32,
        sequence: &Sequence,
        aim: Option<Power>,
        scene: &Scene<'_>,
    ) -> Option<Triumph> {
        let garden = scene.rules;
        self.score.animate(seconds, sequence.shown.points);
        self.next.animate(seconds, garden);
        self.combo.animate(seconds);
        self.ladder.animate(seconds);
        self.tools.animate(seconds);
        if scene.role == Role::Player {
            self.coach.animate(seconds, sequence.is_settled(), garden);
        }
        let is_tight = planter::is_tight(garden.board()) && !garden.is_over();
        let warning = is_tight.then(|| Message::Room(garden.board().empty().len()));
        let lesson = self.coach.lesson().map(Message::Lesson);
        let is_stuck = warning == Some(Message::Room(0));
        self.messages
            .animate(seconds, aim.map(Message::Aim).or(lesson.filter(|_| !is_stuck)).or(warning));

        let beaten = self.banner.animate(seconds, sequence, scene).then_some(Triumph::BestBeaten);
        self.ending.animate(seconds, scene).then_some(Triumph::Ending).or(beaten)
    }

    /// Whether the tutorial is showing the player their first move.
    pub fn is_leading(&self) -> bool {
        self.coach.is_leading()
    }

    pub fn lessons(&self) -> u32 {
        self.coach.learnt()
    }

    /// Whether the end of the game has been on screen long enough for a key to mean "again".
    pub fn invites_another_go(&self) -> bool {
        self.ending.is_ready()
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        shown: &Shown,
        aim: Option<Power>,
        scene: &Scene<'_>,
    ) -> Option<Press> {
        let live = is_in_hand(scene) && !self.ending.is_showing();
        self.score.draw(ui, layout.score, scene);
        self.ladder.draw(ui, layout.ladder, shown.best_tier, scene);
        if let Some(tier) = scene.rules.next() {
            self.next.draw(ui, layout.next, tier, scene);
        }
        let is_clear = |area: Rect| !self.messages.is_showing() || !area.overlaps(layout.message);
        if layout.goal.width() > 0.0 {
            goal::draw(ui, layout.goal, shown.best_tier, scene);
        }
        if scene.rules.mode().has_extras() && is_clear(layout.combo) {
            self.combo.draw(ui, layout.combo, scene);
        } else if is_clear(layout.message) {
            ui.draw.sprite(art::LOGO.within({ layout.message }.cut_top(96.0)));
        }

        let tool = self.tools.draw(ui, layout, shown, aim, live, scene).map(Press::Tool);
        let restart = restart_button(ui, layout.restart, live).then_some(Press::Restart);
        if self.messages.draw(ui, layout.message, live, scene) {
            self.coach.skip();
        }
        if live && aim.is_none() {
            self.coach.point(ui, layout, scene);
        }
        tool.or(restart).or(self.ending.draw(ui, scene))
    }

    /// Goes over the confetti, which would bury its words.
    pub fn draw_banner(&self, ui: &mut Ui, layout: &Layout, scene: &Scene<'_>) {
        self.banner.draw(&mut ui.draw, &layout.grid, scene);
    }

    pub fn draw_preview(&self, ui: &mut Ui, layout: &Layout, scene: &Scene<'_>) {
        self.score.draw(ui, layout.score, scene);
        self.ladder.draw(ui, layout.ladder, scene.rules.tiers() - 1, scene);
    }
}

fn restart_button(ui: &mut Ui, area: Rect, live: bool) -> bool {
    let button = match area.width() > 2.0 * area.height() {
        true => Button::new("Restart").with_icon(Icon::RESTART),
        false => Button::icon(Icon::RESTART, "Restart"),
    };
    if !live {
        ui.draw_button(area, button, 0.0, 0.0);
    }
    live && ui.button(area, button)
}

/// The wooden sign that a readout sits on. Returns the room inside it.
fn card(ui: &mut Ui, area: Rect, scene: &Scene<'_>) -> Rect {
    edged_card(ui, area, art::color(scene.settings, "border_color"))
}

/// A [`card`] with an `edge` of its own.
fn edged_card(ui: &mut Ui, area: Rect, edge: Color) -> Rect {
    let (radius, panel) = ((ui.theme.radius * 1.2).min(24.0), ui.theme.panel);
    ui.draw.rect(Rect { max: area.max + vec2(0.0, 3.0), ..area }, radius, edge.mix(INK, 0.6));
    ui.draw.rect(area.inset(1.5), radius - 1.5, Paint::gradient(edge.lighter(0.3), edge));
    ui.draw.rect(area.inset(5.0), (radius - 5.0).max(0.0), panel);
    area.inset_by(vec2((area.width() * 0.07).min(14.0), 8.0))
}

/// A card's name, on its upper edge.
fn tab(ui: &mut Ui, card: Rect, name: impl Display, color: Color) {
    let style = TextStyle::bold(12.0, color.ink()).centered();
    let width = (style.width(&name) + 20.0).min(card.width() - 16.0);
    let area = Rect::centered(card.at(0.5, 0.0), vec2(width, 19.0));
    ui.draw.rect(area, ui.theme.radius, color);
    ui.draw.label(name, area.inset_by(vec2(6.0, 0.0)), style);
}
