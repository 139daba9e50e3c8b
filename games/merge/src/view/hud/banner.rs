//! The ribbon that hails a new kind of item, a jackpot or a beaten best. Taps go through it.

use super::Scene;
use crate::rules::{Cell, Event};
use crate::view::art::{self, BERRY};
use crate::view::layout::Grid;
use crate::view::pieces::DEBUT_SECONDS;
use crate::view::sequence::Sequence;
use crate::view::{beats_best, ornament};
use core::fmt;
use pentacade_core::draw::{Color, DrawList, TextStyle};
use pentacade_core::math::{Rect, ease, lerp, vec2};

#[derive(Clone, Copy)]
enum News {
    Discovered(usize),
    Jackpot,
    BestBeaten,
}

pub struct Banner {
    /// With its age in seconds.
    news: Option<(News, f32)>,
    /// The cell of the latest merge, and the one that the news is about.
    merged: Cell,
    about: Cell,
    has_beaten_best: bool,
}

impl Banner {
    pub fn new(scene: &Scene<'_>) -> Self {
        let has_beaten_best = beats_best(scene.rules.points(), scene);
        Self { news: None, merged: Cell(0), about: Cell(0), has_beaten_best }
    }

    pub fn event(&mut self, event: Event) {
        match event {
            Event::Merged { into, .. } => self.merged = into,
            Event::Discovered { tier } => self.hail(News::Discovered(tier), self.merged),
            Event::Jackpot { at, .. } => self.hail(News::Jackpot, at),
            Event::Undone | Event::Edited | Event::Ended => self.news = None,
            _ => {}
        }
    }

    /// Returns whether it has begun to hail a beaten best, which waits for a quiet moment.
    pub fn animate(&mut self, seconds: f32, sequence: &Sequence, scene: &Scene<'_>) -> bool {
        self.news = self.news.map(|(news, age)| (news, age + seconds));
        self.news.take_if(|(_, age)| *age > DEBUT_SECONDS);
        let is_quiet = self.news.is_none() && sequence.is_settled() && !scene.rules.is_over();
        let is_due = is_quiet && !self.has_beaten_best && beats_best(sequence.shown.points, scene);
        if is_due {
            self.has_beaten_best = true;
            self.hail(News::BestBeaten, self.merged);
        }
        is_due
    }

    pub fn draw(&self, draw: &mut DrawList, grid: &Grid, scene: &Scene<'_>) {
        let Some((news, age)) = self.news else { return };
        let text = fmt::from_fn(|f| match news {
            News::Discovered(tier) => write!(f, "New: {}!", art::tier_name(scene.settings, tier)),
            News::Jackpot => f.write_str("Jackpot!"),
            News::BestBeaten => f.write_str("New best!"),
        });
        let pop = if scene.comfort.reduced_motion { 1.0 } else { ease::pop(age * 4.0) };
        let height = (grid.area.width() * 0.075).max(34.0) * lerp(0.5, 1.0, pop);
        let width = TextStyle::bold(height / 2.0, Color::WHITE).width(&text) + height;
        let size = vec2(width.min(grid.area.width() - height), height);
        let room = grid.frame.inset_by(vec2(size.x + height, height) / 2.0);
        let below = grid.center(self.about) + vec2(0.0, grid.pitch * 0.5 + height * 0.45);
        let pen = draw.save();
        draw.fade((DEBUT_SECONDS - age) * 5.0);
        ornament::ribbon(
            draw,
            Rect::centered(below.min(room.max).max(room.min), size),
            &text,
            BERRY,
        );
        draw.restore(pen);
    }

    fn hail(&mut self, news: News, about: Cell) {
        (self.news, self.about) = (Some((news, 0.0)), about);
    }
}
