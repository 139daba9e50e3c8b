//! The book of abilities: a list of all, and a page for each.

mod diagram;
mod lore;

use super::art::{self, DANGER, GOLD};
use super::desk::Dialog;
use super::frame::Frame;
use super::grid::Grid;
use super::layout::{GAP, ROW, next_row};
use super::words;
use diagram::Diagram;
use pentacade_chess_board::{Ability, Kind, Side};
use pentacade_core::draw::{Icon, TextStyle};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::ui::Button;

const LIST_WIDTH: f32 = 1060.0;
const TILE: Vec2 = vec2(140.0, 48.0);
const SECTION: f32 = 26.0;
const PAGE_WIDTH: f32 = 700.0;
/// A page this wide has its words beside its diagram.
const WIDE_PAGE: f32 = 470.0;
const MAX_DIAGRAM: f32 = 340.0;
const WORDS_HEIGHT: f32 = 236.0;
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

fn families() -> impl Iterator<Item = (&'static str, &'static [Ability])> {
    FAMILIES.iter().enumerate().map(|(index, &(name, first))| {
        let end = FAMILIES.get(index + 1).map_or(Ability::COUNT, |&(_, next)| next as usize);
        (name, &Ability::ALL[first as usize..end])
    })
}

pub fn list(frame: &mut Frame<'_, '_>) {
    let across = |width: f32| ((width / TILE.x) as usize).max(2);
    let height = |width| {
        let rows: usize =
            families().map(|(_, members)| members.len().div_ceil(across(width))).sum();
        rows as f32 * (TILE.y + GAP) + FAMILIES.len() as f32 * SECTION
    };
    frame.dialog("Abilities", LIST_WIDTH, height, |frame, column| {
        let (theme, across) = (frame.ui.theme, across(column.width()));
        for (name, members) in families() {
            frame.ui.draw.label(name, column.cut_top(SECTION), TextStyle::bold(13.5, theme.muted));
            for chunk in members.chunks(across) {
                let row = next_row(column, TILE.y);
                for (index, &ability) in chunk.iter().enumerate() {
                    let (mut tile, name) =
                        (row.column(index, across, GAP), words::ability(ability));
                    let response = frame.ui.clickable(name, tile);
                    frame.ui.draw.rect(
                        tile,
                        theme.radius,
                        theme.sunken.mix(theme.raised, response.lit),
                    );
                    frame.ui.focus_ring(response, tile, theme.radius);
                    frame.ui.draw.sprite(art::mark(ability).at(tile.cut_left(44.0).center(), 32.0));
                    frame.ui.draw.label(
                        name,
                        tile.inset_by(vec2(1.0, 0.0)),
                        TextStyle::bold(14.0, theme.text),
                    );
                    if response.clicked {
                        frame.desk.dialog = Some(Dialog::Lore(ability, true));
                    }
                }
            }
        }
    });
}

pub fn page(frame: &mut Frame<'_, '_>, ability: Ability, is_from_list: bool) {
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
    frame.dialog(&words::ability(ability), PAGE_WIDTH, height, |frame, column| {
        let (side, mut page) = (side(column.width()), next_row(column, height(column.width())));
        let picture = if page.width() >= WIDE_PAGE {
            page.cut_left(side + 16.0).cut_left(side)
        } else {
            next_row(&mut page, side)
        };
        let grid = Grid { area: picture.middle(Vec2::splat(side * 0.97)), flipped: false };
        diagram.draw(&mut frame.ui.draw, grid, frame.scene.settings);
        let buttons = page.cut_bottom(ROW);
        describe(frame, ability, &diagram, page);
        turn_page(frame, ability, is_from_list, &diagram, buttons);
    });
}

fn describe(frame: &mut Frame<'_, '_>, ability: Ability, diagram: &Diagram, mut area: Rect) {
    let (theme, draw) = (frame.ui.theme, &mut frame.ui.draw);
    let mut bearers = next_row(&mut area, 48.0);
    draw.sprite(art::mark(ability).at(bearers.cut_left(48.0).center(), 48.0));
    bearers.cut_left(12.0);
    draw.label("for", bearers.cut_left(26.0), theme.body());
    for kind in Kind::ALL.into_iter().filter(|&kind| ability.suits(kind)) {
        draw.sprite(art::piece(Side::White, kind).at(bearers.cut_left(32.0).center(), 36.0));
    }
    let used = draw.paragraph(meaning(ability), area, TextStyle::regular(16.0, theme.text));
    next_row(&mut area, used);
    let keys = [
        (diagram.allows(), Icon::STAR, GOLD, "Gold: only with this ability"),
        (diagram.forbids(), Icon::CLOSE, DANGER, "Crossed: ruled out by it"),
    ];
    for (_, icon, color, text) in keys.into_iter().filter(|(applies, ..)| *applies) {
        let mut line = area.cut_top(20.0);
        draw.icon(icon, line.cut_left(22.0).at(0.35, 0.5), 14.0, color);
        draw.label(text, line, TextStyle::regular(13.0, theme.muted));
    }
}

fn turn_page(
    frame: &mut Frame<'_, '_>,
    ability: Ability,
    is_from_list: bool,
    diagram: &Diagram,
    mut row: Rect,
) {
    let steps = [
        (row.cut_left(ROW), Icon::BACK, "Previous ability", Ability::COUNT - 1),
        (row.cut_right(ROW), Icon::NEXT, "Next ability", 1),
    ];
    let middle = row.inset_by(vec2(GAP, 0.0));
    for (index, (area, icon, label, step)) in steps.into_iter().enumerate() {
        if frame.button(area, Button::icon(icon, label)) {
            let next = Ability::ALL[(ability as usize + step) % Ability::COUNT];
            frame.desk.dialog = Some(Dialog::Lore(next, is_from_list));
        }
        // Between the two, so that the keys visit them from left to right.
        if index == 0
            && frame.table().battle().is_none()
            && frame.button(middle, Button::new("Set it up").primary())
        {
            frame.desk.set_up(&diagram.start);
            frame.desk.dialog = None;
        }
    }
}
