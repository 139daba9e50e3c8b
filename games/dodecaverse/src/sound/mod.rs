//! The sounds of Dodecaverse: flute, harp and wood for the land, glass and voices for magic.
//! Whatever has a pitch is in D major, so effects sit in the music.

mod fanfares;
mod instruments;
mod magic;
mod orders;
mod songs;
#[cfg(test)]
mod tests;
mod war;
mod work;

pub use fanfares::{DEFEAT, DISCOVERY, GOAL, VICTORY};
pub use magic::{CAST, ESCAPE, LEARNED, PORTAL, VOLCANO};
pub use orders::{ORDER, SELECT, TURN, UNDO, WARNING};
pub use songs::{HOMESTEAD, INDUSTRY, MUSTER, THRESHOLD, VOYAGE};
pub use war::{ALARM, CAPTURED, CLASH, HERALD, LOST, MARCH};
pub use work::{BELL, BUILT, DELIVERY, ENGINE, HAMMER, SCOUTS, SURVEYED};

use pentacade_core::audio::SoundBank;

/// In the order that a player first hears them, which is the order they are made in.
#[rustfmt::skip]
pub static BANK: SoundBank = SoundBank {
    effects: &[
        &SELECT, &ORDER, &TURN, &UNDO, &GOAL, &SCOUTS, &SURVEYED, &HAMMER, &BUILT, &DELIVERY,
        &ENGINE, &WARNING, &DISCOVERY, &BELL, &VOLCANO, &LEARNED, &CAST, &PORTAL, &ESCAPE,
        &HERALD, &MARCH, &ALARM, &CLASH, &CAPTURED, &LOST, &VICTORY, &DEFEAT,
    ],
    songs: &[&HOMESTEAD],
    songs_on_demand: &[&INDUSTRY, &VOYAGE, &THRESHOLD, &MUSTER],
};
