//! The next goal, from the first scout to the portal. It is read off the world, so it keeps no state.

mod sites;
mod steps;

use crate::rules::data::Kind;
use crate::rules::program::Order;
use crate::rules::{Outlook, Pos, UnitId};
use steps::STEPS;

pub struct Step {
    pub title: &'static str,
    pub hint: &'static str,
    is_done: fn(Outlook<'_>) -> bool,
    /// The tile to tap.
    suggest: fn(Outlook<'_>) -> Option<Pos>,
    /// The building that it asks for.
    builds: Option<Kind>,
    /// Once it is done, whatever was left out before it is skipped.
    is_milestone: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Advice {
    pub number: usize,
    pub tile: Option<Pos>,
    /// What it asks for is under way, and only needs turns.
    pub is_waiting: bool,
    /// The truck that is on its way to build it.
    pub convoy: Option<UnitId>,
}

impl Advice {
    pub fn of(outlook: Outlook<'_>) -> Self {
        let reached = STEPS.iter().rposition(|step| step.is_milestone && (step.is_done)(outlook));
        let mut left = reached.unwrap_or(0)..STEPS.len();
        let number = left.find(|&it| !(STEPS[it].is_done)(outlook)).unwrap_or(STEPS.len() - 1);
        let step = &STEPS[number];

        let builds = |order: &Order| matches!(*order, Order::Build { kind, .. } if Some(kind) == step.builds);
        let convoy =
            outlook.units().find(|(_, unit)| unit.errands.iter().any(builds)).map(|(id, _)| id);
        let has_site = outlook.buildings().any(|it| !it.stands() && Some(it.kind()) == step.builds);
        let tile = (step.suggest)(outlook);
        let is_scouting =
            outlook.parties().any(|party| outlook.findings(party).any(|it| Some(it) == tile));
        let is_waiting = convoy.is_some() || has_site || is_scouting;
        Self { number, tile: tile.filter(|_| !is_waiting), is_waiting, convoy }
    }

    pub fn step(self) -> &'static Step {
        &STEPS[self.number]
    }

    pub fn is_last(self) -> bool {
        self.number + 1 == STEPS.len()
    }
}
