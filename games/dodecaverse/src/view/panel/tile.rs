//! A tile with nothing on it: scouting, gathering and building there.

use super::form::{Form, Tone};
use super::{Page, building};
use crate::rules::data::{Freight, Good, Kind, LESSON_STEPS, TRACTOR_CREW, Terrain};
use crate::rules::program::Task;
use crate::rules::{Building, Job, Outlook, Pos, Refusal, Stock, Survey};
use crate::view::art;
use crate::view::guide::SEND_SCOUTS;
use crate::view::words::{a_turn, capital, listed};
use pentacade_core::draw::counted;

/// How many a party has at first.
pub const SCOUTS: u32 = 4;

pub fn fill(form: &mut Form<'_, '_>, pos: Pos) {
    let outlook = form.outlook;
    super::rivals::aims(form, pos);
    match (outlook.terrain(pos), outlook.survey(pos)) {
        (None, _) => form.text("Nobody has sailed here. A ship sees the waters about it, and scouts the shores that it passes."),
        (Some(Terrain::Volcano | Terrain::Ash), _) => volcano(form, pos),
        (Some(Terrain::Ford), _) => form.text("Trucks and ships can both cross here."),
        (Some(terrain), _) if terrain.is_water() => form.text("Only ships travel here. They are built at a Port on a shore."),
        (Some(_), Some(survey)) => surveyed(form, &survey),
        (Some(terrain), None) => unscouted(form, pos, terrain),
    }
}

/// The building whose scouts would be back soonest, sparing those whose people are at work.
fn scouts_home(outlook: Outlook<'_>, to: Pos) -> Result<&Building, Refusal> {
    let able = outlook.buildings().filter(|it| it.store[Good::People] > 0 && it.stands());
    let burden = |it: &&Building| {
        let distance = outlook.torus().distance(it.pos, to);
        let is_unable = distance > outlook.scout_range(it) || it.actions_left(outlook.lore()) == 0;
        (is_unable, !it.has_people_to_spare(), it.store[Good::People] <= SCOUTS, distance)
    };
    able.min_by_key(burden).ok_or(Refusal::NoPeople)
}

fn unscouted(form: &mut Form<'_, '_>, pos: Pos, terrain: Terrain) {
    let (outlook, words) = (form.outlook, form.words);
    let goods = listed(move || terrain.data().yields.iter().map(move |(good, _)| words.good(good)));
    form.text(format_args!("Such land yields {goods}. Scouts will tell how much, and then you can gather or build here. Land is richer far from the Castle."));
    if let Some(party) = outlook.parties().find(|party| outlook.findings(party).any(|it| it == pos))
    {
        let left = party.set_out.saturating_add(party.turns).saturating_sub(outlook.turn());
        return form.note(
            art::UI_SCOUT,
            format_args!("Scouts will be back in {}.", counted(left, "turn")),
            art::GREEN,
        );
    } else if !outlook.buildings().any(|it| outlook.are_on_one_land(it.pos, pos)) {
        return form.text("A ship scouts the shores that it passes.");
    }
    match scouts_home(outlook, pos) {
        Ok(home)
            if form.row(
                art::UI_SCOUT,
                SEND_SCOUTS,
                format_args!("From {}", home.label),
                Tone::Button,
            ) =>
        {
            form.open(Page::Act {
                at: home.pos,
                task: Task::Scout { people: SCOUTS, to: Some(pos) },
            });
        }
        Ok(_) => {}
        Err(refusal) => form.refusal(refusal),
    }
}

fn volcano(form: &mut Form<'_, '_>, pos: Pos) {
    let outlook = form.outlook;
    let Some((spell, basket)) = outlook.lesson(pos) else {
        return form.note(
            art::SPELL_UNKNOWN,
            "Sail a ship up to this volcano to see which spell it holds.",
            form.ui.theme.text,
        );
    };
    let data = spell.data();
    form.note(art::spell(spell), format_args!("{}. {}", data.name, data.text), form.ui.theme.text);
    let is_here = |it: &&Building| {
        it.kind() == Kind::Station && outlook.volcano_by(it.pos) == outlook.volcano_by(pos)
    };
    if let Some(station) = outlook.buildings().find(is_here) {
        return building::row(form, station, building::status(form.words, station));
    } else if outlook.player().spells.contains(&spell) {
        return form.text("You know this spell.");
    }
    let is_cone = outlook.terrain(pos) == Some(Terrain::Volcano);
    let slope = if is_cone { outlook.slope_toward(pos, outlook.player().castle) } else { pos };
    offer_buildings(form, slope);
    form.heading("Learning it then takes");
    form.goods(basket.share(u64::from(LESSON_STEPS) * 100), ("", Stock::EMPTY));
}

/// What a tile's trait does, and how much is left in it.
pub fn qualities(form: &mut Form<'_, '_>, survey: &Survey<'_>, by_building: bool) {
    if let Some((kind, bonus)) = survey.boon() {
        let data = kind.data();
        form.note(
            art::UI_GOAL,
            format_args!("{}: {} works {bonus}% better here.", data.boon, data.name),
            art::GOLD,
        );
    }
    let (left, full) = (
        form.outlook.reserve(survey, by_building),
        form.outlook.full_reserve(survey.terrain, by_building),
    );
    if left < full {
        let share = (u64::from(left) * 100).div_ceil(full.into());
        let whom = if by_building { "" } else { " for tractors" };
        form.gauge(format_args!("{share}% of the tile is left{whom}"), left, full);
    }
}

fn surveyed(form: &mut Form<'_, '_>, survey: &Survey<'_>) {
    let (outlook, words, at) = (form.outlook, form.words, survey.pos);
    qualities(form, survey, false);
    let crew = Stock::of(&[(Good::People, TRACTOR_CREW)]);
    for good in Good::all().filter(|&good| survey.yield_of(good) > 0) {
        let (share, name) = (survey.yield_of(good), words.good(good));
        let why_not = match outlook.can_gather(at, good) {
            Ok(()) => {
                let rate = a_turn(outlook.gather_rate(survey, good, &crew).0);
                let (title, detail) =
                    (format_args!("Gather {name}"), format_args!("Yield {share}% · {rate}"));
                if form.row(art::good(good), title, detail, Tone::Button) {
                    form.open(Page::Job(Job::Gather { at, good, home: None, crew: TRACTOR_CREW }));
                }
                continue;
            }
            Err(Refusal::Locked) => "once it is researched",
            Err(_) => "for a building",
        };
        form.note(
            art::good(good),
            format_args!("{} {share}%, {why_not}", capital(name)),
            form.ui.theme.muted,
        );
    }
    offer_buildings(form, at);
}

fn offer_buildings(form: &mut Form<'_, '_>, at: Pos) {
    let outlook = form.outlook;
    if let Some((_, kind)) = outlook.planned().find(|&(pos, _)| pos == at) {
        let builder = outlook.units().find(|(_, unit)| {
            unit.errands.iter().any(|it| it.delivers(Freight::People) == Some(at))
        });
        form.heading(format_args!("{} planned", kind.data().name));
        return builder.into_iter().for_each(|(id, unit)| super::vehicle::row(form, id, unit));
    }
    form.heading("Build here");
    let kinds = Kind::all().filter(|&kind| outlook.can_site(kind, at).is_ok());
    if let Some(kind) =
        form.grid(kinds, |kind| (art::building(kind)[0], kind.data().name), |_| false)
    {
        form.open(Page::Job(Job::Build { at, kind, from: None, crew: kind.data().builders }));
    }
}
