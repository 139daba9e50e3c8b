//! Where every good is, and graphs of how it came and went.

use super::fields::known_goods;
use super::form::{Form, MAX_ROWS, Tone};
use super::{Page, building};
use crate::rules::data::Good;
use crate::rules::{Drain, HISTORY, LIMIT, Sample, Source};
use crate::view::art;
use crate::view::words::{a_turn, capital, short};
use pentacade_core::draw::{Color, TextStyle, counted, phrase};
use pentacade_core::math::{Rect, vec2};

/// Rates are averaged over this many turns.
const SMOOTHING: usize = 10;
const GRAPH_HEIGHT: f32 = 96.0;

/// The mean of the last turns of `history`, in hundredths.
fn rate(history: &[Sample], figure: impl Fn(&Sample) -> u32) -> u32 {
    let recent = &history[history.len().saturating_sub(SMOOTHING)..];
    let total: u64 = recent.iter().map(|sample| u64::from(figure(sample))).sum();
    (total * 100 / recent.len().max(1) as u64).min(LIMIT.into()) as u32
}

pub fn overview(form: &mut Form<'_, '_>) {
    let (outlook, words) = (form.outlook, form.words);
    let (held, history) = (outlook.holdings(), outlook.player().ledger.history());
    let is_listed =
        |&good: &Good| held[good] > 0 || history.iter().any(|sample| sample.made[good] > 0);
    for good in known_goods(outlook).filter(is_listed) {
        let detail = phrase(move |f| {
            match (rate(history, |it| it.made[good]), rate(history, |it| it.used[good])) {
                (0, 0) => f.write_str("None made or used lately"),
                (made, 0) => write!(f, "Made {}", a_turn(made)),
                (0, used) => write!(f, "Used {}", a_turn(used)),
                (made, used) => write!(f, "Made {}, used {}", a_turn(made), a_turn(used)),
            }
        });
        let top = form.column.at(1.0, 0.0);
        if form.row(art::good(good), capital(words.good(good)), detail, Tone::Plain) {
            form.open(Page::Good(good));
        }
        form.ui.draw.text(
            short(held[good]),
            top + vec2(-10.0, 16.0),
            TextStyle::bold(15.0, form.ui.theme.accent).right(),
        );
    }
}

pub fn account(form: &mut Form<'_, '_>, good: Good) {
    let (outlook, words) = (form.outlook, form.words);
    let history = outlook.player().ledger.history();
    form.desk.marks.good = Some(good);
    form.text(good.data().text);
    if history.len() > 1 {
        let span = counted(history.len() as u32, "turn");
        form.heading(format_args!("Held, over the last {span}"));
        graph(form, history.len(), 1, &[("Held", art::GOLD, &|turn| history[turn].held[good])]);
        form.heading("Made and used in a turn");
        let made = |turn: usize| rate(&history[..=turn], |it| it.made[good]);
        let used = |turn: usize| rate(&history[..=turn], |it| it.used[good]);
        graph(form, history.len(), 100, &[("Made", art::GREEN, &made), ("Used", art::RED, &used)]);
    }

    form.heading("Where it is");
    let stores = outlook.buildings().filter(|it| it.store[good] > 0);
    for store in stores.clone().take(MAX_ROWS) {
        building::row(form, store, format_args!("{} {}", store.store[good], words.good(good)));
    }
    form.overflow(stores.count());
    let holds = outlook.units().filter(|(_, it)| {
        it.hold[good] > if good == Good::People { it.vehicle.data().crew } else { 0 }
    });
    for (id, unit) in holds.clone().take(MAX_ROWS) {
        if form.row(
            art::vehicle(unit.vehicle)[0],
            words.unit(id),
            format_args!("{} {}", unit.hold[good], words.good(good)),
            Tone::Plain,
        ) {
            form.open(Page::Vehicle(id));
        }
    }
    form.overflow(holds.count());
    totals(form, good);
}

fn totals(form: &mut Form<'_, '_>, good: Good) {
    let account = form.outlook.player().ledger.account(good);
    form.heading("Since the start");
    for source in Source::ALL.into_iter().filter(|&it| account.made(it) > 0) {
        let name = match source {
            Source::Start => "At the start",
            Source::Foraged => "Foraged",
            Source::Gathered => "Gathered",
            Source::Produced => "Made",
            Source::Refunded => "From scrapped vehicles",
            Source::Conjured => "Conjured",
            Source::Captured => "Captured",
        };
        form.figure(name, format_args!("+{}", account.made(source)));
    }
    for drain in Drain::ALL.into_iter().filter(|&it| account.used(it) > 0) {
        let name = match drain {
            Drain::Eaten => "Eaten",
            Drain::Starved => "Starved",
            Drain::Refined => "Used in work",
            Drain::Buildings => "Built into buildings",
            Drain::Vehicles => "Built into vehicles",
            Drain::Research => "Spent on research",
            Drain::Magic => "Spent on magic",
            Drain::Escaped => "Escaped",
            Drain::Fallen => "Fallen in battle",
            Drain::Lost => "Lost to rivals",
        };
        form.figure(name, format_args!("-{}", account.used(drain)));
    }
}

type Series<'a> = (&'a str, Color, &'a dyn Fn(usize) -> u32);

/// Each line is named at its end. Values are in parts of `unit`.
fn graph(form: &mut Form<'_, '_>, turns: usize, unit: u32, lines: &[Series<'_>]) {
    let (frame, theme) = (form.cut(GRAPH_HEIGHT), form.ui.theme);
    let peak = lines.iter().flat_map(|(.., value)| (0..turns).map(value)).max().unwrap_or(0);
    let top = peak.div_ceil(unit).max(1);
    let mut area: Rect = frame.inset(10.0);
    let (axis, names) = (area.cut_left(34.0), area.cut_right(42.0));
    let draw = &mut form.ui.draw;
    draw.rect(frame, theme.radius, theme.sunken);
    for (value, height) in [(top, 0.0), (0, 1.0)] {
        draw.text(
            short(value),
            axis.at(0.85, height),
            TextStyle::regular(11.0, theme.muted).right(),
        );
        draw.line(area.at(0.0, height), area.at(1.0, height), 1.0, theme.muted.faded(0.2));
    }
    for (index, &(name, color, value)) in lines.iter().enumerate() {
        let point = |turn: usize| {
            let across = turn as f32 / (turns.min(HISTORY) - 1) as f32;
            area.at(across, 1.0 - value(turn) as f32 / top as f32 / unit as f32)
        };
        // Every other line is dashed, so that colour is not all that tells them apart.
        for turn in (1..turns).filter(|turn| index == 0 || turn % 3 != 0) {
            draw.line(point(turn - 1), point(turn), 2.0, color);
        }
        draw.text(name, names.at(0.15, 0.25 + 0.4 * index as f32), TextStyle::bold(11.5, color));
    }
}
