//! What flies up from a move. It is kept in squares, so that it follows a resize.

use super::motion::Motion;
use crate::rules::journey::{points, worth};
use crate::view::art::{self, CREAM, DANGER, GOLD, INK};
use crate::view::grid::Grid;
use crate::view::words;
use pentacade_chess_board::{Ability, Kind, Piece, Side, Square};
use pentacade_core::draw::{Camera, DrawList, Icon, Paint, TextStyle};
use pentacade_core::math::{Rect, TAU, Vec2, ease, sin, vec2};
use pentacade_core::particles::{Burst, Particles, Speck};
use pentacade_core::rng::Rng;

const MAX_PARTICLES: usize = 256;
const GRAVITY: Vec2 = vec2(0.0, 7.0);
const CALLOUT_SECONDS: f32 = 2.0;
/// How long a move's effects last, and of those the jolt, a captured piece's flight and the ring
/// round a king in check.
const SETTLE_SECONDS: f32 = 0.9;
const JOLT_SECONDS: f32 = 0.22;
const FLIGHT_SECONDS: f32 = 0.55;
const ALARM_SECONDS: f32 = 0.5;
/// In squares a second.
const FLIGHT_SPEED: f32 = 4.0;
/// In squares, for a pawn and for any other piece.
const JOLTS: [f32; 2] = [0.025, 0.06];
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
    /// Seconds since the last move landed.
    age: f32,
    /// The piece that it captured, where that stood, and the way that it was struck.
    struck: Option<(Piece, Vec2, Vec2)>,
    /// Where the king stands that it checked.
    checked: Option<Vec2>,
    /// What is being said, of which square, and for how long it has been.
    callout: Option<(Callout, Square, f32)>,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            particles: Particles::new(MAX_PARTICLES, Rng::stream(0, "effects"))
                .with_gravity(GRAVITY),
            age: SETTLE_SECONDS,
            struck: None,
            checked: None,
            callout: None,
        }
    }

    pub fn land(&mut self, motion: &Motion, flipped: bool, is_calm: bool) {
        let (grid, before) = (Grid { area: UNIT_BOARD, flipped }, &motion.before);
        let after = before.after(motion.chosen);
        // Rapid would say so every turn.
        let king = before.king(before.turn());
        let panics = after.is_second_move() && !before.carriers(Ability::Rapid).has(king);
        let ability = motion.gift.or(panics.then_some(Ability::Panic));
        self.callout = ability.map(|ability| (Callout::Used(ability), motion.destination(), 0.0));
        (self.age, self.struck, self.checked) = (0.0, None, None);
        if is_calm {
            return;
        }
        if let Some((square, piece)) =
            before.victim(motion.chosen).and_then(|at| Some((at, before.piece_on(at)?)))
        {
            self.particles.emit(&SHARDS, grid.center(square), Vec2::NEG_Y, art::body(piece.side));
            let way = (grid.center(square) - grid.center(motion.chosen.from())).normalize_or_zero();
            self.struck = Some((piece, grid.center(square), way));
        }
        self.checked = after.in_check().then(|| grid.center(after.king(after.turn())));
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
        self.callout.is_some() || self.age < SETTLE_SECONDS
    }

    /// How far a capture has knocked the board aside, in squares.
    pub fn jolt(&self) -> Vec2 {
        let left = (1.0 - self.age / JOLT_SECONDS).max(0.0);
        self.struck.map_or(Vec2::ZERO, |(piece, _, way)| {
            way * JOLTS[usize::from(piece.kind != Kind::Pawn)] * left * sin(2.0 * TAU * left)
        })
    }

    pub fn animate(&mut self, seconds: f32) {
        self.particles.update(seconds);
        self.age = SETTLE_SECONDS.min(self.age + seconds);
        self.callout.iter_mut().for_each(|(.., age)| *age += seconds);
        self.callout.take_if(|(.., age)| *age >= CALLOUT_SECONDS);
    }

    /// Where power `is_counted`, a capture says how much of it has gone.
    pub fn draw(&self, draw: &mut DrawList, grid: Grid, is_counted: bool) {
        let pen = draw.save();
        draw.look_through(&Camera { focus: Vec2::ZERO, anchor: grid.area.min, zoom: grid.step() });
        self.particles.draw(draw);
        if let Some(king) = self.checked.filter(|_| self.age < ALARM_SECONDS) {
            let spread = ease::out(self.age / ALARM_SECONDS);
            draw.circle(king, 0.4 + spread, Paint::outline(DANGER.faded(1.0 - spread), 0.14));
        }
        if let Some((piece, place, way)) = self.struck.filter(|_| self.age < FLIGHT_SECONDS) {
            let (age, share) = (self.age, self.age / FLIGHT_SECONDS);
            let center = place + (FLIGHT_SPEED * way + GRAVITY * (age - 0.2)) * age;
            let sprite = art::piece(piece.side, piece.kind).at(center, 0.96 - 0.3 * share);
            draw.fade(2.0 * (1.0 - share));
            draw.sprite(sprite.turned(4.0 * share * way.x.signum()));
        }
        draw.restore(pen);
        if let Some((piece, place, _)) = self.struck.filter(|_| is_counted) {
            let color = if piece.side == Side::Black { GOLD } else { DANGER.lighter(0.3) };
            let style =
                TextStyle::bold(0.4 * grid.step(), color).outlined(INK).centered().gliding();
            let place =
                vec2(place.x, (place.y - 0.5 * ease::out(self.age / SETTLE_SECONDS)).max(0.25));
            draw.fade(4.0 * (SETTLE_SECONDS - self.age));
            draw.text(-points(worth(piece)), grid.area.min + place * grid.step(), style);
            draw.restore(pen);
        }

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
