//! A building's rules, and the editor of one.

use super::form::{Form, Tone, Turn};
use super::{Page, tasks};
use crate::rules::program::{Rule, Tasks};
use crate::rules::{Building, Command};
use crate::view::art;
use crate::view::words::Words;
use core::fmt::Display;
use pentacade_core::draw::{Icon, phrase};

const TASKS: [&str; Tasks::CAPACITY] = ["First action", "Second action", "Third action"];

fn in_words(words: Words<'_>, rule: Rule) -> impl Display + Copy {
    phrase(move |f| {
        match rule.when.is_empty() {
            true => f.write_str("Every turn:"),
            false => write!(f, "When {}:", words.condition(rule.when)),
        }?;
        rule.then.iter().try_for_each(|&task| write!(f, " {}.", words.task(task)))
    })
}

pub fn list(form: &mut Form<'_, '_>, building: &Building) {
    let (outlook, words, at) = (form.outlook, form.words, building.pos);
    form.text("As each turn ends, these spend the actions that you and your vehicles have left, from the top down.");
    for (index, &rule) in building.rules.iter().enumerate() {
        let sprite = rule.then.first().map_or(art::UI_RULES, |&task| tasks::picture(task));
        if form.row(sprite, format_args!("Rule {}", index + 1), in_words(words, rule), Tone::Button)
        {
            form.open(Page::Rule { at, index, rule });
        }
    }
    if building.rules.is_full() {
        form.text("It has room for no more.");
    } else if form.button(Icon::PLUS, "Add a rule") {
        let rule = Rule::always(tasks::drafts(outlook, building)[0]);
        form.open(Page::Rule { at, index: building.rules.len(), rule });
    }
    let alike =
        outlook.buildings().filter(|it| it.kind() == building.kind() && it.rules != building.rules);
    if alike.clone().next().is_some() {
        form.heading("Copy the rules of");
        if let Some(model) =
            form.grid(alike, |it| (art::building(it.kind())[0], it.label), |_| false)
        {
            form.give(Command::SetRules { at, rules: model.rules });
        }
    }
}

pub fn edit(form: &mut Form<'_, '_>, building: &Building, index: usize, rule: &mut Rule) {
    let at = building.pos;
    form.colored(in_words(form.words, *rule), form.ui.theme.text);
    form.heading("When");
    form.edit_condition(&mut rule.when, at, false);
    form.heading("Then");
    let (mut removed, count) = (None, rule.then.len());
    for (number, task) in rule.then.iter_mut().enumerate() {
        form.scoped(TASKS[number], |form| {
            tasks::pick_kind(form, building, task);
            tasks::details(form, building, task);
            removed = removed
                .or((count > 1 && form.button(Icon::MINUS, "Remove action")).then_some(number));
        });
    }
    removed.into_iter().for_each(|number| rule.then.remove(number));
    if !rule.then.is_full() && form.button(Icon::PLUS, "Add an action") {
        rule.then.push(tasks::drafts(form.outlook, building)[0]);
    }

    let mut rules = building.rules;
    match rules.get_mut(index) {
        Some(old) => {
            *old = *rule;
            form.heading("This rule");
        }
        None => rules.push(*rule),
    }
    form.offer("Save rule", Some(Command::SetRules { at, rules }), Turn::Back);
    if index < building.rules.len()
        && let Some((rules, _)) = form.rearrange(rules, index)
    {
        form.give(Command::SetRules { at, rules });
        form.desk.turn = Some(Turn::Back);
    }
}
