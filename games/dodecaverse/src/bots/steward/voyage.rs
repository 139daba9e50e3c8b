//! From the first ship to the portal.

use super::expansion::is_affordable;
use super::logistics::keep_supplied;
use super::start;
use super::tuning::{Doctrine, FERRY};
use crate::rules::data::{Good, Kind, LESSON_STEPS, Spell};
use crate::rules::program::{Order, Orders, Task, Work};
use crate::rules::{Casting, Command, Job, LIMIT, Outlook};

pub fn find_the_spell(outlook: Outlook<'_>, _: &Doctrine) -> Option<Command> {
    let port = outlook.standing(Kind::Port).next().filter(|_| !knows_the_spell(outlook))?;
    let Some((unit, ship)) = outlook.units().find(|(_, unit)| unit.vehicle == FERRY) else {
        return Some(Command::Act {
            at: port.pos,
            task: Task::Launch { vehicle: FERRY, like: None },
        });
    };
    let volcanoes = outlook.player().volcanoes.into_iter();
    let holding = volcanoes.filter(|&pos| outlook.spell_of(pos) == Some(Spell::Dodecaverse));
    let volcano = holding.min_by_key(|&pos| outlook.torus().distance(port.pos, pos));
    let orders = if volcano.is_some() { Orders::default() } else { Orders::of(&[Order::Explore]) };
    if ship.route != orders {
        return Some(Command::SetRoute { unit, orders });
    }

    let (at, kind) = (outlook.slope_toward(volcano?, port.pos), Kind::Station);
    let station = outlook.buildings().find(|it| it.kind() == kind);
    if station.is_none()
        && outlook.planned().all(|(_, it)| it != kind)
        && is_affordable(outlook, kind)
    {
        return start(outlook, Job::Build { at, kind, from: None, crew: kind.data().builders });
    }
    let (_, basket) = outlook.lesson(station.map_or(at, |it| it.pos))?;
    basket.iter().find_map(|(good, each)| {
        let level = each * LESSON_STEPS;
        keep_supplied(outlook, port, good, level).or_else(|| {
            let to = station.filter(|it| it.stands() && !outlook.is_supplied(it.pos, good))?.pos;
            start(outlook, Job::Supply { to, good, from: Some(port.pos), level })
        })
    })
}

fn knows_the_spell(outlook: Outlook<'_>) -> bool {
    outlook.player().spells.contains(&Spell::Dodecaverse)
}

pub fn open_the_portal(outlook: Outlook<'_>, _: &Doctrine) -> Option<Command> {
    let is_open = outlook.standing(Kind::Portal).next().is_some();
    let pylon =
        outlook.standing(Kind::Pylon).next().filter(|_| knows_the_spell(outlook) && !is_open)?;
    let (at, work) = (pylon.pos, Work::Cast(pylon.pos));
    match Casting::of(pylon) {
        None => Some(Command::Attune { at, spell: Spell::Dodecaverse }),
        Some(_) if pylon.ordered.is_none() => Some(Command::Act { at, task: Task::Work(work) }),
        Some(casting) => keep_supplied(outlook, pylon, Good::Crystals, casting.price(work)),
    }
}

pub fn leave(outlook: Outlook<'_>, _: &Doctrine) -> Option<Command> {
    let (to, good) = (outlook.standing(Kind::Portal).next()?.pos, Good::People);
    let from = outlook
        .standing(Kind::Village)
        .find(|it| outlook.suppliers(to, good).all(|from| from != it.pos))?;
    start(outlook, Job::Supply { to, good, from: Some(from.pos), level: LIMIT })
}
