//! Plays the real shell and games with no window: a machine whose clock the test turns.

use crate::ear::Ear;
use pentacade_core::audio::{NoSpeaker, Speaker};
use pentacade_core::clock::Date;
use pentacade_core::input::{InputEvent, Key, PointerId};
use pentacade_core::math::{Vec2, vec2};
use pentacade_core::progress::{Memory, Storage};
use pentacade_core::shell::{Cabinet, Delivery, Host, Launch, Shell, Status};
use pentacade_core::ui::Display;

pub const ERA: Cabinet = Cabinet::of::<pentacade_era::Era>();
pub const MERGE: Cabinet = Cabinet::of::<pentacade_merge::Merge>();
pub const HEXLINGS: Cabinet = Cabinet::of::<pentacade_hexlings::Hexlings>();
pub const CHESS: Cabinet = Cabinet::of::<pentacade_chess::ChessChaos>();
pub const DODECAVERSE: Cabinet = Cabinet::of::<pentacade_dodecaverse::Dodecaverse>();
pub const THUMB: PointerId = PointerId::Finger(41);

pub fn desktop() -> Display {
    Display::new(vec2(1280.0, 720.0), 1.0)
}

pub fn phone() -> Display {
    let mut display = Display::new(vec2(1170.0, 2532.0), 3.0);
    display.insets = [0.0, 47.0, 0.0, 34.0];
    display
}

pub fn phone_on_its_side() -> Display {
    let mut display = Display::new(vec2(2532.0, 1170.0), 3.0);
    display.insets = [47.0, 0.0, 47.0, 21.0];
    display
}

#[derive(Default)]
pub struct FakeHost {
    pub time: f64,
    pub seed: u64,
    pub days_passed: u64,
    pub storage: Memory,
    pub pulses: Vec<u32>,
    /// The file that was exported, or that the player will choose.
    pub carried: Option<Delivery>,
    pub delivery: Option<Result<Delivery, String>>,
    pub clipboard: String,
    pub pasted: Option<String>,
    pub fullscreen: bool,
    pub has_quit: bool,
    pub broken_speaker: Option<NoSpeaker>,
    pub ear: Option<Ear>,
    pub disk_full: bool,
    pub recordings: std::collections::BTreeMap<u32, Vec<u8>>,
}

impl Host for FakeHost {
    fn now(&self) -> f64 {
        self.time
    }

    fn allocations(&self) -> u64 {
        pentacade_platform::allocations()
    }

    fn fresh_seed(&mut self) -> u64 {
        self.seed + 1
    }

    fn speaker(&mut self) -> Option<&mut dyn Speaker> {
        match &mut self.ear {
            Some(ear) => Some(ear),
            None => Some(self.broken_speaker.as_mut()?),
        }
    }

    fn fullscreen(&self) -> Option<bool> {
        Some(self.fullscreen)
    }

    fn set_fullscreen(&mut self, on: bool) {
        self.fullscreen = on;
    }

    fn can_quit(&self) -> bool {
        true
    }

    fn quit(&mut self) {
        self.has_quit = true;
    }

    fn today(&self) -> Date {
        Date::from_number(20_261_201 + self.days_passed).unwrap()
    }

    fn can_vibrate(&self) -> bool {
        true
    }

    fn vibrate(&mut self, milliseconds: u32) {
        self.pulses.push(milliseconds);
    }

    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.storage
    }

    fn hand_over(&mut self, name: &str, file: &[u8]) -> Result<String, String> {
        self.carried = Some(Delivery { name: name.into(), bytes: file.to_vec() });
        Ok("Exported.".into())
    }

    fn ask_for_file(&mut self) {
        self.delivery = Some(self.carried.clone().ok_or("There is no file.".into()));
    }

    fn take_delivery(&mut self) -> Option<Result<Delivery, String>> {
        self.delivery.take()
    }

    fn copy(&mut self, text: &str) {
        self.clipboard = text.into();
    }

    fn ask_for_clipboard(&mut self) {
        self.pasted = Some(self.clipboard.clone());
    }

    fn take_pasted(&mut self) -> Option<String> {
        self.pasted.take()
    }

    fn keep_recording(&mut self, number: u32, replay: &[u8]) -> bool {
        if !self.disk_full {
            self.recordings.insert(number, replay.to_vec());
        }
        !self.disk_full
    }
}

pub struct Rig {
    pub shell: Shell,
    pub host: FakeHost,
    pub display: Display,
    /// What clicks.
    pub pointer: PointerId,
    /// Whether the last frame asked for another.
    pub awake: bool,
}

impl Rig {
    pub fn new(display: Display, launch: Launch) -> Self {
        Self::on(Memory::default(), display, launch)
    }

    /// The program started on a machine that has `storage`.
    pub fn on(storage: Memory, display: Display, launch: Launch) -> Self {
        Self::with_games(&[ERA, MERGE, HEXLINGS, CHESS, DODECAVERSE], storage, display, launch)
    }

    /// The program started again, as after being killed now.
    pub fn reopened(&self) -> Self {
        Self::on(self.host.storage.clone(), self.display, Launch::default())
    }

    pub fn with_games(
        games: &[Cabinet],
        storage: Memory,
        display: Display,
        launch: Launch,
    ) -> Self {
        let mut host = FakeHost { storage, ..FakeHost::default() };
        let shell = Shell::new(games, launch, &mut host);
        let pointer = if display.density > 1.0 { THUMB } else { PointerId::Mouse };
        let mut rig = Self { shell, host, display, pointer, awake: true };
        rig.wait(0.1);
        rig
    }

    /// A person's game of Era.io, just begun.
    pub fn playing(display: Display, launch: Launch) -> Self {
        let mut rig = Self::new(display, launch);
        rig.click(&["Era.io", "Play"]);
        rig
    }

    /// The same, after these clicks on its title screen.
    pub fn playing_with(display: Display, choices: &[&str]) -> Self {
        let mut rig = Self::new(display, Launch::default());
        rig.click(&[&["Era.io"], choices, &["Play"]].concat());
        rig
    }

    /// A person's game of Pixel Merge Mania, just begun.
    pub fn merging(display: Display, mode: &str) -> Self {
        let mut rig = Self::new(display, Launch::default());
        rig.click(&["Pixel Merge Mania", &format!("Mode: {mode}"), "Play"]);
        rig
    }

    pub fn frame(&mut self, seconds: f64) {
        self.host.time += seconds;
        self.awake = self.shell.frame(self.display, &mut self.host);
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.frame(1.0 / 60.0));
    }

    /// Sends each event in a frame of its own, then lets the screen that follows appear.
    pub fn send(&mut self, events: &[InputEvent]) {
        for &event in events {
            self.shell.input(event);
            self.frame(1.0 / 60.0);
        }
        self.wait(2.0 / 60.0);
    }

    pub fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.send(&[InputEvent::KeyDown(key), InputEvent::KeyUp(key)]));
    }

    pub fn tap(&mut self, at: Vec2) {
        self.send(&[
            InputEvent::PointerDown(self.pointer, at),
            InputEvent::PointerUp(self.pointer, at),
        ]);
    }

    /// Clicks each widget in turn, scrolling down to it if need be.
    pub fn click(&mut self, labels: &[&str]) {
        for label in labels {
            let (at, screen) = (self.find(label), self.screen());
            self.tap(at);
            // A person pauses on a new menu; a quicker tap would be half of a double click.
            if self.screen() != screen && (self.screen() != "play" || self.has("Cell 1,1")) {
                self.wait(0.3);
            }
        }
    }

    pub fn find(&mut self, label: &str) -> Vec2 {
        for _ in 0..60 {
            let status = self.status();
            let widget = status.widgets.iter().find(|widget| widget.label == label);
            let widget = widget.unwrap_or_else(|| panic!("no {label} in {status}"));
            if widget.visible.height() > widget.area.height() / 2.0 {
                return widget.visible.center();
            }
            let over_it = vec2(widget.area.center().x, self.display.pixels.y * 0.7);
            self.send(&[
                InputEvent::PointerMove(PointerId::Mouse, over_it),
                InputEvent::Wheel(-1.0),
            ]);
            self.wait(0.6);
        }
        panic!("{label} cannot be scrolled to");
    }

    pub fn status(&self) -> Status {
        self.shell.status()
    }

    pub fn screen(&self) -> &'static str {
        self.shell.screen()
    }

    pub fn has(&self, label: &str) -> bool {
        self.shell.widgets().iter().any(|widget| widget.label == label)
    }

    pub fn hash(&self) -> u64 {
        self.status().game.expect("a game is on").hash
    }

    pub fn ticks(&self) -> u64 {
        self.status().game.expect("a game is on").ticks
    }

    pub fn stat(&self, name: &str) -> i64 {
        let stats = self.status().game.expect("a game is on").stats;
        stats.iter().find(|(key, _)| *key == name).expect("the stat exists").1
    }

    pub fn position(&self) -> Vec2 {
        vec2(self.stat("x") as f32, self.stat("y") as f32)
    }

    pub fn cells(&self) -> Vec<Vec2> {
        let cells = self.status().widgets.into_iter().filter(|it| it.label.starts_with("Cell "));
        cells.map(|cell| cell.area.center()).collect()
    }

    /// Taps the first free cell, or else uses a power-up, until `moves` are made or the game ends.
    pub fn play_merge(&mut self, moves: i64) {
        for attempt in 0..5000 {
            let (cells, made) = (self.cells(), self.stat("moves"));
            if cells.is_empty() || made >= moves {
                return;
            }
            for &cell in &cells {
                if self.stat("moves") > made {
                    break;
                } else if self.stat("items") == cells.len() as i64 && self.has("Undo") {
                    self.press(&[[Key::Key1, Key::Key2, Key::Key3][attempt % 3]]);
                }
                if self.stat("moves") == made {
                    self.tap(cell);
                }
            }
        }
        panic!("the game neither went on nor ended");
    }

    /// Plays until the end screen is up.
    pub fn finish_merge(&mut self) {
        self.play_merge(i64::MAX);
        self.wait(4.0);
    }

    /// Wanders until some XP has been found.
    pub fn gather_xp(&mut self) {
        let mut rng = pentacade_core::rng::Rng::stream(0, "wander");
        for _ in 0..200 {
            if self.stat("xp") > 0 {
                return;
            }
            let key = *rng.pick(&[Key::W, Key::A, Key::S, Key::D]);
            self.send(&[InputEvent::KeyDown(key)]);
            self.wait(rng.between(0.5, 2.5).into());
            self.send(&[InputEvent::KeyUp(key)]);
        }
        panic!("no XP was found");
    }

    /// Stands still until a rival ends it.
    pub fn wait_for_death(&mut self) {
        for _ in 0..6000 {
            if self.stat("alive") == 0 {
                return;
            }
            self.wait(0.1);
        }
        panic!("an idle player outlived ten minutes");
    }
}
