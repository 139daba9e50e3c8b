//! What is drawn over the map to explain it: the selection, ways, ranges and flows of goods.

use super::Canvas;
use crate::rules::data::Good;
use crate::rules::program::Order;
use crate::rules::{List, Outlook, Pos, Refusal, Unit, Way};
use crate::view::art;
use pentacade_core::draw::{Color, Paint, TextStyle};
use pentacade_core::math::{Rect, Vec2, floor, sin, vec2};

/// No more flows are drawn in a frame.
const MAX_FLOWS: usize = 150;
/// A flow bows out by this share of its length, which parts it from one that runs the other way.
const BOW: f32 = 0.16;
const SEGMENTS: usize = 8;
/// Of those that do not touch the selected tile or, with none selected, whose vehicle waits.
const OTHER_FLOWS_OPACITY: f32 = 0.55;
/// By good: people, food, wood, stone, iron, oil and cotton, and then round again.
const FLOW_COLORS: [Color; 7] = [
    Color::hex(0x7FD4FF),
    art::RED,
    art::GOLD,
    Color::hex(0xD5D2DE),
    Color::hex(0xFFA14F),
    art::VIOLET,
    Color::hex(0xFFD9F0),
];
/// A wider range is too far off to be worth its dashes.
const MAX_RANGE: u32 = 48;

#[derive(Clone, Copy)]
pub enum Zone {
    /// As far as something can go from a tile.
    Range(Pos, u32),
    Spell(Pos, u32),
}

/// What the open page wants shown.
#[derive(Default)]
pub struct Marks {
    pub selected: Option<Pos>,
    pub target: Option<Pos>,
    pub zone: Option<Zone>,
    /// Its flows alone show.
    pub good: Option<Good>,
    pub ways: List<Way, 14>,
    /// The tiles that scouts would report on.
    pub tiles: List<Pos, 48>,
}

/// Where a route takes which good from and to.
pub(super) fn flows<'a>(
    outlook: Outlook<'a>,
    unit: &'a Unit,
) -> impl Iterator<Item = (Pos, Pos, Good)> + 'a {
    let route = if unit.paused { &[] } else { &unit.route[..] };
    route.iter().enumerate().filter_map(move |(index, order)| {
        let (from, good) = match *order {
            Order::Load(loading) => (loading.from, loading.good),
            Order::Gather { at, good, .. } => (unit.patch.unwrap_or(at), good),
            _ => return None,
        };
        let mut later = route.iter().cycle().skip(index).take(route.len());
        let to = later.find_map(|order| order.delivers(good.freight()))?;
        (from != to && outlook.torus().holds(from) && outlook.torus().holds(to))
            .then_some((from, to, good))
    })
}

impl Canvas<'_, '_> {
    /// Those of the marked good, or to and from the selected tile, or else with `all` every one.
    pub fn draw_flows(&mut self, marks: &Marks, all: bool) {
        let (outlook, lens, selected) = (self.outlook, self.lens, marks.selected);
        let every =
            outlook.units().flat_map(|(_, unit)| flows(outlook, unit).map(move |it| (it, unit)));
        let is_wanted = |&((from, to, good), _): &((Pos, Pos, Good), _)| {
            marks.good.map_or(all || [Some(from), Some(to)].contains(&selected), |it| it == good)
                && (lens.shows(lens.center(from)) || lens.shows(lens.center(to)))
        };
        for ((from, to, good), unit) in every.filter(is_wanted).take(MAX_FLOWS) {
            let [x, y] = outlook.torus().delta(from, to);
            let span = vec2(x as f32, y as f32) * lens.side;
            let start = if lens.shows(lens.center(from)) {
                lens.center(from)
            } else {
                lens.center(to) - span
            };
            let bow = span.perp() * BOW * (0.6 + 0.3 * (good as usize % 4) as f32);
            let point = |share: f32| start + span * share + bow * 4.0 * share * (1.0 - share);
            let color = FLOW_COLORS[good as usize % FLOW_COLORS.len()];
            let is_resting = marks.good.is_none() && unit.idle.why == Some(Refusal::Waiting);
            let is_faint =
                selected.map_or(is_resting, |it| it != from && it != to && it != unit.pos);
            let strokes: &[_] = if is_faint {
                &[(1.5, color.faded(OTHER_FLOWS_OPACITY))]
            } else {
                &[(5.0, art::INK.faded(0.45)), (2.2, color)]
            };
            for &(width, color) in strokes {
                for segment in 0..SEGMENTS {
                    let [from, to] =
                        [segment, segment + 1].map(|it| point(it as f32 / SEGMENTS as f32));
                    self.draw.line(from, to, width, color);
                }
            }
            if is_faint {
                continue;
            }
            let share = 0.5
                + self.time * 1.1 * lens.side / span.length().max(2.0 * lens.side)
                + good as u8 as f32 * 0.37;
            self.draw.circle(point(1.0), 4.5, color);
            self.token(art::good(good), point(share - floor(share)));
        }
    }

    /// What lies on the ground, under buildings and vehicles.
    pub fn draw_ways(&mut self, marks: &Marks) {
        let (lens, torus) = (self.lens, self.outlook.torus());
        match marks.zone {
            Some(Zone::Range(pos, reach)) if reach <= MAX_RANGE => self.draw_range(pos, reach),
            Some(Zone::Spell(pos, radius)) => {
                let radius = lens.side * (radius as f32 + 0.5);
                self.draw.circle(lens.center(pos), radius, art::VIOLET.faded(0.25));
                self.draw.circle(lens.center(pos), radius, Paint::outline(art::VIOLET, 2.5));
            }
            _ => {}
        }
        for pos in marks.tiles {
            self.draw.rect(lens.area(pos).inset(2.0), 5.0, Color::WHITE.faded(0.18));
            self.draw.rect(
                lens.area(pos).inset(2.0),
                5.0,
                Paint::outline(Color::WHITE.faded(0.8), 1.5),
            );
        }
        let size = (self.texel() * 1.2).max(2.2);
        for way in marks.ways.iter() {
            let mut last = way.from;
            for pos in way.tiles(torus) {
                let [x, y] = torus.delta(core::mem::replace(&mut last, pos), pos);
                for back in [0.5, 0.0].map(|share| vec2(x as f32, y as f32) * lens.side * share) {
                    self.draw.circle(lens.center(pos) - back, size + 1.5, art::INK.faded(0.7));
                    self.draw.circle(lens.center(pos) - back, size, Color::WHITE);
                }
            }
        }
    }

    /// What lies over everything. `suggested` is the tile that the guide points to.
    pub fn draw_cursors(&mut self, marks: &Marks, suggested: Option<Pos>) {
        let (lens, pulse) = (self.lens, sin(self.time * 4.0));
        if let Some(pos) =
            suggested.filter(|_| ![marks.selected, marks.target].contains(&suggested))
        {
            self.draw.rect(
                lens.area(pos),
                4.0,
                Paint::from(art::GOLD.faded(0.16 + 0.07 * pulse)).glowing(),
            );
            self.frame_tile(lens.area(pos).inset(-2.0 - 2.5 * pulse), art::GOLD);
            let tip = lens.area(pos).at(0.5, 0.0) - vec2(0.0, 20.0 + 4.0 * pulse);
            self.draw.pixel_sprite(art::UI_GOAL.at(tip, self.draw.pixel_scale(art::UI_GOAL, 26.0)));
        }
        marks
            .selected
            .into_iter()
            .for_each(|pos| self.frame_tile(lens.area(pos).inset(-1.0), Color::WHITE));
        marks
            .target
            .into_iter()
            .for_each(|pos| self.frame_tile(lens.area(pos).inset(-1.0), art::GREEN));
    }

    fn draw_range(&mut self, pos: Pos, reach: u32) {
        let (area, tiles) =
            (self.lens.area(pos).inset(-self.lens.side * reach as f32), 2 * reach + 1);
        let corners = [area.min, area.at(1.0, 0.0), area.max, area.at(0.0, 1.0), area.min];
        for ends in corners.windows(2) {
            for tile in 0..tiles {
                let [from, to] =
                    [0.25, 0.75].map(|it| ends[0].lerp(ends[1], (tile as f32 + it) / tiles as f32));
                self.draw.line(from, to, 3.0, art::GOLD.faded(0.8));
            }
            let style = TextStyle::bold(13.0, art::GOLD).centered().outlined(art::INK);
            self.draw.text("Range", ends[0].midpoint(ends[1]), style);
        }
    }

    fn frame_tile(&mut self, area: Rect, color: Color) {
        let arm = area.width() * 0.28;
        for (width, color) in [(6.0, art::INK), (3.0, color)] {
            for [x, y] in [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]] {
                let (corner, inward) = (area.at(x, y), (Vec2::ONE - 2.0 * vec2(x, y)) * arm);
                self.draw.line(corner, corner + vec2(inward.x, 0.0), width, color);
                self.draw.line(corner, corner + vec2(0.0, inward.y), width, color);
            }
        }
    }
}
