//! The sound of each event, and the music of each stage of the game.

use crate::rules::data::{Kind, Vehicle};
use crate::rules::{Battle, Deed, Event, News, Outlook};
use crate::sound;
use pentacade_core::audio::{Effect, Song};

/// Each song has this many turns before another that suits the realm takes over.
const TURNS_PER_SONG: u32 = 45;

pub fn effect(event: Event) -> Option<&'static Effect> {
    Some(match event {
        Event::TurnEnded => &sound::TURN,
        Event::Undone => &sound::UNDO,
        Event::Ordered => &sound::ORDER,
        Event::Passed => &sound::TURN,
        Event::Widened => return None,
        Event::Deed(_, _, deed) => match deed {
            Deed::ScoutsSent => &sound::SCOUTS,
            Deed::Launched(vehicle) if vehicle.sails() => &sound::BELL,
            Deed::Launched(Vehicle::Army) => &sound::MARCH,
            Deed::Fought { .. } => &sound::CLASH,
            Deed::Launched(_) => &sound::ENGINE,
            Deed::SiteOpened => &sound::HAMMER,
            Deed::Delivered(..) => &sound::DELIVERY,
            Deed::Surveyed | Deed::Made(..) | Deed::Enchanted { .. } => return None,
        },
        Event::Told(_, notice) => match notice.news {
            News::PortalOpened => &sound::PORTAL,
            News::Scouted { by_hand: true, .. } | News::SmokeSighted => &sound::SURVEYED,
            News::Scouted { .. } => return None,
            News::Built(_) => &sound::BUILT,
            News::Researched { .. } | News::Upgraded { .. } => &sound::DISCOVERY,
            News::VolcanoReached(_) => &sound::VOLCANO,
            News::Learned(_) => &sound::LEARNED,
            News::Cast(_) => &sound::CAST,
            News::Escaped(_) => &sound::ESCAPE,
            News::Fought(battle) if battle.is_defence && battle.first_turn == battle.last_turn => {
                &sound::ALARM
            }
            News::Fought(_) | News::CastleFell(_) => return None,
            News::Sighted { .. } | News::Targeted(_) | News::Smitten { .. } => &sound::ALARM,
            News::Captured(_) => &sound::CAPTURED,
            News::Landed(_) => &sound::MARCH,
            News::Lost(_) => &sound::LOST,
            News::Defeated(_) | News::Joined(_) => &sound::HERALD,
            News::OutOfFood(_) | News::Starved { .. } => &sound::WARNING,
            News::BuildingStuck(..) | News::VehicleStuck(..) => &sound::WARNING,
        },
    })
}

/// The song of the latest stage, and between times those before it. At a screen that `is_shared`
/// only the turn picks it, since it would tell the others too much.
pub fn song(outlook: Outlook<'_>, is_shared: bool) -> &'static Song {
    let spell = (outlook.turn() / TURNS_PER_SONG) as usize;
    if is_shared {
        return [&sound::HOMESTEAD, &sound::INDUSTRY, &sound::VOYAGE, &sound::MUSTER][spell % 4];
    }
    let has_fought =
        |battle: &Battle| battle.last_turn.saturating_add(TURNS_PER_SONG) > outlook.turn();
    if outlook.player().battles.iter().any(has_fought)
        || outlook.units().any(|(_, it)| it.vehicle == Vehicle::Army)
    {
        return &sound::MUSTER;
    }
    let stages = [
        (&sound::HOMESTEAD, true),
        (
            &sound::INDUSTRY,
            outlook.standing(Kind::Sawmill).chain(outlook.standing(Kind::Factory)).next().is_some(),
        ),
        (&sound::VOYAGE, outlook.units().any(|(_, unit)| unit.vehicle.sails())),
        (&sound::THRESHOLD, !outlook.player().spells.is_empty()),
    ];
    let latest = stages.iter().rposition(|&(_, is_reached)| is_reached).unwrap_or(0);
    let is_leaving = outlook.standing(Kind::Portal).next().is_some();
    stages[if is_leaving || spell.is_multiple_of(2) { latest } else { spell / 2 % (latest + 1) }].0
}
