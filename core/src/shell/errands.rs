//! What a view asks to have done beyond its game.

use super::{Host, Shell};
use crate::draw::Icon;
use crate::game::Errand;
use crate::progress::export_game;
use crate::settings::Settings;

impl Shell {
    pub(super) fn run_errands(&mut self, host: &mut dyn Host) {
        let room = self.room();
        match self.slots[self.current].take_errand(room, &|| host.today()) {
            Some(Errand::Copy(text)) => {
                host.copy(&text);
                self.toasts.readout(Icon::COPY, "Copied.");
            }
            Some(Errand::Paste) => host.ask_for_clipboard(),
            Some(Errand::Export(name, text)) => self.hand_over(&name, text.as_bytes(), host),
            Some(Errand::SendGame(name)) => {
                let slot = self.slot();
                let file = slot.played().map(|run| export_game(&slot.cabinet.rulebook, run));
                file.into_iter().for_each(|file| self.hand_over(&name, &file, host));
            }
            Some(Errand::ReceiveGame) => host.ask_for_file(),
            Some(Errand::Choose(key, value)) => self.choose(key, value),
            None => {}
        }
        if let Some(text) = host.take_pasted()
            && let Some(run) = &mut self.slots[self.current].run
            && let Err(reason) = run.paste(&text)
        {
            self.toasts.refuse(reason);
        }
    }

    fn hand_over(&mut self, name: &str, file: &[u8], host: &mut dyn Host) {
        match host.hand_over(name, file) {
            Ok(outcome) => self.toasts.notice(Icon::UPLOAD, outcome),
            Err(failure) => self.toasts.refuse(failure),
        }
    }

    fn choose(&mut self, key: &str, value: i32) {
        let slot = &mut self.slots[self.current];
        let Some(run) = &mut slot.run else { return };
        let index = slot.chosen.index_of(key).expect("a view chooses among its own settings");
        let choose = |settings: &mut Settings| settings.adjust(index, 0, value);
        let mut edited = run.simulation().settings().clone();
        slot.given.iter_mut().chain([&mut slot.chosen, &mut edited]).for_each(choose);
        run.simulation_mut().edit(&edited);
        slot.profile_changed = true;
    }
}
