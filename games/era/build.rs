//! Bakes the game's art.

fn main() -> Result<(), pentacade_bake::Error> {
    // The cover has a sheet of its own, so that the launcher need not load the rest.
    pentacade_bake::sprites("../../assets/era/cover")?;
    // Bosses and obstacles do not fit beside the rest.
    pentacade_bake::sprites("../../assets/era/large")?;
    pentacade_bake::sprites("../../assets/era/sprites")
}
