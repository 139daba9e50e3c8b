//! What each event sounds and feels like.

use super::Scene;
use super::sequence::Sequence;
use crate::rules::{Event, Power};
use crate::sound;
use pentacade_core::audio::Audio;

/// A chain this long ends in a flourish, unless it has a fanfare of its own.
const COMBO_LINKS: u32 = 3;
/// A merge vibrates for this long, and a little longer with each link.
const PULSE_MILLISECONDS: u32 = 12;
const JACKPOT_MILLISECONDS: u32 = 120;

pub fn play(event: Event, sequence: &Sequence, scene: &Scene<'_>, audio: &mut Audio) {
    let top = scene.rules.tiers() - 1;
    match event {
        Event::Placed { tier, .. } => audio.play_step(&sound::PLACE, tier, 1.0),
        Event::Merged { tier, link, .. } => {
            // Notes that pile up at full volume would leave the mixer no room for the next.
            let volume = if tier == top || sequence.is_hurried() { 0.5 } else { 0.9 };
            audio.play_step(&sound::MERGE, link as usize - 1, volume);
            audio.play_step(&sound::GROW, tier, volume);
            audio.vibrate(PULSE_MILLISECONDS + 4 * link.min(6));
            if tier == top {
                audio.play(&sound::RAINBOW, 1.0);
            } else if link >= COMBO_LINKS && sequence.rest_of_move().next().is_none() {
                audio.play(&sound::COMBO, 1.0);
            }
        }
        Event::Jackpot { .. } => {
            audio.play(&sound::JACKPOT, 1.0);
            audio.vibrate(JACKPOT_MILLISECONDS);
        }
        Event::Discovered { tier } if tier < top => audio.play(&sound::DISCOVER, 1.0),
        Event::Earned { .. } => audio.play(&sound::EARN, 0.8),
        Event::Used(Power::Shuffle) => audio.play(&sound::SHUFFLE, 1.0),
        Event::Used(Power::Remove) => audio.play(&sound::DIG, 1.0),
        Event::Used(Power::Force) => audio.play(&sound::MAGNET, 1.0),
        Event::Undone => audio.play(&sound::UNDO, 1.0),
        Event::Ended if super::is_new_best(scene) => audio.play(&sound::NEW_BEST, 1.0),
        Event::Ended => audio.play(&sound::GAME_OVER, 1.0),
        _ => {}
    }
}
