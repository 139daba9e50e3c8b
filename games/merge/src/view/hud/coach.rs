//! The tutorial. It teaches in a real game, each lesson when it first matters, and only once.

use super::{Scene, tools};
use crate::rules::{Cell, Cells, Command, Event, Garden, Power};
use crate::view::art::{self, GOLD, Item};
use crate::view::controls::Tool;
use crate::view::info::PLACE;
use crate::view::layout::Layout;
use core::fmt::{self, Formatter};
use pentacade_core::draw::Paint;
use pentacade_core::input::Device;
use pentacade_core::math::{sin, vec2};
use pentacade_core::ui::Ui;

/// A lesson that is not acted on goes after this many moves.
const PATIENCE_MOVES: u32 = 3;
/// Undo is mentioned once the player has had time to regret something.
const UNDO_MOVE: u32 = 14;

/// Each is stored as the bit of its number, so only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Place,
    Match,
    Chain,
    Shovel,
    Magnet,
    Shuffle,
    Undo,
}

const LESSONS: [Lesson; 7] = {
    use Lesson::*;
    [Place, Match, Chain, Shovel, Magnet, Shuffle, Undo]
};

impl Lesson {
    pub fn say(self, device: Device, scene: &Scene<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        let count = scene.rules.merge_count();
        let tap = if device == Device::Mouse { "Click" } else { "Tap" };
        let is_first_pair = || best_move(scene.rules).is_some_and(|(_, twins)| !twins.is_empty());
        match self {
            Self::Place if device == Device::Keyboard => {
                let key = scene.bindings.key_name(PLACE);
                write!(f, "Move to an empty square and press {key} to plant an item.")
            }
            Self::Place if is_first_pair() => {
                write!(f, "{tap} the marked square to plant the next item beside its twin.")
            }
            Self::Place => write!(f, "{tap} an empty square to plant an item."),
            Self::Match if count == 2 => {
                f.write_str("Twins that touch merge into something new. Make a pair!")
            }
            Self::Match => write!(f, "When {count} of a kind touch, they merge."),
            Self::Chain => {
                f.write_str("Here it merges twice: a chain! A chain of four earns a power-up.")
            }
            Self::Shuffle => f.write_str("A shuffle mixes the board so that something merges."),
            Self::Shovel => f.write_str("The shovel digs up an item that is in the way."),
            Self::Magnet => f.write_str("The magnet merges all of a kind, however far apart."),
            Self::Undo => f.write_str("Slipped? You can undo a few moves in each game."),
        }
    }

    fn tool(self) -> Option<Tool> {
        match self {
            Self::Place | Self::Match | Self::Chain => None,
            Self::Shuffle => Some(Tool::Power(Power::Shuffle)),
            Self::Shovel => Some(Tool::Power(Power::Remove)),
            Self::Magnet => Some(Tool::Power(Power::Force)),
            Self::Undo => Some(Tool::Undo),
        }
    }

    fn bit(self) -> u32 {
        1 << self as u32
    }
}

pub struct Coach {
    learnt: u32,
    showing: Option<Lesson>,
    moves_shown: u32,
    /// The cell to tap, and the items that would merge there.
    advice: Option<(Cell, Cells)>,
    time: f32,
}

impl Coach {
    pub fn new(learnt: u32) -> Self {
        Self { learnt, showing: None, moves_shown: 0, advice: None, time: 0.0 }
    }

    pub fn learnt(&self) -> u32 {
        self.learnt
    }

    pub fn lesson(&self) -> Option<Lesson> {
        self.showing
    }

    pub fn is_leading(&self) -> bool {
        self.showing == Some(Lesson::Place)
            && self.advice.is_some_and(|(_, twins)| !twins.is_empty())
    }

    pub fn skip(&mut self) {
        LESSONS.into_iter().for_each(|lesson| self.learn(lesson));
    }

    pub fn event(&mut self, event: Event) {
        match (event, self.showing) {
            (Event::Placed { .. }, Some(Lesson::Place)) => self.learn(Lesson::Place),
            (Event::Merged { link: 1, .. }, Some(Lesson::Match)) => self.learn(Lesson::Match),
            (Event::Merged { link: 2, .. }, Some(Lesson::Chain)) => self.learn(Lesson::Chain),
            (Event::Placed { .. }, Some(lesson)) if lesson != Lesson::Match => {
                self.moves_shown += 1;
                if self.moves_shown >= PATIENCE_MOVES {
                    self.learn(lesson);
                }
            }
            (Event::Used(Power::Shuffle), _) => self.learn(Lesson::Shuffle),
            (Event::Used(Power::Remove), _) => self.learn(Lesson::Shovel),
            (Event::Used(Power::Force), _) => self.learn(Lesson::Magnet),
            (Event::Undone, _) => self.learn(Lesson::Undo),
            _ => {}
        }
    }

    /// A lesson begins only when the board is `settled`.
    pub fn animate(&mut self, seconds: f32, settled: bool, garden: &Garden) {
        self.time += seconds;
        self.advice = None;
        let mut unlearnt =
            LESSONS.into_iter().filter(|lesson| self.learnt & lesson.bit() == 0).peekable();
        if !settled || unlearnt.peek().is_none() {
            return;
        }
        let best = best_move(garden);
        let is_due = |&lesson: &Lesson| match lesson.tool() {
            _ if garden.is_over() => false,
            None if lesson == Lesson::Chain => {
                best.is_some_and(|(_, swallowed)| is_chain(swallowed, garden))
            }
            None => true,
            Some(Tool::Power(power)) => garden.held(power) > 0,
            Some(Tool::Undo) => garden.moves() >= UNDO_MOVE && garden.can_undo(),
        };
        // One that has begun is seen through.
        self.showing = self.showing.filter(is_due).or_else(|| unlearnt.find(is_due));
        self.advice = match self.showing {
            // It speaks of the twin alone, whatever else the move would take.
            Some(Lesson::Place) => best.map(|(cell, swallowed)| {
                (
                    cell,
                    swallowed
                        & garden.next().map_or(Cells::NONE, |next| garden.board().items(next)),
                )
            }),
            Some(Lesson::Match | Lesson::Chain) => {
                best.filter(|(_, swallowed)| !swallowed.is_empty())
            }
            _ => None,
        };
    }

    /// Rings what the lesson is about, and points at it.
    pub fn point(&self, ui: &mut Ui, layout: &Layout, scene: &Scene<'_>) {
        let grid = &layout.grid;
        let target = match (self.advice, self.showing.and_then(Lesson::tool)) {
            (_, Some(tool)) => tools::place_of(tool, layout),
            (Some((cell, swallowed)), _) => {
                for twin in swallowed.iter() {
                    ui.draw.rect(grid.square(twin), grid.radius(), Paint::outline(GOLD, 4.0));
                }
                ui.draw.rect(grid.square(cell), grid.radius(), GOLD.faded(0.55));
                if let Some(next) = scene.rules.next() {
                    Item::framed(next, grid.square(cell), &ui.draw)
                        .draw_ghost(&mut ui.draw, scene.settings);
                }
                grid.square(cell)
            }
            (None, None) => return,
        };
        let beat = if scene.comfort.reduced_motion { 0.0 } else { sin(self.time * 5.0) };
        ui.draw.rect(
            target.inset(-2.0 - beat),
            grid.radius() + 3.0,
            Paint::outline(ui.theme.accent, 4.0),
        );
        let width = ui.draw.pixel_scale(art::HAND, (target.width() * 0.55).clamp(40.0, 60.0));
        let hand = art::HAND.at(target.center() + vec2(0.55, 0.55 + 0.08 * beat) * width, width);
        ui.draw.pixel_sprite(hand);
    }

    fn learn(&mut self, lesson: Lesson) {
        self.learnt |= lesson.bit();
        if self.showing.take_if(|showing| *showing == lesson).is_some() {
            (self.moves_shown, self.advice) = (0, None);
        }
    }
}

/// The empty cell that swallows most, and of those the nearest to the middle.
fn best_move(garden: &Garden) -> Option<(Cell, Cells)> {
    let last = garden.board().side() - 1;
    let moves =
        garden.board().empty().iter().map(|cell| (cell, garden.foresee(Command::Place(cell))));
    moves.min_by_key(|(cell, swallowed)| {
        (
            usize::MAX - swallowed.len(),
            (2 * cell.x()).abs_diff(last) + (2 * cell.y()).abs_diff(last),
        )
    })
}

fn is_chain(swallowed: Cells, garden: &Garden) -> bool {
    swallowed.iter().any(|cell| garden.board().get(cell) != garden.next())
}
