//! The story's words. The hexagon tells it.

use crate::rules::foes::{Act, Kind};
use crate::rules::traps::TrapKind;
use crate::rules::tuning::LEVELS;

/// On coming into each room of each level, the first included.
pub const ROOMS: [&[&str]; LEVELS] = [
    &[
        "I have six sides and no hands. I do not remember being put here.",
        "Something else lives in the dark. It has corners, and it is not glad of us.",
        "The walls are cut too true for a cave. Somebody ruled these lines.",
        "They come back to me every time. I have never once given them a reason.",
        "There is a draught in this room. It goes in, and out, and in.",
        "Eight sides and one opening. So this is where the others went.",
    ],
    &[
        "There are more of them down here, and smaller. They seem not to mind. I count them anyway.",
        "Lanterns, all unlit. This place was built to be looked at, and then forbidden to be seen.",
        "I used to know each one by the way it turned. Now I know them as weather.",
        "The shapes here keep their ranks. Each has been told it is better than the one with a side fewer.",
        "When one goes out and does not come back, I feel it. I had hoped that would wear off.",
        "Whoever rules here has only one side more than I do. It has made a great deal of that.",
        "It holds all the light in the court, and uses it to point.",
    ],
    &[
        "Below the court, the angles stop adding up.",
        "I paced this room twice and got two answers.",
        "It has been making shapes down here, one after another, looking for one to stay in.",
        "Hexagons leave no gaps. I think that is why it threw me away: I was finished.",
        "I thought that they were my hands. I think now that I am where they keep their heart.",
        "One more door. They have gone quiet, and they are flying very close.",
        "I counted nine sides. Then four. Then a number that I had to put down again.",
    ],
];

/// When each boss enters its second and third phase.
pub fn phase(boss: Kind, phase: u8) -> &'static str {
    match (boss, phase) {
        (Kind::Orofice, 1) => "It coughs up what it could not digest.",
        (Kind::Orofice, _) => "It has stopped waiting for its meals to come to it.",
        (Kind::Heptarch, 1) => "It has left its throne. I do not think that it has ever had to.",
        (Kind::Heptarch, _) => "All seven lamps now. It would rather burn the court than share it.",
        (_, 1) => "It is wearing the shapes of everything we have broken.",
        (_, _) => "It is trying every number but six.",
    }
}

/// When each level's boss falls.
pub const VICTORIES: [&str; LEVELS] = [
    "The breathing has stopped. Where it sat there is a way down.",
    "Its light has nowhere to go now but into us.",
    "At the very last it had six sides, and was still.",
];

pub const WON: &str =
    "The fog thins, and there is no wall behind it.\nWe go out, all of us, leaving no gaps.";
pub const LOST: &str = "They circled the place where I had been,\nfor as long as they could.";
pub const SWARM: &str = "No doors here. Only us, and everything else.";

pub const FIRST_BORN: &str =
    "Oh. It is small, and it is shaped like me, and it has chosen to stay.";
pub const DOOR: &str =
    "The door has counted us, and lets us by. With each one that opens, I can hold more of them.";
pub const SIGIL: &str = "The room is quiet. It has left a golden sigil by the door.";
pub const HUNGRY: &str =
    "They are going grey with hunger. I must send them to the green, and let them stay.";
pub const NO_FOOD: &str =
    "I have no food to make them from. They must fetch it, and bring it home.";
pub const FULL: &str = "I cannot hold any more of them in mind. Not until the next door.";
pub const FULL_SWARM: &str = "This is as many as the hall can hold.";
pub const HURT: &str = "I am cracking. I mend while they feed, and faster when they all do.";
pub const PRIMING: &str = "Their first strike is the hardest. If I call them home between charges, every strike is a first.";
pub const GUARD: &str =
    "That white ring turns them aside. It drops when the thing has spent itself.";
pub const REVIVED: &str = "They held my pieces together. They will not manage it twice.";

/// On first meeting each kind.
pub fn foe(kind: Kind) -> &'static str {
    match kind {
        Kind::Sentry => "A sentry, pacing its circle. I cannot hurt it. They can, if I send them.",
        Kind::Dart => "A dart. It shows its line before it flies, and I need only not be on it.",
        Kind::Spire => "A spire. Its shots die in the cloud, if the cloud is home.",
        Kind::Pulsar => {
            "A pulsar. I call them back while it swells, and send them in once it has burst."
        }
        Kind::Hive => "A hive. The mites will not stop until it does.",
        Kind::Mite => "Mites. Let them come: the orbit will grind them up.",
        Kind::Leech => "A leech. It drinks their meals out of them.",
        _ => "A bulwark, with its shield toward me. They must come at it from behind.",
    }
}

pub fn trap(kind: TrapKind) -> &'static str {
    match kind {
        TrapKind::Mire => "A mire. The floor here is thick as sleep.",
        TrapKind::Snare => "A snare. It holds whatever it catches, and then must set itself again.",
        TrapKind::Hush => {
            "A hush. Those who cross it forget how to strike, and in it I have no voice."
        }
    }
}

/// On a boss's first wind-up to an attack that can destroy the cloud.
pub fn warning(act: Act) -> Option<&'static str> {
    match act {
        Act::Inhale => Some("It is about to breathe in. Call them home, and run."),
        Act::Beams => Some("Those lines will burn. Call them home, and walk round with the gap."),
        Act::Nova => Some("It is going to burst. All of us, out of that ring."),
        _ => None,
    }
}
