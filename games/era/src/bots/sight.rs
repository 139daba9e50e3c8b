//! What a bot takes in of its rivals.

use crate::rules::{Arena, MAX_SIZE, MAX_WARRIORS, PLAYER, Warrior, load_era, load_vector};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::math::Vec2;

#[derive(Clone, Copy)]
pub(super) struct Rival {
    pub position: Vec2,
    pub era: usize,
    pub xp: u32,
    pub health: f32,
    pub protected: bool,
    pub fighting: bool,
    /// Whether its target is the player.
    pub after_me: bool,
}

/// The living rivals, by slot.
pub(super) type Rivals = [Option<Rival>; MAX_WARRIORS];

pub(super) fn sight_rivals(arena: &Arena) -> Rivals {
    let mut rivals = Rivals::default();
    arena.each_warrior(|warrior| rivals[usize::from(warrior.slot)] = Some(Rival::of(warrior)));
    rivals[usize::from(PLAYER)] = None;
    rivals
}

/// Writes a count, then each rival's slot and fields.
pub(super) fn save_rivals(rivals: &Rivals, out: &mut Writer) {
    out.count(rivals.iter().flatten().count());
    for (slot, rival) in (PLAYER..).zip(rivals) {
        if let Some(Rival { position, era, xp, health, protected, fighting, after_me }) = *rival {
            out.value(&(slot, position.to_array(), era as u8));
            out.value(&(xp, health, [protected, fighting, after_me]));
        }
    }
}

pub(super) fn load_rivals(reader: &mut Reader<'_>) -> Result<Rivals, Damaged> {
    let mut rivals = Rivals::default();
    for _ in 0..reader.count(MAX_WARRIORS)? {
        let slot = reader.within(PLAYER + 1..MAX_WARRIORS as u8)?;
        // An edit may have shrunk the arena since it was seen.
        let position = load_vector(reader, 0.0..=MAX_SIZE as f32)?;
        let (era, xp) = (load_era(reader)?, reader.value()?);
        let health = reader.within(0.0..=f32::MAX)?;
        let [protected, fighting, after_me] = reader.value()?;
        rivals[usize::from(slot)] =
            Some(Rival { position, era, xp, health, protected, fighting, after_me });
    }
    Ok(rivals)
}

impl Rival {
    fn of(warrior: Warrior) -> Self {
        let Warrior { position, era, xp, health, protected, fighting, target, .. } = warrior;
        Self { position, era, xp, health, protected, fighting, after_me: target == Some(PLAYER) }
    }
}
