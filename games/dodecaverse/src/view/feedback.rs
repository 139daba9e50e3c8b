//! The sound of each event, and the music of each stage of the game.

use crate::rules::data::Kind;
use crate::rules::{Deed, Event, News, Outlook};
use crate::sound;
use pentacade_core::audio::{Effect, Song};

/// Each song has this many turns before another that suits the realm takes over.
const TURNS_PER_SONG: u32 = 45;

pub fn effect(event: Event) -> Option<&'static Effect> {
    Some(match event {
        Event::TurnEnded => &sound::TURN,
        Event::Undone => &sound::UNDO,
        Event::Ordered => &sound::ORDER,
        Event::Deed(_, _, deed) => match deed {
            Deed::ScoutsSent => &sound::SCOUTS,
            Deed::Launched(vehicle) if vehicle.sails() => &sound::BELL,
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
            News::OutOfFood(_) | News::Starved { .. } => &sound::WARNING,
            News::BuildingStuck(..) | News::VehicleStuck(..) => &sound::WARNING,
        },
    })
}

/// The song of the latest stage, and between times those before it.
pub fn song(outlook: Outlook<'_>) -> &'static Song {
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
    let spell = (outlook.turn() / TURNS_PER_SONG) as usize;
    stages[if is_leaving || spell.is_multiple_of(2) { latest } else { spell / 2 % (latest + 1) }].0
}
