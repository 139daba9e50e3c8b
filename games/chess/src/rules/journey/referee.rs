//! The ways in which a battle of the campaign ends early, so that none drags.

use super::power;
use super::tuning::{
    BOSS_DESPAIR, DAY_MOVES, HOPELESS_SCORE, IDLE_MOVES, MOB_DESPAIR, NIGHT_LEAD, NIGHT_TOLL,
};
use crate::content::MobId;
use crate::rules::{Battle, End};
use pentacade_chess_board::{Ending, Position, Side};
use pentacade_chess_search::Verdict;

/// An enemy that sees itself mated lets the player finish, unless they have let this many turns go.
const TURNS_TO_FINISH: u16 = 4;

/// How many more moves the player has, unless something is captured or a pawn advances.
pub fn moves_to_nightfall(position: &Position) -> u16 {
    let by_day = (DAY_MOVES + 1).saturating_sub(position.move_number());
    by_day.min((2 * IDLE_MOVES).saturating_sub(position.quiet_turns()).div_ceil(2))
}

/// The end that the position calls for, beyond those of chess.
pub fn judge(battle: &Battle) -> Option<End> {
    let position = battle.position();
    if battle.end() == Some(End::OnBoard(Ending::Checkmate)) {
        None
    } else if !position.army(Side::Black).several() {
        Some(End::Resigned(Side::Black))
    } else if battle.end().is_none() && moves_to_nightfall(position) == 0 {
        let has_won = |&side: &Side| {
            let (ours, theirs) = (power::of_side(position, side), power::of_side(position, !side));
            let at_first = power::of_side(battle.start(), !side);
            ours - theirs >= NIGHT_LEAD && 100 * theirs <= (100 - NIGHT_TOLL) * at_first
        };
        Some(End::Nightfall(Side::BOTH.into_iter().find(has_won)))
    } else {
        None
    }
}

/// How much more worth `mob` can lose before it thinks of giving up, out of how much at first.
pub fn nerve(start: &Position, position: &Position, mob: MobId) -> (i32, i32) {
    let [of_its_own, of_ours] = if mob.is_boss() { BOSS_DESPAIR } else { MOB_DESPAIR };
    let [at_first, left] = [start, position].map(|it| power::of_side(it, Side::Black));
    let brink = (of_its_own * at_first).min(of_ours * power::of_side(position, Side::White)) / 100;
    (left - brink, at_first - brink)
}

/// Whether `mob`, having searched for its move, gives up instead.
pub fn is_hopeless(battle: &Battle, mob: MobId, verdict: Verdict) -> bool {
    let position = battle.position();
    let awaits_mate = verdict.mate_in() == Some(-1) && position.quiet_turns() < TURNS_TO_FINISH;
    verdict.score <= HOPELESS_SCORE && !awaits_mate && nerve(battle.start(), position, mob).0 <= 0
}
