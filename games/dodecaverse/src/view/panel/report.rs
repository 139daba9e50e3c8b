//! The turn report, and the roster of all that the seat has.

use super::form::{Form, MAX_ROWS, Tone};
use super::{Page, building, rivals, vehicle};
use crate::rules::{Notice, Outlook};
use crate::view::{art, news};
use pentacade_core::draw::counted;

/// The pages of whatever needs the player.
pub fn troubles(outlook: Outlook<'_>) -> impl Iterator<Item = Page> + Clone {
    let buildings =
        outlook.buildings().filter(|it| building::is_troubled(it)).map(|it| Page::Building(it.pos));
    outlook.invaders().map(|it| Page::Rival(it.target)).chain(buildings).chain(
        outlook.units().filter(|(_, it)| vehicle::is_troubled(it)).map(|(id, _)| Page::Vehicle(id)),
    )
}

pub fn report(form: &mut Form<'_, '_>) {
    let (outlook, words) = (form.outlook, form.words);
    let count = troubles(outlook).count();
    if outlook.is_at_war() {
        if form.row(art::UI_CROWN, "The war", "Houses, forces in sight and battles", Tone::Button) {
            form.open(Page::War);
        }
        // On an upright phone the war's button has taken the place of this one in the bar.
        form.desk.toggles_routes |=
            form.row(art::UI_ROUTE, "Every route", "Show or hide them on the map", Tone::Button);
    }
    form.heading(if count == 0 { "Nothing needs you" } else { "These need you" });
    for page in troubles(outlook).take(MAX_ROWS) {
        match page {
            Page::Building(at) => outlook
                .building(at)
                .into_iter()
                .for_each(|it| building::row(form, it, building::status(words, it))),
            Page::Vehicle(id) => {
                outlook.unit(id).into_iter().for_each(|it| vehicle::row(form, id, it))
            }
            Page::Rival(target) => {
                outlook.sighting(target).into_iter().for_each(|it| rivals::row(form, it))
            }
            _ => {}
        }
    }
    form.overflow(count);

    form.heading("Last turn");
    if outlook.player().report.is_empty() {
        form.text("There is no news.");
    }
    for (index, &Notice { at, news }) in outlook.player().report.iter().enumerate() {
        let title = format_args!("{}. {}", index + 1, words.place(at));
        if form.row(news::picture(news), title, words.news(news), Tone::Plain) {
            form.open(Page::of(at, outlook));
        }
    }
    for aura in outlook.player().auras {
        let (name, left) = (
            aura.spell.data().name,
            aura.last_turn.saturating_add(1).saturating_sub(outlook.turn()),
        );
        form.note(
            art::spell(aura.spell),
            format_args!(
                "{name} adds {}% for {} more.",
                aura.strength - 100,
                counted(left, "turn")
            ),
            art::VIOLET,
        );
    }
    if let Some(sample) = outlook.player().ledger.history().last() {
        for (heading, goods) in
            [("Made and gathered", sample.made), ("Eaten and used", sample.used)]
        {
            if goods.iter().next().is_some() {
                form.heading(heading);
                form.goods(goods, ("", Default::default()));
            }
        }
    }
}

pub fn roster(form: &mut Form<'_, '_>) {
    let (outlook, words) = (form.outlook, form.words);
    let (buildings, units) =
        (outlook.buildings(), outlook.units().filter(|(_, it)| it.carrier.is_none()));
    form.heading(counted(buildings.clone().count() as u32, "building"));
    buildings
        .clone()
        .take(MAX_ROWS)
        .for_each(|it| building::row(form, it, building::status(words, it)));
    form.overflow(buildings.count());
    form.heading(counted(units.clone().count() as u32, "vehicle"));
    units.clone().take(MAX_ROWS).for_each(|(id, unit)| vehicle::row(form, id, unit));
    form.overflow(units.count());

    let volcanoes = outlook.player().volcanoes;
    if !volcanoes.is_empty() {
        form.heading("Volcanoes");
    }
    for pos in volcanoes.into_iter().take(MAX_ROWS) {
        let (sprite, name) = outlook
            .spell_of(pos)
            .map_or((art::SPELL_UNKNOWN, "Not yet visited"), |it| (art::spell(it), it.data().name));
        if form.row(sprite, words.place(pos), name, Tone::Plain) {
            form.open(Page::Tile(pos));
        }
    }
    form.overflow(volcanoes.len());
}
