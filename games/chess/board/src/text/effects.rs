//! The entries of position text that say what the latest moves have left.

use crate::board::Passant;
use crate::{Ability, Bitboard, Flaw, Kind, Position, Side, Square, Trail, attacks};
use core::fmt;

/// Before a name, this means the mover's own first move, in the middle of a two-move turn.
const OWN: &str = "own-";
const SETS: [&str; 4] = ["shock", "chivalry", "scent", "shadow"];
const CAUSES: [Ability; 4] =
    [Ability::Shock, Ability::Chivalry, Ability::PoiScent, Ability::Shadow];

/// What was read, before it is checked against the board.
#[derive(Default)]
pub(super) struct Effects {
    skipped: Option<Square>,
    is_second_move: bool,
    /// The enemy's move, then the mover's own.
    trails: [Trail; 2],
    double_steps: [Option<(Square, Square)>; 2],
}

fn sets(trail: &Trail) -> [Bitboard; 4] {
    [trail.shock, trail.chivalry, trail.scent, trail.shadow]
}

impl Effects {
    pub fn new(skipped: Option<Square>) -> Self {
        Self { skipped, ..Self::default() }
    }

    pub fn read(&mut self, key: &str, value: &str) -> Result<(), Flaw> {
        let is_own = key.get(..OWN.len()).is_some_and(|start| start.eq_ignore_ascii_case(OWN));
        let is = |name: &str| name.eq_ignore_ascii_case(&key[if is_own { OWN.len() } else { 0 }..]);
        let trail = &mut self.trails[usize::from(is_own)];
        let pair = || {
            let squares = value.split_at_checked(2);
            let squares = squares.and_then(|(from, to)| Square::named(from).zip(Square::named(to)));
            squares.ok_or(Flaw::Malformed("move", value.into(), "two squares, like e2e4"))
        };
        if let Some(index) = SETS.into_iter().position(is) {
            let square =
                Square::named(value).ok_or(Flaw::Malformed("square", value.into(), "like e4"))?;
            *[&mut trail.shock, &mut trail.chivalry, &mut trail.scent, &mut trail.shadow][index] |=
                square.bit();
        } else if is("last") {
            trail.memory = Some(pair()?);
        } else if is("double") {
            self.double_steps[usize::from(is_own)] = Some(pair()?);
        } else if is("move") && !is_own {
            let which = ["1", "2"].iter().position(|number| *number == value);
            self.is_second_move =
                which.ok_or(Flaw::Malformed("move of a turn", value.into(), "1 or 2"))? == 1;
        } else {
            return Err(Flaw::Malformed("square", key.into(), "like a1, or the name of an effect"));
        }
        Ok(())
    }

    pub fn apply(self, position: &mut Position) -> Result<(), Flaw> {
        let (us, [mut theirs, own]) = (position.turn(), self.trails);
        let guess =
            |skipped| guess_double_step(position, skipped).ok_or(Flaw::NoDoubleStep(skipped));
        let double_step = match (self.double_steps[0], self.skipped) {
            (Some((from, to)), Some(skipped)) if from.halfway_to(to) != skipped => {
                return Err(Flaw::NoDoubleStep(skipped));
            }
            (None, Some(skipped)) => Some(guess(skipped)?),
            (given, _) => given,
        };
        let passant = double_step.map(|step| passant(position, !us, step)).transpose()?.flatten();
        theirs.memory = theirs.memory.or(double_step);

        if self.is_second_move {
            let is_two_moves = [Ability::Rapid, Ability::Panic]
                .iter()
                .any(|&ability| position.carriers(ability).has(position.king(us)));
            if !is_two_moves || position.in_check() || theirs.memory.is_some() {
                return Err(Flaw::ImpossibleEffect("move=2"));
            }
            let own_passant = self.double_steps[1].map(|step| self::passant(position, us, step));
            position.extras.first_move =
                Some((checked(position, us, own)?, own_passant.transpose()?.flatten()));
        } else if own != Trail::NONE || self.double_steps[1].is_some() {
            return Err(Flaw::ImpossibleEffect(OWN));
        }
        position.extras.trail = checked(position, !us, theirs)?;
        position.offer(passant);
        Ok(())
    }
}

/// A `trail` that a move of `side` can have left, without what cannot matter.
fn checked(position: &Position, side: Side, mut trail: Trail) -> Result<Trail, Flaw> {
    // The first of two moves may have captured the piece that left it.
    let may_be_gone = position.is_second_move() && side != position.turn();
    for ((name, cause), set) in SETS.into_iter().zip(CAUSES).zip(sets(&trail)) {
        let carriers = position.carriers(cause) & position.army(side);
        let is_possible = match cause {
            Ability::Shock | Ability::Chivalry => !set.several() && (set & !carriers).is_empty(),
            Ability::PoiScent if (set & position.occupied()).any() => false,
            _ => set.is_empty() || carriers.any() || may_be_gone,
        };
        if !is_possible {
            return Err(Flaw::ImpossibleEffect(name));
        }
    }
    if trail.memory.is_some_and(|(left, piece)| {
        position.occupied().has(left) || !position.army(side).has(piece)
    }) {
        return Err(Flaw::ImpossibleEffect("last"));
    }
    let is_missed = (position.nostalgics() & position.army(!side)).any();
    trail.memory.take_if(|(_, piece)| !is_missed || *piece == position.king(side));
    Ok(trail)
}

/// What a double step of `side` offers, if it can have been made.
fn passant(
    position: &Position,
    side: Side,
    (from, to): (Square, Square),
) -> Result<Option<Passant>, Flaw> {
    let skipped = from.halfway_to(to);
    let files = (-1..=1).find(|&files| from.offset(2 * files, 2 * side.forward()) == Some(to));
    let (gaits, rank) = (position.gaits(), to.seen_by(side).rank());
    let steppers = if files == Some(0) { gaits.step_ahead } else { gaits.step_aslant };
    let promoted =
        !(position.board.all(Kind::Pawn) | position.board.all(Kind::King) | position.gifted());
    let is_possible = files.is_some()
        && rank >= 3
        && (position.army(side) & (steppers | promoted.when(rank >= 6))).has(to)
        && (position.occupied() & (from.bit() | attacks::between(from, to))).is_empty();
    if !is_possible {
        return Err(Flaw::NoDoubleStep(skipped));
    }
    Ok(Some(Passant { skipped, victim: to }).filter(|_| !position.peaceful_pawns().has(to)))
}

/// The enemy's double step over `skipped`: straight ahead if that can be, or else aslant.
fn guess_double_step(position: &Position, skipped: Square) -> Option<(Square, Square)> {
    let (side, ahead) = (!position.turn(), -position.turn().forward());
    let steps = [0, -1, 1].into_iter();
    let mut steps =
        steps.filter_map(|files| skipped.offset(-files, -ahead).zip(skipped.offset(files, ahead)));
    steps.find(|&step| passant(position, side, step).is_ok())
}

fn double_step(Passant { skipped, victim }: Passant) -> (Square, Square) {
    (Square::new((2 * skipped.index()).wrapping_sub(victim.index()) as u8), victim)
}

/// Writes each entry, after what `entry` puts before it.
pub(super) fn write(
    position: &Position,
    entry: &mut impl FnMut() -> &'static str,
    out: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let passant = position.board.passant;
    let unguessed =
        passant.filter(|&it| guess_double_step(position, it.skipped) != Some(double_step(it)));
    let own = position.extras.first_move.map(|(trail, passant)| (OWN, trail, passant));
    if own.is_some() {
        write!(out, "{}move=2", entry())?;
    }
    for (prefix, trail, passant) in [("", *position.trail(), unguessed)].into_iter().chain(own) {
        for (name, pair) in [("double", passant.map(double_step)), ("last", trail.memory)] {
            if let Some((from, to)) = pair {
                write!(out, "{}{prefix}{name}={from}{to}", entry())?;
            }
        }
        for (name, set) in SETS.into_iter().zip(sets(&trail)) {
            for (index, square) in set.into_iter().enumerate() {
                match index {
                    0 => write!(out, "{}{prefix}{name}={square}", entry())?,
                    _ => write!(out, "+{square}")?,
                }
            }
        }
    }
    Ok(())
}
