//! What flies up from a move. It is kept in squares, so that it follows a resize.

use super::motion::Motion;
use crate::view::art::{self, CREAM, GOLD, INK};
use crate::view::grid::Grid;
use crate::view::words;
use pentacade_chess_board::{Ability, Square};
use pentacade_core::draw::{Camera, DrawList, Paint, TextStyle};
use pentacade_core::math::{Rect, TAU, Vec2, ease, vec2};
use pentacade_core::particles::{Burst, Particles, Speck};
use pentacade_core::rng::Rng;

const MAX_PARTICLES: usize = 256;
const GRAVITY: Vec2 = vec2(0.0, 7.0);
const CALLOUT_SECONDS: f32 = 1.6;
/// The board in the units of the particles.
const UNIT_BOARD: Rect = Rect { min: Vec2::ZERO, max: Vec2::splat(8.0) };

static SHARDS: Burst = Burst {
    speck: Speck::Sprite(art::SHARD),
    count: 14,
    spread: TAU * 0.7,
    speed: [1.2, 4.2],
    drag: 1.5,
    seconds: [0.4, 0.75],
    size: [0.12, 0.3],
    growth: 0.6,
};
static SPARKS: Burst = Burst {
    speck: Speck::Disc,
    count: 26,
    spread: TAU,
    speed: [1.5, 4.5],
    drag: 3.0,
    seconds: [0.5, 0.9],
    size: [0.07, 0.15],
    growth: 0.2,
};

pub struct Effects {
    particles: Particles,
    /// The ability that was just used, where, and how long ago.
    callout: Option<(Ability, Square, f32)>,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            particles: Particles::new(MAX_PARTICLES, Rng::stream(0, "effects"))
                .with_gravity(GRAVITY),
            callout: None,
        }
    }

    pub fn land(&mut self, motion: &Motion, flipped: bool, is_calm: bool) {
        let (grid, before) = (Grid { area: UNIT_BOARD, flipped }, &motion.before);
        let again = [Ability::Rapid, Ability::Panic].into_iter().find(|&ability| {
            before.carriers(ability).has(before.king(before.turn()))
                && before.after(motion.chosen).is_second_move()
        });
        // Rapid would say so every turn.
        let ability = motion.gift.or(again.filter(|&ability| ability == Ability::Panic));
        self.callout = ability.map(|ability| (ability, motion.destination(), 0.0));
        if is_calm {
            return;
        }
        if let Some((square, piece)) =
            before.victim(motion.chosen).and_then(|at| Some((at, before.piece_on(at)?)))
        {
            self.particles.emit(&SHARDS, grid.center(square), Vec2::NEG_Y, art::body(piece.side));
        }
        if motion.chosen.promotion().is_some() {
            self.celebrate(motion.destination(), flipped);
        }
    }

    pub fn celebrate(&mut self, square: Square, flipped: bool) {
        self.particles.emit(
            &SPARKS,
            Grid { area: UNIT_BOARD, flipped }.center(square),
            Vec2::NEG_Y,
            GOLD,
        );
    }

    pub fn animate(&mut self, seconds: f32) {
        self.particles.update(seconds);
        self.callout.iter_mut().for_each(|(.., age)| *age += seconds);
        self.callout.take_if(|(.., age)| *age >= CALLOUT_SECONDS);
    }

    pub fn draw(&self, draw: &mut DrawList, grid: Grid) {
        let pen = draw.save();
        draw.look_through(&Camera { focus: Vec2::ZERO, anchor: grid.area.min, zoom: grid.step() });
        self.particles.draw(draw);
        draw.restore(pen);

        let Some((ability, square, age)) = self.callout else { return };
        let (name, style) = (words::ability(ability), TextStyle::bold(14.0, CREAM).gliding());
        let size = vec2(style.width(name) + 44.0, 30.0);
        // Toward the middle of the board, so that it stays on it and off its piece.
        let way = if grid.center(square).y < grid.area.min.y + grid.step() { 1.0 } else { -1.0 };
        let wanted = grid.center(square)
            + vec2(0.0, way * (grid.step() * 0.5 + 10.0 + 8.0 * ease::out(age * 3.0)));
        let room = grid.area.inset_by(size / 2.0);
        let mut pill = Rect::centered(wanted.max(room.min).min(room.max), size);
        draw.fade(ease::out((age * 8.0).min((CALLOUT_SECONDS - age) * 4.0)));
        draw.rect(pill, 15.0, INK);
        draw.rect(pill, 15.0, Paint::outline(GOLD, 1.5));
        draw.sprite(art::mark(ability).at(pill.cut_left(32.0).at(0.5, 0.5), 24.0));
        draw.text(name, pill.at(0.0, 0.5), style);
        draw.restore(pen);
    }
}
