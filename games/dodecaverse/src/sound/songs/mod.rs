//! Five songs on one motif: a fourth, a step and a fourth up, then a third down (A D E A F#).
//!
//! Each passes its tune between instruments, so that no colour lasts long enough to tire, and ends
//! on a quiet beat, since some devices leave a gap at the loop.

mod harmony;
mod homestead;
mod industry;
mod muster;
mod threshold;
mod voyage;

pub use homestead::HOMESTEAD;
pub use industry::INDUSTRY;
pub use muster::MUSTER;
pub use threshold::THRESHOLD;
pub use voyage::VOYAGE;
