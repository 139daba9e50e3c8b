//! Fixed traps, which slow, hold or disarm the player and the cloud.

use super::Run;
use super::gifts::Gift;
use super::protocol::Event;
use super::store::{count_up, stored_enum};
use super::tuning::*;
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;

stored_enum!(TrapKind {
    /// Slows whatever is in it.
    Mire,
    /// Holds whatever is in it, then takes a while to set itself again.
    Snare,
    /// Hexlings that cross it cannot strike, and a player in it cannot charge or spawn.
    Hush,
});

#[derive(Clone, Copy, Debug)]
pub struct Trap {
    pub kind: TrapKind,
    pub position: Vec2,
    pub radius: f32,
    /// It has been sprung or sensed.
    pub known: bool,
    /// Ticks until it can be sprung again. A mire or a hush works all the same, but quietly.
    pub resetting: u16,
}

impl Trap {
    pub fn new(kind: TrapKind, position: Vec2, radius: f32) -> Self {
        Self { kind, position, radius, known: false, resetting: 0 }
    }
}

impl Run {
    pub(super) fn spring_traps(&mut self, events: &mut Queue<Event>) {
        let sense = self.gifts.rank(Gift::TrapSense);
        let grip = 1.0 - self.gifts.bonus(Gift::TrapSense);
        let ticks = |usual: u8| (f32::from(usual) * grip) as u8;
        let (player, cloud) = (&mut self.player, &mut self.cloud);
        (player.mired, player.hushed) = (0.0, false);
        for trap in &mut self.level.traps {
            let Trap { kind, position, radius, .. } = *trap;
            let distance = position.distance(player.position);
            trap.known |= sense > 0
                && (self.sight.sees(position) || distance < SENSE_RANGE * f32::from(sense));
            trap.resetting = trap.resetting.saturating_sub(1);
            let (has_player, mut caught) = (distance < radius, 0);
            cloud.each_within(position, radius, |body, hexling| {
                caught += 1;
                match kind {
                    TrapKind::Mire => body.velocity *= 1.0 - MIRE_DRAG * grip,
                    TrapKind::Hush => hexling.hushed = ticks(HUSH_TICKS),
                    TrapKind::Snare => {}
                }
            });
            match kind {
                TrapKind::Mire if has_player => player.mired = MIRE_SLOWNESS * grip,
                TrapKind::Hush if has_player => player.hushed = true,
                _ => {}
            }
            if trap.resetting > 0
                || !has_player && caught as f32 <= cloud.count() as f32 * TRIP_SHARE
            {
                continue;
            }
            if kind == TrapKind::Snare {
                cloud.each_within(position, radius, |_, hexling| hexling.held = ticks(SNARE_TICKS));
                player.held = if has_player { ticks(PLAYER_SNARE_TICKS) } else { player.held };
            }
            count_up(&mut self.record.traps, (!trap.known).into());
            (trap.known, trap.resetting) = (true, TRAP_RESET_TICKS);
            events.push(Event::Sprung { kind, at: position });
        }
    }
}
