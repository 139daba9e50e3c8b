//! Damaged position text is refused, or makes a position that plays.

use crate::agreement::random_layout;
use crate::dice::Dice;
use pentacade_chess_board::{Ability, Position, Square};

const TEXTS: usize = 3_000;
const MUTANTS_OF_EACH: usize = 12;

/// Plays a few plies, in which every position must be sound and must round-trip.
fn wander(dice: &mut Dice, mut position: Position, plies: usize) -> Position {
    for _ in 0..plies {
        let text = position.to_string();
        let read: Position = text.parse().unwrap_or_else(|flaw| panic!("{text}: {flaw}"));
        assert!(read == position && read.hash() == position.hash(), "{text} is read as {read}");
        let moves = position.moves();
        assert_eq!(moves.len(), position.count_moves() as usize, "{text}");
        if moves.is_empty() {
            assert_eq!(position.ending(&[]), Some(position.ending_without_moves()));
            break;
        }
        // A capture is where a false effect would do harm.
        let capture = moves.iter().find(|&&it| position.victim(it).is_some_and(|at| at != it.to()));
        position = position.after(capture.copied().unwrap_or_else(|| dice.pick(&moves)));
        assert!(Position::new(&position.layout()).is_ok(), "{text} leads to {position}");
    }
    position
}

fn entry(dice: &mut Dice, position: &Position) -> String {
    let pieces: Vec<_> = position.occupied().into_iter().collect();
    let (piece, any) = (dice.pick(&pieces), Square::new(dice.below(64) as u8));
    let origin = piece.offset(dice.pick(&[-2, 0, 0, 2]), dice.pick(&[-2, 2])).unwrap_or(any);
    let own = dice.pick(&["", "", "own-", "move=2 own-"]);
    match dice.below(7) {
        0 => format!("{piece}={}", dice.pick(Ability::ALL)),
        1 => format!("{piece}={}", dice.pick(&["moved", "unmoved"])),
        2 => format!("{own}{}={piece}", dice.pick(&["shock", "chivalry"])),
        3 => format!("{own}{}={any}", dice.pick(&["scent", "shadow"])),
        4 => format!("{own}last={any}{piece}"),
        5 => format!("{own}double={origin}{piece}"),
        _ => "move=2".to_owned(),
    }
}

fn mutate(dice: &mut Dice, position: &Position) -> String {
    let alphabet: Vec<_> = "kqrbnpKQRBNPacdehAH0123456789/|=+- \tw\0é♞".chars().collect();
    let mut text: Vec<_> = position.to_string().chars().collect();
    for _ in 0..=dice.below(2) {
        let (at, other) = (dice.below(text.len()), dice.below(text.len()));
        match dice.below(9) {
            0 => text.insert(at, dice.pick(&alphabet)),
            1 => text[at] = dice.pick(&alphabet),
            2 => text.swap(at, other),
            3 => text.truncate(at + 1),
            4 => drop(text.drain(at.min(other)..at.max(other))),
            _ => {
                let bar = if text.contains(&'|') { " " } else { " | " };
                text.extend(bar.chars().chain(entry(dice, position).chars()));
            }
        }
    }
    text.into_iter().collect()
}

#[test]
fn damaged_text_is_refused_or_plays() {
    let (mut dice, mut accepted, mut refused) = (Dice(2), 0, 0);
    for _ in 0..TEXTS {
        let Ok(start) = Position::new(&random_layout(&mut dice)) else { continue };
        let original = wander(&mut dice, start, 3);
        for _ in 0..MUTANTS_OF_EACH {
            match mutate(&mut dice, &original).parse::<Position>() {
                Ok(position) => {
                    wander(&mut dice, position, 4);
                    accepted += 1;
                }
                Err(flaw) => refused += usize::from(!flaw.to_string().is_empty()),
            }
        }
    }
    println!("{accepted} accepted, {refused} refused");
    assert!(accepted > TEXTS / 2 && refused > TEXTS);
}
