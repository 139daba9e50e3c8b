//! Reading position text.

use super::effects::Effects;
use crate::{Ability, Flaw, Kind, Layout, Piece, Position, Side, Square};
use core::str::FromStr;

/// FEN, then optionally `|` and entries such as `a1=cannon+rider`.
impl FromStr for Position {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let text = text.trim_start_matches('\u{FEFF}');
        let (fen, entries) = text.split_once('|').unwrap_or((text, ""));
        let mut fields = fen.split_whitespace();
        let mut field = |name| fields.next().ok_or(Flaw::Missing(name));
        let mut layout = board(field("board")?)?;
        layout.turn = match field("side to move")? {
            "w" | "W" => Side::White,
            "b" | "B" => Side::Black,
            other => return Err(Flaw::Malformed("side to move", other.into(), "w or b")),
        };
        let (castling, skipped) = (field("castling field")?, field("en passant field")?);
        let skipped = (skipped != "-").then(|| {
            Square::named(skipped).ok_or(Flaw::Malformed(
                "en passant field",
                skipped.into(),
                "a square or -",
            ))
        });
        let mut effects = Effects::new(skipped.transpose()?);
        let quiet_turns = counter(fields.next(), "halfmove clock")?;
        let move_number = counter(fields.next(), "move number")?;
        if let Some(extra) = fields.next() {
            return Err(Flaw::Malformed(
                "part of FEN",
                extra.into(),
                "left out, or come after a '|'",
            ));
        }
        read_entries(entries, &mut layout, &mut effects)?;
        // A missing king is the cause, not the castling right that it leaves behind.
        Self::new(&layout)?;
        read_castling(castling, &mut layout)?;

        let mut position = Self::new(&layout)?;
        (position.board.quiet_turns, position.board.move_number) =
            (quiet_turns, move_number.max(1));
        effects.apply(&mut position)?;
        Ok(position)
    }
}

fn board(text: &str) -> Result<Layout, Flaw> {
    let mut layout = Layout::EMPTY;
    match text.split('/').count() {
        8 => {}
        count => return Err(Flaw::RankCount(count)),
    }
    for (rank, row) in (0..8).rev().zip(text.split('/')) {
        let mut file = 0;
        for (index, letter) in row.char_indices() {
            let kind =
                Kind::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase());
            match (kind, letter) {
                _ if file >= 8 => return Err(Flaw::RankLength(rank + 1)),
                (Some(kind), _) => {
                    let (square, side) =
                        (Square::at(file, rank), Side::of(letter.is_ascii_uppercase()));
                    layout.pieces[square.index()] = Some(Piece::new(side, kind).found_on(square));
                    file += 1;
                }
                (None, '1'..='9') => file += letter as u8 - b'0',
                _ => {
                    let found = row[index..index + letter.len_utf8()].into();
                    return Err(Flaw::Malformed("piece", found, "one of PNBRQK, pnbrqk or 1 to 8"));
                }
            }
        }
        if file != 8 {
            return Err(Flaw::RankLength(rank + 1));
        }
    }
    Ok(layout)
}

fn counter(field: Option<&str>, name: &'static str) -> Result<u16, Flaw> {
    field.map_or(Ok(0), |text| {
        text.parse()
            .map_err(|_| Flaw::Malformed(name, text.into(), "a whole number from 0 to 65535"))
    })
}

/// `K` and `Q` mean the outermost rook on their wing, and a file's letter the rook on that file.
fn read_castling(field: &str, layout: &mut Layout) -> Result<(), Flaw> {
    for letter in field.chars().filter(|_| field != "-") {
        let side = Side::of(letter.is_ascii_uppercase());
        let [high, low] = layout.wings(side);
        let rook = match letter.to_ascii_lowercase() {
            'k' => high.into_iter().last(),
            'q' => low.first(),
            file @ 'a'..='h' => (high | low).into_iter().find(|rook| rook.file_letter() == file),
            _ => {
                return Err(Flaw::Malformed(
                    "castling field",
                    field.into(),
                    "-, or letters of KQkq or files",
                ));
            }
        };
        layout.castling |= rook.ok_or(Flaw::NoRook(letter))?.bit();
    }
    Ok(())
}

/// Spaces may stand on either side of any `=` or `+`.
fn read_entries(text: &str, layout: &mut Layout, effects: &mut Effects) -> Result<(), Flaw> {
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let key = word(&mut rest);
        let malformed = Flaw::Malformed("entry", key.into(), "like a1=cannon+rider");
        if !rest.starts_with('=') {
            return Err(malformed);
        }
        loop {
            rest = rest[1..].trim_start();
            match (Square::named(key), word(&mut rest)) {
                (_, "") => return Err(malformed),
                (Some(square), tag) => read_tag(tag, square, layout)?,
                (None, value) => effects.read(key, value)?,
            }
            if !rest.starts_with('+') {
                break;
            }
        }
    }
    Ok(())
}

/// Takes a word, and the spaces after it, off the front of `text`.
fn word<'a>(text: &mut &'a str) -> &'a str {
    let end = text.find(|c: char| c.is_whitespace() || c == '=' || c == '+').unwrap_or(text.len());
    let (word, rest) = text.split_at(end);
    *text = rest.trim_start();
    word
}

fn read_tag(tag: &str, square: Square, layout: &mut Layout) -> Result<(), Flaw> {
    let piece = layout.pieces[square.index()].as_mut().ok_or(Flaw::EmptySquare(square))?;
    match ["moved", "unmoved"].iter().position(|name| name.eq_ignore_ascii_case(tag)) {
        Some(_) if piece.kind != Kind::Pawn => return Err(Flaw::NotAPawn(square)),
        Some(index) => piece.unmoved = index == 1,
        None => *piece = piece.with(Ability::named(tag).ok_or(Flaw::UnknownAbility(tag.into()))?),
    }
    Ok(())
}
