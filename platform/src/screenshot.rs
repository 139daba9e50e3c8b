//! One frame of the real renderer, as a PNG.

use crate::machine::Machine;
use crate::renderer::Renderer;
use crate::{Error, system, window};
use miniquad::EventHandler;
use pentacade_core::progress::Memory;
use pentacade_core::shell::{Host, Shell};
use pentacade_core::ui::Display;
use std::cell::Cell;
use std::rc::Rc;

/// Draws the shell that `build` makes as it would look on `display`, and returns a PNG file.
///
/// It needs a real display for OpenGL, but draws off screen, so any size will do.
pub fn screenshot(
    display: Display,
    build: impl FnOnce(&mut dyn Host) -> Shell + 'static,
) -> Result<Vec<u8>, Error> {
    let pixels = Rc::new(Cell::new(Vec::new()));
    let result = Rc::clone(&pixels);
    system::start(window::conf("Pentacade", [64, 64]), move || {
        let mut machine = Machine::new(Box::new(Memory::default()), true, None);
        let mut shell = build(&mut machine);
        shell.frame(display, &mut machine);
        result.set(Renderer::new().capture(shell.draw_list(), display.pixels));
        miniquad::window::order_quit();
        Box::new(Done)
    })?;
    let [width, height] = display.pixels.to_array().map(|side| side as u32);
    encode(&pixels.take(), width, height).map_err(|error| Error(format!("no picture: {error}")))
}

/// From OpenGL's RGBA rows, bottom first.
fn encode(rgba: &[u8], width: u32, height: u32) -> Result<Vec<u8>, png::EncodingError> {
    let rows = rgba.chunks(4 * width.max(1) as usize).rev();
    let rgb: Vec<u8> =
        rows.flat_map(|row| row.chunks(4)).flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(file)
}

struct Done;

impl EventHandler for Done {
    fn update(&mut self) {}
    fn draw(&mut self) {}
}
