//! Vehicles gliding from where they stood to where the turn has put them.

use crate::rules::{Goal, List, MAX_UNITS, Outlook, Pos, Target, UnitId};
use crate::view::lens::{Lens, middle_of};
use alloc::vec::Vec;
use pentacade_core::math::{Vec2, ease, floor};

/// A longer way is shown as a straight line.
const MAX_STEPS: usize = 12;

#[derive(Clone, Copy, Default)]
struct Glide {
    /// `None` while it is not on the map.
    end: Option<Pos>,
    /// The tiles of its way, as offsets from the end.
    way: List<[i8; 2], MAX_STEPS>,
    faces_left: bool,
}

pub struct Motion {
    glides: Vec<Glide>,
    /// How much of the turn has been shown, from 0 to 1.
    progress: f32,
    seconds: f32,
}

impl Motion {
    pub fn new() -> Self {
        Self { glides: Vec::with_capacity(MAX_UNITS), progress: 1.0, seconds: 1.0 }
    }

    /// Sets off whatever has moved, to arrive in `seconds`. With none, it is there at once.
    pub fn catch_up(&mut self, outlook: Outlook<'_>, lens: &Lens, seconds: f32) {
        let rivals = outlook.sightings().filter_map(|it| match it.target {
            Target::Vehicle(id) => Some(id),
            Target::Building(_) => None,
        });
        let ids = outlook.units().map(|(id, _)| id).chain(rivals);
        let count = ids.map(|id| usize::from(id.0) + 1).max().unwrap_or(0);
        self.glides.resize(count, Glide::default());
        (self.progress, self.seconds) = (f32::from(seconds == 0.0), seconds);
        let torus = outlook.torus();
        for (id, glide) in (0..).map(UnitId).zip(&mut self.glides) {
            let unit = outlook.unit(id).filter(|unit| unit.carrier.is_none());
            let end =
                unit.map(|it| it.pos).or_else(|| Some(outlook.sighting(Target::Vehicle(id))?.pos));
            let start = core::mem::replace(&mut glide.end, end);
            glide.way.clear();
            let Some((start, end)) = start.zip(end).filter(|&(start, end)| start != end) else {
                continue;
            };
            let (across, distance) = (torus.delta(start, end)[0], torus.distance(start, end));
            glide.faces_left = if across == 0 { glide.faces_left } else { across < 0 };
            if seconds > 0.0 && lens.shows(lens.center(end)) && distance < 100 {
                let walker = unit.filter(|it| it.flight.is_none() && distance < MAX_STEPS as u32);
                let way = walker.and_then(|it| outlook.way(it.vehicle, start, Goal::On(end)));
                let between = way
                    .filter(|way| way.trail.len() < MAX_STEPS)
                    .into_iter()
                    .flat_map(|way| way.tiles(torus));
                let tiles =
                    [start].into_iter().chain(between.filter(|&pos| pos != end)).chain([end]);
                glide.way = tiles.map(|pos| torus.delta(end, pos).map(|it| it as i8)).collect();
            }
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.progress = (self.progress + seconds / self.seconds.max(0.01)).min(1.0);
    }

    pub fn progress(&self) -> f32 {
        self.progress
    }

    /// Where in the world a vehicle that is now on `pos` is shown, and whether it faces left.
    pub fn pose(&self, id: UnitId, pos: Pos) -> (Vec2, bool) {
        let glide = self.glides.get(usize::from(id.0)).copied().unwrap_or_default();
        let Some(last) = glide.way.len().checked_sub(1).filter(|_| glide.end == Some(pos)) else {
            return (middle_of(pos), glide.faces_left);
        };
        let along = ease::smooth(self.progress) * last as f32;
        let point = |index: usize| Vec2::from(glide.way[index.min(last)].map(f32::from));
        let offset = point(along as usize).lerp(point(along as usize + 1), along - floor(along));
        (middle_of(pos) + offset, glide.faces_left)
    }
}
