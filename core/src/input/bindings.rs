//! Which keys do what, as the player has set them.

use super::{Input, Key};
use crate::progress::Rebound;
use alloc::vec::Vec;

/// Something a game lets the player do with a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// Its name on the controls page, unique within the game. The player's keys are stored under it.
    pub label: &'static str,
    /// The default keys: a main one and an alternative, or else one for each of two players.
    pub keys: [Option<Key>; 2],
}

/// The shell carries these out for a game that lists them, on its title, play and pause pages.
impl Action {
    /// Turns the soundtrack off, or on again.
    pub const MUSIC: Self = Self { label: "Music on or off", keys: [Some(Key::M), None] };
    /// Raises the overall volume.
    pub const LOUDER: Self = Self { label: "Louder", keys: [Some(Key::Equal), Some(Key::KpAdd)] };
    /// Lowers the overall volume.
    pub const QUIETER: Self =
        Self { label: "Quieter", keys: [Some(Key::Minus), Some(Key::KpSubtract)] };
}

/// The keys now bound to each of a game's actions.
#[derive(Clone, Debug)]
pub struct Bindings {
    defaults: &'static [Action],
    bound: Vec<Action>,
}

impl Bindings {
    pub(crate) fn new(defaults: &'static [Action]) -> Self {
        Self { defaults, bound: defaults.to_vec() }
    }

    /// The keys bound to `action`.
    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        let same = move |bound: &&Action| bound.label == action.label;
        self.bound.iter().filter(same).flat_map(|bound| bound.keys).flatten()
    }

    /// What to call the first of them in a sentence.
    pub fn key_name(&self, action: Action) -> &'static str {
        self.keys(action).next().map_or("an unset key", Key::name)
    }

    /// Whether a key bound to `action` is held.
    pub fn held(&self, action: Action, input: &Input) -> bool {
        self.keys(action).any(|key| input.held(key))
    }

    /// Whether a key bound to `action` went down in this frame.
    pub fn pressed(&self, action: Action, input: &Input) -> bool {
        self.keys(action).any(|key| input.pressed(key))
    }

    /// Whether a key bound to `action` went down, or repeats because it is being held.
    pub fn repeated(&self, action: Action, input: &Input) -> bool {
        self.keys(action).any(|key| input.repeated(key))
    }

    pub(crate) fn actions(&self) -> &[Action] {
        &self.bound
    }

    /// Puts `key` in one slot of an action. If the key was in use, the two slots swap, so that no
    /// key does two things.
    pub(crate) fn bind(&mut self, action: usize, slot: usize, key: Key) {
        let old = self.bound[action].keys[slot];
        let slots = self.bound.iter_mut().flat_map(|bound| &mut bound.keys);
        slots.filter(|taken| **taken == Some(key)).for_each(|taken| *taken = old);
        self.bound[action].keys[slot] = Some(key);
    }

    /// The actions whose keys are not the defaults.
    pub(crate) fn rebound(&self) -> Vec<Rebound> {
        let changed = self.bound.iter().zip(self.defaults).filter(|(bound, usual)| bound != usual);
        changed.map(|(bound, _)| (bound.label.into(), bound.keys)).collect()
    }

    /// The defaults with `rebound` laid over them. An action added since gives up a default key
    /// that the player uses for something else.
    pub(crate) fn restore(&mut self, rebound: &[Rebound]) {
        self.reset();
        for (label, keys) in rebound {
            let Some(action) = self.bound.iter().position(|bound| bound.label == label) else {
                continue;
            };
            let slots = self.bound.iter_mut().flat_map(|bound| &mut bound.keys);
            slots.filter(|taken| keys.contains(taken)).for_each(|taken| *taken = None);
            self.bound[action].keys = *keys;
        }
    }

    pub(crate) fn reset(&mut self) {
        self.bound.copy_from_slice(self.defaults);
    }
}
