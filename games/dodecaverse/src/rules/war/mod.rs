//! Conquest: what seats see of each other, and how they fight.

mod armies;
mod battle;
mod capture;
mod chronicle;
mod force;
mod sight;
mod walls;

pub use battle::{MAX_STRIKES, Strike};
pub use chronicle::{Battle, Verdict};
pub use force::{Force, Forecast, Target};
pub use sight::{Aim, MAX_SIGHTINGS, Sighting, Thing};
