//! Textures on the GPU. A sheet is painted when it is first drawn. A raster goes up in every frame.

use miniquad::{FilterMode, MipmapFilterMode, RenderingBackend, TextureId, TextureParams};
use pentacade_core::draw::{GLYPH_SHEET, Raster, Sheet, Texture};

#[derive(Default)]
pub(super) struct Textures {
    sheets: Vec<(&'static Sheet, TextureId)>,
    rasters: Vec<TextureId>,
}

impl Textures {
    /// A raster must have been [painted](Self::paint).
    pub fn get(&mut self, gl: &mut dyn RenderingBackend, texture: Texture) -> TextureId {
        let sheet = match texture {
            Texture::Sheet(sheet) => sheet,
            Texture::Raster(index) => return self.rasters[index],
        };
        if let Some(&(_, id)) = self.sheets.iter().find(|(known, _)| std::ptr::eq(*known, sheet)) {
            return id;
        }
        let id = upload(gl, sheet);
        self.sheets.push((sheet, id));
        id
    }

    pub fn paint<'a>(
        &mut self,
        gl: &mut dyn RenderingBackend,
        rasters: impl Iterator<Item = Raster<'a>>,
    ) {
        for (index, Raster { size, texels }) in rasters.enumerate() {
            let ([width, height], bytes) = (size.map(u32::from), texels.as_flattened());
            match self.rasters.get(index) {
                Some(&id) if gl.texture_size(id) == (width, height) => gl.texture_update(id, bytes),
                Some(&id) => gl.texture_resize(id, width, height, Some(bytes)),
                None => {
                    let params = TextureParams { width, height, ..Default::default() };
                    self.rasters.push(gl.new_texture_from_data_and_format(bytes, params));
                }
            }
        }
    }
}

fn upload(gl: &mut dyn RenderingBackend, sheet: &Sheet) -> TextureId {
    let (texels, [width, height]) =
        (pentacade_paint::sheet(sheet.baked()), sheet.size().map(u32::from));
    // Distance fields shrink cleanly without mipmaps.
    let is_art = !std::ptr::eq(sheet, &GLYPH_SHEET);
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
    let texture = gl.new_texture_from_data_and_format(texels.as_flattened(), params);
    if has_mipmaps {
        gl.texture_generate_mipmaps(texture);
    }
    texture
}
