//! The 33 abilities. Each is named in just one function, which says all that it does; the move
//! generator asks those functions, and knows no ability itself.
//!
//! | file | abilities |
//! |---|---|
//! | `reach` | cannon, sneaker, leaper, shifty, ruthless, rider |
//! | `tricks` | ranger, spooky, shock, chivalry, nostalgic, poi-scent, shadow |
//! | `pawns` | charger, drunkard, soldier, sergeant, berserker, coward, expendable, eagle, pacifist |
//! | `placing` | explorer, pioneer, commander |
//! | `kings` | grimace, abomination, barterer, sluggard, panic, rapid, stubborn, ghost |

mod carriers;
mod kings;
mod pawns;
mod placing;
mod reach;
mod set;
mod tricks;

pub use set::Abilities;
pub use tricks::Trail;

pub(crate) use carriers::Carriers;
pub(crate) use pawns::Gaits;
pub(crate) use reach::Reach;

use crate::Kind;
use core::fmt;

macro_rules! abilities {
    ($($ability:ident $name:literal $bearers:literal)*) => {
        /// Something that one piece can do beyond the rules of chess.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(missing_docs)]
        #[non_exhaustive]
        pub enum Ability { $($ability),* }

        impl Ability {
            /// Every ability. Their order is stored, so it never changes.
            pub const ALL: &[Self] = &[$(Self::$ability),*];

            /// Its name in position text.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$ability => $name),* }
            }

            /// Whether a piece of this kind may carry it.
            pub fn suits(self, kind: Kind) -> bool {
                match self { $(Self::$ability => $bearers),* }.contains(kind.letter())
            }
        }
    };
}

abilities! {
    Cannon "cannon" "BRQ"
    Sneaker "sneaker" "NBR"
    Leaper "leaper" "BRQ"
    Shifty "shifty" "NR"
    Ruthless "ruthless" "NB"
    Rider "rider" "NBRQ"
    Ranger "ranger" "NBRQK"
    Spooky "spooky" "NBRQ"
    Shock "shock" "NBRQ"
    Chivalry "chivalry" "NBRQ"
    Nostalgic "nostalgic" "NBRQK"
    PoiScent "poi-scent" "NBRQK"
    Shadow "shadow" "NBRQ"
    Charger "charger" "P"
    Drunkard "drunkard" "P"
    Soldier "soldier" "P"
    Sergeant "sergeant" "P"
    Berserker "berserker" "P"
    Coward "coward" "P"
    Expendable "expendable" "P"
    Eagle "eagle" "P"
    Pacifist "pacifist" "P"
    Explorer "explorer" "P"
    Pioneer "pioneer" "P"
    Commander "commander" "K"
    Grimace "grimace" "K"
    Abomination "abomination" "K"
    Barterer "barterer" "K"
    Sluggard "sluggard" "K"
    Panic "panic" "K"
    Rapid "rapid" "K"
    Stubborn "stubborn" "K"
    Ghost "ghost" "K"
}

impl Ability {
    /// How many there are.
    pub const COUNT: usize = Self::ALL.len();

    /// The ability called `name`, in any letter case and with or without its hyphen.
    pub fn named(name: &str) -> Option<Self> {
        fn letters(text: &str) -> impl Iterator<Item = u8> {
            text.bytes().filter(|byte| !b"-_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        Self::ALL.iter().copied().find(|ability| letters(ability.name()).eq(letters(name)))
    }

    /// Whether it replaces a pawn's way of walking. A pawn has at most one such.
    pub const fn is_unique(self) -> bool {
        Self::Charger as u8 <= self as u8 && self as u8 <= Self::Berserker as u8
    }
}

impl fmt::Display for Ability {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}
