//! Bakes the game's art.

fn main() -> Result<(), pentacade_bake::Error> {
    pentacade_bake::scenes("../../assets/hexlings/cover")?;
    pentacade_bake::sprites("../../assets/hexlings/sprites")
}
