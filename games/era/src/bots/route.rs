//! Which of many goals to make for, looking a few goals ahead.

use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;

/// It weighs this many goals at most, and overlooks the rest.
const MAX_GOALS: usize = 256;
/// How many of the most tempting goals it tries as a first stop.
const FIRST_STOPS: usize = 4;
/// How many stops it plans.
const STOPS: usize = 3;
/// Added to every distance, so that a goal underfoot is not priceless.
const STOP_OVERHEAD: f32 = 40.0;
/// What turning right round costs, as a distance. It stops dithering between two goals.
const TURN_OVERHEAD: f32 = 60.0;

/// Somewhere worth going.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub position: Vec2,
    /// The XP to be expected there.
    pub worth: f32,
    /// The time it takes once there, as a distance.
    pub overhead: f32,
}

impl Goal {
    fn cost(&self, from: Vec2) -> f32 {
        self.position.distance(from) + self.overhead + STOP_OVERHEAD
    }
}

pub(super) struct Route {
    goals: Queue<Goal>,
}

impl Default for Route {
    fn default() -> Self {
        Self { goals: Queue::new(MAX_GOALS) }
    }
}

impl Route {
    pub fn clear(&mut self) {
        self.goals.clear();
    }

    pub fn add(&mut self, goal: Goal) {
        self.goals.push(goal);
    }

    /// Where the best-paying route goes first, or `from` with no goals.
    pub fn first_stop(&self, from: Vec2, heading: Vec2) -> Vec2 {
        let mut tried = [usize::MAX; FIRST_STOPS];
        let mut best = (from, 0.0);
        for attempt in 0..FIRST_STOPS {
            let Some(first) = self.most_tempting(from, &tried) else { break };
            tried[attempt] = first;
            let direction = (self.goals[first].position - from).normalize_or_zero();
            let turn = TURN_OVERHEAD * (1.0 - direction.dot(heading)) / 2.0;
            let (worth, cost) = self.follow(from, first);
            if worth / (cost + turn) > best.1 {
                best = (self.goals[first].position, worth / (cost + turn));
            }
        }
        best.0
    }

    /// The worth and cost of going to `first`, and on from each stop to the most tempting.
    fn follow(&self, mut from: Vec2, first: usize) -> (f32, f32) {
        let mut visited = [usize::MAX; STOPS];
        let (mut worth, mut cost) = (0.0, 0.0);
        for stop in 0..STOPS {
            let next = if stop == 0 { Some(first) } else { self.most_tempting(from, &visited) };
            let Some(next) = next else { break };
            let goal = self.goals[next];
            (worth, cost) = (worth + goal.worth, cost + goal.cost(from));
            (from, visited[stop]) = (goal.position, next);
        }
        (worth, cost)
    }

    fn most_tempting(&self, from: Vec2, except: &[usize]) -> Option<usize> {
        let open = self.goals.iter().enumerate().filter(|(index, _)| !except.contains(index));
        let rates = open.map(|(index, goal)| (index, goal.worth / goal.cost(from)));
        rates.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}
