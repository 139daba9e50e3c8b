//! What every part of the screen is handed in a frame.

use super::desk::Desk;
use super::layout::Layout;
use crate::rules::journey::Order;
use crate::rules::{Command, Table};
use pentacade_core::draw::{Icon, Paint, TextStyle};
use pentacade_core::game::Scene;
use pentacade_core::input::Action;
use pentacade_core::math::{Rect, vec2};
use pentacade_core::queue::Queue;
use pentacade_core::ui::{Button, TOUCH_TARGET, Ui};

const DISABLED: f32 = 0.4;
const CARD_PADDING: f32 = 11.0;
/// How far a list shows beyond its window.
const BLEED: f32 = 6.0;
const ENDLESS: f32 = 1e6;

/// What fills a list or a dialog. It is no type parameter, or the program would hold a copy of the
/// list's code for each.
pub type Contents<'c, 'b> = &'c mut dyn FnMut(&mut Frame<'_, 'b>, &mut Rect);

pub struct Frame<'a, 'b> {
    pub ui: &'a mut Ui,
    pub scene: &'b Scene<'b, Table>,
    pub commands: &'a mut Queue<Command>,
    pub desk: &'a mut Desk,
    pub layout: Layout,
    /// A person is playing, and nothing lies over what is being drawn.
    pub is_live: bool,
}

impl<'b> Frame<'_, 'b> {
    pub fn pressed(&self, action: Action) -> bool {
        self.is_live && self.scene.bindings.pressed(action, &self.ui.input)
    }

    pub fn repeated(&self, action: Action) -> bool {
        self.is_live && self.scene.bindings.repeated(action, &self.ui.input)
    }

    /// A button, or only its look under a dialog.
    pub fn button(&mut self, area: Rect, button: Button<'_>) -> bool {
        if !self.is_live {
            self.ui.draw_button(area, button, 0.0, 0.0);
        }
        self.is_live && self.ui.button(area, button)
    }

    /// A [choice](Ui::choice), or only its look under a dialog.
    pub fn choice(
        &mut self,
        area: Rect,
        label: &str,
        options: &[&str],
        chosen: &mut usize,
    ) -> bool {
        if self.is_live {
            return self.ui.choice(area, label, options.iter(), chosen);
        }
        let (theme, draw) = (self.ui.theme, &mut self.ui.draw);
        let cell = |index| area.column(index, options.len(), 0.0).inset(4.0);
        draw.rect(area, theme.radius, theme.sunken);
        draw.rect(cell(*chosen), theme.radius - 4.0, theme.accent);
        for (index, option) in options.iter().enumerate() {
            let ink = if index == *chosen { theme.on_accent } else { theme.muted };
            draw.label(option, cell(index), TextStyle::bold(TOUCH_TARGET / 3.0, ink).centered());
        }
        false
    }

    /// A button with an icon over its name. Unless `is_usable`, it is dimmed and does nothing.
    pub fn tool(&mut self, area: Rect, icon: Icon, name: &str, is_usable: bool) -> bool {
        let response = (self.is_live && is_usable).then(|| self.ui.clickable(name, area));
        let (lit, sunk) = response.map_or((0.0, 0.0), |response| (response.lit, response.sunk));
        let (ui, face) = (&mut *self.ui, area.moved(vec2(0.0, 3.0 * sunk)));
        ui.draw_button(area, Button::new(""), lit, sunk);
        let ink = ui.theme.text.faded(if is_usable { 1.0 } else { DISABLED });
        ui.draw.icon(icon, face.at(0.5, 0.33), 18.0, ink);
        let words = Rect::centered(face.at(0.5, 0.69), vec2(face.width() - 4.0, 14.0));
        ui.draw.label(name, words, TextStyle::bold(11.0, ink).centered());
        response
            .inspect(|&response| ui.focus_ring(response, area, ui.theme.radius))
            .is_some_and(|it| it.clicked)
    }

    /// A surface for words to stand on.
    pub fn card(&mut self, area: Rect) {
        let theme = self.ui.theme;
        self.ui.draw.rect(area, theme.radius, theme.panel);
        self.ui.draw.rect(area, theme.radius, Paint::outline(theme.text.faded(0.1), 1.0));
    }

    pub fn order(&mut self, order: Order) {
        self.commands.push(Command::Journey(order));
    }

    /// A [scrolling](Self::scrolling) list on a [card](Self::card) that has been drawn.
    pub fn scrolling_card(&mut self, card: Rect, contents: Contents<'_, 'b>) {
        self.scrolling(card.inset(CARD_PADDING), contents);
    }

    pub fn table(&self) -> &'b Table {
        self.scene.rules
    }

    /// A [dialog](Ui::dialog), whose `contents` get this frame back.
    pub fn dialog(
        &mut self,
        title: &str,
        width: f32,
        height: &dyn Fn(f32) -> f32,
        contents: Contents<'_, 'b>,
    ) {
        let Self { ui, scene, commands, desk, layout, is_live } = self;
        let closed = ui.dialog(title, width, height, |ui, column| {
            contents(
                &mut Frame { ui, scene, commands, desk, layout: *layout, is_live: *is_live },
                column,
            );
        });
        if closed {
            self.desk.close();
        }
    }

    /// A [scrolling](Ui::scrolling) list, whose `contents` get this frame back. Under a dialog,
    /// which has the screen's one list, and for one who only watches, its top is seen.
    pub fn scrolling(&mut self, window: Rect, contents: Contents<'_, 'b>) {
        if !self.is_live {
            let pen = self.ui.draw.save();
            self.ui.draw.clip(window.inset(-BLEED));
            contents(self, &mut Rect::new(window.min, vec2(window.width(), ENDLESS)));
            return self.ui.draw.restore(pen);
        }
        let Self { ui, scene, commands, desk, layout, .. } = self;
        ui.scrolling(window, |ui, column| {
            let layout = *layout;
            contents(&mut Frame { ui, scene, commands, desk, layout, is_live: true }, column);
        });
    }
}
