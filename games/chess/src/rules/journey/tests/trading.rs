//! Traders, sages and workstations.

use super::*;

fn rich(region: RegionId) -> Table {
    let mut table = Table::in_region(0, region);
    (table.grant().coins, table.grant().here_mut().materials) = (5000, 100);
    table
}

/// What everything would fetch, were materials bought back at their full price.
pub fn fortune(journey: &Journey) -> u32 {
    let materials = RegionId::all().map(|region| journey.land(region).materials * region.purse);
    let pieces = journey.army.pieces().iter().map(|&piece| selling_price(piece));
    journey.coins + materials.chain(pieces).sum::<u32>()
}

#[test]
fn a_piece_holds_two_abilities_and_only_a_workstation_replaces_one() {
    use Ability::*;
    let (mut table, pawn) = (rich(RegionId::FIRST), 12);
    table.order(Order::Teach(pawn, Soldier as u8)).unwrap();
    assert_eq!(table.order(Order::Work(pawn, Drunkard as u8, None)), denied(Denial::NoRoom));
    assert_eq!(table.order(Order::Teach(pawn, Sneaker as u8)), denied(Denial::NoRoom));
    assert_eq!(table.order(Order::Teach(pawn, Berserker as u8)), denied(Denial::NotOffered));
    table.order(Order::Teach(pawn, Explorer as u8)).unwrap();
    table.order(Order::Place(pawn, at("e3").index() as u8)).unwrap();
    assert_eq!(table.order(Order::Teach(pawn, Eagle as u8)), denied(Denial::NoRoom));
    table.order(Order::Work(pawn, Coward as u8, Some(Explorer as u8))).unwrap();
    let army = &table.it().army;
    assert_eq!((army.pieces()[12], army.square(12)), (unit("pawn soldier coward"), at("e2")));
    assert!(table.it().known.has(Explorer));
}

#[test]
fn stock_is_sold_once_and_renewed_by_a_battle() {
    let mut table = rich(RegionId::FIRST);
    let before = table.it().stock(RegionId::FIRST);
    table.order(Order::Buy(1)).unwrap();
    assert_eq!(table.order(Order::Buy(1)), denied(Denial::SoldOut));
    assert_eq!(table.it().coins, 5000 - asking_price(before[1].unwrap()));
    assert_eq!(table.order(Order::Sell(3)), denied(Denial::Fielded));
    table.win(STRAYS);
    let after = table.it().stock(RegionId::FIRST);
    assert!(after != before && after.iter().flatten().count() >= 3);
}

#[test]
fn what_is_lacking_is_named() {
    let refusal = Table::setting_out().order(Order::Craft(0)).unwrap_err();
    assert_eq!(std::format!("{refusal}"), "You need 3 more boxwood.");
}

#[test]
fn every_deal_there_is_leaves_the_player_poorer_so_no_loop_of_them_pays() {
    let mut deals = 0;
    for region in RegionId::all() {
        let mut journey = rich(region).it().clone();
        for piece in Kind::ALL.into_iter().flat_map(|kind| {
            let plain = Piece::new(Side::White, kind);
            Ability::ALL.iter().filter_map(move |&it| fitted(plain, it, None)).chain([plain])
        }) {
            journey.army.pieces.truncate(SLOTS);
            journey.army.pieces.push(piece);
            journey.tally(Deed::Battles, 1);
            let old = piece.abilities.iter().next().map(|it| it as u8);
            let changes = (0..Ability::COUNT as u8).flat_map(|it| {
                [Order::Teach(16, it), Order::Work(16, it, None), Order::Work(16, it, old)]
            });
            let wares = (0..4).flat_map(|it| [Order::Buy(it), Order::Craft(it)]);
            for order in changes.chain(wares).chain([Order::BuyMaterial, Order::Sell(16)]) {
                let mut after = journey.clone();
                deals += u32::from(after.obey(order, &mut Queue::new(0)).is_ok());
                let is_even = matches!(order, Order::BuyMaterial | Order::Sell(_));
                let (before, is_done) =
                    (fortune(&journey), after.army.pieces() != journey.army.pieces());
                assert!(
                    fortune(&after) + u32::from(is_done && !is_even) <= before,
                    "{order:?} on {piece:?}"
                );
            }
        }
    }
    assert!(deals > 3000, "{deals}");
}
