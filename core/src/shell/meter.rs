//! The F3 readout.

use super::Host;
use crate::draw::{Color, TextStyle};
use crate::math::{Rect, vec2};
use crate::ui::Ui;

/// Times are averaged over this long, so that they can be read.
const WINDOW_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, Default)]
struct Totals {
    ticks: u32,
    tick_seconds: f64,
    frames: u32,
    frame_seconds: f64,
    elapsed: f64,
}

#[derive(Default)]
pub(super) struct Meter {
    pub visible: bool,
    pub entities: u32,
    /// Allocations inside ticks since the program started.
    pub tick_allocations: u64,
    /// Allocations in the rest of the frames, loading aside.
    pub frame_allocations: u64,
    counted_by_frames: u64,
    running: Totals,
    shown: Totals,
}

/// The clock and the allocation count at the start of something.
#[derive(Clone, Copy)]
pub(super) struct Mark(f64, u64);

impl Mark {
    pub fn now(host: &dyn Host) -> Self {
        Self(host.now(), host.allocations())
    }
}

impl Meter {
    pub fn tick(&mut self, host: &dyn Host, tick: impl FnOnce()) {
        let Mark(started, allocations) = Mark::now(host);
        tick();
        self.running.ticks += 1;
        self.running.tick_seconds += host.now() - started;
        self.tick_allocations += host.allocations() - allocations;
    }

    /// Counts a frame whose work began at `mark`, `elapsed` seconds after the frame before.
    pub fn frame(&mut self, host: &dyn Host, Mark(started, allocations): Mark, elapsed: f64) {
        self.counted_by_frames += host.allocations() - allocations;
        self.frame_allocations = self.counted_by_frames - self.tick_allocations;
        self.running.frames += 1;
        self.running.frame_seconds += host.now() - started;
        self.running.elapsed += elapsed;
        if self.running.elapsed >= WINDOW_SECONDS {
            self.shown = core::mem::take(&mut self.running);
        }
    }

    pub fn draw(&self, ui: &mut Ui) {
        const ROW: f32 = 19.0;
        let Totals { ticks, tick_seconds, frames, frame_seconds, elapsed } = self.shown;
        let millis = |seconds: f64, count: u32| 1000.0 * seconds / f64::from(count.max(1));
        let (calls, quads) = (ui.draw.batches().len(), ui.draw.quads().len());
        let rows = [
            ("Tick", format_args!("{:.3} ms", millis(tick_seconds, ticks))),
            ("Frame", format_args!("{:.1} ms", millis(elapsed, frames))),
            ("Frame CPU", format_args!("{:.2} ms", millis(frame_seconds, frames))),
            ("Entities", format_args!("{}", self.entities)),
            ("Draw calls", format_args!("{calls}")),
            ("Quads", format_args!("{quads}")),
            ("Tick allocations", format_args!("{}", self.tick_allocations)),
            ("Draw allocations", format_args!("{}", self.frame_allocations)),
        ];
        let size = vec2(200.0, ROW * rows.len() as f32 + 20.0);
        let card = Rect::new(ui.viewport.safe.at(0.0, 0.5) + vec2(12.0, -size.y / 3.0), size);
        ui.draw.rect(card, 10.0, Color::BLACK.faded(0.78));
        let mut inner = card.inset(10.0);
        for (name, value) in rows {
            let row = inner.cut_top(ROW);
            ui.draw.label(name, row, TextStyle::regular(13.0, Color::WHITE.faded(0.75)));
            ui.draw.label(value, row, TextStyle::bold(13.0, Color::WHITE).right());
        }
    }
}
