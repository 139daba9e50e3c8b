//! What the engine adds to a running game: the pause button, and a replay's controls.

use super::{MARGIN, Page, ROW, Request, Shell};
use crate::clock::{Elapsed, TICKS_PER_SECOND};
use crate::draw::{Icon, TextStyle, format_into};
use crate::game::{Focus, Menu};
use crate::math::{Rect, Vec2, vec2};
use crate::rules::Outcome;
use crate::ui::{Answer, Button, GAP};
use core::ops::Range;

/// What the speed button steps through.
const SPEEDS: [f64; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];
const SPEED_WIDTH: f32 = 72.0;
/// How far Enter on the timeline skips.
const KEYED_SEEK_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;
const BAR_SIZE: Vec2 = vec2(560.0, ROW + 2.0 * GAP);

/// How a replay is being played.
#[derive(Default)]
pub(super) struct Transport {
    stopped: bool,
    speed: usize,
    told_of_divergence: bool,
}

impl Shell {
    /// How fast the game being played or watched runs: 0 while it stands still.
    pub(in crate::shell) fn run_speed(&self) -> f64 {
        let Transport { stopped, speed, .. } = self.page_state.transport;
        let ended = self.slot().run.as_ref().is_none_or(|run| run.simulation().finished());
        let still = self.page() != Page::Play || stopped || ended && self.slot().replay.is_some();
        if still { 0.0 } else { SPEEDS[speed] }
    }

    /// Where the game may put its readouts.
    pub(in crate::shell) fn play_area(&self) -> Rect {
        let mut area = self.ui.viewport.safe;
        if self.slot().replay.is_some() {
            area.cut_bottom(BAR_SIZE.y + MARGIN);
        }
        area
    }

    pub(super) fn play_page(&mut self) -> Option<Request> {
        let menu = self.slots[self.current].run.as_mut().and_then(|run| run.take_menu());
        let request = self.replay_bar().or(menu.map(|menu| match menu {
            Menu::NewGame | Menu::Restart if self.slot().replay.is_some() => Request::Seek(0),
            Menu::NewGame => Request::NewGame,
            Menu::Restart => Request::Open(Page::Restart),
            Menu::Title => Request::Title,
            Menu::Scores => Request::Open(Page::Scores),
        }));
        if let Some(title) = self.plain_ending() {
            let answer = self.ui.question(title, "Another go?", ["Title screen", "Play again"]);
            return answer
                .map(|it| if it == Answer::Yes { Request::NewGame } else { Request::Title });
        }
        let corner = self.ui.viewport.safe.inset(MARGIN).cut_top(ROW).cut_right(ROW);
        let input = &self.ui.input;
        let is_tried = input.pressed_key().is_some_and(|key| !key.is_reserved())
            || input.pressed_pointer().is_some_and(|press| !corner.contains(press.origin));
        if is_tried && self.bot_plays() {
            self.toasts.refuse("A bot is playing.");
        }
        if self.focus() == Focus::Dialog {
            return request;
        }
        let icon = match self.slot().replay {
            Some(_) => Icon::GEAR,
            None if self.bot_plays() => Icon::EYE,
            None => Icon::PAUSE,
        };
        let paused = self.ui.button(corner, Button::icon(icon, "Pause"));
        request.or(paused.then_some(Request::Open(Page::Pause)))
    }

    /// The title of the ending that is up, for a game that draws none itself.
    pub(in crate::shell) fn plain_ending(&self) -> Option<&'static str> {
        let slot = self.slot();
        let is_ours = !slot.cabinet.face.draws_ending && slot.replay.is_none();
        match slot.run.as_ref().filter(|_| is_ours && self.page() == Page::Play)?.outcome() {
            Outcome::Playing => None,
            Outcome::Won => Some("You won"),
            Outcome::Lost => Some("Game over"),
            Outcome::Drawn => Some("A draw"),
        }
    }

    fn replay_bar(&mut self) -> Option<Request> {
        let replay = self.slots[self.current].run.as_ref()?.simulation();
        let Range { start, end } = replay.replay_ticks()?;
        let (total, ticks) = (end - start, replay.ticks() - start);
        let (ui, transport) = (&mut self.ui, &mut self.page_state.transport);
        if let Some(divergence) = replay.divergence()
            && !core::mem::replace(&mut transport.told_of_divergence, true)
        {
            self.toasts.notice(Icon::WARNING, format_args!("Out of step: {divergence}."));
        }

        let bar = ui.viewport.safe.inset(MARGIN).cut_bottom(BAR_SIZE.y).middle(BAR_SIZE);
        ui.panel(bar);
        let mut row = bar.inset(GAP);
        let (icon, label) = match (replay.finished(), transport.stopped) {
            (true, _) => (Icon::RESTART, "Watch again"),
            (false, true) => (Icon::PLAY, "Play replay"),
            (false, false) => (Icon::PAUSE, "Stop replay"),
        };
        let pressed = ui.button(row.cut_left(ROW), Button::icon(icon, label).primary());
        transport.stopped ^= pressed && !replay.finished();

        let timeline =
            Rect { max: row.max - vec2(SPEED_WIDTH, 0.0), ..row }.inset_by(vec2(GAP, 0.0));
        let seek = ui.clickable("Seek", timeline);
        ui.focus_ring(seek, timeline, ui.theme.radius);
        let mut middle = timeline.inset(4.0);
        let click = ui.input.pointers().find(|pointer| pointer.released);
        let sought = click.map_or(ticks + KEYED_SEEK_TICKS, |click| {
            ((click.position.x - middle.min.x) / middle.width() * total as f32) as u64
        });

        let area = row.cut_right(SPEED_WIDTH);
        let speed = ui.clickable("Speed", area);
        transport.speed = (transport.speed + usize::from(speed.clicked)) % SPEEDS.len();
        let times = format_into::<8>(format_args!("{}×", SPEEDS[transport.speed]));
        ui.draw_button(area, Button::new(&times).with_icon(Icon::FASTER), speed.lit, speed.sunk);
        ui.focus_ring(speed, area, ui.theme.radius);

        let mut words = middle.cut_top(26.0);
        let [now, end] = [ticks, total].map(|ticks| Elapsed(ticks / u64::from(TICKS_PER_SECOND)));
        let (time, style) = (format_args!("{now} / {end}"), ui.theme.body().right());
        ui.draw.label(time, words.cut_right(style.width(time) + GAP), style);
        let style = TextStyle::bold(14.5, ui.theme.text);
        match replay.divergence() {
            Some(at) => ui.draw.label(format_args!("Differs from tick {}", at.tick), words, style),
            None => ui.draw.label("Replay", words, style),
        }
        let mut track = middle.middle(vec2(middle.width(), 6.0));
        ui.draw.rect(track, 3.0, ui.theme.sunken);
        let played = track.width() * ticks as f32 / total.max(1) as f32;
        ui.draw.rect(track.cut_left(played), 3.0, ui.theme.accent);
        (pressed && replay.finished())
            .then_some(0)
            .or(seek.clicked.then_some(sought))
            .map(|ticks| Request::Seek(start + ticks))
    }
}
