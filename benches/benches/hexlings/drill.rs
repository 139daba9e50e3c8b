//! A fixed cycle of orbit, charge and recall in the hall of Swarm, with enemies about.

use pentacade_core::rules::{Rules, Seat};
use pentacade_core::session::{Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_hexlings::{Command, Run};
use std::time::{Duration, Instant};

const SEED: u64 = 1;
/// By then the first wave has arrived.
const LEAD_IN_TICKS: u32 = 450;
const ORBIT_TICKS: u32 = 60;
const CHARGE_TICKS: u32 = 150;
const RECALL_TICKS: u32 = 90;
const CYCLE_TICKS: u32 = ORBIT_TICKS + CHARGE_TICKS + RECALL_TICKS;
const LEAST_ALIVE: f64 = 0.9;

#[derive(Clone, Copy)]
pub enum Formation {
    /// The charge spreads outward, over as much ground as it can.
    Spread,
    /// The whole cloud is driven at one point beside the player.
    Packed,
}

pub struct Drill {
    count: u32,
    start: Vec<u8>,
}

impl Drill {
    pub fn new(count: u32, formation: Formation) -> Self {
        let mut settings = Settings::new(Run::SETTINGS);
        settings.set("mode", &Value::Text("swarm".into())).expect("a mode");
        // The player stands still, and must outlive the drill. So must some enemies.
        for (key, value) in [("hexlings", count), ("damage_percent", 0), ("toughness_percent", 300)]
        {
            settings.set(key, &Value::Number(value.into())).expect("within its range");
        }
        let mut session = Session::<Run>::new(Setup::new(SEED, settings));
        if let Formation::Packed = formation {
            session.submit(Seat::FIRST, Command::Aim(60, 0)).expect("aiming is never refused");
        }
        (0..LEAD_IN_TICKS).for_each(|_| session.step());
        Self { count, start: session.save() }
    }

    /// The mean time of a tick, over as many whole cycles as it takes to run `ticks`.
    pub fn mean_tick(&self, ticks: u64) -> Duration {
        let cycles = (ticks as u32).div_ceil(CYCLE_TICKS).max(1);
        (0..cycles).map(|_| self.cycle()).sum::<Duration>() / (cycles * CYCLE_TICKS)
    }

    pub fn begin(&self) -> Session<Run> {
        Session::load(&self.start, None).expect("it was just saved")
    }

    fn cycle(&self) -> Duration {
        let mut session = self.begin();
        let mut spent = Duration::ZERO;
        for (order, ticks) in [
            (Command::Recall, ORBIT_TICKS),
            (Command::Charge, CHARGE_TICKS),
            (Command::Recall, RECALL_TICKS),
        ] {
            session.submit(Seat::FIRST, order).expect("the player stands clear of traps");
            for _ in 0..ticks {
                session.clear_events();
                let start = Instant::now();
                session.step();
                spent += start.elapsed();
                self.check(session.rules());
            }
        }
        spent
    }

    fn check(&self, run: &Run) {
        run.stats(&mut |name, value| match name {
            "hexlings" => {
                assert!(value as f64 >= LEAST_ALIVE * f64::from(self.count), "{value} are left")
            }
            "enemies" => assert!(value > 0, "no enemy is left"),
            _ => {}
        });
    }
}
