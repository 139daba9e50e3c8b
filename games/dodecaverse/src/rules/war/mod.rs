//! Conquest: what seats see of each other, and how they fight.

mod armies;
mod battle;
mod capture;
mod force;
mod sight;
mod walls;

pub use battle::{Battle, MAX_STRIKES, Strike, Verdict};
pub use force::{Force, Forecast, Target};
pub use sight::{Aim, MAX_SIGHTINGS, Sighting, Thing};
