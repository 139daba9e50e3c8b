//! The lines that teach a control. Each stays for as long as the run needs it.

use crate::rules::tuning::HAVEN_CLOUD;
use crate::rules::{Mode, Run};
use crate::view::info;
use core::fmt::{self, Display};
use pentacade_core::input::Bindings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Move,
    FirstSpawn,
    Charge,
    Recall,
    Grow,
    /// The cloud is far smaller than it may be, and a fight is next.
    Swell,
    /// The cloud has been wiped out.
    Rebuild,
    Bend,
    /// Both buttons at once, for one who begins with Swarm.
    Swarm,
}

impl Prompt {
    /// The next step for a player who has yet to get out of the first room.
    pub fn in_haven(run: &Run) -> Option<Self> {
        let (count, cargo) = (run.cloud.count(), run.cloud.census.cargo);
        (run.mode == Mode::Story && run.quest.frontier == 0).then_some(match () {
            () if count == 0 => Self::FirstSpawn,
            () if run.player.larder >= 1.0 => Self::Grow,
            () if cargo > 0 => Self::Recall,
            () => Self::Charge,
        })
    }

    pub fn words(self, bindings: &Bindings, is_touch: bool) -> impl Display {
        let key = move |action| bindings.key_name(action);
        let spawn = if is_touch { "Spawn" } else { key(info::SPAWN) };
        let flip = key(info::FLIP);
        fmt::from_fn(move |f| match (self, is_touch) {
            (Self::Move, true) => {
                f.write_str("I can move, at least. Drag on the left of the screen.")
            }
            (Self::Move, false) => {
                let [up, left, down, right] =
                    [info::UP, info::LEFT, info::DOWN, info::RIGHT].map(key);
                write!(f, "I can move, at least: {up} {left} {down} {right}.")
            }
            (Self::FirstSpawn, _) => {
                write!(f, "Something in me wants out. Hold {spawn} to spin it loose.")
            }
            (Self::Charge, true) => f.write_str(
                "It needs the green triangles. Drag from Charge to send it toward them.",
            ),
            (Self::Charge, false) => write!(
                f,
                "It needs the green triangles. {flip} sends it out to look, and the mouse aims."
            ),
            (Self::Recall, true) => f.write_str(
                "Green means that it is carrying food. Let go, or tap Recall, to bring it home.",
            ),
            (Self::Recall, false) => {
                write!(f, "Green means that it is carrying food. {flip} again calls it home.")
            }
            (Self::Grow, _) => write!(
                f,
                "Each morsel can be a hexling. Hold {spawn}. The door opens for {HAVEN_CLOUD}."
            ),
            (Self::Swell, _) => {
                write!(f, "We are too few for what is ahead. More food first, and then {spawn}.")
            }
            (Self::Rebuild, _) => {
                write!(f, "All gone. But there is always one more in me: hold {spawn}.")
            }
            (Self::Bend, true) => {
                f.write_str("As I drag, the charge follows. It will even go round corners.")
            }
            (Self::Bend, false) => {
                write!(
                    f,
                    "They will curve for me: {} and {} bend a charge.",
                    key(info::BEND_LEFT),
                    key(info::BEND_RIGHT)
                )
            }
            (Self::Swarm, true) => f.write_str(
                "Drag from Charge to send them out, and let go to call them home. Green is food.",
            ),
            (Self::Swarm, false) => write!(
                f,
                "{flip} sends them out and calls them home. Green is food, and {spawn} makes more of them."
            ),
        })
    }
}
