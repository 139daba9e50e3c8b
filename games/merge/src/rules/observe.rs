//! What the view and the bots may ask of a game.

use super::position::Turn;
use super::tuning::{FORCE_COUNT, REWARDS};
use super::{Board, Cell, Cells, Command, Config, Event, Garden, Mode, Position, Power, Refusal};

const NEIGHBOURS: usize = 4;

impl Garden {
    /// The items on the grid.
    pub fn board(&self) -> &Board {
        &self.now.position.board
    }

    /// The mode it was started in, which no edit changes.
    pub(crate) fn mode(&self) -> Mode {
        self.config.mode
    }

    /// How many tiers there are.
    pub fn tiers(&self) -> usize {
        self.config.tiers
    }

    /// How many equal items must touch before they merge.
    pub fn merge_count(&self) -> usize {
        self.config.merge_count
    }

    /// The seed it was started from.
    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// The tier of the item to be placed next, which classic does not tell.
    pub(crate) fn next(&self) -> Option<usize> {
        self.mode().has_extras().then_some(self.now.luck.next)
    }

    /// The score.
    pub fn points(&self) -> u32 {
        self.now.position.points
    }

    /// How many items have been placed and power-ups used.
    pub fn moves(&self) -> u32 {
        self.now.moves
    }

    /// The highest tier that has been on the board, from 0.
    pub fn best_tier(&self) -> usize {
        self.now.position.best_tier
    }

    /// How many links the longest chain had.
    pub(crate) fn best_chain(&self) -> u32 {
        self.now.position.best_chain
    }

    /// How many of a power-up the player has.
    pub(crate) fn held(&self, power: Power) -> u32 {
        self.now.position.held(power)
    }

    /// The power-up that will be earned next. Classic has none.
    pub(crate) fn next_reward(&self) -> Option<Power> {
        self.mode().has_extras().then_some(REWARDS[self.now.position.next_reward])
    }

    /// How many more moves may be undone in this game.
    pub(crate) fn undos_left(&self) -> u32 {
        self.undos_left
    }

    /// The highest tier that placing alone could make, were there so many. Each link of a chain
    /// takes one of the cell's neighbours.
    pub(crate) fn tier_by_placing(&self) -> usize {
        self.config.dealt.end - 1 + NEIGHBOURS
    }

    /// Whether a move can be undone now.
    pub(crate) fn can_undo(&self) -> bool {
        self.check(Command::Undo).is_ok()
    }

    /// Whether the game has ended. Neither an undo nor an edit reopens it.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Whether `command` would be accepted.
    pub(crate) fn check(&self, command: Command) -> Result<(), Refusal> {
        require(!self.over, Refusal::Over)?;
        match command {
            Command::Place(cell) => require(self.item_on(cell)?.is_none(), Refusal::Occupied),
            _ if !self.mode().has_extras() => Err(Refusal::NotInClassic),
            Command::Undo => {
                require(self.undos_left > 0, Refusal::NoUndosLeft)?;
                require(!self.history.is_empty(), Refusal::NothingToUndo)
            }
            Command::Shuffle => {
                self.holds(Power::Shuffle)?;
                let useful = self.now.position.can_use(Power::Shuffle, &self.config);
                require(useful, Refusal::NothingToMatch)
            }
            Command::Remove(cell) => self.target(Power::Remove, cell).map(drop),
            Command::Force(cell) => {
                let tier = self.target(Power::Force, cell)?;
                require(self.board().items(tier).len() >= FORCE_COUNT, Refusal::NoTwin)
            }
        }
    }

    /// The items now on the board that a `Place` or `Force` would swallow, over its whole chain.
    /// There are none for any other command, for a refused one, or in classic.
    pub(crate) fn foresee(&self, command: Command) -> Cells {
        let (Ok(()), Some(next)) = (self.check(command), self.next()) else { return Cells::NONE };
        let mut swallowed = Cells::NONE;
        let listener = |event| {
            if let Event::Merged { members, .. } | Event::Jackpot { members, .. } = event {
                swallowed = swallowed | members;
            }
        };
        let mut turn = Turn { position: &mut self.position(), config: &self.config, listener };
        match command {
            Command::Place(cell) => turn.place(cell, next),
            Command::Force(cell) => turn.force(cell),
            Command::Undo | Command::Shuffle | Command::Remove(_) => {}
        }
        swallowed & self.board().occupied()
    }

    pub(crate) fn position(&self) -> Position {
        self.now.position
    }

    pub(crate) fn config(&self) -> &Config {
        &self.config
    }

    fn item_on(&self, cell: Cell) -> Result<Option<usize>, Refusal> {
        require(self.board().cells().contains(cell), Refusal::OffGrid)?;
        Ok(self.board().get(cell))
    }

    fn holds(&self, power: Power) -> Result<(), Refusal> {
        require(self.held(power) > 0, Refusal::NotHeld(power))
    }

    /// The tier of the item that `power` is aimed at.
    fn target(&self, power: Power, cell: Cell) -> Result<usize, Refusal> {
        self.holds(power)?;
        self.item_on(cell)?.ok_or(Refusal::NoItem)
    }
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
