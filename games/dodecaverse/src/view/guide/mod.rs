//! The next goal, from the first scout to the end. It is read off the world, so it keeps no state.

mod conquest;
mod escape;
mod opening;
mod sites;

use crate::rules::data::Kind;
use crate::rules::program::Order;
use crate::rules::{Outlook, Pos, UnitId};

/// Any goal's tile may have to be scouted first.
pub const SEND_SCOUTS: &str = "Send scouts";

pub struct Step {
    pub title: &'static str,
    pub hint: &'static str,
    is_done: fn(Outlook<'_>) -> bool,
    /// The tile to tap.
    suggest: fn(Outlook<'_>) -> Option<Pos>,
    /// The buttons to press there, besides any that has the title's or the building's name.
    presses: &'static [&'static str],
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
    /// How much of the way to the last goal lies behind, from 0 to 1.
    pub progress: f32,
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

        let step = match outlook.invaders().next() {
            _ if outlook.is_at_war() && outlook.is_hopeless() => &conquest::DESPAIR,
            Some(_) => &conquest::DEFENCE,
            None => step,
        };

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
            progress: number as f32 / last as f32,
            tile: tile.filter(|_| !is_waiting),
            is_waiting,
            convoy,
        }
    }

    /// Whether the button with this label, on the page of `tile`, is a step towards the goal.
    pub fn asks_for(&self, tile: Option<Pos>, label: &str) -> bool {
        let Step { title, presses, builds, .. } = *self.step;
        let is_named = [title, SEND_SCOUTS].contains(&label)
            || builds.is_some_and(|it| it.data().name == label);
        // One that ends in a space is followed by a name.
        let is_meant = |it: &&str| *it == label || it.ends_with(' ') && label.starts_with(it);
        tile.is_some() && tile == self.tile && (is_named || presses.iter().any(is_meant))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_goal_stars_its_own_buttons_on_its_own_tile() {
        let [here, there] = [1, 2].map(|x| Some(Pos { x, y: 0 }));
        for (title, label, is_starred) in [
            ("Gather iron", SEND_SCOUTS, true),
            ("Gather iron", "Gather iron", true),
            ("Gather iron", "Gather stone", false),
            ("Build a second Farm", "Farm", true),
            ("Build a second Farm", "Village", false),
            ("Saw planks", "Supply wood", true),
            ("Saw planks", "Supply wood tools", false),
            ("Invade", "Invade Flame", true),
        ] {
            let step =
                opening::STEPS.iter().chain(conquest::STEPS).find(|it| it.title == title).unwrap();
            let advice = Advice {
                step,
                is_last: false,
                number: 0,
                progress: 0.0,
                tile: here,
                is_waiting: false,
                convoy: None,
            };
            assert_eq!(advice.asks_for(here, label), is_starred, "{title}: {label}");
            assert!(
                !advice.asks_for(there, label)
                    && !Advice { tile: None, ..advice }.asks_for(None, label)
            );
        }
    }
}
