//! How a bot shops, crafts and arranges its army.

use crate::content::{Deed, RegionId};
use crate::rules::journey::{
    Cost, Journey, MAX_RESERVE, Order, SLOTS, asking_price, boss_power, fitted, lesson_cost,
    work_cost, worth,
};
use pentacade_chess_board::{Ability, Bitboard, Kind, Piece, Square};

/// An order, and where to give it.
pub type Plan = (RegionId, Order);

/// Before the ending, it spends nothing on a smaller gain in worth.
const LEAST_GAIN: i32 = 25;
/// A material is scarcer than its price, but no use for anything else.
const MATERIAL_COINS: u32 = 4;

/// Something that can be had for a cost.
#[derive(Clone, Copy)]
struct Offer {
    plan: Plan,
    cost: Cost,
    piece: Piece,
    /// The index of the piece that it changes.
    changes: Option<usize>,
}

/// All that the player can afford.
fn offers(journey: &Journey) -> impl Iterator<Item = Offer> {
    let open = RegionId::all().filter(|&region| journey.land(region).is_visited);
    let all = open.flat_map(move |region| {
        let new =
            move |order, cost, piece| Offer { plan: (region, order), cost, piece, changes: None };
        let wares = (0..).zip(journey.stock(region)).filter_map(move |(ware, piece)| {
            Some(new(Order::Buy(ware), Cost::coins(asking_price(piece?)), piece?))
        });
        let recipes = (0..).zip(region.get().recipes).map(move |(index, recipe)| {
            new(Order::Craft(index), Cost::materials(recipe.materials), recipe.unit)
        });
        let pieces = journey.army.pieces().iter().enumerate();
        let changes = pieces.flat_map(move |(index, &piece)| changes(region, index, piece));
        wares.chain(recipes).filter(|_| !journey.army.is_full()).chain(changes)
    });
    all.filter(|offer| journey.shortfall(offer.plan.0, offer.cost).is_none())
}

fn changes(region: RegionId, index: usize, piece: Piece) -> impl Iterator<Item = Offer> {
    let offer = move |order, cost, changed: Option<Piece>| {
        Some(Offer { plan: (region, order), cost, piece: changed?, changes: Some(index) })
    };
    let lessons = region.teaches.iter().filter_map(move |ability| {
        let order = Order::Teach(index as u8, ability as u8);
        offer(order, lesson_cost(piece.kind, ability), fitted(piece, ability, None))
    });
    let works = region.works.iter().flat_map(move |ability| {
        piece.abilities.iter().map(Some).chain([None]).filter_map(move |old| {
            let order = Order::Work(index as u8, ability as u8, old.map(|old| old as u8));
            offer(order, work_cost(piece.kind, ability), fitted(piece, ability, old))
        })
    });
    lessons.chain(works)
}

fn expense(cost: Cost) -> u32 {
    cost.coins + MATERIAL_COINS * cost.materials
}

/// What `offer` adds to the pieces that fight at the frontier. After the ending any ability is
/// better than none.
fn gain(journey: &Journey, offer: &Offer) -> i32 {
    let muster = journey.frontier().muster;
    let value = |piece: Piece| {
        worth(piece) + i32::from(journey.is_won()) * 2 * LEAST_GAIN * piece.abilities.len() as i32
    };
    let fighters =
        muster.into_iter().map(|slot| (slot.index(), journey.army.pieces()[slot.index()]));
    let rivals = fighters.filter(|&(slot, piece)| match offer.changes {
        Some(index) => index == slot,
        None => piece.kind == offer.piece.kind && worth(piece) < worth(offer.piece),
    });
    rivals.map(|(_, piece)| value(offer.piece) - value(piece)).max().unwrap_or(0)
}

/// The next step toward a stronger army.
pub fn improve(journey: &Journey) -> Option<Plan> {
    let (army, frontier) = (&journey.army, journey.frontier());
    if let Some((slot, other)) = army.best_exchange(frontier.muster) {
        return Some((journey.region, Order::Exchange(slot as u8, other as u8)));
    }
    // A collector keeps spare pieces to learn on.
    let spares = if journey.is_won() { MAX_RESERVE / 2 } else { 0 };
    let is_surplus = |&(_, piece): &(usize, Piece)| {
        army.fielded().iter().all(|&it| it.kind != piece.kind || worth(it) >= worth(piece))
    };
    if let Some((index, _)) = army.reserve().skip(spares).find(is_surplus) {
        return Some((journey.region, Order::Sell(index as u8)));
    }
    let worthwhile = offers(journey).filter(|offer| gain(journey, offer) >= LEAST_GAIN);
    // Small gains are cheap, but they use up a piece's room.
    let merit = |offer: &Offer| 1000 * gain(journey, offer) / (expense(offer.cost) as i32 + 40);
    worthwhile.max_by_key(merit).map(|offer| offer.plan)
}

/// The next step toward an army that is weaker than the last boss's.
pub fn weaken(journey: &Journey) -> Option<Plan> {
    if journey.power(RegionId::LAST) < boss_power(RegionId::LAST) {
        return None;
    }
    let loss = |slot: usize, piece: Piece| {
        let fielded = journey.army.pieces()[slot];
        (worth(fielded) - worth(piece))
            * i32::from(fielded.kind == piece.kind && piece.kind != Kind::King)
    };
    let exchanges = (0..SLOTS).flat_map(|slot| journey.army.reserve().map(move |it| (slot, it)));
    let exchange = exchanges
        .filter(|&(slot, it)| loss(slot, it.1) > 0)
        .map(|(slot, (index, _))| (journey.region, Order::Exchange(slot as u8, index as u8)));
    let is_weak =
        |it: &Offer| it.changes.is_none() && (0..SLOTS).any(|slot| loss(slot, it.piece) > 0);
    exchange.chain(offers(journey).filter(is_weak).map(|offer| offer.plan)).next()
}

/// The way of getting `ability` that does the army least harm.
pub fn learn(journey: &Journey, ability: Ability) -> Option<Plan> {
    let direct = offers(journey).filter(|offer| offer.piece.abilities.has(ability));
    let direct = direct.max_by_key(|offer| gain(journey, offer));
    let has_pupil = journey.army.pieces().iter().any(|&it| fitted(it, ability, None).is_some());
    let pupil = || {
        let is_pupil =
            |it: &Offer| it.changes.is_none() && fitted(it.piece, ability, None).is_some();
        offers(journey).filter(|_| !has_pupil).find(is_pupil)
    };
    direct.or_else(pupil).map(|offer| offer.plan)
}

pub fn for_deed(journey: &Journey, deed: Deed) -> Option<Plan> {
    let is_it = |offer: &Offer| match offer.plan.1 {
        Order::Buy(_) => deed == Deed::Bought,
        Order::Teach(..) => deed == Deed::Taught,
        Order::Work(..) => deed == Deed::Worked,
        Order::Craft(_) => deed == Deed::Crafted,
        _ => false,
    };
    let order = match deed {
        Deed::Sold => Order::Sell(journey.army.reserve().next()?.0 as u8),
        Deed::Advanced => return advance(journey),
        _ => {
            return offers(journey)
                .filter(is_it)
                .max_by_key(|it| gain(journey, it))
                .map(|it| it.plan);
        }
    };
    Some((journey.region, order))
}

/// Fields a pawn that may start further forward, and starts it there.
fn advance(journey: &Journey) -> Option<Plan> {
    let is_scout = |piece: &Piece| {
        piece.kind == Kind::Pawn && piece.starting_squares(*piece) != Bitboard::rank(piece.side, 1)
    };
    let order = match journey.army.pieces().iter().position(is_scout) {
        None => return learn(journey, Ability::Explorer),
        Some(slot @ ..SLOTS) => {
            Order::Place(slot as u8, Square::at(slot as u8 % 8, 2).index() as u8)
        }
        Some(index) => Order::Exchange(Square::at(4, 1).index() as u8, index as u8),
    };
    Some((journey.region, order))
}
