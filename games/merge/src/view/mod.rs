//! What the player sees and hears.

mod art;
mod controls;
mod effects;
mod feedback;
mod hud;
mod info;
mod layout;
mod ornament;
mod pieces;
mod planter;
mod scenery;
mod sequence;

use crate::rules::{Event, Garden};
use crate::sound;
use controls::{Controls, Intent};
use effects::Effects;
use hud::{Hud, Press, Triumph};
use layout::Layout;
use pentacade_core::audio::{Audio, Effect, Song};
use pentacade_core::draw::Icon;
use pentacade_core::game::{self, Commands, Game, GameInfo, Menu, Role};
use pentacade_core::input::Device;
use pentacade_core::math::Rect;
use pentacade_core::settings::Settings;
use pentacade_core::ui::{Theme, Ui};
use pieces::Pieces;
use sequence::Sequence;

type Scene<'a> = game::Scene<'a, Garden>;

/// The music grows tense with this share of the cells empty, and calms down again at the second.
const CROWDED_SHARES: [f32; 2] = [0.17, 0.4];

/// Pixel Merge Mania as the launcher runs it.
pub struct Merge {
    sequence: Sequence,
    pieces: Pieces,
    effects: Effects,
    controls: Controls,
    hud: Hud,
    menu: Option<Menu>,
    /// The answer to a tap that gave no command.
    cue: Option<&'static Effect>,
    crowded: bool,
    /// Seconds of idle motion so far. It stands still under reduced motion.
    time: f32,
}

impl Game for Merge {
    type Rules = Garden;
    const INFO: &'static GameInfo = &info::INFO;
    const MODES: &'static [&'static str] = info::MODES;
    const KEEPS_SCORES: bool = true;
    const WAITS_FOR_PLAYER: bool = true;
    const BOT_ON_TITLE: bool = false;

    fn new(scene: &Scene<'_>) -> Self {
        Self {
            sequence: Sequence::new(scene.rules),
            pieces: Pieces::new(scene),
            effects: Effects::new(scene.rules.seed()),
            controls: Controls::new(scene.rules),
            hud: Hud::new(scene),
            menu: None,
            cue: None,
            crowded: false,
            time: 0.0,
        }
    }

    fn control(&mut self, ui: &Ui, scene: &Scene<'_>, commands: &mut Commands<Self>) {
        let again = self.hud.invites_another_go() && scene.bindings.pressed(info::PLACE, &ui.input);
        if again || scene.bindings.pressed(info::RESTART, &ui.input) {
            self.restart(scene);
        }
        if scene.rules.is_over() {
            return self.controls.rest();
        }
        let Self { controls, pieces, cue, .. } = self;
        controls.read(ui, &layout(scene).grid, scene, |intent| act(intent, pieces, cue, commands));
        // The mouse rests where Play was, and would mark a second square.
        let is_hovering = ui.input.device() == Device::Mouse && self.controls.focus.aim.is_none();
        if is_hovering && self.hud.is_leading() {
            self.controls.rest();
        }
    }

    fn event(&mut self, event: Event, scene: &Scene<'_>, audio: &mut Audio) {
        if matches!(event, Event::Undone | Event::Edited) {
            self.pieces.replace(&self.sequence.shown.board, scene.rules.board());
            self.sequence.jump_to(scene.rules);
            self.controls.rest();
            self.show(event, scene, audio);
        } else {
            self.sequence.push(event);
        }
    }

    fn animate(&mut self, seconds: f32, scene: &Scene<'_>, audio: &mut Audio) {
        self.time += seconds * f32::from(!scene.comfort.reduced_motion);
        self.sequence.pass(seconds);
        while let Some(event) = self.sequence.take_due(scene.rules) {
            self.show(event, scene, audio);
        }
        self.cue.take().into_iter().for_each(|cue| audio.play(cue, 1.0));
        self.pieces.animate(seconds, &self.controls.focus);
        self.effects.animate(seconds);
        match self.hud.animate(seconds, &self.sequence, self.controls.focus.aim, scene) {
            Some(Triumph::BestBeaten) => {
                self.effects.cheer(scene);
                audio.play(&sound::DISCOVER, 1.0);
            }
            Some(Triumph::Ending) => self.effects.cheer(scene),
            None => {}
        }

        let board = scene.rules.board();
        let room = board.empty().len() as f32 / board.cells().len() as f32;
        self.crowded = room <= CROWDED_SHARES[usize::from(self.crowded)];
    }

    fn draw(&mut self, ui: &mut Ui, scene: &Scene<'_>, commands: &mut Commands<Self>) {
        scenery::draw(&mut ui.draw, ui.viewport.full, scene, self.time);
        if scene.role == Role::Backdrop {
            return scenery::draw_cast(&mut ui.draw, ui.viewport.full, scene, self.time);
        }
        let layout = layout(scene);
        self.draw_board(ui, &layout, scene);
        if scene.role == Role::Preview {
            self.hud.draw_preview(ui, &layout, scene);
            ui.tag(scene.area.inset(12.0).min, Icon::EYE, "Preview");
            return self.effects.draw(&mut ui.draw, &layout.grid, scene);
        }
        let aim = self.controls.focus.aim;
        let press = self.hud.draw(ui, &layout, &self.sequence.shown, aim, scene);
        self.effects.draw(&mut ui.draw, &layout.grid, scene);
        self.hud.draw_banner(ui, &layout, scene);
        match press {
            Some(Press::Tool(tool)) => {
                let intent = self.controls.pick_up(tool, scene.rules);
                act(intent, &mut self.pieces, &mut self.cue, commands);
            }
            Some(Press::Restart) => self.restart(scene),
            Some(Press::Open(menu)) => self.menu = Some(menu),
            None => {}
        }
    }

    fn music(&self, scene: &Scene<'_>) -> Option<&'static Song> {
        let is_heard = matches!(scene.role, Role::Player | Role::Spectator);
        let is_tense = self.crowded && is_heard && !scene.rules.is_over();
        Some(if is_tense { &sound::CROWDED } else { &sound::GARDEN })
    }

    fn take_menu(&mut self) -> Option<Menu> {
        self.menu.take()
    }

    fn lessons(&self) -> u32 {
        self.hud.lessons()
    }

    fn theme(settings: &Settings) -> Theme {
        info::theme(settings)
    }

    fn draw_score(ui: &mut Ui, area: Rect, details: [u32; 2], settings: &Settings) {
        info::draw_score(ui, area, details, settings);
    }
}

impl Merge {
    /// Lets an event take effect on screen.
    fn show(&mut self, event: Event, scene: &Scene<'_>, audio: &mut Audio) {
        self.pieces.event(event);
        self.effects.event(event, scene);
        self.hud.event(event);
        feedback::play(event, &self.sequence, scene, audio);
    }

    fn draw_board(&self, ui: &mut Ui, layout: &Layout, scene: &Scene<'_>) {
        let (grid, board, focus) = (&layout.grid, &self.sequence.shown.board, &self.controls.focus);
        if is_in_hand(scene) && !scene.rules.is_over() {
            for cell in board.cells().iter() {
                ui.tappable(
                    format_args!("Cell {},{}", cell.x() + 1, cell.y() + 1),
                    grid.target(cell),
                );
            }
        }
        let (pen, draw) = (ui.draw.save(), &mut ui.draw);
        draw.shift(self.effects.jolt(grid, scene));
        planter::draw(draw, grid, board, |cell| self.pieces.lit(cell), scene, self.time);
        planter::draw_vines(draw, grid);
        self.pieces.draw(draw, grid, &self.sequence, focus, scene, self.time);
        draw.restore(pen);
    }

    fn restart(&mut self, scene: &Scene<'_>) {
        let is_under_way = scene.rules.moves() > 0 && !scene.rules.is_over();
        self.menu = Some(if is_under_way { Menu::Restart } else { Menu::NewGame });
    }
}

fn act(
    intent: Intent,
    pieces: &mut Pieces,
    cue: &mut Option<&Effect>,
    commands: &mut Commands<Merge>,
) {
    match intent {
        Intent::Give(command) => commands.push(command),
        Intent::Aim => *cue = Some(&sound::ARM),
        Intent::Bump(cell) => {
            pieces.shake(cell);
            *cue = Some(&sound::BUMP);
        }
    }
}

fn layout(scene: &Scene<'_>) -> Layout {
    let side = scene.rules.board().side();
    match scene.role {
        Role::Preview => Layout::preview(scene.area, side),
        _ => Layout::new(scene.area, side, scene.rules.mode().has_extras()),
    }
}

/// Whether a person can act on the screen now.
fn is_in_hand(scene: &Scene<'_>) -> bool {
    scene.role == Role::Player && !scene.covered
}

fn is_new_best(scene: &Scene<'_>) -> bool {
    scene.standing.place == Some(0)
}

/// Whether `points` beat a best that there was to beat.
fn beats_best(points: u32, scene: &Scene<'_>) -> bool {
    scene.standing.ranked && scene.standing.best > 0 && points > scene.standing.best
}
