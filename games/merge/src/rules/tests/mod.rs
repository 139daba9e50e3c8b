//! Tests of the rules. Boards are drawn as rows of digits, with tiers counted from 1.

mod agreement;
mod editing;
mod invariants;
mod merging;
mod modes;
mod powers;
mod reference;
mod saves;
mod undo;

use super::*;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use pentacade_core::rng::Rng;
use pentacade_core::settings::Value;

const MODES: [&str; 3] = ["garden", "classic", "daily"];

/// The defaults, changed by words such as `mode=classic spawn_tiers=1,2 tiers=5`.
fn settings(changes: &str) -> Settings {
    let mut settings = Settings::new(SETTINGS);
    let text = |word: &str| Value::Text(word.into());
    for change in changes.split_whitespace() {
        let (key, value) = match change.split_once('=').unwrap() {
            ("tiers", count) => {
                ("tier_names", Value::List(vec![text("Item"); count.parse().unwrap()]))
            }
            (key, list) if list.contains(',') => {
                (key, Value::List(list.split(',').map(text).collect()))
            }
            (key, word) => (key, text(word)),
        };
        settings.set(key, &value).unwrap();
    }
    settings
}

/// Any rules at all, with the extremes of the points.
fn any_settings(rng: &mut Rng) -> Settings {
    let (mode, side, count) = (rng.pick(&MODES), 3 + rng.below(6), 2 + rng.below(3));
    let (tiers, dealt) = (5 + rng.below(4), rng.pick(&["1,2", "1,3", "1,4", "2,3", "2,4", "3,4"]));
    let points = [*rng.pick(&["1", "1000"]); 8].join(",");
    settings(&format!(
        "mode={mode} grid_size={side} merge_count={count} tiers={tiers} spawn_tiers={dealt} \
         tier_points={points}"
    ))
}

fn board(picture: &str) -> Board {
    let mut board = Board::new(picture.split(' ').count());
    for (y, row) in picture.split(' ').enumerate() {
        for (x, item) in row.chars().enumerate() {
            board.set(Cell::new(x, y), item.to_digit(10).map(|tier| tier as usize - 1));
        }
    }
    board
}

fn picture(board: &Board) -> String {
    let item = |x, y| board.get(Cell::new(x, y)).map_or('.', |tier| (b'1' + tier as u8).into());
    let row = |y| (0..board.side()).map(|x| item(x, y)).collect();
    (0..board.side()).map(row).collect::<Vec<String>>().join(" ")
}

fn cells(places: &[(usize, usize)]) -> Cells {
    places.iter().fold(Cells::NONE, |all, &(x, y)| all | Cell::new(x, y).into())
}

fn hash(garden: &Garden) -> u64 {
    let mut hasher = StateHasher::default();
    garden.hash(&mut hasher);
    hasher.finish()
}

/// A command that is often legal and sometimes absurd.
fn any_command(garden: &Garden, rng: &mut Rng) -> Command {
    let pool = *rng.pick(&[garden.board().empty(), garden.board().cells(), Cells::NONE]);
    let cell = pool.iter().nth(rng.below(pool.len() as u32) as usize);
    let cell = cell.unwrap_or(Cell(rng.bits() as u8));
    match rng.below(16) {
        0 => Command::Undo,
        1 => Command::Shuffle,
        2 => Command::Remove(cell),
        3 | 4 => Command::Force(cell),
        _ => Command::Place(cell),
    }
}

impl Garden {
    fn showing(picture: &str) -> Self {
        Self::showing_under("", picture)
    }

    fn showing_under(changes: &str, picture: &str) -> Self {
        let board = board(picture);
        let mut garden = Self::new(0, &settings(&format!("grid_size={} {changes}", board.side())));
        garden.now.position = Position::new(board);
        garden
    }

    fn holding(mut self, power: Power) -> Self {
        self.now.position.held[power as usize] += 1;
        self
    }

    fn picture(&self) -> String {
        picture(self.board())
    }

    fn all_held(&self) -> [u32; 3] {
        Power::ALL.map(|power| self.held(power))
    }

    /// Gives a command. A refused one must change nothing and report nothing.
    fn attempt(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let (before, mut events) = (self.clone(), Queue::new(Self::MAX_EVENTS));
        let verdict = self.apply(Seat::FIRST, command, &mut events);
        assert_eq!(verdict, before.check(command));
        assert!(verdict.is_ok() || (*self == before && events.is_empty()));
        assert_eq!(events.dropped(), 0);
        verdict.map(|()| events.to_vec())
    }

    fn play(&mut self, command: Command) -> Vec<Event> {
        self.attempt(command).unwrap()
    }

    /// Places an item of `tier`, counted from 1.
    fn put(&mut self, tier: usize, x: usize, y: usize) -> Vec<Event> {
        self.now.luck.next = tier - 1;
        self.play(Command::Place(Cell::new(x, y)))
    }

    fn place_anywhere(&mut self) -> Vec<Event> {
        self.play(Command::Place(self.board().empty().iter().next().unwrap()))
    }

    fn change(&mut self, settings: &Settings) -> Vec<Event> {
        let mut events = Queue::new(Self::MAX_EVENTS);
        self.edit(settings, &mut events);
        events.to_vec()
    }
}
