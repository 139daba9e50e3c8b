//! What stands in the list of moves until the player has moved: the opponent, and advice.

use super::cards::portrait;
use crate::content::Deed;
use crate::foes::Foe;
use crate::rules::Battle;
use crate::view::frame::Frame;
use crate::view::layout::GAP;
use crate::view::speech::{orator, speaker_height};
use pentacade_core::input::Device;
use pentacade_core::math::{Rect, vec2};

const PADDING: f32 = 12.0;
/// The campaign's first battles say how to move and how to win.
const COACHED_BATTLES: u32 = 2;
const GOAL: &str = "Mate, or capture until their nerve runs out.";

pub fn coach(frame: &mut Frame<'_, '_>, battle: &Battle, area: Rect) {
    let (moving, asking) = match frame.ui.input.device() {
        Device::Touch => (
            "Tap a piece and then a dot, or drag it.",
            "Hold a finger on a badge to see what it does.",
        ),
        Device::Mouse => {
            ("Click a piece and then a dot, or drag it.", "Point at a badge to see what it does.")
        }
        _ => (
            "Steer to a piece and pick it, and then a dot.",
            "Rest on a badge to see what it does.",
        ),
    };
    let (table, foe) = (frame.table(), Foe::at(frame.table()));
    let asking = if battle.position().gifted().any() { asking } else { "" };
    let (lines, speech) = match table.journey().zip(table.fight()) {
        Some((it, fight)) if it.count(Deed::Battles) < COACHED_BATTLES => {
            ([moving, GOAL, asking], fight.mob.taunt)
        }
        Some((_, fight)) => ([foe.about, "", ""], fight.mob.taunt),
        None => ([moving, asking, ""], foe.greeting),
    };
    // What does not fit is left out, the speech first and then the last lines.
    let (style, mut column) = (frame.ui.theme.body().centered(), area.inset_by(vec2(PADDING, GAP)));
    let (width, lines) = (column.width(), lines.into_iter().filter(|line| !line.is_empty()));
    let room = column.height() - lines.clone().map(|it| style.height(it, width)).sum::<f32>();
    if room >= speaker_height(speech, width) && !table.config().is_hot_seat {
        let who = (foe.name, portrait(table, !table.player()));
        orator(frame, &mut column, (who, [speech; 2]), room - GAP, None);
    } else {
        column.cut_top(room.max(0.0) / 2.0);
    }
    for line in lines {
        if style.height(line, width) > column.height() + 1.0 {
            break;
        }
        let used = frame.ui.draw.paragraph(line, column, style);
        column.cut_top(used);
    }
}
