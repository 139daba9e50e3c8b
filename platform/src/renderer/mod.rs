//! Shows a draw list: one instanced draw call for each batch.

mod pipeline;
mod textures;

use miniquad::{
    Bindings, BufferSource, BufferType, BufferUsage, PassAction, RenderPass, RenderingBackend,
    UniformsSource, window,
};
use pentacade_core::draw::{DrawList, GLYPH_SHEET, Quad, Texture};
use pentacade_core::math::Vec2;
use pipeline::{Pipelines, Uniforms};
use textures::Textures;

/// A longer batch is drawn in parts, since a driver may copy the whole buffer at each update.
const QUADS_PER_CALL: usize = 16_384;

pub(crate) struct Renderer {
    gl: Box<dyn RenderingBackend>,
    pipelines: Pipelines,
    /// The vertex buffers are the corners and the quads; the images, the glyphs and the sprites.
    bindings: Bindings,
    textures: Textures,
}

impl Renderer {
    pub fn new() -> Self {
        const CORNERS: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        const TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];
        let mut gl = window::new_rendering_backend();
        let (vertices, fixed) = (BufferType::VertexBuffer, BufferUsage::Immutable);
        let corners = gl.new_buffer(vertices, fixed, BufferSource::slice(&CORNERS));
        let quads = gl.new_buffer(
            vertices,
            BufferUsage::Stream,
            BufferSource::empty::<Quad>(QUADS_PER_CALL),
        );
        let index_buffer =
            gl.new_buffer(BufferType::IndexBuffer, fixed, BufferSource::slice(&TRIANGLES));
        let mut textures = Textures::default();
        let glyphs = textures.get(&mut *gl, Texture::Sheet(&GLYPH_SHEET));
        let bindings = Bindings {
            vertex_buffers: vec![corners, quads],
            index_buffer,
            images: vec![glyphs; 2],
        };
        Self { pipelines: Pipelines::new(&mut *gl), gl, bindings, textures }
    }

    /// Draws to `target`, or to the window, which is `pixels` large.
    pub fn render(&mut self, list: &DrawList, pixels: Vec2, target: Option<RenderPass>) {
        let gl = &mut *self.gl;
        // Uploading a texture in mid-pass would disturb the bindings.
        self.textures.paint(gl, list.rasters());
        for texture in list.batches().iter().filter_map(|batch| batch.texture) {
            self.textures.get(gl, texture);
        }
        let [red, green, blue, _] = list.background().0.map(|part| f32::from(part) / 255.0);
        if cfg!(target_os = "android") && target.is_none() {
            // `begin_pass` would ask for the size of miniquad's window, and this is not one.
            gl.apply_viewport(0, 0, pixels.x as i32, pixels.y as i32);
            gl.apply_scissor_rect(0, 0, pixels.x as i32, pixels.y as i32);
            gl.clear(Some((red, green, blue, 1.0)), None, None);
        } else {
            gl.begin_pass(target, PassAction::clear_color(red, green, blue, 1.0));
        }

        let glyph_sheet = GLYPH_SHEET.size().map(f32::from);
        let uniforms = Uniforms { screen: pixels.into(), glyph_sheet };

        let mut remaining = list.quads();
        for batch in list.batches() {
            let quads = remaining.split_off(..batch.quads).expect("batches cover the quads");
            if let Some(texture) = batch.texture {
                self.bindings.images[1] = self.textures.get(gl, texture);
            }
            gl.apply_pipeline(self.pipelines.get(batch.contents));
            gl.apply_uniforms(UniformsSource::table(&uniforms));
            let (min, max) = (batch.clip.min.round(), batch.clip.max.round());
            let size = max - min;
            gl.apply_scissor_rect(
                min.x as i32,
                (pixels.y - max.y) as i32,
                size.x as i32,
                size.y as i32,
            );
            for quads in quads.chunks(QUADS_PER_CALL) {
                gl.buffer_update(self.bindings.vertex_buffers[1], BufferSource::slice(quads));
                gl.apply_bindings(&self.bindings);
                gl.draw(0, 6, quads.len() as i32);
            }
        }
        gl.end_render_pass();
        gl.commit_frame();
    }

    /// Draws off screen and returns RGBA rows, bottom first.
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    pub fn capture(&mut self, list: &DrawList, pixels: Vec2) -> Vec<u8> {
        let [width, height] = pixels.to_array().map(|side| side as u32);
        let canvas = self.gl.new_render_texture(miniquad::TextureParams {
            width,
            height,
            ..Default::default()
        });
        let pass = self.gl.new_render_pass(canvas, None);
        self.render(list, pixels, Some(pass));
        let mut rgba = vec![0; 4 * width as usize * height as usize];
        self.gl.texture_read_pixels(canvas, &mut rgba);
        rgba
    }
}
