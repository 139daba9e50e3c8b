//! The book of abilities: a list of all, and a page for each.

mod diagram;
mod lore;

use super::art;
use super::frame::Frame;
use super::grid::Grid;
use super::layout::{GAP, ROW, next_row};
use super::words;
use crate::rules::journey::Journey;
use diagram::Diagram;
use pentacade_chess_board::{Abilities, Ability, Kind, Side};
use pentacade_core::draw::{Icon, TextStyle};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::ui::{Button, Ui};

const LIST_WIDTH: f32 = 1060.0;
const TILE: Vec2 = vec2(140.0, 48.0);
const SECTION: f32 = 26.0;
const PAGE_WIDTH: f32 = 700.0;
/// A page this wide has its words beside its diagram.
const WIDE_PAGE: f32 = 470.0;
const MAX_DIAGRAM: f32 = 340.0;
const WORDS_HEIGHT: f32 = 256.0;
/// What a dialog's title and margins take of the screen's height.
const DIALOG_TRIM: f32 = 124.0;

/// Each family, by its first ability.
const FAMILIES: [(&str, Ability); 5] = [
    ("New ways to move", Ability::Cannon),
    ("Wards and tricks", Ability::Spooky),
    ("Pawn gaits: one to a pawn", Ability::Charger),
    ("More for pawns", Ability::Coward),
    ("For kings", Ability::Commander),
];

pub fn meaning(ability: Ability) -> &'static str {
    lore::LORE[ability as usize].meaning
}

/// Those on the board, and then each family.
fn sections(in_play: Abilities) -> impl Iterator<Item = (&'static str, Abilities)> + Clone {
    let families = FAMILIES.iter().enumerate().map(|(index, &(name, first))| {
        let end = FAMILIES.get(index + 1).map_or(Ability::COUNT, |&(_, next)| next as usize);
        (name, Ability::ALL[first as usize..end].iter().copied().collect())
    });
    Some(("In this game", in_play)).filter(|_| !in_play.is_empty()).into_iter().chain(families)
}

pub fn list(frame: &mut Frame<'_, '_>) {
    let (sections, across) =
        (sections(frame.table().abilities()), |width: f32| ((width / TILE.x) as usize).max(2));
    let height = |width| {
        let rows = |members: Abilities| members.len().div_ceil(across(width)) as f32;
        sections.clone().map(|(_, members)| SECTION + rows(members) * (TILE.y + GAP)).sum::<f32>()
            - GAP
    };
    frame.dialog("Abilities", LIST_WIDTH, &height, &mut |frame, column| {
        let (theme, across, mut row) = (frame.ui.theme, across(column.width()), *column);
        for (name, members) in sections.clone() {
            frame.ui.draw.label(name, column.cut_top(SECTION), TextStyle::bold(13.5, theme.muted));
            for (index, ability) in members.iter().enumerate() {
                row = if index % across == 0 { next_row(column, TILE.y) } else { row };
                if frame
                    .ui
                    .scoped(name, |ui| tile(ui, ability, row.column(index % across, across, GAP)))
                {
                    frame.desk.look_up(ability);
                }
            }
        }
    });
}

/// Returns whether it was pressed.
fn tile(ui: &mut Ui, ability: Ability, mut area: Rect) -> bool {
    let (theme, name) = (ui.theme, words::ability(ability));
    let response = ui.clickable(name, area);
    ui.draw.rect(area, theme.radius, theme.sunken.mix(theme.raised, response.lit));
    ui.focus_ring(response, area, theme.radius);
    ui.draw.sprite(art::mark(ability).at(area.cut_left(44.0).center(), 32.0));
    ui.draw.label(name, area.inset_by(vec2(1.0, 0.0)), TextStyle::bold(14.0, theme.text));
    response.clicked
}

pub fn page(frame: &mut Frame<'_, '_>, ability: Ability) {
    let Some(diagram) = Diagram::of(ability) else { return frame.desk.close() };
    let room = frame.ui.viewport.safe.height() - DIALOG_TRIM;
    let side = |width: f32| {
        if width >= WIDE_PAGE {
            MAX_DIAGRAM.min(room).min(width / 2.0)
        } else {
            MAX_DIAGRAM.min(width)
        }
    };
    let height = |width| {
        if width >= WIDE_PAGE {
            side(width).max(WORDS_HEIGHT)
        } else {
            side(width) + GAP + WORDS_HEIGHT
        }
    };
    frame.dialog(&words::ability(ability), PAGE_WIDTH, &height, &mut |frame, column| {
        let (side, mut page) = (side(column.width()), next_row(column, height(column.width())));
        let picture = if page.width() >= WIDE_PAGE {
            page.cut_left(side + 16.0).cut_left(side)
        } else {
            next_row(&mut page, side)
        };
        let grid = Grid { area: picture.middle(Vec2::splat(side * 0.97)), flipped: false };
        diagram.draw(&mut frame.ui.draw, grid, frame.scene);
        let buttons = page.cut_bottom(ROW);
        describe(frame, ability, page);
        turn_page(frame, ability, &diagram, buttons);
    });
}

fn describe(frame: &mut Frame<'_, '_>, ability: Ability, mut area: Rect) {
    let (theme, draw) = (frame.ui.theme, &mut frame.ui.draw);
    let mut bearers = next_row(&mut area, 48.0);
    draw.sprite(art::mark(ability).at(bearers.cut_left(48.0).center(), 48.0));
    bearers.cut_left(12.0);
    draw.label("for", bearers.cut_left(26.0), theme.body());
    for kind in Kind::ALL.into_iter().filter(|&kind| ability.suits(kind)) {
        draw.sprite(art::piece(Side::White, kind).at(bearers.cut_left(32.0).center(), 36.0));
    }
    let used = draw.paragraph(meaning(ability), area, TextStyle::regular(15.5, theme.text));
    next_row(&mut area, used);
    draw.paragraph(
        lore::LORE[ability as usize].caption,
        area,
        TextStyle::regular(13.5, theme.muted),
    );
}

fn turn_page(frame: &mut Frame<'_, '_>, ability: Ability, diagram: &Diagram, mut row: Rect) {
    let steps = [
        (row.cut_left(ROW), Icon::BACK, "Previous ability", Ability::COUNT - 1),
        (row.cut_right(ROW), Icon::NEXT, "Next ability", 1),
    ];
    let middle = row.inset_by(vec2(GAP, 0.0));
    for (index, (area, icon, label, step)) in steps.into_iter().enumerate() {
        if frame.button(area, Button::icon(icon, label)) {
            let next = Ability::ALL[(ability as usize + step) % Ability::COUNT];
            frame.desk.look_up(next);
        }
        // Between the two, so that the keys visit them from left to right.
        if index == 0 && frame.table().journey().is_some() {
            if let Some((region, site)) = Journey::source(ability) {
                let style = TextStyle::regular(13.0, frame.ui.theme.muted).centered();
                let source = format_args!("From {},\n{}", region.landmark(site).name, region.name);
                let words =
                    middle.middle(vec2(middle.width(), style.height(source, middle.width())));
                frame.ui.draw.paragraph(source, words, style);
            }
        } else if index == 0
            && frame.table().battle().is_none()
            && frame.button(middle, Button::new("Set it up").primary())
        {
            frame.desk.set_up(&diagram.start);
            frame.desk.dialog = None;
        }
    }
}
