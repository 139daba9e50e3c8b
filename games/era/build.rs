//! Bakes the game's art.

fn main() -> Result<(), pentacade_bake::Error> {
    // The cover has a sheet of its own, so that the launcher need not load the rest.
    pentacade_bake::sprites("../../assets/era/cover")?;
    // So has the logo, so that all that is seen in play fits on one.
    pentacade_bake::sprites("../../assets/era/logo")?;
    pentacade_bake::sprites("../../assets/era/sprites")
}
