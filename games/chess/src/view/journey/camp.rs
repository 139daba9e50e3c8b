//! Arranging the army.

use super::entry::{Entry, Picture, Tag, heading, prose};
use crate::rules::journey::{Journey, MAX_RESERVE, Order, SLOTS, points, worth};
use crate::view::art::{CREAM, GOLD, INK};
use crate::view::frame::Frame;
use crate::view::grid::{Grid, draw_piece};
use crate::view::layout::{ROW, next_row};
use crate::view::{inspector, marks, words};
use core::fmt;
use pentacade_chess_board::{Bitboard, Side, Square};
use pentacade_core::draw::{Icon, Paint, TextStyle, grouped};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::{Button, TOUCH_TARGET};

/// How clearly a piece is seen that does not fight in this region.
const IDLE: f32 = 0.35;

#[derive(Default)]
pub struct Camp {
    slot: Option<usize>,
}

impl Camp {
    pub fn board(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey) {
        let (grid, army) = (Grid { area: frame.layout.board, flipped: false }, &journey.army);
        grid.draw_squares(&mut frame.ui.draw, frame.scene);
        let places =
            self.slot.map_or(Bitboard::EMPTY, |it| army.places(it) ^ army.square(it).bit());
        self.advise(frame, grid, places);
        for square in (0..8).rev().flat_map(|rank| Bitboard::rank(Side::White, rank)) {
            let (slot, cell) = (army.slot_on(square), grid.cell(square));
            let is_target = slot.is_some() || places.has(square);
            // Where squares are too small for a finger, the whole board is the widget.
            let response = (frame.is_live && is_target && grid.step() >= TOUCH_TARGET)
                .then(|| frame.ui.clickable(square, cell));
            let (draw, lit) = (&mut frame.ui.draw, response.map_or(0.0, |it| it.lit));
            let is_chosen = slot.is_some() && slot == self.slot;
            marks::highlight(
                draw,
                grid,
                square,
                GOLD.faded(if is_chosen { 0.75 } else { 0.35 * lit }),
            );
            if let Some(slot) = slot {
                let pen = draw.save();
                draw.fade(if journey.fights(slot) { 1.0 } else { IDLE });
                draw_piece(draw, army.pieces()[slot], cell.center(), grid.step());
                draw.restore(pen);
            }
            match slot {
                Some(_) if places.has(square) => marks::outline(draw, grid, square, GOLD),
                None if places.has(square) => {
                    draw.circle(cell.center(), grid.step() * 0.15, marks::dot_color(true))
                }
                _ => {}
            }
            response.into_iter().for_each(|it| frame.ui.focus_ring(it, cell.inset(5.0), 4.0));
            if response.is_some_and(|it| it.clicked) {
                self.tap(frame, journey, square, places);
            }
        }
        if frame.is_live
            && grid.step() < TOUCH_TARGET
            && frame.ui.tappable("Board", grid.area).clicked
        {
            let tapped = frame.ui.input.pointers().find(|pointer| pointer.released);
            let square = tapped.and_then(|pointer| grid.square_at(pointer.position));
            square.into_iter().for_each(|square| self.tap(frame, journey, square, places));
        }
    }

    fn tap(
        &mut self,
        frame: &mut Frame<'_, '_>,
        journey: &Journey,
        square: Square,
        places: Bitboard,
    ) {
        frame.ui.rewind_scroll();
        self.slot = match self.slot {
            Some(slot) if places.has(square) => {
                frame.order(Order::Place(slot as u8, square.index() as u8));
                None
            }
            chosen => journey.army.slot_on(square).filter(|&slot| chosen != Some(slot)),
        };
    }

    /// Words on the enemy's ranks, where no piece of the player's can start.
    fn advise(&self, frame: &mut Frame<'_, '_>, grid: Grid, places: Bitboard) {
        let text = match self.slot {
            None => "Pick a piece to see it, change it or move it",
            Some(_) if places.any() => "Pick a marked square to start it there",
            Some(_) => "Exchange it from the list, or pick another",
        };
        let area = { grid.area }.cut_top(grid.step());
        let mist = { grid.area }.cut_top(3.5 * grid.step());
        frame.ui.draw.rect(mist, 0.0, Paint::gradient(INK, INK.faded(0.0)));
        let style =
            TextStyle::bold((grid.step() * 0.26).clamp(14.0, 20.0), CREAM).outlined(INK).centered();
        frame.ui.draw.label(text, area.inset_by(vec2(10.0, 0.0)), style);
    }

    pub fn panel(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey, panel: Rect) {
        frame.scrolling_card(panel, &mut |frame, column| match self.slot {
            Some(slot) => exchanges(frame, journey, slot, column),
            None => self.roll(frame, journey, column),
        });
    }

    fn roll(&mut self, frame: &mut Frame<'_, '_>, journey: &Journey, column: &mut Rect) {
        let (army, region) = (&journey.army, journey.region);
        heading(
            frame,
            column,
            format_args!("Your army: power {}", grouped(journey.power(region) as u32)),
        );
        let fielding = Button::new("Field the strongest").with_icon(Icon::ARROW_UP).primary();
        if army.best_exchange(region.muster).is_some()
            && frame.button(next_row(column, ROW), fielding)
        {
            frame.order(Order::FieldBest);
        }
        let (count, ceiling) = (region.muster.len(), region.ceiling);
        let who = fmt::from_fn(|out| match count as usize {
            SLOTS => Ok(()),
            _ => write!(
                out,
                "Only {count} pieces fight here, and the faded ones are still in the box. "
            ),
        });
        prose(
            frame,
            column,
            format_args!("{who}Enemies grow with your power, but here never past {ceiling}."),
        );
        heading(
            frame,
            column,
            format_args!("Reserve: {} of {MAX_RESERVE}", army.reserve().count()),
        );
        if army.reserve().next().is_none() {
            prose(frame, column, "Pieces that you win, buy or craft wait here.");
        }
        for (index, piece) in army.reserve() {
            let alike = (0..SLOTS).filter(|&slot| army.pieces()[slot].kind == piece.kind);
            let rank = |&slot: &usize| (!journey.fights(slot), worth(army.pieces()[slot]));
            let Some(slot) = alike.min_by_key(rank) else { continue };
            let detail = format_args!("Field it on {}", army.square(slot));
            if offer(frame, journey, [slot, index], &detail, column) {
                self.slot = Some(slot);
                frame.ui.rewind_scroll();
            }
        }
        heading(frame, column, "Fighting here");
        for slot in (0..SLOTS).filter(|&slot| journey.fights(slot)) {
            let piece = army.pieces()[slot];
            let entry = Entry {
                label: &format_args!("Slot {}", slot + 1),
                picture: Picture::Piece(piece),
                title: &words::piece(piece),
                detail: &format_args!("On {}", army.square(slot)),
                tag: Tag::Change(points(worth(piece))),
            };
            if entry.press(frame, column) {
                self.slot = Some(slot);
                frame.ui.rewind_scroll();
            }
        }
    }
}

fn exchanges(frame: &mut Frame<'_, '_>, journey: &Journey, slot: usize, column: &mut Rect) {
    let (army, piece) = (&journey.army, journey.army.pieces()[slot]);
    let (title, picture) = (&words::piece(piece), Picture::Piece(piece));
    let rests = if journey.fights(slot) { "" } else { ". It does not fight in this region." };
    let detail = &format_args!("Power {}{rests}", points(worth(piece)));
    Entry { label: title, picture, title, detail, tag: Tag::None }.show(frame, column);
    if piece.abilities.is_empty() {
        prose(frame, column, words::ordinary_moves(piece.kind));
    }
    inspector::explain(frame, piece.abilities, column);
    let others = army.pieces().iter().enumerate().rev();
    let mut others = others.filter(|(_, it)| it.kind == piece.kind && **it != piece).peekable();
    if others.peek().is_some() {
        heading(frame, column, "Exchange it for");
    }
    for (index, _) in others {
        let place = fmt::from_fn(|out| match index {
            SLOTS.. => write!(out, "In reserve"),
            _ => write!(out, "Now on {}", army.square(index)),
        });
        offer(frame, journey, [slot, index], &place, column);
    }
}

/// A row that puts the piece of `index` in `slot`. Returns whether it has.
fn offer(
    frame: &mut Frame<'_, '_>,
    journey: &Journey,
    [slot, index]: [usize; 2],
    detail: &dyn fmt::Display,
    column: &mut Rect,
) -> bool {
    let (ours, piece) = (journey.army.pieces()[slot], journey.army.pieces()[index]);
    let swaps_fighters = index < SLOTS && journey.fights(index) == journey.fights(slot);
    let entry = Entry {
        label: &format_args!("Piece {}", index + 1),
        picture: Picture::Piece(piece),
        title: &words::piece(piece),
        detail,
        tag: if swaps_fighters {
            Tag::None
        } else {
            Tag::Change(points(worth(piece) - worth(ours)))
        },
    };
    let is_pressed = entry.press(frame, column);
    if is_pressed {
        frame.order(Order::Exchange(slot as u8, index as u8));
    }
    is_pressed
}
