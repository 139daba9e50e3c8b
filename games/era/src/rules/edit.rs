//! Taking on new settings in mid-game.

use super::components::{Loot, Place, Rank, Scatter};
use super::config::Config;
use super::tuning::PICKUP_WALL_MARGIN;
use super::{Arena, Event, PLAYER};
use hecs::{With, Without};
use pentacade_core::queue::Queue;

impl Arena {
    pub(super) fn reconfigure(&mut self, config: Config, events: &mut Queue<Event>) {
        let scale = config.size / self.config.size;
        self.config = config;
        events.push(Event::Edited);

        self.stretch(scale);
        for slot in PLAYER..=self.config.rivals {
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
            *place = Place::at(self.config.confine(place.position, PICKUP_WALL_MARGIN));
        }
        if let Some(fall) = &mut self.fall {
            fall.at = self.config.confine(fall.at * scale, 0.0);
        }
    }
}
