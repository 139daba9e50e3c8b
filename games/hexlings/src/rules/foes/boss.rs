//! What bosses have beyond other enemies: phases, and a round of attacks for each.

use super::{Field, Foe, Kind, Stance};
use crate::rules::protocol::Event;
use crate::rules::tuning::*;

impl Field<'_> {
    /// Wakes a boss, sends it back to sleep, or takes it into its next phase.
    pub(super) fn watch_over_boss(&mut self, boss: &mut Foe) {
        match boss.stance {
            Stance::Idle if self.is_challenged => {
                // Once hurt, it takes up its wait where it fell asleep. Otherwise stepping in and
                // out of the lair would put off its attack for ever.
                let is_hurt = boss.health < boss.max_health;
                boss.enter(Stance::Hunting, if is_hurt { boss.span } else { BOSS_WAKING_TICKS });
                self.events.push(Event::BossWoke(boss.kind));
            }
            Stance::Hunting if !self.is_challenged => boss.enter(Stance::Idle, boss.timer),
            _ => {}
        }
        let lost = 1.0 - boss.health / boss.max_health;
        let phase = ((lost * f32::from(PHASES)) as u8).min(PHASES - 1);
        if phase > boss.phase {
            (boss.phase, boss.attacks) = (boss.phase + 1, 0);
            boss.enter(Stance::Hunting, breed(boss.kind).patience);
            self.repel(boss.position);
            self.events.push(Event::BossPhase {
                kind: boss.kind,
                phase: boss.phase,
                at: boss.position,
            });
        }
    }

    pub(super) fn choose_boss_act(&mut self, boss: &mut Foe) {
        let (phase, turn) = (usize::from(boss.phase), usize::from(boss.attacks));
        boss.attacks = boss.attacks.wrapping_add(1);
        let round = match boss.kind {
            Kind::Orofice => OROFICE_ROUNDS[phase],
            Kind::Heptarch => HEPTARCH_ROUNDS[phase],
            _ => return self.morph(boss),
        };
        boss.act = round[turn % round.len()];
    }

    /// The Metagon takes a new number of sides, and with it that shape's attack.
    fn morph(&mut self, boss: &mut Foe) {
        let forms = &METAGON_FORMS[..METAGON_FORMS_BY_PHASE[usize::from(boss.phase)]];
        let mut index = self.rng.below(forms.len() as u32 - 1) as usize;
        if forms[index].0 == boss.sides {
            index = forms.len() - 1;
        }
        (boss.sides, boss.act) = forms[index];
        self.events.push(Event::Morphed { sides: boss.sides });
    }
}
