//! Plays each level against the one below, and level 1 against two mindless players. It fails
//! unless the better player of each pair scores more than half.
//!
//! `chess-ladder [GAMES [FIRST [LAST]]]` plays so many games for each level from FIRST to LAST.

#[path = "common/bout.rs"]
mod bout;
#[path = "common/starts.rs"]
mod starts;

use pentacade_chess_board::{Move, Position, Side};
use pentacade_chess_search::{Level, Searcher, worth};
use pentacade_core::rng::Rng;
use std::error::Error;

const DEFAULT_GAMES: u32 = 80;
/// Games are slow from this level on, so each plays half as many as the last, down to the least.
const FIRST_SLOW_LEVEL: u8 = 8;
const LEAST_GAMES: u32 = 10;
/// A slow level resigns at this score.
const HOPELESS: i32 = -500;
const ABILITIES: u32 = 6;

#[derive(Clone, Copy, Debug)]
enum Player {
    Random,
    /// It takes the most that it can, and otherwise moves at random.
    Grabber,
    Level(u8),
}

struct Table {
    searcher: Searcher,
    rng: Rng,
}

impl Table {
    fn choose(&mut self, player: Player, position: &Position, earlier: &[u64]) -> Option<Move> {
        let mut moves = position.moves();
        self.rng.shuffle(&mut moves);
        let prize = |&legal: &Move| {
            let victim = position.victim(legal).and_then(|square| position.piece_on(square));
            victim.filter(|piece| piece.side != position.turn()).map(worth)
        };
        match player {
            Player::Random => moves.pop(),
            Player::Grabber => moves.into_iter().max_by_key(prize),
            Player::Level(number) => {
                self.searcher.start(position, earlier, Level::new(number), self.rng.bits().into());
                let verdict = bout::finish(&mut self.searcher);
                (number < FIRST_SLOW_LEVEL || verdict.score > HOPELESS).then_some(verdict.chosen)
            }
        }
    }

    /// Each start is played both ways, and one in four has abilities. Says whether `better` won.
    fn contest(&mut self, better: Player, worse: Player, games: u32) -> bool {
        let [mut wins, mut draws, mut losses] = [0; 3];
        for pair in 0..games.div_ceil(2) {
            let start = match pair % 4 {
                3 => starts::gifted(&mut self.rng, 2, ABILITIES),
                _ => starts::plain(&mut self.rng, 2),
            };
            for side in Side::BOTH {
                let winner = bout::play(start.clone(), |position, earlier| {
                    let player = if position.turn() == side { better } else { worse };
                    self.choose(player, position, earlier)
                });
                match winner {
                    Some(winner) if winner == side => wins += 1,
                    Some(_) => losses += 1,
                    None => draws += 1,
                }
            }
        }
        let share = (100 * wins + 50 * draws) / (wins + draws + losses).max(1);
        println!("{better:?} against {worse:?}: +{wins} ={draws} -{losses}, {share}%");
        wins > losses
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |place| std::env::args().nth(place);
    let games = argument(1).map_or(Ok(DEFAULT_GAMES), |text| text.parse())?;
    let first = argument(2).map_or(Ok(1), |text| text.parse())?;
    let last = argument(3).map_or(Ok(Level::COUNT), |text| text.parse())?;
    let mut all_won = true;
    for number in first.max(1)..=last.min(Level::COUNT) {
        let rng = Rng::stream(number.into(), "ladder");
        let mut table = Table { searcher: Searcher::new(2 << 20), rng };
        let halvings = (number + 1).saturating_sub(FIRST_SLOW_LEVEL);
        let games = (games >> halvings).max(games.min(LEAST_GAMES));
        let below = [Player::Level(number - 1)];
        for &worse in if number == 1 { &[Player::Random, Player::Grabber][..] } else { &below } {
            all_won &= table.contest(Player::Level(number), worse, games);
        }
    }
    if all_won { Ok(()) } else { Err("a level failed to beat the player below it".into()) }
}
