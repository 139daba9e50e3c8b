//! A move as it is seen and heard.

use crate::sound;
use crate::view::art::{self, GOLD, INK, SPELL};
use crate::view::grid::{Grid, draw_piece};
use crate::view::marks::stripped;
use pentacade_chess_board::{Ability, Bitboard, Move, MoveKind, Position, Square, Trail, attacks};
use pentacade_core::audio::Audio;
use pentacade_core::draw::DrawList;
use pentacade_core::math::{PI, Vec2, ease, sin, vec2};

const SLIDE_SECONDS: f32 = 0.22;
/// These two follow their sounds.
const SHOT_SECONDS: f32 = 0.2;
const HAUNT_SECONDS: f32 = 0.42;
/// How high a piece jumps over others, in squares.
const HOP: f32 = 0.55;
const CAPTURE_PULSE_MILLISECONDS: u32 = 18;

pub struct Motion {
    pub before: Position,
    pub chosen: Move,
    /// The ability without which the move could not have been made.
    pub gift: Option<Ability>,
    age: f32,
    seconds: f32,
    /// The piece was carried by hand, or motion is turned off.
    is_there: bool,
}

impl Motion {
    pub fn start(before: Position, chosen: Move, is_there: bool, audio: &mut Audio) -> Self {
        let (seconds, sound) = match chosen.kind() {
            MoveKind::Shot => (SHOT_SECONDS, Some(&sound::SHOT)),
            MoveKind::Haunt => (HAUNT_SECONDS, Some(&sound::HAUNT)),
            MoveKind::Pass => (0.0, Some(&sound::PASS)),
            _ => (if is_there { 0.0 } else { SLIDE_SECONDS }, None),
        };
        sound.into_iter().for_each(|sound| audio.play(sound, 1.0));
        Self { gift: gift(&before, chosen), before, chosen, age: 0.0, seconds, is_there }
    }

    /// Returns whether it has landed.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age >= self.seconds
    }

    /// Where the piece that acts ends up.
    pub fn destination(&self) -> Square {
        match self.chosen.kind() {
            MoveKind::Pass => self.before.king(self.before.turn()),
            MoveKind::Shot => self.chosen.from(),
            _ => self.before.castling(self.chosen).map_or(self.chosen.to(), |way| way.king_to),
        }
    }

    pub fn sound_landing(&self, audio: &mut Audio) {
        let (after, captures) =
            (self.before.after(self.chosen), self.before.victim(self.chosen).is_some());
        let knock = match self.chosen.kind() {
            MoveKind::Shot | MoveKind::Haunt | MoveKind::Pass => None,
            MoveKind::Castle | MoveKind::GhostCastle => Some(&sound::CASTLE),
            _ if self.gift == Some(Ability::Cannon) => Some(&sound::CANNON),
            _ => Some(if captures { &sound::CAPTURE } else { &sound::MOVE }),
        };
        let Trail { shock, chivalry, scent, shadow, .. } = *after.trail();
        let comment = match () {
            () if self.chosen.promotion().is_some() => Some(&sound::PROMOTE),
            () if after.is_second_move() => Some(&sound::AGAIN),
            () => (shock | chivalry | scent | shadow).any().then_some(&sound::SPELL),
        };
        let sounds = [knock, comment, after.in_check().then_some(&sound::CHECK)];
        sounds.into_iter().flatten().for_each(|sound| audio.play(sound, 1.0));
        if captures {
            audio.vibrate(CAPTURE_PULSE_MILLISECONDS);
        }
    }

    /// All the pieces, with those that move on their way.
    pub fn draw(&self, draw: &mut DrawList, grid: Grid) {
        let (from, share) = (self.chosen.from(), (self.age / self.seconds.max(1e-3)).min(1.0));
        let rook = self.before.castling(self.chosen).map(|way| (way.rook_from, way.rook_to));
        let trips = [Some((from, self.destination())).filter(|_| self.chosen != Move::PASS), rook];
        let movers: Bitboard = trips.iter().flatten().map(|&(from, _)| from).collect();
        grid.draw_pieces(draw, &self.before, !movers);

        for (from, to) in trips.into_iter().flatten() {
            let Some(piece) = self.before.piece_on(from) else { continue };
            let gone = if self.is_there { 1.0 } else { ease::smooth(share) };
            let slides = attacks::rook(from, self.before.occupied())
                | attacks::bishop(from, self.before.occupied());
            let height = if slides.has(to) || from == to { 0.0 } else { sin(PI * gone) };
            let center = grid.center(from).lerp(grid.center(to), gone)
                - vec2(0.0, HOP * height * grid.step());
            draw_piece(draw, piece, center, grid.step() * (1.0 + 0.2 * height));
        }
        let Some(victim) = self.before.victim(self.chosen).map(|square| grid.center(square)) else {
            return;
        };
        let bolt = |draw: &mut DrawList, start: Vec2, color| {
            let [tail, tip] =
                [(share - 0.25).max(0.0), share].map(|share| start.lerp(victim, share));
            draw.line(tail, tip, grid.step() * 0.13, INK);
            draw.line(tail, tip, grid.step() * 0.08, color);
        };
        match self.chosen.kind() {
            MoveKind::Shot => {
                bolt(draw, grid.center(from), GOLD);
                draw.sprite(
                    art::RETICLE.at(victim, grid.step() * (1.5 - 0.5 * share)).tinted(GOLD),
                );
            }
            MoveKind::Haunt => bolt(draw, grid.center(self.chosen.to()), SPELL),
            _ => {}
        }
    }
}

fn gift(before: &Position, chosen: Move) -> Option<Ability> {
    let victim = before.victim(chosen).and_then(|square| before.piece_on(square));
    match chosen.kind() {
        MoveKind::Shot => Some(Ability::Ranger),
        MoveKind::Haunt => Some(Ability::Nostalgic),
        MoveKind::Pass => (!before.is_second_move()).then_some(Ability::Sluggard),
        MoveKind::EnPassant => None,
        _ if victim.is_some_and(|victim| victim.side == before.turn()) => Some(Ability::Expendable),
        _ => before.piece_on(chosen.from())?.abilities.iter().find(|&ability| {
            stripped(before, chosen.from(), |all| all.without(ability))
                .is_some_and(|plain| !plain.allows(chosen))
        }),
    }
}
