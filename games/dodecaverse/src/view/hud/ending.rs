//! The end of a game: the escape, or the way back from a hopeless one.

use crate::rules::data::Good;
use crate::rules::{Command, Drain, Outlook};
use crate::view::words::{counted, people};
use crate::view::{Scene, Wish, art};
use pentacade_core::draw::{TextStyle, format_into, grouped};
use pentacade_core::game::Menu;
use pentacade_core::math::{Rect, vec2};
use pentacade_core::rules::{Outcome, Rules};
use pentacade_core::ui::{Answer, Button, GAP, Ui};

const WIDTH: f32 = 420.0;
const PORTAL_HEIGHT: f32 = 92.0;
const LINE: f32 = 26.0;
const BUTTONS: f32 = 48.0;

pub fn draw(ui: &mut Ui, scene: &Scene<'_>, outlook: Outlook<'_>, time: f32) -> Option<Wish> {
    ui.draw.rect(ui.viewport.full, 0.0, ui.theme.backdrop.faded(0.55));
    if scene.rules.outcome() == Outcome::Won {
        victory(ui, scene, outlook, time)
    } else {
        defeat(ui, scene)
    }
}

fn victory(ui: &mut Ui, scene: &Scene<'_>, outlook: Outlook<'_>, time: f32) -> Option<Wish> {
    let player = outlook.player();
    let figures = [
        ("Score", scene.rules.score().map_or(0, |score| score.points)),
        ("Best before", scene.standing.best),
        ("Buildings", outlook.buildings().count() as u32),
        ("Vehicles", outlook.units().count() as u32),
        (
            "Levels of research",
            player.lore.begun().fold(0, |sum, (_, it)| it.level.saturating_add(sum)),
        ),
        ("People who starved", player.ledger.account(Good::People).used(Drain::Starved) as u32),
    ];
    let figures = figures
        .iter()
        .filter(|&&(name, value)| value > 0 || !matches!(name, "Score" | "Best before"));
    let title = if scene.standing.place == Some(0) && scene.standing.best > 0 {
        "Your fastest escape!"
    } else {
        "You escaped!"
    };
    let height = PORTAL_HEIGHT + LINE * figures.clone().count() as f32 + BUTTONS + 2.0 * GAP;
    let mut menu = None;
    let closed = ui.dialog(
        title,
        WIDTH,
        |_| height,
        |ui, column| {
            let mut head = column.cut_top(PORTAL_HEIGHT + GAP).cut_top(PORTAL_HEIGHT);
            let frame = head.cut_left(PORTAL_HEIGHT);
            ui.draw.glow(frame.center(), PORTAL_HEIGHT * 0.55, art::VIOLET.faded(0.6));
            art::framed(
                &mut ui.draw,
                art::PORTALS[(time * 6.0) as usize % art::PORTALS.len()][0],
                frame,
            );
            let (left, turns) = (people(player.escaped()), counted(outlook.turn(), "turn"));
            let text =
                format_args!("{left} stepped out of the world after {turns}. Another world waits.");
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
