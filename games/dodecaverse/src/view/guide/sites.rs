//! The tiles that the guide suggests.

use crate::rules::data::{Good, Kind, Spell, Terrain, Vehicle};
use crate::rules::program::Order;
use crate::rules::{Goal, Outlook, Pos};
use core::ops::RangeInclusive;

/// How far from the Castle they lie.
const NEAR: RangeInclusive<u32> = 1..=9;
pub const FAR: RangeInclusive<u32> = 9..=20;
/// How many unscouted ones it tries to find a way to.
const TRIES: usize = 8;
/// What counts against a tile, in percent of yield.
const PER_STEP: u32 = 6;
const PER_NEIGHBOUR: u32 = 25;
const FOR_WASTING_A_TRAIT: u32 = 40;

/// The best free tile that `suits` and is scouted, or else the nearest that is not.
fn best(
    outlook: Outlook<'_>,
    reach: RangeInclusive<u32>,
    kind: Option<Kind>,
    suits: impl Fn(Pos) -> bool,
) -> Option<Pos> {
    let (torus, castle) = (outlook.torus(), outlook.player().castle);
    let is_worked = |pos| {
        let gathers = |order: &Order| matches!(*order, Order::Gather { at, .. } if at == pos);
        outlook
            .units()
            .any(|(_, unit)| unit.patch.map_or(unit.route.iter().any(gathers), |it| it == pos))
    };
    let is_empty = |pos| !outlook.is_taken(pos) && outlook.unit_at(pos).is_none();
    let is_free = |&pos: &Pos| {
        suits(pos) && is_empty(pos) && !is_worked(pos) && outlook.planned().all(|it| it.0 != pos)
    };
    let tiles = reach.flat_map(|radius| torus.ring(castle, radius)).filter(is_free);
    let scouted = tiles.clone().filter_map(|pos| outlook.survey(pos)).max_by_key(|survey| {
        let good = kind.and_then(|kind| kind.recipes().next()).map(|recipe| recipe.data().makes);
        let good = good.map(|good| if good == Good::People { Good::Food } else { good });
        let worth = good.map_or(0, |good| survey.yield_of(good))
            * kind.map_or(100, |it| survey.favour(it))
            / 100;
        let neighbours =
            torus.neighbours(survey.pos).filter(|&pos| outlook.building(pos).is_some()).count()
                as u32;
        let wastes = survey.boon().is_some_and(|(favoured, _)| kind != Some(favoured));
        let burden = PER_STEP * torus.distance(castle, survey.pos)
            + PER_NEIGHBOUR * neighbours
            + FOR_WASTING_A_TRAIT * u32::from(wastes);
        i64::from(worth) - i64::from(burden)
    });
    let awaited = || outlook.parties().map(|party| party.to).find(is_free);
    let is_reachable = |&pos: &Pos| outlook.way(Vehicle::Tractor, castle, Goal::On(pos)).is_some();
    scouted
        .map(|it| it.pos)
        .or_else(awaited)
        .or_else(|| tiles.clone().take(TRIES).find(is_reachable))
}

/// For `kind`, or else for a tractor.
pub fn ground(outlook: Outlook<'_>, terrain: Terrain, kind: Option<Kind>) -> Option<Pos> {
    best(outlook, NEAR, kind, |pos| outlook.terrain(pos) == Some(terrain))
}

pub fn far_mountain(outlook: Outlook<'_>) -> Option<Pos> {
    let is_in_range = |pos| {
        outlook
            .buildings()
            .any(|it| outlook.torus().distance(it.pos, pos) <= outlook.scout_range(it))
    };
    best(outlook, FAR, Some(Kind::Quarry), |pos| {
        outlook.terrain(pos) == Some(Terrain::Mountain) && is_in_range(pos)
    })
}

pub fn coast(outlook: Outlook<'_>) -> Option<Pos> {
    let torus = outlook.torus();
    let is_open_sea = |pos| outlook.terrain(pos).is_none_or(|it| it == Terrain::Sea);
    let is_coastal = |pos| {
        outlook.terrain(pos) == Some(Terrain::Shallows) && torus.square(pos, 2).any(is_open_sea)
    };
    let is_firm = |pos| outlook.terrain(pos).is_some_and(|it| it.data().firm);
    best(outlook, 1..=*FAR.end(), Some(Kind::Port), |pos| {
        is_firm(pos) && torus.neighbours(pos).any(is_coastal)
    })
}

/// The nearest that is known to hold the Dodecaverse.
pub fn the_volcano(outlook: Outlook<'_>) -> Option<Pos> {
    let holding = outlook
        .player()
        .volcanoes
        .into_iter()
        .filter(|&pos| outlook.spell_of(pos) == Some(Spell::Dodecaverse));
    holding.min_by_key(|&pos| outlook.torus().distance(outlook.player().castle, pos))
}
