//! The positions that battles begin from. `CHESS_BATTLES` sets how many are looked at.

use super::*;
use pentacade_chess_board::{Bitboard, Ending, Layout, Position};
use std::collections::BTreeSet;
use std::string::ToString;

/// By the rules alone, and not by the code that vets a start.
fn mates_this_turn(position: &Position) -> bool {
    position.moves().iter().map(|&first| position.after(first)).any(|after| {
        after.ending(&[]) == Some(Ending::Checkmate)
            || after.turn() == position.turn() && mates_this_turn(&after)
    })
}

#[test]
fn every_start_is_legal_with_no_check_no_mate_in_one_and_the_promised_power() {
    let (count, mut misses, mut recalls, mut ambushes) =
        (repeats("CHESS_BATTLES", 720), Vec::new(), 0, 0);
    for seed in 0..count {
        let (region, challenge) =
            (RegionId::new(seed as u8 % 6).unwrap(), EVERY_CHALLENGE[seed as usize / 6 % 6]);
        // Some come back to an early region with the gear of a late one.
        let mut table = Table::geared(
            seed,
            if seed % 5 == 0 { RegionId::LAST } else { region },
            (seed / 36 % 5 * 8) as u32,
        );
        (table.grant().region, table.grant().tale) = (region, None);
        table.grant().here_mut().wins = WINS_FOR_BOSS;
        let promised = table.it().threat(challenge);
        table.order(Order::Fight(challenge)).unwrap_or_else(|why| panic!("seed {seed}: {why}"));

        let start: Position = table.battle.start().to_string().parse().unwrap();
        let turned = Position::new(&Layout { turn: Side::Black, ..start.layout() }).unwrap();
        assert!(start.turn() == Side::White && table.awaiting_move().is_some(), "{start}");
        assert!(
            [&start, &turned].iter().all(|it| !it.in_check() && !mates_this_turn(it)),
            "{start}"
        );
        assert_eq!(start.army(Side::White).len(), region.muster.len(), "{start}");
        assert!(start.army(Side::Black).len() <= region.muster.len(), "{start}");
        assert!(
            challenge == Challenge::Boss || (region.floor..=region.ceiling).contains(&promised)
        );
        misses.push(100 * (points(worth_of_side(&start, Side::Black)) - promised).abs() / promised);
        let ranks = |squares: Bitboard| squares.into_iter().map(Square::rank).sum::<u8>();
        let posts = table.it().army.posts(region.muster).map(|post| post.0).collect();
        recalls += u64::from(ranks(start.army(Side::White)) != ranks(posts));
        ambushes +=
            u64::from(table.thinker.surprise(&start, tuning::VETTING_NODES) <= -tuning::AMBUSH);
    }
    misses.sort();
    let (usual, worst) = (misses[misses.len() * 95 / 100], misses[misses.len() - 1]);
    std::println!(
        "{count} starts: 95% within {usual}% of the promised power, all within {worst}%; pawns recalled in {recalls}; {ambushes} ambushes"
    );
    assert!(usual <= 8 && worst <= 30 && recalls <= count / 25 && ambushes == 0);
}

fn starts(challenge: Challenge) -> Vec<Position> {
    let start = |seed| {
        let mut table = Table::geared(seed, RegionId::new(3).unwrap(), 0);
        table.order(Order::Fight(challenge)).unwrap();
        table.battle.start().clone()
    };
    (0..12).map(start).collect()
}

#[test]
fn adventure_varies_the_enemy_chaos_shuffles_both_within_ranks_and_a_boss_is_fixed() {
    let pieces = |start: &Position, squares: Bitboard| -> Vec<_> {
        let piece = |square| start.piece_on(square).map(|it| (it.kind as u8, it.abilities.bits()));
        squares.into_iter().filter_map(piece).collect()
    };
    let sorted = |mut pieces: Vec<(u8, u64)>| {
        pieces.sort();
        pieces
    };
    let armies = |challenge| {
        starts(challenge)
            .iter()
            .map(|it| sorted(pieces(it, it.army(Side::Black))))
            .collect::<BTreeSet<_>>()
    };
    assert!(armies(STRAYS).len() > 8);
    assert_eq!(armies(Challenge::Boss).len(), 1);

    let (back_rank, plain) = (Bitboard::rank(Side::White, 0), Position::start());
    assert!(starts(STRAYS).iter().all(|it| pieces(it, EVERY_SLOT) == pieces(&plain, EVERY_SLOT)));
    let orders: BTreeSet<_> =
        starts(Challenge::Chaos).iter().map(|it| pieces(it, back_rank)).collect();
    assert!(
        orders.len() > 10
            && orders.into_iter().all(|it| sorted(it) == sorted(pieces(&plain, back_rank)))
    );
}

#[test]
fn enemies_follow_the_players_power_between_the_floor_and_the_ceiling() {
    let region = RegionId::new(3).unwrap();
    let mut between = 0;
    for lessons in 0..40 {
        let table = Table::geared(lessons.into(), region, lessons);
        let wanted = table.it().power(region) * region.difficulty / 100;
        assert_eq!(
            table.it().threat(Challenge::Adventure(1)),
            wanted.clamp(region.floor, region.ceiling)
        );
        between += u32::from(region.floor < wanted && wanted < region.ceiling);
    }
    assert!((5..38).contains(&between), "{between}");
}
