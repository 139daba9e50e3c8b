//! The best bot: it sees everything at once and steers like a thumb on a joystick.

use super::sight::sight_rivals;
use super::tactics::Tactics;
use super::{Commands, MOURNING_TICKS, change_steer, load_direction, mourn};
use crate::rules::{Arena, Command};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::math::Vec2;
use pentacade_core::rules::Bot;

/// How far the stick moves in a tick. It takes a sixth of a second to reverse.
const STICK_SPEED: f32 = 0.2;

#[derive(Default)]
pub(super) struct Careful {
    tactics: Tactics,
    stick: Vec2,
    ticks_dead: u32,
}

impl Bot<Arena> for Careful {
    fn think(&mut self, arena: &Arena, commands: &mut Commands) {
        let Some(me) = arena.player() else { return mourn(&mut self.ticks_dead, commands) };
        let wanted = self.tactics.choose(arena, me, &sight_rivals(arena));
        self.stick = self.stick.move_towards(wanted, STICK_SPEED);
        change_steer(arena, Command::steer(self.stick), commands);
    }

    fn save(&self, out: &mut Writer) {
        let Self { tactics, stick, ticks_dead } = self;
        tactics.save(out);
        out.value(&(stick.to_array(), *ticks_dead));
    }

    fn load(&mut self, _: &Arena, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        self.tactics.load(reader)?;
        self.stick = load_direction(reader)?;
        self.ticks_dead = reader.within(..MOURNING_TICKS)?;
        Ok(())
    }
}
