//! No battle drags.

use super::*;

/// A battle of the campaign from a position of our own.
fn battle(start: &str) -> Table {
    let mut table = Table::setting_out();
    table.order(Order::Fight(STRAYS)).unwrap();
    table.battle.restart(start.parse().unwrap());
    table
}

#[test]
fn a_bared_king_gives_up_even_where_it_could_not_be_mated() {
    let mut table = battle("4k3/8/8/3p4/8/4N3/8/4K3 w - -");
    table.moves("e3d5");
    assert_eq!(
        (table.battle.end(), table.it().count(Deed::Wins)),
        (Some(End::Resigned(Side::Black)), 1)
    );
}

#[test]
fn a_hopeless_enemy_resigns_and_one_with_hope_plays_on() {
    let mut table = battle("4k3/4pp2/8/7n/8/8/3PPP2/4K1NR w - -");
    table.moves("h1h5");
    assert_eq!(table.battle.end(), Some(End::Resigned(Side::Black)));
    // It has lost as much, but takes the rook back.
    let mut table = battle("4k3/5p2/6p1/7n/8/8/4P3/4K2R w - -");
    table.moves("h1h5");
    assert_eq!((table.battle.end(), table.battle.plies().len()), (None, 2));
    // It is far weaker, but has yet to lose anything.
    let mut table = battle("4k3/4pp2/8/8/8/8/3PPP2/3QK1NR w - -");
    table.moves("e2e3");
    assert_eq!(table.battle.end(), None);
}

#[test]
fn night_ends_a_long_battle_in_favour_of_a_side_that_has_earned_it() {
    let end = |start: &str, moves: &str| {
        let mut table = battle(start);
        table.moves(moves);
        table.battle.end()
    };
    assert_eq!(end("4k3/3ppp2/8/8/8/8/3PPP2/4K2R w - - 0 59", "e2e3"), None);
    assert_eq!(end("4k3/3ppp2/8/8/8/8/3PPP2/4K2R w - - 0 60", "e2e3"), Some(End::Nightfall(None)));
    assert_eq!(end("4k3/3ppp2/8/8/8/8/3PPP2/4K2R w - - 29 20", "h1h2"), Some(End::Nightfall(None)));
    let earned = Some(End::Nightfall(Some(Side::White)));
    assert_eq!(end("4k3/1pppppp1/8/7n/8/8/2PPPPP1/4K2R w - - 0 60", "h1h5"), earned);
}

#[test]
fn beyond_the_first_region_no_enemy_allows_a_mate_in_one_that_it_can_prevent() {
    let mates = |region| {
        let is_mated = |&seed: &u64| {
            let mut table = Table::in_region(seed, RegionId::new(region).unwrap());
            table.order(Order::Fight(STRAYS)).unwrap();
            table.battle.restart("6k1/1p3ppp/1n6/8/8/8/5PPP/R5K1 w - -".parse().unwrap());
            table.moves("a1e1");
            let position = table.battle.position();
            position.moves().iter().any(|&it| position.after(it).count_moves() == 0)
        };
        (0..20).filter(is_mated).count()
    };
    assert_eq!((mates(0) > 0, mates(1)), (true, 0));
}
