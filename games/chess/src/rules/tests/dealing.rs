//! Random armies.

use super::*;
use crate::settings::MAX_ABILITIES;
use pentacade_chess_board::{Abilities, Ability, Bitboard, Piece};
use std::string::ToString;

fn deal(seed: u64, changes: &[(&str, &str)]) -> Position {
    Position::new(
        &Config::of(&settings(changes), false).armies.deal(&mut Rng::stream(seed, "test")),
    )
    .unwrap()
}

#[test]
fn without_abilities_it_is_chess_or_chess960() {
    assert_eq!(deal(0, &[PLAIN]), Position::start());
    let shuffled = deal(0, &[PLAIN, ("start", "chess960")]);
    assert!(
        shuffled != Position::start()
            && (0..960).any(|number| Layout::chess960(number) == shuffled.layout())
    );
}

#[test]
fn every_deal_is_as_large_as_asked_and_starts_quietly() {
    let mut seen = Abilities::NONE;
    for seed in 0..400 {
        let count = seed as usize % MAX_ABILITIES as usize + 1;
        let (armies, start) = (
            ["mirrored", "different"][seed as usize / 24 % 2],
            ["standard", "chess960"][seed as usize / 48 % 2],
        );
        let position =
            deal(seed, &[("abilities", &count.to_string()), ("armies", armies), ("start", start)]);
        assert!(!position.in_check(), "{position}");
        assert!(
            position.moves().iter().all(|&first| position.after(first).count_moves() > 0),
            "{position}"
        );
        for side in Side::BOTH {
            let pieces = position
                .army(side)
                .into_iter()
                .map(|square| (square, position.piece_on(square).unwrap()));
            assert_eq!(pieces.clone().count(), 16);
            assert_eq!(
                pieces.clone().map(|(_, piece)| piece.abilities.len()).sum::<usize>(),
                count,
                "{position}"
            );
            let king = position.piece_on(position.king(side)).unwrap();
            for (square, piece) in pieces {
                assert!(piece.abilities.len() <= 2);
                assert!(
                    start == "chess960" || piece.starting_squares(king).has(square),
                    "{position}"
                );
            }
        }
        seen = seen.iter().chain(position.abilities().iter()).collect();
        assert!(count >= 12 || !position.abilities().has(Ability::Rapid));
    }
    assert_eq!(seen.len(), Ability::COUNT);
}

#[test]
fn mirrored_armies_are_equal_and_others_are_not() {
    let is_mirrored = |position: Position| {
        Bitboard::ALL.into_iter().all(|square| {
            let swapped =
                position.piece_on(square).map(|piece| Piece { side: !piece.side, ..piece });
            swapped == position.piece_on(square.seen_by(Side::Black))
        })
    };
    assert!((0..20).all(|seed| is_mirrored(deal(seed, &[]))));
    assert!(!(0..20).any(|seed| is_mirrored(deal(seed, &[("armies", "different")]))));
}
