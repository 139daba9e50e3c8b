//! Textures on the GPU. A sheet is painted when it is first drawn. A raster goes up in every frame.

use super::Renderer;
use crate::system;
use miniquad::{FilterMode, MipmapFilterMode, RenderingBackend, TextureId, TextureParams};
use pentacade_core::draw::{DrawList, GLYPH_SHEET, Raster, Sheet, Texture};
use pentacade_paint::{Painter, Texel};
use std::ops::RangeInclusive;
use std::ptr;

/// The least and most that a frame spends on gradual sheets.
const SLICE_SECONDS: RangeInclusive<f64> = 0.006..=0.030;
/// Of the time between two slices, the share that the second may take. So a machine with
/// slow frames does not wait for many of them.
const SLICE_SHARE: f64 = 0.5;

#[derive(Default)]
pub(super) struct Textures {
    sheets: Vec<(&'static Sheet, TextureId)>,
    /// The gradual sheets that `blank` stands in for. The last is painted first, since the newest is
    /// the likeliest to be on screen still.
    unfinished: Vec<(&'static Sheet, Option<Painter<'static>>)>,
    blank: Option<TextureId>,
    /// When the last frame stopped painting, if it left work undone.
    slice_ended: Option<f64>,
    rasters: Vec<TextureId>,
}

impl Renderer {
    /// Paints some more of the gradual sheets that `list` shows, and says whether they need another
    /// frame. Without this, rendering paints them whole.
    pub fn paint_gradually(&mut self, list: &DrawList) -> bool {
        for texture in list.batches().iter().rev().filter_map(|batch| batch.texture) {
            if let Texture::Sheet(sheet) = texture {
                self.textures.queue(sheet);
            }
        }
        self.textures.paint_slice(&mut *self.gl)
    }
}

impl Textures {
    /// A raster must have been [painted](Self::paint).
    pub fn get(&mut self, gl: &mut dyn RenderingBackend, texture: Texture) -> TextureId {
        let sheet = match texture {
            Texture::Sheet(sheet) => sheet,
            Texture::Raster(index) => return self.rasters[index],
        };
        if let Some(id) = self.finished(sheet) {
            return id;
        }
        if self.is_queued(sheet) {
            return *self.blank.get_or_insert_with(|| gl.new_texture_from_rgba8(1, 1, &[0; 4]));
        }
        self.add(gl, sheet, &pentacade_paint::sheet(sheet.baked()))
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

    fn finished(&self, sheet: &Sheet) -> Option<TextureId> {
        self.sheets.iter().find(|(known, _)| ptr::eq(*known, sheet)).map(|&(_, id)| id)
    }

    fn is_queued(&self, sheet: &Sheet) -> bool {
        self.unfinished.iter().any(|(queued, _)| ptr::eq(*queued, sheet))
    }

    fn queue(&mut self, sheet: &'static Sheet) {
        if sheet.is_gradual() && self.finished(sheet).is_none() && !self.is_queued(sheet) {
            self.unfinished.push((sheet, None));
        }
    }

    /// Returns whether any sheet is still unfinished.
    fn paint_slice(&mut self, gl: &mut dyn RenderingBackend) -> bool {
        let Some((sheet, painter)) = self.unfinished.last_mut() else { return false };
        let (sheet, now) = (*sheet, system::now());
        let share = self.slice_ended.map_or(0.0, |ended| (now - ended) * SLICE_SHARE);
        let deadline = now + share.clamp(*SLICE_SECONDS.start(), *SLICE_SECONDS.end());
        let mut painting = painter.take().unwrap_or_else(|| Painter::new(sheet.baked()));
        loop {
            if !painting.step() {
                self.unfinished.pop();
                self.add(gl, sheet, &painting.finish());
                break;
            }
            if system::now() >= deadline {
                *painter = Some(painting);
                break;
            }
        }
        self.slice_ended = Some(system::now()).filter(|_| !self.unfinished.is_empty());
        self.slice_ended.is_some()
    }

    fn add(
        &mut self,
        gl: &mut dyn RenderingBackend,
        sheet: &'static Sheet,
        texels: &[Texel],
    ) -> TextureId {
        let id = upload(gl, sheet, texels);
        self.sheets.push((sheet, id));
        id
    }
}

fn upload(gl: &mut dyn RenderingBackend, sheet: &Sheet, texels: &[Texel]) -> TextureId {
    let [width, height] = sheet.size().map(u32::from);
    // Distance fields shrink cleanly without mipmaps.
    let is_art = !ptr::eq(sheet, &GLYPH_SHEET);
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
