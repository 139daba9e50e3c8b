//! The rules. Nothing happens between commands: all movement and work is done as a turn ends.

mod building;
mod cargo;
mod commands;
pub mod data;
mod fleet;
mod gather;
mod hindsight;
mod jobs;
mod land;
mod ledger;
mod list;
mod magic;
mod orders;
mod outlook;
mod player;
pub mod program;
mod protocol;
mod refusal;
pub mod research;
mod sailing;
mod save;
#[cfg(any(test, feature = "scenes"))]
pub mod scenes;
mod scouts;
mod seats;
mod sites;
mod state;
mod stock;
mod tasks;
#[cfg(test)]
mod tests;
mod traffic;
mod unit;
mod war;
mod work;
mod world;

pub use building::Building;
pub use fleet::MAX_CONVOY;
pub use jobs::{Job, Plan, Worker, usual_level};
pub use land::{Goal, Noise, Pos, Survey, Torus, Way};
pub use ledger::{Drain, HISTORY, Sample, Source};
pub use list::List;
pub use magic::Casting;
pub use outlook::Outlook;
pub use protocol::{Command, Deed, Event, News, Notice};
pub use refusal::Refusal;
pub use scouts::Party;
pub use stock::{LIMIT, Stock};
pub use unit::{MAX_UNITS, Unit, UnitId};

pub use seats::{Level, MAX_SEATS, Mode, Standing};
pub use war::{Aim, Battle, Force, Forecast, Sighting, Target, Thing, Verdict};
pub use world::World;
