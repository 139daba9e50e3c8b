//! Self-play against the estimates. `CHESS_GAMES` sets how many games each study plays.

use super::*;
use pentacade_chess_board::{Ending, Position};
use pentacade_chess_search::{Level, Searcher};

/// One side has clearly more power when it has at least this percentage of the other's.
const CLEARLY: i32 = 115;
/// The first that overlooks nothing.
const SOUND_LEVEL: u8 = 6;

/// By the rules of chess alone, since those of the campaign use the estimate that is on trial.
fn play_out(searcher: &mut Searcher, mut position: Position, seed: u64) -> Option<Side> {
    let mut earlier = Vec::new();
    loop {
        if let Some(ending) = position.ending(&earlier) {
            return (ending == Ending::Checkmate).then_some(!position.turn());
        }
        searcher.start(&position, &earlier, Level::new(SOUND_LEVEL), seed);
        earlier.push(position.hash());
        position = position.after(searcher.think(u32::MAX).unwrap().chosen);
    }
}

impl Table {
    /// Fights a battle as the computer's `level` would, and gives the winner.
    fn play_as(
        &mut self,
        level: u8,
        challenge: Challenge,
        searcher: &mut Searcher,
    ) -> Option<Side> {
        self.order(Order::Fight(challenge)).unwrap();
        while let Some(battle) = self.awaiting_move() {
            searcher.start(battle.position(), battle.earlier(), Level::new(level), self.it().seed);
            self.give(Command::Move(searcher.think(u32::MAX).unwrap().chosen.bits())).unwrap();
            self.settle();
        }
        assert!(self.battle.position().move_number() <= tuning::DAY_MOVES + 1);
        self.battle.winner()
    }
}

#[test]
fn the_weakest_level_with_the_plain_set_wins_often_enough_in_the_first_region() {
    let (mut searcher, games) = (Searcher::new(1 << 18), repeats("CHESS_GAMES", 120) / 6);
    for challenge in [STRAYS, Challenge::Boss] {
        let wins = |&seed: &u64| {
            Table::geared(seed, RegionId::FIRST, 0).play_as(1, challenge, &mut searcher)
                == Some(Side::White)
        };
        let share = 100 * (0..games).filter(wins).count() as u64 / games;
        std::println!("level 1 wins {share}% of {challenge:?} in the first region");
        assert!(share >= 25);
    }
}

#[test]
fn the_side_with_clearly_more_power_wins_four_in_five_decided_games() {
    let (mut searcher, mut games) = (Searcher::new(1 << 18), Vec::new());
    for seed in 0.. {
        let region = RegionId::new(seed as u8 % 6).unwrap();
        let mut table = Table::geared(seed, region, (seed / 36 % 5 * 7) as u32);
        table.order(Order::Fight(EVERY_CHALLENGE[seed as usize / 6 % 6])).unwrap();
        let [ours, theirs] = Side::BOTH.map(|side| worth_of_side(table.battle.start(), side));
        let (lead, favourite) =
            (100 * ours.max(theirs) / ours.min(theirs), Side::BOTH[usize::from(theirs > ours)]);
        // A lead beyond this says nothing about the estimate.
        if (CLEARLY..150).contains(&lead) {
            games.push((
                lead,
                play_out(&mut searcher, table.battle.start().clone(), seed)
                    .map(|it| it == favourite),
            ));
        }
        if games.len() as u64 == repeats("CHESS_GAMES", 30) {
            break;
        }
    }
    let tally = |leads: core::ops::Range<i32>| {
        let count =
            |result| games.iter().filter(|it| leads.contains(&it.0) && it.1 == result).count();
        let (won, drawn, lost) = (count(Some(true)), count(None), count(Some(false)));
        std::println!("with {leads:?}% of the other's power: +{won} ={drawn} -{lost}");
        (won, lost)
    };
    tally(CLEARLY..125);
    let (won, lost) = tally(CLEARLY..150);
    assert!(won >= 4 * lost && won > games.len() / 2);
}

#[test]
fn the_same_player_with_the_same_army_does_worse_in_each_region() {
    let (mut searcher, games) = (Searcher::new(1 << 18), repeats("CHESS_GAMES", 24) / 6);
    let scores = RegionId::all().map(|region| {
        let half_points = (0..games).map(|seed| {
            // Middling gear, which is the same in every region.
            let mut table = Table::geared(seed, RegionId::new(3).unwrap(), 10);
            (table.grant().region, table.grant().tale) = (region, None);
            let winner = table.play_as(2, EVERY_CHALLENGE[seed as usize % 5], &mut searcher);
            let score = winner.map_or(1, |side| 2 * u64::from(side == Side::White));
            (score, u64::from(table.battle.position().move_number()))
        });
        let (score, moves) = half_points.fold((0, 0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
        std::println!("{}: {}% in {} moves", region.name, 50 * score / games, moves / games);
        50 * score / games
    });
    let scores: Vec<_> = scores.collect();
    // A few games can show only the broad trend.
    let step = if games < 100 { 3 } else { 1 };
    assert!(
        scores.iter().zip(&scores[step..]).all(|(before, after)| before >= after),
        "{scores:?}"
    );
    assert!(scores[0] > scores[5] + 50, "{scores:?}");
}
