//! What pops up over the picture for a moment: a medal, or a piece that is new or changed.

use super::entry::{Entry, Picture, Tag};
use crate::content::AdvancementId;
use crate::sound;
use crate::view::art::{GOLD, INK};
use crate::view::frame::Frame;
use crate::view::words;
use arrayvec::ArrayVec;
use core::fmt::Display;
use pentacade_chess_board::Piece;
use pentacade_core::audio::Audio;
use pentacade_core::draw::Paint;
use pentacade_core::math::{Rect, ease, vec2};

const MEDAL_SECONDS: f32 = 2.8;
const PIECE_SECONDS: f32 = 1.6;
const FADE_SECONDS: f32 = 0.2;
const WIDTH: f32 = 300.0;

#[derive(Clone, Copy)]
enum Notice {
    Medal(AdvancementId),
    Piece(Piece, &'static str),
}

impl Notice {
    fn seconds(self) -> f32 {
        if matches!(self, Self::Medal(_)) { MEDAL_SECONDS } else { PIECE_SECONDS }
    }
}

pub struct Notices {
    /// More than fit are not shown.
    waiting: ArrayVec<Notice, 8>,
    /// How long the first has been up.
    age: f32,
    is_calm: bool,
}

impl Notices {
    pub fn new() -> Self {
        Self { waiting: ArrayVec::new(), age: 0.0, is_calm: false }
    }

    pub fn is_showing(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn is_showing_piece(&self) -> bool {
        matches!(self.waiting.first(), Some(Notice::Piece(..)))
    }

    pub fn earn(&mut self, advancement: AdvancementId) {
        let _ = self.waiting.try_push(Notice::Medal(advancement));
    }

    /// It answers what the player has just done, so it does not wait its turn.
    pub fn show(&mut self, piece: Piece, words: &'static str) {
        self.waiting.retain(|notice| matches!(notice, Notice::Medal(_)));
        let _ = self.waiting.try_insert(0, Notice::Piece(piece, words));
        self.age = 0.0;
    }

    pub fn animate(&mut self, seconds: f32, is_calm: bool, audio: &mut Audio) {
        let Some(&notice) = self.waiting.first() else { return };
        if self.age == 0.0 && matches!(notice, Notice::Medal(_)) {
            audio.play(&sound::MEDAL, 1.0);
        }
        (self.age, self.is_calm) = (self.age + seconds, is_calm);
        if self.age >= notice.seconds() {
            self.waiting.remove(0);
            self.age = 0.0;
        }
    }

    pub fn draw(&self, frame: &mut Frame<'_, '_>) {
        let Some(&notice) = self.waiting.first() else { return };
        let shown = ease::out(self.age.min(notice.seconds() - self.age) / FADE_SECONDS);
        let mut draw = |picture, title: &dyn Display, detail: &dyn Display| {
            let (entry, board) = (
                Entry { label: title, picture, title, detail, tag: Tag::None },
                frame.layout.board,
            );
            let size = vec2(WIDTH.min(board.width()), entry.height(WIDTH.min(board.width())));
            let rise = if self.is_calm { 0.0 } else { 14.0 * (1.0 - shown) };
            let card =
                Rect::centered(board.at(0.5, 0.0) + vec2(0.0, 50.0 + size.y / 2.0 + rise), size);
            let pen = frame.ui.draw.save();
            frame.ui.draw.fade(shown);
            frame.ui.draw.rect(card, 14.0, Paint::soft(GOLD.faded(0.5), 8.0));
            frame.ui.draw.rect(card, 14.0, INK);
            frame.ui.draw.rect(card, 14.0, Paint::outline(GOLD, 2.0));
            entry.draw(frame, card);
            frame.ui.draw.restore(pen);
        };
        match notice {
            Notice::Medal(it) => draw(Picture::Medal(it.picture, true), &it.title, &it.goal),
            Notice::Piece(piece, detail) => {
                draw(Picture::Piece(piece), &words::piece(piece), &detail)
            }
        }
    }
}
