//! Counts sequences of moves, to check the rules against another program's.

use clap::Args;
use pentacade_chess_board::Position;
use pentacade_platform::cli::{Failure, Meter, print};

/// No position with a choice of moves could be counted any deeper.
const MAX_DEPTH: u8 = 20;
/// A count of this depth is done in a moment, between two looks at the clock.
const QUICK_DEPTH: u8 = 4;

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
    if depth == 0 {
        return print("1\n");
    }
    let (moves, mut tally) = (position.moves(), Tally::default());
    let share = 1.0 / moves.len() as f64;
    let count = |&legal| {
        (position.uci(legal, false), tally.count(&position.after(legal), depth - 1, share))
    };
    let mut counts: Vec<_> = moves.iter().map(count).collect();
    let total = tally.nodes;
    drop(tally);
    counts.sort();
    let listed = counts.iter().filter(|_| divide);
    let lines: String = listed.map(|(legal, count)| format!("{legal}: {count}\n")).collect();
    print(format_args!("{lines}{total}\n"))
}

#[derive(Default)]
struct Tally {
    nodes: u64,
    /// The share of the work that is done, taking a position's moves to cost alike.
    done: f64,
    meter: Meter,
}

impl Tally {
    /// Counts from `position`, which is `share` of the work.
    fn count(&mut self, position: &Position, depth: u8, share: f64) -> u64 {
        if depth > QUICK_DEPTH {
            let moves = position.moves();
            let share = share / moves.len() as f64;
            return moves.iter().map(|&it| self.count(&position.after(it), depth - 1, share)).sum();
        }
        let nodes = position.perft(depth);
        (self.nodes, self.done) = (self.nodes + nodes, self.done + share);
        self.meter.show(format_args!("{} nodes", self.nodes), Some(self.done));
        nodes
    }
}
