//! Reads `.pix` files, whose format the crate's documentation describes.

use crate::Error;
use crate::atlas::{Image, MAX_SIDE};
use std::collections::BTreeMap;
use std::path::Path;

const CLEAR: char = '.';
/// The grey of a coat's darkest colour; its lightest is white. Any darker and tints turn muddy.
const COAT_SHADOW: u32 = 150;

#[derive(Clone, Copy)]
struct Ink {
    rgb: [u8; 3],
    coat: bool,
}

impl Ink {
    fn luma(self) -> u32 {
        let [red, green, blue] = self.rgb.map(u32::from);
        3 * red + 6 * green + blue
    }
}

/// A parsed file: at least one row, all as long, of characters that are clear or in the palette.
pub struct Picture {
    palette: BTreeMap<char, Ink>,
    rows: Vec<Vec<char>>,
    enlargement: usize,
}

/// Gives the text of a file.
type Load<'a> = &'a dyn Fn(&Path) -> std::io::Result<String>;

pub fn read(path: &Path) -> Result<Picture, Error> {
    Ok(parse(path, &|path| std::fs::read_to_string(path), true)?)
}

fn parse(path: &Path, load: Load, may_vary: bool) -> Result<Picture, String> {
    let text = load(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let mut picture = Picture { palette: BTreeMap::new(), rows: Vec::new(), enlargement: 1 };
    let mut patch = None;
    let lines = (1..).zip(text.lines().map(str::trim));
    let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    for (index, (number, line)) in lines.enumerate() {
        let outcome = match line.split_whitespace().collect::<Vec<_>>()[..] {
            [row] => picture.add_row(row, patch.as_mut()),
            [key, "=", color] => picture.add_ink(key, color, false),
            [key, "=", color, "coat"] => picture.add_ink(key, color, true),
            ["enlarge", factor] => whole(factor, 1).map(|factor| picture.enlargement = factor),
            ["at", x, y] => whole(x, 0).and_then(|x| whole(y, 0).map(|y| patch = Some([x, y]))),
            ["like", _] if !may_vary => Err("a variant cannot have variants".into()),
            ["like", _] if index > 0 => Err("`like` must come first".into()),
            ["like", name] => parse(&path.with_file_name(format!("{name}.pix")), load, false)
                .map(|original| picture = original),
            _ => Err("expected a colour, a row, `like`, `at` or `enlarge`".into()),
        };
        outcome.map_err(|error| format!("{}:{number}: {error}", path.display()))?;
    }
    let longest = picture.rows.first().map_or(0, |row| row.len().max(picture.rows.len()));
    if !(1..=MAX_SIDE).contains(&(longest * picture.enlargement)) {
        let (file, end) = (path.display(), text.lines().count().max(1));
        return Err(format!("{file}:{end}: a picture needs 1 to {MAX_SIDE} pixels a side"));
    }
    Ok(picture)
}

fn whole(word: &str, least: usize) -> Result<usize, String> {
    let number = word.parse().ok().filter(|number| (least..=MAX_SIDE).contains(number));
    number.ok_or_else(|| format!("`{word}` is not a whole number from {least} to {MAX_SIDE}"))
}

impl Picture {
    fn add_ink(&mut self, key: &str, color: &str, coat: bool) -> Result<(), String> {
        let key = key.parse().ok().filter(|&key| key != CLEAR);
        let key = key.ok_or("a colour is named by one character other than `.`")?;
        let is_hex = |digits: &&str| digits.chars().all(|digit| digit.is_ascii_hexdigit());
        let digits = color.strip_prefix('#').filter(|digits| digits.len() == 6).filter(is_hex);
        let value = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, rgb @ ..] = value.ok_or_else(|| format!("`{color}` is not #rrggbb"))?.to_be_bytes();
        match self.palette.insert(key, Ink { rgb, coat }) {
            Some(_) => Err(format!("`{key}` already has a colour")),
            None => Ok(()),
        }
    }

    /// Appends `row`, or writes it at `patch` and moves that down.
    fn add_row(&mut self, row: &str, patch: Option<&mut [usize; 2]>) -> Result<(), String> {
        let row: Vec<char> = row.chars().collect();
        if let Some(key) = row.iter().find(|&key| *key != CLEAR && !self.palette.contains_key(key))
        {
            return Err(format!("`{key}` is not in the palette"));
        }
        if let Some([x, y]) = patch {
            let target = self.rows.get_mut(*y).and_then(|old| old.get_mut(*x..*x + row.len()));
            target.ok_or("the patch leaves the picture")?.copy_from_slice(&row);
            *y += 1;
        } else if let Some(first) = self.rows.first().filter(|first| first.len() != row.len()) {
            return Err(format!("the row is {} wide, not {}", row.len(), first.len()));
        } else {
            self.rows.push(row);
        }
        Ok(())
    }

    /// The side of the square that each of its pixels becomes.
    pub fn enlargement(&self) -> usize {
        self.enlargement
    }

    pub fn image(&self) -> Image {
        self.paint(|ink| Some(ink.rgb))
    }

    /// The coat's pixels alone, in greys, if the palette has a coat.
    pub fn coat(&self) -> Option<Image> {
        let lumas = || self.palette.values().filter(|ink| ink.coat).map(|ink| ink.luma());
        let (darkest, lightest) = (lumas().min()?, lumas().max()?);
        let range = (lightest - darkest).max(1);
        let grey = |ink: Ink| 255 - (255 - COAT_SHADOW) * (lightest - ink.luma()) / range;
        Some(self.paint(|ink| ink.coat.then(|| [grey(ink) as u8; 3])))
    }

    fn paint(&self, color: impl Fn(Ink) -> Option<[u8; 3]>) -> Image {
        let factor = self.enlargement;
        let (width, height) = (self.rows[0].len() * factor, self.rows.len() * factor);
        let pixel = |index: usize| {
            let key = self.rows[index / width / factor][index % width / factor];
            let rgb = self.palette.get(&key).and_then(|&ink| color(ink));
            rgb.map_or([0; 4], |[red, green, blue]| [red, green, blue, 255])
        };
        Image { width, height, pixels: (0..width * height).map(pixel).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DOT: &str = "# A dot.\no = #102030\na = #ff8000 coat\nb = #804000 coat\n\n.o\nab\n";
    const OUTLINE: [u8; 4] = [0x10, 0x20, 0x30, 255];
    const LIGHT: [u8; 4] = [0xff, 0x80, 0, 255];
    const DARK: [u8; 4] = [0x80, 0x40, 0, 255];

    /// Parses `text` as `test.pix`, beside `dot.pix`.
    fn parsed(text: &str) -> Result<Picture, String> {
        let load = |path: &Path| match path.to_str() {
            Some("test.pix") => Ok(text.into()),
            Some("dot.pix") => Ok(DOT.into()),
            _ => Err(std::io::ErrorKind::NotFound.into()),
        };
        parse(Path::new("test.pix"), &load, true)
    }

    #[test]
    fn rows_take_their_colours_from_the_palette() {
        assert_eq!(parsed(DOT).unwrap().image().pixels, [[0; 4], OUTLINE, LIGHT, DARK]);
    }

    #[test]
    fn a_coat_keeps_only_its_own_shading() {
        let coat = parsed(DOT).unwrap().coat().unwrap();
        assert_eq!(coat.pixels, [[0; 4], [0; 4], [255; 4], [150, 150, 150, 255]]);
        assert_eq!(parsed("a = #123456 coat\na").unwrap().coat().unwrap().pixels, [[255; 4]]);
        assert!(parsed("a = #123456\na").unwrap().coat().is_none());
    }

    #[test]
    fn a_variant_patches_its_original() {
        let image = parsed("like dot\nat 1 0\n.\no").unwrap().image();
        assert_eq!(image.pixels, [[0; 4], [0; 4], LIGHT, OUTLINE]);
    }

    #[test]
    fn enlarging_repeats_each_pixel() {
        let image = parsed("like dot\nenlarge 2").unwrap().image();
        assert_eq!((image.width, image.height), (4, 4));
        assert_eq!(image.pixels[8..], [LIGHT, LIGHT, DARK, DARK].repeat(2));
    }

    #[test]
    fn a_mistake_is_reported_with_its_file_and_line() {
        for (text, expected) in [
            ("", "1: a picture needs"),
            ("enlarge 2000\n..", "2: a picture needs"),
            ("enlarge 0", "1: `0` is not a whole number"),
            ("\n# Note\na = #12345", "3: `#12345` is not #rrggbb"),
            ("a = #+12345", "1: `#+12345` is not #rrggbb"),
            ("ab = #123456", "1: a colour is named"),
            (". = #123456", "1: a colour is named"),
            ("a = #123456\na = #123456", "2: `a` already has"),
            ("a = #123456 cot", "1: expected a colour"),
            ("..\n.x", "2: `x` is not in the palette"),
            ("..\n...", "2: the row is 3 wide, not 2"),
            ("like dot\nat 1 1\noo", "3: the patch leaves"),
            ("like dot\nat 1 1\no\no", "4: the patch leaves"),
            ("..\nlike dot", "2: `like` must come first"),
            ("like nothing", "1: nothing.pix: "),
            ("like test", "1: test.pix:1: a variant cannot"),
        ] {
            let error = parsed(text).err().unwrap();
            assert!(error.starts_with(&format!("test.pix:{expected}")), "{error}");
        }
    }
}
