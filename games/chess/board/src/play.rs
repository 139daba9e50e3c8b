//! How a move changes a position.

use crate::board::Passant;
use crate::{Bitboard, Castling, Kind, Move, MoveKind, Position, Square, Trail};

impl Position {
    /// The position after one of its legal [moves](Self::moves).
    #[inline]
    #[must_use]
    pub fn after(&self, chosen: Move) -> Self {
        let mut next = self.clone();
        next.follow(self, chosen);
        next
    }

    /// The same, written over `next`, which is quicker for plain chess.
    ///
    /// [`Move::PASS`] may be played whenever the king is not in check, as a search's null move.
    #[inline]
    pub fn play_into(&self, chosen: Move, next: &mut Self) {
        next.clone_from(self);
        next.follow(self, chosen);
    }

    /// Changes this copy of `before` by a move.
    #[inline]
    fn follow(&mut self, before: &Self, chosen: Move) {
        if chosen == Move::PASS {
            self.count_turn();
            let (trail, passant) = self.extras.first_move.unwrap_or((Trail::NONE, None));
            self.end_turn(trail, passant);
        } else if before.is_plain() {
            self.board.play(before.turn(), chosen);
        } else {
            self.play_with_abilities(before, chosen);
        }
    }

    fn play_with_abilities(&mut self, before: &Self, chosen: Move) {
        let (us, from) = (self.turn(), chosen.from());
        self.count_turn();
        self.board.forfeit_castling(us, self.board.kind_on(from), from);
        if let Some(victim) = before.victim(chosen) {
            self.board.capture(victim);
            self.extras.carriers.take(victim);
            self.extras.odd_steps &= !victim.bit();
        }

        let mut trail = Trail::NONE;
        if let Some(castling) = before.castling(chosen) {
            self.castle(from, castling);
            trail.mark(before, from, castling.king_to, self.occupied());
            // In Chess960 the rook may be in its place already.
            if castling.rook_from != castling.rook_to {
                trail.mark(before, castling.rook_from, castling.rook_to, self.occupied());
            }
        } else if chosen.kind() == MoveKind::Shot {
            trail.mark(before, from, from, self.occupied());
        } else {
            self.relocate(chosen);
            trail.mark(before, from, chosen.to(), self.occupied());
        }

        // The move may have captured the last piece that could use it.
        if trail.memory.is_some() && (self.nostalgics() & self.army(!us)).is_empty() {
            trail.memory = None;
        }
        let is_exposed =
            chosen.kind() == MoveKind::DoubleStep && !before.peaceful_pawns().has(from);
        let passant = is_exposed.then(|| Passant::of(chosen));
        if !before.is_second_move() && before.grants_two_moves() && !self.is_attacked(!us) {
            self.begin_second_move(trail, passant);
        } else {
            self.end_turn(trail, passant);
        }
    }

    #[inline(always)]
    fn relocate(&mut self, chosen: Move) {
        let (us, from, to) = (self.turn(), chosen.from(), chosen.to());
        let kind = self.board.kind_on(from);
        self.board.toggle(us, kind, from);
        self.board.toggle(us, chosen.promotion().unwrap_or(kind), to);
        let abilities = self.extras.carriers.take(from);
        if chosen.promotion().is_none() {
            self.extras.carriers.put(to, abilities);
        }
        if kind == Kind::Pawn {
            self.extras.odd_steps =
                self.extras.odd_steps & !from.bit() | to.bit() & Bitboard::rank(us, 1);
            if from.rank() != to.rank() {
                self.board.quiet_turns = 0;
            }
        }
    }

    fn castle(&mut self, king: Square, castling: Castling) {
        self.board.castle(self.turn(), king, castling);
        let carriers = &mut self.extras.carriers;
        let (of_king, of_rook) = (carriers.take(king), carriers.take(castling.rook_from));
        carriers.put(castling.king_to, of_king);
        carriers.put(castling.rook_to, of_rook);
    }

    #[inline]
    fn count_turn(&mut self) {
        self.board.quiet_turns =
            self.quiet_turns().saturating_add(u16::from(!self.is_second_move()));
    }

    fn begin_second_move(&mut self, trail: Trail, passant: Option<Passant>) {
        let enemies = self.army(!self.turn());
        let theirs = &mut self.extras.trail;
        // En passant and nostalgia are for the first move only, and wards go with their piece.
        (self.board.passant, theirs.memory) = (None, None);
        theirs.shock &= enemies;
        theirs.chivalry &= enemies;
        self.extras.first_move = Some((trail, passant));
    }

    #[inline(always)]
    fn end_turn(&mut self, trail: Trail, passant: Option<Passant>) {
        self.board.end_turn();
        (self.extras.trail, self.extras.first_move) = (trail, None);
        self.offer(passant);
    }

    /// Keeps a capture en passant on offer only if a pawn can take it.
    #[inline(always)]
    pub(crate) fn offer(&mut self, passant: Option<Passant>) {
        self.board.passant = passant.filter(|&passant| {
            let mut takers = self.passant_candidates(passant).into_iter();
            takers.any(|from| self.is_safe(from, passant.skipped, passant.victim.bit()))
        });
    }
}
