//! The best bot: it sees everything at once and steers like a thumb on a joystick.

use super::sight::sight_rivals;
use super::tactics::Tactics;
use super::{MOURNING_TICKS, Pilot, change_steer, load_direction, mourn};
use crate::rules::{Arena, Command};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::math::Vec2;

/// How far the stick moves in a tick. It takes a sixth of a second to reverse.
const STICK_SPEED: f32 = 0.2;

#[derive(Default)]
pub(super) struct Careful {
    tactics: Tactics,
    stick: Vec2,
    ticks_dead: u32,
}

impl Pilot for Careful {
    fn new(_: u64) -> Self {
        Self::default()
    }

    fn think(&mut self, arena: &Arena, slot: u16) -> Option<Command> {
        let Some(me) = arena.warrior(slot) else { return mourn(&mut self.ticks_dead) };
        let wanted = self.tactics.choose(arena, me, &sight_rivals(arena, slot), 0.0);
        self.stick = self.stick.move_towards(wanted, STICK_SPEED);
        change_steer(arena, slot, self.stick)
    }

    fn save(&self, out: &mut Writer) {
        let Self { tactics, stick, ticks_dead } = self;
        tactics.save(out);
        out.value(&(stick.to_array(), *ticks_dead));
    }

    fn load(&mut self, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        self.tactics.load(reader)?;
        self.stick = load_direction(reader)?;
        self.ticks_dead = reader.within(..MOURNING_TICKS)?;
        Ok(())
    }
}
