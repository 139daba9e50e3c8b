//! What the program paints from a baked sheet, against what resvg and tiny-skia make of the source.

use crate::atlas::Image;
use crate::encode::{self, Picture, Source};
use crate::font::{self, Font};
use crate::glyphs::{FACES, ICON_SIDE, icon_picture};
use crate::sprites::of_drawing;
use crate::svg;
use pentacade_paint::Texel;
use pentacade_paint::format::SPREAD;
use resvg::tiny_skia::{FillRule, Paint, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use std::path::{Path, PathBuf};

/// The most that a picture's channels may differ by on average, out of 255.
const MEAN_ERROR: f32 = 1.5;
/// The same for any square of [`PATCH`] texels a side, so that no lost detail hides in the mean.
/// An edge that is half a texel out comes to 32.
const PATCH_ERROR: f32 = 35.0;
/// The same for the chess world's map, whose dashes drift two texels along its long road.
const DASHED_PATCH_ERROR: f32 = 85.0;
const PATCH: usize = 4;
/// Shapes are drawn this much larger than their field. Odd, so that samples are centred.
const OVERSAMPLE: usize = 5;
/// How far a field may be from the distance measured in that larger drawing, in texels.
const FIELD_ERROR: f32 = 0.3;
/// The same for letters, since that drawing blunts the narrow notches of such as M and W.
const LETTER_ERROR: f32 = 0.7;

fn assets() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn folders(parent: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    parent.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
}

/// Each of `pictures` with its `border`, cut from the sheet that they make together.
fn painted(pictures: &[Picture<'_>], border: usize) -> Vec<Vec<Texel>> {
    let sheet = encode::sheet(pictures, border).unwrap();
    assert!(sheet.size.iter().all(|side| side.is_power_of_two()));
    let texels = pentacade_paint::sheet(&sheet.bytes);
    let cut = |&[left, top, width, height]: &[usize; 4]| {
        let rows = texels.chunks(sheet.size[0]).skip(top - border).take(height + 2 * border);
        rows.flat_map(|row| &row[left - border..left + width + border]).copied().collect()
    };
    sheet.regions.iter().map(cut).collect()
}

fn without_border(texels: &[Texel], [width, height]: [usize; 2]) -> Vec<Texel> {
    let rows = texels.chunks(width + 2).skip(1).take(height);
    rows.flat_map(|row| &row[1..=width]).copied().collect()
}

/// The mean error, and that of the worst patch.
fn errors(found: &[Texel], expected: &Pixmap) -> [f32; 2] {
    let width = expected.width() as usize;
    let mut patches = vec![[0; 4]; found.len()];
    let mut total = 0;
    for (index, (found, expected)) in found.iter().zip(expected.data().chunks(4)).enumerate() {
        let patch = &mut patches[index / width / PATCH * width + index % width / PATCH];
        for channel in 0..4 {
            let error = i32::from(found[channel]) - i32::from(expected[channel]);
            patch[channel] += error;
            total += error.abs();
        }
    }
    let worst = patches.as_flattened().iter().map(|error| error.abs()).max().unwrap();
    [total as f32 / (4 * found.len()) as f32, worst as f32 / (PATCH * PATCH) as f32]
}

#[test]
fn every_drawing_is_painted_as_resvg_paints_it() {
    let (mut count, mut faults) = (0, Vec::new());
    let art = folders(&assets()).flat_map(|game| folders(&game));
    for folder in art.filter(|folder| !folder.ends_with("icons")) {
        let drawings = svg::read_folder(&folder).unwrap();
        let pictures: Vec<_> = drawings.iter().map(|drawing| of_drawing(drawing).1).collect();
        for (drawing, texels) in drawings.iter().zip(painted(&pictures, 1)) {
            let size @ [width, height] = drawing.size();
            let expected = drawing.render(width, height).unwrap();
            let [mean, patch] = errors(&without_border(&texels, size), &expected);
            let most = if drawing.constant == "WORLD" { DASHED_PATCH_ERROR } else { PATCH_ERROR };
            if mean > MEAN_ERROR || patch > most {
                faults.push(format!("{} {}: {mean}, {patch}", folder.display(), drawing.constant));
            }
            count += 1;
        }
    }
    assert!(count > 200 && faults.is_empty(), "of {count}: {faults:#?}");
}

/// How far, at worst, `field` is from the distance to the rim of the oversampled `shape`.
fn field_error(field: &[Texel], shape: &Pixmap) -> f32 {
    let stride = shape.width() as usize;
    let inside: Vec<bool> = shape.pixels().iter().map(|pixel| pixel.alpha() >= 128).collect();
    let mut rim = Vec::new();
    for index in 0..inside.len() - stride {
        let (x, y) = ((index % stride) as f32, (index / stride) as f32);
        rim.extend((inside[index] != inside[index + 1]).then_some([x + 0.5, y]));
        rim.extend((inside[index] != inside[index + stride]).then_some([x, y + 0.5]));
    }
    let width = stride / OVERSAMPLE;
    let error = |(index, texel): (usize, &Texel)| {
        let [x, y] = [index % width, index / width].map(|it| it * OVERSAMPLE + OVERSAMPLE / 2);
        let square = |&[a, b]: &[f32; 2]| {
            let (across, down) = (a - x as f32, b - y as f32);
            across * across + down * down
        };
        let distance = rim.iter().map(square).fold(f32::MAX, f32::min).sqrt() / OVERSAMPLE as f32;
        let expected =
            distance.min(SPREAD as f32) * if inside[y * stride + x] { 1.0 } else { -1.0 };
        ((f32::from(texel[0]) - 127.5) / 127.5 * SPREAD as f32 - expected).abs()
    };
    field.iter().enumerate().map(error).fold(0.0, f32::max)
}

#[test]
fn every_icons_field_is_the_distance_to_its_rim() {
    let icons = svg::read_folder(&assets().join("shell/icons")).unwrap();
    assert!(!icons.is_empty());
    let mut faults = Vec::new();
    for icon in &icons {
        let picture @ Picture { size: size @ [side, _], .. } = icon_picture(icon);
        let mut shape = svg::canvas(side * OVERSAMPLE, side * OVERSAMPLE).unwrap();
        let margin = (SPREAD * OVERSAMPLE) as f32;
        let place = icon.fit([ICON_SIDE * OVERSAMPLE; 2]).post_translate(margin, margin);
        resvg::render(&icon.tree, place, &mut shape.as_mut());
        let error = field_error(&without_border(&painted(&[picture], 1)[0], size), &shape);
        faults.extend((error > FIELD_ERROR).then_some((&icon.constant, error)));
    }
    assert_eq!(faults, []);
}

#[test]
fn every_plain_letters_field_is_the_distance_to_its_rim() {
    let mut faults = Vec::new();
    for (name, weight, optical_size) in FACES {
        let font = Font::new(weight, optical_size).unwrap();
        for character in font::characters().filter(char::is_ascii) {
            let glyph = font.glyph(character);
            let [width, height] = glyph.size.map(|side| side * OVERSAMPLE);
            let mut shape = svg::canvas(width, height).unwrap();
            let place = Transform::from_translate(-glyph.offset[0], -glyph.offset[1])
                .post_scale(OVERSAMPLE as f32, OVERSAMPLE as f32);
            if let Some(outline) = &glyph.outline {
                shape.fill_path(outline, &Paint::default(), FillRule::Winding, place, None);
            }
            let field = without_border(&painted(&[glyph.picture()], 1)[0], glyph.size);
            let error = field_error(&field, &shape);
            faults.extend((error > LETTER_ERROR).then_some((name, character, error)));
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn pixel_art_and_its_border_survive_packing() {
    const BORDER: usize = 2;
    let enlargement = |n: usize| n % 3 + 1;
    let texel = |n, x: usize, y: usize| {
        [n as u8, (x / enlargement(n)) as u8, (y / enlargement(n)) as u8, 255]
    };
    let image = |n| {
        let [width, height] = [n * 7 % 50 + 1, n * 13 % 60 + 1].map(|side| side * enlargement(n));
        let pixels = (0..width * height).map(|index| texel(n, index % width, index / width));
        Image { width, height, pixels: pixels.collect() }
    };
    let images: Vec<_> = (0..40).map(image).collect();
    let pictures: Vec<_> = (images.iter().enumerate())
        .map(|(n, it)| Picture {
            size: [it.width, it.height],
            source: Source::Pixels(it, enlargement(n)),
        })
        .collect();
    for (n, texels) in painted(&pictures, BORDER).into_iter().enumerate() {
        let Image { width, height, .. } = images[n];
        let within = |place: usize, side: usize| place.saturating_sub(BORDER).min(side - 1);
        for (y, row) in texels.chunks(width + 2 * BORDER).enumerate() {
            for (x, &found) in row.iter().enumerate() {
                assert_eq!(found, texel(n, within(x, width), within(y, height)));
            }
        }
    }
}

#[test]
fn what_the_painter_lacks_is_refused_by_name() {
    for (content, expected) in [
        (r##"<path d="M1 1h5" stroke="#fff" stroke-linecap="square"/>"##, "a square cap"),
        (r#"<filter id="f"><feOffset dx="1"/></filter><circle r="4" filter="url(#f)"/>"#, "filter"),
    ] {
        let text =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">{content}</svg>"#);
        let tree = Tree::from_str(&text, &Options::default(), &Resolvers::default()).unwrap();
        let drawing = svg::Drawing { constant: "ODD".into(), tree };
        let error = encode::sheet(&[of_drawing(&drawing).1], 1).err().unwrap().to_string();
        assert!(error.starts_with("odd.svg: ") && error.contains(expected), "{error}");
    }
}
