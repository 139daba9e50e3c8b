//! What is on screen, for a page that embeds the program and for tests that play it.

use super::Shell;
use crate::math::Rect;
use crate::session::Report;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter, Write};

/// A description of the last frame. It displays as one line of JSON.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Status {
    /// The screen's name: `launcher`, `title`, `play`, `pause`, `restart`, `options`, `keys`,
    /// `help`, `scores`, `progress`, `import`, `edit`, `color`, `text`, `unapplied` or `new_rules`.
    pub screen: &'static str,
    /// Each widget in the keyboard's order.
    pub widgets: Vec<WidgetStatus>,
    /// The points in the score table on screen, best first.
    pub scores: Vec<u32>,
    /// The notice being shown.
    pub notice: Option<String>,
    /// The game being played or watched. Its `allocations` counts every tick so far.
    pub game: Option<Report>,
    /// Allocations made while building frames, loading aside.
    pub draw_allocations: u64,
}

/// One widget of a [`Status`]. Rectangles are in the window's pixels.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WidgetStatus {
    /// Its label, or for an icon its name.
    pub label: String,
    /// Where it is.
    pub area: Rect,
    /// The part of it not scrolled out of sight.
    pub visible: Rect,
}

impl Shell {
    /// [`Status::screen`], without the cost of hashing the game.
    pub fn screen(&self) -> &'static str {
        self.page().name()
    }

    /// [`Status::widgets`], likewise.
    pub fn widgets(&self) -> Vec<WidgetStatus> {
        let scale = self.ui.viewport.scale;
        let pixels = |area: Rect| Rect { min: area.min * scale, max: area.max * scale };
        let widgets = self.ui.widgets().iter().map(|widget| WidgetStatus {
            label: widget.label.as_str().into(),
            area: pixels(widget.area),
            visible: pixels(widget.visible),
        });
        widgets.collect()
    }

    /// Describes the last frame.
    pub fn status(&self) -> Status {
        let run = self.slot().run.as_ref();
        let allocations = self.meter.tick_allocations;
        Status {
            screen: self.screen(),
            widgets: self.widgets(),
            scores: self.page_state.scores.to_vec(),
            notice: self.toasts.showing().map(String::from),
            game: run.map(|run| Report { allocations, ..run.simulation().report() }),
            draw_allocations: self.meter.frame_allocations,
        }
    }
}

impl Display for Status {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { screen, draw_allocations, .. } = self;
        write!(f, r#"{{"screen":"{screen}","draw_allocations":{draw_allocations},"widgets":["#)?;
        for (index, WidgetStatus { label, visible, .. }) in self.widgets.iter().enumerate() {
            let (comma, label) = (if index == 0 { "" } else { "," }, Quoted(label));
            let ([x, y], [width, height]) = (visible.min.to_array(), visible.size().to_array());
            write!(
                f,
                r#"{comma}{{"label":{label},"x":{x},"y":{y},"width":{width},"height":{height}}}"#
            )?;
        }
        write!(f, r#"],"scores":{:?}"#, self.scores)?;
        if let Some(notice) = &self.notice {
            write!(f, r#","notice":{}"#, Quoted(notice))?;
        }
        if let Some(game) = &self.game {
            write!(f, r#","game":{game}"#)?;
        }
        f.write_char('}')
    }
}

/// Displays as a JSON string.
struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            match character {
                '"' | '\\' | ..' ' => write!(f, "\\u{:04x}", u32::from(character))?,
                _ => f.write_char(character)?,
            }
        }
        f.write_char('"')
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    #[test]
    fn text_cannot_break_out_of_its_string() {
        assert_eq!(Quoted("é\"\\\n").to_string(), r#""é\u0022\u005c\u000a""#);
    }
}
