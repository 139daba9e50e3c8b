//! Trains the network to make up the difference between the terms and the labels.

use crate::games::Record;
use crate::model::{self, chance};
use pentacade_chess_search::tuning::{self, INPUTS, OUTPUT_UNIT, ROWS, SCALE, SUM_UNIT, WIDTH};
use pentacade_core::rng::Rng;

/// Far less than the terms' own, since the network could learn a game's luck by heart.
const FORESIGHT: f32 = 0.65;
const EPOCHS: usize = 6;
const BATCH: usize = 2048;
const FIRST_STRIDE: f32 = 0.003;
const WARM_UP_STEPS: f32 = 100.0;
const DECAY: f32 = 0.2;
/// A sum times a second weight must fit in 16 bits.
const LARGEST_WEIGHT: f32 = 1.0;
/// One game in so many is kept back, to measure the error on.
pub const HELD_BACK: usize = 20;

type Row = [f32; WIDTH];

/// All of it is for the mover.
pub struct Example {
    /// The rows of the pieces, as the mover and the other side see them.
    inputs: [[u16; 32]; 2],
    pieces: u8,
    output_row: u16,
    terms: f32,
    label: f32,
    result: f32,
}

/// The positions of one game that have no abilities.
pub fn examples(game: &[Record]) -> impl Iterator<Item = Example> {
    model::labelled(game, |_| FORESIGHT).filter_map(|(Record { position, result, .. }, label)| {
        let sight = tuning::sight(position)?;
        let for_mover = |share: f32| 0.5 + (share - 0.5) * f32::from(position.turn().forward());
        Some(Example {
            inputs: sight.inputs.each_ref().map(|rows| {
                std::array::from_fn(|index| rows.get(index).map_or(0, |&row| row as u16))
            }),
            pieces: u8::try_from(sight.inputs[0].len()).ok().filter(|&count| count <= 32)?,
            output_row: sight.output_row as u16,
            terms: sight.terms as f32,
            label: for_mover(label),
            result: for_mover(*result),
        })
    })
}

impl Example {
    fn rows(&self, viewer: usize) -> impl Iterator<Item = usize> {
        self.inputs[viewer][..self.pieces.into()].iter().map(|&row| row.into()).chain([INPUTS])
    }

    /// Each side's held sums, and the mover's expected share of the point.
    fn predict(&self, weights: &[Row]) -> ([Row; 2], f32) {
        let (mut held, mut terms) = ([[0.0_f32; WIDTH]; 2], [0.0; WIDTH]);
        for (viewer, sums) in held.iter_mut().enumerate() {
            for row in self.rows(viewer) {
                sums.iter_mut().zip(&weights[row]).for_each(|(sum, weight)| *sum += weight);
            }
            let outputs = &weights[usize::from(self.output_row) + viewer];
            for ((sum, term), weight) in sums.iter_mut().zip(&mut terms).zip(outputs) {
                *sum = sum.clamp(0.0, 1.0);
                *term += *sum * *sum * weight;
            }
        }
        (held, chance(self.terms + SCALE as f32 * terms.iter().sum::<f32>()))
    }

    fn add_slopes(&self, weights: &[Row], slopes: &mut [Row]) {
        let (held, predicted) = self.predict(weights);
        let miss = predicted - self.label;
        for (viewer, sums) in held.iter().enumerate() {
            let output_row = usize::from(self.output_row) + viewer;
            let by_sum: Row = std::array::from_fn(|it| {
                f32::from(sums[it] < 1.0) * 2.0 * sums[it] * miss * weights[output_row][it]
            });
            slopes[output_row].iter_mut().zip(sums).for_each(|(it, sum)| *it += miss * sum * sum);
            for row in self.rows(viewer) {
                slopes[row].iter_mut().zip(&by_sum).for_each(|(slope, part)| *slope += part);
            }
        }
    }
}

/// The contents of `network.bin`.
pub fn train(mut examples: Vec<Example>, held_back: &[Example]) -> Vec<u8> {
    let mut rng = Rng::stream(0, "network");
    let first =
        |row| std::array::from_fn(|_| rng.between(-0.05, 0.05) + f32::from(row == INPUTS) * 0.3);
    let mut weights: Vec<Row> = (0..ROWS).map(first).collect();
    // Adam: running means of each slope and its square.
    let [mut slopes, mut means, mut squares] = [(); 3].map(|()| vec![[0.0; WIDTH]; ROWS]);
    let (steps, mut step) = ((EPOCHS * examples.len().div_ceil(BATCH)) as f32, 0.0);
    for _ in 0..EPOCHS {
        rng.shuffle(&mut examples);
        for batch in examples.chunks(BATCH) {
            batch.iter().for_each(|example| example.add_slopes(&weights, &mut slopes));
            step += 1.0;
            let stride = FIRST_STRIDE * (1.0 - step / steps) * (step / WARM_UP_STEPS).min(1.0);
            let moments = means.as_flattened_mut().iter_mut().zip(squares.as_flattened_mut());
            let each = weights.as_flattened_mut().iter_mut().zip(slopes.as_flattened_mut());
            for ((weight, slope), (mean, square)) in each.zip(moments) {
                let slope = std::mem::take(slope) / BATCH as f32;
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                let pull = *weight * DECAY + *mean / (square.sqrt() + 1e-6);
                *weight = (*weight - stride * pull).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
    }
    let error = |predict: &dyn Fn(&Example) -> f32| {
        let misses = held_back.iter().map(|example| f64::from(predict(example) - example.result));
        misses.map(|miss| miss * miss).sum::<f64>() / held_back.len() as f64
    };
    let (before, after) = (error(&|it| chance(it.terms)), error(&|it| it.predict(&weights).1));
    println!(
        "{} positions; mean squared error on other games {before:.5}, and now {after:.5}",
        examples.len()
    );
    let whole = |(row, weights): (usize, Row)| {
        let unit = if row > INPUTS { OUTPUT_UNIT } else { SUM_UNIT };
        weights.map(|weight| ((weight * unit as f32).round() as i16).to_le_bytes())
    };
    weights.into_iter().enumerate().flat_map(whole).flatten().collect()
}
