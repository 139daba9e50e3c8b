//! What a bot does next between the campaign's battles. It depends on the journey alone.

use super::outfitting::{self, Plan};
use crate::content::{AdvancementId, Deed, Measure, MobId, PersonId, RegionId};
use crate::rules::journey::{Challenge, Journey, Order, Stage};
use pentacade_chess_board::Ability;

/// While it is losing to what stands in its way, it tries that once in so many battles.
const PATIENCE: u32 = 3;

/// After the ending it goes on to the advancements, and one of them takes a defeat.
pub fn wants_a_crow(journey: &Journey) -> bool {
    journey.is_won() && journey.count(Deed::Losses) == 0
}

/// Another takes a win against a stronger army.
fn wants_an_upset(journey: &Journey) -> bool {
    journey.is_won() && journey.count(Deed::Upsets) == 0
}

pub fn next(journey: &Journey, is_worldly: bool) -> Order {
    if journey.tale.is_some() {
        return Order::GoOn;
    }
    let worldly = || {
        let chores = goals(journey).find_map(|measure| chore(journey, measure));
        let outfit = if wants_an_upset(journey) { outfitting::weaken } else { outfitting::improve };
        talk(journey).or(chores).or_else(|| outfit(journey))
    };
    let (region, order) = is_worldly.then(worldly).flatten().unwrap_or_else(|| {
        let (region, challenge) = battle(journey, is_worldly);
        (region, Order::Fight(challenge))
    });
    if region == journey.region { order } else { Order::Travel(region.number()) }
}

fn talk(journey: &Journey) -> Option<Plan> {
    let is_waiting =
        |it: &PersonId| it.home().0 <= journey.frontier() && journey.topic(*it).is_some();
    let person = PersonId::all().find(is_waiting).filter(|_| !journey.army.is_full())?;
    Some((person.home().0, Order::Talk(person.number())))
}

/// What is still to be done for the quests and, after the ending, for the advancements.
fn goals(journey: &Journey) -> impl Iterator<Item = Measure> {
    let quests = journey.quests_at(Stage::Taken).map(|quest| quest.goal);
    let open = AdvancementId::all().filter(|&it| journey.is_won() && !journey.has_earned(it));
    let goals = quests.chain(open.map(|advancement| advancement.goal));
    goals.filter(|&goal| !journey.meets(goal)).map(|goal| goal.measure)
}

fn chore(journey: &Journey, measure: Measure) -> Option<Plan> {
    match measure {
        Measure::Deed(deed) => outfitting::for_deed(journey, deed),
        Measure::Knows(ability) => outfitting::learn(journey, ability),
        Measure::Known => {
            let mut unknown = Ability::ALL.iter().filter(|&&it| !journey.known.has(it));
            unknown.find_map(|&ability| outfitting::learn(journey, ability))
        }
        _ => None,
    }
}

fn battle(journey: &Journey, is_worldly: bool) -> (RegionId, Challenge) {
    let (frontier, battles) = (journey.frontier(), journey.count(Deed::Battles));
    let against = |mob: MobId| {
        let region = mob.home().0;
        let index = region.mobs.iter().position(|&it| it == mob);
        (region, index.map_or(Challenge::Boss, |index| Challenge::Adventure(index as u8)))
    };
    let for_goal = |measure| match measure {
        Measure::Beaten(mob) => Some(against(mob)),
        Measure::Delved(region) => Some((region, Challenge::Dungeon)),
        Measure::Shuffled(region) => Some((region, Challenge::Chaos)),
        Measure::Deed(Deed::Upsets) => Some((RegionId::LAST, Challenge::Boss)),
        Measure::MobKinds => MobId::all().find(|&mob| !journey.has_beaten(mob)).map(against),
        Measure::Deed(Deed::Dungeons | Deed::CleanDungeons) => {
            Some((RegionId::FIRST, Challenge::Dungeon))
        }
        _ => None,
    };
    let is_boss = |&(_, challenge): &(RegionId, Challenge)| challenge == Challenge::Boss;
    let wanted = goals(journey).filter(|_| is_worldly).filter_map(for_goal).min_by_key(is_boss);
    let wanted = wanted.or((!journey.is_won()).then_some((frontier, Challenge::Boss)));
    let is_struggling = 4 * journey.count(Deed::Losses) > journey.count(Deed::Wins);
    match wanted {
        // Crows are worked off where that is easiest.
        _ if journey.crows > 0 && is_worldly => (RegionId::FIRST, Challenge::Adventure(0)),
        Some(fight) if is_boss(&fight) && !journey.is_boss_out(fight.0) => {
            (fight.0, Challenge::Adventure(0))
        }
        Some(fight) if !is_struggling || battles.is_multiple_of(PATIENCE) => fight,
        // Each region has its own material, so the later life of a collector is a round of them all.
        None if battles.is_multiple_of(2) => {
            let poorest = RegionId::all().min_by_key(|&region| journey.land(region).materials);
            (poorest.unwrap_or(frontier), Challenge::Chaos)
        }
        _ => (frontier, Challenge::Adventure(0)),
    }
}
