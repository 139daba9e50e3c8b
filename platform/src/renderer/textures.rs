//! Sheets on the GPU, uploaded when first drawn.

use miniquad::{FilterMode, MipmapFilterMode, RenderingBackend, TextureId, TextureParams};
use pentacade_core::draw::Sheet;
use std::io::Cursor;

#[derive(Default)]
pub(super) struct Textures(Vec<(&'static Sheet, TextureId)>);

impl Textures {
    pub fn get(&mut self, gl: &mut dyn RenderingBackend, sheet: &'static Sheet) -> TextureId {
        if let Some(&(_, texture)) = self.0.iter().find(|(known, _)| std::ptr::eq(*known, sheet)) {
            return texture;
        }
        let texture = upload(gl, sheet).expect("sheets are valid PNGs, baked at build time");
        self.0.push((sheet, texture));
        texture
    }
}

fn upload(gl: &mut dyn RenderingBackend, sheet: &Sheet) -> Result<TextureId, png::DecodingError> {
    let mut reader = png::Decoder::new(Cursor::new(sheet.png())).read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let png::OutputInfo { width, height, color_type, .. } = reader.next_frame(&mut bytes)?;
    // Distance fields shrink cleanly without mipmaps. They go up as RGBA because one-channel
    // textures differ between GL, GLES and WebGL.
    let is_art = color_type != png::ColorType::Grayscale;
    if !is_art {
        bytes = bytes.into_iter().flat_map(|value| [value; 4]).collect();
    }
    let has_mipmaps = is_art && !sheet.is_pixel_art();
    let mipmap_filter =
        if has_mipmaps { MipmapFilterMode::Nearest } else { MipmapFilterMode::None };
    let params = TextureParams {
        width,
        height,
        mag_filter: if sheet.is_pixel_art() { FilterMode::Nearest } else { FilterMode::Linear },
        mipmap_filter,
        allocate_mipmaps: has_mipmaps,
        ..Default::default()
    };
    let texture = gl.new_texture_from_data_and_format(&bytes, params);
    if has_mipmaps {
        gl.texture_generate_mipmaps(texture);
    }
    Ok(texture)
}
