//! What a player can see of a game, and how each move changes it. The bots plan on copies.

use super::board::Group;
use super::shuffle::Shuffle;
use super::tuning::{FORCE_COUNT, MAX_HELD, REWARDED_LINK, REWARDED_TIERS, REWARDS};
use super::{Board, Cell, Cells, Config, Event, Power};
use pentacade_core::rng::Rng;

/// Between moves, no group on the board is large enough to merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub board: Board,
    pub points: u32,
    /// The highest tier that has been on the board.
    pub best_tier: usize,
    pub best_chain: u32,
    pub(super) held: [u32; Power::ALL.len()],
    /// Whose turn it is among the [`REWARDS`].
    pub(super) next_reward: usize,
}

impl Position {
    pub(super) fn new(board: Board) -> Self {
        let best_tier = board.occupied().iter().filter_map(|cell| board.get(cell)).max();
        Self {
            board,
            points: 0,
            best_tier: best_tier.unwrap_or(0),
            best_chain: 0,
            held: [0; _],
            next_reward: 0,
        }
    }

    pub fn held(&self, power: Power) -> u32 {
        self.held[power as usize]
    }

    /// Whether `power` is held and has something to work on. If so, it frees a cell.
    pub fn can_use(&self, power: Power, config: &Config) -> bool {
        let alike = match power {
            Power::Shuffle => config.merge_count,
            Power::Remove => 1,
            Power::Force => FORCE_COUNT,
        };
        self.held(power) > 0 && self.board.tier_with(alike).is_some()
    }

    /// Whether no move is left.
    pub fn is_stuck(&self, config: &Config) -> bool {
        self.board.empty().is_empty()
            && !Power::ALL.into_iter().any(|power| self.can_use(power, config))
    }

    /// The position after `make` has moved, with nothing reported.
    pub fn after(mut self, config: &Config, make: impl FnOnce(&mut Turn<'_, Unheard>)) -> Self {
        make(&mut Turn { position: &mut self, config, listener: Unheard });
        self
    }
}

/// Whoever is told of events.
pub(crate) trait Listener {
    fn hear(&mut self, event: Event);
}

impl<F: FnMut(Event)> Listener for F {
    fn hear(&mut self, event: Event) {
        self(event);
    }
}

/// Nobody, so that a bot's search does not pay for events.
pub(crate) struct Unheard;

impl Listener for Unheard {
    fn hear(&mut self, _: Event) {}
}

/// Makes a move, which must be legal, and everything that follows from it.
pub(crate) struct Turn<'a, L> {
    pub(super) position: &'a mut Position,
    pub(super) config: &'a Config,
    pub(super) listener: L,
}

impl<L: Listener> Turn<'_, L> {
    pub fn place(&mut self, cell: Cell, tier: usize) {
        self.position.board.add(tier, cell.into());
        self.position.best_tier = self.position.best_tier.max(tier);
        self.listener.hear(Event::Placed { cell, tier });
        if let Some(group) = self.ripe_group(cell, tier) {
            self.chain(group);
        }
    }

    pub fn remove(&mut self, cell: Cell) {
        let Some(tier) = self.position.board.get(cell) else { return };
        self.spend(Power::Remove);
        self.position.board.take(tier, cell.into());
        self.listener.hear(Event::Removed { cell, tier });
    }

    pub fn force(&mut self, at: Cell) {
        let Some(tier) = self.position.board.get(at) else { return };
        self.spend(Power::Force);
        self.chain(Group { at, tier, members: self.position.board.items(tier) });
    }

    pub fn shuffle(&mut self, rng: &mut Rng) {
        self.spend(Power::Shuffle);
        let Shuffle { board, from } =
            Shuffle::new(&self.position.board, self.config.merge_count, rng);
        self.position.board = board;
        self.listener.hear(Event::Shuffled { from });
        self.settle();
    }

    /// Merges every group: the lowest tier first, then in reading order. Each merges into its
    /// first cell and starts a chain there, which runs to its end before the next is looked for.
    pub(super) fn settle(&mut self) {
        while let Some(group) = self.position.board.first_group(self.config.merge_count) {
            self.chain(group);
        }
    }

    /// The group around an item, if it is large enough to merge.
    fn ripe_group(&self, at: Cell, tier: usize) -> Option<Group> {
        let group = self.position.board.group(at, tier);
        (group.members.len() >= self.config.merge_count).then_some(group)
    }

    /// Merges `first`, and then the new item for as long as it has a group.
    fn chain(&mut self, first: Group) {
        let (mut next, mut link) = (Some(first), 0);
        while let Some(group) = next {
            link += 1;
            next = self.merge(group, link).and_then(|tier| self.ripe_group(group.at, tier));
            if link == REWARDED_LINK {
                self.earn(group.at);
            }
        }
        self.position.best_chain = self.position.best_chain.max(link);
    }

    /// Returns the tier made, which a jackpot has not.
    fn merge(&mut self, Group { at, tier, members }: Group, link: u32) -> Option<usize> {
        let points = self.config.points(tier, members.len(), link);
        self.position.points = self.position.points.saturating_add(points);
        self.position.board.take(tier, members);
        if tier == self.config.top_tier() {
            self.listener.hear(Event::Jackpot { at, members, link, points });
            return None;
        }
        let tier = tier + 1;
        self.position.board.add(tier, Cells::from(at));
        self.listener.hear(Event::Merged { into: at, members, tier, link, points });
        if tier > self.position.best_tier {
            self.discover(tier, at);
        }
        Some(tier)
    }

    fn discover(&mut self, tier: usize, at: Cell) {
        self.position.best_tier = tier;
        if tier >= self.config.dealt.end {
            self.listener.hear(Event::Discovered { tier });
            if tier + REWARDED_TIERS >= self.config.tiers {
                self.earn(at);
            }
        }
    }

    fn earn(&mut self, at: Cell) {
        if !self.config.mode.has_extras() {
            return;
        }
        let power = REWARDS[self.position.next_reward];
        self.position.next_reward = (self.position.next_reward + 1) % REWARDS.len();
        if self.position.held(power) < MAX_HELD {
            self.position.held[power as usize] += 1;
            self.listener.hear(Event::Earned { power, at });
        }
    }

    fn spend(&mut self, power: Power) {
        self.position.held[power as usize] -= 1;
        self.listener.hear(Event::Used(power));
    }
}
