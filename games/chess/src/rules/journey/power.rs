//! How strong a piece and an army are thought to be. Worth is in hundredths of a pawn.

use super::tuning::{NEAR_PROMOTION, OUTDONE, POINT, RANGER_BONUS};
use pentacade_chess_board::{Abilities, Ability, Kind, Piece, Position, Side, Square};
use pentacade_chess_search as search;

/// What `ability` adds to a plain piece of `kind`.
pub fn alone(kind: Kind, ability: Ability) -> i32 {
    let plain = Piece::new(Side::White, kind);
    search::worth(plain.with(ability)) - search::worth(plain)
}

pub fn of_piece(piece: Piece) -> i32 {
    let Piece { kind, abilities, .. } = piece;
    let moves_as_queen = matches!(kind, Kind::Bishop if abilities.has(Ability::Ruthless))
        || matches!(kind, Kind::Rook if abilities.has(Ability::Shifty));
    let gain = |ability: Ability| {
        let is_outdone = OUTDONE.iter().any(|&(weak, by)| weak == ability && abilities.has(by));
        let is_aimed = ability < Ability::Ranger && abilities.has(Ability::Ranger);
        match ability {
            _ if is_outdone => 0,
            Ability::Sneaker if moves_as_queen => 0,
            _ => alone(kind, ability) * (100 + i32::from(is_aimed) * RANGER_BONUS) / 100,
        }
    };
    search::worth(Piece { abilities: Abilities::NONE, ..piece })
        + abilities.iter().map(gain).sum::<i32>()
}

pub fn of_post(square: Square, piece: Piece) -> i32 {
    let last_rank = 7 - u8::from(piece.abilities.has(Ability::Eagle));
    let steps = last_rank.saturating_sub(square.seen_by(piece.side).rank() + 1);
    let lead = NEAR_PROMOTION.get(usize::from(steps)).filter(|_| piece.kind == Kind::Pawn);
    of_piece(piece) + lead.unwrap_or(&0)
}

pub fn of_side(position: &Position, side: Side) -> i32 {
    let post = |square| Some(of_post(square, position.piece_on(square)?));
    position.army(side).into_iter().filter_map(post).sum()
}

/// Worth as the player sees it: a pawn is about 10.
pub fn points(worth: i32) -> i32 {
    (worth + worth.signum() * POINT / 2) / POINT
}
