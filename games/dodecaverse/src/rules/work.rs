//! A building's own work: making goods, research and learning.

use super::building::Building;
use super::data::*;
use super::land::Pos;
use super::ledger::{Drain, Source};
use super::outlook::Outlook;
use super::program::Work;
use super::protocol::{Deed, News};
use super::refusal::Refusal;
use super::research::{Project, Property, Study, Subject};
use super::state::State;
use super::stock::{Stock, capped, due, scaled};

/// One of these joins a lesson's goods, by the volcano's place.
const LESSON_EXTRAS: [Good; 3] = [Good::Steel, Good::Glass, Good::Oil];

/// Whether work that was done is now finished.
pub type Finished = bool;

impl Outlook<'_> {
    /// Whether `work` is of the kind that `building` does.
    pub fn can_do(self, building: &Building, work: Work) -> Result<(), Refusal> {
        let kind = building.kind();
        let suits = match work {
            Work::Make(recipe) => kind.recipes().any(|it| it == recipe),
            Work::Research(project) => {
                kind == Kind::University && project.makes_sense() && self.has(project.is_martial())
            }
            Work::Repair => self.is_at_war(),
            Work::Fortify => self.is_at_war() && kind.accepts(Good::Stone),
            Work::Learn => kind == Kind::Station,
            Work::Cast(_) | Work::Upgrade => kind == Kind::Pylon,
        };
        match work {
            _ if !suits => Err(Refusal::Unsuited),
            Work::Make(recipe) if !self.lore().allows(recipe) => Err(Refusal::Locked),
            Work::Make(recipe) if self.tile_yield(building, recipe) == 0 => {
                Err(Refusal::Barren(recipe.data().makes))
            }
            Work::Research(project) if self.lore().steps_for(project).is_none() => {
                Err(Refusal::AlreadyLearned)
            }
            Work::Repair if building.damage == 0 => Err(Refusal::Undamaged),
            Work::Cast(target) => self.can_cast(building, target),
            Work::Upgrade if building.spell.is_none() => Err(Refusal::NoSpell),
            _ => Ok(()),
        }
    }

    /// In percent.
    fn tile_yield(self, building: &Building, recipe: Recipe) -> u32 {
        let of = |good| self.survey(building.pos).map_or(0, |survey| survey.yield_of(good));
        match recipe {
            Recipe::People => of(Good::Food).max(LEAST_YIELD),
            Recipe::Deer => of(Good::Food),
            _ if recipe.data().from_tile => of(recipe.data().makes),
            _ => 100,
        }
    }

    /// What traits, research, magic and a catalyst add to `work`, in percent.
    fn work_bonus(self, building: &Building, work: Work) -> u32 {
        let (kind, player, survey) = (building.kind(), self.player(), self.survey(building.pos));
        let is_catalysed = kind.data().catalyst.is_some_and(|good| building.store[good] > 0);
        let of_work = match work {
            Work::Make(recipe) => match (recipe.data(), survey) {
                (data, Some(it)) if data.from_tile => self.harvest_bonus(it.terrain, data.makes),
                (data, _) => {
                    let magic =
                        if recipe == Recipe::People { player.aura(Spell::Cradle) } else { 100 };
                    scaled(player.lore.bonus(Subject::Good(data.makes), Property::Yield), magic)
                }
            },
            Work::Research(_) | Work::Learn => player.aura(Spell::Epiphany),
            Work::Cast(_) | Work::Upgrade => 100,
            Work::Repair | Work::Fortify => return 100,
        };
        let of_building = [
            survey.map_or(100, |survey| survey.favour(kind)),
            player.lore.bonus(Subject::Building(kind), Property::Yield),
            100 + CATALYST_BONUS * u32::from(is_catalysed),
        ];
        of_building.into_iter().fold(of_work, scaled)
    }

    /// The goods or steps that `work` gives while nothing is lacking, in hundredths a turn.
    pub fn work_rate(self, building: &Building, work: Work) -> u32 {
        let each = |rate| scaled(building.workforce(), rate);
        let plain = match work {
            Work::Make(Recipe::People) => {
                let parents = building.store[Good::People].min(VILLAGE_PARENTS);
                let rate = VILLAGE_BASE_RATE + parents * Recipe::People.data().rate;
                scaled(rate, self.tile_yield(building, Recipe::People))
            }
            Work::Make(recipe) => {
                scaled(each(recipe.data().rate), self.tile_yield(building, recipe))
            }
            Work::Research(_) => each(SCHOLAR_RATE),
            Work::Learn => each(LESSON_RATE),
            Work::Repair => each(REPAIR_RATE),
            Work::Fortify => each(FORTIFY_RATE),
            Work::Cast(_) | Work::Upgrade => each(CHANNEL_RATE),
        };
        scaled(plain, self.work_bonus(building, work))
    }

    /// What each good or step of `work` uses up, research aside.
    pub(crate) fn inputs(self, building: &Building, work: Work) -> Stock {
        match work {
            Work::Make(recipe) => recipe.data().inputs,
            Work::Research(project) => project.basket(),
            Work::Learn => self.lesson(building.pos).map_or(Stock::EMPTY, |(_, basket)| basket),
            Work::Cast(_) | Work::Upgrade => Stock::of(&[(Good::Crystals, 1)]),
            Work::Fortify => FORTIFICATION,
            Work::Repair => Stock::EMPTY,
        }
    }

    /// The volcano that a tile is a slope of.
    pub fn volcano_by(self, pos: Pos) -> Option<Pos> {
        self.torus().square(pos, 1).find(|&pos| self.terrain(pos) == Some(Terrain::Volcano))
    }

    /// The spell that a station on `pos` learns, and what each step of that takes.
    pub fn lesson(self, pos: Pos) -> Option<(Spell, Stock)> {
        let (volcano, mut basket) = (self.volcano_by(pos)?, LESSON);
        basket[LESSON_EXTRAS[(volcano.x + volcano.y) as usize % LESSON_EXTRAS.len()]] += 1;
        Some((self.spell_of(volcano)?, basket))
    }
}

impl State {
    /// One turn of `work`. The caller spends the action.
    pub fn work(&mut self, index: usize, work: Work) -> Result<Finished, Refusal> {
        let building = &self.buildings[index];
        let outlook = self.outlook(building.owner());
        outlook.can_do(building, work)?;
        if building.store[Good::People] == 0 {
            return Err(Refusal::NoPeople);
        }
        let batches = due(outlook.work_rate(building, work), self.turn);
        match work {
            Work::Make(recipe) => self.make(index, recipe, batches).map(|()| true),
            Work::Research(project) => self.research(index, project, batches),
            Work::Learn => self.learn(index, batches),
            Work::Repair => self.repair(index, batches),
            Work::Fortify => self.fortify(index, batches),
            Work::Cast(_) | Work::Upgrade => self.channel(index, work, batches),
        }
    }

    /// Uses up `basket` up to `wanted` times, and returns how many times that was.
    pub fn consume(
        &mut self,
        index: usize,
        basket: Stock,
        wanted: u32,
        drain: Drain,
    ) -> Result<u32, Refusal> {
        self.consume_thriftily(index, basket, [100, 0], wanted, drain)
    }

    /// The same where a basket goes `thrift` percent as far. It pays for these as the next after
    /// `earlier` ones, so that what is saved adds up however few are made at a time.
    fn consume_thriftily(
        &mut self,
        index: usize,
        basket: Stock,
        [thrift, earlier]: [u64; 2],
        wanted: u32,
        drain: Drain,
    ) -> Result<u32, Refusal> {
        let (building, player) = self.estate(index);
        let (earlier, mut batches) = (earlier % thrift, wanted);
        let paid = |each: u32, count: u64| (count * u64::from(each) * 100).div_ceil(thrift);
        for (good, each) in basket.iter() {
            let means = u64::from(building.store[good]) + paid(each, earlier);
            let affordable = capped(means * thrift / (u64::from(each) * 100) - earlier);
            if affordable == 0 {
                return Err(Refusal::OutOf { at: building.label, good });
            }
            batches = batches.min(affordable);
        }
        for (good, each) in basket.iter() {
            let used = paid(each, earlier + u64::from(batches)) - paid(each, earlier);
            player.ledger.spend(&mut building.store, good, capped(used), drain);
        }
        Ok(batches)
    }

    fn make(&mut self, index: usize, recipe: Recipe, batches: u32) -> Result<(), Refusal> {
        let (building, data) = (&self.buildings[index], recipe.data());
        let (seat, pos, good) = (building.owner(), building.pos, data.makes);
        let outlook = self.outlook(seat);
        let room = building.room(good, outlook.lore());
        let is_spent = outlook.survey(pos).is_none_or(|survey| outlook.reserve(&survey, true) == 0);
        let kept = match recipe {
            Recipe::People => {
                Some((Good::Food, scaled(outlook.appetite(building), VILLAGE_LARDER_TURNS)))
            }
            Recipe::Soldiers => Some((Good::People, DRILLMASTERS)),
            _ => None,
        };
        let spare = kept.map(|(good, kept)| {
            (good, building.store[good].saturating_sub(kept) / data.inputs[good])
        });
        let batches = spare.map_or(batches, |(_, most)| batches.min(most));
        let amount = if room == 0 {
            return Err(Refusal::Full { at: building.label, good });
        } else if recipe == Recipe::People && building.hungry_turns > 0 {
            return Err(Refusal::Hungry);
        } else if let Some((good, 0)) = spare {
            return Err(Refusal::NoneToSpare { at: building.label, good });
        } else if !data.from_tile || data.at == Kind::Farm {
            let thrift = outlook.lore().bonus(Subject::Good(good), Property::Cost).into();
            let earlier = outlook.player().ledger.account(good).made(Source::Produced);
            let wanted = batches.min(room);
            self.consume_thriftily(index, data.inputs, [thrift, earlier], wanted, Drain::Refined)?
        } else if is_spent {
            return Err(Refusal::Spent);
        } else {
            let bonus = outlook.work_bonus(building, Work::Make(recipe));
            self.extract(seat, pos, good, [batches.min(room), bonus], true)
        };
        let (building, player) = self.estate(index);
        player.ledger.make(&mut building.store, good, amount, Source::Produced);
        if amount > 0 {
            self.show(seat, pos, Deed::Made(good, amount));
        }
        Ok(())
    }

    fn research(
        &mut self,
        index: usize,
        project: Project,
        steps: u32,
    ) -> Result<Finished, Refusal> {
        let (seat, at) = (self.buildings[index].owner(), self.buildings[index].pos);
        let lore = &self.player(seat).lore;
        let (study, total) = (lore.study(project), lore.steps_for(project).unwrap_or(0));
        let left = total.saturating_sub(study.steps);
        let taken = self.consume(index, project.basket(), steps.min(left), Drain::Research)?;
        let level = study.level.saturating_add(1);
        *self.player_mut(seat).lore.study_mut(project) = if taken == left {
            Study { level, steps: 0 }
        } else {
            Study { steps: study.steps + taken, ..study }
        };
        if taken == left {
            self.tell(seat, at, News::Researched { project, level });
        }
        Ok(taken == left)
    }

    fn learn(&mut self, index: usize, steps: u32) -> Result<Finished, Refusal> {
        let building = &self.buildings[index];
        let (seat, at, left) =
            (building.owner(), building.pos, LESSON_STEPS.saturating_sub(building.progress));
        let (spell, basket) = self.outlook(seat).lesson(at).ok_or(Refusal::NoSpell)?;
        if self.player(seat).spells.contains(&spell) {
            return Err(Refusal::AlreadyLearned);
        }
        let taken = self.consume(index, basket, steps.min(left), Drain::Magic)?;
        self.buildings[index].progress += taken;
        if taken == left {
            self.player_mut(seat).spells.push(spell);
            self.tell(seat, at, News::Learned(spell));
        }
        Ok(taken == left)
    }
}
