//! Staged worlds, which the benchmarks time and the tests check.

use super::World;
use super::data::{Good, Kind, Terrain, Vehicle};
use super::land::{Chart, Goal, Noise, Pos};
use super::ledger::Source;
use super::program::{Amount, Comparison, Loading, Order, Orders, Patience, Test};
use super::state::{State, Terms};
use super::{List, Mode, Stock};
use pentacade_core::rules::Seat;

const SEAT: Seat = Seat::FIRST;
const WORLD_SIZE: i32 = 1024;
const SPACING: i32 = 7;
const KINDS: [Kind; 4] = [Kind::Farm, Kind::Village, Kind::Factory, Kind::Outpost];
/// One truck of each building takes each to a neighbour, and back again. Its fifth vehicle gathers.
const HAULED: [Good; 4] = [Good::Food, Good::Stone, Good::Iron, Good::Cloth];
const WARM_UP_TURNS: u32 = 10;

/// Rough land with buildings in rows, each with four trucks on conditional routes and a tractor.
pub struct Realm {
    pub(super) state: State,
    start: State,
    columns: i32,
}

impl Realm {
    /// `buildings` must be at least 4.
    pub fn new(buildings: u32) -> Self {
        let mut state = World::blank(
            Chart::new(0, WORLD_SIZE, 1),
            Mode::Escape,
            Terms { escapees: 1, hunger_percent: 100 },
        )
        .state;
        let columns = buildings.isqrt() as i32;
        let (width, height) = ((columns + 1) * SPACING, (buildings as i32 / columns + 2) * SPACING);
        for pos in (0..width * height).map(|index| Pos { x: index % width, y: index / width }) {
            let roll = Noise::new(1).bits(pos.x, pos.y) % 10;
            let terrain = [Terrain::Mountain, Terrain::Forest, Terrain::Forest].get(roll as usize);
            state.map.scout(SEAT, pos);
            state
                .map
                .touch(pos)
                .expect("a tile")
                .reshape(terrain.copied().unwrap_or(Terrain::Plains));
        }
        let site = |index: i32| Pos {
            x: (index % columns + 1) * SPACING,
            y: (index / columns + 1) * SPACING,
        };
        for index in 0..buildings as i32 {
            let built =
                state.found(SEAT, KINDS[index as usize % KINDS.len()], site(index)).expect("room");
            let (building, player) = state.estate(built);
            let goods = [Good::Wood].into_iter().chain(HAULED).map(|good| (good, 150));
            for (good, amount) in goods.chain([(Good::People, 14)]) {
                player.ledger.make_all(
                    &mut building.store,
                    Stock::of(&[(good, amount)]),
                    Source::Start,
                );
            }
        }
        for index in 0..buildings as i32 {
            let neighbours = [1, columns, columns + 1, -1].map(|step| index + step);
            let is_near = |&other: &i32| {
                (0..buildings as i32).contains(&other)
                    && (other % columns - index % columns).abs() <= 1
            };
            let fallback = if index >= columns { index - columns } else { index + columns };
            let others =
                neighbours.map(|other| site(Some(other).filter(is_near).unwrap_or(fallback)));
            equip(&mut state, index as usize, others);
        }
        (0..WARM_UP_TURNS).for_each(|_| state.end_turn());
        let mut start = state.sibling();
        start.copy_from(&state);
        Self { state, start, columns }
    }

    /// Goes back to how it was made.
    pub fn reset(&mut self) {
        self.state.copy_from(&self.start);
    }

    /// Ends a turn.
    pub fn turn(&mut self) {
        self.state.events.clear();
        self.state.end_turn();
    }

    /// How many vehicles there are, and how many of them are not idle.
    pub fn vehicles(&self) -> [usize; 2] {
        let units = self.state.units.iter();
        [units.clone().count(), units.filter(|(_, unit)| unit.idle.why.is_none()).count()]
    }

    /// The side of a square of land that starts at the origin.
    pub fn side(&self) -> i32 {
        self.columns * SPACING
    }

    /// What it costs a truck to enter a tile by a straight step, if it can.
    pub fn step_cost(&self, [x, y]: [i32; 2]) -> Option<u32> {
        let terrain = self.state.outlook(SEAT).terrain(Pos { x, y })?;
        Some(terrain.data().drive).filter(|&cost| cost > 0)
    }

    /// The cost of a truck's cheapest way to a tile.
    pub fn way_cost(&self, from: [i32; 2], [x, y]: [i32; 2]) -> Option<u32> {
        let (from, goal) = (Pos { x: from[0], y: from[1] }, Goal::On(Pos { x, y }));
        self.state.outlook(SEAT).way(Vehicle::Truck, from, goal).map(|way| way.cost)
    }
}

fn equip(state: &mut State, index: usize, neighbours: [Pos; 4]) {
    let home = state.buildings[index].pos;
    let shuttle = |good, other| {
        let load = |from| {
            Order::Load(Loading {
                from,
                good,
                amount: Amount::Exactly(10),
                top_up: Some(190),
                patience: Patience::None,
            })
        };
        let wait =
            Order::Wait(List::of(&[Test::store(Some(other), good, Comparison::Below, 10_000)]));
        (
            Vehicle::Truck,
            Orders::of(&[wait, load(home), Order::Unload(other), load(other), Order::Unload(home)]),
        )
    };
    let gather =
        Order::Gather { at: state.map.torus.offset(home, [3, 2]), good: Good::Wood, roam: true };
    let tractor = (Vehicle::Tractor, Orders::of(&[gather, Order::Unload(home)]));
    for (vehicle, route) in HAULED
        .into_iter()
        .zip(neighbours)
        .map(|(good, other)| shuttle(good, other))
        .chain([tractor])
    {
        let id = state.launch(index, vehicle, 1).expect("the means");
        state.buildings[index].actions_used = 0;
        state.units[id].route = route;
    }
}
