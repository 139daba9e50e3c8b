//! What the weights are expected to be before any game is seen. The games overrule it as far as
//! they give evidence.

use crate::model::{Model, Weight};
use pentacade_chess_board::{Ability, Kind};
use pentacade_chess_search::tuning::Term;

const ROUGH_MATERIAL: [f32; 6] = [100.0, 320.0, 330.0, 500.0, 950.0, 0.0];
/// How far a weight is expected to be from its rough value, and how far that error is expected to
/// be from the error of a neighbour in its table, or of the other phase.
const SPREAD: f32 = 24.0;
const NEIGHBOUR_SPREAD: f32 = 14.0;
const PHASE_SPREAD: f32 = 25.0;
/// The spread of material and abilities, and what it gains from the rough value.
const LASTING_SPREAD: f32 = 12.0;
const LASTING_SHARE: f32 = 0.08;

/// Rules of thumb, in round numbers.
fn rough(term: Term, index: usize, count: usize) -> Weight {
    use Term::*;
    let (step, kind) = (index as f32, index % Kind::ALL.len());
    let progress = (step - 2.0).max(0.0);
    match term {
        Material => [ROUGH_MATERIAL[index]; 2],
        Ability => [rough_worth(pentacade_chess_board::Ability::ALL[index / Kind::ALL.len()]); 2],
        Placement => rough_placement(Kind::ALL[index / 32], index % 4, index / 4 % 8),
        KnightMobility | BishopMobility | RookMobility | QueenMobility => {
            [90.0 * ((step / count as f32).sqrt() - 0.65); 2]
        }
        BishopPair => [30.0, 50.0],
        RookFile => [15.0 + 15.0 * step, 10.0],
        Tempo | Outpost | PushThreat => [15.0; 2],
        Isolated | Backward | Doubled => [-10.0; 2],
        Guarded | Abreast => [6.0 + 2.0 * progress * progress; 2],
        Passer => [3.0 * progress * progress, 10.0 + 5.0 * progress * progress],
        FreePasser => [0.0, 4.0 * progress * progress],
        PasserEscort => [0.0, 5.0 * (3.0 - step.min(5.0))],
        PasserPursuit => [0.0, 10.0 * (step.min(5.0) - 3.0)],
        Runaway => [0.0, 200.0],
        PawnThreat => [50.0; 2],
        MinorThreat | RookThreat | Hanging => [10.0 + 5.0 * kind as f32; 2],
        Shelter => [[-20.0, 15.0, 15.0, 0.0, -10.0, -10.0][index % (count / 2)], 0.0],
        Danger => {
            let (danger, queens) = ((index % (count / 2)) as f32, (index / (count / 2)) as f32);
            [danger * danger * (0.4 + 0.9 * queens), danger * (1.0 + 2.0 * queens)]
        }
        Candidate => [3.0 * progress, 8.0 * progress],
        SafeCheck => [15.0, 5.0],
        _ => [0.0; 2],
    }
}

/// Pieces like the centre, but a king likes a corner until the ending.
fn rough_placement(kind: Kind, file: usize, rank: usize) -> Weight {
    let centrality = (file + rank.min(7 - rank)) as f32 - 3.0;
    let undeveloped = if rank == 0 { -10.0 } else { 0.0 };
    match kind {
        Kind::Pawn => [3.0 * centrality.max(0.0), 3.0 * (rank as f32 - 2.0)],
        Kind::Knight => [7.0 * centrality + undeveloped, 7.0 * centrality],
        Kind::Bishop => [2.0 * centrality + undeveloped, 3.0 * centrality],
        Kind::Rook => [5.0 * file as f32 - 8.0, 2.0 * rank as f32 - 7.0],
        Kind::Queen => [0.0, 5.0 * centrality],
        Kind::King => {
            [if file < 2 { 50.0 } else { 15.0 } - 15.0 * rank.min(3) as f32, 10.0 * centrality]
        }
    }
}

fn rough_worth(ability: Ability) -> f32 {
    use Ability::*;
    match ability {
        Rapid => 1500.0,
        Ruthless => 450.0,
        Leaper | Shifty | Rider => 300.0,
        Ranger => 200.0,
        Cannon | Sneaker | Berserker | Panic => 130.0,
        Sergeant | Nostalgic => 70.0,
        Soldier | Eagle | Spooky | Chivalry | Abomination => 30.0,
        Explorer | Pioneer | Commander | Charger | Drunkard | Pacifist => 0.0,
        _ => 15.0,
    }
}

/// Adds the slope of the priors to `slopes`.
pub fn add(model: &Model, weights: &[Weight], slopes: &mut [Weight]) {
    let pull = |gap: f32, spread: f32| gap / (spread * spread);
    let mut errors = Vec::new();
    for &term in Term::ALL {
        for (index, place) in model.places(term).enumerate() {
            let rough = rough(term, index, model.places(term).len());
            let error = [0, 1].map(|phase| weights[place][phase] - rough[phase]);
            let (spread, phase_spread) = match term {
                Term::Material | Term::Ability => {
                    [LASTING_SPREAD + LASTING_SHARE * rough[0]; 2].into()
                }
                _ => (SPREAD, PHASE_SPREAD),
            };
            for (phase, slope) in slopes[place].iter_mut().enumerate() {
                *slope += pull(error[phase], spread)
                    + pull(error[phase] - error[1 - phase], phase_spread);
            }
            errors.push(error);
        }
    }
    for (one, other) in model.neighbours() {
        for phase in 0..2 {
            let slope = pull(errors[one][phase] - errors[other][phase], NEIGHBOUR_SPREAD);
            slopes[one][phase] += slope;
            slopes[other][phase] -= slope;
        }
    }
}
