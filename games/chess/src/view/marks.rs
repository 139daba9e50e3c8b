//! What is drawn on the squares to say where pieces may go.

use super::art::{self, DANGER, GOLD, INK, SPELL};
use super::grid::Grid;
use pentacade_chess_board::{Abilities, Bitboard, Move, MoveKind, Position, Square, attacks};
use pentacade_core::draw::{Color, DrawList, Icon, Paint};
use pentacade_core::math::{Vec2, vec2};

/// The square that a player points at to make a move. For castling that is where the king goes,
/// unless it could be taken for a step; then it is the rook.
pub fn aim(position: &Position, chosen: Move) -> Square {
    let near = attacks::king(chosen.from()) | chosen.from().bit();
    position
        .castling(chosen)
        .map(|way| way.king_to)
        .filter(|&to| !near.has(to))
        .unwrap_or(chosen.to())
}

/// The same pieces, but the one on `square` has only the abilities that `keep` leaves it.
pub fn stripped(
    position: &Position,
    square: Square,
    keep: impl Fn(Abilities) -> Abilities,
) -> Option<Position> {
    let mut layout = position.layout();
    let piece = layout.pieces[square.index()].as_mut()?;
    piece.abilities = keep(piece.abilities);
    Position::new(&layout).ok()
}

/// Where one piece can go.
#[derive(Clone, Copy, Default)]
pub struct Targets {
    pub steps: Bitboard,
    pub captures: Bitboard,
    pub shots: Bitboard,
    /// Those of the others that it owes to an ability.
    pub gifts: Bitboard,
}

impl Targets {
    /// Of the piece on `square`, were it its side's move.
    pub fn of(position: &Position, square: Square) -> Self {
        if position.army(position.turn()).has(square) {
            Self::of_mover(position, square)
        } else if position.in_check() {
            // No position has the other side to move.
            let reached = position.attacks_from(square) & !position.army(!position.turn());
            let captures = reached & position.occupied();
            Self { steps: reached ^ captures, captures, ..Self::default() }
        } else {
            Self::of_mover(&position.after(Move::PASS), square)
        }
    }

    fn of_mover(position: &Position, square: Square) -> Self {
        let plain =
            position.gifted().has(square).then(|| stripped(position, square, |_| Abilities::NONE));
        let plain = plain.flatten().map(|plain| plain.moves());
        let mut targets = Self::default();
        for &legal in
            position.moves().iter().filter(|legal| legal.from() == square && **legal != Move::PASS)
        {
            let is_ordinary = legal.kind() == MoveKind::EnPassant
                || plain.as_ref().is_none_or(|plain| plain.contains(&legal));
            targets.add(position, legal, !is_ordinary);
        }
        targets
    }

    pub fn add(&mut self, position: &Position, legal: Move, is_gift: bool) {
        let aimed = aim(position, legal).bit();
        self.gifts |= aimed.when(is_gift);
        match legal.kind() {
            MoveKind::Shot => self.shots |= aimed,
            _ if position.victim(legal).is_some() || (aimed & position.occupied()).any() => {
                self.captures |= aimed
            }
            _ => self.steps |= aimed,
        }
    }

    pub fn all(&self) -> Bitboard {
        self.steps | self.captures | self.shots
    }

    /// Draws the marks, and `pieces` among them. A gift is gold, and the rest are of `color`.
    pub fn draw(
        &self,
        draw: &mut DrawList,
        grid: Grid,
        color: Color,
        pieces: impl FnOnce(&mut DrawList),
    ) {
        let step = grid.step();
        for square in self.captures & !self.shots {
            let (center, is_gift) = (grid.center(square), self.gifts.has(square));
            if is_gift {
                draw.circle(center, step * 0.51, Paint::outline(INK.faded(0.8), step * 0.13));
            }
            draw.circle(
                center,
                step * 0.49,
                Paint::outline(if is_gift { GOLD } else { color }, step * 0.09),
            );
        }
        pieces(draw);
        for square in self.steps & !self.gifts {
            draw.circle(grid.center(square), step * 0.15, color);
        }
        for square in self.steps & self.gifts {
            draw.icon(Icon::STAR, grid.center(square), step * 0.52, INK.faded(0.8));
            draw.icon(Icon::STAR, grid.center(square), step * 0.4, GOLD);
        }
        for square in self.shots {
            draw.sprite(art::RETICLE.at(grid.center(square), step * 1.05).tinted(GOLD));
        }
    }
}

/// The colour of a piece's ordinary moves: the player's own, or the enemy's.
pub fn dot_color(is_ours: bool) -> Color {
    if is_ours { INK.faded(0.38) } else { DANGER.faded(0.8) }
}

pub fn highlight(draw: &mut DrawList, grid: Grid, square: Square, color: Color) {
    grid.fill(draw, square, color.into());
}

pub fn outline(draw: &mut DrawList, grid: Grid, square: Square, color: Color) {
    draw.rect(grid.cell(square), grid.step() * 0.08, Paint::outline(color, grid.step() * 0.06));
}

/// A move that is not allowed.
pub fn cross(draw: &mut DrawList, grid: Grid, center: Vec2) {
    let arm = grid.step() * 0.16;
    for (width, color) in [(0.2, INK), (0.12, DANGER)] {
        for slant in [vec2(arm, arm), vec2(arm, -arm)] {
            draw.line(center - slant, center + slant, grid.step() * width, color);
        }
    }
}

pub fn arrow(draw: &mut DrawList, grid: Grid, [from, to]: [Square; 2], color: Color) {
    let (tail, tip, step) = (grid.center(from), grid.center(to), grid.step());
    let back = (tail - tip).normalize_or(Vec2::Y) * step;
    // It stops short, so as not to hide what it points at.
    let tip = tip + back * 0.16;
    for (width, color) in [(0.17, INK), (0.11, color)] {
        draw.line(tail - back * 0.3, tip + back * 0.1, step * width, color);
        for wing in [back.perp(), -back.perp()] {
            draw.line(tip + back * 0.1, tip + back * 0.34 + wing * 0.2, step * width, color);
        }
    }
}

/// Under the pieces: what the latest move has left, and any check.
pub fn perils(draw: &mut DrawList, grid: Grid, position: &Position) {
    let (trail, step, king) = (position.trail(), grid.step(), position.king(position.turn()));
    // Farther shadow could matter only to a king that moves twice, and shows once it is near.
    for square in trail.shadow & attacks::king(king) {
        draw.sprite(art::GLOOM.at(grid.center(square), step));
    }
    for square in trail.scent {
        draw.sprite(art::FUME.at(grid.center(square), step * 0.8).tinted(Color::WHITE.faded(0.9)));
    }
    for square in trail.shock | trail.chivalry {
        draw.circle(grid.center(square), step * 0.47, SPELL.faded(0.3));
        draw.sprite(art::WARD.at(grid.center(square), step * 1.04).tinted(SPELL.darker(0.15)));
    }
    if let Some((left, piece)) =
        trail.memory.and_then(|(left, at)| Some((left, position.piece_on(at)?)))
    {
        let ghost = art::piece(piece.side, piece.kind).at(grid.center(left), step * 0.8);
        draw.sprite(ghost.washed(SPELL.faded(0.55)).tinted(Color::WHITE.faded(0.42)));
    }
    let checkers = position.checkers();
    if checkers.any() {
        draw.circle(grid.center(king), step * 0.48, Paint::soft(DANGER, step * 0.14));
    }
    for checker in checkers {
        draw.line(grid.center(checker), grid.center(king), step * 0.07, DANGER.faded(0.65));
    }
}
