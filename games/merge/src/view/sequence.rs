//! The game as it is shown. The rules settle a whole move at once, and this plays its events out
//! one after another. It hurries when the player is ahead, and never holds them up.

use super::layout::{PITCH, spot};
use crate::rules::{Board, Event, Garden, Power};
use arrayvec::ArrayVec;

/// The most events that wait to be shown. Beyond that the picture jumps to the present.
const MAX_WAITING: usize = 128;
/// How much faster events pass for each move that waits behind them.
const HURRY: f32 = 2.5;

/// What the readouts say while a move is still being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub board: Board,
    pub points: u32,
    pub held: [u32; 3],
    pub best_tier: usize,
}

impl Shown {
    fn of(garden: &Garden) -> Self {
        let held = Power::ALL.map(|power| garden.held(power));
        Self {
            board: *garden.board(),
            points: garden.points(),
            held,
            best_tier: garden.best_tier(),
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Placed { cell, tier } => self.board.set(cell, Some(tier)),
            Event::Merged { members, points, .. } | Event::Jackpot { members, points, .. } => {
                members.iter().for_each(|cell| self.board.set(cell, None));
                self.points = self.points.saturating_add(points);
            }
            Event::Removed { cell, .. } => self.board.set(cell, None),
            Event::Shuffled { from } => {
                let before = self.board;
                for cell in before.cells().iter() {
                    self.board.set(cell, before.get(crate::rules::Cell(from[usize::from(cell.0)])));
                }
            }
            Event::Earned { power, .. } => self.held[power as usize] += 1,
            Event::Used(power) => {
                self.held[power as usize] = self.held[power as usize].saturating_sub(1);
            }
            Event::Discovered { .. } | Event::Undone | Event::Edited | Event::Ended => {}
        }
        if let Event::Merged { into, tier, .. } = event {
            self.board.set(into, Some(tier));
        }
        if let Event::Merged { tier, .. } | Event::Placed { tier, .. } = event {
            self.best_tier = self.best_tier.max(tier);
        }
    }
}

pub struct Sequence {
    pub shown: Shown,
    waiting: ArrayVec<Event, MAX_WAITING>,
    /// Seconds into the first waiting event's wind-up; negative during the pause before it.
    clock: f32,
}

impl Sequence {
    pub fn new(garden: &Garden) -> Self {
        Self { shown: Shown::of(garden), waiting: ArrayVec::new(), clock: 0.0 }
    }

    pub fn push(&mut self, event: Event) {
        // Whatever is dropped is made good when the queue runs dry.
        let _ = self.waiting.try_push(event);
    }

    /// Forgets what is waiting, and shows `garden` as it is.
    pub fn jump_to(&mut self, garden: &Garden) {
        *self = Self::new(garden);
    }

    pub fn is_settled(&self) -> bool {
        self.waiting.is_empty()
    }

    /// The event that is about to take effect, and how near it is, from 0 to 1.
    pub fn winding_up(&self) -> Option<(Event, f32)> {
        let &event = self.waiting.first()?;
        (self.clock > 0.0).then(|| (event, (self.clock / wind_up(event)).min(1.0)))
    }

    /// What is still to come of the move being shown.
    pub fn rest_of_move(&self) -> impl Iterator<Item = Event> {
        self.waiting.iter().copied().take_while(|&event| !begins_move(event))
    }

    /// Whether another move is waiting.
    pub fn is_hurried(&self) -> bool {
        self.waiting.iter().copied().any(begins_move)
    }

    pub fn pass(&mut self, seconds: f32) {
        let moves_waiting = self.waiting.iter().filter(|&&event| begins_move(event)).count();
        self.clock += seconds * (1.0 + HURRY * moves_waiting as f32);
    }

    /// The next event whose time has come, which is then part of what is shown.
    pub fn take_due(&mut self, garden: &Garden) -> Option<Event> {
        let Some(&event) = self.waiting.first() else {
            self.jump_to(garden);
            return None;
        };
        // A tap is answered at once, with no pause after the move before.
        if begins_move(event) {
            self.clock = 0.0;
        } else if self.clock < wind_up(event) && wind_up(event) > 0.0 {
            return None;
        }
        self.clock -= wind_up(event) + pause_after(event);
        self.shown.apply(self.waiting.remove(0));
        Some(event)
    }
}

fn begins_move(event: Event) -> bool {
    matches!(event, Event::Placed { .. } | Event::Used(_))
}

/// Seconds of motion before an event takes effect.
fn wind_up(event: Event) -> f32 {
    match event {
        Event::Merged { into, members, .. } => {
            let reach = members.iter().map(|cell| spot(cell).distance(spot(into)) / PITCH);
            0.08 + 0.05 * reach.fold(0.0, f32::max)
        }
        Event::Jackpot { .. } => 0.45,
        Event::Shuffled { .. } => 0.5,
        Event::Removed { .. } => 0.24,
        Event::Ended => 0.25,
        _ => 0.0,
    }
}

/// Seconds to see what an event has done, before the next begins.
fn pause_after(event: Event) -> f32 {
    match event {
        Event::Placed { .. } => 0.1,
        Event::Merged { .. } | Event::Shuffled { .. } => 0.12,
        _ => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pentacade_core::clock::TICK_SECONDS;
    use pentacade_core::rules::Rules;
    use pentacade_core::session::{Session, Setup, Simulation};
    use pentacade_core::settings::Settings;

    #[test]
    fn playing_the_events_out_arrives_at_the_real_game() {
        for (seed, bot) in [(1, "greedy"), (2, "random"), (3, "random")] {
            let setup = Setup::new(seed, Settings::new(Garden::SETTINGS)).with_bot(bot);
            let mut game = Session::<Garden>::new(setup);
            let mut sequence = Sequence::new(game.rules());
            while !game.finished() {
                game.step();
                game.events().iter().for_each(|&event| sequence.push(event));
                game.clear_events();
                sequence.pass(TICK_SECONDS);
                // Stopping short of the empty queue, which would copy the answer.
                while !sequence.is_settled() && sequence.take_due(game.rules()).is_some() {}
                if sequence.is_settled() {
                    assert_eq!(sequence.shown, Shown::of(game.rules()));
                }
            }
            assert!(sequence.shown.points > 0);
        }
    }
}
