//! What nearly every game needs, for `use pentacade_core::prelude::*`.

pub use crate::audio::Audio;
pub use crate::draw::{Camera, Color, Paint, TextStyle};
pub use crate::file::{Damaged, Reader, Writer};
pub use crate::game::{Commands, Game, GameInfo, Role, Scene};
pub use crate::hash::StateHasher;
pub use crate::input::{Action, Key};
pub use crate::math::{Rect, Vec2, vec2};
pub use crate::queue::Queue;
pub use crate::rng::Rng;
pub use crate::rules::{Bot, BotKind, Outcome, Rules, Score, Seat};
pub use crate::settings::Settings;
pub use crate::ui::Ui;
