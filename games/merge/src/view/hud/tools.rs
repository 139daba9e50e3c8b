//! The buttons for undo and the power-ups, and a new power-up's flight to its button.

use super::Scene;
use crate::rules::{Cell, Event, Power};
use crate::view::art::{self, GOLD, INK, WARNING};
use crate::view::controls::{TOOLS, Tool};
use crate::view::layout::Layout;
use crate::view::sequence::Shown;
use pentacade_core::draw::{Color, Paint, TextStyle};
use pentacade_core::input::Device;
use pentacade_core::math::{PI, Rect, Vec2, ease, sin, vec2};
use pentacade_core::queue::Queue;
use pentacade_core::ui::{Button, Ui};

/// A button this wide has room for its name.
const NAMED_WIDTH: f32 = 112.0;
const FLIGHT_SECONDS: f32 = 0.6;
/// The most power-ups in the air. More arrive without flying.
const MAX_FLIGHTS: usize = 6;

struct Flight {
    power: Power,
    from: Cell,
    age: f32,
}

pub struct Tools {
    flights: Queue<Flight>,
    time: f32,
}

impl Tools {
    pub fn new() -> Self {
        Self { flights: Queue::new(MAX_FLIGHTS), time: 0.0 }
    }

    pub fn event(&mut self, event: Event) {
        match event {
            Event::Earned { power, at } => self.flights.push(Flight { power, from: at, age: 0.0 }),
            Event::Undone | Event::Edited => self.flights.clear(),
            _ => {}
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.time += seconds;
        self.flights.retain(|flight| {
            flight.age += seconds;
            flight.age < FLIGHT_SECONDS
        });
    }

    pub fn draw(
        &self,
        ui: &mut Ui,
        layout: &Layout,
        shown: &Shown,
        aim: Option<Power>,
        live: bool,
        scene: &Scene<'_>,
    ) -> Option<Tool> {
        let garden = scene.rules;
        if !garden.mode().has_extras() {
            return None;
        }
        let mut pressed = None;
        for ((tool, action), area) in TOOLS.into_iter().zip(layout.tools) {
            let (sprite, count, is_ready) = match tool {
                Tool::Undo => (art::UNDO, garden.undos_left(), garden.can_undo()),
                Tool::Power(power) => {
                    let held = shown.held[power as usize];
                    (art::power_sprite(power), held, held > 0)
                }
            };
            let response = live.then(|| ui.tappable(action.label, area));
            let (lit, sunk) = response.map_or((0.0, 0.0), |response| (response.lit, response.sunk));
            pressed = pressed.or(response.is_some_and(|response| response.clicked).then_some(tool));

            let is_aimed = aim.is_some_and(|power| tool == Tool::Power(power));
            let theme = ui.theme;
            ui.theme.raised = if is_ready { theme.raised } else { theme.sunken };
            let button = if is_aimed { Button::new("").primary() } else { Button::new("") };
            ui.draw_button(area, button, lit, sunk.max(f32::from(is_aimed)));
            ui.theme = theme;
            if live && is_ready && aim.is_none() && shown.board.empty().is_empty() {
                let beat = if scene.comfort.reduced_motion { 0.0 } else { sin(self.time * 6.0) };
                ui.draw.rect(
                    area.inset(-2.0 - beat),
                    theme.radius + 2.0,
                    Paint::outline(WARNING, 4.0),
                );
            }
            let mut face = area.inset_by(Vec2::splat(5.0)).moved(vec2(0.0, 3.0 * sunk - 2.0));
            if area.width() >= NAMED_WIDTH {
                let ink = match (is_aimed, is_ready) {
                    (true, _) => theme.on_accent,
                    (_, true) => INK,
                    _ => theme.muted,
                };
                let name = face.cut_right(face.width() - 52.0).inset_by(vec2(2.0, 0.0));
                ui.draw.label(action.label, name, TextStyle::bold(14.0, ink));
            }
            let stamp = art::framed(&ui.draw, sprite, face.middle(vec2(48.0, 48.0)));
            ui.draw.pixel_sprite(stamp.washed(theme.sunken.faded(if is_ready {
                0.0
            } else {
                0.62
            })));
            if count > 0 && !garden.is_over() {
                badge(ui, area, count);
            }
            let key = scene
                .bindings
                .keys(action)
                .next()
                .filter(|_| ui.input.device() == Device::Keyboard);
            if let Some(key) = key {
                keycap(ui, area, key.name());
            }
        }
        if !scene.comfort.reduced_motion {
            self.flights.iter().for_each(|flight| draw_flight(ui, layout, flight));
        }
        pressed
    }
}

/// Where the button for `tool` is.
pub fn place_of(tool: Tool, layout: &Layout) -> Rect {
    layout.tools[TOOLS.iter().position(|&(known, _)| known == tool).unwrap_or(0)]
}

fn badge(ui: &mut Ui, button: Rect, count: u32) {
    let center = button.at(1.0, 0.0) + vec2(-7.0, 4.0);
    ui.draw.circle(center, 11.5, INK);
    ui.draw.circle(center, 11.5, Paint::outline(Color::WHITE, 1.5));
    ui.draw.text(count, center, TextStyle::bold(13.0, Color::WHITE).centered());
}

/// On the button's lower edge, and square, so as not to be taken for a count.
fn keycap(ui: &mut Ui, button: Rect, name: &str) {
    let style = TextStyle::bold(11.0, INK).centered();
    let cap = Rect::centered(
        button.at(0.5, 1.0) - vec2(0.0, 2.0),
        vec2((style.width(name) + 8.0).max(17.0), 17.0),
    );
    ui.draw.rect(cap, 3.0, ui.theme.muted);
    ui.draw.rect(cap.inset_by(vec2(1.0, 2.0)).moved(vec2(0.0, -1.0)), 2.0, Color::WHITE);
    ui.draw.text(name, cap.center() - vec2(0.0, 1.0), style);
}

fn draw_flight(ui: &mut Ui, layout: &Layout, &Flight { power, from, age }: &Flight) {
    let t = age / FLIGHT_SECONDS;
    let to = place_of(Tool::Power(power), layout).center();
    let at = layout.grid.center(from).lerp(to, ease::smooth(t * t)) - vec2(0.0, 40.0 * sin(t * PI));
    let width = 48.0 * ease::pop(t * 4.0) * (1.0 + 0.3 * sin(t * PI));
    ui.draw.circle(at, width * 0.55, Paint::soft(GOLD.faded(0.7), width * 0.25));
    ui.draw.sprite(art::power_sprite(power).at(at, width));
}
