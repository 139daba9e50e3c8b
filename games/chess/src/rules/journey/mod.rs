//! The campaign: all that a player has and has done, between battles and during them.

mod army;
mod encounter;
mod power;
mod protocol;
mod quests;
mod raising;
mod referee;
mod spoils;
mod store;
#[cfg(test)]
mod tests;
mod trade;
mod tuning;

#[cfg(test)]
pub use army::can_be_owned;
pub use army::{Army, EVERY_SLOT, SLOTS, has_room};
pub use encounter::{Fight, boss_power};
pub use power::{of_piece as worth, of_side as worth_of_side, points};
pub use protocol::{Challenge, Denial, News, Order};
pub use quests::Stage;
pub use referee::{is_hopeless, judge, moves_to_nightfall, nerve};
pub use spoils::Spoils;
pub use trade::{Cost, asking_price, fitted, lesson_cost, selling_price, work_cost};
pub use tuning::{DUNGEON_LIVES, LEVEL_SHIFTS, MAX_RESERVE, SWIFT_MOVES, WINS_FOR_BOSS};

use super::Event;
use crate::content::{AdvancementId, Deed, MobId, PersonId, QuestId, RegionId, TaleId};
use pentacade_chess_board::{Abilities, Kind};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use tuning::MAX_COUNT;

#[derive(Clone)]
pub struct Journey {
    seed: u64,
    rng: Rng,
    pub region: RegionId,
    /// It is being told, and nothing else can happen.
    pub tale: Option<TaleId>,
    pub fight: Option<Fight>,
    pub army: Army,
    pub coins: u32,
    /// Each takes the loot of one battle.
    pub crows: u32,
    /// Every ability that has been owned.
    pub known: Abilities,
    lands: [Land; RegionId::COUNT],
    beaten: [u32; MobId::COUNT],
    deeds: [u32; Deed::COUNT],
    quests: [Stage; QuestId::COUNT],
    earned: [bool; AdvancementId::COUNT],
}

/// How the player stands in one region.
#[derive(Clone, Copy, Default)]
pub struct Land {
    pub is_visited: bool,
    pub materials: u32,
    pub wins: u32,
    pub dungeons: u32,
    pub chaos_wins: u32,
    /// The rooms cleared and the battles lost, in this attempt on the dungeon.
    pub room: u8,
    pub falls: u8,
    /// A bit for each piece of the trader's stock that is gone.
    sold: u8,
}

fn add(count: &mut u32, amount: u32) {
    *count = MAX_COUNT.min(*count + amount);
}

impl Journey {
    pub fn new(seed: u64) -> Self {
        let mut journey = Self {
            seed,
            rng: Rng::stream(seed, "journey"),
            region: RegionId::FIRST,
            tale: None,
            fight: None,
            army: Army::plain(),
            coins: 0,
            crows: 0,
            known: Abilities::NONE,
            lands: [Land::default(); RegionId::COUNT],
            beaten: [0; MobId::COUNT],
            deeds: [0; Deed::COUNT],
            quests: [Stage::Untaken; QuestId::COUNT],
            earned: [false; AdvancementId::COUNT],
        };
        journey.arrive(RegionId::FIRST);
        journey
    }

    pub fn land(&self, region: RegionId) -> &Land {
        &self.lands[region.index()]
    }

    pub fn here(&self) -> &Land {
        self.land(self.region)
    }

    pub fn count(&self, deed: Deed) -> u32 {
        self.deeds[deed as usize]
    }

    pub fn has_beaten(&self, mob: MobId) -> bool {
        self.beaten[mob.index()] > 0
    }

    /// The last region that is open.
    pub fn frontier(&self) -> RegionId {
        RegionId::all().find(|region| !self.has_beaten(region.boss)).unwrap_or(RegionId::LAST)
    }

    pub fn is_won(&self) -> bool {
        self.has_beaten(RegionId::LAST.boss)
    }

    /// Of the pieces that fight in `region`, in points.
    pub fn power(&self, region: RegionId) -> i32 {
        points(self.army.worth(region.muster))
    }

    /// Whether the piece of this index in the army fights in this region.
    pub fn fights(&self, index: usize) -> bool {
        army::is_mustered(index, self.region.muster)
    }

    /// Whether an order can be given at all.
    pub(super) fn is_free(&self) -> Result<(), Denial> {
        match (self.fight, self.tale) {
            (Some(_), _) => Err(Denial::InBattle),
            (_, Some(_)) => Err(Denial::InTale),
            _ => Ok(()),
        }
    }

    /// Carries out any order but that to fight, which needs the table.
    pub(super) fn obey(&mut self, order: Order, events: &mut Queue<Event>) -> Result<(), Denial> {
        if order != Order::GoOn || self.fight.is_some() {
            self.is_free()?;
        }
        let news = match order {
            Order::GoOn => self.tale.take().map(|_| News::TaleEnded).ok_or(Denial::NoSuchThing)?,
            Order::Travel(region) => {
                self.travel(RegionId::new(region).ok_or(Denial::NoSuchThing)?)?
            }
            Order::Talk(person) => self.talk(PersonId::new(person).ok_or(Denial::NoSuchThing)?)?,
            Order::Fight(_) => return Err(Denial::NoSuchThing),
            Order::Buy(ware) => self.buy(ware.into())?,
            Order::BuyMaterial => self.buy_material()?,
            Order::Sell(index) => self.sell(index.into())?,
            Order::Teach(index, ability) => self.teach(index.into(), ability)?,
            Order::Work(index, ability, replaced) => self.work(index.into(), ability, replaced)?,
            Order::Craft(recipe) => self.craft(recipe.into())?,
            Order::Exchange(slot, other) => {
                self.army.exchange(slot.into(), other.into())?;
                News::Rearranged
            }
            Order::FieldBest => {
                while let Some((slot, other)) = self.army.best_exchange(self.region.muster) {
                    self.army.exchange(slot, other)?;
                }
                News::Rearranged
            }
            Order::Place(slot, square) => self.place(slot.into(), square)?,
        };
        events.push(Event::Journey(news));
        self.take_stock(events);
        Ok(())
    }

    fn travel(&mut self, region: RegionId) -> Result<News, Denial> {
        if region > self.frontier() {
            return Err(Denial::RoadClosed);
        }
        self.arrive(region);
        Ok(News::Travelled)
    }

    fn arrive(&mut self, region: RegionId) {
        self.region = region;
        if !core::mem::replace(&mut self.here_mut().is_visited, true) {
            self.tale = Some(region.arrival);
        }
    }

    fn place(&mut self, slot: usize, square: u8) -> Result<News, Denial> {
        let square = super::protocol::square(square).ok_or(Denial::OutOfPlace)?;
        self.army.place(slot, square)?;
        if self.army.pieces[slot].kind == Kind::Pawn && square.rank() > 1 {
            self.tally(Deed::Advanced, 1);
        }
        Ok(News::Rearranged)
    }

    fn here_mut(&mut self) -> &mut Land {
        &mut self.lands[self.region.index()]
    }

    fn tally(&mut self, deed: Deed, amount: u32) {
        add(&mut self.deeds[deed as usize], amount);
    }
}
