//! Before a game: choosing the opponent and the armies, or making a position.

mod choices;
mod editor;
mod foes;
mod outfit;

pub use foes::foes;
pub use outfit::outfit;

use super::art::GOLD;
use super::desk::Wish;
use super::frame::Frame;
use super::grid::{ARRIVAL_SECONDS, Grid, draw_piece};
use super::hand::{Gesture, Hand};
use super::inspector;
use super::marks::{self, Targets};
use editor::Editor;
use pentacade_chess_board::{Side, Square};
use pentacade_core::draw::DrawList;
use pentacade_core::input::Key;
use pentacade_core::math::Rect;

#[derive(Default)]
pub struct LobbyScreen {
    hand: Hand,
    editor: Option<Editor>,
    /// The piece that was tapped to be explained.
    asked: Option<Square>,
    /// Seconds left of the pieces' arrival.
    arrival: f32,
}

impl LobbyScreen {
    pub fn arrange(&mut self, is_animated: bool) {
        (self.asked, self.arrival) = (None, if is_animated { ARRIVAL_SECONDS } else { 0.0 });
    }

    pub fn is_moving(&self) -> bool {
        self.arrival > 0.0
    }

    pub fn animate(&mut self, seconds: f32) {
        self.hand.animate(seconds);
        self.arrival = (self.arrival - seconds).max(0.0);
    }

    pub fn show(&mut self, frame: &mut Frame<'_, '_>) {
        let grid =
            Grid { area: frame.layout.board, flipped: frame.table().player() == Side::Black };
        let gesture = self.hand.point(frame, grid);
        follow_shortcuts(frame);
        grid.draw_squares(&mut frame.ui.draw, frame.scene);
        match self.editor {
            Some(_) => self.edit(frame, grid, gesture),
            None => self.choose(frame, grid, gesture),
        }
    }

    fn edit(&mut self, frame: &mut Frame<'_, '_>, grid: Grid, gesture: Option<Gesture>) {
        let (Some(editor), layout) = (&mut self.editor, &frame.table().lobby().layout) else {
            return;
        };
        gesture.into_iter().for_each(|gesture| editor.act(frame, gesture));
        let dragged = self.hand.dragged(grid).filter(|_| editor.drags());
        if let Some(square) = dragged.map_or(self.hand.pointed(), |(_, over, _)| over) {
            marks::highlight(&mut frame.ui.draw, grid, square, GOLD.faded(0.4));
        }
        grid.draw_layout(&mut frame.ui.draw, layout, dragged.map(|(from, ..)| from), self.arrival);
        if editor.show(frame) {
            self.editor = None;
        }
        if let Some((piece, at)) =
            dragged.and_then(|(from, _, at)| Some((layout.pieces[from.index()]?, at)))
        {
            draw_piece(&mut frame.ui.draw, piece, at, grid.step() * 1.15);
        }
    }

    fn choose(&mut self, frame: &mut Frame<'_, '_>, grid: Grid, gesture: Option<Gesture>) {
        let (table, layout) = (frame.table(), &frame.table().lobby().layout);
        if let Some(Gesture::Tap(square) | Gesture::Hold(square)) = gesture {
            let is_dismissal = self.asked == Some(square) && gesture == Some(Gesture::Tap(square));
            self.asked = Some(square).filter(|_| !is_dismissal);
        }
        let has_piece = |square: &Square| layout.pieces[square.index()].is_some();
        let subject = self.hand.dwelt_on().filter(has_piece).or(self.asked.filter(has_piece));
        subject.into_iter().for_each(|square| {
            marks::highlight(&mut frame.ui.draw, grid, square, GOLD.faded(0.55))
        });
        let targets =
            subject.and_then(|square| Some(Targets::of(&table.lobby().position().ok()?, square)));
        let piece = subject.and_then(|square| layout.pieces[square.index()]);
        let color = marks::dot_color(piece.is_some_and(|piece| piece.side == table.player()));
        let pieces = |draw: &mut DrawList| grid.draw_layout(draw, layout, None, self.arrival);
        targets.unwrap_or_default().draw(&mut frame.ui.draw, grid, color, pieces);

        foes::card(frame);
        let mut panel = frame.layout.panel;
        if choices::actions(frame, &mut panel) {
            (self.editor, self.asked) = (Some(Editor::default()), None);
        }
        let rest = choices::split(&mut panel);
        match (piece, rest) {
            (Some(piece), None) => inspector::show(frame, piece, panel),
            (None, None) => frame.scrolling(panel, &mut choices::armies),
            (piece, Some(rest)) => {
                choices::armies(frame, &mut panel);
                match piece {
                    Some(piece) => inspector::show(frame, piece, rest),
                    None => choices::dealt(frame, rest),
                }
            }
        }
    }

    /// The armies alone, for one who only watches.
    pub fn preview(&self, frame: &mut Frame<'_, '_>, area: Rect) {
        let grid = Grid { area, flipped: frame.table().config().side == Some(Side::Black) };
        grid.draw_squares(&mut frame.ui.draw, frame.scene);
        grid.draw_layout(&mut frame.ui.draw, &frame.scene.rules.lobby().layout, None, self.arrival);
    }
}

fn follow_shortcuts(frame: &mut Frame<'_, '_>) {
    match frame.ui.input.shortcut().filter(|_| frame.is_live) {
        Some(Key::C) => frame.desk.wish(Wish::Copy),
        Some(Key::V) => frame.desk.wish(Wish::Paste),
        _ => {}
    }
}
