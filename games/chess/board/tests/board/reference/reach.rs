//! Where pieces go and capture, and so what is check.

use super::State;
use pentacade_chess_board::{Ability::*, Kind, Piece, Side, Square};

/// Files and ranks.
pub type Step = (i8, i8);

pub const STRAIGHT: [Step; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
const DIAGONAL: [Step; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const LEAPS: [Step; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn ray(from: Square, (files, ranks): Step) -> impl Iterator<Item = Square> {
    std::iter::successors(from.offset(files, ranks), move |at| at.offset(files, ranks))
}

/// The steps by which a pawn moves, and those by which it captures, as White sees them.
pub fn gait(pawn: Piece) -> [&'static [Step]; 2] {
    match pawn.abilities {
        has if has.has(Charger) => [&[(0, 1)]; 2],
        has if has.has(Drunkard) => [&[(-1, 1), (1, 1)], &[(0, 1)]],
        has if has.has(Soldier) => [&[(0, 1), (-1, 0), (1, 0)]; 2],
        has if has.has(Sergeant) => [&[(0, 1), (-1, 1), (1, 1)]; 2],
        has if has.has(Berserker) => [&[(0, 1), (-1, 1), (1, 1), (-1, 0), (1, 0)]; 2],
        _ => [&[(0, 1)], &[(-1, 1), (1, 1)]],
    }
}

pub fn pawn_step(from: Square, side: Side, (files, ranks): Step) -> Option<Square> {
    from.offset(files, ranks * side.forward())
}

impl State {
    /// Visits `line` up to and including its first piece.
    fn slide(&self, line: impl Iterator<Item = Square>, visit: &mut impl FnMut(Square)) {
        for square in line {
            visit(square);
            if self.at(square).is_some() {
                break;
            }
        }
    }

    /// Where a piece that is no pawn both moves and captures. A square may come twice.
    pub(super) fn each_step(&self, from: Square, piece: Piece, visit: &mut impl FnMut(Square)) {
        let has = |ability| piece.abilities.has(ability);
        let ways: [(bool, &[Step], usize); 6] = [
            (matches!(piece.kind, Kind::Rook | Kind::Queen) || has(Ruthless), &STRAIGHT, 7),
            (matches!(piece.kind, Kind::Bishop | Kind::Queen) || has(Shifty), &DIAGONAL, 7),
            (piece.kind == Kind::King || has(Sneaker), &STRAIGHT, 1),
            (piece.kind == Kind::King || has(Sneaker), &DIAGONAL, 1),
            (piece.kind == Kind::Knight || has(Leaper), &LEAPS, 1),
            (has(Rider), &LEAPS, 7),
        ];
        for (_, steps, range) in ways.into_iter().filter(|way| way.0) {
            for &step in steps {
                self.slide(ray(from, step).take(range), visit);
            }
        }
    }

    /// Where a piece could capture, if an enemy stood there.
    fn each_target(&self, from: Square, piece: Piece, visit: &mut impl FnMut(Square)) {
        if piece.kind == Kind::Pawn {
            let [_, captures] = gait(piece);
            return captures.iter().flat_map(|&s| pawn_step(from, piece.side, s)).for_each(visit);
        }
        self.each_step(from, piece, visit);
        if piece.abilities.has(Cannon) {
            let straight = STRAIGHT.into_iter().filter(|_| piece.kind != Kind::Bishop);
            let diagonal = DIAGONAL.into_iter().filter(|_| piece.kind != Kind::Rook);
            for step in straight.chain(diagonal) {
                self.slide(ray(from, step).skip_while(|&at| self.at(at).is_none()).skip(1), visit);
            }
        }
    }

    pub fn targets(&self, from: Square) -> Vec<Square> {
        let mut targets = Vec::new();
        self.each_target(from, self.at(from).unwrap(), &mut |square| targets.push(square));
        targets
    }

    /// Whether `piece`, on `from`, could capture an enemy king on `king`.
    pub fn attacks_king(&self, from: Square, piece: Piece, king: Square) -> bool {
        let mut is_hit = false;
        let mut visit = |square| is_hit |= square == king;
        self.each_target(from, piece, &mut visit);
        let stares = match piece.abilities {
            has if has.has(Abomination) => &STRAIGHT[..],
            has if has.has(Grimace) => &STRAIGHT[..2],
            _ => &[],
        };
        for &step in stares {
            self.slide(ray(from, step), &mut visit);
        }
        is_hit
    }

    pub(super) fn is_unsafe(&self, side: Side, king: Square) -> bool {
        self.army(!side).any(|(from, piece)| self.attacks_king(from, piece, king))
    }

    pub fn in_check(&self, side: Side) -> bool {
        self.is_unsafe(side, self.king(side))
    }
}
