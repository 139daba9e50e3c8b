//! The games in this build.

use pentacade_platform::{Cabinet, Program};

/// In the launcher's order.
const GAMES: &[Cabinet] = &[
    #[cfg(feature = "era")]
    Cabinet::of::<pentacade_era::Era>(),
    #[cfg(feature = "merge")]
    Cabinet::of::<pentacade_merge::Merge>(),
    #[cfg(feature = "hexlings")]
    Cabinet::of::<pentacade_hexlings::Hexlings>(),
    #[cfg(feature = "chess")]
    Cabinet::of::<pentacade_chess::ChessChaos>(),
    #[cfg(feature = "dodecaverse")]
    Cabinet::of::<pentacade_dodecaverse::Dodecaverse>(),
];

const _: () = assert!(!GAMES.is_empty(), "turn on the cargo feature of at least one game");

pub const ARCADE: Program = {
    let program = Program::new("Pentacade", env!("CARGO_PKG_VERSION"), GAMES);
    if cfg!(feature = "launcher") { program.with_launcher() } else { program }
};
