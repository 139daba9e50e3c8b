//! The turn's news, and the reports and forecasts of battles, in plain words.

use super::art;
use super::words::{Words, house, people, thing, vehicle};
use crate::rules::data::{HUNGRY_TURNS_BEFORE_DEATH, Spell};
use crate::rules::research::Project;
use crate::rules::{Battle, Forecast, News, Verdict};
use core::fmt::Display;
use pentacade_core::draw::{Sprite, counted, phrase};
use pentacade_core::rules::Seat;

/// `is_over` if nobody fought there in the last turn.
pub fn battle(battle: Battle, is_over: bool) -> impl Display + Copy {
    let (foe, Battle { lost, slain, .. }) = (house(Seat(battle.foe)), battle);
    phrase(move |f| {
        match (battle.verdict, battle.is_defence, battle.is_bloodless()) {
            (Verdict::Open, ..) if is_over => f.write_str("It was broken off"),
            (Verdict::Open, true, true) => {
                write!(f, "{foe} is battering your {}", thing(battle.prize))
            }
            (Verdict::Open, false, true) => {
                write!(f, "You are battering their {}", thing(battle.prize))
            }
            (Verdict::Open, true, _) => write!(f, "{foe} attacks you"),
            (Verdict::Open, false, _) => write!(f, "You attack {foe}"),
            (Verdict::Won, _, true) => f.write_str("Taken without a fight"),
            (Verdict::Lost, _, true) => write!(f, "Lost to {foe} without a fight"),
            (Verdict::Won, true, _) => write!(f, "You beat off {foe}"),
            (Verdict::Won, false, _) => write!(f, "You beat {foe}"),
            (Verdict::Lost, true, _) => write!(f, "{foe} beat you"),
            (Verdict::Lost, false, _) => write!(f, "{foe} beat you off"),
        }?;
        if battle.is_bloodless() {
            f.write_str(".")
        } else {
            write!(f, ": {slain} slain, {lost} lost.")
        }
    })
}

pub fn forecast(forecast: Option<Forecast>) -> impl Display + Copy {
    phrase(move |f| match forecast {
        None => f.write_str("Nobody has seen what defends it."),
        Some(Forecast { wins: true, turns, lost: 0, .. }) => {
            write!(f, "Wins in {}, without loss.", counted(turns, "turn"))
        }
        Some(Forecast { wins: true, turns, lost, .. }) => {
            write!(f, "Wins in {}, and loses {}.", counted(turns, "turn"), counted(lost, "soldier"))
        }
        Some(Forecast { turns, lost, slain, .. }) => write!(
            f,
            "Fails: {lost} of yours fall in {}, and {slain} of theirs.",
            counted(turns, "turn")
        ),
    })
}

impl<'a> Words<'a> {
    pub fn news(self, news: News) -> impl Display + Copy + use<'a> {
        let name = |spell: Spell| spell.data().name;
        phrase(move |f| match news {
            News::PortalOpened => f.write_str("The portal is open!"),
            News::Scouted { tiles, .. } => {
                write!(f, "Scouts are back with {}.", counted(tiles, "new tile"))
            }
            News::Built(label) => write!(f, "{label} is finished."),
            News::Researched { project: it @ Project::Break(_), .. } => {
                write!(f, "Researched {}.", self.project(it))
            }
            News::Researched { project, level } => {
                write!(f, "{} is at level {level}.", self.project(project))
            }
            News::SmokeSighted => f.write_str("Smoke on the horizon: a volcano!"),
            News::VolcanoReached(spell) => write!(f, "This volcano holds {}.", name(spell)),
            News::Learned(spell) => write!(f, "You have learned {}.", name(spell)),
            News::Cast(spell) => write!(f, "{} was cast.", name(spell)),
            News::Upgraded { spell, level } => write!(f, "{} is at level {level}.", name(spell)),
            News::Escaped(count) => write!(f, "{} escaped.", people(count)),
            News::OutOfFood(at) => {
                write!(f, "{at} is out of food. Deaths begin in {HUNGRY_TURNS_BEFORE_DEATH} turns.")
            }
            News::Starved { at, people: count } => write!(f, "{} starved at {at}.", people(count)),
            News::BuildingStuck(at, why) => write!(f, "{at}: {}", self.refusal(why)),
            News::VehicleStuck(kind, number, why) => {
                write!(f, "{}: {}", vehicle(kind, number), self.refusal(why))
            }
            News::Sighted { seat, soldiers } => {
                write!(f, "{} has {} in sight!", house(Seat(seat)), counted(soldiers, "soldier"))
            }
            News::Fought(it) => battle(it, false).fmt(f),
            News::Landed(soldiers) => write!(f, "An army of {soldiers} has landed."),
            News::Captured(it) => write!(f, "You have taken their {}.", thing(it)),
            News::Lost(it) => write!(f, "You have lost your {}.", thing(it)),
            News::Targeted(by) => write!(f, "A Pylon of {} is aimed at you!", house(Seat(by))),
            News::Smitten { by, spell } => {
                write!(f, "{} struck you with {}.", house(Seat(by)), name(spell))
            }
            News::CastleFell(seat) if Seat(seat) == self.0.seat() => {
                f.write_str("Your Castle has fallen. Every house now sees all your buildings.")
            }
            News::CastleFell(seat) => write!(
                f,
                "The Castle of {} has fallen, and all its buildings show.",
                house(Seat(seat))
            ),
            News::Defeated(seat) => write!(f, "{} has lost its last building.", house(Seat(seat))),
            News::Joined(seat) => {
                write!(f, "{} has joined, on a new continent.", house(Seat(seat)))
            }
        })
    }
}

pub fn picture(news: News) -> Sprite {
    match news {
        News::PortalOpened | News::Escaped(_) => art::SPELL_DODECAVERSE,
        News::Scouted { .. } => art::UI_SCOUT,
        News::Built(_) => art::UI_BUILD,
        News::Researched { .. } => art::UI_RESEARCH,
        News::SmokeSighted => art::SPELL_UNKNOWN,
        News::VolcanoReached(spell) | News::Learned(spell) | News::Cast(spell) => art::spell(spell),
        News::Upgraded { spell, .. } => art::spell(spell),
        News::OutOfFood(_) | News::Starved { .. } => art::UI_HUNGRY,
        News::BuildingStuck(..) | News::VehicleStuck(..) => art::UI_ALERT,
        News::Sighted { .. } | News::Targeted(_) => art::UI_EYE,
        News::Fought(_) => art::CLASH_0,
        News::Landed(_) => art::UI_INVADE,
        News::Captured(_) => art::UI_CAPTURED,
        News::Lost(_) => art::UI_LOST,
        News::Smitten { spell, .. } => art::spell(spell),
        News::CastleFell(seat) | News::Defeated(seat) | News::Joined(seat) => {
            art::house(Seat(seat)).0
        }
    }
}
