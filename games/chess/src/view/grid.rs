//! The squares on the screen, and the pieces that stand on them.

use super::art::{self, CREAM, INK};
use super::layout::RIM;
use crate::rules::Table;
use pentacade_chess_board::{Bitboard, Layout, Piece, Position, Square};
use pentacade_core::draw::{Color, DrawList, Paint, TextStyle};
use pentacade_core::flourish::scatter;
use pentacade_core::game::Scene;
use pentacade_core::math::{Rect, Vec2, ease, vec2};

const FRAME: Color = Color::hex(0x4A3528);
/// A badge's width, as a share of a square's.
const BADGE: f32 = 0.36;
const PAIRED_BADGE: f32 = 0.32;
/// Squares narrower than this are too small to name.
const MIN_NAMED_SQUARE: f32 = 24.0;
/// Half the joint between two squares, and their corners' radius, as shares of a square's width.
const JOINT: f32 = 0.008;
const CORNER: f32 = 0.06;
/// How long the pieces of a new position take to drop into place, and each one alone.
pub const ARRIVAL_SECONDS: f32 = 0.55;
const DROP_SECONDS: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    /// Black is at the bottom.
    pub flipped: bool,
}

impl Grid {
    /// The width of a square.
    pub fn step(self) -> f32 {
        self.area.width() / 8.0
    }

    pub fn center(self, square: Square) -> Vec2 {
        let place = vec2(square.file().into(), (7 - square.rank()).into());
        self.area.min + (if self.flipped { 7.0 - place } else { place } + 0.5) * self.step()
    }

    pub fn cell(self, square: Square) -> Rect {
        Rect::centered(self.center(square), Vec2::splat(self.step()))
    }

    pub fn square_at(self, point: Vec2) -> Option<Square> {
        let place = (point - self.area.min) / self.step();
        let [column, row] =
            [place.x, place.y].map(|along| (along as u8).min(7) ^ (7 * u8::from(self.flipped)));
        self.area.contains(point).then(|| Square::at(column, 7 - row))
    }

    pub fn fill(self, draw: &mut DrawList, square: Square, paint: Paint) {
        draw.rect(self.cell(square).inset(JOINT * self.step()), CORNER * self.step(), paint);
    }

    /// In the campaign, each region has its own colours.
    pub fn draw_squares(self, draw: &mut DrawList, scene: &Scene<'_, Table>) {
        let settings = scene.settings;
        let chosen =
            ["light_color", "dark_color"].map(|key| Color::hex(settings.whole(key) as u32));
        let [light, dark] = scene.rules.journey().map_or(chosen, |journey| journey.region.squares);
        let rim = self.area.width() * RIM;
        let frame = self.area.inset(-rim);
        draw.rect(frame, rim * 1.2, Paint::gradient(FRAME.lighter(0.1), FRAME.darker(0.2)));
        draw.rect(self.area.inset(-1.0), rim * 0.6, dark.darker(0.35));
        for square in Bitboard::ALL {
            // No two tiles are quite alike.
            let wear = 0.07 * scatter(square.index() as u16)[1];
            let color = if Bitboard::DARK.has(square) {
                dark.mix(light, wear)
            } else {
                light.mix(dark, wear)
            };
            self.fill(draw, square, Paint::gradient(color.lighter(0.07), color.darker(0.05)));
        }
        draw.rect(frame, rim * 1.2, Paint::outline(CREAM.faded(0.16), 1.0));
        if settings.whole("coordinates") != 0 || self.step() < MIN_NAMED_SQUARE {
            return;
        }
        let edge = 7 * u8::from(self.flipped);
        let style = |square| {
            let ink = if Bitboard::DARK.has(square) { light } else { dark.darker(0.15) };
            TextStyle::bold((self.step() * 0.17).max(9.0), ink).centered()
        };
        for index in 0..8 {
            let (on_file, on_rank) = (Square::at(index, edge), Square::at(edge, index));
            draw.text(char::from(b'a' + index), self.cell(on_file).at(0.91, 0.88), style(on_file));
            draw.text(index + 1, self.cell(on_rank).at(0.09, 0.87), style(on_rank));
        }
    }

    /// The pieces drop in from the a-file to the h-file while there is `arrival` left.
    pub fn draw_layout(
        self,
        draw: &mut DrawList,
        layout: &Layout,
        lifted: Option<Square>,
        arrival: f32,
    ) {
        for (square, piece) in Bitboard::ALL.into_iter().zip(layout.pieces) {
            let Some(piece) = piece else { continue };
            let delay = (ARRIVAL_SECONDS - DROP_SECONDS) * f32::from(square.file()) / 7.0;
            let landed = ease::out((ARRIVAL_SECONDS - arrival - delay) / DROP_SECONDS);
            let (pen, height) = (draw.save(), (1.0 - landed) * 0.4 * self.step());
            draw.fade(if lifted == Some(square) { 0.3 } else { landed });
            draw_piece(draw, piece, self.center(square) - vec2(0.0, height), self.step());
            draw.restore(pen);
        }
    }

    /// The pieces of `position` on `squares`.
    pub fn draw_pieces(self, draw: &mut DrawList, position: &Position, squares: Bitboard) {
        for square in position.occupied() & squares {
            if let Some(piece) = position.piece_on(square) {
                draw_piece(draw, piece, self.center(square), self.step());
            }
        }
    }
}

/// A piece that fills a square `width` wide, with a badge for each ability. One or two go down its
/// right side, so that they cannot be taken for a neighbour's, and more down both.
pub fn draw_piece(draw: &mut DrawList, piece: Piece, center: Vec2, width: f32) {
    let sprite = art::piece(piece.side, piece.kind);
    draw.sprite(
        sprite
            .at(center + width * vec2(0.015, 0.025), width * 0.96)
            .washed(INK)
            .tinted(Color::WHITE.faded(0.22)),
    );
    draw.sprite(sprite.at(center, width * 0.96));
    let count = piece.abilities.len();
    let columns = 1 + usize::from(count > 2);
    let rows = count.div_ceil(columns) as f32;
    let size = (if count == 2 { PAIRED_BADGE } else { BADGE }).min(1.0 / rows).max(0.22);
    let spacing = size.min((1.0 - size) / (rows - 1.0).max(1.0));
    for (index, ability) in piece.abilities.iter().enumerate() {
        let corner = 0.5 - size / 2.0 - 0.01;
        let place = vec2(
            if index % columns == 0 { corner } else { -corner },
            (index / columns) as f32 * spacing - corner,
        );
        draw.sprite(art::mark(ability).at(center + place * width, size * width));
    }
}
