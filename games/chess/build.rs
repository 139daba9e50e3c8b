//! Bakes the game's art.

fn main() -> Result<(), pentacade_bake::Error> {
    // The cover has a sheet of its own, so that the launcher need not load the rest.
    pentacade_bake::sprites("../../assets/chess/cover")?;
    pentacade_bake::sprites("../../assets/chess/sprites")
}
