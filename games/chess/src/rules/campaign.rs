//! Where the table meets the journey: the commands of a campaign, and its battles.

use super::journey::{self, Denial, Journey, Order};
use super::{Command, Event, Game, Hint, Refusal, Table};
use crate::content::{AdvancementId, Deed, Measure};
use pentacade_chess_board::Side;
use pentacade_core::queue::Queue;

impl Table {
    pub(super) fn campaign(
        &mut self,
        command: Command,
        events: &mut Queue<Event>,
    ) -> Result<(), Refusal> {
        let journey = self.journey.as_mut().ok_or(Denial::OnlyInCampaign)?;
        match (command, self.game) {
            (Command::Journey(Order::Fight(challenge)), _) => {
                let (start, seed) =
                    journey.engage(challenge, self.config.shift, &mut self.thinker)?;
                self.battle.restart(start);
                let (player, hint) = (Side::White, Hint::Unasked);
                self.game = Some(Game { player, seed, is_helped: false, hint });
                events.push(Event::Begun);
            }
            (Command::Journey(order), _) => journey.obey(order, events)?,
            (Command::Move(_) | Command::Resign, Some(game)) => {
                self.contest(game, command, events)?
            }
            (Command::Leave, Some(_)) if self.battle.end().is_none() => Err(Denial::InBattle)?,
            (Command::Leave, Some(_)) => {
                journey.withdraw(events);
                self.game = None;
            }
            (Command::Move(_) | Command::Resign | Command::Leave, None) => Err(Refusal::NoGame)?,
            _ => Err(Denial::NotInCampaign)?,
        }
        Ok(())
    }

    /// Ends the battle if the campaign's rules say so, and settles one that has just ended.
    pub(super) fn close_if_over(&mut self, events: &mut Queue<Event>) {
        if let Some(journey) = &mut self.journey {
            journey::judge(&self.battle).into_iter().for_each(|end| self.battle.conclude(end));
            if self.battle.end().is_some() {
                journey.settle(&self.battle, events);
            }
        }
        if self.battle.end().is_some() {
            events.push(Event::Ended);
        }
    }
}

pub(super) fn stats(journey: &Journey, report: &mut dyn FnMut(&'static str, i64)) {
    let advancements = AdvancementId::all().filter(|&it| journey.has_earned(it)).count();
    report("region", i64::from(journey.frontier().number()) + 1);
    report("battles", journey.count(Deed::Battles).into());
    report("wins", journey.count(Deed::Wins).into());
    report("losses", journey.count(Deed::Losses).into());
    report("crows", journey.crows.into());
    report("coins", journey.coins.into());
    report("power", journey.measure(Measure::Power).into());
    report("abilities", journey.known.len() as i64);
    report("quests", journey.measure(Measure::Quests).into());
    report("advancements", advancements as i64);
}
