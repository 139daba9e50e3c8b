//! The settings, in the form that the rules use.

use super::tuning::JACKPOT_FACTOR;
use crate::settings::MAX_TIERS;
use core::array;
use core::ops::Range;
use pentacade_core::hash::StateHasher;
use pentacade_core::settings::Settings;

/// Which game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// With the preview, undo and power-ups.
    Garden,
    /// With none of them, from an empty grid.
    Classic,
    /// Garden, with the date as its seed.
    Daily,
}

impl Mode {
    /// In the order of the setting's choices.
    pub(super) const ALL: [Self; 3] = [Self::Garden, Self::Classic, Self::Daily];

    pub(super) fn of(settings: &Settings) -> Self {
        Self::ALL[settings.whole("mode") as usize]
    }

    /// Whether it has the preview, undo, power-ups and opening items.
    pub(crate) fn has_extras(self) -> bool {
        self != Self::Classic
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Config {
    pub mode: Mode,
    pub side: usize,
    pub merge_count: usize,
    pub tiers: usize,
    /// The tiers that new items come from. The top tier is never among them.
    pub dealt: Range<usize>,
    /// What making each tier scores.
    worth: [u32; MAX_TIERS],
}

impl Config {
    pub(super) fn new(mode: Mode, settings: &Settings) -> Self {
        let (dealt, points) = (settings.list("spawn_tiers"), settings.list("tier_points"));
        Self {
            mode,
            side: settings.whole("grid_size") as usize,
            merge_count: settings.whole("merge_count") as usize,
            tiers: settings.length("tier_names"),
            dealt: dealt[0] as usize - 1..dealt[1] as usize,
            worth: array::from_fn(|tier| (points[tier] as u32) << tier.saturating_sub(1)),
        }
    }

    pub fn top_tier(&self) -> usize {
        self.tiers - 1
    }

    /// What merging `size` items of `tier` scores, as the `link`th merge of a chain.
    pub(super) fn points(&self, tier: usize, size: usize, link: u32) -> u32 {
        let worth = if tier == self.top_tier() {
            self.worth[tier] * JACKPOT_FACTOR
        } else {
            self.worth[tier + 1]
        };
        // A forced merge may have fewer members than an ordinary one needs.
        let spare = size.saturating_sub(self.merge_count) as u32;
        worth * link * (spare + 1)
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        let Self { mode, side, merge_count, tiers, dealt, worth } = self;
        let small = [*mode as usize, *side, *merge_count, *tiers, dealt.start, dealt.end];
        hasher.bytes(&small.map(|number| number as u8));
        worth.iter().for_each(|&points| hasher.uint(points));
    }
}
