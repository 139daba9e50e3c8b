//! Quests, advancements, and how near their goals are.

use super::{Denial, EVERY_SLOT, Journey, News, add, points};
use crate::content::{
    AdvancementId, Deed, Goal, Measure, MobId, PersonId, QuestId, RegionId, Site,
};
use crate::rules::Event;
use pentacade_chess_board::Ability;
use pentacade_core::queue::Queue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Untaken,
    Taken,
    Finished,
}

impl Journey {
    pub fn measure(&self, measure: Measure) -> u32 {
        let fielded = |least: usize| {
            self.army.fielded().iter().filter(|piece| piece.abilities.len() >= least).count() as u32
        };
        match measure {
            Measure::Deed(deed) => self.count(deed),
            Measure::Beaten(mob) => self.beaten[mob.index()],
            Measure::Delved(region) => self.land(region).dungeons,
            Measure::Shuffled(region) => self.land(region).chaos_wins,
            Measure::Knows(ability) => self.known.has(ability).into(),
            Measure::Known => self.known.len() as u32,
            Measure::Power => points(self.army.worth(EVERY_SLOT)) as u32,
            Measure::Gifted => fielded(1),
            Measure::Doubled => fielded(2),
            Measure::MobKinds => MobId::all().filter(|&mob| self.has_beaten(mob)).count() as u32,
            Measure::Quests => self.quests_at(Stage::Finished).count() as u32,
        }
    }

    pub fn meets(&self, goal: Goal) -> bool {
        self.measure(goal.measure) >= goal.amount
    }

    pub fn stage(&self, quest: QuestId) -> Stage {
        self.quests[quest.index()]
    }

    pub fn quests_at(&self, stage: Stage) -> impl Iterator<Item = QuestId> + Clone {
        QuestId::all().filter(move |&quest| self.stage(quest) == stage)
    }

    pub fn has_earned(&self, advancement: AdvancementId) -> bool {
        self.earned[advancement.index()]
    }

    /// The quest that `person` wants to talk about: one to hand in, or else a new one.
    pub fn topic(&self, person: PersonId) -> Option<QuestId> {
        let theirs = |stage| self.quests_at(stage).filter(move |quest| quest.giver == person);
        let is_due =
            |quest: &QuestId| quest.after.is_none_or(|it| self.stage(it) == Stage::Finished);
        let done = theirs(Stage::Taken).find(|quest| self.meets(quest.goal));
        done.or_else(|| theirs(Stage::Untaken).find(is_due))
    }

    /// Where to go for a goal, if it is met in any one place.
    pub fn whereabouts(&self, measure: Measure) -> Option<(RegionId, Site)> {
        match measure {
            Measure::Beaten(mob) => Some(mob.home()),
            Measure::Delved(region) => Some((region, Site::Dungeon)),
            Measure::Shuffled(region) => Some((region, Site::Rift)),
            Measure::Knows(ability) => Self::source(ability),
            Measure::Deed(Deed::Bought | Deed::Sold) => Some((self.region, Site::Trader)),
            Measure::Deed(Deed::Taught) | Measure::Power => Some((self.region, Site::Sage)),
            Measure::Deed(Deed::Crafted | Deed::Worked) => Some((self.region, Site::Station)),
            _ => None,
        }
    }

    /// The first place that adds `ability` to a piece.
    pub fn source(ability: Ability) -> Option<(RegionId, Site)> {
        RegionId::all().find_map(|region| match () {
            () if region.teaches.has(ability) => Some((region, Site::Sage)),
            () if region.works.has(ability) => Some((region, Site::Station)),
            () => None,
        })
    }

    pub(super) fn talk(&mut self, person: PersonId) -> Result<News, Denial> {
        if person.home().0 != self.region {
            return Err(Denial::NoSuchThing);
        }
        let quest = self.topic(person).ok_or(Denial::NothingToSay)?;
        if self.stage(quest) == Stage::Untaken {
            self.quests[quest.index()] = Stage::Taken;
            return Ok(News::Offered(quest));
        }
        if let Some(unit) = quest.unit {
            self.army.pieces.try_push(unit).map_err(|_| Denial::ReserveFull)?;
        }
        self.quests[quest.index()] = Stage::Finished;
        add(&mut self.coins, quest.coins);
        add(&mut self.here_mut().materials, quest.materials);
        Ok(News::Rewarded(quest))
    }

    /// Notes the abilities that are new, and grants the advancements that are due.
    pub(super) fn take_stock(&mut self, events: &mut Queue<Event>) {
        let owned = self.army.pieces.iter().flat_map(|piece| piece.abilities.iter());
        self.known = self.known.iter().chain(owned).collect();
        for advancement in AdvancementId::all() {
            if !self.has_earned(advancement) && self.meets(advancement.goal) {
                self.earned[advancement.index()] = true;
                events.push(Event::Journey(News::Earned(advancement)));
            }
        }
    }
}
