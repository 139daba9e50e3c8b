//! What holds whatever commands and edits arrive.

use super::agreement::reference_of;
use super::*;

impl Garden {
    pub(super) fn assert_sound(&self) {
        let (board, config) = (self.board(), self.config());
        assert_eq!(board.side(), config.side);
        assert_eq!(board.occupied() - board.cells(), Cells::NONE);
        let within_best: usize = (0..=self.best_tier()).map(|tier| board.items(tier).len()).sum();
        assert_eq!(within_best, board.occupied().len(), "one item a cell, none above the best");
        assert!(self.best_tier() < self.tiers() && config.dealt.contains(&self.now.luck.next));
        assert_eq!(reference_of(self).first_group(), None);

        let (most_held, most_undos) = if self.mode() == Mode::Classic { (0, 0) } else { (2, 3) };
        assert!(self.all_held().iter().all(|&held| held <= most_held));
        assert!(self.undos_left() <= most_undos);

        let on = |cell| [Command::Place(cell), Command::Remove(cell), Command::Force(cell)];
        let mut moves = board.cells().iter().flat_map(on).chain([Command::Shuffle]);
        assert_eq!(moves.any(|command| self.check(command).is_ok()), !self.is_over());
    }
}

/// What a view can work out from the events of a move alone.
#[derive(Debug, PartialEq)]
struct Picture {
    board: Board,
    points: u32,
    held: [u32; 3],
    over: bool,
}

impl Picture {
    fn of(garden: &Garden) -> Self {
        let (board, points) = (*garden.board(), garden.points());
        Self { board, points, held: garden.all_held(), over: garden.is_over() }
    }

    fn show(&mut self, event: Event) {
        assert!(!self.over, "{event:?} after the end");
        match event {
            Event::Placed { cell, tier } => self.replace(cell, None, Some(tier)),
            Event::Removed { cell, tier } => self.replace(cell, Some(tier), None),
            Event::Merged { into, members, tier, points, .. } => {
                self.swallow(into, members, points);
                self.replace(into, None, Some(tier));
            }
            Event::Jackpot { at, members, points, .. } => self.swallow(at, members, points),
            Event::Shuffled { from } => self.rearrange(&from),
            Event::Earned { power, .. } => self.held[power as usize] += 1,
            Event::Used(power) => self.held[power as usize] -= 1,
            Event::Ended => self.over = true,
            Event::Discovered { .. } => {}
            Event::Undone | Event::Edited => panic!("{event:?} in a move"),
        }
    }

    fn replace(&mut self, cell: Cell, old: Option<usize>, new: Option<usize>) {
        assert_eq!(self.board.get(cell), old);
        self.board.set(cell, new);
    }

    fn swallow(&mut self, at: Cell, members: Cells, points: u32) {
        let tier = self.board.get(at);
        assert!(tier.is_some() && members.contains(at));
        members.iter().for_each(|cell| self.replace(cell, tier, None));
        self.points = self.points.saturating_add(points);
    }

    fn rearrange(&mut self, from: &[u8; MAX_CELLS]) {
        let (before, mut sources) = (self.board, Cells::NONE);
        for cell in before.cells() {
            let source = Cell(from[cell.index()]);
            self.board.set(cell, before.get(source));
            sources = sources | source.into();
        }
        assert_eq!(sources, before.cells());
    }
}

fn give_any_command(garden: &mut Garden, rng: &mut Rng) {
    let (before, command) = (garden.clone(), any_command(garden, rng));
    match garden.attempt(command) {
        Err(refusal) => assert!(refusal.to_string().ends_with('.')),
        Ok(events) => {
            assert_ne!(hash(garden), hash(&before));
            if command != Command::Undo {
                let mut picture = Picture::of(&before);
                events.into_iter().for_each(|event| picture.show(event));
                assert_eq!(picture, Picture::of(garden));
            }
        }
    }
}

#[test]
fn random_commands_and_edits_keep_the_invariants_and_the_events_tell_all() {
    for seed in 0..300 {
        let mut rng = Rng::stream(seed, "test");
        let mut garden = Garden::new(seed, &any_settings(&mut rng));
        for _ in 0..400 {
            match rng.below(40) {
                0 => drop(garden.change(&any_settings(&mut rng))),
                1 if garden.mode() != Mode::Classic => garden.now.position.held = [2; 3],
                _ => give_any_command(&mut garden, &mut rng),
            }
            garden.assert_sound();
        }
    }
}

#[test]
fn other_seats_are_refused() {
    let (mut garden, mut rng) = (Garden::new(0, &settings("")), Rng::stream(0, "test"));
    let (before, mut events) = (garden.clone(), Queue::new(1));
    for seat in 1..=u8::MAX {
        let command = any_command(&garden, &mut rng);
        assert_eq!(garden.apply(Seat(seat), command, &mut events), Err(Refusal::NoSuchSeat));
    }
    assert_eq!((garden, events.len()), (before, 0));
}
