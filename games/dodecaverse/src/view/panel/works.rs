//! The part of a building's page that is about its own work.

use super::form::{Form, Tone};
use super::tile::SCOUTS;
use super::{Page, research};
use crate::rules::data::*;
use crate::rules::program::{Rule, Task, Work};
use crate::rules::research::{Property, Subject};
use crate::rules::{Building, Casting, Command, Refusal, Stock};
use crate::view::art;
use crate::view::map::Zone;
use crate::view::words::{a_turn, decimal};
use core::fmt::Display;
use pentacade_core::draw::{Icon, Sprite, phrase};

pub fn fill(form: &mut Form<'_, '_>, building: &Building) {
    match building.kind() {
        Kind::University => research::summary(form, building),
        Kind::Port => shipyard(form, building),
        Kind::Station => lesson(form, building),
        Kind::Pylon => pylon(form, building),
        Kind::Outpost => form.heading("Work"),
        _ => recipes(form, building),
    }
    if matches!(building.kind(), Kind::Castle | Kind::Outpost) {
        let explores =
            |rule: &Rule| rule.then.iter().any(|task| matches!(task, Task::Scout { to: None, .. }));
        let (rule, present) =
            (Rule::exploring(SCOUTS, PEOPLE_RESERVE), building.rules.iter().position(explores));
        let detail = "Scouts set out whenever people can be spared";
        rule_switch(form, building, (art::UI_SCOUT, "Explore", detail), rule, present);
    }
}

/// A row that adds `rule`, or removes the one that is `present`.
pub fn rule_switch(
    form: &mut Form<'_, '_>,
    building: &Building,
    (sprite, title, detail): (Sprite, impl Display + Copy, impl Display + Copy),
    rule: Rule,
    present: Option<usize>,
) {
    if form.switch(sprite, title, detail, present.is_some()) {
        let mut rules = building.rules;
        match present {
            Some(index) => rules.remove(index),
            None if rules.is_full() => return form.open(Page::Rules(building.pos)),
            None => rules.push(rule),
        }
        form.give(Command::SetRules { at: building.pos, rules });
    }
}

fn recipes(form: &mut Form<'_, '_>, building: &Building) {
    let (outlook, words) = (form.outlook, form.words);
    form.heading("Work, at one action each");
    let is_offered = |&recipe: &Recipe| outlook.can_do(building, Work::Make(recipe)).is_ok();
    for recipe in building.kind().recipes().filter(is_offered) {
        let (data, work) = (recipe.data(), Work::Make(recipe));
        let thrift = outlook.lore().bonus(Subject::Good(data.makes), Property::Cost);
        let detail = phrase(move |f| {
            a_turn(outlook.work_rate(building, work)).fmt(f)?;
            match (data.inputs, thrift) {
                (Stock::EMPTY, _) => Ok(()),
                (inputs, 100) => write!(f, ", each from {}", words.goods(inputs)),
                (inputs, _) => write!(f, ", each {} from {}", decimal(thrift), words.goods(inputs)),
            }
        });
        let look = (art::good(data.makes), words.recipe(recipe), detail);
        rule_switch(form, building, look, Rule::making(recipe), building.rule_for(work));
    }
}

fn shipyard(form: &mut Form<'_, '_>, port: &Building) {
    form.heading("Shipyard");
    let (outlook, ships) = (
        form.outlook,
        [Vehicle::Battleship, Vehicle::TruckShip, Vehicle::ContainerShip, Vehicle::TractorShip],
    );
    for vehicle in ships.into_iter().filter(|it| outlook.has(it.is_martial())) {
        let price = form.words.goods(form.outlook.lore().vehicle_price(vehicle));
        let tone =
            if form.outlook.can_build(port, vehicle).is_ok() { Tone::Button } else { Tone::Plain };
        if form.row(art::vehicle(vehicle)[0], vehicle.data().name, price, tone) {
            form.open(Page::Act { at: port.pos, task: Task::Launch { vehicle, like: None } });
        }
    }
}

fn lesson(form: &mut Form<'_, '_>, station: &Building) {
    let Some((spell, basket)) = form.outlook.lesson(station.pos) else { return };
    form.heading(spell.data().name);
    form.note(art::spell(spell), spell.data().text, form.ui.theme.text);
    if !form.outlook.player().spells.contains(&spell) {
        let left = LESSON_STEPS.saturating_sub(station.progress);
        form.gauge(
            format_args!("{} of {LESSON_STEPS} steps. The rest take:", station.progress),
            station.progress,
            LESSON_STEPS,
        );
        form.goods(basket.share(u64::from(left) * 100), ("", Stock::EMPTY));
    }
}

fn pylon(form: &mut Form<'_, '_>, pylon: &Building) {
    let (known, at) = (form.outlook.player().spells, pylon.pos);
    form.heading("Spell");
    if known.is_empty() {
        return form.text("You know no spell yet. A Research Station learns that of its volcano.");
    }
    let look = |spell: Spell| (art::spell(spell), spell.data().name);
    let chosen = form.grid(known.into_iter(), look, |spell| pylon.spell == Some(spell));
    chosen.into_iter().for_each(|spell| form.give(Command::Attune { at, spell }));
    let Some(casting) = Casting::of(pylon) else { return };
    form.text(format_args!("Level {}. {}", casting.level(), casting.spell.data().text));
    if casting.is_at_ceiling() {
        form.colored("It is at its limit: an upgrade would only raise its price.", art::GOLD);
    }
    if pylon.upgrades > 0 && known.len() > 1 {
        form.text("Setting it to another spell loses its levels.");
    }
    if let Some(work) = pylon.ordered {
        if let (Work::Cast(target), Some(radius)) = (work, casting.radius()) {
            form.desk.marks.zone = Some(Zone::Spell(target, radius));
        }
        let price = casting.price(work);
        form.gauge(
            format_args!("{}: {} of {price} crystals", form.words.work(work), pylon.progress),
            pylon.progress,
            price,
        );
        if form.button(Icon::CLOSE, "Call it off") {
            form.give(Command::Rest { at });
        }
        return;
    }
    for (work, title) in [(Work::Cast(at), "Cast"), (Work::Upgrade, "Upgrade")] {
        let is_offered = form.outlook.can_do(pylon, work) != Err(Refusal::PortalOpen);
        if is_offered
            && form.row(
                art::GOOD_CRYSTALS,
                title,
                format_args!("{} crystals", casting.price(work)),
                Tone::Button,
            )
        {
            form.open(Page::Act { at, task: Task::Work(work) });
        }
    }
}
