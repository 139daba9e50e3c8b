//! Which line is being said. Lines follow events, fade by themselves and never stop the game.

pub mod lines;
mod prompts;

pub use prompts::Prompt;

use super::{Scene, art, names};
use crate::rules::foes::{Kind, Stance};
use crate::rules::legacy::Feat;
use crate::rules::quest::Stage;
use crate::rules::traps::TrapKind;
use crate::rules::tuning::HUNGRY;
use crate::rules::{Event, Mode, Run};
use crate::sound;
use arrayvec::ArrayVec;
use core::fmt::{self, Display};
use pentacade_core::audio::Audio;
use pentacade_core::draw::{Color, Sprite};
use pentacade_core::game::Role;

/// More lines than this waiting, and the newest is left unsaid.
const MAX_WAITING: usize = 4;
const FADE_SECONDS: f32 = 0.4;
/// A line stays for the first, and the second for each letter.
const READING_SECONDS: [f32; 2] = [2.0, 0.045];
const PROMPT_SECONDS: f32 = 6.5;
/// A warning is not repeated sooner.
const WARNING_SECONDS: f32 = 25.0;
/// Spinning on for this long after the last birth is no mistake.
const OVERRUN_TICKS: u32 = 120;
/// One who is still in the first room after this long is taught again.
const STUCK_TICKS: u32 = 1500;
const MOVED_SPEED: f32 = 50.0;

/// Bits of the player's lessons. They are stored, so never renumber them.
mod lesson {
    pub const MOVING: u16 = 1 << 0;
    pub const HAVEN: u16 = 1 << 1;
    pub const SIGIL: u16 = 1 << 2;
    pub const PRIMING: u16 = 1 << 3;
    pub const BENDING: u16 = 1 << 4;
    /// And the two after it.
    pub const FIRST_TRAP: u16 = 1 << 5;
    /// And the seven after it.
    pub const FIRST_FOE: u16 = 1 << 8;
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Told(&'static str),
    Met(Kind),
    Sprung(TrapKind),
    Taught(Prompt),
    Earned(Feat),
}

/// The line on screen.
pub struct Caption<Words> {
    pub words: Words,
    /// What it speaks of, and the tint for that.
    pub picture: Option<(Sprite, Color)>,
    /// How far it has faded in.
    pub shown: f32,
    /// It is more than narration.
    pub is_urgent: bool,
}

pub struct Story {
    pub lessons: u16,
    is_player: bool,
    /// The prompt that the run needs, whatever is being said, and for how many seconds it has.
    pub needed: Option<(Prompt, f32)>,
    /// The line on screen, and the seconds that it has left. A prompt that is needed has none.
    line: Option<(Line, Option<f32>)>,
    /// From 0 to 1.
    shown: f32,
    /// Each with the lesson that showing it teaches, if any.
    waiting: ArrayVec<(Line, u16), MAX_WAITING>,
    /// A bit for each attack that it has warned of.
    warned_of: u16,
    until_warning: f32,
    /// The tick at which a hexling was last spawned.
    last_birth: u32,
}

impl Story {
    pub fn new(run: &Run, role: Role, lessons: u16) -> Self {
        let is_player = role == Role::Player;
        // One who only watches needs the story, but no teaching.
        let lessons = if is_player { lessons } else { u16::MAX };
        let mut story = Self {
            lessons,
            is_player,
            needed: None,
            line: None,
            shown: 0.0,
            waiting: ArrayVec::new(),
            warned_of: 0,
            until_warning: 0.0,
            last_birth: 0,
        };
        match run.mode {
            _ if run.record.ticks > 0 => {}
            Mode::Story => story.tell_of_room(run, 0),
            Mode::Swarm if lessons & lesson::HAVEN == 0 => story.say(Line::Taught(Prompt::Swarm)),
            Mode::Swarm => story.say(Line::Told(lines::SWARM)),
        }
        story
    }

    pub fn event(&mut self, event: Event, run: &Run) {
        let is_story = run.mode == Mode::Story;
        if event == Event::Spawned {
            self.last_birth = run.record.ticks;
        }
        match event {
            Event::LevelBegan => self.tell_of_room(run, 0),
            Event::Entered => self.tell_of_room(run, run.quest.room()),
            Event::Spawned if run.record.peak == 1 && run.quest.frontier == 0 => {
                self.interrupt(Line::Told(lines::FIRST_BORN))
            }
            Event::DoorOpened { .. } if run.quest.frontier == 1 && run.quest.level == 0 => {
                self.lessons |= lesson::HAVEN | lesson::MOVING;
                self.say(Line::Told(lines::DOOR));
            }
            Event::Destroyed { kind, .. } if kind.is_boss() && is_story => {
                self.waiting.retain(|(line, _)| matches!(line, Line::Earned(_)));
                self.interrupt(Line::Told(lines::VICTORIES[usize::from(run.quest.level)]));
            }
            Event::Destroyed { .. } if run.record.kills >= 3 => {
                self.teach(lesson::PRIMING, Line::Told(lines::PRIMING))
            }
            Event::Cleared if run.record.rooms >= 2 => {
                self.teach(lesson::BENDING, Line::Taught(Prompt::Bend))
            }
            Event::Cleared => self.teach(lesson::SIGIL, Line::Told(lines::SIGIL)),
            Event::BossWoke(Kind::Orofice) if is_story => self.say(Line::Told(lines::GUARD)),
            Event::WindUp { kind, .. } if kind.is_boss() => self.warn_of_attack(run),
            Event::BossPhase { kind, phase, .. } if is_story => {
                self.say(Line::Told(lines::phase(kind, phase)))
            }
            Event::Sprung { kind, .. } => {
                self.teach(lesson::FIRST_TRAP << kind as u8, Line::Sprung(kind))
            }
            Event::Revived => self.interrupt(Line::Told(lines::REVIVED)),
            Event::Achieved(feat) if self.is_player => self.say(Line::Earned(feat)),
            Event::CannotSpawn { .. } if run.record.ticks < self.last_birth + OVERRUN_TICKS => {}
            Event::CannotSpawn { is_full } if self.lessons & lesson::HAVEN != 0 || !is_story => {
                let full = if is_story { lines::FULL } else { lines::FULL_SWARM };
                self.warn(if is_full { full } else { lines::NO_FOOD });
            }
            _ => {}
        }
    }

    pub fn animate(&mut self, seconds: f32, run: &Run, audio: &mut Audio) {
        if run.player.health <= 0.0 {
            self.line = None;
            return;
        } else if run.quest.offer.is_some() {
            return;
        }
        self.until_warning -= seconds;
        self.notice(run);
        let needed = self.needed_prompt(run).filter(|_| self.is_player);
        let age = self.needed.filter(|it| Some(it.0) == needed).map_or(0.0, |it| it.1 + seconds);
        self.needed = needed.map(|prompt| (prompt, age));
        let needed = needed.map(Line::Taught);
        let is_staying = match &mut self.line {
            Some((_, Some(left))) => {
                *left -= seconds;
                *left > 0.0
            }
            Some((line, None)) => Some(*line) == needed && self.waiting.is_empty(),
            None => false,
        };
        self.shown = (self.shown + if is_staying { seconds } else { -seconds } / FADE_SECONDS)
            .clamp(0.0, 1.0);
        if !is_staying && self.shown == 0.0 {
            let next = self.waiting.pop_at(0).map(|(line, lesson)| {
                self.lessons |= lesson;
                (line, Some(reading_seconds(line)))
            });
            self.line = next.or(needed.map(|line| (line, None)));
            self.line.iter().for_each(|_| audio.play(&sound::STORY, 1.0));
        }
    }

    pub fn caption<'a>(
        &self,
        scene: &'a Scene<'_>,
        is_touch: bool,
    ) -> Option<Caption<impl Display + 'a>> {
        let (line, _) = self.line?;
        let words = fmt::from_fn(move |f| match line {
            Line::Told(words) => f.write_str(words),
            Line::Met(kind) => f.write_str(lines::foe(kind)),
            Line::Sprung(kind) => f.write_str(lines::trap(kind)),
            Line::Taught(prompt) => prompt.words(scene.bindings, is_touch).fmt(f),
            Line::Earned(feat) => {
                write!(f, "Feat earned: {}. Now {}.", names::feat(feat).0, names::reward(feat))
            }
        });
        let picture = match line {
            Line::Met(kind) => Some((art::costume(kind).0, Color::WHITE)),
            Line::Sprung(kind) => Some((art::trap(kind), art::SICKLY)),
            Line::Earned(feat) => Some((names::feat(feat).1, art::GOLD)),
            Line::Told(_) | Line::Taught(_) => None,
        };
        let is_urgent = matches!(line, Line::Taught(_) | Line::Earned(_));
        Some(Caption { words, picture, shown: self.shown, is_urgent })
    }

    /// Reacts to how things stand.
    fn notice(&mut self, run: &Run) {
        if run.player.velocity.length() > MOVED_SPEED {
            self.lessons |= lesson::MOVING;
        }
        let lesson_of = |kind: Kind| lesson::FIRST_FOE.checked_shl(kind as u32).unwrap_or(0);
        let stranger = run.foes.inspect(|foes| {
            let strangers = foes.iter().filter(|foe| lesson_of(foe.kind) & !self.lessons != 0);
            strangers
                .filter(|foe| foe.stance != Stance::Arriving)
                .find(|foe| run.can_see(foe))
                .map(|foe| foe.kind)
        });
        if let Some(kind) = stranger.filter(|_| self.waiting.is_empty()) {
            self.teach(lesson_of(kind), Line::Met(kind));
        }
        if run.cloud.census.hunger > HUNGRY {
            self.warn(lines::HUNGRY);
        } else if run.player.health < super::feedback::LOW_HEALTH * run.max_health() {
            self.warn(lines::HURT);
        }
    }

    fn needed_prompt(&self, run: &Run) -> Option<Prompt> {
        let in_haven = Prompt::in_haven(run);
        match in_haven {
            Some(_) if self.lessons & lesson::MOVING == 0 && run.cloud.count() == 0 => {
                Some(Prompt::Move)
            }
            Some(Prompt::FirstSpawn) => in_haven,
            Some(_) => in_haven.filter(|_| {
                self.lessons & lesson::HAVEN == 0 || run.quest.since_wave > STUCK_TICKS
            }),
            None if run.cloud.count() == 0 => Some(Prompt::Rebuild),
            None => (run.quest.stage == Stage::Waiting && 2 * run.cloud.count() < run.limit())
                .then_some(Prompt::Swell),
        }
    }

    fn tell_of_room(&mut self, run: &Run, room: usize) {
        let words = lines::ROOMS[usize::from(run.quest.level)].get(room);
        words.into_iter().for_each(|words| self.say(Line::Told(words)));
    }

    fn warn_of_attack(&mut self, run: &Run) {
        let Some(act) = run.foes.boss().map(|boss| boss.act) else { return };
        if let Some(words) = lines::warning(act).filter(|_| self.warned_of >> act as u8 & 1 == 0) {
            self.warned_of |= 1 << act as u8;
            self.interrupt(Line::Told(words));
        }
    }

    fn say(&mut self, line: Line) {
        self.teach(0, line);
    }

    /// Says `line` next, and cuts short what is being said.
    fn interrupt(&mut self, line: Line) {
        self.line = self.line.map(|(line, _)| (line, Some(0.0)));
        self.waiting.truncate(MAX_WAITING - 1);
        self.waiting.insert(0, (line, 0));
    }

    /// Says `line`, unless the player has been shown `lesson` before.
    fn teach(&mut self, lesson: u16, line: Line) {
        let mut in_hand = self.waiting.iter().map(|it| it.0).chain(self.line.map(|it| it.0));
        if self.lessons & lesson == 0 && !in_hand.any(|it| it == line) {
            _ = self.waiting.try_push((line, lesson));
        }
    }

    fn warn(&mut self, words: &'static str) {
        if self.until_warning <= 0.0 && self.waiting.is_empty() {
            self.until_warning = WARNING_SECONDS;
            self.say(Line::Told(words));
        }
    }
}

fn reading_seconds(line: Line) -> f32 {
    match line {
        Line::Told(words) => READING_SECONDS[0] + READING_SECONDS[1] * words.len() as f32,
        _ => PROMPT_SECONDS,
    }
}

#[cfg(test)]
mod tests {
    use super::lines::ROOMS;
    use super::*;
    use crate::rules::tests::Scene;
    use crate::rules::tuning::LEVEL_PLANS;

    #[test]
    fn every_room_of_the_story_has_a_line() {
        for (lines, plan) in ROOMS.iter().zip(&LEVEL_PLANS) {
            assert_eq!(lines.len(), 1 + plan.fights.len() + 1, "{}", plan.name);
        }
    }

    #[test]
    fn a_line_fades_in_on_its_event_stays_to_be_read_and_fades_out() {
        let mut scene = Scene::in_room(0, 0, 1, 30);
        scene.run.foes.clear();
        scene.pass(1);
        assert!(scene.saw(Event::Entered));
        let (run, line) = (&scene.run, Line::Told(ROOMS[0][1]));
        let mut story = Story::new(run, Role::Player, u16::MAX);
        let shown_after = |story: &mut Story, seconds| {
            story.animate(seconds, run, &mut Audio::default());
            story.line.map(|(said, _)| (said == line, story.shown))
        };
        assert_eq!(shown_after(&mut story, 1.0), None);
        story.event(Event::Entered, run);
        let (half_fade, rest) = (FADE_SECONDS / 2.0, reading_seconds(line) - 0.75 * FADE_SECONDS);
        let shown = [0.0, half_fade, rest, half_fade, half_fade];
        assert_eq!(
            shown.map(|seconds| shown_after(&mut story, seconds)),
            [Some((true, 0.0)), Some((true, 0.5)), Some((true, 1.0)), Some((true, 0.5)), None]
        );
    }
}
