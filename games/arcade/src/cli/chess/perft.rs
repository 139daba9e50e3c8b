//! Counts sequences of moves, to check the rules against another program's.

use crate::cli::{Failure, print};
use clap::Args;

/// No position with a choice of moves could be counted any deeper.
const MAX_DEPTH: u8 = 20;

#[derive(Args)]
pub struct Perft {
    /// startpos or a FEN, in quotes, then any abilities: "4k3/8/8/8/8/8/8/R3K3 w - - | a1=cannon"
    position: String,
    /// How many moves, of either side, make a sequence
    #[arg(value_parser = depth, allow_negative_numbers = true)]
    depth: u8,
    /// First list each legal move, with the count of the sequences that it starts
    #[arg(long)]
    divide: bool,
}

fn depth(text: &str) -> Result<u8, String> {
    let depth = text.parse().ok().filter(|&depth| depth <= MAX_DEPTH);
    depth.ok_or_else(|| format!("it must be a whole number from 0 to {MAX_DEPTH}"))
}

pub fn perft(Perft { position, depth, divide }: Perft) -> Result<(), Failure> {
    let position = super::read_position(&position)
        .map_err(|flaw| Failure::usage(flaw).at("invalid position"))?;
    if !divide || depth == 0 {
        return print(format_args!("{}\n", position.perft(depth)));
    }
    let count = |&legal| (position.uci(legal, false), position.after(legal).perft(depth - 1));
    let mut counts: Vec<_> = position.moves().iter().map(count).collect();
    counts.sort();
    let lines: String = counts.iter().map(|(legal, count)| format!("{legal}: {count}\n")).collect();
    print(format_args!("{lines}{}\n", counts.iter().map(|(_, count)| count).sum::<u64>()))
}
