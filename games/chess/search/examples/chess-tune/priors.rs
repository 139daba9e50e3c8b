//! What the weights are expected to be before any game is seen. The games overrule it as far as
//! they give evidence.

use crate::model::{Model, Weight};
use pentacade_chess_board::{Ability, Kind};
use pentacade_chess_search::tuning::Term;

const ROUGH_MATERIAL: [f32; 6] = [100.0, 320.0, 330.0, 500.0, 950.0, 0.0];
/// How far a weight is expected to be from 0, from a neighbour in its table, and from itself in the
/// other phase.
const SPREAD: f32 = 50.0;
const NEIGHBOUR_SPREAD: f32 = 9.0;
const PHASE_SPREAD: f32 = 40.0;
/// The spread of what lasts a whole game, and its share of the rough value. It is narrow because
/// all of that game's positions are then one piece of evidence.
const LASTING_SPREAD: f32 = 7.0;
const LASTING_SHARE: f32 = 0.06;

fn rough_worth(ability: Ability) -> f32 {
    use Ability::*;
    match ability {
        Rapid => 1500.0,
        Ruthless => 450.0,
        Leaper | Shifty | Rider => 300.0,
        Ranger => 200.0,
        Cannon | Sneaker | Berserker => 130.0,
        Sergeant | Panic | Nostalgic => 70.0,
        Soldier | Eagle | Spooky | Chivalry | Abomination => 30.0,
        Explorer | Pioneer | Commander | Charger | Drunkard | Pacifist => 0.0,
        _ => 15.0,
    }
}

/// Adds the slope of the priors to `slopes`.
pub fn add(model: &Model, weights: &[Weight], slopes: &mut [Weight]) {
    let pull = |gap: f32, spread: f32| gap / (spread * spread);
    for &term in Term::ALL {
        for (index, place) in model.places(term).enumerate() {
            let lasting = |rough: f32| {
                let spread = LASTING_SPREAD + LASTING_SHARE * rough;
                (rough, spread, spread)
            };
            let (rough, spread, phase_spread) = match term {
                Term::Material => lasting(ROUGH_MATERIAL[index]),
                Term::Ability => lasting(rough_worth(Ability::ALL[index / Kind::ALL.len()])),
                _ => (0.0, SPREAD, PHASE_SPREAD),
            };
            for phase in 0..2 {
                let (own, other) = (weights[place][phase], weights[place][1 - phase]);
                slopes[place][phase] += pull(own - rough, spread) + pull(own - other, phase_spread);
            }
        }
    }
    for (one, other) in model.neighbours() {
        for phase in 0..2 {
            let slope = pull(weights[one][phase] - weights[other][phase], NEIGHBOUR_SPREAD);
            slopes[one][phase] += slope;
            slopes[other][phase] -= slope;
        }
    }
}
