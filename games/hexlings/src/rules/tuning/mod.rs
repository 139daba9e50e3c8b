//! Every tunable number. Distances are in world units and speeds in units a second; an "agility"
//! is the share of the gap to a wanted velocity that is closed in a tick.

mod cloud;
mod foes;
mod levels;
mod player;

pub use cloud::*;
pub use foes::*;
pub use levels::*;
pub use player::*;
