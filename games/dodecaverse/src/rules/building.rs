//! A building, or the site of one.

use super::data::*;
use super::land::{Pos, Survey};
use super::program::{Rule, RuleList, Task, Work};
use super::refusal::Idleness;
use super::research::{Breakthrough, Lore, Property, Subject};
use super::stock::{LIMIT, Stock, scaled};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use nanoserde::{DeBin, SerBin};
use pentacade_core::rules::Seat;

/// What a building is called, such as "Farm 2".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct Label {
    pub kind: Kind,
    pub number: u16,
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Castle | Kind::Portal if self.number == 1 => f.write_str(self.kind.data().name),
            Kind::Station => write!(f, "Station {}", self.number),
            kind => write!(f, "{} {}", kind.data().name, self.number),
        }
    }
}

/// What only a building under construction has.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Site {
    /// In hundredths of a builder's turn. The price is paid when work starts.
    pub work: Option<u32>,
    /// The price of the truck that became it, while it can still turn back into one.
    pub truck: Option<Stock>,
    /// Where that truck, or the leader of its convoy, was built.
    pub sender: Pos,
}

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Building {
    pub(super) seat: u8,
    pub label: Label,
    pub pos: Pos,
    pub store: Stock,
    /// What vehicles are bringing.
    pub incoming: Stock,
    pub site: Option<Site>,
    pub actions_used: u32,
    pub rules: RuleList,
    /// Work ordered by hand. It comes before the rules until it is finished.
    pub ordered: Option<Work>,
    /// A Pylon's spell, and how often it was upgraded there.
    pub spell: Option<Spell>,
    pub upgrades: u32,
    /// The crystals that a Pylon has channelled, or the steps that a station has learned.
    pub progress: u32,
    /// The tile that a Pylon was casting at as the last turn ended.
    pub aim: Option<Pos>,
    /// What its walls lack, and what has been added to them.
    pub damage: u32,
    pub fortified: u32,
    /// See [`Force::wounds`](super::war::Force::wounds).
    pub(super) wounds: u8,
    pub hungry_turns: u32,
    /// Why it did no work last turn.
    pub idle: Idleness,
}

impl Building {
    pub fn owner(&self) -> Seat {
        Seat(self.seat)
    }

    pub fn kind(&self) -> Kind {
        self.label.kind
    }

    pub fn stands(&self) -> bool {
        self.site.is_none()
    }

    pub fn is_harbour(&self) -> bool {
        self.stands() && self.kind().data().harbour
    }

    /// Whether its people can leave without slowing any work much.
    pub fn has_people_to_spare(&self) -> bool {
        self.kind().data().uncapped || self.kind() == Kind::Village
    }

    /// Whether it builds `vehicle`, given the means.
    pub fn builds(&self, vehicle: Vehicle) -> bool {
        let is_yard = if vehicle.sails() {
            self.kind() == Kind::Port
        } else {
            self.kind().accepts(Good::Wood)
        };
        self.stands() && is_yard
    }

    pub fn actions_left(&self, lore: &Lore) -> u32 {
        let extra = lore.level(Subject::Building(self.kind()), Property::Actions);
        ACTIONS.saturating_add(extra).saturating_sub(self.actions_used)
    }

    /// The most of `good` that it takes in.
    pub fn cap(&self, good: Good, lore: &Lore) -> u32 {
        let kind = self.kind();
        if !self.stands() {
            LIMIT
        } else if !kind.accepts(good) {
            0
        } else if kind.data().uncapped
            || good == Good::Soldiers
            || lore.has(Breakthrough::NoCaps)
            || kind.specialises_in(good)
        {
            LIMIT
        } else {
            scaled(STORE_CAP, lore.bonus(Subject::Building(kind), Property::Capacity))
        }
    }

    pub fn room(&self, good: Good, lore: &Lore) -> u32 {
        self.cap(good, lore).saturating_sub(self.store[good])
    }

    /// What it has of `good` and what is on its way.
    pub fn expected(&self, good: Good) -> u32 {
        self.store[good] + self.incoming[good]
    }

    /// Its people, as a percentage of one worker.
    pub fn workforce(&self) -> u32 {
        let people = self.store[Good::People];
        let hands = scaled(people, 5000) + people.min(CROWD) * 50;
        if self.hungry_turns > 0 { scaled(hands, HUNGRY_PACE) } else { hands }
    }

    /// The index of the first rule that does `work`.
    pub fn rule_for(&self, work: Work) -> Option<usize> {
        self.rules.iter().position(|rule| rule.then.contains(&Task::Work(work)))
    }

    pub(super) fn usual_rules(kind: Kind, tile: Option<Survey<'_>>) -> RuleList {
        let yields = |good| tile.is_none_or(|tile| tile.yield_of(good) > 0);
        let is_usual = |recipe: &Recipe| match kind {
            Kind::Colony => *recipe == Recipe::Crystals,
            Kind::Quarry if !yields(Good::Stone) => yields(recipe.data().makes),
            _ => recipe.data().usual,
        };
        let lesson = (kind == Kind::Station).then(|| Rule::always(Task::Work(Work::Learn)));
        kind.recipes().filter(is_usual).map(Rule::making).chain(lesson).collect()
    }
}

/// What `tools` do for `workers` who use one each, in percent.
pub fn tool_bonus(tools: &Stock, workers: u32) -> u32 {
    let (mut bare, mut total) = (workers, 0);
    for tool in Good::TOOLS {
        let used = tools[tool].min(bare);
        total += u64::from(used) * u64::from(tool.data().tool_bonus);
        bare -= used;
    }
    100 + (total / u64::from(workers.max(1))) as u32
}
