//! The next goal, from the first scout to the end. It is read off the world, so it keeps no state.

mod conquest;
mod escape;
mod opening;
mod sites;

use crate::rules::data::Kind;
use crate::rules::program::Order;
use crate::rules::{Outlook, Pos, UnitId};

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

#[derive(Clone, Copy)]
pub struct Advice {
    pub step: &'static Step,
    pub is_last: bool,
    pub number: usize,
    pub tile: Option<Pos>,
    /// What it asks for is under way, and only needs turns.
    pub is_waiting: bool,
    /// The truck that is on its way to build it.
    pub convoy: Option<UnitId>,
}

impl Advice {
    pub fn of(outlook: Outlook<'_>) -> Self {
        let later = if outlook.is_at_war() { conquest::STEPS } else { escape::STEPS };
        let (steps, last) = (
            opening::STEPS.iter().chain(later).enumerate(),
            opening::STEPS.len() + later.len() - 1,
        );
        let reached =
            steps.clone().filter(|(_, step)| step.is_milestone && (step.is_done)(outlook));
        let mut left = steps.skip(reached.last().map_or(0, |(number, _)| number));
        let (number, step) = left
            .find(|&(number, step)| number == last || !(step.is_done)(outlook))
            .expect("a last step");

        let step = if outlook.invaders().next().is_some() { &conquest::DEFENCE } else { step };

        let builds = |order: &Order| matches!(*order, Order::Build { kind, .. } if Some(kind) == step.builds);
        let convoy =
            outlook.units().find(|(_, unit)| unit.errands.iter().any(builds)).map(|(id, _)| id);
        let has_site = outlook.buildings().any(|it| !it.stands() && Some(it.kind()) == step.builds);
        let tile = (step.suggest)(outlook);
        let is_scouting =
            outlook.parties().any(|party| outlook.findings(party).any(|it| Some(it) == tile));
        let is_waiting = convoy.is_some() || has_site || is_scouting;
        Self {
            step,
            is_last: number == last,
            number,
            tile: tile.filter(|_| !is_waiting),
            is_waiting,
            convoy,
        }
    }
}
