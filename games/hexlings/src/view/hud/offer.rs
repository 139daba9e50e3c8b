//! The choice of one of three gifts.

use super::{MARGIN, Scene};
use crate::rules::gifts::Gift;
use crate::rules::{Command, Run};
use crate::view::art::{self, GOLD, VOID};
use crate::view::{Hexlings, info, names};
use core::cmp::Ordering;
use core::fmt;
use pentacade_core::draw::{Color, Paint, TextStyle};
use pentacade_core::game::{Commands, Role};
use pentacade_core::input::{Device, Key};
use pentacade_core::math::{PI, Rect, Vec2, ease, vec2};
use pentacade_core::ui::{GAP, Ui};

const CARD: Vec2 = vec2(250.0, 304.0);
/// On an upright screen the cards lie on their sides, one above another.
const ROW_CARD: Vec2 = vec2(400.0, 124.0);
const HEADING_HEIGHT: f32 = 58.0;
const ENTER_SECONDS: f32 = 0.3;
/// A press that was meant for the fight picks nothing.
const GRACE_SECONDS: f32 = 0.45;
const KEYS: [Key; 3] = [Key::Key1, Key::Key2, Key::Key3];

#[derive(Default)]
pub struct Cards {
    age: f32,
    /// The card that Enter would take, once the keyboard has picked one.
    focus: Option<usize>,
}

impl Cards {
    pub fn animate(&mut self, seconds: f32, run: &Run) {
        match run.quest.offer {
            Some(_) => self.age += seconds,
            None => *self = Self::default(),
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, scene: &Scene<'_>, commands: &mut Commands<Hexlings>) {
        let Some(offer) = scene.rules.quest.offer else { return };
        let (is_upright, pen) = (ui.viewport.upright(), ui.draw.save());
        let is_live = scene.role == Role::Player && self.age > GRACE_SECONDS;
        let mut chosen = if is_live { self.read_keys(ui, scene) } else { None };
        ui.draw.fade(ease::out(self.age / ENTER_SECONDS));
        ui.draw.rect(ui.viewport.full.inset(-2.0), 0.0, VOID.faded(0.66));
        let size = if is_upright {
            ROW_CARD * vec2(1.0, 3.0) + vec2(0.0, 2.0 * GAP)
        } else {
            CARD * vec2(3.0, 1.0) + vec2(2.0 * GAP, 0.0)
        };
        let mut area = scene.area.inset(MARGIN).middle(size + vec2(0.0, HEADING_HEIGHT));
        ui.draw.label(
            "Choose a gift",
            area.cut_top(HEADING_HEIGHT),
            TextStyle::bold(30.0, GOLD).centered(),
        );
        let cards: [_; 3] = core::array::from_fn(|index| {
            let height = (area.height() - 2.0 * GAP) / 3.0;
            let card = match is_upright {
                true => Rect::new(
                    area.min + vec2(0.0, (height + GAP) * index as f32),
                    vec2(area.width(), height),
                ),
                false => area.column(index, 3, GAP),
            };
            let mut lit = f32::from(self.focus == Some(index));
            if is_live {
                let response = ui.tappable(format_args!("Gift {}", index + 1), card);
                lit = lit.max(response.lit);
                chosen = chosen.or(response.clicked.then_some(index));
            }
            let rise = 1.0 - ease::out((self.age - 0.06 * index as f32) / ENTER_SECONDS);
            let card = card.moved(vec2(
                0.0,
                (30.0 * rise - 4.0 * lit) * f32::from(!scene.comfort.reduced_motion),
            ));
            // All the panels come before anything on them, which saves draw calls.
            ui.panel(card);
            let (color, radius) = (art::gift_color(offer[index]), ui.theme.radius * 1.5);
            ui.draw.rect(
                card,
                radius,
                Paint::gradient(color.faded(0.12 + 0.14 * lit), color.faded(0.0)),
            );
            ui.draw.rect(
                card,
                radius,
                Paint::outline(color.faded(0.4 + 0.6 * lit), 1.5 + 1.5 * lit),
            );
            (card, lit)
        });
        for (index, ((card, lit), gift)) in cards.into_iter().zip(offer).enumerate() {
            draw_card(ui, card, gift, scene.rules.gifts.rank(gift), lit);
            if ui.input.device() != Device::Touch && scene.role == Role::Player {
                let key = Rect::new(card.min + 9.0, Vec2::splat(24.0));
                ui.draw.rect(key, 6.0, ui.theme.raised);
                ui.draw.label(index + 1, key, TextStyle::bold(13.0, ui.theme.text).centered());
            }
        }
        ui.draw.restore(pen);
        chosen.into_iter().for_each(|index| commands.push(Command::Choose(index as u8)));
    }

    fn read_keys(&mut self, ui: &Ui, scene: &Scene<'_>) -> Option<usize> {
        let pressed = |action| scene.bindings.pressed(action, &ui.input);
        if pressed(info::RIGHT) || pressed(info::DOWN) {
            self.focus = Some(self.focus.map_or(KEYS.len() - 1, |focus| (focus + 1) % KEYS.len()));
        } else if pressed(info::LEFT) || pressed(info::UP) {
            self.focus = Some(self.focus.map_or(0, |focus| (focus + KEYS.len() - 1) % KEYS.len()));
        }
        // The key that flips the cloud is tapped all through a fight, so it never picks by itself.
        if ui.input.pressed(Key::Enter) || pressed(info::FLIP) && self.focus.is_some() {
            return self.focus.replace(self.focus.unwrap_or(1));
        }
        KEYS.iter().position(|&key| ui.input.pressed(key))
    }
}

fn draw_card(ui: &mut Ui, card: Rect, gift: Gift, rank: u8, lit: f32) {
    let ((name, emblem), is_wide) = (names::gift(gift), card.width() > 1.6 * card.height());
    let mut inner = card.inset(14.0);
    let picture = if is_wide {
        inner.cut_left((0.3 * inner.width()).min(100.0)).moved(vec2(-6.0, 0.0))
    } else {
        inner.cut_top(inner.height() * 0.46)
    };
    let (center, color) = (picture.center(), art::gift_color(gift));
    let size = picture.size().min_element() * (0.9 + 0.06 * lit);
    ui.draw.glow(center, size * 0.75, color.faded(0.2 + 0.2 * lit));
    ui.draw.sprite(art::CELL.at(center, size).turned(PI / 6.0).tinted(color));
    ui.draw.sprite(emblem.at(center, size * 0.52).tinted(color.lighter(0.55)));

    let align = |style: TextStyle| if is_wide { style } else { style.centered() };
    let title = inner.cut_top(if is_wide { 28.0 } else { 36.0 });
    ui.draw.label(name, title, align(TextStyle::bold(22.0, ui.theme.text)));
    let mut foot = inner.cut_bottom(18.0);
    let size = if inner.width() < 215.0 { 14.0 } else { 16.0 };
    let style = TextStyle::regular(size, ui.theme.muted.lighter(0.4));
    ui.draw.paragraph(names::effect(gift, 1), inner, align(style));
    let standing = fmt::from_fn(|f| match rank {
        0 => f.write_str("NEW"),
        _ => write!(f, "RANK {}", rank + 1),
    });
    ui.draw.label(standing, foot, TextStyle::bold(12.5, color));
    for pip in (0..gift.max_rank()).rev() {
        let (sprite, width, color) = match pip.cmp(&rank) {
            Ordering::Less => (art::HEXLING, 22.0, color),
            Ordering::Equal => (art::HEXLING, 22.0, Color::WHITE),
            Ordering::Greater => (art::CELL, 15.0, ui.theme.muted),
        };
        ui.draw.sprite(sprite.at(foot.cut_right(19.0).center(), width).tinted(color));
    }
}
