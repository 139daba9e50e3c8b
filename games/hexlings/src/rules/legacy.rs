//! Feats: what a run earns for the runs after it.

use super::gifts::Gift;
use super::protocol::{Event, Refusal};
use super::store::{stored_enum, stored_struct};
use super::tuning::*;
use super::{Mode, Run};
use pentacade_core::queue::Queue;

stored_enum!(Feat { Pathfinder, Wary, Orofice, Destroyer, Heptarch, Multitude, Metagon, Stalwart });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub bits: u16,
}
stored_struct!(Feats { bits });

impl Feats {
    /// Without the bits that stand for no feat.
    pub fn known(bits: u16) -> Self {
        Self { bits: bits & ((1 << Feat::ALL.len()) - 1) }
    }

    pub fn has(self, feat: Feat) -> bool {
        self.bits >> feat as u8 & 1 == 1
    }
}

impl Feat {
    /// The gift that later runs begin with.
    pub fn heirloom(self) -> Option<Gift> {
        match self {
            Self::Pathfinder => Some(Gift::Vigour),
            Self::Wary => Some(Gift::TrapSense),
            Self::Multitude => Some(Gift::Harvest),
            Self::Stalwart => Some(Gift::Halo),
            _ => None,
        }
    }
}

impl Run {
    pub(super) fn inherit(&mut self, bits: u16, events: &mut Queue<Event>) -> Result<(), Refusal> {
        if self.record.ticks > 0 || self.inherited != Feats::default() {
            return Err(Refusal::AlreadyBegun);
        }
        let feats = Feats::known(bits);
        self.inherited = feats;
        for feat in Feat::ALL.iter().filter(|&&feat| feats.has(feat)) {
            feat.heirloom().into_iter().for_each(|gift| self.grant(gift));
        }
        if self.inherited.has(Feat::Metagon) {
            self.quest.offer = self.gifts.draw(self.inherited, &mut self.rng);
            events.push(Event::Offered);
        }
        Ok(())
    }

    pub(super) fn achieve(&mut self, feat: Feat, events: &mut Queue<Event>) {
        if !self.achieved.has(feat) && !self.inherited.has(feat) {
            events.push(Event::Achieved(feat));
        }
        self.achieved.bits |= 1 << feat as u8;
    }

    /// Awards the feats that are a matter of counting.
    pub(super) fn count_feats(&mut self, events: &mut Queue<Event>) {
        let (record, is_story) = (self.record, self.mode == Mode::Story);
        let feats = [
            (Feat::Pathfinder, record.rooms >= PATHFINDER_ROOMS),
            (Feat::Wary, record.traps >= WARY_TRAPS),
            (Feat::Destroyer, record.kills >= DESTROYER_KILLS),
            (Feat::Multitude, is_story && record.peak >= MULTITUDE),
            (Feat::Stalwart, !is_story && self.quest.wave >= STALWART_WAVE),
        ];
        feats.into_iter().filter(|it| it.1).for_each(|(feat, _)| self.achieve(feat, events));
    }
}
