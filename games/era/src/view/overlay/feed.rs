//! The kill feed: who has felled whom.

use super::is_small;
use crate::rules::{Arena, BossKind, Event, Identity, Ladder, Mode};
use crate::view::art::{self, PLAYER_COLORS};
use crate::view::{Viewpoint, names};
use arrayvec::ArrayVec;
use pentacade_core::draw::{Icon, TextStyle};
use pentacade_core::math::{Rect, ease, vec2};
use pentacade_core::ui::Ui;

/// When there are more, the oldest goes.
const LINES: usize = 5;
const SMALL_SCREEN_LINES: usize = 2;
const SECONDS: f32 = 6.0;
const FADE_SECONDS: f32 = 0.4;
const LINE_HEIGHT: f32 = 22.0;
const LINE_GAP: f32 = 3.0;

struct Line {
    killer: u16,
    victim: u16,
    /// The victim had the most XP.
    dethroned: bool,
    age: f32,
}

/// The newest first.
#[derive(Default)]
pub struct Feed(ArrayVec<Line, LINES>);

impl Feed {
    /// `ladder` is as it stood before the event.
    pub fn event(&mut self, event: Event, arena: &Arena, ladder: &Ladder) {
        let Event::Died { victim, killer, .. } = event else { return };
        let victim = victim.slot;
        // A horde has a hundred deaths a second.
        let is_news = arena.mode() != Mode::Horde
            || arena.is_player(killer)
            || arena.is_player(victim)
            || ladder.holds(victim)
            || BossKind::in_slot(victim).is_some();
        if is_news {
            self.0.truncate(LINES - 1);
            let dethroned = ladder.sole_leader() == Some(victim);
            self.0.insert(0, Line { killer, victim, dethroned, age: 0.0 });
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.0.retain(|line| {
            line.age += seconds;
            line.age < SECONDS
        });
    }

    /// Draws as many lines as fit at the top left of `room`, and returns the height they end at.
    pub fn draw(&self, ui: &mut Ui, view: &Viewpoint<'_>, mut room: Rect) -> f32 {
        room.cut_top(LINE_GAP);
        let fitting = (room.height() / (LINE_HEIGHT + LINE_GAP)) as usize;
        let fitting = if is_small(view) { fitting.min(SMALL_SCREEN_LINES) } else { fitting };
        for line in self.0.iter().take(fitting) {
            room.cut_top(LINE_GAP);
            let pen = ui.draw.save();
            ui.draw.fade((line.age * 8.0).min((SECONDS - line.age) / FADE_SECONDS));
            if !view.comfort.reduced_motion {
                ui.draw.shift(vec2(-30.0 * (1.0 - ease::out(line.age * 4.0)), 0.0));
            }
            line.draw(ui, view.rules, room.cut_top(LINE_HEIGHT));
            ui.draw.restore(pen);
        }
        room.min.y
    }
}

impl Line {
    fn draw(&self, ui: &mut Ui, arena: &Arena, mut row: Rect) {
        let theme = ui.theme;
        let [killer, victim] = [self.killer, self.victim].map(|slot| {
            let color = match arena.identity(slot) {
                Identity::Player => PLAYER_COLORS[usize::from(slot)],
                Identity::Rival(_) => theme.text,
                Identity::Boss(kind) => kind.emblem().color,
            };
            let (name, style) = (names::name(arena, slot), TextStyle::bold(12.5, color));
            (name, style, style.width(name) + 1.0)
        });
        let crown = if self.dethroned { LINE_HEIGHT } else { 0.0 };
        let pill = row.cut_left(killer.2 + victim.2 + crown + 2.0 * LINE_HEIGHT);
        ui.draw.rect(pill, LINE_HEIGHT / 2.0, theme.backdrop.faded(0.88));
        let mut inner = pill.inset_by(vec2(LINE_HEIGHT / 2.0 - 1.0, 0.0));
        ui.draw.label(killer.0, inner.cut_left(killer.2), killer.1);
        ui.draw.icon(Icon::SWORD, inner.cut_left(LINE_HEIGHT + 2.0).center(), 13.0, theme.muted);
        if self.dethroned {
            ui.draw.sprite(art::CROWN.at(inner.cut_left(crown).at(0.4, 0.5), 17.0));
        }
        ui.draw.label(victim.0, inner, victim.1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{PLAYER, Rung};
    use alloc::vec::Vec;
    use pentacade_core::rules::Rules;
    use pentacade_core::settings::{Settings, Value};

    const LEADER: u16 = 9;

    /// After each of `kills`, a killer and its victim.
    fn feed_of(mode: &str, kills: &[(u16, u16)]) -> Feed {
        let mut settings = Settings::new(Arena::SETTINGS);
        settings.set("mode", &Value::Text(mode.into())).unwrap();
        let (arena, mut feed) = (Arena::new(0, &settings), Feed::default());
        let ladder = Ladder([Rung { slot: LEADER, xp: 50, era: 0 }].into_iter().collect());
        for &(killer, victim) in kills {
            let victim = arena.warrior(victim).unwrap();
            feed.event(Event::Died { victim, killer, killer_era: 0 }, &arena, &ladder);
        }
        feed
    }

    fn lines(feed: &Feed) -> Vec<(u16, u16, bool)> {
        feed.0.iter().map(|line| (line.killer, line.victim, line.dethroned)).collect()
    }

    #[test]
    fn it_lists_the_latest_five_kills_for_a_while_and_marks_a_fallen_leader() {
        let mut feed = feed_of("conquest", &[(1, 2), (1, 3), (1, 4), (5, 1), (5, LEADER), (6, 5)]);
        feed.animate(SECONDS - 0.1);
        assert_eq!(
            lines(&feed),
            [(6, 5, false), (5, LEADER, true), (5, 1, false), (1, 4, false), (1, 3, false)]
        );
        feed.animate(0.2);
        assert_eq!(lines(&feed), []);
    }

    #[test]
    fn in_a_horde_it_lists_only_the_kills_that_matter() {
        let feed = feed_of("horde", &[(1, 2), (PLAYER, 3), (4, PLAYER), (4, LEADER), (5, 6)]);
        assert_eq!(lines(&feed), [(4, LEADER, true), (4, PLAYER, false), (PLAYER, 3, false)]);
    }
}
