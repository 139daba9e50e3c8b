//! What lies over the map at all times: goods, the goal, news and the turn's buttons.

pub mod ending;
pub mod handover;
mod minimap;

use super::guide::Advice;
use super::layout::{BAR, Layout, SPACE};
use super::lens::Lens;
use super::panel::Page;
use super::words::{self, Words};
use super::{Wish, art, news};
use crate::phrase::phrase;
use crate::rules::data::Good;
use crate::rules::{List, Notice, Outlook, Stock};
use minimap::Minimap;
use pentacade_core::draw::{Icon, Sprite, TextStyle};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::ui::{Button, TOUCH_TARGET, Ui};

/// The goods on the top bar, as far as they are held and fit.
const HEADLINE: [Good; 13] = {
    use Good::*;
    [People, Soldiers, Food, Wood, Stone, Iron, Crystals, Planks, Cloth, Steel, Glass, Oil, Cotton]
};
const CHIP: f32 = 74.0;
const TURN_CHIP: f32 = 56.0;
const CREST_CHIP: f32 = 24.0;
const NEWS_WIDTH: f32 = 360.0;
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
            covered: List::default(),
            goal_height: 0.0,
        }
    }

    pub fn covers(&self, area: Rect) -> bool {
        self.covered.iter().any(|it| it.overlaps(area))
    }

    pub fn unfold_goal(&mut self) {
        self.is_goal_folded = false;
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
            self.covered.push(frame);
            self.minimap.draw(ui, frame, outlook, lens, status.is_live)
        });
        let wishes = [
            tapped.map(Wish::Pan),
            layout.goods.and_then(|bar| self.goods(ui, bar, outlook, status)),
            (!status.is_over).then(|| self.goal(ui, layout, outlook, status)).flatten(),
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
        let shown = held.map(|(_, good)| good).take(((bar.width() - head - 4.0) / CHIP) as usize);
        let mut bar = bar.cut_left(head + 4.0 + CHIP * shown.clone().count() as f32);
        self.covered.push(bar);
        let is_pressed = status.is_live && ui.tappable("Goods", bar).clicked;
        ui.draw.rect(bar, ui.theme.radius, ui.theme.panel.faded(0.94));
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
        for good in shown {
            let mut chip = bar.cut_left(CHIP);
            art::framed(&mut ui.draw, art::good(good), chip.cut_left(28.0));
            ui.draw.label(
                words::short(status.holdings[good]),
                chip.moved(vec2(2.0, 0.0)),
                TextStyle::bold(15.0, ui.theme.text),
            );
        }
        is_pressed.then_some(Wish::Open(Page::Ledger))
    }

    fn goal(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        outlook: Outlook<'_>,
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
        let hint_height = style.height(hint, layout.goal.width() - 24.0) + 6.0;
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
        self.covered.push(card);
        ui.draw.rect(card, ui.theme.radius, ui.theme.panel.faded(0.94));

        let mut head = card.cut_top(TOUCH_TARGET);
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
        art::framed(&mut ui.draw, art::UI_GOAL, head.cut_left(TOUCH_TARGET).inset(8.0));
        let title = phrase(|f| match advice.is_last && !outlook.is_at_war() {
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
        let subject = advice.tile.or_else(|| outlook.whereabouts(advice.convoy?));
        wish.or(subject.filter(|_| is_pressed).map(Wish::Visit))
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
            self.covered.push(row);
            let response = ui.tappable(format_args!("News {}", index + 1), row);
            wish = wish.or(response.clicked.then_some(Wish::Visit(at)));
            ui.draw.rect(
                row,
                ui.theme.radius,
                ui.theme.panel.lighter(0.08 * response.lit).faded(0.94),
            );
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

    fn tools(
        &mut self,
        ui: &mut Ui,
        mut bar: Rect,
        is_roomy: bool,
        is_at_war: bool,
        status: Status,
    ) -> Option<Wish> {
        let mut tools: [(Sprite, &str, Wish); 5] = [
            (art::UI_REPORT, "Report", Wish::Open(Page::Report)),
            (art::UI_ROUTE, "Routes", Wish::ToggleRoutes),
            (art::UI_HOME, "Castle", Wish::Home),
            (art::UI_LEDGER, "Ledger", Wish::Open(Page::Ledger)),
            (art::UI_REFERENCE, "Book", Wish::Open(Page::Book)),
        ];
        if is_at_war {
            // The bar of goods opens the ledger too.
            tools[3] = (art::UI_CROWN, "War", Wish::Open(Page::War));
            tools[1..4].rotate_right(1);
        }
        let has_words = is_roomy && bar.width() >= 5.0 * 112.0;
        let (width, mut wish) = (if has_words { 106.0 } else { BAR }, None);
        for (sprite, label, tool) in
            tools.into_iter().take(((bar.width() + 6.0) / (width + 6.0)) as usize)
        {
            let area = bar.cut_left(width + 6.0).cut_left(width);
            let is_on = matches!(tool, Wish::ToggleRoutes) && status.shows_routes;
            let look = if is_on { Button::new("").primary() } else { Button::new("") };
            wish = wish.or(self.button(ui, area, label, look, status.is_live).then_some(tool));
            let mut face = area.moved(vec2(0.0, -2.0));
            art::framed(
                &mut ui.draw,
                sprite,
                face.cut_left(if has_words { 42.0 } else { BAR }).inset(8.0),
            );
            if has_words {
                ui.draw.label(
                    label,
                    face,
                    TextStyle::bold(14.5, if is_on { ui.theme.on_accent } else { ui.theme.text }),
                );
            }
            if matches!(tool, Wish::Open(Page::Report)) && status.troubles > 0 {
                let spot = area.at(1.0, 0.0) + vec2(-6.0, 4.0);
                ui.draw.circle(spot, 10.0, art::RED);
                ui.draw.label(
                    status.troubles.min(99),
                    Rect::centered(spot, Vec2::splat(18.0)),
                    TextStyle::bold(12.0, art::INK).centered(),
                );
            }
        }
        wish
    }

    fn turn(&mut self, ui: &mut Ui, mut bar: Rect, status: Status) -> Option<Wish> {
        let has_words = bar.width() > 300.0;
        let mut side = |wide| {
            bar.cut_left(if has_words { wide } else { BAR } + 6.0).cut_left(if has_words {
                wide
            } else {
                BAR
            })
        };
        let (undo, run) = (side(100.0), side(100.0));
        let look = |icon, label| {
            if has_words { Button::new(label).with_icon(icon) } else { Button::icon(icon, label) }
        };
        let (icon, label) =
            if status.is_running { (Icon::PAUSE, "Stop") } else { (Icon::FASTER, "Run") };
        let undoes = self.button(ui, undo, "Undo", look(Icon::UNDO, "Undo"), status.is_live);
        if !status.can_undo {
            ui.draw.rect(undo, ui.theme.radius, ui.theme.panel.faded(0.6));
        }
        let runs = self.button(ui, run, label, look(icon, label), status.is_live);
        let ends =
            self.button(ui, bar, "End turn", Button::new("End turn").primary(), status.is_live);
        [(undoes, Wish::Undo), (runs, Wish::ToggleRun), (ends, Wish::EndTurn)]
            .into_iter()
            .find(|it| it.0)
            .map(|it| it.1)
    }

    /// These have keys of their own, so they stay out of the way of a page's.
    fn button(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        label: &str,
        look: Button<'_>,
        is_live: bool,
    ) -> bool {
        self.covered.push(area);
        let response = is_live.then(|| ui.scoped("bar", |ui| ui.tappable(label, area)));
        ui.draw_button(
            area,
            look,
            response.map_or(0.0, |it| it.lit),
            response.map_or(0.0, |it| it.sunk),
        );
        response.is_some_and(|response| response.clicked)
    }
}
