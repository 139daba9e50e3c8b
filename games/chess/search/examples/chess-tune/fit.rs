//! Logistic regression by gradient descent, with priors that keep rare terms sensible.

use crate::model::{LOGISTIC_SCALE, Model, Sample, Weight, chance};
use crate::priors;
use pentacade_chess_board::Kind;
use pentacade_chess_search::tuning::Term;

const STEPS: u32 = 150;
/// The first step moves a weight by about this much, and the last by nothing.
const FIRST_STRIDE: f32 = 3.0;

/// The weights that best predict the samples' labels.
pub fn fit(model: &Model, samples: &[Sample]) -> Vec<Weight> {
    let mut weights = model.weights.clone();
    println!("{} positions; mean squared error {:.5}", samples.len(), error(samples, &weights));
    // Adam: running means of each slope and its square.
    let mut means = vec![(0.0, 0.0); 2 * weights.len()];
    for step in 0..STEPS {
        let mut slopes = evidence(samples, &weights);
        priors::add(model, &weights, &mut slopes);
        let stride = FIRST_STRIDE * (1.0 - step as f32 / STEPS as f32);
        let each = weights.as_flattened_mut().iter_mut().zip(slopes.as_flattened());
        for ((weight, slope), (mean, square)) in each.zip(&mut means) {
            *mean += 0.1 * (slope - *mean);
            *square += 0.02 * (slope * slope - *square);
            *weight -= stride * *mean / (square.sqrt() + 1e-9);
        }
    }
    println!("fitted; mean squared error {:.5}", error(samples, &weights));
    centre(model, &mut weights);
    weights
}

fn error(samples: &[Sample], weights: &[Weight]) -> f64 {
    let miss = |sample: &Sample| f64::from(chance(sample.score(weights)) - sample.label);
    samples.iter().map(miss).map(|miss| miss * miss).sum::<f64>() / samples.len() as f64
}

/// The slope of the cross-entropy by each weight.
fn evidence(samples: &[Sample], weights: &[Weight]) -> Vec<Weight> {
    let mut slopes = vec![[0.0; 2]; weights.len()];
    for sample in samples {
        let miss = chance(sample.score(weights)) - sample.label;
        let by_phase = sample.shares.map(|share| share * miss * sample.evidence / LOGISTIC_SCALE);
        for &(place, count) in &sample.counts {
            let (slope, count) = (&mut slopes[usize::from(place)], f32::from(count));
            *slope = [slope[0] + by_phase[0] * count, slope[1] + by_phase[1] * count];
        }
    }
    slopes
}

/// Moves the mean of each kind's tables into its material, which is then what the kind is worth.
fn centre(model: &Model, weights: &mut [Weight]) {
    use Term::*;
    let placement = model.places(Placement).start;
    let squares = Kind::ALL.map(|kind| {
        // A pawn is never on a back rank, and is measured before it crosses the middle.
        let (start, usual) =
            (placement + 32 * kind as usize, if kind == Kind::Pawn { 4..16 } else { 0..32 });
        (kind, start..start + 32, start + usual.start..start + usual.end)
    });
    let mobilities = [KnightMobility, BishopMobility, RookMobility, QueenMobility];
    let moves = (1..)
        .zip(mobilities)
        .map(|(kind, term)| (Kind::ALL[kind], model.places(term), model.places(term)));
    for (kind, table, usual) in squares.into_iter().chain(moves) {
        for phase in 0..2 {
            let shift = mean(weights[usual.clone()].iter().map(|weight| weight[phase]));
            weights[table.clone()].iter_mut().for_each(|weight| weight[phase] -= shift);
            if kind != Kind::King {
                weights[model.places(Material).start + kind as usize][phase] += shift;
            }
        }
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
