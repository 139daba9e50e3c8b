//! What the parts of the screen share: the open dialog, and what has been asked of the engine.

use super::confirm::Step;
use crate::content::Site;
use crate::rules::{Command, MAX_POSITION_BYTES, SPELLED_BYTES};
use arrayvec::{ArrayString, ArrayVec};
use core::fmt::Write;
use pentacade_chess_board::{Ability, Piece, Position, Square};
use pentacade_core::queue::Queue;

/// The engine takes only so many commands from a view at once.
const SPELLS_PER_FRAME: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// Every ability.
    Codex,
    /// One of them.
    Lore(Ability),
    /// The abilities of the piece on a square of the editor.
    Outfit(Square),
    /// Which of the moves from one square to another is meant.
    Choice(Square, Square),
    More,
    /// Every opponent.
    Foes,
    Confirm(Step),
    Result,
    Quests,
    Advancements,
    Bargain(Bargain),
    /// A piece of an enemy's, explained.
    Piece(Piece),
    /// Which piece gets an ability, from the sage or the workstation.
    Fitting(Ability, Site),
}

impl Dialog {
    /// A move is chosen with the board in plain sight.
    pub fn has_veil(self) -> bool {
        !matches!(self, Self::Choice(..))
    }
}

/// A piece that may change hands: a trader's, one of the reserve, or that of a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bargain {
    Buy(u8),
    Sell(u8),
    Craft(u8),
    /// A piece by its index gets an ability at a site, perhaps in place of another.
    Fit(u8, Ability, Option<Ability>, Site),
}

/// An errand, before its text is made.
#[derive(Clone, Copy)]
pub enum Wish {
    Copy,
    CopyGame,
    Paste,
    Export,
    Choose(&'static str, i32),
}

#[derive(Default)]
pub struct Desk {
    pub dialog: Option<Dialog>,
    /// Seconds since a dialog came up. Without motion, it is old at once.
    pub dialog_age: f32,
    /// The dialog that lies behind an ability's page.
    behind: Option<Dialog>,
    /// One is granted a frame. More than fit are dropped.
    pub wishes: ArrayVec<Wish, 4>,
    /// The board is seen from the far side.
    pub is_turned: bool,
    /// A position on its way to the rules, and how much of it has gone.
    outbox: Option<(ArrayString<MAX_POSITION_BYTES>, usize)>,
}

impl Desk {
    pub fn wish(&mut self, wish: Wish) {
        let _ = self.wishes.try_push(wish);
    }

    pub fn close(&mut self) {
        self.dialog = self.behind.take().filter(|_| matches!(self.dialog, Some(Dialog::Lore(_))));
    }

    /// Opens the page of `ability`, over whatever is open.
    pub fn look_up(&mut self, ability: Ability) {
        let before = self.dialog.replace(Dialog::Lore(ability));
        if !matches!(before, Some(Dialog::Lore(_))) {
            self.behind = before;
        }
    }

    pub fn set_up(&mut self, position: &Position) {
        let mut text = ArrayString::new();
        write!(text, "{position}").expect("there is room for any position");
        self.outbox = Some((text, 0));
    }

    pub fn is_sending(&self) -> bool {
        self.outbox.is_some()
    }

    /// Sends a frame's share of the position that is being [set up](Self::set_up).
    pub fn send(&mut self, commands: &mut Queue<Command>) {
        let Some((text, sent)) = &mut self.outbox else { return };
        for chunk in text.as_bytes()[*sent..].chunks(SPELLED_BYTES).take(SPELLS_PER_FRAME) {
            let mut bytes = [0; SPELLED_BYTES];
            bytes[..chunk.len()].copy_from_slice(chunk);
            commands.push(Command::Spell(*sent as u16, bytes));
            *sent += chunk.len();
        }
        if *sent == text.len() {
            commands.push(Command::Read);
            self.outbox = None;
        }
    }
}
