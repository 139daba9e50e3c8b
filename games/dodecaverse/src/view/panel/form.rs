//! The rows that pages are made of.

use super::Page;
use crate::rules::data::Good;
use crate::rules::{Command, Outlook, Pos, Refusal, Stock};
use crate::view::art;
use crate::view::guide::Advice;
use crate::view::map::Marks;
use crate::view::words::{self, Words};
use core::fmt::Display;
use pentacade_core::draw::{Color, Icon, Paint, Sprite, TextStyle, format_into, phrase};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::ui::{Button, Stepper, TOUCH_TARGET, Ui};

const GAP: f32 = 6.0;
const PICTURE: f32 = 48.0;
/// Room for a ship at two pixels a texel.
const PICTURE_SIZE: Vec2 = vec2(40.0, 52.0);
const NOTE_PICTURE: f32 = 32.0;
/// The least width of a button in a grid, and of a good in a store.
const CELL: f32 = 148.0;
const CHIP: f32 = 80.0;
/// A list shows no more than this many, and says how many it left out.
pub const MAX_ROWS: usize = 60;

/// A change of page.
#[derive(Clone, Copy)]
pub enum Turn {
    Open(Page),
    Swap(Page),
    /// To whatever stands on a tile once the page's command has been carried out.
    Visit(Pos),
    Back,
    Close,
}

/// What the button at the foot of a page does. Without a command it is greyed.
#[derive(Clone, Copy)]
pub struct Offer {
    label: &'static str,
    command: Option<Command>,
    then: Turn,
}

/// What a page keeps between frames, and what it asks for in this one.
#[derive(Default)]
pub struct Desk {
    /// The scope and label of the field whose choices are unfolded.
    pub open_field: Option<[&'static str; 2]>,
    /// How often a long grid has been turned over.
    leaf: usize,
    pub wants_tile: bool,
    pub tapped: Option<Pos>,
    pub marks: Marks,
    /// The tile whose own page this is, on which the guide may star buttons.
    pub guided: Option<Pos>,
    pub turn: Option<Turn>,
    pub command: Option<Command>,
    pub offer: Option<Offer>,
    pub toggles_routes: bool,
}

impl Desk {
    pub fn draw_offer(&mut self, ui: &mut Ui, area: Rect, takes_focus: bool) {
        match self.offer {
            Some(Offer { label, command: Some(command), then }) => {
                if takes_focus {
                    ui.focus_next();
                }
                if ui.button(area, Button::new(label).with_icon(Icon::CHECK).primary()) {
                    (self.command, self.turn) = (Some(command), Some(then));
                }
            }
            Some(Offer { label, .. }) => {
                ui.draw.rect(area, ui.theme.radius, ui.theme.sunken);
                ui.draw.label(
                    label,
                    area,
                    TextStyle::bold(16.0, ui.theme.muted.faded(0.5)).centered(),
                );
            }
            None => {}
        }
    }
}

pub struct Form<'f, 'a> {
    pub ui: &'f mut Ui,
    pub column: &'f mut Rect,
    pub outlook: Outlook<'a>,
    pub words: Words<'a>,
    pub desk: &'f mut Desk,
    pub scope: &'static str,
    pub advice: &'f Advice,
}

/// How a row is set off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Button,
    Chosen,
    Urgent,
}

impl<'a> Form<'_, 'a> {
    pub fn open(&mut self, page: Page) {
        self.desk.turn = Some(Turn::Open(page));
    }

    pub fn give(&mut self, command: Command) {
        self.desk.command = Some(command);
    }

    /// Sets the button at the foot of the page.
    pub fn offer(&mut self, label: &'static str, command: Option<Command>, then: Turn) {
        self.desk.offer = Some(Offer { label, command, then });
    }

    /// Keeps the fields made in `contents` apart from others with the same labels.
    pub fn scoped(&mut self, scope: &'static str, contents: impl FnOnce(&mut Form<'_, 'a>)) {
        let Self { ui, column, outlook, words, desk, advice, .. } = self;
        ui.scoped(scope, |ui| {
            contents(&mut Form {
                ui,
                column,
                outlook: *outlook,
                words: *words,
                desk,
                scope,
                advice,
            })
        });
    }

    pub fn cut(&mut self, height: f32) -> Rect {
        self.column.cut_top(height + GAP).cut_top(height)
    }

    pub fn heading(&mut self, text: impl Display) {
        let area = self.column.cut_top(30.0).moved(vec2(0.0, 2.0));
        self.ui.draw.label(text, area, TextStyle::bold(13.0, self.ui.theme.accent));
    }

    pub fn text(&mut self, text: impl Display) {
        self.colored(text, self.ui.theme.muted);
    }

    pub fn colored(&mut self, text: impl Display, color: Color) {
        let height = self.ui.draw.paragraph(text, *self.column, TextStyle::regular(14.0, color));
        self.cut(height);
    }

    /// Why something cannot be done.
    pub fn refusal(&mut self, refusal: Refusal) {
        self.note(art::UI_ALERT, self.words.refusal(refusal), art::RED);
    }

    /// A sentence beside a picture.
    pub fn note(&mut self, sprite: Sprite, text: impl Display + Copy, color: Color) {
        let style = TextStyle::regular(14.0, color);
        let height = style.height(text, self.column.width() - NOTE_PICTURE - GAP);
        let mut area = self.cut(height.max(NOTE_PICTURE));
        art::framed(&mut self.ui.draw, sprite, area.cut_left(NOTE_PICTURE).cut_top(NOTE_PICTURE));
        area.cut_left(GAP);
        self.ui.draw.paragraph(text, area.middle(vec2(area.width(), height)), style);
    }

    /// Draws a pressable surface, and returns whether it was pressed and the colour to write in.
    pub fn surface(&mut self, label: impl Display, area: Rect, tone: Tone) -> (bool, Color) {
        let (theme, response) = (self.ui.theme, self.ui.clickable(label, area));
        let fill = if tone == Tone::Plain { theme.sunken } else { theme.raised };
        self.ui.draw.rect(
            area,
            theme.radius,
            fill.lighter(0.08 * response.lit).darker(0.2 * response.sunk),
        );
        match tone {
            Tone::Chosen => {
                self.ui.draw.rect(area, theme.radius, Paint::outline(theme.accent, 2.0))
            }
            Tone::Urgent => self.ui.draw.rect(area, theme.radius, Paint::outline(art::RED, 2.0)),
            _ => {}
        }
        self.ui.focus_ring(response, area.inset(1.0), theme.radius);
        (response.clicked, theme.text)
    }

    fn star_if_asked(&mut self, label: impl Display, area: Rect) {
        if self.advice.asks_for(self.desk.guided, &format_into::<32>(label)) {
            art::star(&mut self.ui.draw, area, self.ui.theme.radius);
        }
    }

    /// A pressable row with a title, which names it, over any detail.
    pub fn row(
        &mut self,
        sprite: Sprite,
        title: impl Display + Copy,
        detail: impl Display + Copy,
        tone: Tone,
    ) -> bool {
        self.row_with_mark(sprite, title, detail, tone, None)
    }

    /// A row with a tick that is on or off.
    pub fn switch(
        &mut self,
        sprite: Sprite,
        title: impl Display + Copy,
        detail: impl Display + Copy,
        is_on: bool,
    ) -> bool {
        self.row_with_mark(
            sprite,
            title,
            detail,
            if is_on { Tone::Button } else { Tone::Plain },
            Some(is_on),
        )
    }

    fn row_with_mark(
        &mut self,
        sprite: Sprite,
        title: impl Display + Copy,
        detail: impl Display + Copy,
        tone: Tone,
        mark: Option<bool>,
    ) -> bool {
        let (theme, mark_width) = (self.ui.theme, if mark.is_some() { 38.0 } else { 8.0 });
        let style = TextStyle::regular(13.0, theme.muted);
        let detail_height = style.height(detail, self.column.width() - PICTURE - mark_width);
        let mut area = self.cut((detail_height + 32.0).max(TOUCH_TARGET));
        let (is_pressed, ink) = self.surface(title, area, tone);
        if mark != Some(true) {
            self.star_if_asked(title, area);
        }
        art::framed(&mut self.ui.draw, sprite, area.cut_left(PICTURE).middle(PICTURE_SIZE));
        let spot = area.cut_right(mark_width).center();
        match mark {
            Some(true) => {
                self.ui.draw.circle(spot, 11.0, theme.accent);
                self.ui.draw.icon(Icon::CHECK, spot, 14.0, theme.on_accent);
            }
            Some(false) => {
                self.ui.draw.circle(spot, 11.0, Paint::outline(theme.muted.faded(0.6), 2.0))
            }
            None => {}
        }
        let mut words = area.middle(vec2(area.width(), detail_height + 20.0));
        self.ui.draw.label(title, words.cut_top(20.0), TextStyle::bold(15.0, ink));
        self.ui.draw.paragraph(detail, words, style);
        is_pressed
    }

    /// A grid of more than [`MAX_ROWS`] shows that many at a time. Returns the first of those.
    fn leaf_through(&mut self, count: usize) -> usize {
        if count <= MAX_ROWS {
            return 0;
        }
        let first = self.desk.leaf % count.div_ceil(MAX_ROWS) * MAX_ROWS;
        self.text(format_args!("{} to {} of {count}", first + 1, count.min(first + MAX_ROWS)));
        self.desk.leaf += usize::from(self.button(Icon::NEXT, "Show others"));
        first
    }

    /// Buttons side by side, each with a picture and a name. Returns the item that was pressed.
    pub fn grid<T: Copy, N: Display + Copy>(
        &mut self,
        items: impl Iterator<Item = T> + Clone,
        look: impl Fn(T) -> (Sprite, N),
        is_chosen: impl Fn(T) -> bool,
    ) -> Option<T> {
        let columns = ((self.column.width() + GAP) / (CELL + GAP)).max(2.0) as usize;
        let (mut row, mut pressed) = (Rect::default(), None);
        let first = self.leaf_through(items.clone().count());
        for (index, item) in items.skip(first).take(MAX_ROWS).enumerate() {
            if index % columns == 0 {
                row = self.cut(TOUCH_TARGET);
            }
            let ((sprite, name), mut area) =
                (look(item), row.column(index % columns, columns, GAP));
            let (is_pressed, ink) =
                self.surface(name, area, if is_chosen(item) { Tone::Chosen } else { Tone::Button });
            self.star_if_asked(name, area);
            art::framed(
                &mut self.ui.draw,
                sprite,
                area.cut_left(TOUCH_TARGET).middle(vec2(40.0, 42.0)),
            );
            area.cut_right(GAP);
            self.ui.draw.label(name, area, TextStyle::bold(14.0, ink));
            pressed = pressed.or(is_pressed.then_some(item));
        }
        pressed
    }

    /// A grid of buttons that each open a page.
    pub fn links(&mut self, links: impl Iterator<Item = (Sprite, &'static str, Page)> + Clone) {
        if let Some((.., page)) = self.grid(links, |(sprite, name, _)| (sprite, name), |_| false) {
            self.open(page);
        }
    }

    pub fn button(&mut self, icon: Icon, label: &str) -> bool {
        let area = self.cut(TOUCH_TARGET);
        self.ui.button(area, Button::new(label).with_icon(icon))
    }

    pub fn toggle(&mut self, label: &str, is_on: &mut bool) -> bool {
        let area = self.cut(TOUCH_TARGET);
        self.ui.toggle(area, label, is_on)
    }

    pub fn number(&mut self, label: &str, value: &mut u32, [least, most]: [u32; 2]) {
        let (area, most) = (self.cut(TOUCH_TARGET + 4.0), most.clamp(least + 1, 9999));
        let stepper = Stepper::new(label, least as i32, most as i32, 1);
        let changed = self.ui.stepper(
            area,
            stepper,
            (*value).clamp(least, most) as i32,
            words::short(*value),
        );
        *value = changed.map_or(*value, |it| it as u32);
    }

    /// A row of a few words, of which one is chosen.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        label: &str,
        value: &mut T,
        options: &[(T, &str)],
    ) {
        let (area, mut index) =
            (self.cut(TOUCH_TARGET), options.iter().position(|(it, _)| it == value).unwrap_or(0));
        if self.ui.choice(area, label, options.iter().map(|&(_, name)| name), &mut index) {
            *value = options[index].0;
        }
    }

    /// Goods and their amounts. Beside each stands what `extra` has of it, after `sign`.
    pub fn goods(&mut self, goods: Stock, (sign, extra): (&str, Stock)) {
        let columns = (self.column.width() / CHIP).max(1.0) as usize;
        let mut present = goods;
        present.count_all(&extra);
        let mut row = Rect::default();
        for (index, (good, _)) in present.iter().enumerate() {
            if index % columns == 0 {
                row = self.cut(38.0);
            }
            let (mut area, theme) = (row.column(index % columns, columns, 4.0), self.ui.theme);
            self.ui.draw.rect(area, theme.radius, theme.sunken);
            art::framed(&mut self.ui.draw, art::good(good), area.cut_left(30.0));
            let amount = format_into::<8>(words::short(goods[good]));
            let (mut top, style) =
                (area.cut_top(22.0).moved(vec2(0.0, 1.0)), TextStyle::bold(14.0, theme.text));
            self.ui.draw.label(amount, top.cut_left(style.width(amount) + 2.0), style);
            if extra[good] > 0 {
                self.ui.draw.label(
                    format_args!("{sign}{}", words::short(extra[good])),
                    top,
                    TextStyle::bold(11.0, art::GREEN),
                );
            }
            area.cut_right(2.0);
            let is_one_person = good == Good::People && goods[good] == 1;
            let name = phrase(|f| {
                if is_one_person { f.write_str("person") } else { self.words.good(good).fmt(f) }
            });
            let name = format_into::<24>(name);
            self.ui.draw.label(
                name,
                area.moved(vec2(0.0, -3.0)),
                TextStyle::regular(10.5, theme.muted),
            );
        }
    }

    /// A bar that is `done` of `total` full.
    pub fn gauge(&mut self, label: impl Display, done: u32, total: u32) {
        let (mut area, theme) = (self.cut(32.0), self.ui.theme);
        self.ui.draw.label(label, area.cut_top(22.0), TextStyle::regular(13.5, theme.text));
        let mut bar = area.cut_top(7.0);
        self.ui.draw.rect(bar, 3.5, theme.muted.faded(0.2));
        self.ui.draw.rect(
            bar.cut_left(bar.width() * done as f32 / total.max(1) as f32),
            3.5,
            theme.accent,
        );
    }

    /// A name on the left and a figure on the right.
    pub fn figure(&mut self, name: impl Display, figure: impl Display) {
        let (area, theme) = (self.column.cut_top(24.0), self.ui.theme);
        self.ui.draw.label(name, area, TextStyle::regular(14.0, theme.muted));
        self.ui.draw.label(figure, area, TextStyle::bold(14.0, theme.text).right());
    }

    /// Says how many of `count` a list has left out, if any.
    pub fn overflow(&mut self, count: usize) {
        if count > MAX_ROWS {
            self.text(format_args!("And {} more.", count - MAX_ROWS));
        }
    }
}
