//! Conquest and Horde.

mod bosses;
mod crowds;
mod field;
mod ladder;
mod powers;
mod rivals;
mod two_players;
mod weapons;

use super::*;
use crate::rules::conquest::{Boosts, Intent};

const TIMID: u16 = 4;
const BOLD: u16 = 1;
const CRUEL: u16 = 2;
const GREEDY: u16 = 3;

fn conquest(changes: &[(&'static str, Value)]) -> Vec<(&'static str, Value)> {
    [&[("mode", word("conquest"))], changes].concat()
}

/// How many seeds a test tries: `usual`, or as many as `ERA_SEEDS` says.
fn seeds(usual: u64) -> u64 {
    std::env::var("ERA_SEEDS").map_or(usual, |text| text.parse().expect("ERA_SEEDS is a number"))
}

impl Stage {
    /// Conquest with only the player in it, of `era`, on open ground and with no boss due. Under
    /// its seed, the slots have the temperaments that they are named for here.
    fn lists(era: usize) -> Self {
        Self::lists_with(era, &[])
    }

    fn lists_with(era: usize, changes: &[(&'static str, Value)]) -> Self {
        let mut stage = Self::empty(0, &conquest(changes));
        stage.arena.field = Field::new(0, &Config { size: 3000.0, ..Config::new(&classic()) });
        stage.arena.conquest.boss_clock = u32::MAX;
        stage.put(PLAYER, era, MIDDLE);
        stage
    }

    /// Puts a rival `offset` from the middle that does not walk.
    fn dummy(&mut self, slot: u16, era: usize, offset: Vec2) {
        self.put(slot, era, MIDDLE + offset);
        self.arena.world.remove_one::<Plan>(self.arena.entity(slot).unwrap()).unwrap();
    }

    /// Runs with only the player able to swing.
    fn spar(&mut self, ticks: u32) {
        for _ in 0..ticks {
            for (slot, weapon) in self.arena.world.query_mut::<(&Slot, &mut Weapon)>() {
                weapon.engaged *= u32::from(slot.0 == PLAYER);
            }
            self.run(1);
        }
    }

    fn wound(&mut self, slot: u16, fraction: f32) {
        *self.part(slot) = Health { fraction, heal_delay: 300, protection: 0 };
        self.arena.settle();
    }

    /// The tick, victim and damage of each blow that `by` has landed.
    fn blows(&self, by: u16) -> Vec<(u32, u16, f32)> {
        let blow = |&(tick, event): &(u32, Event)| match event {
            Event::Hit { attacker, victim, damage, .. } if attacker == by => {
                Some((tick, victim, damage))
            }
            _ => None,
        };
        self.log.iter().filter_map(blow).collect()
    }
}

#[test]
fn conquest_is_the_default_and_each_mode_has_its_own_numbers() {
    assert_eq!(Mode::of(&Settings::new(Arena::SETTINGS)), Mode::Conquest);
    for (mode, least, usual, most) in
        [("classic", 1, 4, 10), ("conquest", 10, 24, 40), ("horde", 100, 1000, 5000)]
    {
        let mut stage = Stage::game(0, &[("mode", word(mode))]);
        assert_eq!(stage.warriors().len(), usual + 1);
        let accepted = [least - 1, least, most, most + 1]
            .map(|n| stage.settings.set("rivals", &number(n)).is_ok());
        assert_eq!(accepted, [false, true, true, false], "{mode}");
    }
}

#[test]
fn classic_has_none_of_it() {
    let mut stage = Stage::game(0, &[]);
    stage.run(3600);
    assert_eq!(stage.arena.field.plots_in(stage.arena.config.bounds()).count(), 0);
    assert!(stage.arena.boss().is_none() && stage.settings.set("players", &number(2)).is_err());
}

#[test]
fn a_game_keeps_its_mode_through_an_edit() {
    let mut stage = Stage::game(0, &conquest(&[]));
    let before = stage.hash();
    stage.edit("mode", word("horde"));
    assert_eq!(stage.hash(), before);
}
