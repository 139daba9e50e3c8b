//! What flies up from a move. It is kept in squares, so that it follows a resize.

use super::motion::Motion;
use crate::view::art::{self, CREAM, DANGER, GOLD, INK};
use crate::view::grid::Grid;
use crate::view::words;
use pentacade_chess_board::{Ability, Square};
use pentacade_core::draw::{Camera, DrawList, Icon, Paint, TextStyle};
use pentacade_core::math::{Rect, TAU, Vec2, ease, vec2};
use pentacade_core::particles::{Burst, Particles, Speck};
use pentacade_core::rng::Rng;

const MAX_PARTICLES: usize = 256;
const GRAVITY: Vec2 = vec2(0.0, 7.0);
const CALLOUT_SECONDS: f32 = 2.0;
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

#[derive(Clone, Copy)]
enum Callout {
    Used(Ability),
    Objection(&'static str),
}

pub struct Effects {
    particles: Particles,
    /// Seconds until the last of them has gone.
    settling: f32,
    /// What is being said, of which square, and for how long it has been.
    callout: Option<(Callout, Square, f32)>,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            particles: Particles::new(MAX_PARTICLES, Rng::stream(0, "effects"))
                .with_gravity(GRAVITY),
            settling: 0.0,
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
        self.callout = ability.map(|ability| (Callout::Used(ability), motion.destination(), 0.0));
        self.settling = SPARKS.seconds[1].max(SHARDS.seconds[1]);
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

    pub fn object(&mut self, square: Square, objection: &'static str) {
        self.callout = Some((Callout::Objection(objection), square, 0.0));
    }

    pub fn is_moving(&self) -> bool {
        self.callout.is_some() || self.settling > 0.0
    }

    pub fn animate(&mut self, seconds: f32) {
        self.particles.update(seconds);
        self.settling -= seconds.min(self.settling);
        self.callout.iter_mut().for_each(|(.., age)| *age += seconds);
        self.callout.take_if(|(.., age)| *age >= CALLOUT_SECONDS);
    }

    pub fn draw(&self, draw: &mut DrawList, grid: Grid) {
        let pen = draw.save();
        draw.look_through(&Camera { focus: Vec2::ZERO, anchor: grid.area.min, zoom: grid.step() });
        self.particles.draw(draw);
        draw.restore(pen);

        let Some((callout, square, age)) = self.callout else { return };
        let (name, color) = match callout {
            Callout::Used(ability) => (words::ability(ability), GOLD),
            Callout::Objection(text) => (words::short(text), DANGER.lighter(0.2)),
        };
        let style = TextStyle::bold(14.0, CREAM).gliding();
        let size = vec2(style.width(name) + 44.0, 30.0);
        // Toward the middle of the board, so that it stays on it and off its piece.
        let way = if grid.center(square).y < grid.area.min.y + grid.step() { 1.0 } else { -1.0 };
        let wanted = grid.center(square)
            + vec2(0.0, way * (grid.step() * 0.5 + 10.0 + 8.0 * ease::out(age * 3.0)));
        let room = grid.area.inset_by(size / 2.0);
        let mut pill = Rect::centered(wanted.max(room.min).min(room.max), size);
        draw.fade(ease::out((age * 8.0).min((CALLOUT_SECONDS - age) * 4.0)));
        draw.rect(pill, 15.0, INK);
        draw.rect(pill, 15.0, Paint::outline(color, 1.5));
        let emblem = pill.cut_left(32.0).center();
        match callout {
            Callout::Used(ability) => draw.sprite(art::mark(ability).at(emblem, 24.0)),
            Callout::Objection(_) => draw.icon(Icon::WARNING, emblem + vec2(2.0, 0.0), 17.0, color),
        }
        draw.text(name, pill.at(0.0, 0.5), style);
        draw.restore(pen);
    }
}
