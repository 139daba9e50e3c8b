//! A game in progress: the board that is played on, and what stands beside it.

mod board;
mod cards;
mod choice;
mod coach;
pub mod dialogs;
mod effects;
mod motion;
mod objection;
mod record;
mod ribbon;
mod selection;
mod verdict;

pub use cards::lead;
pub use verdict::verdict;

use super::desk::{Desk, Dialog};
use super::frame::Frame;
use super::grid::Grid;
use super::hand::{Gesture, Hand};
use super::info::{EARLIER, FLIP, HINT, LATER, LEFT, MORE, PASS, RIGHT, TAKE_BACK};
use super::inspector;
use super::layout::{GAP, ROW, last_row, next_row};
use crate::rules::{Battle, Command, Event, Table};
use crate::sound;
use effects::Effects;
use motion::Motion;
use pentacade_chess_board::{Move, Piece, Position, Side, Square};
use pentacade_core::audio::Audio;
use pentacade_core::draw::Icon;
use pentacade_core::game::{Role, Scene};
use pentacade_core::input::Key;
use pentacade_core::math::Rect;
use selection::{Intent, Selection};

/// From the last move to the fanfare, and to the card that tells the result.
const FANFARE_SECONDS: f32 = 0.6;
const RESULT_SECONDS: f32 = 1.9;
/// How long the opponent is announced.
const OPENING_SECONDS: f32 = 1.5;
const WARNING_SECONDS: f32 = 0.7;
/// The list of moves keeps this much beside a piece's card, or else gives way to it.
const MIN_RECORD_HEIGHT: f32 = 84.0;
/// It keeps this much beside the key to the board's badges.
const ROOMY_RECORD_HEIGHT: f32 = 260.0;
/// With less room than this, a piece's card takes the place of the player's too.
const MIN_INSPECTOR_HEIGHT: f32 = 110.0;
const MAX_CARD_HEIGHT: f32 = 76.0;

pub struct BattleScreen {
    hand: Hand,
    selection: Selection,
    motion: Option<Motion>,
    effects: Effects,
    /// How many moves are shown, while the player looks back.
    review: Option<usize>,
    /// The move that is coming was carried to its square.
    is_carried: bool,
    /// A square that flashes for a refused move, and for how much longer.
    warning: Option<(Square, f32)>,
    since_start: Option<f32>,
    since_end: Option<f32>,
    time: f32,
}

fn is_flipped(table: &Table, desk: &Desk) -> bool {
    (table.player() == Side::Black) != desk.is_turned
}

impl BattleScreen {
    pub fn new() -> Self {
        Self {
            hand: Hand::default(),
            selection: Selection::default(),
            motion: None,
            effects: Effects::new(),
            review: None,
            is_carried: false,
            warning: None,
            since_start: None,
            since_end: None,
            time: 0.0,
        }
    }

    /// The position on the screen.
    pub fn shown(&self, battle: &Battle) -> Position {
        self.review.map_or_else(|| battle.position().clone(), |count| battle.position_after(count))
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_some()
            || self.warning.is_some()
            || self.since_start.or(self.since_end).is_some()
            || self.effects.is_moving()
    }

    pub fn event(&mut self, event: Event, scene: &Scene<'_, Table>, audio: &mut Audio) {
        let Some(battle) = scene.rules.battle() else {
            return (self.since_start, self.since_end) = (None, None);
        };
        match event {
            Event::Moved => {
                // A piece that was picked while the computer thought stays picked.
                let ours = battle.position().army(scene.rules.player());
                let is_reply =
                    battle.plies().last().is_some_and(|ply| scene.rules.is_computer(ply.side));
                self.selection
                    .select(self.selection.square.filter(|&square| is_reply && ours.has(square)));
                self.review = None;
                self.replay(battle, battle.plies().len(), scene, audio);
            }
            Event::Begun | Event::TookBack => {
                audio.play(
                    if event == Event::Begun { &sound::START } else { &sound::TAKE_BACK },
                    1.0,
                );
                self.selection.select(None);
                (self.motion, self.review, self.since_end) = (None, None, None);
                let has_foe = !scene.rules.config().is_hot_seat;
                self.since_start = (event == Event::Begun && has_foe).then_some(0.0);
            }
            Event::Hinted => audio.play(&sound::HINT, 1.0),
            Event::Ended => (self.since_start, self.since_end) = (None, Some(0.0)),
            Event::Arranged | Event::Placed(_) | Event::Journey(_) => {}
        }
    }

    /// Shows the `count`th move being made.
    fn replay(
        &mut self,
        battle: &Battle,
        count: usize,
        scene: &Scene<'_, Table>,
        audio: &mut Audio,
    ) {
        let Some(index) = count.checked_sub(1) else { return };
        let is_there = core::mem::take(&mut self.is_carried) || scene.comfort.reduced_motion;
        self.motion = Some(Motion::start(
            battle.position_after(index),
            battle.plies()[index].chosen,
            is_there,
            audio,
        ));
    }

    pub fn animate(
        &mut self,
        seconds: f32,
        scene: &Scene<'_, Table>,
        desk: &mut Desk,
        audio: &mut Audio,
    ) {
        let (flipped, is_calm) = (is_flipped(scene.rules, desk), scene.comfort.reduced_motion);
        self.time += seconds;
        self.hand.animate(seconds);
        self.effects.animate(seconds);
        self.since_start =
            self.since_start.map(|it| it + seconds).filter(|&it| it < OPENING_SECONDS);
        self.warning = self
            .warning
            .map(|(square, left)| (square, left - seconds))
            .filter(|(_, left)| *left > 0.0);
        if let Some(motion) = self.motion.take_if(|motion| motion.advance(seconds)) {
            motion.sound_landing(audio);
            self.effects.land(&motion, flipped, is_calm);
        }

        let (Some(battle), Some(before)) = (scene.rules.battle(), self.since_end) else { return };
        self.since_end = Some(before + seconds).filter(|&since| since < RESULT_SECONDS);
        if (before..before + seconds).contains(&FANFARE_SECONDS) {
            let winner = battle.winner().filter(|&side| !scene.rules.is_computer(side));
            let other = if battle.winner().is_some() { &sound::LOSE } else { &sound::DRAW };
            audio.play(if winner.is_some() { &sound::WIN } else { other }, 1.0);
            winner
                .filter(|_| !is_calm)
                .into_iter()
                .for_each(|side| self.effects.celebrate(battle.position().king(side), flipped));
        }
        if self.since_end.is_none() && scene.role == Role::Player {
            desk.dialog = desk.dialog.or(Some(Dialog::Result));
        }
    }

    pub fn show(&mut self, frame: &mut Frame<'_, '_>, battle: &Battle) {
        let grid =
            Grid { area: frame.layout.board, flipped: is_flipped(frame.table(), frame.desk) };
        let (position, count) = (self.shown(battle), self.review.unwrap_or(battle.plies().len()));
        let may_move = self.review.is_none() && frame.table().awaiting_move().is_some();
        self.follow_hand(frame, grid, &position, may_move);

        let near = Side::BOTH[usize::from(grid.flipped)];
        let (mut panel, shown) = (frame.layout.panel, (&position, &battle.plies()[..count]));
        cards::show(frame, battle, shown, !near, frame.layout.head, self.time);
        if frame.scene.role == Role::Player {
            self.tools(frame, battle, last_row(&mut panel, ROW + 2.0));
        }
        let (height, subject) =
            (frame.layout.head.height().min(MAX_CARD_HEIGHT), self.subject(&position));
        if let Some(piece) = subject.filter(|_| panel.height() - height < MIN_INSPECTOR_HEIGHT) {
            inspector::show(frame, piece, panel);
        } else {
            // The near side's card is at the near end of the board.
            let is_below = panel.min.y >= grid.area.max.y;
            let card =
                if is_below { next_row(&mut panel, height) } else { last_row(&mut panel, height) };
            cards::show(frame, battle, shown, near, card, self.time);
            self.notes(frame, battle, &position, panel);
        }
        // Last, so that a piece in the hand passes over the rest.
        self.board(frame, battle, grid, shown, position.army(position.turn()).when(may_move));
    }

    fn follow_hand(
        &mut self,
        frame: &mut Frame<'_, '_>,
        grid: Grid,
        position: &Position,
        may_move: bool,
    ) {
        let home = position.king(position.turn());
        let Some(gesture) =
            self.hand.point(frame, grid).or_else(|| self.hand.key(frame, grid, home))
        else {
            return;
        };
        if matches!(gesture, Gesture::Tap(_)) && self.review.take().is_some() {
            return self.selection.select(None);
        }
        match self.selection.act(gesture, position, may_move) {
            Some(Intent::Lifted) => frame.ui.audio.play(&sound::LIFT, 1.0),
            Some(Intent::Play(chosen, is_carried)) => {
                self.is_carried = is_carried;
                frame.commands.push(Command::Move(chosen.bits()));
            }
            Some(Intent::Ask(from, to)) => frame.desk.dialog = Some(Dialog::Choice(from, to)),
            Some(Intent::Refused(piece, target)) => {
                objection::objection(position, piece, target)
                    .into_iter()
                    .for_each(|why| self.effects.object(target, why));
                frame.ui.audio.play(&sound::REFUSE, 1.0);
                self.warning =
                    Some((if position.in_check() { home } else { piece }, WARNING_SECONDS));
            }
            None => {}
        }
    }

    fn tools(&mut self, frame: &mut Frame<'_, '_>, battle: &Battle, row: Rect) {
        let (table, total) = (frame.table(), battle.plies().len());
        let (count, is_turn) = (self.review.unwrap_or(total), table.awaiting_move().is_some());
        let is_free = table.journey().is_none();
        let tools = [
            (Icon::BACK, "Earlier", EARLIER, count > 0),
            (Icon::NEXT, "Later", LATER, count < total),
            (Icon::UNDO, "Undo", TAKE_BACK, is_free && table.plies_after_take_back().is_some()),
            (Icon::BULB, "Hint", HINT, is_free && is_turn),
            (Icon::FLIP, "Flip", FLIP, true),
            (Icon::MORE, "More", MORE, true),
        ];
        // The campaign gives no help, and has no buttons for it.
        let (mut column, columns) = (0.., tools.len() - if is_free { 0 } else { 2 });
        let [earlier, later, undo, hint, flip, more] =
            tools.map(|(icon, name, action, is_usable)| {
                if !is_free && matches!(name, "Undo" | "Hint") {
                    return false;
                }
                let area = row.column(column.next().unwrap_or(0), columns, GAP / 2.0);
                frame.tool(area, icon, name, is_usable) || is_usable && frame.pressed(action)
            });
        let passes = frame.pressed(PASS) && is_turn && battle.position().allows(Move::PASS);
        let commands = [
            (undo, Command::TakeBack),
            (hint, Command::Hint),
            (passes, Command::Move(Move::PASS.bits())),
        ];
        commands
            .into_iter()
            .filter(|(wanted, _)| *wanted)
            .for_each(|(_, command)| frame.commands.push(command));
        frame.desk.is_turned ^= flip;
        frame.desk.dialog = frame.desk.dialog.or(more.then_some(Dialog::More));
        // Until there is a cursor to steer, left and right go through the game.
        let browses = |action| !self.hand.has_cursor() && frame.repeated(action);
        let keyed = |key| frame.is_live && frame.ui.input.pressed(key);
        let wanted = match () {
            () if hint || keyed(Key::End) => total,
            () if keyed(Key::Home) => 0,
            () if earlier || browses(LEFT) => count.saturating_sub(1),
            () if later || browses(RIGHT) => total.min(count + 1),
            () => count,
        };
        if wanted != count {
            self.look_at(frame, battle, wanted);
        }
    }

    fn look_at(&mut self, frame: &mut Frame<'_, '_>, battle: &Battle, count: usize) {
        let steps_on = self.review.is_some_and(|before| before + 1 == count);
        (self.review, self.motion) =
            (Some(count).filter(|&count| count < battle.plies().len()), None);
        self.selection.select(None);
        if steps_on {
            self.replay(battle, count, frame.scene, &mut frame.ui.audio);
        }
    }

    /// The piece that the player is asking about. Picking up a plain piece of one's own is no question.
    fn subject(&self, position: &Position) -> Option<Piece> {
        let gifted = |square: &Square| position.gifted().has(*square);
        let is_foreign = |square: &Square| !position.army(position.turn()).has(*square);
        let picked = self.selection.square.filter(|square| gifted(square) || is_foreign(square));
        position.piece_on(self.selection.held.or(self.hand.pointed().filter(gifted)).or(picked)?)
    }

    /// The list of moves, and the card of the piece that the player is asking about.
    fn notes(
        &mut self,
        frame: &mut Frame<'_, '_>,
        battle: &Battle,
        position: &Position,
        mut area: Rect,
    ) {
        let subject = self.subject(position);
        let piece = subject.or_else(|| position.piece_on(self.hand.dwelt_on()?));
        let (theme, abilities) = (frame.ui.theme, battle.start().abilities());
        // A piece's card is no smaller than the key that it replaces, so that the list stays put.
        let key = Some(inspector::key_height(&theme, abilities, area.width()))
            .filter(|key| !abilities.is_empty() && key + ROOMY_RECORD_HEIGHT <= area.height());
        if let Some(piece) = piece {
            let height = inspector::height(&theme, piece, area.width()).max(key.unwrap_or(0.0));
            if height + GAP + MIN_RECORD_HEIGHT <= area.height() {
                inspector::show(frame, piece, last_row(&mut area, height));
            } else if subject.is_some() {
                return inspector::show(frame, piece, area);
            }
        } else if let Some(height) = key {
            inspector::key(frame, abilities, last_row(&mut area, height));
        }
        if let Some(count) =
            record::show(frame, battle, self.review.unwrap_or(battle.plies().len()), area)
        {
            self.look_at(frame, battle, count);
        }
    }
}
