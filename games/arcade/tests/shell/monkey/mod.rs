//! Seeded random input through every screen. `make monkey` gives each game a million frames.

mod hands;

use crate::rig::*;
use pentacade_core::progress::{Memory, Progress};
use pentacade_core::rng::Rng;
use pentacade_core::session::{Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_core::shell::{Cabinet, Launch};
use std::collections::{BTreeMap, BTreeSet};

const QUICK_FRAMES: u64 = 8000;
/// The longest visit to a game. One with many entities is shorter, since each frame costs more.
const VISIT_FRAMES: u32 = 4000;
const ENTITIES_PER_HALVING: u32 = 1000;
/// The chance, in a frame on one of the engine's menus, of being led back to the game.
const RETURN_CHANCE: f32 = 0.3;

fn number(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect("it must be a whole number"))
}

#[test]
fn random_input_from_the_launcher_never_panics_allocates_or_traps_the_player() {
    let mut seen = BTreeSet::new();
    for seed in 0..8 {
        let mut rng = Rng::stream(seed, "monkey");
        let mut rig = Rig::new(desktop(), Launch::default());
        seen.extend((0..6000).map(|_| rig.fumble(&mut rng)));
        rig.leave(seed % 2 == 1);
        assert_eq!(rig.status().draw_allocations, 0, "seed {seed}");
    }
    assert!(seen.len() >= 14, "only saw {seen:?}");
}

/// The best bot's games under one set of settings, which the monkey takes over at ever later points.
struct Career {
    setup: Setup,
    game: Box<dyn Simulation>,
}

impl Career {
    fn new(cabinet: &Cabinet, seed: u64, choices: &str) -> Self {
        let mut settings = Settings::new(cabinet.rulebook.settings);
        for (key, value) in choices.split(' ').filter_map(|choice| choice.split_once('=')) {
            let word = |word: &str| Value::Text(word.into());
            let list = value.contains(',').then(|| value.split(',').map(word).collect());
            settings.set(key, &list.map_or_else(|| word(value), Value::List)).unwrap();
        }
        let setup = Setup::new(seed, settings).with_bot(cabinet.rulebook.bots().next().unwrap());
        Self { game: cabinet.rulebook.start(setup.clone()), setup }
    }

    /// The game as it stands, opened for a person. The bot then plays on for `ticks`.
    fn hand_over(&mut self, cabinet: &Cabinet, ticks: u64) -> Rig {
        let (mut storage, mut launch) = (Memory::default(), Launch::default());
        Progress::default().save_game(&mut storage, &cabinet.rulebook, &*self.game);
        (launch.game, launch.settings) = (Some(0), Some(self.setup.settings.clone()));
        if self.game.finished() {
            self.setup.seed += 1;
            self.game = cabinet.rulebook.start(self.setup.clone());
        } else {
            self.game.run(ticks, || 0);
        }
        Rig::with_games(&[*cabinet], storage, desktop(), launch)
    }
}

/// Visits each kind of game in turn, each time `stride` ticks later in it.
fn visit(cabinet: &Cabinet, kinds: &[&str], stride: u64) {
    let (seed, wanted) = (number("MONKEY_SEED", 0), number("MONKEY_FRAMES", QUICK_FRAMES));
    let mut careers: Vec<_> = kinds.iter().map(|kind| Career::new(cabinet, seed, kind)).collect();
    let (mut frames, mut visits, mut most_entities) = (BTreeMap::<_, u64>::new(), 0, 0);
    while frames.values().sum::<u64>() < wanted || visits < kinds.len() {
        let mut rng = Rng::stream(seed, &format!("monkey {visits}"));
        let career = &mut careers[visits % kinds.len()];
        let entities = career.game.entities();
        let mut rig = career.hand_over(cabinet, stride);
        let longest = VISIT_FRAMES / (1 + entities / ENTITIES_PER_HALVING);
        // Half of the visits stay mostly in play, and the others wander through the menus.
        let return_chance = if rng.chance(0.5) { RETURN_CHANCE } else { RETURN_CHANCE / 20.0 };
        for frame in 0..=rng.below(longest) {
            if frame == 0 || rng.chance(return_chance) {
                rig.head_for_play();
            }
            *frames.entry(rig.fumble(&mut rng)).or_default() += 1;
        }
        rig.leave(rng.chance(0.5));
        assert_eq!(rig.status().draw_allocations, 0, "visit {visits}");
        (visits, most_entities) = (visits + 1, most_entities.max(entities));
    }
    let name = cabinet.rulebook.name;
    println!("{name}: {visits} visits, up to {most_entities} entities, frames {frames:?}");
    assert!(frames["play"] > wanted / 4, "hardly any of it was play");
}

impl Rig {
    /// Presses whichever button on one of the engine's menus leads to the game.
    fn head_for_play(&mut self) {
        if self.shell.screen() == "play" {
            return;
        }
        let widgets = self.shell.widgets();
        let ways = ["Resume", "Continue", "Play", "Play today's", "Apply", "New game", "Close"];
        let way = ways.iter().find_map(|way| widgets.iter().find(|widget| widget.label == *way));
        if let Some(way) = way.or(widgets.first()) {
            self.tap(way.visible.center());
        }
    }
}

#[test]
fn era() {
    let pairs = ["mode=conquest players=2", "mode=horde players=2"];
    visit(&ERA, &[&["mode=classic", "mode=conquest", "mode=horde"], &pairs[..]].concat(), 600);
}

#[test]
fn merge() {
    visit(&MERGE, &["mode=classic", "mode=garden", "mode=daily"], 600);
}

#[test]
fn hexlings() {
    visit(&HEXLINGS, &["mode=story", "mode=story first_level=3", "mode=swarm"], 300);
}

#[test]
fn chess() {
    visit(&CHESS, &["mode=campaign", "mode=free"], 1000);
}

#[test]
fn dodecaverse() {
    visit(
        &DODECAVERSE,
        &["mode=escape", "mode=conquest", "mode=conquest players=3 seats=person,person,hard"],
        100,
    );
}
