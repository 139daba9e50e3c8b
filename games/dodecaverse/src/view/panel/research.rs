//! Composing a project from a subject and a property.

use super::form::{Form, Tone, Turn};
use super::{Page, works};
use crate::rules::data::{Good, Kind, Terrain, Vehicle};
use crate::rules::program::{Rule, Task, Work};
use crate::rules::research::{Breakthrough, Project, Property, Subject};
use crate::rules::{Building, Command, Stock};
use crate::view::art;
use crate::view::words;
use pentacade_core::draw::{Sprite, counted};

pub const FIRST_PROJECT: Project =
    Project::Improve(Subject::Vehicle(Vehicle::Truck), Property::Speed);

/// The first project of each field.
const FIELDS: [Project; 6] = [
    FIRST_PROJECT,
    Project::Improve(Subject::Building(Kind::Village), Property::Yield),
    Project::Improve(Subject::Good(Good::Food), Property::Yield),
    Project::Improve(Subject::Terrain(Terrain::Forest), Property::Speed),
    Project::Break(Breakthrough::NoCaps),
    Project::Improve(Subject::Good(Good::Soldiers), Property::Attack),
];

fn field_of(project: Project) -> (Sprite, &'static str) {
    match project {
        Project::Improve(Subject::Vehicle(_) | Subject::Scouts, _) => (art::TRUCK, "Travellers"),
        Project::Improve(Subject::Building(_), _) => (art::UI_BUILD, "Buildings"),
        Project::Improve(Subject::Good(Good::Soldiers), _) => (art::GOOD_SOLDIERS, "Soldiers"),
        Project::Improve(Subject::Good(_), _) => (art::UI_SUPPLY, "Goods"),
        Project::Improve(Subject::Terrain(_), _) => (art::FOREST_0, "Terrain"),
        Project::Break(_) => (art::UI_GOAL, "Breakthroughs"),
    }
}

/// On the University's own page.
pub fn summary(form: &mut Form<'_, '_>, university: &Building) {
    let (lore, at) = (form.outlook.lore(), university.pos);
    form.heading("Research");
    let ruled = university.rules.iter().flat_map(|rule| rule.then);
    let mut projects =
        university.ordered.map(Task::Work).into_iter().chain(ruled).filter_map(|task| match task {
            Task::Work(Work::Research(project)) => Some(project),
            _ => None,
        });
    let present = projects.find(|&project| lore.steps_for(project).is_some());
    if let Some(project) = present {
        let (steps, total) = (lore.study(project).steps, lore.steps_for(project).unwrap_or(0));
        form.gauge(
            format_args!("{}: {steps} of {total} steps", form.words.project(project)),
            steps,
            total,
        );
        let work = Work::Research(project);
        let look =
            (art::UI_ROUTE, "Keep at it", "Level after level, whenever nothing else is ordered");
        if matches!(project, Project::Improve(..)) {
            works::rule_switch(
                form,
                university,
                look,
                Rule::always(Task::Work(work)),
                university.rule_for(work),
            );
        }
    }
    let tone = if present.is_some() { Tone::Button } else { Tone::Chosen };
    if form.row(art::UI_RESEARCH, "Choose a project", "Steps already taken are never lost", tone) {
        form.open(Page::Research { at, project: present.unwrap_or(FIRST_PROJECT) });
    }
}

pub fn compose(form: &mut Form<'_, '_>, project: &mut Project) {
    let (outlook, words, field) = (form.outlook, form.words, field_of(*project).1);
    let fields = FIELDS.map(|first| if field_of(first).1 == field { *project } else { first });
    let exists = |project: &Project| outlook.has(project.is_martial());
    form.pick("Field", project, fields.into_iter().filter(exists), field_of);
    let field = field_of(*project).1;
    match project {
        Project::Break(_) => {
            let all = Breakthrough::all().map(Project::Break);
            form.pick("Subject", project, all, |it| (art::project(it), words.project(it)));
        }
        Project::Improve(subject, property) => {
            let is_known = |subject| !matches!(subject, Subject::Good(good) if !outlook.lore().can_extract(good));
            let all = Subject::all().filter(|&it| {
                let project = Project::Improve(it, Property::Speed);
                field_of(project).1 == field && is_known(it) && exists(&project)
            });
            form.pick("Subject", subject, all, |it| (art::subject(it), words.subject(it)));
            let properties =
                subject.properties().filter(|&it| exists(&Project::Improve(*subject, it)));
            *property = properties
                .clone()
                .find(|it| it == property)
                .or(properties.clone().next())
                .unwrap_or(*property);
            form.pick("Property", property, properties, |it| {
                (art::UI_RESEARCH, words::property(it))
            });
        }
    }
    match (*project, outlook.lore().steps_for(*project)) {
        (Project::Improve(..), None) => form.text("It is at its limit: a level would add nothing."),
        _ => form.colored(words.effect(*project), form.ui.theme.text),
    }
}

pub fn fill(form: &mut Form<'_, '_>, university: &Building, project: &mut Project) {
    compose(form, project);
    let (outlook, work) = (form.outlook, Work::Research(*project));
    let (study, total) = (outlook.lore().study(*project), outlook.lore().steps_for(*project));
    let command = Command::Act { at: university.pos, task: Task::Work(work) };
    form.offer("Research it", total.map(|_| command), Turn::Back);
    if matches!((*project, total), (Project::Break(_), None)) {
        form.text("You have made this breakthrough.");
    }
    let Some(total) = total else { return };
    let left = total.saturating_sub(study.steps);
    let turns = (u64::from(left) * 100).div_ceil(outlook.work_rate(university, work).max(1).into());
    let turns = counted(turns.min(9999) as u32, "turn");
    match project {
        Project::Improve(..) => {
            form.heading(format_args!("Level {} takes {turns}, and", study.level.saturating_add(1)))
        }
        Project::Break(_) => form.heading(format_args!("It takes {turns}, and")),
    }
    form.goods(project.basket().share(u64::from(left) * 100), ("", Stock::EMPTY));
    form.text("That is paid step by step from this University's store.");
}
