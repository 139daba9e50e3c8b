//! Self-play, and the lines of text that record it.

use crate::{bout, starts};
use pentacade_chess_board::{Position, Side};
use pentacade_chess_search::{Limits, Searcher};
use pentacade_core::rng::Rng;
use std::io::{self, Write};

const NODES: u64 = 1500;
/// One game in so many has abilities.
const GIFTED_SHARE: u32 = 6;
/// A side resigns when its score is this low, or with abilities, whose worth is less sure, this.
const HOPELESS: i32 = -600;
const HOPELESS_WITH_ABILITIES: i32 = -1800;

/// A calm position of a game.
pub struct Record {
    /// White's share of the point.
    pub result: f32,
    /// The search's score, for White.
    pub score: i32,
    pub position: Position,
}

impl Record {
    pub fn read(line: &str) -> Option<Self> {
        let mut fields = line.splitn(3, ' ');
        let (result, score) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        Some(Self { result, score, position: fields.next()?.parse().ok()? })
    }
}

/// An empty line follows each game.
pub fn play(games: u32, seed: u64, out: &mut impl Write) -> io::Result<()> {
    let mut rng = Rng::stream(seed, "self-play");
    let mut searcher = Searcher::new(1 << 19);
    for game in 0..games {
        let (moves, abilities) = (4 + rng.below(6), 4 + rng.below(10));
        let start = match game % GIFTED_SHARE {
            0 => starts::gifted(&mut rng, moves / 2, abilities),
            _ => starts::plain(&mut rng, moves),
        };
        let lines = record(start, &mut searcher);
        if !lines.is_empty() {
            writeln!(out, "{lines}")?;
        }
    }
    Ok(())
}

fn record(start: Position, searcher: &mut Searcher) -> String {
    let mut calm = Vec::new();
    searcher.forget();
    let winner = bout::play(start, |position, earlier| {
        searcher.start_within(
            position,
            earlier,
            &Limits { nodes: Some(NODES), ..Limits::default() },
        );
        let verdict = bout::finish(searcher);
        let is_forcing =
            position.victim(verdict.chosen).is_some() || verdict.chosen.promotion().is_some();
        if !(is_forcing || position.in_check() || verdict.mate_in().is_some()) {
            calm.push((verdict.score * i32::from(position.turn().forward()), position.clone()));
        }
        let hopeless = if position.is_plain() { HOPELESS } else { HOPELESS_WITH_ABILITIES };
        (verdict.score > hopeless).then_some(verdict.chosen)
    });
    let result = winner.map_or(0.5, |side| f32::from(side == Side::White));
    calm.iter().map(|(score, position)| format!("{result} {score} {position}\n")).collect()
}
