//! What happens where an enemy touches hexlings or the player.

use super::{Field, Foe, Kind, Stance};
use crate::rules::cloud::{Hexling, State};
use crate::rules::gifts::{Gift, Gifts};
use crate::rules::protocol::Event;
use crate::rules::tuning::*;
use pentacade_core::math::Vec2;

impl Field<'_> {
    pub(super) fn clash(&mut self, foe: &mut Foe) {
        if foe.stance == Stance::Arriving {
            return;
        }
        let Breed { radius, thorns, damage, .. } = *breed(foe.kind);
        let attack =
            (foe.stance == Stance::Attacking).then(|| move_of(foe.act)).filter(|it| it.speed > 0.0);
        let harm = attack.map_or(thorns, |attack| attack.harm) * self.exposure();
        // A boss finishes its attack and its rest before it sleeps, and must not be worn down
        // from the safety of the corridor meanwhile.
        let is_immune = foe.kind.is_boss() && !self.is_challenged;
        let (gifts, softness) = (self.gifts, if is_immune { 0.0 } else { foe.softness() });
        let (mut dealt, mut last) = (0.0, None);
        self.cloud.each_within(foe.position, radius, |body, hexling| {
            let outward = (body.position - foe.position).normalize_or(Vec2::X);
            let closing = (foe.velocity - body.velocity).dot(outward);
            // One that is already on its way out has had its strike.
            if closing <= 0.0 || hexling.health <= 0.0 {
                return;
            }
            body.velocity += outward * (closing + REBOUND_SPEED);
            let is_blocked = foe.kind == Kind::Bulwark && outward.dot(foe.facing) > BULWARK_COVER;
            if !is_blocked {
                dealt += strike(hexling, gifts);
            }
            (hexling.health, hexling.primed) = (hexling.health - harm, false);
            last = Some((body.position, is_blocked || softness < 1.0));
        });
        if dealt * softness > 0.0 {
            (foe.health, foe.unhurt) = (foe.health - dealt * softness * self.force, 0);
        }
        if let Some((at, glancing)) = last {
            self.events.push(Event::Struck { at, glancing });
        }

        let (away, distance) = (self.player.position - foe.position).normalize_and_length();
        if distance < radius + PLAYER_RADIUS {
            self.strike_player(attack.map_or(damage, |attack| attack.damage));
            self.player.dragged = away * KNOCKBACK_SPEED;
            foe.health = if foe.kind == Kind::Mite { 0.0 } else { foe.health };
        }
    }
}

/// The damage of one collision.
fn strike(hexling: &Hexling, gifts: &Gifts) -> f32 {
    let force = match hexling.state {
        _ if hexling.hushed > 0 => 0.0,
        State::Charge if hexling.primed => PRIMED_STRIKE,
        State::Charge => 1.0,
        State::Orbit => ORBIT_STRIKE * (1.0 + gifts.bonus(Gift::Halo)),
        State::Recall => ORBIT_STRIKE + gifts.bonus(Gift::Riptide),
    };
    force * hexling.health * (1.0 - STARVED_FEEBLENESS * hexling.weakness())
}
