//! What gifts, feats and bosses are called, and what is said of them.

use super::art;
use crate::rules::foes::Kind;
use crate::rules::gifts::Gift;
use crate::rules::legacy::Feat;
use crate::rules::tuning::*;
use core::fmt::{self, Display};
use pentacade_core::draw::{Sprite, grouped};
use pentacade_core::math::round;

pub fn gift(gift: Gift) -> (&'static str, Sprite) {
    match gift {
        Gift::Firepower => ("Firepower", art::FIREPOWER),
        Gift::Shield => ("Shield", art::SHIELD),
        Gift::Aegis => ("Aegis", art::AEGIS),
        Gift::TrapSense => ("Trap Sense", art::TRAP_SENSE),
        Gift::Swift => ("Swiftness", art::SWIFT),
        Gift::FarSight => ("Far Sight", art::FAR_SIGHT),
        Gift::Lean => ("Thrift", art::LEAN),
        Gift::Brood => ("Brood", art::BROOD),
        Gift::Harvest => ("Harvest", art::HARVEST),
        Gift::Vigour => ("Vigour", art::VIGOUR),
        Gift::Halo => ("Halo", art::HALO),
        Gift::Reach => ("Reach", art::REACH),
        Gift::Mend => ("Mending", art::MEND),
        Gift::Siphon => ("Siphon", art::SIPHON),
        Gift::Riptide => ("Riptide", art::RIPTIDE),
        Gift::SecondWind => ("Second Wind", art::SECOND_WIND),
    }
}

/// What this many ranks do between them.
pub fn effect(gift: Gift, ranks: u8) -> impl Display {
    let bonus = gift_step(gift) * f32::from(ranks);
    let (step, percent) = (bonus as u32, round(bonus * 100.0) as u32);
    fmt::from_fn(move |f| match gift {
        Gift::Firepower => write!(f, "Hexlings strike {percent}% harder."),
        Gift::Shield => write!(f, "Hexlings take {percent}% less harm."),
        Gift::Aegis => {
            write!(f, "A barrier takes {step} damage for you, and regrows.")
        }
        Gift::TrapSense => write!(f, "Traps show through the fog, and grip {percent}% less."),
        Gift::Swift => write!(f, "You and the cloud move {percent}% faster."),
        Gift::FarSight => f.write_str("Every hexling lifts the fog further."),
        Gift::Lean => write!(f, "Hexlings grow hungry {percent}% more slowly."),
        Gift::Brood => write!(f, "The cloud can grow {percent}% larger."),
        Gift::Harvest => write!(f, "Food goes {percent}% further."),
        Gift::Vigour => write!(f, "Your maximum health rises by {step}."),
        Gift::Halo => write!(f, "Hexlings in orbit strike {percent}% harder."),
        Gift::Reach => write!(f, "A charge goes {percent}% further."),
        Gift::Mend => write!(f, "Hexlings in orbit heal {percent}% a second."),
        Gift::Siphon => f.write_str("Every enemy that you destroy gives food."),
        Gift::Riptide => f.write_str("Recalled hexlings strike at full force."),
        Gift::SecondWind => {
            write!(f, "Once, rise from a fatal blow with {percent}% health.")
        }
    })
}

pub fn feat(feat: Feat) -> (&'static str, Sprite) {
    match feat {
        Feat::Pathfinder => ("Pathfinder", art::STEPS),
        Feat::Wary => ("Once Bitten", art::TRAP_SENSE),
        Feat::Orofice => ("Unswallowed", art::RIPTIDE),
        Feat::Destroyer => ("Shatterer", art::BURST),
        Feat::Heptarch => ("Regicide", art::SECOND_WIND),
        Feat::Multitude => ("Multitude", art::CLOUD),
        Feat::Metagon => ("Countless", art::CROWN),
        Feat::Stalwart => ("Stalwart", art::WAVE),
    }
}

/// What a feat takes.
pub fn deed(feat: Feat) -> impl Display {
    fmt::from_fn(move |f| match feat {
        Feat::Pathfinder => write!(f, "Clear {PATHFINDER_ROOMS} rooms in a run"),
        Feat::Wary => write!(f, "Spring {WARY_TRAPS} hidden traps in a run"),
        Feat::Orofice => f.write_str("Destroy the first boss"),
        Feat::Destroyer => write!(f, "Destroy {DESTROYER_KILLS} enemies in a run"),
        Feat::Heptarch => f.write_str("Destroy the second boss"),
        Feat::Multitude => write!(f, "Lead {} hexlings in the story", grouped(MULTITUDE)),
        Feat::Metagon => f.write_str("Finish the story"),
        Feat::Stalwart => write!(f, "Reach wave {STALWART_WAVE} of Swarm"),
    })
}

/// What it gives.
pub fn reward(feat: Feat) -> impl Display {
    let unlocked = Gift::ALL.iter().find(|it| it.unlocked_by() == Some(feat));
    fmt::from_fn(move |f| match (feat.heirloom(), unlocked) {
        (Some(heirloom), _) => write!(f, "later runs begin with {}", gift(heirloom).0),
        (None, Some(&unlocked)) => write!(f, "{} joins the gifts", gift(unlocked).0),
        (None, None) => f.write_str("later runs begin with a choice of gift"),
    })
}

pub fn boss(kind: Kind) -> &'static str {
    match kind {
        Kind::Orofice => "The Octagonal Orofice",
        Kind::Heptarch => "The Heptarch",
        _ => "The Metagon",
    }
}

pub fn epithet(boss: Kind) -> &'static str {
    match boss {
        Kind::Orofice => "EIGHT SIDES, ONE HUNGER",
        Kind::Heptarch => "KEEPER OF SEVEN LAMPS",
        _ => "SIDES WITHOUT NUMBER",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    #[test]
    fn an_effect_counts_every_rank() {
        assert_eq!(effect(Gift::Shield, 1).to_string(), "Hexlings take 15% less harm.");
        assert_eq!(effect(Gift::Shield, 3).to_string(), "Hexlings take 45% less harm.");
        assert_eq!(effect(Gift::Vigour, 2).to_string(), "Your maximum health rises by 50.");
    }
}
