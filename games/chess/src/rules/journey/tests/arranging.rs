//! The army's slots, where its pieces start, and its power.

use super::*;

fn with_reserve(units: &[&str]) -> Table {
    let mut table = Table::in_region(0, RegionId::LAST);
    table.grant().army.pieces.extend(units.iter().map(|text| unit(text)));
    table
}

fn place(table: &mut Table, slot: &str, square: &str) -> bool {
    table.order(Order::Place(at(slot).index() as u8, at(square).index() as u8)).is_ok()
}

#[test]
fn a_slot_takes_only_its_own_kind() {
    let mut table = with_reserve(&["rook cannon"]);
    assert_eq!(table.order(Order::Exchange(1, 16)), denied(Denial::OtherKind));
    table.order(Order::Exchange(7, 16)).unwrap();
    assert_eq!([7, 16].map(|it| table.it().army.pieces()[it]), [unit("rook cannon"), unit("rook")]);
}

#[test]
fn explorers_start_on_the_third_rank_and_pioneers_up_to_the_sixth() {
    let mut table = with_reserve(&["pawn explorer", "pawn pioneer"]);
    table.order(Order::Exchange(8, 16)).unwrap();
    table.order(Order::Exchange(9, 17)).unwrap();
    let mut ranks = |file: char| {
        let goes =
            |rank: &u8| place(&mut table, &std::format!("{file}2"), &std::format!("{file}{rank}"));
        (1..=8).filter(goes).collect::<Vec<_>>()
    };
    assert_eq!([ranks('a'), ranks('b'), ranks('c')], [&[2, 3][..], &[2, 3, 4, 5, 6], &[2]]);
    assert!(!place(&mut table, "b2", "c4"));
    table.order(Order::Exchange(9, 17)).unwrap();
    assert_eq!([8, 9].map(|slot| table.it().army.square(slot)), [at("a3"), at("b2")]);
    table.order(Order::Fight(STRAYS)).unwrap();
    assert_eq!(table.battle.start().piece_on(at("a3")), Some(unit("pawn explorer")));
}

#[test]
fn only_a_commander_orders_the_back_rank_and_it_lapses_without_him() {
    let mut table = with_reserve(&["king commander"]);
    assert!(!place(&mut table, "e1", "b1") && !place(&mut table, "a1", "h1"));
    table.order(Order::Exchange(4, 16)).unwrap();
    assert!(place(&mut table, "e1", "b1") && place(&mut table, "d1", "h1"));
    assert_eq!([1, 4].map(|slot| table.it().army.square(slot)), [at("e1"), at("b1")]);
    table.order(Order::Fight(Challenge::Dungeon)).unwrap();
    let castling = table.battle.start().layout().castling;
    assert_eq!(castling & EVERY_SLOT, at("a1").bit() | at("d1").bit());
    table.give(Command::Resign).unwrap();
    table.give(Command::Leave).unwrap();
    table.order(Order::Exchange(4, 16)).unwrap();
    assert!((0..SLOTS).all(|slot| table.it().army.square(slot).index() == slot));
}

#[test]
fn the_strongest_are_fielded_where_they_will_fight() {
    let mut table = Table::setting_out();
    table.grant().army.change(0, unit("rook leaper"));
    table.grant().army.pieces.extend(["pawn charger", "knight sneaker"].map(unit));
    table.order(Order::FieldBest).unwrap();
    let fighters = table.it().army.posts(RegionId::FIRST.muster).map(|post| post.1);
    let gifted: Vec<_> = fighters.filter(|piece| !piece.abilities.is_empty()).collect();
    assert_eq!(gifted, ["knight sneaker", "rook leaper"].map(unit));
}

#[test]
fn combinations_and_placement_are_priced() {
    let gain = |text: &str| worth(unit(text)) - worth(unit("bishop"));
    assert_eq!(gain("bishop rider leaper"), gain("bishop rider"));
    assert_eq!(gain("bishop ruthless sneaker"), gain("bishop ruthless"));
    assert!(gain("bishop ranger rider") > gain("bishop ranger") + gain("bishop rider"));
    let on = |square, text| power::of_post(at(square), unit(text)) - worth(unit(text));
    let leads = [
        on("e2", "pawn pioneer"),
        on("e5", "pawn pioneer"),
        on("e6", "pawn pioneer"),
        on("e6", "pawn pioneer eagle"),
    ];
    assert!(leads[0] == 0 && leads.is_sorted_by(|a, b| a < b), "{leads:?}");
}
