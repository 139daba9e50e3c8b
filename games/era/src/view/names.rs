//! What everyone is called. A rival's name follows from the seed and its slot.

use crate::rules::{Arena, Identity, SLOTS, Temperament};
use core::fmt::{self, Display};

const STARTS: [&str; 24] = [
    "B", "Br", "D", "Dr", "G", "Gr", "H", "Kh", "K", "Kr", "L", "M", "St", "R", "S", "Sk", "T",
    "Th", "Tr", "V", "Fr", "Y", "Z", "Zh",
];
const MIDDLES: [&str; 9] = ["a", "e", "i", "o", "u", "ar", "el", "or", "ul"];
const ENDS: [&str; 24] = [
    "bek", "bor", "da", "dan", "dok", "run", "grim", "ka", "rel", "lo", "mak", "mir", "mund", "na",
    "nix", "rik", "ska", "don", "va", "vek", "wen", "win", "sha", "zo",
];
const NAMES: usize = STARTS.len() * MIDDLES.len() * ENDS.len();
const _: () = assert!(NAMES >= SLOTS, "every slot has a name of its own");
/// It shares no factor with [`NAMES`], so stepping by it visits each name once.
const STEP: usize = 1931;

pub fn name(arena: &Arena, slot: u16) -> impl Display + Copy + use<> {
    let (identity, seed, players) = (arena.identity(slot), arena.seed(), arena.players());
    Shown(move |f: &mut fmt::Formatter<'_>| match identity {
        Identity::Player if players == 1 => f.write_str("You"),
        Identity::Player => write!(f, "Player {}", slot + 1),
        Identity::Rival(_) => syllables(seed, slot).into_iter().try_for_each(|it| f.write_str(it)),
        Identity::Boss(kind) => f.write_str(kind.emblem().name),
    })
}

/// The name, with a rival's temperament.
pub fn title(arena: &Arena, slot: u16) -> impl Display + Copy + use<> {
    let epithet = match arena.identity(slot) {
        Identity::Rival(Temperament::Timid) => " the Timid",
        Identity::Rival(Temperament::Bold) => " the Bold",
        Identity::Rival(Temperament::Cruel) => " the Cruel",
        Identity::Rival(Temperament::Greedy) => " the Greedy",
        Identity::Player | Identity::Boss(_) => "",
    };
    let name = name(arena, slot);
    Shown(move |f: &mut fmt::Formatter<'_>| write!(f, "{name}{epithet}"))
}

/// Like `fmt::from_fn`, but it can be copied.
#[derive(Clone, Copy)]
struct Shown<F>(F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> Display for Shown<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

fn syllables(seed: u64, slot: u16) -> [&'static str; 3] {
    let number = ((seed % NAMES as u64) as usize * 97 + usize::from(slot) * STEP) % NAMES;
    let (start, rest) = (number % STARTS.len(), number / STARTS.len());
    [STARTS[start], MIDDLES[rest % MIDDLES.len()], ENDS[rest / MIDDLES.len()]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::collections::BTreeSet;

    #[test]
    fn no_two_warriors_of_the_largest_horde_share_a_name() {
        let names: BTreeSet<_> =
            (0..SLOTS as u16).map(|slot| syllables(7, slot).concat()).collect();
        assert_eq!(names.len(), SLOTS);
    }
}
