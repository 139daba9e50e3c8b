//! The readouts and buttons round the grid.

mod coach;
mod combo;
mod ending;
mod ladder;
mod message;
mod next;
mod score;
mod tools;

use super::art::{self, INK};
use super::controls::Tool;
use super::layout::Layout;
use super::sequence::{Sequence, Shown};
use super::{Scene, is_in_hand};
use crate::rules::{Event, Power};
use coach::Coach;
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

pub struct Hud {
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
        self.messages.event(event);
        self.ending.event(event);
    }

    pub fn animate(
        &mut self,
        seconds: f32,
        sequence: &Sequence,
        aim: Option<Power>,
        scene: &Scene<'_>,
    ) {
        let garden = scene.rules;
        self.score.animate(seconds, sequence.shown.points);
        self.next.animate(seconds, garden);
        self.combo.animate(seconds);
        self.ladder.animate(seconds);
        self.tools.animate(seconds);
        self.ending.animate(seconds);
        if scene.role == Role::Player {
            self.coach.animate(seconds, sequence.is_settled(), garden);
        }
        let is_stuck =
            sequence.is_settled() && garden.board().empty().is_empty() && !garden.is_over();
        let urgent = aim.map(Message::Aim).or(is_stuck.then_some(Message::Stuck));
        self.messages.animate(seconds, urgent, self.coach.lesson().map(Message::Lesson));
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
        tool.or(restart).or(self.ending.draw(ui, &layout.grid, scene))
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

/// The cream card that a readout sits on. Returns the room inside it.
fn card(ui: &mut Ui, area: Rect) -> Rect {
    let radius = card_radius(ui);
    ui.draw.rect(area.moved(vec2(0.0, 3.0)), radius, INK.faded(0.16));
    ui.draw.rect(area, radius, Paint::gradient(ui.theme.panel.lighter(0.6), ui.theme.panel));
    area.inset_by(vec2((area.width() * 0.07).min(14.0), 7.0))
}

/// A [`card`] with a border that draws the eye.
fn edged_card(ui: &mut Ui, area: Rect, edge: Color) -> Rect {
    let inner = card(ui, area);
    ui.draw.rect(area, card_radius(ui), Paint::outline(edge, 3.0));
    inner
}

fn card_radius(ui: &Ui) -> f32 {
    (ui.theme.radius * 1.2).min(24.0)
}

/// For the small capitals that name a readout.
fn caption(ui: &Ui) -> TextStyle {
    TextStyle::bold(12.0, ui.theme.muted)
}
