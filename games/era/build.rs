//! Bakes the game's art.

fn main() -> Result<(), pentacade_bake::Error> {
    pentacade_bake::sprites("../../assets/era/sprites")
}
