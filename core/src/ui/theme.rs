//! The look of widgets.

use crate::draw::{Color, TextStyle};

/// A game's colours for the engine's widgets and menus.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Behind everything, and the veil over a paused game.
    pub backdrop: Color,
    /// Panels.
    pub panel: Color,
    /// The inside of a slider, switch or field.
    pub sunken: Color,
    /// Ordinary buttons.
    pub raised: Color,
    /// Labels.
    pub text: Color,
    /// Explanations.
    pub muted: Color,
    /// The main button, and whatever is switched on.
    pub accent: Color,
    /// Labels on the accent.
    pub on_accent: Color,
    /// Shadows.
    pub shadow: Color,
    /// The corner radius of buttons.
    pub radius: f32,
    /// How much of the backdrop lies over the game behind the title screen, from 0 to 1.
    pub title_veil: f32,
}

impl Theme {
    /// The launcher's look, and a starting point for a game's.
    pub const PENTACADE: Self = Self {
        backdrop: Color::hex(0x14122B),
        panel: Color::hex(0x221F45),
        sunken: Color::hex(0x15132B),
        raised: Color::hex(0x3A366E),
        text: Color::hex(0xF7F5FF),
        muted: Color::hex(0xB3AED9),
        accent: Color::hex(0xFFB43A),
        on_accent: Color::hex(0x2B1A02),
        shadow: Color::BLACK.faded(0.45),
        radius: 13.0,
        title_veil: 0.48,
    };

    /// For the title of a panel.
    pub fn heading(&self) -> TextStyle {
        TextStyle::bold(24.0, self.text)
    }

    /// For the name of a control.
    pub fn label(&self) -> TextStyle {
        TextStyle::bold(16.0, self.text)
    }

    /// The unfilled part of a track.
    pub(super) fn groove(&self) -> Color {
        self.sunken.mix(self.muted, 0.3)
    }

    /// For sentences.
    pub fn body(&self) -> TextStyle {
        TextStyle::regular(14.5, self.muted)
    }
}
