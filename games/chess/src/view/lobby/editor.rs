//! Making a position by hand.

use super::choices;
use crate::rules::Command;
use crate::view::art::{self, DANGER};
use crate::view::desk::{Dialog, Wish};
use crate::view::frame::Frame;
use crate::view::hand::Gesture;
use crate::view::layout::{GAP, ROW, last_row, next_row};
use crate::view::words;
use pentacade_chess_board::{Kind, Piece, Side, Square};
use pentacade_core::draw::{Icon, Paint, TextStyle};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::{Button, TOUCH_TARGET};

const MAX_SWATCH: f32 = 60.0;
const TOOL_GAP: f32 = 4.0;
/// A panel this tall lists the abilities on the board too.
const ROOMY_PANEL: f32 = 400.0;

/// What a tap on the board does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Brush {
    /// Opens a piece's abilities.
    #[default]
    Hand,
    Eraser,
    Piece(Side, Kind),
}

#[derive(Default)]
pub struct Editor {
    brush: Brush,
}

impl Editor {
    /// Whether a drag carries a piece.
    pub fn drags(&self) -> bool {
        self.brush != Brush::Eraser
    }

    pub fn act(&self, frame: &mut Frame<'_, '_>, gesture: Gesture) {
        let layout = &frame.table().lobby().layout;
        let on = |square: Square| layout.pieces[square.index()];
        let mut put = |square, piece| frame.commands.push(Command::put(square, piece));
        match (gesture, self.brush) {
            (Gesture::Hold(square), _) | (Gesture::Tap(square), Brush::Hand)
                if on(square).is_some() =>
            {
                frame.desk.dialog = Some(Dialog::Outfit(square));
            }
            (Gesture::Tap(square), Brush::Eraser) if on(square).is_some() => put(square, None),
            (Gesture::Tap(square), Brush::Piece(side, kind)) => {
                let is_there =
                    on(square).is_some_and(|piece| (piece.side, piece.kind) == (side, kind));
                // A side has one king, so that is moved and not copied.
                let king =
                    layout.find(side, kind).first().filter(|_| kind == Kind::King && !is_there);
                king.into_iter().for_each(|king| put(king, None));
                let piece = king.and_then(on).unwrap_or(Piece::new(side, kind).found_on(square));
                put(square, Some(piece).filter(|_| !is_there));
            }
            (Gesture::Drop(from, to), _) if self.drags() && on(from).is_some() => {
                put(from, None);
                to.into_iter().for_each(|to| put(to, on(from).map(|piece| piece.found_on(to))));
            }
            _ => {}
        }
    }

    /// Returns whether the player is done.
    pub fn show(&mut self, frame: &mut Frame<'_, '_>) -> bool {
        self.advise(frame);
        let mut panel = frame.layout.panel;
        let foot = last_row(&mut panel, ROW + 2.0);
        if panel.height() < ROOMY_PANEL {
            frame.scrolling(panel, &mut |frame, column| self.palette(frame, column));
        } else {
            self.palette(frame, &mut panel);
            panel.cut_top(GAP);
            choices::dealt(frame, panel);
        }
        let tool = |index| foot.column(index, 5, TOOL_GAP);
        if frame.tool(tool(0), Icon::TRASH, "Clear", true) {
            frame.commands.push(Command::Clear);
        }
        if frame.tool(tool(1), Icon::COPY, "Copy", frame.table().lobby().position().is_ok()) {
            frame.desk.wish(Wish::Copy);
        }
        if frame.tool(tool(2), Icon::PASTE, "Paste", true) {
            frame.desk.wish(Wish::Paste);
        }
        frame.button(
            Rect { max: foot.max, ..tool(3) },
            Button::new("Done").with_icon(Icon::CHECK).primary(),
        )
    }

    /// The head card: what is wrong with the position, or else what the brush does.
    fn advise(&self, frame: &mut Frame<'_, '_>) {
        let (mut area, theme) = (frame.layout.head, frame.ui.theme);
        frame.card(area);
        let advice = match self.brush {
            Brush::Hand => "Pick a piece on the board to give it abilities. Drag it to move it.",
            Brush::Eraser => "Pick pieces on the board to remove them.",
            Brush::Piece(..) => "Pick squares to put this piece on.",
        };
        let flaw = frame.table().lobby().position().err();
        let (icon, color) = if flaw.is_some() {
            (Icon::WARNING, DANGER.lighter(0.25))
        } else {
            (Icon::PENCIL, theme.accent)
        };
        frame.ui.draw.icon(icon, area.cut_left(42.0).center(), 20.0, color);
        area.cut_right(GAP);
        let text = match &flaw {
            Some(flaw) => format_args!("Not yet playable: {}.", *flaw),
            None => format_args!("{advice}"),
        };
        let sizes = [14.0, 12.0, 10.5].map(|size| TextStyle::regular(size, theme.text));
        let style = sizes
            .into_iter()
            .find(|style| style.height(text, area.width()) <= area.height())
            .unwrap_or(sizes[2]);
        frame.ui.draw.paragraph(
            text,
            area.middle(vec2(area.width(), style.height(text, area.width()))),
            style,
        );
    }

    fn palette(&mut self, frame: &mut Frame<'_, '_>, column: &mut Rect) {
        let height = (column.width() / 6.0 - TOOL_GAP).clamp(TOUCH_TARGET, MAX_SWATCH);
        let brushes = next_row(column, ROW);
        for (index, (brush, icon, name)) in
            [(Brush::Hand, Icon::TOUCH, "Abilities"), (Brush::Eraser, Icon::CLOSE, "Erase")]
                .into_iter()
                .enumerate()
        {
            let button = Button::new(name).with_icon(icon);
            if frame.button(
                brushes.column(index, 2, TOOL_GAP),
                if self.brush == brush { button.primary() } else { button },
            ) {
                self.brush = brush;
            }
        }
        for side in Side::BOTH {
            let row = column.cut_top(height);
            column.cut_top(if side == Side::White { TOOL_GAP } else { GAP });
            for (index, kind) in Kind::ALL.into_iter().enumerate() {
                self.swatch(frame, side, kind, row.column(index, 6, TOOL_GAP));
            }
        }
        let (row, mut turn) = (column.cut_top(ROW), frame.table().lobby().layout.turn as usize);
        if frame.choice(row, "First move", &["White to move", "Black to move"], &mut turn) {
            frame.commands.push(Command::SwapTurn);
        }
    }

    fn swatch(&mut self, frame: &mut Frame<'_, '_>, side: Side, kind: Kind, area: Rect) {
        let (theme, brush) = (frame.ui.theme, Brush::Piece(side, kind));
        let name = words::short(format_args!("{side} {}", kind.name()));
        let response = frame.is_live.then(|| frame.ui.clickable(name, area));
        if response.is_some_and(|response| response.clicked) {
            self.brush = if self.brush == brush { Brush::Hand } else { brush };
        }
        // Each side's pieces stand on what shows them best.
        let pale = [0.1, 0.6][side as usize];
        let fill = theme.raised.lighter(pale + 0.14 * response.map_or(0.0, |it| it.lit));
        frame.ui.draw.rect(area, 8.0, if self.brush == brush { theme.accent } else { fill });
        if self.brush == brush {
            frame.ui.draw.rect(area, 8.0, Paint::outline(theme.text, 2.0));
        }
        frame.ui.draw.sprite(art::piece(side, kind).within(area.inset(3.0)));
        response.into_iter().for_each(|response| frame.ui.focus_ring(response, area, 8.0));
    }
}
