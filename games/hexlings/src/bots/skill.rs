//! What sets one bot apart from another: a person's limits, and two habits.

pub struct Skill {
    /// Ticks from one decision to the next.
    pub pace: u16,
    /// Ticks for which a wind-up or a shot must have shown before it counts.
    pub lag: u16,
    /// The share of the time for which it watches its cloud, and neither circles nor dodges.
    pub distraction: f32,
    /// How far its aim may be out, as a share of the distance. With none, its charges spread.
    pub aim_error: Option<f32>,
    /// The share of the leash that it keeps from an enemy.
    pub standoff: f32,
    /// The least and most ticks that it leaves the cloud out in a fight.
    pub sortie: [u16; 2],
    /// The condition, from 0 to 1, below which it breaks off a fight to feed, and at which it has
    /// fed enough.
    pub dire: f32,
    pub ready: f32,
    /// It seeks food after a level's first room.
    pub feeds: bool,
    /// It calls the cloud home during a fight.
    pub recalls: bool,
}

pub const SHEPHERD: Skill = Skill {
    pace: 10,
    lag: 18,
    distraction: 0.25,
    aim_error: Some(0.15),
    standoff: 0.42,
    sortie: [70, 170],
    dire: 0.55,
    ready: 0.85,
    feeds: true,
    recalls: true,
};
pub const HEADLONG: Skill = Skill { recalls: false, ..SHEPHERD };
pub const FASTING: Skill = Skill { feeds: false, ..SHEPHERD };
/// A spreading charge finds only what is near, so it stands closer.
pub const NOVICE: Skill = Skill {
    pace: 24,
    lag: 32,
    distraction: 0.85,
    aim_error: None,
    standoff: 0.3,
    sortie: [120, 220],
    dire: 0.35,
    ready: 0.65,
    ..SHEPHERD
};
