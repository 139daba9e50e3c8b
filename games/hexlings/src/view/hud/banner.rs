//! The announcement of a level, a wave, a boss, a victory or a gift.

use super::Scene;
use crate::rules::foes::Kind;
use crate::rules::gifts::Gift;
use crate::rules::level::Purpose;
use crate::rules::tuning::LEVEL_PLANS;
use crate::rules::{Event, Mode, Run};
use crate::view::art::{self, GOLD, VOID};
use crate::view::names;
use core::fmt::Display;
use pentacade_core::draw::{Color, Paint, TextStyle};
use pentacade_core::math::{Rect, Vec2, ease, vec2};
use pentacade_core::ui::Ui;

const SECONDS: f32 = 3.2;
const HEIGHT: f32 = 58.0;
/// The length of the rule on each side of the caption.
const RULE: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum News {
    Level,
    Wave,
    Boss(Kind),
    Felled(Kind),
    Cleared,
    Gift(Gift),
}

pub struct Banner {
    news: News,
    age: f32,
}

impl Banner {
    pub fn new(run: &Run) -> Self {
        let is_fresh = run.record.ticks == 0 && run.mode == Mode::Story;
        Self { news: News::Level, age: if is_fresh { 0.0 } else { SECONDS } }
    }

    pub fn event(&mut self, event: Event, run: &Run) {
        let news = match event {
            Event::LevelBegan => News::Level,
            Event::BossWoke(kind) => News::Boss(kind),
            // A boss's wave is announced by its boss.
            Event::Wave if self.age > 0.0 => News::Wave,
            Event::Destroyed { kind, .. } if kind.is_boss() => News::Felled(kind),
            Event::Cleared if run.level.rooms[run.quest.room()].purpose == Purpose::Fight => {
                News::Cleared
            }
            Event::Gifted(gift) => News::Gift(gift),
            _ => return,
        };
        *self = Self { news, age: 0.0 };
    }

    pub fn animate(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn draw(&self, ui: &mut Ui, scene: &Scene<'_>, top: f32) {
        let run = scene.rules;
        let mut say = |caption: &dyn Display, title: &dyn Display, color| {
            self.draw_words(ui, scene, top, [caption, title], color)
        };
        match self.news {
            _ if self.age >= SECONDS => {}
            News::Level => {
                let name = LEVEL_PLANS[usize::from(run.quest.level)].name;
                say(&format_args!("LEVEL {}", run.quest.level + 1), &name, GOLD)
            }
            News::Wave => say(&"THEY COME", &format_args!("Wave {}", run.quest.wave), GOLD),
            News::Boss(kind) => {
                say(&names::epithet(kind), &names::boss(kind), art::costume(kind).1.lighter(0.3))
            }
            News::Felled(kind) => say(&"DESTROYED", &names::boss(kind), GOLD),
            News::Cleared => say(&format_args!("ROOM {}", run.quest.room()), &"Cleared", GOLD),
            News::Gift(gift) => say(&"GIFT", &names::gift(gift).0, art::gift_color(gift)),
        }
    }

    fn draw_words(
        &self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        top: f32,
        [caption, title]: [&dyn Display; 2],
        color: Color,
    ) {
        let (pen, width) = (ui.draw.save(), scene.area.width() - 2.0 * super::MARGIN);
        let spread = if scene.comfort.reduced_motion { 1.0 } else { ease::out(self.age / 0.9) };
        let center = vec2(scene.area.center().x, top + HEIGHT / 2.0);
        let mut area = Rect::centered(center, vec2(width, HEIGHT));
        ui.draw.fade(ease::smooth(self.age / 0.3) * ease::smooth((SECONDS - self.age) / 0.8));
        let size = if super::is_small(scene.area) { 26.0 } else { 36.0 };
        let large = TextStyle::bold(size, ui.theme.text).centered().outlined(VOID);
        let shade = area.middle(vec2(large.width(title) + 60.0, HEIGHT));
        ui.draw.rect(shade, 20.0, Paint::soft(VOID.faded(0.6), 30.0));
        let (small, line) = (TextStyle::bold(13.0, color).centered(), area.cut_top(18.0));
        ui.draw.label(caption, line, small);
        for way in [Vec2::NEG_X, Vec2::X] {
            let from = line.center() + way * (small.width(caption) / 2.0 + 14.0);
            ui.draw.line(from, from + way * RULE * spread, 1.5, color.faded(0.6));
            ui.draw.sprite(art::HEXLING.at(from + way * RULE * spread, 11.0).tinted(color));
        }
        ui.draw.label(title, area.moved(Vec2::Y * 10.0 * (1.0 - spread)), large);
        ui.draw.restore(pen);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::Scene;

    #[test]
    fn a_boss_is_not_crowded_out_by_its_wave_or_its_room() {
        let mut scene = Scene::in_lair(1, 0, 1);
        let mut banner = Banner::new(&scene.run);
        for event in [Event::BossWoke(Kind::Orofice), Event::Wave] {
            banner.event(event, &scene.run);
        }
        assert_eq!(banner.news, News::Boss(Kind::Orofice));
        scene.slay_all();
        scene.pass(1);
        assert!(scene.saw(Event::Cleared));
        scene.log.iter().for_each(|&event| banner.event(event, &scene.run));
        assert_eq!(banner.news, News::Felled(Kind::Orofice));
    }
}
