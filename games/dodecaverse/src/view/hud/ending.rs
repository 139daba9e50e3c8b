//! The end of a game: the escape, the conquest, or the way back from a hopeless one.

use super::emblem;
use crate::rules::data::Good;
use crate::rules::{Command, Drain, Level, Outlook, Source};
use crate::view::words::{house, people};
use crate::view::{Scene, Wish, art, is_victor};
use core::fmt::Display;
use pentacade_core::draw::{Color, Sprite, TextStyle, counted, format_into, grouped, phrase};
use pentacade_core::flourish::confetti;
use pentacade_core::game::Menu;
use pentacade_core::math::{ease, round, vec2};
use pentacade_core::rules::Rules;
use pentacade_core::ui::{Button, GAP, Ui};

/// Of the dialog and its emblem, which stands beside the words, or above them on a `TALL` screen.
const WIDTH: [f32; 2] = [540.0, 440.0];
const EMBLEM: [f32; 2] = [84.0, 164.0];
const TALL: f32 = 600.0;
const SCORE: f32 = 40.0;
const FIGURE: f32 = 44.0;
const FIGURE_GAP: f32 = 6.0;
const BUTTONS: f32 = 48.0;
/// How long the figures take to count up.
const TALLY_SECONDS: f32 = 0.9;

struct Summary<'a> {
    title: &'a str,
    emblem: (Sprite, Color),
    text: &'a dyn Display,
    figures: [(Sprite, &'a str, u32); 4],
    /// The second is the main one.
    buttons: [(&'a str, Wish); 2],
}

const NEW_WORLD: (&str, Wish) = ("New world", Wish::Menu(Menu::NewGame));
const SCORES: (&str, Wish) = ("Scores", Wish::Menu(Menu::Scores));

/// It has shown for `age` seconds, which under reduced motion stay 0.
pub fn draw(ui: &mut Ui, scene: &Scene<'_>, outlook: Outlook<'_>, age: f32) -> Option<Wish> {
    ui.draw.rect(ui.viewport.full, 0.0, ui.theme.backdrop.faded(0.5));
    if outlook.is_at_war() {
        conquest(ui, scene, outlook, age)
    } else {
        escape(ui, scene, outlook, age)
    }
}

fn escape(ui: &mut Ui, scene: &Scene<'_>, outlook: Outlook<'_>, age: f32) -> Option<Wish> {
    let player = outlook.player();
    let levels = player.lore.begun().fold(0, |sum, (_, it)| it.level.saturating_add(sum));
    let starved = player.ledger.account(Good::People).used(Drain::Starved) as u32;
    let (left, turns) = (people(player.escaped()), counted(outlook.turn(), "turn"));
    let won = Summary {
        title: if is_a_record(scene) { "Your fastest escape!" } else { "You escaped!" },
        emblem: (art::PORTALS[(age * 6.0) as usize % art::PORTALS.len()][0], art::VIOLET),
        text: &format_args!("{left} stepped out of the world after {turns}. Another world waits."),
        figures: [
            (art::UI_HOME, "Buildings", outlook.buildings().count() as u32),
            (art::TRUCK, "Vehicles", outlook.units().count() as u32),
            (art::UI_RESEARCH, "Research levels", levels),
            (art::UI_HUNGRY, "People starved", starved),
        ],
        buttons: [SCORES, NEW_WORLD],
    };
    let back = format_into::<32>(format_args!("Back to turn {}", scene.rules.refuge_turn()));
    let lost = Summary {
        title: "All hope is lost",
        emblem: (art::CASTLE, art::RED),
        text: &"Too few people are left to raise any more. You can return to an earlier turn, when all was well.",
        buttons: [NEW_WORLD, (&back, Wish::Give(Command::Rewind))],
        ..won
    };
    if is_victor(scene) { won } else { lost }.draw(ui, scene, age)
}

fn conquest(ui: &mut Ui, scene: &Scene<'_>, outlook: Outlook<'_>, age: f32) -> Option<Wish> {
    let (ledger, victor) = (&outlook.player().ledger, scene.rules.conqueror());
    let (soldiers, turns) = (ledger.account(Good::Soldiers), counted(outlook.turn(), "turn"));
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
    let captured = ledger.account(Good::People).made(Source::Captured) as u32;
    let summary = Summary {
        title: match is_victor(scene) {
            true if is_a_record(scene) => "Your fastest conquest!",
            true => "The world is yours!",
            false => "Your house has fallen",
        },
        emblem: art::house(victor.unwrap_or(outlook.seat())),
        text: &text,
        figures: [
            (art::UI_HOME, "Buildings held", outlook.buildings().count() as u32),
            (art::GOOD_PEOPLE, "People captured", captured),
            (art::GOOD_SOLDIERS, "Soldiers trained", soldiers.made(Source::Produced) as u32),
            (art::UI_LOST, "Soldiers fallen", soldiers.used(Drain::Fallen) as u32),
        ],
        buttons: [SCORES, NEW_WORLD],
    };
    summary.draw(ui, scene, age)
}

fn is_a_record(scene: &Scene<'_>) -> bool {
    scene.standing.place == Some(0) && scene.standing.best > 0
}

impl Summary<'_> {
    fn draw(self, ui: &mut Ui, scene: &Scene<'_>, age: f32) -> Option<Wish> {
        let is_calm = scene.comfort.reduced_motion;
        if is_victor(scene) && !is_calm {
            confetti(
                &mut ui.draw,
                ui.viewport.full,
                age,
                &[self.emblem.1, art::GOLD, Color::WHITE],
            );
        }
        let share = if is_calm { 1.0 } else { ease::out(age / TALLY_SECONDS) };
        let tally = |value: u32| grouped(round(value as f32 * share) as u32);
        let points = scene.rules.score().map_or(0, |score| score.points);
        let is_tall = ui.viewport.safe.height() >= TALL;
        let (side, body) =
            (EMBLEM[usize::from(is_tall)], TextStyle::regular(15.0, ui.theme.text).centered());
        let head_height = |width: f32| {
            let words = |width| body.height(self.text, width) + SCORE * f32::from(points > 0);
            GAP + if is_tall { side + words(width) } else { side.max(words(width - side - GAP)) }
        };
        let height =
            |width| head_height(width) + 2.0 * (FIGURE + FIGURE_GAP) + FIGURE_GAP + BUTTONS;
        let mut wish = None;
        let closed = ui.dialog(self.title, WIDTH[usize::from(is_tall)], height, |ui, column| {
            let mut head = column.cut_top(head_height(column.width()));
            let frame = if is_tall { head.cut_top(side) } else { head.cut_left(side + GAP) };
            emblem::draw(&mut ui.draw, frame.inset(2.0), self.emblem, age);
            if points > 0 {
                let mut line = head.cut_top(SCORE);
                let (best, small) =
                    (scene.standing.best, TextStyle::regular(12.0, ui.theme.muted).centered());
                let style = TextStyle::bold(24.0, ui.theme.accent).centered();
                let score = line.cut_top(if best > 0 { 24.0 } else { SCORE });
                ui.draw.label(format_args!("{} points", tally(points)), score, style);
                if best > 0 {
                    ui.draw.label(format_args!("Previous best: {}", grouped(best)), line, small);
                }
            }
            let size = vec2(head.width(), body.height(self.text, head.width()) + GAP);
            ui.draw.paragraph(self.text, head.middle(size), body);
            for pair in self.figures.chunks(2) {
                let row = column.cut_top(FIGURE + FIGURE_GAP).cut_top(FIGURE);
                for (index, &(sprite, name, value)) in pair.iter().enumerate() {
                    let mut tile = row.column(index, 2, FIGURE_GAP);
                    ui.draw.rect(tile, ui.theme.radius, ui.theme.sunken);
                    art::framed(&mut ui.draw, sprite, tile.cut_left(FIGURE).inset(6.0));
                    tile.cut_right(FIGURE_GAP);
                    let mut words = tile.inset_by(vec2(0.0, 4.0));
                    ui.draw.label(tally(value), words.cut_top(20.0), ui.theme.label());
                    ui.draw.label(name, words, TextStyle::regular(12.0, ui.theme.muted));
                }
            }
            column.cut_top(FIGURE_GAP);
            let row = column.cut_top(BUTTONS + GAP).cut_top(BUTTONS);
            for (index, (label, asked)) in self.buttons.into_iter().enumerate() {
                let button =
                    if index == 0 { Button::new(label) } else { Button::new(label).primary() };
                wish = wish.or(ui.button(row.column(index, 2, GAP), button).then_some(asked));
            }
        });
        wish.or(closed.then_some(Wish::Menu(Menu::Title)))
    }
}
