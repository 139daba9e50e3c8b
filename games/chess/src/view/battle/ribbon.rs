//! The band across the board that announces a game, and its end.

use super::cards::portrait;
use crate::content::Site;
use crate::foes::Foe;
use crate::rules::{Battle, End, Table};
use crate::view::art::{CREAM, DANGER, GOLD, INK};
use crate::view::grid::Grid;
use pentacade_chess_board::Ending;
use pentacade_core::draw::{Color, DrawList, Paint, Sprite, TextStyle};
use pentacade_core::math::{Rect, ease, vec2};

const FADE_SECONDS: f32 = 0.2;
/// In squares.
const HEIGHT: f32 = 1.5;
const LETTERS: f32 = 0.52;

pub struct Ribbon {
    portrait: Option<Sprite>,
    /// Small words over the title.
    caption: &'static str,
    title: &'static str,
    color: Color,
    /// How far down the board it lies, as a share.
    depth: f32,
}

impl Ribbon {
    pub fn opening(table: &Table) -> Self {
        let site = table.journey().zip(table.fight()).map(|(journey, fight)| {
            let site = fight.challenge.site();
            (journey.region.landmark(site).name, site == Site::Lair)
        });
        let (caption, is_boss) = site.unwrap_or(("Your opponent", false));
        Self {
            portrait: Some(portrait(table, !table.player())),
            caption,
            title: Foe::at(table).name,
            color: if is_boss { DANGER.lighter(0.2) } else { GOLD },
            depth: 0.5,
        }
    }

    /// It keeps clear of the king that falls.
    pub fn closing(table: &Table, battle: &Battle, grid: Grid) -> Self {
        let loser = battle.winner().map(|side| !side);
        let is_high = |side| grid.center(battle.position().king(side)).y < grid.area.center().y;
        let has_lost = battle.winner().is_some_and(|side| table.is_computer(side));
        Self {
            portrait: None,
            caption: "",
            title: match battle.end() {
                Some(End::OnBoard(Ending::Checkmate)) => "Checkmate",
                Some(End::OnBoard(Ending::Stalemate)) => "Stalemate",
                Some(End::Resigned(side)) if table.is_computer(side) => "They give up!",
                Some(End::Resigned(_)) => "Resigned",
                Some(End::Nightfall(_)) => "Night falls",
                _ => "A draw",
            },
            color: if has_lost { DANGER.lighter(0.2) } else { GOLD },
            depth: if loser.is_some_and(is_high) { 0.625 } else { 0.375 },
        }
    }

    /// It is seen from an `age` of 0 to one of `seconds`.
    pub fn draw(&self, draw: &mut DrawList, grid: Grid, [age, seconds]: [f32; 2], is_calm: bool) {
        let (step, pen) = (grid.step(), draw.save());
        let come = if is_calm { 1.0 } else { ease::out(age / (2.0 * FADE_SECONDS)) };
        let size = vec2(grid.area.width(), HEIGHT * step * come);
        let band = Rect::centered(grid.area.at(0.5, self.depth), size);
        draw.fade(age.min(seconds - age) / FADE_SECONDS);
        draw.rect(band, 0.0, Paint::gradient(INK.faded(0.94), INK.mix(self.color, 0.2)));
        draw.rect({ band }.cut_top(0.04 * step), 0.0, self.color);
        draw.rect({ band }.cut_bottom(0.04 * step), 0.0, self.color);

        let large = TextStyle::bold(LETTERS * step, CREAM).gliding();
        let small = TextStyle::bold(0.5 * LETTERS * step, self.color).gliding();
        let (face, slide) = (self.portrait.map_or(0.0, |_| 1.9 * step), (1.0 - come) * step);
        let width = face + large.width(self.title).max(small.width(self.caption));
        let left = band.center() - vec2(width / 2.0, 0.0);
        if let Some(portrait) = self.portrait {
            draw.sprite(portrait.at(left + vec2(0.44 * face - slide, 0.0), 0.9 * face));
        }
        draw.text(self.caption, left + vec2(face + slide, -0.34 * step), small);
        draw.text(self.title, left + vec2(face + slide, 0.08 * face), large);
        draw.restore(pen);
    }
}
