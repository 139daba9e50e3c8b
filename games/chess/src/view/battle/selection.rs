//! From gestures on the board to moves.

use super::objection::objection;
use crate::view::hand::Gesture;
use crate::view::marks::aim;
use arrayvec::ArrayVec;
use pentacade_chess_board::{Move, MoveKind, Position, Square};

/// The most moves between two squares: the four promotions.
const MAX_OPTIONS: usize = 4;

/// What a gesture comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Lifted,
    /// A move, and whether the piece has been carried there already.
    Play(Move, bool),
    /// The player must say which move between these squares is meant.
    Ask(Square, Square),
    /// The piece on the first square cannot go to the second.
    Refused(Square, Square),
}

#[derive(Default)]
pub struct Selection {
    /// The piece whose moves are shown. It may be the enemy's.
    pub square: Option<Square>,
    /// The press under way is what selected it, so its end does not put it down again.
    is_fresh: bool,
    /// A piece that is being asked about while another stays selected.
    pub held: Option<Square>,
}

/// The moves that sending the piece on `from` to `to` could mean.
pub fn options(position: &Position, from: Square, to: Square) -> ArrayVec<Move, MAX_OPTIONS> {
    let is_meant =
        |legal: &Move| *legal != Move::PASS && legal.from() == from && aim(position, *legal) == to;
    position.moves().into_iter().filter(is_meant).take(MAX_OPTIONS).collect()
}

impl Selection {
    pub fn select(&mut self, square: Option<Square>) {
        *self = Self { square, ..Self::default() };
    }

    /// Unless `may_move`, pieces can only be looked at.
    pub fn act(&mut self, gesture: Gesture, position: &Position, may_move: bool) -> Option<Intent> {
        let movable = position.army(position.turn()).when(may_move);
        let mover = self.square.filter(|&square| movable.has(square));
        let reaches = |to| mover.is_some_and(|from| !options(position, from, to).is_empty());
        let was_fresh = core::mem::take(&mut self.is_fresh);
        self.held = None;
        match gesture {
            Gesture::Hold(square) => {
                self.held = Some(square).filter(|&square| position.occupied().has(square));
                None
            }
            Gesture::Press(square) if reaches(square) => None,
            Gesture::Press(square) | Gesture::Lift(square) if movable.has(square) => {
                let is_new = self.square.replace(square) != Some(square);
                self.is_fresh = is_new || was_fresh;
                is_new.then_some(Intent::Lifted)
            }
            Gesture::Tap(to) if reaches(to) => Some(send(position, mover?, to, false)),
            Gesture::Tap(to)
                if mover.is_some_and(|from| objection(position, from, to).is_some()) =>
            {
                Some(Intent::Refused(mover?, to))
            }
            Gesture::Tap(square) => {
                let stays =
                    position.occupied().has(square) && (self.square != Some(square) || was_fresh);
                let is_new =
                    core::mem::replace(&mut self.square, stays.then_some(square)) != self.square;
                (is_new && stays).then_some(Intent::Lifted)
            }
            Gesture::Drop(from, to) if movable.has(from) => {
                self.square = to.map(|_| from);
                Some(send(position, from, to?, true))
            }
            _ => None,
        }
    }
}

fn send(position: &Position, from: Square, to: Square, is_carried: bool) -> Intent {
    // A king that is carried onto its rook castles too.
    let castles = position
        .moves()
        .into_iter()
        .find(|it| (it.from(), it.to(), it.kind()) == (from, to, MoveKind::Castle));
    match (&options(position, from, to)[..], castles) {
        ([], Some(castle)) => Intent::Play(castle, false),
        ([], None) => Intent::Refused(from, to),
        // A tap on one's own pawn may have been meant to pick it up.
        (&[only], _)
            if is_carried
                || position
                    .victim(only)
                    .is_none_or(|at| !position.army(position.turn()).has(at)) =>
        {
            Intent::Play(only, is_carried && position.castling(only).is_none())
        }
        _ => Intent::Ask(from, to),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Gesture::*;

    fn at(name: &str) -> Square {
        Square::named(name).unwrap()
    }

    fn outcome(position: &Position, gestures: &[Gesture]) -> (Option<Intent>, Option<Square>) {
        let mut selection = Selection::default();
        let last = gestures
            .iter()
            .map(|&gesture| selection.act(gesture, position, true))
            .fold(None, |_, last| last);
        (last, selection.square)
    }

    #[test]
    fn a_second_tap_puts_a_piece_down() {
        let (start, once) = (Position::start(), [Press(at("e2")), Tap(at("e2"))]);
        assert_eq!(outcome(&start, &once).1, Some(at("e2")));
        assert_eq!(outcome(&start, &[once, once].concat()).1, None);
    }

    #[test]
    fn taking_ones_own_pawn_by_a_tap_is_asked_about() {
        let position: Position = "4k3/8/8/8/3P4/8/8/3RK3 w - - | d4=expendable".parse().unwrap();
        let (rook, pawn, capture) = (at("d1"), at("d4"), position.find_move("d1d4").unwrap());
        assert_eq!(
            outcome(&position, &[Tap(rook), Press(pawn), Tap(pawn)]).0,
            Some(Intent::Ask(rook, pawn))
        );
        assert_eq!(
            outcome(&position, &[Drop(rook, Some(pawn))]).0,
            Some(Intent::Play(capture, true))
        );
    }

    #[test]
    fn a_long_press_on_a_target_moves_nothing() {
        let position: Position = "4k3/8/8/8/3p4/8/8/3RK3 w - -".parse().unwrap();
        assert_eq!(
            outcome(&position, &[Tap(at("d1")), Press(at("d4")), Hold(at("d4"))]),
            (None, Some(at("d1")))
        );
    }

    #[test]
    fn every_move_of_crowded_positions_can_be_asked_for() {
        for text in [
            "4k3/8/8/8/8/8/8/R4KR1 w GA - | f1=ghost",
            "1r2k3/P7/8/8/8/8/8/RK5R w HA - | b1=ghost",
            "4k3/8/2p5/3r4/8/1B6/7P/4K3 w - - | b3=ranger",
        ] {
            let position: Position = text.parse().unwrap();
            for legal in position.moves() {
                assert!(
                    options(&position, legal.from(), aim(&position, legal)).contains(&legal),
                    "{legal} in {text}"
                );
            }
        }
    }
}
