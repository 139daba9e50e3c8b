//! Bakes the typeface, the icons and the launcher's art.

fn main() -> Result<(), pentacade_bake::Error> {
    pentacade_bake::glyphs("../assets/shell/icons")?;
    pentacade_bake::sprites("../assets/shell/sprites")
}
