//! What the player sees and hears.

mod art;
mod controls;
mod feedback;
mod gestures;
mod guide;
mod hud;
mod info;
mod layout;
mod lens;
mod map;
mod news;
mod panel;
mod words;

use crate::rules::{Command, Event, MAX_SEATS, News, Pos, Stock, World};
use crate::{settings, sound};
use alloc::format;
use core::fmt;
use gestures::Gestures;
use guide::Advice;
use hud::{Hud, Status};
use layout::Layout;
use lens::{Lens, middle_of};
use map::{Canvas, Effects, Ground, Motion, Roads};
use panel::{Page, Panel};
use pentacade_core::audio::{Audio, Song};
use pentacade_core::clock::Date;
use pentacade_core::draw::{Color, Icon, Paint};
use pentacade_core::game::{self, Commands, Errand, Focus, Game, GameInfo, Menu, Pace, Role};
use pentacade_core::input::Key;
use pentacade_core::math::{Rect, Vec2};
use pentacade_core::rules::{Outcome, Rules, Seat};
use pentacade_core::settings::{Settings, Value};
use pentacade_core::ui::{TOUCH_TARGET, Ui};

type Scene<'a> = game::Scene<'a, World>;

/// How long a turn is shown for, and how many a run takes at most.
const TURN_SECONDS: f32 = 0.32;
const RUN_TURNS: u32 = 30;
/// The map is left in view for this long before the end is announced.
const ENDING_DELAY: f32 = 1.7;
/// The view goes to a new goal that is within this many tiles of its edge.
const NEAR_TILES: f32 = 4.0;

/// What a widget or a key asks of the view.
#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "a frame may not allocate")]
enum Wish {
    Give(Command),
    Open(Page),
    /// Select a tile, and bring it into view.
    Visit(Pos),
    Pan(Vec2),
    Home,
    ClosePanel,
    NextTrouble,
    ToggleRoutes,
    ToggleRun,
    EndTurn,
    Undo,
    /// The person whose turn it is has the screen.
    Unveil,
    SendGame,
    ReceiveGame,
    Menu(Menu),
}

/// Whether people take turns at this screen.
fn is_shared(scene: &Scene<'_>) -> bool {
    scene.role == Role::Player && scene.rules.persons().count() > 1
}

/// Whether the game is over, and the seat on the screen has won it.
fn is_victor(scene: &Scene<'_>) -> bool {
    let won = || scene.rules.outcome() == Outcome::Won;
    scene.rules.conqueror().map_or_else(won, |seat| seat == scene.rules.acting())
}

/// Dodecaverse as the launcher runs it.
pub struct Dodecaverse {
    /// Whose world it shows.
    seat: Seat,
    /// The map is hidden until that seat's person has the screen.
    is_veiled: bool,
    /// Where each seat was last looking.
    places: [Option<Vec2>; MAX_SEATS],
    lens: Lens,
    gestures: Gestures,
    ground: Ground,
    roads: Roads,
    motion: Motion,
    effects: Effects,
    hud: Hud,
    panel: Panel,
    advice: Advice,
    holdings: Stock,
    troubles: usize,
    /// The world has changed since those three and the roads were worked out.
    is_stale: bool,
    /// How many turns of a run are left, and the seconds until the next.
    run: Option<(u32, f32)>,
    shows_routes: bool,
    /// A tile to move out from under the bars, once no page is open.
    watched: Option<Pos>,
    /// Which of the things that need the player was shown last.
    trouble: usize,
    menu: Option<Menu>,
    /// A wish about a file, for between frames.
    errand: Option<Wish>,
    /// Seconds since the game ended.
    ended: f32,
    time: f32,
    frame_seconds: f32,
}

impl Game for Dodecaverse {
    type Rules = World;
    const INFO: &'static GameInfo = &info::INFO;
    const MODES: &'static [&'static str] = info::MODES;
    const KEEPS_SCORES: bool = true;
    const WAITS_FOR_PLAYER: bool = true;
    const WARM_UP_TICKS: u64 = 1600;

    /// An Escape, which no change of players widens, and in which no rival interrupts the bot.
    fn for_demo(settings: &mut Settings, _: Role) {
        settings.set("mode", &Value::Text("escape".into())).expect("there is such a mode");
    }

    fn seat(world: &World) -> Seat {
        world.acting()
    }

    fn new(scene: &Scene<'_>) -> Self {
        let outlook = scene.rules.outlook();
        let (lens, mut motion) = (Lens::new(outlook.torus(), outlook.home()), Motion::new());
        motion.catch_up(outlook, &lens, 0.0);
        let (mut roads, advice) = (Roads::new(), Advice::of(outlook));
        roads.follow_routes(outlook);
        Self {
            seat: outlook.seat(),
            is_veiled: is_shared(scene),
            places: [None; MAX_SEATS],
            errand: None,
            lens,
            gestures: Gestures::default(),
            ground: Ground::new(),
            roads,
            motion,
            effects: Effects::new(),
            hud: Hud::new(),
            panel: Panel::default(),
            advice,
            watched: advice.tile,
            holdings: outlook.holdings(),
            troubles: panel::troubles(outlook).count(),
            is_stale: false,
            run: None,
            shows_routes: false,
            trouble: 0,
            menu: None,
            ended: if scene.rules.outcome() == Outcome::Playing { 0.0 } else { ENDING_DELAY },
            time: 0.0,
            frame_seconds: 0.0,
        }
    }

    fn control(&mut self, _ui: &Ui, _scene: &Scene<'_>, commands: &mut Commands<Self>) {
        if let Some((turns, _)) = self.run.filter(|&(_, wait)| wait <= 0.0) {
            self.run = (turns > 1).then(|| (turns - 1, TURN_SECONDS));
            commands.push(Command::EndTurn);
        }
    }

    fn event(&mut self, event: Event, scene: &Scene<'_>, audio: &mut Audio) {
        let (outlook, is_calm) = (scene.rules.outlook(), scene.comfort.reduced_motion);
        self.is_stale = true;
        self.follow_the_turn(scene);
        match event {
            Event::Widened => self.lens.widen(outlook.torus()),
            Event::Deed(seat, ..) | Event::Told(seat, _) if seat != self.seat || self.is_veiled => {
                return;
            }
            Event::Passed => {}
            Event::TurnEnded if self.is_veiled => {}
            Event::TurnEnded if !is_calm && !scene.unseen => {
                self.motion.catch_up(outlook, &self.lens, TURN_SECONDS)
            }
            Event::TurnEnded | Event::Undone => self.motion.catch_up(outlook, &self.lens, 0.0),
            Event::Ordered if self.motion.progress() == 1.0 => {
                self.motion.catch_up(outlook, &self.lens, 0.0)
            }
            Event::Ordered => {}
            Event::Deed(_, at, deed) => self.effects.deed(at, deed, &self.lens, is_calm),
            Event::Told(_, notice) => {
                self.effects.news(notice.at, notice.news, is_calm);
                self.run.take_if(|_| notice.news.needs_player());
                if notice.news == News::PortalOpened && scene.role == Role::Player {
                    self.panel.open(Page::Building(notice.at));
                }
            }
        }
        feedback::effect(event).into_iter().for_each(|effect| audio.play(effect, 1.0));
    }

    fn animate(&mut self, seconds: f32, scene: &Scene<'_>, audio: &mut Audio) {
        self.frame_seconds = seconds;
        self.time += seconds * f32::from(!scene.comfort.reduced_motion);
        self.lens.animate(seconds, scene.comfort.reduced_motion);
        self.motion.animate(seconds);
        self.effects.animate(seconds);
        self.hud.animate(seconds);
        self.run = self.run.map(|(turns, wait)| (turns, wait - seconds));
        if !scene.unseen {
            self.refresh(scene, audio);
        }
        match scene.rules.outcome() {
            Outcome::Playing => self.ended = 0.0,
            _ => {
                if self.ended == 0.0 {
                    self.begin_ending(scene, audio);
                }
                (self.ended, self.run) = (self.ended + seconds, None);
            }
        }
    }

    fn draw(&mut self, ui: &mut Ui, scene: &Scene<'_>, commands: &mut Commands<Self>) {
        let outlook = scene.rules.outlook();
        let has_hud = matches!(scene.role, Role::Player | Role::Spectator);
        let is_over = scene.rules.outcome() != Outcome::Playing;
        let (is_live, is_playing) =
            (has_hud && !scene.covered && !is_over, scene.role == Role::Player);
        let has_the_turn = is_playing && scene.rules.persons().next().is_some();
        self.run.take_if(|_| !is_live);
        self.lens.fit(&ui.viewport);
        self.follow_the_turn(scene);
        if self.is_veiled {
            // The key that ended a turn, pressed once too often, must not show the next house's map.
            let is_echo = scene
                .bindings
                .keys(info::END_TURN)
                .any(|key| key != Key::Enter && ui.input.pressed(key));
            let wish = hud::handover::draw(ui, scene.area, outlook, is_live, self.time)
                .filter(|_| !is_echo);
            if wish.is_some_and(|wish| matches!(wish, Wish::Unveil)) {
                ui.audio.play(&sound::HERALD, 1.0);
            }
            return wish.into_iter().for_each(|wish| self.grant(wish, scene, commands));
        }
        if is_live {
            self.read_input(ui, scene, commands);
        }
        if !has_hud {
            // Out from under the title screen's menu.
            let corner = if ui.viewport.upright() { [0.5, 0.85] } else { [0.16, 0.72] };
            let [x, y] = if scene.role == Role::Backdrop { corner } else { [0.5; 2] };
            self.lens.bring(middle_of(outlook.home()), scene.area.at(x, y));
            self.lens.animate(0.0, true);
        }
        self.draw_map(ui, scene, is_live && has_the_turn);
        if scene.role == Role::Preview {
            return ui.tag(scene.area.inset(12.0).min, Icon::EYE, "Preview");
        } else if is_over && self.ended >= ENDING_DELAY && is_playing && !scene.covered {
            let age = (self.ended - ENDING_DELAY) * f32::from(!scene.comfort.reduced_motion);
            let wish = hud::ending::draw(ui, scene, outlook, age);
            return wish.into_iter().for_each(|wish| self.grant(wish, scene, commands));
        } else if !has_hud || is_over && is_playing {
            return;
        }

        let layout = Layout::new(scene.area, is_live && self.panel.is_open());
        let status = Status {
            advice: self.advice,
            holdings: self.holdings,
            troubles: self.troubles,
            is_running: self.run.is_some(),
            can_undo: scene.rules.can_undo(),
            shows_routes: self.shows_routes,
            is_live,
            is_playing: has_the_turn,
            is_over,
        };
        let mut wish = self.hud.draw(ui, &layout, outlook, &self.lens, status);
        if let Some(area) = layout.panel {
            wish = wish.or(self.panel.draw(ui, (area, layout.is_upright), outlook, &self.advice));
            self.watched = self.panel.marks().selected.or(self.watched);
        } else if let Some(pos) = self.watched.take()
            && has_the_turn
            && self.is_just_out_of_sight(pos, scene)
        {
            self.lens.bring(middle_of(pos), self.open_map(scene).center());
        }
        if let Some(pos) = self.panel.take_subject() {
            self.lens.reveal(pos, self.open_map(scene));
        }
        wish.into_iter().for_each(|wish| self.grant(wish, scene, commands));
    }

    fn music(&self, scene: &Scene<'_>) -> Option<&'static Song> {
        let is_heard = matches!(scene.role, Role::Player | Role::Spectator);
        Some(if is_heard {
            feedback::song(scene.rules.outlook(), is_shared(scene))
        } else {
            &sound::HOMESTEAD
        })
    }

    fn take_menu(&mut self) -> Option<Menu> {
        self.menu.take()
    }

    fn take_errand(&mut self, scene: &Scene<'_>, _today: &dyn Fn() -> Date) -> Option<Errand> {
        let (turn, house) = (scene.rules.outlook().turn(), words::house(self.seat));
        Some(match self.errand.take()? {
            Wish::SendGame => Errand::SendGame(format!(
                "dodecaverse-turn-{turn}-{}.pentacade",
                house.to_lowercase()
            )),
            _ => Errand::ReceiveGame,
        })
    }

    fn focus(&self, world: &World) -> Focus {
        match world.outcome() {
            Outcome::Playing if self.is_veiled => Focus::Widgets,
            Outcome::Playing if self.panel.is_open() => Focus::Page,
            _ if self.ended >= ENDING_DELAY => Focus::Dialog,
            _ => Focus::Game,
        }
    }

    fn close_dialog(&mut self) {
        self.menu = (self.ended >= ENDING_DELAY).then_some(Menu::Title);
        self.panel.back();
    }

    fn pace(&self, _world: &World) -> Pace {
        if self.run.is_some() || self.lens.is_gliding() { Pace::Busy } else { Pace::Ambient }
    }

    fn summarize(world: &World, out: &mut dyn fmt::Write) -> fmt::Result {
        let outlook = world.outlook();
        write!(out, "Turn {} · ", outlook.turn())?;
        match world.persons().count() {
            0 | 1 => out.write_str(Advice::of(outlook).step.title),
            _ => write!(out, "{} to play", words::house(outlook.seat())),
        }
    }

    fn draw_score(ui: &mut Ui, area: Rect, details: [u32; 2], settings: &Settings) {
        info::draw_score(ui, area, details, settings::mode(settings));
    }
}

impl Dodecaverse {
    /// Puts away all that the last seat had on the screen, once the turn is another's.
    fn follow_the_turn(&mut self, scene: &Scene<'_>) {
        let outlook = scene.rules.outlook();
        self.is_veiled &= scene.rules.outcome() == Outcome::Playing;
        if outlook.seat() == self.seat {
            return;
        }
        self.places[usize::from(self.seat.0)] = Some(self.lens.focus());
        (self.seat, self.run, self.is_stale) = (outlook.seat(), None, true);
        self.is_veiled = is_shared(scene) && scene.rules.outcome() == Outcome::Playing;
        self.advice = Advice::of(outlook);
        self.panel.close();
        self.effects.clear();
        self.roads.clear();
        self.hud.clear();
        self.watched = None;
        self.lens.jump(self.places[usize::from(self.seat.0)].unwrap_or(middle_of(outlook.home())));
        self.motion.catch_up(outlook, &self.lens, 0.0);
    }

    fn begin_ending(&mut self, scene: &Scene<'_>, audio: &mut Audio) {
        let (outlook, is_won) = (scene.rules.outlook(), is_victor(scene));
        let decides = |news| matches!(news, News::Escaped(_) | News::Captured(_) | News::Lost(_));
        let last = outlook.player().report.iter().rfind(|it| decides(it.news));
        let at = last.map_or(outlook.home(), |it| it.at);
        audio.play(if is_won { &sound::VICTORY } else { &sound::DEFEAT }, 1.0);
        self.panel.close();
        self.lens.bring(middle_of(at), scene.area.center());
        self.effects.finale(at, outlook.torus(), is_won, scene.comfort.reduced_motion);
    }

    fn refresh(&mut self, scene: &Scene<'_>, audio: &mut Audio) {
        if !core::mem::take(&mut self.is_stale) {
            return;
        }
        let outlook = scene.rules.outlook();
        let before = core::mem::replace(&mut self.advice, Advice::of(outlook));
        (self.holdings, self.troubles) = (outlook.holdings(), panel::troubles(outlook).count());
        self.roads.follow_routes(outlook);
        if self.advice.number > before.number && !self.is_veiled {
            audio.play(&sound::GOAL, 1.0);
            // Invaders hide the goals behind their own, which this does not settle.
            if scene.role == Role::Player && before.step.title != self.advice.step.title {
                self.hud.cheer(before.step.title);
            }
            (self.run, self.watched) = (None, self.advice.tile);
        }
    }

    /// The part of the screen where a tile can be seen and tapped.
    fn open_map(&self, scene: &Scene<'_>) -> Rect {
        let layout = Layout::new(scene.area, self.panel.is_open());
        let mut open = layout.open;
        open.cut_top(self.hud.goal_height);
        if let Some((room, sheet)) = layout.panel.zip(self.panel.area()) {
            open.max.y += (sheet.min.y - room.min.y).max(0.0);
        }
        open
    }

    /// Under a bar or, for the goal's tile, over the edge. A player who is far away is left there.
    fn is_just_out_of_sight(&self, pos: Pos, scene: &Scene<'_>) -> bool {
        let (tile, open) = (self.lens.area(pos), self.open_map(scene));
        let is_near = open.inset(-NEAR_TILES * tile.width()).overlaps(tile);
        self.hud.covers(tile)
            || self.advice.tile == Some(pos) && is_near && open.intersection(tile) != tile
    }

    fn draw_map(&mut self, ui: &mut Ui, scene: &Scene<'_>, is_guided: bool) {
        let (outlook, marks) = (scene.rules.outlook(), self.panel.marks());
        let chosen = Color::hex(scene.settings.whole("banner_color") as u32);
        let banner = if outlook.is_at_war() { art::house(self.seat).1 } else { chosen };
        let suggested = self.advice.tile.filter(|_| is_guided);
        let canvas =
            &mut Canvas { draw: &mut ui.draw, lens: &self.lens, outlook, time: self.time, banner };
        self.ground.draw(canvas, &self.roads);
        canvas.draw_ways(marks);
        if let Some(spot) = self.gestures.hover.take() {
            let area = self.lens.area(self.lens.tile_at(spot));
            canvas.draw.rect(area, 4.0, Paint::outline(Color::WHITE.faded(0.55), 2.0));
        }
        canvas.draw_pieces(&self.motion, marks.selected);
        canvas.draw_flows(marks, self.shows_routes);
        canvas.draw_cursors(marks, suggested);
        if outlook.is_at_war() {
            canvas.draw_war(&self.motion);
        }
        self.effects.draw(canvas, scene.comfort.reduced_motion);

        // Named, so that it can be found like any other widget. The tap itself is the map's.
        let (open, area) = (self.open_map(scene), suggested.map(|pos| self.lens.area(pos)));
        let is_clear =
            |&area: &Rect| open.intersection(area) == area && !self.hud.covers(area.inset(-1.0));
        if let Some(area) = area.filter(|area| area.width() >= TOUCH_TARGET && is_clear(area)) {
            ui.tappable("Marked tile", area);
        }
    }
}
