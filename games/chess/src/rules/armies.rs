//! Dealing random abilities to two armies.

use super::config::Armies;
use super::tuning::{MAX_DEALS, MAX_DEALT_TO_A_PIECE, RAPID_DEAL};
use arrayvec::ArrayVec;
use pentacade_chess_board::{
    Ability, Bitboard, Kind, Layout, MoveKind, Piece, Position, Side, Square,
};
use pentacade_core::rng::Rng;

/// The farthest rank that a pawn is dealt to: one beyond would be the other army's half.
const LAST_RANK: u8 = 3;

impl Armies {
    /// A start at which neither side is in check, or can mate or win a piece at once.
    pub fn deal(self, rng: &mut Rng) -> Layout {
        let plain = if self.is_chess960 {
            Layout::chess960(rng.below(960) as u16)
        } else {
            Layout::standard()
        };
        let mut deals = (0..MAX_DEALS).map(|_| {
            let white = self.army(&plain, rng);
            joined(&white, &if self.is_mirrored { white } else { self.army(&plain, rng) })
        });
        deals.find(is_fair).unwrap_or(plain)
    }

    /// White's half of `plain`, with abilities.
    fn army(self, plain: &Layout, rng: &mut Rng) -> Layout {
        let mut army = *plain;
        army.pieces[32..].fill(None);
        let mut deck: ArrayVec<Ability, { Ability::COUNT }> =
            Ability::ALL.iter().copied().collect();
        deck.retain(|ability| *ability != Ability::Rapid || self.abilities >= RAPID_DEAL);
        // A player who asks for the standard back ranks should get them.
        deck.retain(|ability| *ability != Ability::Commander || self.is_chess960);
        rng.shuffle(&mut deck);
        // Some abilities may never come into play, so a deal starts with two that will.
        let staples: [fn(&Ability) -> bool; 2] =
            [|ability| *ability <= Ability::Ranger, |ability| ability.is_unique()];
        for (place, is_staple) in staples.into_iter().enumerate() {
            let found = deck.iter().position(is_staple).unwrap_or(place);
            deck.swap(place, found);
        }
        let given = deck.into_iter().filter(|&ability| give(&mut army, ability, rng).is_some());
        given.take(self.abilities.into()).for_each(drop);
        scatter(&mut army, rng);
        army
    }
}

fn pick(squares: Bitboard, rng: &mut Rng) -> Option<Square> {
    squares.into_iter().nth(rng.below(squares.len().max(1)) as usize)
}

fn give(army: &mut Layout, ability: Ability, rng: &mut Rng) -> Option<()> {
    let has_room =
        |piece: Piece| piece.admits(ability) && piece.abilities.len() < MAX_DEALT_TO_A_PIECE;
    let able = Bitboard::ALL.into_iter().filter(|at| army.pieces[at.index()].is_some_and(has_room));
    let piece = army.pieces[pick(able.collect(), rng)?.index()].as_mut()?;
    *piece = piece.with(ability);
    Some(())
}

/// Makes use of the abilities that allow other starting squares.
fn scatter(army: &mut Layout, rng: &mut Rng) {
    let kings = army.pieces.iter().flatten().filter(|piece| piece.kind == Kind::King);
    let Some(king) = kings.copied().next() else { return };
    if king.starting_squares(king).several() {
        rng.shuffle(&mut army.pieces[..8]);
    }
    for home in Bitboard::rank(Side::White, 1) {
        let Some(pawn) = army.pieces[home.index()] else { continue };
        let ahead = (2..=LAST_RANK).map(|rank| Square::at(home.file(), rank)).collect::<Bitboard>();
        if let Some(start) = pick(pawn.starting_squares(king) & ahead, rng) {
            army.pieces.swap(home.index(), start.index());
        }
    }
}

/// Two armies face to face, of which both are given as White's.
fn joined(white: &Layout, black: &Layout) -> Layout {
    let mut both = *white;
    for (square, piece) in Bitboard::ALL.into_iter().zip(black.pieces).take(32) {
        both.pieces[square.seen_by(Side::Black).index()] =
            piece.map(|piece| Piece { side: Side::Black, ..piece });
    }
    both.castling = castling_rights(&both);
    both
}

/// As in Chess960, a king between two rooks castles. With one, both must be where chess has them.
pub(super) fn castling_rights(layout: &Layout) -> Bitboard {
    let of = |side| {
        let rooks = layout.possible_castling() & Bitboard::rank(side, 0);
        let is_home = (layout.find(side, Kind::King) & Bitboard::file(4)).any()
            && (rooks & (Bitboard::file(0) | Bitboard::file(7))).any();
        rooks.when(rooks.several() || is_home)
    };
    of(Side::White) | of(Side::Black)
}

fn is_fair(layout: &Layout) -> bool {
    let is_quiet = |position: Position| !can_steal(&position) && !can_mate_at_once(&position);
    Side::BOTH
        .into_iter()
        .all(|turn| Position::new(&Layout { turn, ..*layout }).is_ok_and(is_quiet))
}

/// Whether the mover can take more than a pawn, or take anything without risk.
pub(super) fn can_steal(position: &Position) -> bool {
    position.moves().iter().any(|&first| {
        let victim = position.victim(first).and_then(|square| position.piece_on(square));
        victim.is_some_and(|victim| {
            victim.side != position.turn()
                && (victim.kind != Kind::Pawn || first.kind() == MoveKind::Shot)
        })
    })
}

/// Whether the mover can leave the other side without a move by the end of this turn.
pub(super) fn can_mate_at_once(position: &Position) -> bool {
    position.moves().iter().any(|&first| match position.after(first) {
        after if after.turn() == position.turn() => can_mate_at_once(&after),
        after => after.count_moves() == 0,
    })
}
