//! What a bot takes in of its rivals.

use crate::rules::{Arena, CLASSIC, MAX_SIZE, Mode, Power, Warrior, load_era, load_vector};
use arrayvec::ArrayVec;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::math::Vec2;

#[derive(Clone, Copy)]
pub(super) struct Rival {
    pub position: Vec2,
    pub era: usize,
    pub xp: u32,
    pub health: f32,
    /// Whether blows would be wasted on it.
    pub protected: bool,
    pub fighting: bool,
    /// Whether its target is the bot's warrior.
    pub after_me: bool,
}

/// How many rivals it keeps track of: all that Classic can have.
const MAX_SEEN: usize = CLASSIC.rivals as usize;
/// How far it sees beyond Classic, which is about as far as a player does.
const SIGHT: f32 = 620.0;

/// The nearest living rivals, in the order of their slots.
pub(super) type Rivals = [Option<Rival>; MAX_SEEN];

pub(super) fn sight(arena: &Arena) -> f32 {
    if arena.mode() == Mode::Classic { f32::INFINITY } else { SIGHT }
}

/// What the player in `slot` sees.
pub(super) fn sight_rivals(arena: &Arena, slot: u16) -> Rivals {
    let eye = arena.whereabouts(slot);
    let mut nearest = ArrayVec::<(f32, u16, Rival), MAX_SEEN>::new();
    arena.each_warrior_near(eye, sight(arena), |warrior| {
        let distance = warrior.position.distance_squared(eye);
        let place = nearest.partition_point(|nearer| nearer.0 <= distance);
        if warrior.slot != slot && place < MAX_SEEN {
            nearest.truncate(MAX_SEEN - 1);
            nearest.insert(place, (distance, warrior.slot, Rival::of(warrior, slot)));
        }
    });
    nearest.sort_unstable_by_key(|&(_, slot, _)| slot);
    core::array::from_fn(|index| nearest.get(index).map(|&(.., rival)| rival))
}

/// Writes a count, then each rival's number from 1 and its fields.
pub(super) fn save_rivals(rivals: &Rivals, out: &mut Writer) {
    out.count(rivals.iter().flatten().count());
    for (number, rival) in (1_u8..).zip(rivals) {
        if let Some(Rival { position, era, xp, health, protected, fighting, after_me }) = *rival {
            out.value(&(number, position.to_array(), era as u8));
            out.value(&(xp, health, [protected, fighting, after_me]));
        }
    }
}

pub(super) fn load_rivals(reader: &mut Reader<'_>) -> Result<Rivals, Damaged> {
    let mut rivals = Rivals::default();
    for _ in 0..reader.count(MAX_SEEN)? {
        let number = reader.within(1..=MAX_SEEN as u8)?;
        // An edit may have shrunk the arena since it was seen.
        let position = load_vector(reader, 0.0..=MAX_SIZE as f32)?;
        let (era, xp) = (load_era(reader)?, reader.value()?);
        let health = reader.within(0.0..=f32::MAX)?;
        let [protected, fighting, after_me] = reader.value()?;
        rivals[usize::from(number) - 1] =
            Some(Rival { position, era, xp, health, protected, fighting, after_me });
    }
    Ok(rivals)
}

impl Rival {
    fn of(warrior: Warrior, me: u16) -> Self {
        let Warrior { position, era, xp, health, protected, fighting, target, .. } = warrior;
        let protected = protected || warrior.boosts.has(Power::Shield);
        Self { position, era, xp, health, protected, fighting, after_me: target == Some(me) }
    }
}
