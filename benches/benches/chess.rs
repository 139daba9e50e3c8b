//! Perft beside cozy-chess. Neither has a hash table, both keep their position's hash up to date,
//! and both count the last moves without playing them.

use cozy_chess::Board;
use criterion::{Criterion, Throughput};
use pentacade_chess_board::Position;
use std::hint::black_box;
use std::time::{Duration, Instant};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const WITH_ABILITIES: &str =
    include_str!("../../games/chess/board/tests/board/counts/abilities.epd");
const ABILITY_DEPTH: u8 = 4;

fn cozy_perft(board: &Board, depth: u8) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for legal in moves {
                let mut next = board.clone();
                next.play_unchecked(legal);
                nodes += cozy_perft(&next, depth - 1);
            }
            false
        });
    }
    nodes
}

fn position(text: &str) -> Position {
    text.parse().expect("a legal position")
}

fn plain(criterion: &mut Criterion, name: &str, text: &str, depth: u8) {
    let (ours, theirs) = (position(text), text.parse::<Board>().expect("a legal position"));
    assert_eq!(ours.perft(depth), cozy_perft(&theirs, depth));
    let mut group = criterion.benchmark_group(format!("Perft {depth}, {name}"));
    group.throughput(Throughput::Elements(ours.perft(depth)));
    group.bench_function("pentacade", |bencher| bencher.iter(|| black_box(&ours).perft(depth)));
    group.bench_function("cozy-chess", |bencher| {
        bencher.iter(|| cozy_perft(black_box(&theirs), depth))
    });
}

/// The yardstick is as many nodes at our own plain rate, taken on Kiwipete, where that is highest.
fn abilities(criterion: &mut Criterion) {
    let texts = WITH_ABILITIES.lines().filter_map(|line| line.split(';').next());
    let positions: Vec<Position> = texts.map(position).collect();
    let count_all = || positions.iter().map(|one| black_box(one).perft(ABILITY_DEPTH)).sum::<u64>();
    let (nodes, kiwipete) = (count_all(), position(KIWIPETE));
    let repeats = nodes as f64 / kiwipete.perft(4) as f64;

    let mut group = criterion
        .benchmark_group(format!("Perft {ABILITY_DEPTH}, {} with abilities", positions.len()));
    group.throughput(Throughput::Elements(nodes)).sample_size(20);
    group.bench_function("pentacade", |bencher| bencher.iter(count_all));
    group.bench_function("plain rate", |bencher| {
        bencher.iter_custom(|iterations| {
            let start = Instant::now();
            for _ in 0..iterations {
                black_box(black_box(&kiwipete).perft(4));
            }
            start.elapsed().mul_f64(repeats)
        });
    });
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    plain(&mut criterion, "start position", START, 5);
    plain(&mut criterion, "Kiwipete", KIWIPETE, 4);
    abilities(&mut criterion);
}
