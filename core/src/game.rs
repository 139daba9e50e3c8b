//! What a game provides beyond its rules: a view of them, and its face in the launcher.

use crate::audio::{Audio, Song, SoundBank};
use crate::clock::Date;
use crate::draw::Sprite;
use crate::input::{Action, Bindings};
use crate::math::Rect;
use crate::queue::Queue;
use crate::rules::{Rules, Seat};
use crate::settings::Settings;
use crate::ui::{Theme, Ui};
use alloc::string::String;
use core::fmt;

/// How the launcher and the shared menus present a game.
#[derive(Clone, Copy)]
pub struct GameInfo {
    /// Its name as players see it.
    pub title: &'static str,
    /// A few words under the name.
    pub tagline: &'static str,
    /// Two or three sentences for the launcher.
    pub blurb: &'static str,
    /// The name as art, for the title screen.
    pub logo: Sprite,
    /// Key art, about 16:9, which the launcher crops to fit.
    pub cover: Sprite,
    /// The colours of its menus.
    pub theme: Theme,
    /// What its keys do.
    pub actions: &'static [Action],
    /// Its "How to play" page.
    pub tips: &'static [Tip],
    /// Everything it plays, to be synthesised ahead.
    pub sounds: &'static SoundBank,
    /// What pausing does to its music and keys.
    pub pause: Pause,
}

impl GameInfo {
    /// The engine's own look, with no words, keys, tips or sound: the rest of a game's own fields.
    pub const PLAIN: Self = Self {
        title: "",
        tagline: "",
        blurb: "",
        logo: crate::art::MARK,
        cover: crate::art::MARK,
        theme: Theme::PENTACADE,
        actions: &[],
        tips: &[],
        sounds: &SoundBank { effects: &[], songs: &[], songs_on_demand: &[] },
        pause: Pause::Soft,
    };
}

/// How a game pauses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pause {
    /// The music plays on, more quietly, and Esc resumes.
    Soft,
    /// The music stops and Space resumes. Esc leads to the title screen, and from there out.
    Hard,
}

/// One entry of a "How to play" page.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Tip {
    pub picture: Sprite,
    pub heading: &'static str,
    pub text: &'static str,
}

/// Why a game is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A person is playing.
    Player,
    /// A person is watching a bot or a replay.
    Spectator,
    /// A bot plays behind the title screen: show no readouts.
    Backdrop,
    /// A bot plays beside the edit panel: show what the settings do.
    Preview,
}

/// The player's wishes about motion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comfort {
    /// Leave out motion that is only decoration.
    pub reduced_motion: bool,
    /// The screen may shake.
    pub shake: bool,
}

/// How the present attempt compares with the others under the same rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The most points of any other attempt.
    pub best: u32,
    /// The place in the table that its points earn, from 0, if any.
    pub place: Option<usize>,
    /// It counts: a person is playing, and has not changed the rules under it.
    pub ranked: bool,
}

/// One of the engine's screens, as a view can ask for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Menu {
    /// A new game, at once.
    NewGame,
    /// A new game, if the player confirms it.
    Restart,
    /// The score tables.
    Scores,
    /// The title screen.
    Title,
}

/// Something beyond the game that a view asks the engine to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Errand {
    /// Put this text on the clipboard.
    Copy(String),
    /// Fetch the clipboard's text for [`Game::paste`].
    Paste,
    /// Give the player a file of this name and text.
    Export(String, String),
    /// Change a setting to a whole number or choice, in this game and the player's next.
    Choose(&'static str, i32),
    /// Give the player the saved game as a file of this name, for someone else to play on.
    SendGame(String),
    /// Let the player choose such a file.
    ReceiveGame,
}

/// What the keys of menus work while a person plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Focus {
    /// Nothing: the view reads the keys itself.
    Game,
    /// The view's widgets, as on any menu.
    Widgets,
    /// The same, on a page that Esc and Back [close](Game::close_dialog).
    Page,
    /// The same, and it is a dialog: the pause button is out of its way.
    Dialog,
}

/// When the program may sleep in a game that waits for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// At once: nothing moves.
    Still,
    /// Once the player is away: only decoration moves.
    Ambient,
    /// Not now: a computer opponent is thinking, or a move is being shown.
    Busy,
}

/// All that a view may look at.
#[non_exhaustive]
pub struct Scene<'a, R> {
    /// The game's state after the latest tick.
    pub rules: &'a R,
    /// The settings in force.
    pub settings: &'a Settings,
    /// Where to draw between the previous tick (0) and the latest (1).
    pub blend: f32,
    /// Why the game is on screen.
    pub role: Role,
    /// A menu lies over the game.
    pub covered: bool,
    /// The game is being skipped through, and this moment is over a second before the next frame:
    /// what is only for the eye can be left undone.
    pub unseen: bool,
    /// Where readouts go, clear of notches and the engine's panels. While a person plays or
    /// watches, the pause button takes [`PAUSE_CORNER`] of its top right corner.
    pub area: Rect,
    /// The player's keys.
    pub bindings: &'a Bindings,
    /// The player's wishes about motion.
    pub comfort: Comfort,
    /// How the attempt compares with the player's others.
    pub standing: Standing,
    /// The same for the [second seat's](Rules::second_score).
    pub second_standing: Standing,
    /// Every bit that [`Game::lessons`] has ever set for this player.
    pub lessons: u32,
}

/// The side of the square that the pause button and its margins take.
pub const PAUSE_CORNER: f32 = 72.0;

/// Commands that a view gives for one seat. A refusal is shown to the player.
pub type Commands<G> = Queue<<<G as Game>::Rules as Rules>::Command>;

/// A game's view: it turns input into commands, and events into animation and sound.
///
/// It sees the rules only by shared reference, so it cannot change an outcome. Only
/// [`new`](Self::new) and the methods for errands may allocate. Each frame calls `control`, `event`
/// for whatever that and the frame's ticks caused, `animate`, then `draw`; while paused, only `draw`.
pub trait Game: Sized + 'static {
    /// The game itself.
    type Rules: Rules;
    /// Its face in the launcher and menus.
    const INFO: &'static GameInfo;
    /// A few words on each of its modes, for the title screen.
    const MODES: &'static [&'static str] = &[];
    /// Its rules report a [`Score`](crate::rules::Score).
    const KEEPS_SCORES: bool = false;
    /// Its state changes only by commands, and by what [follows from them](Pace::Busy). It is
    /// then saved after each one, and the program sleeps while the player is away.
    const WAITS_FOR_PLAYER: bool = false;
    /// Its view shows how a game has ended, and offers another. Otherwise the engine does, plainly.
    const DRAWS_ENDING: bool = true;
    /// A bot plays the game behind the title screen. Otherwise that game stays at its start.
    const BOT_ON_TITLE: bool = true;
    /// The head start of a bot that plays behind a menu, so that there is something to see.
    const WARM_UP_TICKS: u64 = 3600;

    /// Adapts the settings of a game that a bot plays behind a menu, which has to start at once.
    fn for_demo(_settings: &mut Settings, _role: Role) {}

    /// Whose commands the view gives now, where people take turns at one screen.
    fn seat(_rules: &Self::Rules) -> Seat {
        Seat::FIRST
    }

    /// Starts showing a game.
    fn new(scene: &Scene<'_, Self::Rules>) -> Self;

    /// Reads the devices. Called only in [`Role::Player`].
    fn control(&mut self, ui: &Ui, scene: &Scene<'_, Self::Rules>, commands: &mut Commands<Self>);

    /// The same for a second player at the same screen, whose commands are the second seat's.
    fn control_second_seat(
        &mut self,
        _ui: &Ui,
        _scene: &Scene<'_, Self::Rules>,
        _commands: &mut Commands<Self>,
    ) {
    }

    /// Reacts to something that happened.
    fn event(
        &mut self,
        _event: <Self::Rules as Rules>::Event,
        _scene: &Scene<'_, Self::Rules>,
        _audio: &mut Audio,
    ) {
    }

    /// Lets `seconds` of game time pass for its animations.
    fn animate(&mut self, _seconds: f32, _scene: &Scene<'_, Self::Rules>, _audio: &mut Audio) {}

    /// Draws the frame. Its widgets may give commands, and should not be made while
    /// [covered](Scene::covered).
    fn draw(&mut self, ui: &mut Ui, scene: &Scene<'_, Self::Rules>, commands: &mut Commands<Self>);

    /// What should be playing now.
    fn music(&self, _scene: &Scene<'_, Self::Rules>) -> Option<&'static Song> {
        None
    }

    /// The screen that its widgets or keys have just asked for.
    fn take_menu(&mut self) -> Option<Menu> {
        None
    }

    /// What its widgets or keys have just asked to have done. Called between frames.
    fn take_errand(
        &mut self,
        _scene: &Scene<'_, Self::Rules>,
        _today: &dyn Fn() -> Date,
    ) -> Option<Errand> {
        None
    }

    /// Takes the text that [`Errand::Paste`] asked for, or says in a sentence why not.
    fn paste(&mut self, _text: &str) -> Result<(), String> {
        Ok(())
    }

    /// What the keys of menus work.
    fn focus(&self, _rules: &Self::Rules) -> Focus {
        Focus::Game
    }

    /// Closes the [dialog](Focus::Dialog) or the [page](Focus::Page) that is open.
    fn close_dialog(&mut self) {}

    /// Whether a game that [waits for the player](Self::WAITS_FOR_PLAYER) needs frames.
    fn pace(&self, _rules: &Self::Rules) -> Pace {
        Pace::Ambient
    }

    /// A bit for each hint that the player no longer needs, or lasting unlock that they have earned.
    /// They are stored, so never renumber them.
    fn lessons(&self) -> u32 {
        0
    }

    /// Says in a few words how far a saved game has come, for the title screen. A game that does
    /// is too much to lose by a slip: its pause menu has no Restart, and erasing it is warned of.
    fn summarize(_rules: &Self::Rules, _out: &mut dyn fmt::Write) -> fmt::Result {
        Ok(())
    }

    /// The colours of its menus, for a game whose settings change them.
    fn theme(_settings: &Settings) -> Theme {
        Self::INFO.theme
    }

    /// Draws a score's details in its line of a table. They come from a file, so may be anything.
    fn draw_score(_ui: &mut Ui, _area: Rect, _details: [u32; 2], _settings: &Settings) {}
}
