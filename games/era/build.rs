//! Bakes the game's art.

fn main() -> Result<(), pentacade_bake::Error> {
    pentacade_bake::scenes("../../assets/era/cover")?;
    // The logo has a sheet of its own, so that all that is seen in play fits on one.
    pentacade_bake::sprites("../../assets/era/logo")?;
    pentacade_bake::sprites("../../assets/era/sprites")
}
