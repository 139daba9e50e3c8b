//! What positions and pieces are worth.

use crate::{analyse, assorted, read};
use pentacade_chess_board::{Ability, Bitboard, Kind, Layout, Piece, Position, Side};
use pentacade_chess_search::{tuning, worth};

/// With no nodes to spend, a search gives the evaluation.
fn judge(position: &Position) -> i32 {
    analyse(position, &[], 0).score
}

#[test]
fn swapping_the_colours_or_the_wings_changes_nothing() {
    for position in assorted(200) {
        let layout = Layout { castling: Bitboard::EMPTY, ..position.layout() };
        let swap = |piece: Piece| Piece { side: !piece.side, ..piece };
        let pieces = std::array::from_fn(|index| layout.pieces[index ^ 56].map(swap));
        let swapped = Layout { pieces, turn: !layout.turn, ..layout };
        let mirrored = Layout { pieces: std::array::from_fn(|at| layout.pieces[at ^ 7]), ..layout };
        for other in [swapped, mirrored] {
            assert_eq!(judge(&Position::new(&other).unwrap()), judge(&position), "{position}");
        }
    }
}

#[test]
fn the_tuner_sees_the_sum_that_the_search_does() {
    let traces: Vec<_> = assorted(100).filter_map(|position| tuning::trace(&position)).collect();
    assert!(traces.len() > 80);
    for trace in traces {
        let part = |&(term, index, count): &(_, usize, i32)| {
            let (middle, end) = tuning::weights(term)[index];
            count * (i32::from(middle) * trace.shares.0 + i32::from(end) * trace.shares.1)
        };
        assert!((trace.counts.iter().map(part).sum::<i32>() / 768 - trace.score).abs() <= 1);
    }
}

#[test]
fn pieces_rank_as_players_know_them() {
    let of = |kind| worth(Piece::new(Side::White, kind));
    let [pawn, knight, bishop, rook, queen, king] = Kind::ALL.map(of);
    assert!((80..=120).contains(&pawn) && king == 0);
    assert!(2 * pawn < knight.min(bishop) && knight.max(bishop) < rook && rook + knight < queen);
    assert!(worth(Piece::new(Side::Black, Kind::Knight).with(Ability::Ruthless)) > rook);
    assert!(worth(Piece::new(Side::Black, Kind::King).with(Ability::Rapid)) > queen);
}

#[test]
fn a_lead_that_cannot_win_counts_for_little() {
    for text in [
        "8/8/4k3/8/8/8/8/NN2K3 w - -",
        "8/8/4k3/3b4/8/8/8/R3K3 w - -",
        "k7/8/8/P7/8/8/8/2B1K3 w - -",
    ] {
        assert!(judge(&read(text)).abs() < 100, "{text}");
    }
    assert!(judge(&read("k7/8/8/P7/8/8/8/3BK3 w - -")) > 250);
}
