//! The bitboards against the plain [`Reference`], over whole games.

use super::reference::{Grid, Reference};
use super::*;
use core::array;

/// Five, so that they meet every mode and number of tiers.
const DEALT: [&str; 5] = ["1,3", "1,2", "1,4", "2,4", "3,4"];
const GAMES_EACH: u64 = 3;
/// Roomy settings may never end.
const MAX_COMMANDS: usize = 1200;

pub(super) fn reference_of(garden: &Garden) -> Reference {
    Reference {
        side: garden.board().side(),
        merge_count: garden.merge_count(),
        tiers: garden.tiers(),
        highest_dealt: garden.config.dealt.end,
        classic: garden.mode() == Mode::Classic,
        grid: grid_of(garden.board()),
        best_tier: grid_of(garden.board()).into_iter().flatten().fold(1, usize::max),
        ..Reference::default()
    }
}

fn grid_of(board: &Board) -> Grid {
    array::from_fn(|y| array::from_fn(|x| board.get(Cell::new(x, y)).map_or(0, |tier| tier + 1)))
}

/// Makes the same move. Only what was left to chance is taken from the `events`.
fn follow(reference: &mut Reference, command: Command, events: &[Event]) {
    match (command, events) {
        (Command::Place(cell), [Event::Placed { tier, .. }, ..]) => {
            reference.place(cell.x(), cell.y(), tier + 1);
        }
        (Command::Shuffle, [_, Event::Shuffled { from }, ..]) => reference.shuffle(from),
        (Command::Remove(cell), _) => reference.remove(cell.x(), cell.y()),
        (Command::Force(cell), _) => reference.force(cell.x(), cell.y()),
        _ => panic!("{command:?} reported {events:?}"),
    }
}

fn compare_a_game(seed: u64, changes: &str) {
    let (mut garden, mut rng) = (Garden::new(seed, &settings(changes)), Rng::stream(seed, changes));
    let (mut reference, mut earlier) = (reference_of(&garden), Vec::new());
    for step in 0..MAX_COMMANDS {
        // Random play earns few power-ups, so all but one game in each setting is given more.
        if seed > 0 && step % 50 == 0 && !reference.classic && !garden.is_over() {
            let power = *rng.pick(&Power::ALL) as usize;
            (garden.now.position.held[power], reference.held[power]) = (2, 2);
        }
        let command = any_command(&garden, &mut rng);
        let Ok(events) = garden.attempt(command) else { continue };
        if command == Command::Undo {
            reference = earlier.pop().unwrap();
        } else {
            earlier.push(reference.clone());
            follow(&mut reference, command, &events);
        }
        let Reference { grid, points, best_tier, best_chain, held, .. } = reference;
        let records = (garden.points(), garden.best_tier() + 1, garden.best_chain());
        assert_eq!(
            (grid_of(garden.board()), records, garden.all_held(), garden.is_over()),
            (grid, (points, best_tier, best_chain), held, reference.is_over()),
            "seed {seed}, {changes}, step {step}: {command:?}"
        );
    }
}

#[test]
fn every_grid_size_merge_count_tier_count_and_mode_agrees_with_the_reference() {
    let mut dealt = DEALT.into_iter().cycle();
    for side in 3..=8 {
        for count in 2..=4 {
            for tiers in 5..=8 {
                for mode in MODES {
                    let dealt = dealt.next().unwrap();
                    let changes = format!(
                        "grid_size={side} merge_count={count} tiers={tiers} mode={mode} \
                         spawn_tiers={dealt}"
                    );
                    (0..GAMES_EACH).for_each(|seed| compare_a_game(seed, &changes));
                }
            }
        }
    }
}
