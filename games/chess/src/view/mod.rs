//! What the player sees and touches.

pub(crate) mod art;
mod battle;
mod cheer;
mod codex;
mod confirm;
mod desk;
mod frame;
mod grid;
mod hand;
mod info;
mod inspector;
mod journey;
mod layout;
mod lobby;
mod marks;
mod scenery;
mod speech;
mod words;

use crate::content::{Measure, QuestId, RegionId, TaleId};
use crate::rules::journey::Journey;
use crate::rules::{Event, Pgn, Refusal, Table};
use crate::sound;
use alloc::format;
use alloc::string::{String, ToString};
use battle::{BattleScreen, dialogs};
use core::fmt;
use desk::{Desk, Dialog, Wish};
use frame::Frame;
use journey::{JourneyScreen, Tally};
use layout::Layout;
use lobby::LobbyScreen;
use pentacade_chess_search::Level;
use pentacade_core::audio::{Audio, Song};
use pentacade_core::clock::Date;
use pentacade_core::game::{Commands, Errand, Focus, Game, GameInfo, Pace, Role, Scene};
use pentacade_core::math::ease;
use pentacade_core::settings::{Settings, Value};
use pentacade_core::ui::Ui;

/// How much of the backdrop lies over the board behind a dialog.
const DIALOG_VEIL: f32 = 0.6;
const DIALOG_FADE_SECONDS: f32 = 0.16;
/// The music darkens while the player is this many points behind.
const PERIL_POINTS: i32 = 5;

/// ChessChaos, for the launcher.
pub struct ChessChaos {
    desk: Desk,
    lobby: LobbyScreen,
    battle: BattleScreen,
    journey: JourneyScreen,
    tally: Tally,
    /// The dialog of the last frame.
    last_dialog: Option<Dialog>,
    /// Where the panel's list was before a dialog took its turn.
    panel_scroll: f32,
    /// A bit for each level that the player has earned the star of.
    stars: u32,
    time: f32,
}

fn star(level: Level) -> u32 {
    1 << (level.number() - 1)
}

fn has_star(lessons: u32, level: Level) -> bool {
    lessons & star(level) != 0
}

/// The region whose sky and song are about. At the ending, all is as it was at first.
fn mood(journey: &Journey) -> RegionId {
    if journey.tale == Some(TaleId::ENDING) { RegionId::FIRST } else { journey.region }
}

fn show_dialog(
    frame: &mut Frame<'_, '_>,
    dialog: Dialog,
    (screen, land, tally): (&mut BattleScreen, &mut JourneyScreen, &Tally),
) {
    let (ui, battle) = (&mut *frame.ui, frame.scene.rules.battle());
    let pen = ui.draw.save();
    ui.draw.fade(ease::out(frame.desk.dialog_age / DIALOG_FADE_SECONDS));
    if dialog.has_veil() {
        ui.draw.rect(ui.viewport.full.inset(-2.0), 0.0, ui.theme.backdrop.faded(DIALOG_VEIL));
    }
    match (dialog, battle, frame.table().journey()) {
        (Dialog::Result, Some(battle), Some(it)) if battle.end().is_some() => {
            tally.show(frame, it, battle)
        }
        (Dialog::Quests, _, Some(it)) => journey::quests(frame, it, land),
        (Dialog::Advancements, _, Some(it)) => journey::advancements(frame, it),
        (Dialog::Bargain(deal), None, Some(it)) => journey::bargain(frame, it, deal),
        (Dialog::Fitting(ability, site), None, Some(it)) => {
            journey::fitting(frame, it, ability, site)
        }
        (Dialog::Piece(piece), ..) => inspector::dialog(frame, piece),
        (Dialog::Codex, ..) => codex::list(frame),
        (Dialog::Lore(ability), ..) => codex::page(frame, ability),
        (Dialog::Outfit(square), None, _) => lobby::outfit(frame, square),
        (Dialog::Foes, None, _) => lobby::foes(frame),
        (Dialog::Choice(from, to), Some(battle), _) => screen.choose(frame, battle, from, to),
        (Dialog::More, Some(battle), _) => dialogs::more(frame, battle),
        (Dialog::Confirm(step), ..) => confirm::ask(frame, step),
        (Dialog::Result, Some(battle), _) if battle.end().is_some() => {
            dialogs::result(frame, battle)
        }
        _ => frame.desk.dialog = None,
    }
    frame.ui.draw.restore(pen);
}

impl Game for ChessChaos {
    type Rules = Table;
    const INFO: &'static GameInfo = &info::INFO;
    const MODES: &'static [&'static str] =
        &["Cross a broken world with one plain set", "Any pieces, any abilities, one game"];
    const WAITS_FOR_PLAYER: bool = true;
    const BOT_ON_TITLE: bool = false;
    const WARM_UP_TICKS: u64 = 0;

    /// Nobody sees the game beside the edit panel, only its armies.
    fn for_demo(settings: &mut Settings, _: Role) {
        settings.set("level", &Value::Number(1.0)).expect("there is a first level");
        settings.set("mode", &Value::Text("free".into())).expect("there is free play");
    }

    fn new(_: &Scene<'_, Table>) -> Self {
        let (desk, lobby, battle) = (Desk::default(), LobbyScreen::default(), BattleScreen::new());
        let (journey, tally) = (JourneyScreen::new(), Tally::default());
        Self {
            desk,
            lobby,
            battle,
            journey,
            tally,
            last_dialog: None,
            panel_scroll: 0.0,
            stars: 0,
            time: 0.0,
        }
    }

    fn control(&mut self, _: &Ui, _: &Scene<'_, Table>, commands: &mut Commands<Self>) {
        self.desk.send(commands);
    }

    fn event(&mut self, event: Event, scene: &Scene<'_, Table>, audio: &mut Audio) {
        match event {
            Event::Arranged => {
                self.lobby.arrange(!scene.comfort.reduced_motion);
                audio.play(&sound::CASTLE, 0.7);
            }
            Event::Placed(_) => audio.play(&sound::MOVE, 0.7),
            Event::Begun => (self.lobby, self.tally, self.desk.is_turned) = Default::default(),
            Event::Journey(news) => {
                scene.rules.journey().into_iter().for_each(|it| self.journey.hear(news, it, audio));
            }
            Event::Ended => self.stars |= scene.rules.conquest().map_or(0, star),
            _ => {}
        }
        self.battle.event(event, scene, audio);
    }

    fn animate(&mut self, seconds: f32, scene: &Scene<'_, Table>, audio: &mut Audio) {
        let is_calm = scene.comfort.reduced_motion;
        self.time += if is_calm { 0.0 } else { seconds };
        self.lobby.animate(seconds);
        self.battle.animate(seconds, scene, &mut self.desk, audio);
        self.desk.dialog_age = match self.desk.dialog {
            None => 0.0,
            Some(_) if is_calm => cheer::SECONDS,
            Some(_) => cheer::SECONDS.min(self.desk.dialog_age + seconds),
        };
        match (scene.rules.journey(), scene.rules.battle()) {
            (Some(it), None) => self.journey.animate(seconds, it, is_calm, audio),
            (Some(it), Some(battle)) if self.desk.dialog == Some(Dialog::Result) => {
                self.tally.animate(seconds, it, battle, audio);
            }
            _ => {}
        }
    }

    fn draw(&mut self, ui: &mut Ui, scene: &Scene<'_, Table>, commands: &mut Commands<Self>) {
        if scene.role == Role::Backdrop {
            return scenery::behind_title(&mut ui.draw, ui.viewport.full, self.time);
        }
        let layout = Layout::of(scene.area);
        let campaign = scene.rules.journey();
        let is_setting_up = scene.rules.battle().is_none() && campaign.is_none();
        let is_bare = scene.role == Role::Preview || scene.role == Role::Spectator && is_setting_up;
        scenery::behind_board(
            &mut ui.draw,
            ui.viewport.full,
            Some(layout.panel).filter(|_| !is_bare),
            campaign.map(mood),
            self.desk.dialog.is_some_and(Dialog::has_veil),
        );
        let is_playing = scene.role == Role::Player && !scene.covered;
        let dialog = self.desk.dialog.filter(|_| is_playing);
        match (core::mem::replace(&mut self.last_dialog, dialog), dialog) {
            (last, _) if last == dialog || !is_playing => {}
            (_, None) => ui.scroll_to(self.panel_scroll),
            (_, Some(_)) => ui.rewind_scroll(),
        }
        if is_playing && dialog.is_none() {
            self.panel_scroll = ui.scrolled();
            ui.start_at_main_button();
        }
        let is_live = is_playing && dialog.is_none();
        let frame = &mut Frame { ui, scene, commands, desk: &mut self.desk, layout, is_live };
        match (scene.rules.battle(), campaign) {
            _ if is_bare => self.lobby.preview(frame, Layout::bare(scene.area)),
            (Some(battle), _) => self.battle.show(frame, battle),
            (None, Some(journey)) => self.journey.show(frame, journey),
            (None, None) => self.lobby.show(frame),
        }
        if let Some(dialog) = dialog {
            frame.is_live = true;
            show_dialog(frame, dialog, (&mut self.battle, &mut self.journey, &self.tally));
        }
    }

    fn music(&self, scene: &Scene<'_, Table>) -> Option<&'static Song> {
        let (table, player) = (scene.rules, scene.rules.player());
        match table.battle().filter(|_| scene.role != Role::Preview) {
            // The fanfares have a harmony of their own.
            Some(battle) if battle.end().is_some() => None,
            Some(_) if table.fight().is_some_and(|fight| fight.mob.is_boss()) => Some(&sound::BOSS),
            Some(battle)
                if table.journey().is_none()
                    && table.is_computer(!player)
                    && battle::lead(battle.position(), player) <= -PERIL_POINTS =>
            {
                Some(&sound::PERIL)
            }
            _ => Some(table.journey().map_or(&sound::STUDY, |journey| mood(journey).song)),
        }
    }

    fn take_errand(
        &mut self,
        scene: &Scene<'_, Table>,
        today: &dyn Fn() -> Date,
    ) -> Option<Errand> {
        let table = scene.rules;
        Some(match self.desk.wishes.pop_at(0)? {
            Wish::Copy => {
                let shown = table.battle().map(|battle| self.battle.shown(battle));
                Errand::Copy(shown.or_else(|| table.lobby().position().ok())?.to_string())
            }
            Wish::CopyGame => {
                Errand::Copy(Pgn { table, battle: table.battle()?, date: today() }.to_string())
            }
            Wish::Paste => Errand::Paste,
            Wish::Export => {
                let pgn = Pgn { table, battle: table.battle()?, date: today() };
                Errand::Export(format!("chesschaos-{}.pgn", pgn.date.number()), pgn.to_string())
            }
            Wish::Choose(key, value) => Errand::Choose(key, value),
        })
    }

    fn paste(&mut self, text: &str) -> Result<(), String> {
        if text.trim().is_empty() {
            return Err("There is no text to paste. Copy a position first.".into());
        } else if text.trim_start().starts_with('[') || text.trim_start().starts_with("1.") {
            return Err(
                "That looks like a game in PGN. Only a position, in FEN, can be pasted.".into()
            );
        }
        self.desk.set_up(&text.parse().map_err(|flaw| Refusal::Flawed(flaw).to_string())?);
        Ok(())
    }

    fn focus(&self, table: &Table) -> Focus {
        match table.battle() {
            _ if self.desk.dialog.is_some() => Focus::Dialog,
            Some(_) => Focus::Game,
            None if table.journey().is_some_and(|it| it.tale.is_none())
                && self.journey.can_go_back() =>
            {
                Focus::Page
            }
            None => Focus::Widgets,
        }
    }

    fn close_dialog(&mut self) {
        if self.desk.dialog.is_some() { self.desk.close() } else { self.journey.go_back() }
    }

    fn pace(&self, table: &Table) -> Pace {
        let is_moving = self.desk.is_sending() || self.lobby.is_moving() || self.battle.is_moving();
        let is_abroad = table.journey().is_some() && table.battle().is_none();
        let is_opening = self.desk.dialog.is_some_and(|dialog| {
            let is_result = dialog == Dialog::Result;
            self.desk.dialog_age < if is_result { cheer::SECONDS } else { DIALOG_FADE_SECONDS }
                || is_result && table.journey().is_some() && self.tally.is_moving()
        });
        match () {
            () if is_moving || is_opening || table.is_thinking() => Pace::Busy,
            () if is_abroad && self.journey.is_moving() => Pace::Busy,
            () if is_abroad => Pace::Ambient,
            () => Pace::Still,
        }
    }

    fn summarize(table: &Table, out: &mut dyn fmt::Write) -> fmt::Result {
        let Some(journey) = table.journey() else { return Ok(()) };
        let place =
            if journey.is_won() { "The Board has landed" } else { journey.frontier().get().name };
        write!(out, "{place}: {} of {} quests", journey.measure(Measure::Quests), QuestId::COUNT)
    }

    fn lessons(&self) -> u32 {
        self.stars
    }
}
