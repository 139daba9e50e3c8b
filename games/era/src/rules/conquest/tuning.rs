//! The numbers of Conquest and Horde, but for [the weapons'](crate::rules::arms).
//! `docs/era-conquest.md` gives the reasons for them.

use pentacade_core::clock::TICKS_PER_SECOND as SECOND;

// The field.

/// The least side of a plot, which holds at most one obstacle or shrine.
pub const PLOT_SIDE: f32 = 355.0;
/// Obstacles keep this far inside their plots, and plots this far from the walls. Twice this is
/// wider than any warrior or boss, so there is always a way round.
pub const HALF_LANE: f32 = 62.0;
pub const ROCK_RADIUS: (f32, f32) = (36.0, 60.0);
pub const TOWER_RADIUS: f32 = 68.0;
pub const WALL_HALF_THICKNESS: f32 = 20.0;
pub const WALL_HALF_LENGTH: f32 = 80.0;
/// How far ahead a walker looks for an obstacle.
pub const FORESIGHT: f32 = 120.0;
/// How wide a berth it gives one.
pub const BERTH: f32 = 6.0;

// Weapons.

/// A rival looks for a foe in range this often, and a player in every tick.
pub const GLANCE_TICKS: u32 = 4;
/// The most that one blow, or one attack of a boss, hurts.
pub const MAX_VICTIMS: usize = 24;
/// The longest lunge, and how far from its foe's edge a shorter one stops.
pub const LUNGE: (f32, f32) = (80.0, 55.0);
/// How far from a rapier's line a warrior's edge is still pierced.
pub const THRUST_HALF_WIDTH: f32 = 14.0;
/// Units a second. It can be side-stepped from far off.
pub const ARC_SPEED: f32 = 560.0;
pub const ARC_RADIUS: f32 = 26.0;
/// An arc is spent once it has hurt this many.
pub const ARC_VICTIMS: usize = 3;

// Power-ups.

pub const SHRINE_RADIUS: f32 = 20.0;
/// How long a shrine stays empty.
pub const SHRINE_TICKS: u32 = 20 * SECOND;
/// How long speed, shield, magnet, fury and mend last.
pub const POWER_TICKS: [u32; 5] = [8 * SECOND, 5 * SECOND, 12 * SECOND, 8 * SECOND, 4 * SECOND];
pub const SPEED_FACTOR: f32 = 1.45;
pub const FURY_FACTOR: f32 = 2.0;
/// How many times mightier a shield makes a warrior seem.
pub const SHIELD_MENACE: f32 = 3.0;
pub const MAGNET_RADIUS: f32 = 230.0;
/// Units a second.
pub const MAGNET_SPEED: f32 = 520.0;
/// A share of full health.
pub const MEND_PER_SECOND: f32 = 0.15;

// Rivals.

/// A rival makes up its mind this often, and when it reaches what it was making for.
pub const THINK_TICKS: u32 = 12;

/// What sets one temperament apart. *Odds* are a foe's might over the rival's own.
pub struct Traits {
    /// It picks fights up to these odds.
    pub appetite: f32,
    /// It runs from odds beyond these.
    pub nerve: f32,
    /// What a fight is worth to it, in dots.
    pub zeal: f32,
    /// How many times more that is when the foe is at death's door.
    pub cruelty: f32,
    /// How many times their worth orbs are to it.
    pub greed: f32,
    /// How far off it notices dots and orbs.
    pub sight: f32,
    /// It takes on a boss or a champion while it is fit, whatever the odds.
    pub seeks_glory: bool,
}

/// Timid, bold, cruel and greedy.
#[rustfmt::skip]
pub const TRAITS: [Traits; 4] = [
    Traits { appetite: 0.4, nerve: 1.1, zeal: 1.0, cruelty: 2.0, greed: 1.0, sight: 340.0, seeks_glory: false },
    Traits { appetite: 1.4, nerve: 3.0, zeal: 3.0, cruelty: 2.0, greed: 1.0, sight: 300.0, seeks_glory: true },
    Traits { appetite: 0.9, nerve: 2.0, zeal: 1.0, cruelty: 14.0, greed: 1.0, sight: 300.0, seeks_glory: true },
    Traits { appetite: 0.7, nerve: 1.8, zeal: 1.0, cruelty: 3.0, greed: 4.0, sight: 520.0, seeks_glory: false },
];
/// What passive, balanced and aggressive multiply appetite and nerve by, and the worth of a fight
/// with a player or a champion.
pub const BOLDNESS: [f32; 3] = [0.6, 1.0, 1.6];
/// How near the edge of a foe that it fears must be for a rival to run, and to keep away at least.
pub const FLIGHT_RANGE: (f32, f32) = (190.0, 300.0);
/// Below this share of its health a rival runs from anyone who is its match.
pub const PANIC_HEALTH: f32 = 0.3;
/// Above this share of its health it is fit to seek glory.
pub const GLORY_HEALTH: f32 = 0.55;
/// The first era, counted from 0, that seeks glory.
pub const GLORY_ERA: usize = 2;
/// How far it comes for a champion: a leader in the last era. It never tires of that chase.
pub const CHALLENGE_RANGE: f32 = 1100.0;
/// The share of the usual healing that a champion has, so that it can be worn down.
pub const CHAMPION_HEALING: f32 = 0.25;
/// What glory is worth, in dots.
pub const GLORY_WORTH: f32 = 12.0;
/// The share of a foe's XP that adds to what a fight is worth.
pub const SPOILS_SHARE: f32 = 0.04;
/// The share of their might that players seem to have, so that fights come to them.
pub const PLAYER_MIGHT: f32 = 0.7;
/// Rivals pick no fight with a player's caveman who is younger than this.
pub const GRACE_TICKS: u32 = 25 * SECOND;
/// How many times more a fight is worth with a player. A horde needs no such encouragement.
pub const PLAYER_APPEAL: f32 = 3.0;
/// The same between the rivals of a horde, who would otherwise keep each other cavemen.
pub const HORDE_APPEAL: f32 = 0.3;
/// A rival does not go after a foe with less than this share of its own XP, even counting the
/// second era's threshold as the foe's.
pub const CONTEMPT_SHARE: f32 = 0.25;
/// What a power-up is worth, in dots.
pub const SHRINE_WORTH: f32 = 1.5;
/// Added to every distance, so that what is underfoot is not priceless.
pub const ERRAND_OVERHEAD: f32 = 80.0;
/// Against dithering: how many times its worth a rival's present goal has, and the share that
/// anything else gains by lying straight ahead or loses by lying behind.
pub const RESOLVE: (f32, f32) = (2.6, 0.6);
/// How far ahead a rival that flees or dodges sets its goal.
pub const BOLT_DISTANCE: f32 = 200.0;
/// The share of a wind-up that passes before rivals notice it. Slow ones are caught.
pub const ALARM_SHARE: f32 = 0.35;
/// A rival stops this share of its weapon's range from its foe.
pub const STANDOFF_SHARE: f32 = 0.7;
/// A rival's share of full speed as it fetches, so that a player wins a race for a dot.
pub const FETCHING_PACE: f32 = 0.72;
/// As it flees or dodges, so that it can be caught.
pub const FLEEING_PACE: f32 = 0.86;
/// As it gives chase, so that a player can get away.
pub const CHASING_PACE: f32 = 0.96;
/// As it rushes a champion, who would otherwise outrun and outrange everyone for ever.
pub const CHALLENGING_PACE: f32 = 1.2;
/// From half health down, its pace falls toward this share, so that a fight can be finished.
pub const LIMP: f32 = 0.55;
/// The most that it strays from a straight line, as a slope, and how long one weave takes.
pub const WEAVE: (f32, u32) = (0.35, 2 * SECOND);

// Bosses.

pub const FIRST_BOSS_TICKS: u32 = 45 * SECOND;
/// From one boss's end to the next one's coming.
pub const BOSS_GAP_TICKS: u32 = 35 * SECOND;
/// How long a boss stays if nobody fells it.
pub const BOSS_STAY_TICKS: u32 = 70 * SECOND;
/// How far from a player it appears, where there is room, and how many places it tries.
pub const BOSS_ENTRY: (f32, u32) = (750.0, 16);
/// How long it stands after appearing.
pub const BOSS_ENTRANCE_TICKS: u32 = 2 * SECOND;
/// It makes for the warrior with most XP within this distance, counting this much more for a player.
pub const BOSS_SIGHT: (f32, u32) = (1000.0, 500);
/// How long it walks between attacks, at least.
pub const BOSS_PROWL_TICKS: u32 = SECOND;
pub const BOSS_RADIUS: f32 = 56.0;
/// The share of an overlap with a warrior that a boss gives way by.
pub const BOSS_GIVE: f32 = 0.1;
/// An attack takes this much health, and this share of the victim's full health as well, so that
/// it fells no caveman at once and no leader shrugs it off.
pub const BOSS_HARM: (f32, f32) = (12.0, 0.26);
pub const BOSS_KNOCKBACK: f32 = 130.0;
/// Below this share of its health, each attack has a second part.
pub const RAGE_HEALTH: f32 = 0.5;

pub struct BossTraits {
    pub health: f32,
    /// It drops the same share of this as anyone.
    pub xp: u32,
    /// Units a second.
    pub speed: f32,
    /// How near a foe's edge must be for an attack to begin.
    pub range: f32,
    /// How long the attack is shown before it lands.
    pub wind_up_ticks: u32,
    /// How long it then stands, open to blows.
    pub rest_ticks: u32,
}

/// The mammoth, the colossus and the bombard, in the order that they come.
#[rustfmt::skip]
pub const BOSSES: [BossTraits; 3] = [
    BossTraits { health: 800.0, xp: 400, speed: 135.0, range: 340.0, wind_up_ticks: 66, rest_ticks: 90 },
    BossTraits { health: 1400.0, xp: 560, speed: 120.0, range: 150.0, wind_up_ticks: 72, rest_ticks: 96 },
    BossTraits { health: 1800.0, xp: 720, speed: 105.0, range: 420.0, wind_up_ticks: 72, rest_ticks: 110 },
];
pub const CHARGE_LENGTH: f32 = 520.0;
pub const CHARGE_HALF_WIDTH: f32 = 74.0;
/// How far a charge goes in a tick.
pub const CHARGE_STEP: f32 = 13.0;
/// How long a mammoth that has charged into something is dazed, and how many times harder blows
/// then hurt it.
pub const DAZE: (u32, f32) = (3 * SECOND, 2.0);
pub const SLAM_RADIUS: f32 = 205.0;
/// The inner and outer radius of the ring that follows an enraged slam.
pub const QUAKE_RADII: (f32, f32) = (160.0, 360.0);
pub const SHELL_RADIUS: f32 = 88.0;
/// How far from the middle shell the others land.
pub const SHELL_SPACING: f32 = 215.0;
