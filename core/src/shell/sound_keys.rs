//! The keys that turn the soundtrack off and set the volume, in games that list them.

use super::Shell;
use super::navigation::Page;
use crate::draw::Icon;
use crate::input::Action;

/// A smaller step is hard to hear.
const STEP_PERCENT: i32 = 10;

impl Shell {
    pub(super) fn follow_sound_keys(&mut self) {
        // On other pages a key may be a letter being typed, or one being bound.
        if !matches!(self.page(), Page::Title | Page::Play | Page::Pause) {
            return;
        }
        let (bindings, input) = (&self.slots[self.current].record.bindings, &self.ui.input);
        let options = &mut self.options;
        if bindings.pressed(Action::MUSIC, input) {
            options.soundtrack = !options.soundtrack;
            let state = if options.soundtrack { "Music on" } else { "Music off" };
            self.toasts.readout(icon(options.soundtrack), state);
        }
        let steps = i32::from(bindings.repeated(Action::LOUDER, input))
            - i32::from(bindings.repeated(Action::QUIETER, input));
        if steps != 0 {
            let percent = (options.volume_percent + steps * STEP_PERCENT).clamp(0, 100);
            options.volume_percent = percent;
            self.toasts.readout(icon(percent > 0), format_args!("Volume {percent}%"));
        }
    }
}

fn icon(audible: bool) -> Icon {
    if audible { Icon::SOUND } else { Icon::MUTED }
}
