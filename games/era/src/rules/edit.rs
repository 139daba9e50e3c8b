//! Taking on new settings in mid-game.

use super::components::{Loot, Place, Rank, Scatter};
use super::config::Config;
use super::tuning::PICKUP_WALL_MARGIN;
use super::{Arena, Event};
use hecs::{With, Without};
use pentacade_core::queue::Queue;

impl Arena {
    pub(super) fn reconfigure(&mut self, config: Config, events: &mut Queue<Event>) {
        let scale = config.size / self.config.size;
        self.config = config;
        events.push(Event::Edited);

        if scale != 1.0 {
            self.field.lay(self.seed, &self.config);
            self.call_off_attacks();
        }
        self.stretch(scale);
        for slot in self.config.slots() {
            if let Some(&Rank { xp, .. }) = self.parts::<&Rank>(slot) {
                self.set_xp(slot, xp, events);
            }
        }
        for dot in self.world.query_mut::<Without<&mut Loot, &Scatter>>() {
            dot.xp = self.config.dot_value;
        }
        self.index_warriors();
        self.match_rival_count(events);
        self.match_dot_count(Self::any_spot);
        self.settle();
    }

    /// Moves everything with the walls. Clamping alone would heap it against them.
    fn stretch(&mut self, scale: f32) {
        for place in self.world.query_mut::<&mut Place>() {
            *place = Place::at(place.position * scale);
        }
        for place in self.world.query_mut::<With<&mut Place, &Loot>>() {
            *place = Place::at(self.field.confine(place.position, PICKUP_WALL_MARGIN));
        }
        for fall in self.heroes.iter_mut().filter_map(|hero| hero.fall.as_mut()) {
            fall.at = self.field.confine(fall.at * scale, 0.0);
        }
    }
}
