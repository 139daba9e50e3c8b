//! What lies over the map at all times: goods, the goal, news and the turn's buttons.

mod buttons;
mod emblem;
pub mod ending;
pub mod handover;
mod minimap;

use super::guide::Advice;
use super::layout::{Layout, SPACE};
use super::lens::Lens;
use super::panel::Page;
use super::words::{self, Words};
use super::{Wish, art, news};
use crate::rules::data::Good;
use crate::rules::{List, Notice, Outlook, Stock};
use minimap::Minimap;
use pentacade_core::draw::{Icon, Paint, TextStyle, format_into, phrase};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::{TOUCH_TARGET, Ui};

/// The goods on the top bar, as far as they are held and fit.
const HEADLINE: [Good; 13] = {
    use Good::*;
    [People, Soldiers, Food, Wood, Stone, Iron, Crystals, Planks, Cloth, Steel, Glass, Oil, Cotton]
};
/// A good takes this much, and so much more for each character of its amount.
const CHIP: [f32; 2] = [37.0, 9.5];
const TURN_CHIP: f32 = 56.0;
const CREST_CHIP: f32 = 24.0;
const NEWS_WIDTH: f32 = 360.0;
/// How long a goal that was reached stays on its card.
const CHEER_SECONDS: f32 = 1.3;
const WAITING: &str =
    "That is under way. End turns, or press Run to skip ahead until something needs you.";

/// What the bars show that is not in the world.
#[derive(Clone, Copy)]
pub struct Status {
    pub advice: Advice,
    pub holdings: Stock,
    /// How many things need the player.
    pub troubles: usize,
    pub is_running: bool,
    pub can_undo: bool,
    pub shows_routes: bool,
    /// Widgets can be pressed.
    pub is_live: bool,
    pub is_playing: bool,
    pub is_over: bool,
}

pub struct Hud {
    minimap: Minimap,
    is_goal_folded: bool,
    /// The title of the goal that was just reached, and the seconds for which it still shows.
    cheer: (&'static str, f32),
    /// What it covered in the last frame, where a press is not the map's.
    covered: List<Rect, 20>,
    /// How much of the open map's top the goal takes.
    pub goal_height: f32,
}

impl Hud {
    pub fn new() -> Self {
        Self {
            minimap: Minimap::new(),
            is_goal_folded: false,
            cheer: ("", 0.0),
            covered: List::default(),
            goal_height: 0.0,
        }
    }

    pub fn covers(&self, area: Rect) -> bool {
        self.covered.iter().any(|it| it.overlaps(area))
    }

    pub fn cheer(&mut self, reached: &'static str) {
        (self.is_goal_folded, self.cheer) = (false, (reached, CHEER_SECONDS));
    }

    pub fn animate(&mut self, seconds: f32) {
        self.cheer.1 = (self.cheer.1 - seconds).max(0.0);
    }

    pub fn clear(&mut self) {
        self.animate(CHEER_SECONDS);
    }

    /// The surface of a bar or a card.
    fn plate(&mut self, ui: &mut Ui, area: Rect, lit: f32) {
        self.covered.push(area);
        ui.draw.rect(area, ui.theme.radius, ui.theme.panel.lighter(0.08 * lit));
        ui.draw.rect(area, ui.theme.radius, Paint::outline(ui.theme.text.faded(0.16), 1.0));
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        outlook: Outlook<'_>,
        lens: &Lens,
        status: Status,
    ) -> Option<Wish> {
        self.covered.clear();
        let tapped = layout.minimap.and_then(|frame| {
            self.plate(ui, frame, 0.0);
            self.minimap.draw(ui, frame, outlook, lens, status.is_live)
        });
        let wishes = [
            tapped.map(Wish::Pan),
            layout.goods.and_then(|bar| self.goods(ui, bar, outlook, status)),
            (!status.is_over).then(|| self.goal(ui, layout, outlook, lens, status)).flatten(),
            (status.is_live && !layout.is_crowded())
                .then(|| self.news(ui, layout, outlook))
                .flatten(),
            layout
                .tools
                .filter(|_| status.is_playing)
                .and_then(|bar| self.tools(ui, bar, layout.is_roomy, outlook.is_at_war(), status)),
            status.is_playing.then(|| self.turn(ui, layout.turn, status)).flatten(),
        ];
        wishes.into_iter().flatten().next()
    }

    fn goods(
        &mut self,
        ui: &mut Ui,
        mut bar: Rect,
        outlook: Outlook<'_>,
        status: Status,
    ) -> Option<Wish> {
        let held = HEADLINE.into_iter().enumerate().filter(|&(index, good)| {
            index <= 5 && good != Good::Soldiers || status.holdings[good] > 0
        });
        let head = TURN_CHIP + if outlook.is_at_war() { CREST_CHIP } else { 0.0 };
        let shown = held.scan(head + 4.0, |end, (_, good)| {
            let amount = format_into::<8>(words::short(status.holdings[good]));
            let width = CHIP[0] + CHIP[1] * amount.len().max(2) as f32;
            *end += width;
            Some((good, amount, width, *end))
        });
        let room = bar.width();
        let shown = shown.take_while(|it| it.3 <= room);
        let mut bar = bar.cut_left(shown.clone().last().map_or(head, |it| it.3));
        let response = status.is_live.then(|| ui.tappable("Goods", bar));
        self.plate(ui, bar, response.map_or(0.0, |it| it.lit));
        if outlook.is_at_war() {
            let frame = bar.cut_left(CREST_CHIP).moved(vec2(7.0, 0.0));
            art::framed(&mut ui.draw, art::house(outlook.seat()).0, frame);
        }
        let mut turn = bar.cut_left(TURN_CHIP);
        ui.draw.label(
            "TURN",
            turn.cut_top(20.0).moved(vec2(0.0, 4.0)),
            TextStyle::bold(10.0, ui.theme.muted).centered(),
        );
        ui.draw.label(
            outlook.turn(),
            turn.cut_top(22.0),
            TextStyle::bold(18.0, ui.theme.accent).centered(),
        );
        for (good, amount, width, _) in shown {
            let mut chip = bar.cut_left(width);
            art::framed(&mut ui.draw, art::good(good), chip.cut_left(28.0));
            ui.draw.label(amount, chip.moved(vec2(2.0, 0.0)), TextStyle::bold(15.0, ui.theme.text));
        }
        response.filter(|it| it.clicked).map(|_| Wish::Open(Page::Ledger))
    }

    fn goal(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        outlook: Outlook<'_>,
        lens: &Lens,
        status: Status,
    ) -> Option<Wish> {
        let (advice, style) = (status.advice, TextStyle::regular(13.5, ui.theme.muted));
        let stall = advice
            .convoy
            .and_then(|id| outlook.unit(id)?.idle.why)
            .filter(|it| it.lacking().is_some());
        let hint = phrase(|f| match stall {
            Some(why) => write!(f, "The convoy is waiting: {}", Words(outlook).refusal(why)),
            None => f.write_str(if advice.is_waiting { WAITING } else { advice.step.hint }),
        });
        let hint_height = style.height(hint, layout.goal.width() - 24.0) + 8.0;
        // It leaves most of the open map to be seen.
        let has_room =
            TOUCH_TARGET + hint_height <= layout.goal.height() * 0.6 && !layout.is_crowded();
        let is_open = has_room && !self.is_goal_folded;
        self.goal_height = TOUCH_TARGET + if is_open { hint_height } else { 0.0 };
        if layout.goal.height() < 2.0 * TOUCH_TARGET {
            self.goal_height = 0.0;
            return None;
        }
        let mut card = { layout.goal }.cut_top(self.goal_height);
        self.plate(ui, card, 0.0);
        let is_leaving = advice.is_last && !outlook.is_at_war();
        let escaped = outlook.player().escaped() as f32 / outlook.escapees() as f32;
        let mut gauge = card.inset_by(vec2(12.0, 3.0)).cut_bottom(3.0);
        ui.draw.rect(gauge, 1.5, ui.theme.raised);
        let done = gauge.width() * if is_leaving { escaped } else { advice.progress };
        ui.draw.rect(gauge.cut_left(done), 1.5, ui.theme.accent);

        let (whole, mut head) = (card, card.cut_top(TOUCH_TARGET));
        let (fold, mut wish) = (head.cut_right(TOUCH_TARGET), None);
        if has_room || layout.is_crowded() {
            if status.is_live && ui.tappable("Fold goal", fold).clicked {
                self.is_goal_folded = is_open;
                wish = layout.is_crowded().then_some(Wish::ClosePanel);
            }
            ui.draw.icon(
                if is_open { Icon::MINUS } else { Icon::HELP },
                fold.center(),
                16.0,
                ui.theme.muted,
            );
        }
        let is_pressed = status.is_live
            && ui.tappable(format_args!("Goal: {}", advice.step.title), head).clicked;
        let emblem = head.cut_left(TOUCH_TARGET).inset(8.0);
        // An arrow points to a tile that is off the screen.
        match advice
            .tile
            .map(|pos| lens.center(pos))
            .filter(|&spot| !ui.viewport.safe.contains(spot))
        {
            Some(spot) => {
                let (middle, axis) =
                    (emblem.center(), (spot - ui.viewport.safe.center()).normalize_or_zero());
                ui.draw.circle(middle, 13.0, ui.theme.accent);
                for stroke in [vec2(-6.0, 0.0), vec2(1.0, -5.0), vec2(1.0, 5.0)] {
                    ui.draw.line(
                        middle + axis * 6.0,
                        middle + axis.rotate(stroke),
                        2.5,
                        ui.theme.on_accent,
                    );
                }
            }
            None => art::framed(&mut ui.draw, art::UI_GOAL, emblem),
        }
        let title = phrase(|f| match is_leaving {
            true => write!(
                f,
                "{}: {} of {}",
                advice.step.title,
                outlook.player().escaped(),
                outlook.escapees()
            ),
            false => f.write_str(advice.step.title),
        });
        ui.draw.label(title, head, TextStyle::bold(16.0, ui.theme.text));
        if is_open {
            ui.draw.paragraph(hint, card.inset_by(vec2(12.0, 0.0)).moved(vec2(0.0, -4.0)), style);
        }
        self.draw_cheer(ui, whole);
        let subject = advice.tile.or_else(|| outlook.whereabouts(advice.convoy?));
        wish.or(subject.filter(|_| is_pressed).map(Wish::Visit))
    }

    fn draw_cheer(&self, ui: &mut Ui, mut card: Rect) {
        let ((reached, left), pen) = (self.cheer, ui.draw.save());
        ui.draw.fade(left * 5.0);
        ui.draw.rect(card, ui.theme.radius, art::GREEN);
        let spot = card.cut_left(TOUCH_TARGET + SPACE).center();
        ui.draw.circle(spot, 14.0, art::INK);
        ui.draw.icon(Icon::CHECK, spot, 18.0, art::GREEN);
        ui.draw.label(reached, card, TextStyle::bold(17.0, art::INK));
        ui.draw.restore(pen);
    }

    /// The last turn's most pressing news, from the bottom of the open map up.
    fn news(&mut self, ui: &mut Ui, layout: &Layout, outlook: Outlook<'_>) -> Option<Wish> {
        let mut column = layout.open;
        column.cut_top(self.goal_height + SPACE);
        column.cut_left(layout.minimap.map_or(0.0, |it| it.width() + SPACE));
        let mut column = column.cut_left(NEWS_WIDTH);
        let room = (column.height() * 0.4 / (TOUCH_TARGET + 4.0)) as usize;
        let report = &outlook.player().report;
        let of = |urgency| {
            report.iter().filter(move |it| it.news.is_notable() && it.news.urgency() == urgency)
        };
        let all = (0..=2).rev().flat_map(of);
        let mut wish = None;
        for (index, &Notice { at, news }) in all.take(room.min(3)).enumerate() {
            let mut row = column.cut_bottom(TOUCH_TARGET + 4.0).cut_bottom(TOUCH_TARGET);
            let response = ui.tappable(format_args!("News {}", index + 1), row);
            wish = wish.or(response.clicked.then_some(Wish::Visit(at)));
            self.plate(ui, row, response.lit);
            art::framed(&mut ui.draw, news::picture(news), row.cut_left(TOUCH_TARGET).inset(6.0));
            let (text, style) =
                (Words(outlook).news(news), TextStyle::regular(13.5, ui.theme.text));
            row.cut_right(SPACE);
            match style.height(text, row.width()) {
                height if height > row.height() => ui.draw.label(text, row, style),
                height => {
                    ui.draw.paragraph(text, row.middle(vec2(row.width(), height)), style);
                }
            }
        }
        wish
    }
}
