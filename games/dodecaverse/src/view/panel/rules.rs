//! A building's rules, and the editor of one.

use super::form::{Form, Tone, Turn};
use super::{Page, tasks};
use crate::rules::program::{Measure, Rule, RuleList, Tasks};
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

/// Its rules, with each test of its own store made one of whichever building follows them.
fn portable(building: &Building) -> RuleList {
    let mut rules = building.rules;
    for test in rules.iter_mut().flat_map(|rule| rule.when.iter_mut()) {
        if let Measure::Store { at, .. } = &mut test.measure {
            at.take_if(|at| *at == building.pos);
        }
    }
    rules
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
    let own = portable(building);
    let alike =
        outlook.buildings().filter(|it| it.kind() == building.kind() && portable(it) != own);
    if alike.clone().next().is_some() {
        form.heading("Copy the rules of");
        if let Some(model) =
            form.grid(alike, |it| (art::building(it.kind())[0], it.label), |_| false)
        {
            form.give(Command::SetRules { at, rules: portable(model) });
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Pos;
    use crate::rules::data::Good;
    use crate::rules::program::{Comparison, Condition, Test};

    #[test]
    fn a_copied_rule_reads_its_new_buildings_store_and_any_other_that_it_named() {
        let [own, other] = [1, 2].map(|x| Pos { x, y: 0 });
        let reading = |places: [Option<Pos>; 2]| {
            let tests = places.map(|at| Test::store(at, Good::Food, Comparison::AtLeast, 5));
            RuleList::of(&[Rule { when: Condition::of(&tests), ..Rule::default() }])
        };
        let mut model = Building::default();
        (model.pos, model.rules) = (own, reading([Some(own), Some(other)]));
        assert_eq!(portable(&model), reading([None, Some(other)]));
    }
}
