//! From keys, gestures and the widgets' wishes to commands.

use super::lens::middle_of;
use super::panel::{self, Page};
use super::{Dodecaverse, RUN_TURNS, Scene, Wish, gestures, info};
use crate::rules::Command;
use crate::sound;
use pentacade_core::game::{self, Commands, Role};
use pentacade_core::math::{Rect, Vec2};
use pentacade_core::ui::Ui;

impl Dodecaverse {
    pub(super) fn read_input(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        commands: &mut Commands<Self>,
    ) {
        let (has_page, panel) = (self.panel.is_open(), self.panel.area());
        let pause = { scene.area }.cut_top(game::PAUSE_CORNER).cut_right(game::PAUSE_CORNER);
        let hud = &self.hud;
        let is_map = |spot| {
            let is_covered = hud.covers(Rect::new(spot, Vec2::ONE))
                || panel.into_iter().chain([pause]).any(|it| it.contains(spot));
            scene.area.contains(spot) && !is_covered
        };
        if let Some(pos) =
            self.gestures.follow(ui, &mut self.lens, is_map, scene, self.frame_seconds)
        {
            ui.audio.play(&sound::SELECT, 1.0);
            self.panel.tap(pos, scene.rules.outlook());
        }
        gestures::steer(ui, scene, &mut self.lens, has_page, self.frame_seconds);
        for (action, wish) in [
            (info::END_TURN, Wish::EndTurn),
            (info::RUN, Wish::ToggleRun),
            (info::UNDO, Wish::Undo),
            (info::HOME, Wish::Home),
            (info::NEXT, Wish::NextTrouble),
            (info::LEDGER, Wish::Open(Page::Ledger)),
            (info::ROUTES, Wish::ToggleRoutes),
        ] {
            if gestures::is_keyed(action, scene, has_page, |key| ui.input.pressed(key)) {
                self.grant(wish, scene, commands);
            }
        }
    }

    pub(super) fn grant(&mut self, wish: Wish, scene: &Scene<'_>, commands: &mut Commands<Self>) {
        let outlook = scene.rules.outlook();
        match wish {
            Wish::Give(command) => commands.push(command),
            Wish::Open(page) => self.panel.toggle(page),
            Wish::Visit(pos) => self.panel.open(Page::of(pos, outlook)),
            Wish::Pan(point) => self.lens.bring(point, self.open_map(scene).center()),
            Wish::Home => {
                self.panel.open(Page::Building(outlook.home()));
                self.lens.bring(middle_of(outlook.home()), self.open_map(scene).center());
            }
            Wish::ClosePanel => self.panel.close(),
            Wish::NextTrouble => {
                self.trouble = (self.trouble + 1) % self.troubles.max(1);
                self.panel.open(panel::troubles(outlook).nth(self.trouble).unwrap_or(Page::Report));
            }
            Wish::ToggleRoutes => self.shows_routes ^= true,
            Wish::ToggleRun => {
                self.run =
                    (self.run.is_none() && scene.role == Role::Player).then_some((RUN_TURNS, 0.0))
            }
            Wish::EndTurn | Wish::Undo => {
                self.run = None;
                commands.push(if matches!(wish, Wish::Undo) {
                    Command::Undo
                } else {
                    Command::EndTurn
                });
            }
            Wish::Menu(menu) => self.menu = Some(menu),
            Wish::Unveil => self.is_veiled = false,
            Wish::SendGame | Wish::ReceiveGame => self.errand = Some(wish),
        }
    }
}
