//! The end of a game: the escape, the conquest, or the way back from a hopeless one.

use crate::phrase::phrase;
use crate::rules::data::Good;
use crate::rules::{Command, Drain, Level, Outlook, Source};
use crate::view::words::{counted, house, people};
use crate::view::{Scene, Wish, art};
use core::fmt::Display;
use pentacade_core::draw::{Color, Sprite, TextStyle, format_into, grouped};
use pentacade_core::game::Menu;
use pentacade_core::math::{Rect, vec2};
use pentacade_core::rules::{Outcome, Rules};
use pentacade_core::ui::{Answer, Button, GAP, Ui};

const WIDTH: f32 = 420.0;
const PICTURE: f32 = 92.0;
const LINE: f32 = 26.0;
const BUTTONS: f32 = 48.0;

pub fn draw(ui: &mut Ui, scene: &Scene<'_>, outlook: Outlook<'_>, time: f32) -> Option<Wish> {
    ui.draw.rect(ui.viewport.full, 0.0, ui.theme.backdrop.faded(0.55));
    match scene.rules.outcome() {
        _ if outlook.is_at_war() => conquest(ui, scene, outlook),
        Outcome::Won => escape(ui, scene, outlook, time),
        _ => defeat(ui, scene),
    }
}

fn escape(ui: &mut Ui, scene: &Scene<'_>, outlook: Outlook<'_>, time: f32) -> Option<Wish> {
    let player = outlook.player();
    let figures = [
        ("Buildings", outlook.buildings().count() as u32),
        ("Vehicles", outlook.units().count() as u32),
        (
            "Levels of research",
            player.lore.begun().fold(0, |sum, (_, it)| it.level.saturating_add(sum)),
        ),
        ("People who starved", player.ledger.account(Good::People).used(Drain::Starved) as u32),
    ];
    let title = if is_a_record(scene) { "Your fastest escape!" } else { "You escaped!" };
    let (left, turns) = (people(player.escaped()), counted(outlook.turn(), "turn"));
    let text = format_args!("{left} stepped out of the world after {turns}. Another world waits.");
    let portal = art::PORTALS[(time * 6.0) as usize % art::PORTALS.len()][0];
    summary(ui, scene, title, (portal, art::VIOLET), text, figures)
}

fn conquest(ui: &mut Ui, scene: &Scene<'_>, outlook: Outlook<'_>) -> Option<Wish> {
    let (soldiers, victor) =
        (outlook.player().ledger.account(Good::Soldiers), scene.rules.conqueror());
    let figures = [
        ("Buildings held", outlook.buildings().count() as u32),
        (
            "People captured",
            outlook.player().ledger.account(Good::People).made(Source::Captured) as u32,
        ),
        ("Soldiers trained", soldiers.made(Source::Produced) as u32),
        ("Soldiers fallen", soldiers.used(Drain::Fallen) as u32),
    ];
    let title = match victor == Some(outlook.seat()) {
        true if is_a_record(scene) => "Your fastest conquest!",
        true => "The world is yours!",
        false => "Your house has fallen",
    };
    let turns = counted(outlook.turn(), "turn");
    let is_gentle = outlook.standings().any(|(_, it)| it.computer == Some(Level::Easy));
    let text = phrase(|f| match victor {
        Some(seat) if seat == outlook.seat() && is_gentle => write!(
            f,
            "You conquered it in {turns}. Edit game has stronger rivals, and more of them."
        ),
        Some(seat) => write!(
            f,
            "After {turns}, the flag of {} flies from every building in the world.",
            house(seat)
        ),
        None => write!(
            f,
            "{} lost its last building after {turns}. The war goes on without it.",
            house(outlook.seat())
        ),
    });
    summary(ui, scene, title, art::house(victor.unwrap_or(outlook.seat())), text, figures)
}

fn is_a_record(scene: &Scene<'_>) -> bool {
    scene.standing.place == Some(0) && scene.standing.best > 0
}

fn summary(
    ui: &mut Ui,
    scene: &Scene<'_>,
    title: &str,
    (sprite, glow): (Sprite, Color),
    text: impl Display + Copy,
    figures: [(&str, u32); 4],
) -> Option<Wish> {
    let scores = [
        ("Score", scene.rules.score().map_or(0, |score| score.points)),
        ("Best before", scene.standing.best),
    ];
    let figures = scores.iter().filter(|&&(_, value)| value > 0).chain(&figures);
    let height = PICTURE + LINE * figures.clone().count() as f32 + BUTTONS + 2.0 * GAP;
    let mut menu = None;
    let closed = ui.dialog(
        title,
        WIDTH,
        |_| height,
        |ui, column| {
            let mut head = column.cut_top(PICTURE + GAP).cut_top(PICTURE);
            let frame = head.cut_left(PICTURE);
            ui.draw.glow(frame.center(), PICTURE * 0.55, glow.faded(0.5));
            art::framed(&mut ui.draw, sprite, frame.inset(4.0));
            ui.draw.paragraph(
                text,
                head.inset_by(vec2(GAP, GAP)),
                TextStyle::regular(15.5, ui.theme.text),
            );
            for &(name, value) in figures {
                let line = column.cut_top(LINE);
                ui.draw.label(name, line, ui.theme.body());
                ui.draw.label(grouped(value), line, ui.theme.label().right());
            }
            column.cut_top(GAP);
            let row: Rect = column.cut_top(BUTTONS + GAP).cut_top(BUTTONS);
            let scores = ui.button(row.column(0, 2, GAP), Button::new("Scores"));
            let again = ui.button(row.column(1, 2, GAP), Button::new("New world").primary());
            menu = scores.then_some(Menu::Scores).or(again.then_some(Menu::NewGame));
        },
    );
    menu.or(closed.then_some(Menu::Title)).map(Wish::Menu)
}

fn defeat(ui: &mut Ui, scene: &Scene<'_>) -> Option<Wish> {
    let back = format_into::<32>(format_args!("Back to turn {}", scene.rules.refuge_turn()));
    let text = "Too few people are left to raise any more. You can return to an earlier turn, when all was well.";
    Some(match ui.question("All hope is lost", text, ["New world", &back])? {
        Answer::Yes => Wish::Give(Command::Rewind),
        Answer::No => Wish::Menu(Menu::NewGame),
        Answer::Closed => Wish::Menu(Menu::Title),
    })
}
