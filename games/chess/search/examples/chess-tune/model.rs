//! The evaluation as one list of weights, and a position as the counts that multiply them.

use crate::games::Record;
use pentacade_chess_board::{Kind, Position};
use pentacade_chess_search::tuning::{self, Term};
use std::collections::BTreeMap;
use std::ops::Range;

/// A lead of this much makes the odds of winning e to 1.
pub const LOGISTIC_SCALE: f32 = 155.0;
/// A label is so much of the next position's label, and the rest the search's score; the last is
/// the result. That is far less noisy than the result alone. Abilities take longer to tell.
const FORESIGHT: f32 = 0.93;
const FORESIGHT_WITH_ABILITIES: f32 = 0.97;
/// What a position counts for against the priors. With abilities, its label is noisier.
const EVIDENCE: f32 = 0.8;
const EVIDENCE_WITH_ABILITIES: f32 = 0.15;
/// Long shuffles would count one position many times.
const MAX_QUIET_TURNS: u16 = 24;
const WHOLE_SHARE: f32 = 768.0;

/// For the middle game and the ending.
pub type Weight = [f32; 2];

pub struct Sample {
    /// A weight's place, and how often it counts for White.
    pub counts: Box<[(u16, i16)]>,
    pub shares: Weight,
    /// White's expected share of the point.
    pub label: f32,
    pub evidence: f32,
}

pub struct Model {
    /// As the engine has them now.
    pub weights: Vec<Weight>,
    starts: Vec<usize>,
}

impl Model {
    pub fn new() -> Self {
        let (mut weights, mut starts) = (Vec::new(), vec![0]);
        for &term in Term::ALL {
            weights.extend(tuning::weights(term).iter().map(|&(a, b)| [a, b].map(f32::from)));
            starts.push(weights.len());
        }
        Self { weights, starts }
    }

    pub fn places(&self, term: Term) -> Range<usize> {
        self.starts[term as usize]..self.starts[term as usize + 1]
    }

    /// Labels the positions of one game.
    pub fn samples(&self, game: &[Record]) -> Vec<Sample> {
        let foresight = |position: &Position| match position.is_plain() {
            true => FORESIGHT,
            false => FORESIGHT_WITH_ABILITIES,
        };
        labelled(game, foresight)
            .filter_map(|(it, label)| self.sample(&it.position, label))
            .collect()
    }

    fn sample(&self, position: &Position, label: f32) -> Option<Sample> {
        let trace = tuning::trace(position)?;
        let mut counts = BTreeMap::new();
        for (term, index, count) in trace.counts {
            *counts.entry((self.places(term).start + index) as u16).or_insert(0) += count as i16;
        }
        Some(Sample {
            counts: counts.into_iter().filter(|&(_, count)| count != 0).collect(),
            shares: [trace.shares.0, trace.shares.1].map(|share| share as f32 / WHOLE_SHARE),
            label,
            evidence: if position.is_plain() { EVIDENCE } else { EVIDENCE_WITH_ABILITIES },
        })
    }

    /// Pairs of weights that should be alike.
    pub fn neighbours(&self) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        for &term in Term::ALL.iter().filter(|&&term| is_smooth(term)) {
            let (places, row) = (self.places(term), self.row(term));
            for (index, place) in places.enumerate() {
                pairs.extend((index % row > 0).then(|| (place - 1, place)));
                pairs.extend(
                    (term == Term::Placement && index % 32 >= row).then(|| (place - row, place)),
                );
            }
        }
        pairs
    }

    /// How many of a term's weights make a row of its table.
    pub fn row(&self, term: Term) -> usize {
        use Term::*;
        match term {
            Placement => 4,
            Ability | PawnThreat | MinorThreat | RookThreat | Hanging => Kind::ALL.len(),
            Shelter | Storm | Danger => self.places(term).len() / 2,
            _ => self.places(term).len(),
        }
    }
}

/// The positions of one game that are worth learning from, each with its label.
pub fn labelled(
    game: &[Record],
    foresight: fn(&Position) -> f32,
) -> impl Iterator<Item = (&Record, f32)> {
    let mut label = game.last().map_or(0.0, |last| last.result);
    let all = game.iter().rev().map(move |record| {
        let foresight = foresight(&record.position);
        label = foresight * label + (1.0 - foresight) * chance(record.score as f32);
        (record, label)
    });
    all.filter(|(record, _)| record.position.quiet_turns() <= MAX_QUIET_TURNS)
}

fn is_smooth(term: Term) -> bool {
    use Term::*;
    matches!(term, Placement | Danger | PasserEscort | PasserPursuit)
        || matches!(term, KnightMobility | BishopMobility | RookMobility | QueenMobility)
}

impl Sample {
    pub fn score(&self, weights: &[Weight]) -> f32 {
        let mut sum = [0.0; 2];
        for &(place, count) in &self.counts {
            let (weight, count) = (weights[usize::from(place)], f32::from(count));
            sum = [sum[0] + weight[0] * count, sum[1] + weight[1] * count];
        }
        sum[0] * self.shares[0] + sum[1] * self.shares[1]
    }
}

/// White's expected share of the point at a score.
pub fn chance(score: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-score / LOGISTIC_SCALE))
}
