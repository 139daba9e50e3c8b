//! A session, its view and its clock, with the game's types erased.

use super::Host;
use super::meter::Meter;
use super::toast::Toasts;
use crate::audio::{Audio, Song};
use crate::clock::{Clock, Date, TICK_SECONDS, TICKS_PER_SECOND};
use crate::file::FileError;
use crate::game::{
    Comfort, Commands, Errand, Focus, Game, GameInfo, Menu, Pace, Role, Scene, Standing,
};
use crate::input::Bindings;
use crate::math::Rect;
use crate::progress::{PLACES, Scores};
use crate::queue::Queue;
use crate::replay::Replay;
use crate::rules::{Outcome, Rules, Seat};
use crate::session::{Rulebook, Session, Setup, Simulation};
use crate::settings::Settings;
use crate::ui::{Theme, Ui};
use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

/// The most commands that a view gives in one call. More are dropped.
const MAX_VIEW_COMMANDS: usize = 16;

type Staged = Box<dyn Stage>;

/// One game as the launcher lists it.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Cabinet {
    /// Its rules, for use without a screen.
    pub rulebook: Rulebook,
    /// Its name, art and menus.
    pub info: &'static GameInfo,
    pub(super) face: Face,
    pub(super) load: fn(&[u8], Surroundings<'_>) -> Result<Staged, FileError>,
    pub(super) start: fn(Setup, Role, Surroundings<'_>) -> Staged,
    pub(super) replay: fn(Replay, Surroundings<'_>) -> Result<Staged, FileError>,
}

/// The parts of a [`Game`] that need no game in progress.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub modes: &'static [&'static str],
    pub keeps_scores: bool,
    pub waits_for_player: bool,
    pub draws_ending: bool,
    pub bot_on_title: bool,
    pub warm_up_ticks: u64,
    pub for_demo: fn(&mut Settings, Role),
    pub theme: fn(&Settings) -> Theme,
    pub draw_score: fn(&mut Ui, Rect, [u32; 2], &Settings),
}

impl Cabinet {
    /// The cabinet of `G`.
    pub const fn of<G: Game>() -> Self {
        Self {
            rulebook: Rulebook::of::<G::Rules>(),
            info: G::INFO,
            face: Face {
                modes: G::MODES,
                keeps_scores: G::KEEPS_SCORES,
                waits_for_player: G::WAITS_FOR_PLAYER,
                draws_ending: G::DRAWS_ENDING,
                bot_on_title: G::BOT_ON_TITLE,
                warm_up_ticks: G::WARM_UP_TICKS,
                for_demo: G::for_demo,
                theme: G::theme,
                draw_score: G::draw_score,
            },
            load: |file, around| {
                Ok(Show::<G>::boxed(Session::load(file, None)?, Role::Player, around))
            },
            start: |setup, role, around| Show::<G>::boxed(Session::new(setup), role, around),
            replay: |replay, around| {
                Ok(Show::<G>::boxed(Session::replay(replay)?, Role::Spectator, around))
            },
        }
    }
}

/// What a view may know of its player.
pub(super) struct Record {
    pub bindings: Bindings,
    pub lessons: u32,
    pub scores: Scores,
}

/// What the shell adds to a [`Scene`].
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub area: Rect,
    pub covered: bool,
    pub comfort: Comfort,
    pub record: &'a Record,
}

/// The parts of the shell that a stage writes to during a frame.
pub(super) struct Crew<'a> {
    pub ui: &'a mut Ui,
    pub toasts: &'a mut Toasts,
    pub meter: &'a mut Meter,
    pub host: &'a dyn Host,
}

pub(super) trait Stage {
    fn role(&self) -> Role;
    fn lessons(&self) -> u32;
    fn summarize(&self, out: &mut dyn fmt::Write);
    fn take_menu(&mut self) -> Option<Menu>;
    fn take_errand(&mut self, around: Surroundings<'_>, today: &dyn Fn() -> Date)
    -> Option<Errand>;
    fn paste(&mut self, text: &str) -> Result<(), String>;
    fn focus(&self) -> Focus;
    fn close_dialog(&mut self);
    fn pace(&self) -> Pace;
    fn outcome(&self) -> Outcome;
    fn simulation(&self) -> &dyn Simulation;
    fn simulation_mut(&mut self) -> &mut dyn Simulation;
    /// Plays on for `seconds` at `speed` times real time.
    fn advance(&mut self, seconds: f64, speed: f64, around: Surroundings<'_>, crew: &mut Crew<'_>);
    /// Plays `ticks` at once and in silence.
    fn skip(&mut self, ticks: u64, around: Surroundings<'_>, progress: &mut dyn FnMut(u64));
    /// Draws the game, and returns the music it wants.
    fn draw(&mut self, around: Surroundings<'_>, crew: &mut Crew<'_>) -> Option<&'static Song>;
}

struct Show<G: Game> {
    session: Session<G::Rules>,
    view: G,
    role: Role,
    clock: Clock,
    commands: Commands<G>,
    /// Takes the sounds of a game that should not be heard.
    unheard: Audio,
    /// See [`Scene::unseen`].
    unseen: bool,
}

fn scene<'a, R: Rules>(
    session: &'a Session<R>,
    role: Role,
    blend: f32,
    Surroundings { area, covered, comfort, record }: Surroundings<'a>,
) -> Scene<'a, R> {
    let (rules, settings) = (session.rules(), session.settings());
    // Once nothing ticks, blending would rock everything between its last two positions.
    let blend = if session.finished() { 1.0 } else { blend };
    let [standing, second_standing] =
        Seat::SCORED.map(|seat| standing(session, seat, role, &record.scores));
    let (bindings, lessons) = (&record.bindings, record.lessons);
    let unseen = false;
    Scene {
        rules,
        settings,
        blend,
        role,
        covered,
        unseen,
        area,
        bindings,
        comfort,
        standing,
        second_standing,
        lessons,
    }
}

fn standing<R: Rules>(session: &Session<R>, seat: Seat, role: Role, scores: &Scores) -> Standing {
    let (settings, seed) = (session.settings(), session.seed());
    let score = session.ranked_score(seat).filter(|_| role == Role::Player);
    let table = scores.entries(settings, R::is_daily(settings).then_some(seed));
    let others = table.iter().filter(|entry| {
        score.is_none_or(|score| {
            !(score.over && entry.is_attempt(score.points, score.details, seed))
        })
    });
    let place = score
        .filter(|score| score.points > 0)
        .map(|score| others.clone().take_while(|entry| entry.points >= score.points).count());
    Standing {
        best: others.clone().next().map_or(0, |entry| entry.points),
        place: place.filter(|&place| place < PLACES),
        ranked: score.is_some(),
    }
}

impl<G: Game> Show<G> {
    fn boxed(session: Session<G::Rules>, role: Role, around: Surroundings<'_>) -> Staged {
        let view = G::new(&scene(&session, role, 0.0, around));
        let (clock, commands) = (Clock::default(), Queue::new(MAX_VIEW_COMMANDS));
        Box::new(Self {
            session,
            view,
            role,
            clock,
            commands,
            unheard: Audio::new(),
            unseen: false,
        })
    }

    fn submit_commands(&mut self, seat: Seat, toasts: &mut Toasts) {
        for &command in self.commands.iter().filter(|_| self.role == Role::Player) {
            if let Err(refusal) = self.session.submit(seat, command) {
                toasts.refuse(refusal);
            }
        }
        self.commands.clear();
    }

    /// Shows the view what has happened, then lets `seconds` pass for it.
    fn update_view(&mut self, seconds: f32, around: Surroundings<'_>, audio: Option<&mut Audio>) {
        let heard = matches!(self.role, Role::Player | Role::Spectator);
        let audio = audio.filter(|_| heard).unwrap_or(&mut self.unheard);
        let scene = scene(&self.session, self.role, self.clock.blend(), around);
        let scene = Scene { unseen: self.unseen, ..scene };
        for &event in self.session.events() {
            self.view.event(event, &scene, audio);
        }
        if seconds > 0.0 {
            self.view.animate(seconds, &scene, audio);
        }
        self.session.clear_events();
    }
}

impl<G: Game> Stage for Show<G> {
    fn role(&self) -> Role {
        self.role
    }

    fn lessons(&self) -> u32 {
        if self.role == Role::Player { self.view.lessons() } else { 0 }
    }

    fn summarize(&self, out: &mut dyn fmt::Write) {
        // A summary that is too long is only cut short.
        let _ = G::summarize(self.session.rules(), out);
    }

    fn take_menu(&mut self) -> Option<Menu> {
        self.view.take_menu()
    }

    fn take_errand(
        &mut self,
        around: Surroundings<'_>,
        today: &dyn Fn() -> Date,
    ) -> Option<Errand> {
        self.view.take_errand(&scene(&self.session, self.role, self.clock.blend(), around), today)
    }

    fn paste(&mut self, text: &str) -> Result<(), String> {
        self.view.paste(text)
    }

    fn focus(&self) -> Focus {
        self.view.focus(self.session.rules())
    }

    fn close_dialog(&mut self) {
        self.view.close_dialog();
    }

    fn pace(&self) -> Pace {
        self.view.pace(self.session.rules())
    }

    fn outcome(&self) -> Outcome {
        self.session.rules().outcome()
    }

    fn simulation(&self) -> &dyn Simulation {
        &self.session
    }

    fn simulation_mut(&mut self) -> &mut dyn Simulation {
        &mut self.session
    }

    fn advance(&mut self, seconds: f64, speed: f64, around: Surroundings<'_>, crew: &mut Crew<'_>) {
        if self.role == Role::Player {
            let scene = scene(&self.session, self.role, self.clock.blend(), around);
            self.view.control(crew.ui, &scene, &mut self.commands);
            self.submit_commands(G::seat(self.session.rules()), crew.toasts);
            let scene = self::scene(&self.session, self.role, self.clock.blend(), around);
            self.view.control_second_seat(crew.ui, &scene, &mut self.commands);
            self.submit_commands(Seat::SECOND, crew.toasts);
        }
        for _ in 0..self.clock.advance(seconds, speed) {
            if self.session.finished() {
                break;
            }
            crew.meter.tick(crew.host, || self.session.step());
            self.update_view(0.0, around, Some(&mut crew.ui.audio));
        }
        self.update_view((seconds * speed) as f32, around, Some(&mut crew.ui.audio));
    }

    fn skip(&mut self, ticks: u64, around: Surroundings<'_>, progress: &mut dyn FnMut(u64)) {
        for left in (0..ticks).rev() {
            if self.session.finished() {
                break;
            }
            self.unseen = left > TICKS_PER_SECOND.into();
            self.session.step();
            self.update_view(TICK_SECONDS, around, None);
            progress(ticks - left);
        }
        self.unseen = false;
    }

    fn draw(&mut self, around: Surroundings<'_>, crew: &mut Crew<'_>) -> Option<&'static Song> {
        // An edit can arrive while the game stands still.
        self.update_view(0.0, around, None);
        let scene = scene(&self.session, self.role, self.clock.blend(), around);
        let pen = crew.ui.draw.save();
        self.view.draw(crew.ui, &scene, &mut self.commands);
        crew.ui.draw.restore(pen);
        crew.meter.entities = scene.rules.entities();
        let music = self.view.music(&scene);
        self.submit_commands(G::seat(self.session.rules()), crew.toasts);
        // A pause may come before the next advance, and would swallow their sounds.
        self.update_view(0.0, around, Some(&mut crew.ui.audio));
        music
    }
}
