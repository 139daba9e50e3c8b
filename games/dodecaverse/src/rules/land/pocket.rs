//! Tells quickly that a goal is walled in, which a search from outside learns only by visiting
//! everything else.

use super::{DIRECTIONS, Map, Mover, Pos};
use crate::rules::list::List;

/// A pocket lies within this many steps of its middle.
const REACH: i32 = 31;
const MAX_WAITING: usize = 255;

/// Whether no way from `from` can lead to the tiles on or beside `place` that are `ends`.
/// It says no of a pocket that is too large to go over.
pub fn is_cut_off(
    map: &Map,
    mover: &Mover,
    [from, place]: [Pos; 2],
    ends: impl Fn(Pos) -> bool,
) -> bool {
    let at = |offset| map.torus.offset(place, offset);
    let mut rows = [0_u64; 2 * REACH as usize + 1];
    let mut is_new = |[x, y]: [i32; 2]| {
        let (row, bit) = (&mut rows[(y + REACH) as usize], 1 << (x + REACH));
        core::mem::replace(row, *row | bit) & bit == 0
    };
    let around = DIRECTIONS.into_iter().chain([[0, 0]]);
    let mut waiting: List<_, MAX_WAITING> =
        around.filter(|&offset| ends(at(offset)) && is_new(offset)).collect();
    while let Some([x, y]) = waiting.pop() {
        let is_full = waiting.len() + DIRECTIONS.len() > MAX_WAITING;
        if is_full || x.abs().max(y.abs()) == REACH || map.torus.distance(at([x, y]), from) <= 1 {
            return false;
        }
        for next in DIRECTIONS.map(|[right, down]| [x + right, y + down]) {
            if is_new(next) && mover.cost(map.known(mover.seat, at(next)), 0).is_some() {
                waiting.push(next);
            }
        }
    }
    true
}
