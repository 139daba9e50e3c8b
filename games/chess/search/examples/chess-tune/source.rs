//! The weights as Rust source.

use crate::model::{Model, Weight};
use pentacade_chess_board::{Ability, Kind};
use pentacade_chess_search::tuning::Term;

const MAX_PER_LINE: usize = 7;
const HEAD: &str = "\
//! Written by `make chess-tune`. Each pair is for the middle game and the ending.

use super::Term;

#[inline(always)]
pub const fn of(term: Term) -> &'static [(i16, i16)] {
    match term {
";

pub fn write(model: &Model, weights: &[Weight]) -> String {
    let mut text = String::from(HEAD);
    for &term in Term::ALL {
        let table = &weights[model.places(term)];
        if table.len() <= 2 {
            text +=
                &format!("        Term::{term:?} => &[{}],\n", pairs(table).trim_end_matches(','));
            continue;
        }
        text += &format!("        Term::{term:?} => &[\n");
        for (index, row) in table.chunks(model.row(term)).enumerate() {
            let (row, note) = annotated(term, index, row);
            for line in row.chunks(MAX_PER_LINE) {
                text += &format!("            {}{note}\n", pairs(line));
            }
        }
        text += "        ],\n";
    }
    text + "    }\n}\n"
}

/// A row with 0 for what cannot occur, and the comment that names it.
fn annotated(term: Term, index: usize, row: &[Weight]) -> (Vec<Weight>, String) {
    match term {
        Term::Ability => {
            let ability = Ability::ALL[index];
            let possible = |(kind, &weight)| if ability.suits(kind) { weight } else { [0.0; 2] };
            (Kind::ALL.into_iter().zip(row).map(possible).collect(), format!(" // {ability}"))
        }
        Term::Placement if index.is_multiple_of(8) => {
            (row.to_vec(), format!(" // {}", Kind::ALL[index / 8].name()))
        }
        _ => (row.to_vec(), String::new()),
    }
}

fn pairs(weights: &[Weight]) -> String {
    let pair = |weight: &Weight| {
        let [middle, end] = weight.map(|value| value.round() as i16);
        format!("({middle:3}, {end:3}),")
    };
    weights.iter().map(pair).collect::<Vec<_>>().join(" ")
}
