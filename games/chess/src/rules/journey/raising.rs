//! Raising a mob's army to a given worth, and drawing it up.

use super::trade::endowed;
use super::tuning::TOLERANCE;
use super::{SLOTS, power};
use crate::content::Mob;
use arrayvec::ArrayVec;
use pentacade_chess_board::{Bitboard, Kind, Layout, Piece, Side, Square};
use pentacade_core::rng::Rng;

/// So many armies are raised, in so many steps each, and the nearest to the mark is kept.
const LEVIES: usize = 6;
const STEPS: usize = 120;
/// While there is room, this share of the steps adds a piece.
const RECRUITING: f32 = 0.75;
const MOST_OF_A_KIND: usize = 3;
/// In the wilds, this share of pieces starts a rank further forward.
const STRAYING: f32 = 0.25;

/// Its king is first.
pub type Roster = ArrayVec<Piece, SLOTS>;

fn worth(roster: &Roster) -> i32 {
    roster.iter().copied().map(power::of_piece).sum()
}

/// An army of `mob` with at most `size` pieces, as near as it gets to the worth `mark`.
pub fn raise(mob: &Mob, mark: i32, size: usize, rng: &mut Rng) -> Roster {
    let levies = (0..LEVIES).map(|_| levy(mob, mark, size, rng));
    let miss = |roster: &Roster| (worth(roster) - mark).abs().max(TOLERANCE);
    levies.min_by_key(miss).unwrap_or_default()
}

fn levy(mob: &Mob, mark: i32, size: usize, rng: &mut Rng) -> Roster {
    let mut roster: Roster = mob.core.iter().copied().collect();
    if roster.first().is_none_or(|first| first.kind != Kind::King) {
        roster.insert(0, Piece::new(Side::White, Kind::King));
    }
    let core = roster.len();
    for _ in 0..STEPS {
        if worth(&roster) >= mark - TOLERANCE {
            break;
        }
        let (mut grown, index) = (roster.clone(), rng.below(roster.len() as u32) as usize);
        if roster.len() < size && rng.chance(RECRUITING) {
            grown.push(*rng.pick(mob.recruits));
        } else if index >= core && rng.chance(0.5) {
            grown[index] = *rng.pick(mob.recruits);
        } else {
            grown[index] = endowed(grown[index], mob.gifts, rng);
        }
        if is_in_proportion(&grown, &roster)
            && (worth(&roster)..=mark + TOLERANCE).contains(&worth(&grown))
        {
            roster = grown;
        }
    }
    roster
}

/// Whether `grown` still looks like an army, or at least no less so than it did `before`.
fn is_in_proportion(grown: &Roster, before: &Roster) -> bool {
    let count = |army: &Roster, kind| army.iter().filter(|piece| piece.kind == kind).count();
    let unscreened = |army: &Roster| army.len().saturating_sub(2 * count(army, Kind::Pawn));
    let is_few = |kind| count(grown, kind) <= count(before, kind).max(MOST_OF_A_KIND);
    count(grown, Kind::Pawn) <= 8
        && unscreened(grown) <= unscreened(before)
        && Kind::PROMOTIONS.into_iter().all(is_few)
        && grown.len() - count(grown, Kind::Pawn) <= 8
}

/// Puts Black's `roster` on `layout`: in close order around the e-file, or else at random.
pub fn draw_up(roster: &Roster, is_orderly: bool, layout: &mut Layout, rng: &mut Rng) {
    let pawns = layout.find(Side::White, Kind::Pawn);
    let mut files: [u8; 8] = core::array::from_fn(|file| file as u8);
    let is_open = |file: u8| (pawns & Bitboard::file(file)).is_empty();
    rng.shuffle(&mut files);
    let king_file = files.into_iter().find(|&file| !is_orderly && !is_open(file)).unwrap_or(4);
    let mut officers: ArrayVec<Piece, SLOTS> = roster.clone();
    officers.retain(|piece| piece.kind != Kind::Pawn);
    rng.shuffle(&mut officers[1..]);
    let mut pawns = roster.clone();
    pawns.retain(|piece| piece.kind == Kind::Pawn);
    rng.shuffle(&mut pawns);
    for (rank, pieces) in [(7, officers), (6, pawns)] {
        // The king's own file is filled first, and then those that face the player's pawns.
        let luck = [(); 8].map(|()| if is_orderly { 0 } else { rng.below(8) });
        files.sort_unstable_by_key(|&file| {
            (
                file != king_file,
                is_open(file),
                luck[usize::from(file)],
                file.abs_diff(king_file),
                file,
            )
        });
        for (index, (file, piece)) in files.into_iter().zip(pieces).enumerate() {
            let piece = Piece { side: Side::Black, ..piece };
            let (home, ahead) = (Square::at(file, rank), Square::at(file, rank - 1));
            let is_scout = piece.kind == Kind::Pawn && piece.starting_squares(piece).has(ahead);
            let strays = !is_orderly && index > 0 && rng.chance(STRAYING);
            let wanted = if is_scout || strays { [ahead, home] } else { [home, ahead] };
            let spare = Bitboard::rank(Side::Black, 1) | Bitboard::rank(Side::Black, 2);
            let is_free = |square: &Square| layout.pieces[square.index()].is_none();
            if let Some(square) = wanted.into_iter().chain(spare).find(is_free) {
                layout.pieces[square.index()] = Some(piece);
            }
        }
    }
}
