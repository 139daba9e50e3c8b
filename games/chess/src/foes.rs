//! Who the computer is: in free play, someone for each level.

use crate::rules::Table;
use pentacade_chess_search::Level;

#[derive(Clone, Copy)]
pub(crate) struct Foe {
    pub name: &'static str,
    pub about: &'static str,
    /// What it says before a game, on losing and on winning.
    pub greeting: &'static str,
    pub beaten: &'static str,
    pub gloating: &'static str,
}

const fn foe(
    name: &'static str,
    about: &'static str,
    [greeting, beaten, gloating]: [&'static str; 3],
) -> Foe {
    Foe { name, about, greeting, beaten, gloating }
}

#[rustfmt::skip]
static FOES: [Foe; Level::COUNT as usize] = [
    foe("Pip", "Learned the moves this morning", ["The horse goes in an L, right?", "Wow! Can you show me how?", "I won? Is that allowed?"]),
    foe("Dobbin", "Nods off between moves", ["Wake me when it's my move.", "Oh. Was it my turn?", "Just as I dreamed it."]),
    foe("Moss", "Gentle, and a little short-sighted", ["Sit, child. No hurry.", "Well grown, young one.", "Patience, child. Try again."]),
    foe("Old Brick", "Solid, and sure of it", ["Walls first. Then we'll see.", "Hmph. A draught moved my king.", "They don't build them like me now."]),
    foe("Magpie", "Takes whatever you leave out", ["Ooh. Are you using that rook?", "You hid the shiny ones!", "Finders keepers."]),
    foe("Tin King", "Never tires, seldom slips", ["Winding up. Please stand by.", "Error. Error. Well played.", "As calculated."]),
    foe("The Widow", "Has buried better kings than yours", ["Black does suit me.", "At last, a worthy suitor.", "I shall send flowers."]),
    foe("Hollow", "Nothing inside but the next move", ["Move. I will wait.", "So this is... an ending.", "Now you are empty too."]),
    foe("The Maw", "Hungry for every mistake", ["Come closer.", "Still... hungry...", "More."]),
    foe("The Oracle", "Has already seen how this ends", ["You will not like move nineteen.", "This I did not foresee.", "It was always so."]),
];

impl Foe {
    pub fn at(table: &Table) -> Self {
        match table.fight().map(|fight| fight.mob.get()) {
            Some(mob) => foe(mob.name, mob.about, [mob.taunt, mob.beaten, mob.gloating]),
            None => *Self::of(table.level()),
        }
    }

    pub fn of(level: Level) -> &'static Self {
        &FOES[usize::from(level.number() - 1)]
    }
}
