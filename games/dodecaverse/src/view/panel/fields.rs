//! Fields that unfold to choose a good, a building, a tile, an amount or a condition.

use super::form::{Form, Tone};
use crate::rules::data::Good;
use crate::rules::program::{Amount, Comparison, Condition, Measure, Test};
use crate::rules::{Building, List, Outlook, Pos};
use crate::view::art;
use crate::view::words::capital;
use core::fmt::Display;
use pentacade_core::draw::{Icon, Sprite, TextStyle};
use pentacade_core::math::{PI, vec2};
use pentacade_core::ui::TOUCH_TARGET;

const TESTS: [&str; Condition::CAPACITY] = ["First test", "Second test", "Third test"];
const ANY_NUMBER: [u32; 2] = [0, u32::MAX];

/// The goods that the seat can come by.
pub fn known_goods(outlook: Outlook<'_>) -> impl Iterator<Item = Good> + Clone {
    Good::all().filter(move |&good| {
        outlook.has(good == Good::Soldiers) && outlook.lore().can_extract(good)
    })
}

impl<'a> Form<'_, 'a> {
    /// Draws a field's own row, and returns whether its choices are unfolded.
    pub fn field(
        &mut self,
        label: &'static str,
        sprite: Sprite,
        value: impl Display + Copy,
    ) -> bool {
        let (key, mut area) = (Some([self.scope, label]), self.cut(TOUCH_TARGET));
        let was_open = self.desk.open_field == key;
        let (is_pressed, ink) =
            self.surface(label, area, if was_open { Tone::Chosen } else { Tone::Plain });
        if is_pressed {
            self.desk.open_field = key.filter(|_| !was_open);
        }
        let (muted, draw) = (self.ui.theme.muted, &mut self.ui.draw);
        draw.turned_icon(
            Icon::NEXT,
            area.cut_right(32.0).center(),
            14.0,
            if was_open { -PI / 2.0 } else { PI / 2.0 },
            muted,
        );
        area.cut_left(12.0);
        let style = TextStyle::regular(14.0, muted);
        draw.label(label, area.cut_left((style.width(label) + 6.0).max(62.0)), style);
        art::framed(draw, sprite, area.cut_left(44.0).middle(vec2(40.0, 42.0)));
        draw.label(value, area, TextStyle::bold(15.0, ink));
        was_open
    }

    /// Returns whether another of `items` was chosen.
    pub fn pick<T: Copy + PartialEq, N: Display + Copy>(
        &mut self,
        label: &'static str,
        value: &mut T,
        items: impl Iterator<Item = T> + Clone,
        look: impl Fn(T) -> (Sprite, N),
    ) -> bool {
        let ((sprite, name), before) = (look(*value), *value);
        if self.field(label, sprite, name) {
            self.scoped("choices", |form| {
                if let Some(item) = form.grid(items, look, |item| item == before) {
                    (*value, form.desk.open_field) = (item, None);
                }
            });
        }
        *value != before
    }

    pub fn pick_good(&mut self, good: &mut Good, suits: impl Fn(Good) -> bool) -> bool {
        let (words, goods) = (self.words, known_goods(self.outlook).filter(|&good| suits(good)));
        self.pick("Good", good, goods, |good| (art::good(good), capital(words.good(good))))
    }

    /// From a list, or by a tap on the map.
    pub fn pick_building(
        &mut self,
        label: &'static str,
        at: &mut Pos,
        suits: impl Fn(&Building) -> bool,
    ) -> bool {
        let (outlook, words, before) = (self.outlook, self.words, *at);
        let look = |pos| {
            (
                outlook.building(pos).map_or(art::SITE, |it| art::building(it.kind())[0]),
                words.place(pos),
            )
        };
        self.pick(label, at, outlook.buildings().filter(|it| suits(it)).map(|it| it.pos), look);
        if self.desk.open_field == Some([self.scope, label]) {
            self.desk.wants_tile = true;
            if let Some(pos) =
                self.desk.tapped.take().filter(|&pos| outlook.building(pos).is_some_and(&suits))
            {
                (*at, self.desk.open_field) = (pos, None);
            }
        }
        *at != before
    }

    /// Takes taps on the map while no other field is unfolded.
    pub fn pick_tile(&mut self, at: &mut Pos) {
        if self.desk.open_field.is_none() {
            self.desk.wants_tile = true;
            *at = self.desk.tapped.take().unwrap_or(*at);
        }
        self.desk.marks.target = Some(*at);
        let place = self.words.place(*at);
        self.note(
            art::UI_MOVE,
            format_args!("{place}. Tap the map to pick another tile."),
            self.ui.theme.text,
        );
    }

    pub fn pick_amount(&mut self, amount: &mut Amount) {
        let (Amount::Exactly(mut number)
        | Amount::Percent(mut number)
        | Amount::AllAbove(mut number)) = *amount;
        let mut kind = match amount {
            Amount::Exactly(_) => 0,
            Amount::Percent(_) => 1,
            Amount::AllAbove(_) => 2,
        };
        self.choice("Amount", &mut kind, &[(0, "Number"), (1, "Percent"), (2, "All above")]);
        let (label, range, amount_of): (_, _, fn(u32) -> Amount) = match kind {
            0 => ("How many", [1, u32::MAX], Amount::Exactly),
            1 => ("Percent", [1, 100], Amount::Percent),
            _ => ("Leave behind", ANY_NUMBER, Amount::AllAbove),
        };
        number = number.clamp(range[0], range[1]);
        self.number(label, &mut number, range);
        *amount = amount_of(number);
    }

    /// `own` is the building whose store a new test reads.
    pub fn edit_condition(&mut self, condition: &mut Condition, own: Pos, has_cargo: bool) {
        let mut removed = None;
        for (index, test) in condition.iter_mut().enumerate() {
            self.scoped(TESTS[index], |form| {
                if index > 0 {
                    form.choice("Join", &mut test.or, &[(false, "and"), (true, "or")]);
                }
                form.edit_test(test, own, has_cargo);
                removed = removed.or(form.button(Icon::MINUS, "Remove test").then_some(index));
            });
        }
        removed.into_iter().for_each(|index| condition.remove(index));
        if !condition.is_full() && self.button(Icon::PLUS, "Add a test") {
            condition.push(Test::store(Some(own), Good::Food, Comparison::Below, 20));
        }
    }

    fn edit_test(&mut self, test: &mut Test, own: Pos, has_cargo: bool) {
        let store = Measure::Store { at: Some(own), good: Good::Food, with_incoming: false };
        let kinds = [
            store,
            Measure::Crew,
            Measure::Turn,
            Measure::Cargo(None),
            Measure::Cargo(Some(Good::Food)),
        ];
        let mut kinds: List<_, 5> = kinds.into_iter().take(if has_cargo { 5 } else { 3 }).collect();
        let look = |measure| match measure {
            Measure::Store { .. } => (art::UI_SUPPLY, "A store"),
            Measure::Crew => (art::GOOD_PEOPLE, "Its people"),
            Measure::Turn => (art::UI_WAIT, "The turn"),
            Measure::Cargo(None) => (art::TRUCK_LOADED, "All cargo"),
            Measure::Cargo(Some(_)) => (art::UI_LOAD, "One cargo"),
        };
        // The present kind keeps its details.
        kinds
            .iter_mut()
            .filter(|it| look(**it).1 == look(test.measure).1)
            .for_each(|it| *it = test.measure);
        self.pick("Look at", &mut test.measure, kinds.into_iter(), look);
        match &mut test.measure {
            Measure::Store { at, good, with_incoming } => {
                let mut building = at.unwrap_or(own);
                if self.pick_building("In", &mut building, |_| true) {
                    *at = Some(building);
                }
                self.pick_good(good, |_| true);
                self.toggle("Count what is on its way", with_incoming);
            }
            Measure::Cargo(Some(good)) => _ = self.pick_good(good, |_| true),
            _ => {}
        }
        let comparisons = [
            (Comparison::Below, "Below"),
            (Comparison::AtLeast, "At least"),
            (Comparison::MultipleOf, "Multiple of"),
        ];
        self.choice("Is", &mut test.comparison, &comparisons);
        self.number("Value", &mut test.value, ANY_NUMBER);
    }

    /// Buttons that move the item at `index` of a list, or remove it. Returns the changed list.
    pub fn rearrange<T: Copy + Default, const N: usize>(
        &mut self,
        mut list: List<T, N>,
        index: usize,
    ) -> Option<(List<T, N>, Option<usize>)> {
        let moves = [index.checked_sub(1), Some(index + 1).filter(|&next| next < list.len())];
        let buttons =
            moves.into_iter().flatten().map(Some).chain([None]).filter(|_| index < list.len());
        let look = |to: Option<usize>| match to {
            Some(to) => (
                if to < index { art::UI_LOAD } else { art::UI_UNLOAD },
                if to < index { "Move up" } else { "Move down" },
            ),
            None => (art::UI_SCRAP, "Delete"),
        };
        let to = self.grid(buttons, look, |_| false)?;
        match to {
            Some(to) => list.swap(index, to),
            None => list.remove(index),
        }
        Some((list, to))
    }
}
