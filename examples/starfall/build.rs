//! Bakes the art, and the icons of the web build.

fn main() -> Result<(), pentacade_bake::Error> {
    pentacade_bake::sprites("art")?;
    pentacade_bake::web_app("art/star.svg")
}
