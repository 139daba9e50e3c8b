//! Plays one game and notes what the study wants to know.

use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::rules::Rules;
use pentacade_core::session::{Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_era::Arena;

type Event = <Arena as Rules>::Event;

/// How long each game lasts.
pub const MINUTES: u32 = 12;
/// The minutes at which the player's era and the best rival's are noted.
pub const CHECKPOINTS: [u32; 3] = [2, 5, 10];
const MINUTE: u32 = 60 * TICKS_PER_SECOND;
const PLAYER: u16 = 0;
const LAST_ERA: i64 = 7;
/// A rival no more than this many eras behind the player is a match for them.
const MATCH_ERAS: i64 = 2;
/// A fight or a chase is over once it has let up for this long.
const LULL_SECONDS: f64 = 1.0;
/// This many rivals fighting at once are a brawl.
const BRAWLERS: i64 = 3;

/// Who plays what.
#[derive(Clone, Copy)]
pub struct Match {
    pub mode: &'static str,
    pub bot: &'static str,
    pub aggression: &'static str,
}

impl Match {
    /// The careful and the idle bot, then the casual one against each level of aggression.
    pub fn five(mode: &'static str) -> [Self; 5] {
        [
            ("careful", "balanced"),
            ("idle", "balanced"),
            ("casual", "passive"),
            ("casual", "balanced"),
            ("casual", "aggressive"),
        ]
        .map(|(bot, aggression)| Self { mode, bot, aggression })
    }
}

/// The story of one game. Times are in seconds, and infinite for what never happened.
#[derive(Default)]
pub struct Game {
    pub first_evolution: f64,
    pub last_era: f64,
    pub first_death: f64,
    pub kills: f64,
    /// Kills of a rival from a later era.
    pub upsets: f64,
    pub deaths: f64,
    /// Times that a rival from a later era came after the player.
    pub chases: f64,
    pub fatal_chases: f64,
    /// The share of the rivals' time spent in the Fighting state.
    pub fighting: f64,
    pub longest_brawl: f64,
    /// Times that a rival reached the last era.
    pub champions: f64,
    pub fallen_champions: f64,
    pub fewest_dots: i64,
    /// The best rival's era at the start. Eras count from 1.
    pub opening_era: i64,
    /// The player's era and the best rival's at each of the [`CHECKPOINTS`].
    pub eras: [(i64, i64); CHECKPOINTS.len()],
    /// The share of the time after the first checkpoint in which some rival was a match.
    pub matched: f64,
    /// The same, leaving out the time in which a rival was further ahead than that.
    pub close: f64,
    /// Times that any rival came after the player.
    pub attacks: f64,
    /// Those that came while the player was in the last era, and how long that was.
    pub attacks_at_the_top: f64,
    pub time_at_the_top: f64,
    pub deaths_at_the_top: f64,
    pub rivals_killed_by_rivals: f64,

    // Conquest and Horde only.
    /// Times that the lead changed hands after the first checkpoint.
    pub lead_changes: f64,
    /// Times that the leader died in the last era.
    pub dethronings: f64,
    pub power_ups: f64,
    pub bosses: f64,
    pub bosses_felled: f64,
    /// Those that the player finished off.
    pub bosses_slain: f64,
    pub deaths_to_bosses: f64,
    leader: Option<u16>,
    /// Bosses have the slots after this.
    last_rival: u16,
}

/// The few statistics that are read every tick.
#[derive(Default)]
struct Pulse {
    era: i64,
    dots: i64,
    rivals: i64,
    rivals_fighting: i64,
    hunter_era: i64,
    top_rival_era: i64,
    bosses_met: i64,
}

impl Pulse {
    fn of(arena: &Arena) -> Self {
        let mut pulse = Self::default();
        arena.stats(&mut |name, value| match name {
            "era" => pulse.era = value,
            "dots" => pulse.dots = value,
            "rivals" => pulse.rivals = value,
            "rivals_fighting" => pulse.rivals_fighting = value,
            "hunter_era" => pulse.hunter_era = value,
            "top_rival_era" => pulse.top_rival_era = value,
            "bosses_met" => pulse.bosses_met = value,
            _ => {}
        });
        pulse
    }
}

/// A stretch of time in which something kept happening.
#[derive(Default)]
struct Spell(Option<(f64, f64)>);

impl Spell {
    /// Notes that it is happening `now`, and returns for how long it has been.
    fn extend(&mut self, now: f64) -> f64 {
        let began = self.0.filter(|_| self.is_on(now)).map_or(now, |(began, _)| began);
        self.0 = Some((began, now));
        now - began
    }

    fn is_on(&self, now: f64) -> bool {
        self.0.is_some_and(|(_, latest)| now - latest < LULL_SECONDS)
    }
}

impl Game {
    pub fn play(seed: u64, Match { mode, bot, aggression }: Match) -> Self {
        let mut settings = Settings::new(Arena::SETTINGS);
        for (key, word) in [("mode", mode), ("aggression", aggression)] {
            settings.set(key, &Value::Text(word.into())).expect("a known word");
        }
        let last_rival = settings.whole("rivals") as u16;
        let mut session = Session::<Arena>::new(Setup::new(seed, settings).with_bot(bot));
        let mut game = Self {
            first_evolution: f64::INFINITY,
            last_era: f64::INFINITY,
            first_death: f64::INFINITY,
            fewest_dots: i64::MAX,
            opening_era: Pulse::of(session.rules()).top_rival_era,
            last_rival,
            ..Self::default()
        };
        let [mut attack, mut chase, mut brawl] = <[Spell; 3]>::default();
        let ticks = MINUTES * MINUTE;
        for tick in 1..=ticks {
            let now = f64::from(tick) / f64::from(TICKS_PER_SECOND);
            session.step();
            session.events().iter().for_each(|&event| game.note(event, now, chase.is_on(now)));
            session.clear_events();

            let pulse = Pulse::of(session.rules());
            game.fewest_dots = game.fewest_dots.min(pulse.dots);
            game.fighting += pulse.rivals_fighting as f64 / pulse.rivals as f64 / f64::from(ticks);
            if pulse.hunter_era > pulse.era && chase.extend(now) == 0.0 {
                game.chases += 1.0;
            }
            if pulse.hunter_era > 0 && attack.extend(now) == 0.0 {
                game.attacks += 1.0;
                game.attacks_at_the_top += f64::from(pulse.era == LAST_ERA);
            }
            game.bosses = pulse.bosses_met as f64;
            game.note_eras(&pulse, tick);
            if pulse.rivals_fighting >= BRAWLERS {
                game.longest_brawl = game.longest_brawl.max(brawl.extend(now));
            }
        }
        game
    }

    fn note_eras(&mut self, pulse: &Pulse, tick: u32) {
        if let Some(index) = CHECKPOINTS.iter().position(|minute| minute * MINUTE == tick) {
            self.eras[index] = (pulse.era, pulse.top_rival_era);
        }
        if tick > CHECKPOINTS[0] * MINUTE {
            let lead = pulse.era - pulse.top_rival_era;
            let ticks = f64::from((MINUTES - CHECKPOINTS[0]) * MINUTE);
            self.matched += f64::from(lead <= MATCH_ERAS) / ticks;
            self.close += f64::from(lead.abs() <= MATCH_ERAS) / ticks;
        }
        self.time_at_the_top += f64::from(pulse.era == LAST_ERA) / f64::from(TICKS_PER_SECOND);
    }

    fn note(&mut self, event: Event, now: f64, chased: bool) {
        if let Event::Died { victim, .. } = event {
            self.dethronings += f64::from(victim.era == 6 && self.leader == Some(victim.slot));
        }
        match event {
            Event::Crowned { slot, .. } => {
                self.leader = Some(slot);
                self.lead_changes += f64::from(now > f64::from(60 * CHECKPOINTS[0]));
            }
            Event::Empowered { slot: PLAYER, .. } => self.power_ups += 1.0,
            Event::Died { victim, killer, .. } if victim.slot > self.last_rival => {
                self.bosses_felled += 1.0;
                self.bosses_slain += f64::from(killer == PLAYER);
            }
            Event::Evolved { slot: PLAYER, era, .. } => {
                self.first_evolution = self.first_evolution.min(now);
                if era == 6 {
                    self.last_era = self.last_era.min(now);
                }
            }
            Event::Evolved { era: 6, .. } => self.champions += 1.0,
            Event::Died { victim, killer, .. } if victim.slot == PLAYER => {
                self.deaths_to_bosses += f64::from(killer > self.last_rival);
                self.first_death = self.first_death.min(now);
                self.deaths += 1.0;
                self.deaths_at_the_top += f64::from(victim.era == 6);
                self.fatal_chases += f64::from(chased);
            }
            Event::Died { victim, killer, killer_era } => {
                self.fallen_champions += f64::from(victim.era == 6);
                self.kills += f64::from(killer == PLAYER);
                self.rivals_killed_by_rivals += f64::from(killer != PLAYER);
                self.upsets += f64::from(killer == PLAYER && victim.era > killer_era);
            }
            _ => {}
        }
    }
}
