//! Gives any command at any time.

use crate::rules::{Command, Run};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{Bot, Seat};

const COMMANDS_PER_TICK: f32 = 0.1;

pub struct Random(Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Rng::stream(seed, "random bot"))
    }
}

impl Bot<Run> for Random {
    fn think(&mut self, _: &Run, commands: &mut Queue<(Seat, Command)>) {
        if !self.0.chance(COMMANDS_PER_TICK) {
            return;
        }
        let [a, b, c, _] = self.0.bits().to_le_bytes();
        let command = match self.0.below(10) {
            0 | 1 => Command::Steer(a as i8, b as i8),
            2 => Command::Charge,
            3 => Command::Recall,
            4 => Command::Aim(i16::from(a as i8) << (c % 8), i16::from(b as i8) << (c % 8)),
            5 => Command::Spread,
            6 => Command::Bend(a as i8 / 64),
            7 => Command::Spawn(a % 2 == 0),
            8 => Command::Choose(a % 4),
            _ => Command::Inherit(u16::from_le_bytes([a, b])),
        };
        commands.push((Seat::FIRST, command));
    }

    fn save(&self, out: &mut Writer) {
        self.0.save(out);
    }

    fn load(&mut self, _: &Run, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        Rng::load(reader).map(|rng| self.0 = rng)
    }
}
