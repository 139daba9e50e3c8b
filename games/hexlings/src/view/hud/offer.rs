//! The choice of one of three gifts.

use super::{MARGIN, Scene};
use crate::rules::gifts::Gift;
use crate::rules::{Command, Run};
use crate::view::art::{GOLD, VOID};
use crate::view::{Hexlings, info, names};
use pentacade_core::draw::{Paint, TextStyle};
use pentacade_core::game::{Commands, Role};
use pentacade_core::input::{Device, Key};
use pentacade_core::math::{Rect, Vec2, ease, vec2};
use pentacade_core::ui::{GAP, Ui};

const CARD: Vec2 = vec2(236.0, 270.0);
/// On an upright screen the cards lie on their sides, one above another.
const ROW_CARD: Vec2 = vec2(400.0, 116.0);
const HEADING_HEIGHT: f32 = 50.0;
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
        ui.draw.rect(ui.viewport.full.inset(-2.0), 0.0, VOID.faded(0.72));
        let size = if is_upright {
            ROW_CARD * vec2(1.0, 3.0) + vec2(0.0, 2.0 * GAP)
        } else {
            CARD * vec2(3.0, 1.0) + vec2(2.0 * GAP, 0.0)
        };
        let mut area = scene.area.inset(MARGIN).middle(size + vec2(0.0, HEADING_HEIGHT));
        ui.draw.label(
            "Choose a gift",
            area.cut_top(HEADING_HEIGHT),
            TextStyle::bold(26.0, GOLD).centered(),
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
            ui.draw.rect(
                card,
                ui.theme.radius * 1.5,
                Paint::outline(GOLD.faded(0.25 + 0.75 * lit), 1.0 + lit),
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
        inner.cut_left(84.0).moved(vec2(-4.0, 0.0))
    } else {
        inner.cut_top(inner.height() * 0.42)
    };
    let size = (picture.size().min_element() * 0.72).min(68.0);
    ui.draw.glow(picture.center(), size * 1.05, GOLD.faded(0.16 + 0.14 * lit));
    ui.draw.sprite(emblem.at(picture.center(), size).tinted(GOLD));

    let align = |style: TextStyle| if is_wide { style } else { style.centered() };
    let mut title = inner.cut_top(30.0);
    let pips = if is_wide { title.cut_right(54.0) } else { inner.cut_bottom(14.0) };
    ui.draw.label(name, title, align(TextStyle::bold(20.0, ui.theme.text)));
    let size = if inner.width() < 180.0 { 14.0 } else { 16.0 };
    ui.draw.paragraph(
        names::effect(gift),
        inner,
        align(TextStyle::regular(size, ui.theme.muted.lighter(0.3))),
    );
    for pip in 0..gift.max_rank() {
        let at = pips.center()
            + vec2((f32::from(pip) - f32::from(gift.max_rank() - 1) / 2.0) * 17.0, 0.0);
        let paint = match pip.cmp(&rank) {
            core::cmp::Ordering::Less => GOLD.into(),
            core::cmp::Ordering::Equal => Paint::outline(GOLD, 2.0),
            core::cmp::Ordering::Greater => Paint::outline(ui.theme.muted.faded(0.35), 1.0),
        };
        ui.draw.circle(at, 5.5, paint);
    }
}
