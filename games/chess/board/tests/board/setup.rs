//! Short ways to set out a position and to say what it allows.

use pentacade_chess_board::{Ability, Kind, Layout, Piece, Position, Side, Square};

pub fn square(name: &str) -> Square {
    Square::named(name).unwrap()
}

/// Pieces such as `Ra1=cannon+rider`, Black's in lower case. White is to move, and whoever could
/// castle may.
#[track_caller]
pub fn board(pieces: &str) -> Position {
    let mut layout = Layout::EMPTY;
    for word in pieces.split_whitespace() {
        let (letter, at) = (word.chars().next().unwrap(), square(&word[1..3]));
        let kind = Kind::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase());
        let side = if letter.is_uppercase() { Side::White } else { Side::Black };
        let plain = Piece::new(side, kind.unwrap()).found_on(at);
        let piece = word.split(['=', '+']).skip(1).fold(plain, |piece, tag| match tag {
            "moved" | "unmoved" => Piece { unmoved: tag == "unmoved", ..piece },
            _ => piece.with(Ability::named(tag).unwrap()),
        });
        assert_eq!(layout.pieces[at.index()].replace(piece), None);
    }
    Position::new(&Layout { castling: layout.possible_castling(), ..layout }).unwrap()
}

fn sorted<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut words: Vec<_> = words.collect();
    words.sort();
    words
}

/// Moves are written as UCI does, with spaces between them. The assertions can be chained.
pub trait Expect {
    fn play(&self, moves: &str) -> Position;
    fn permits(&self, moves: &str) -> &Self;
    fn forbids(&self, moves: &str) -> &Self;
    /// The piece on `from` has just these moves, written without that square.
    fn goes(&self, from: &str, ends: &str) -> &Self;
    /// Just these pieces are on the board, written as for [`board`] but without abilities.
    fn holds(&self, pieces: &str) -> &Self;
}

impl Expect for Position {
    #[track_caller]
    fn play(&self, moves: &str) -> Position {
        let mut position = self.clone();
        for text in moves.split_whitespace() {
            position = position.after(position.permits(text).find_move(text).unwrap());
        }
        position
    }

    #[track_caller]
    fn permits(&self, moves: &str) -> &Self {
        for text in moves.split_whitespace() {
            assert!(self.find_move(text).is_some(), "{self} forbids {text}");
        }
        self
    }

    #[track_caller]
    fn forbids(&self, moves: &str) -> &Self {
        for text in moves.split_whitespace() {
            assert!(self.find_move(text).is_none(), "{self} permits {text}");
        }
        self
    }

    #[track_caller]
    fn goes(&self, from: &str, ends: &str) -> &Self {
        let moves: Vec<_> = self.moves().iter().map(|legal| legal.to_string()).collect();
        let found = sorted(moves.iter().filter_map(|text| text.strip_prefix(from)));
        assert_eq!(found, sorted(ends.split_whitespace()), "from {from} in {self}");
        self
    }

    #[track_caller]
    fn holds(&self, pieces: &str) -> &Self {
        let name = |at| {
            let Piece { side, kind, .. } = self.piece_on(at).unwrap();
            let name = format!("{}{at}", kind.letter());
            if side == Side::White { name } else { name.to_lowercase() }
        };
        let names: Vec<_> = self.occupied().into_iter().map(name).collect();
        assert_eq!(sorted(names.iter().map(String::as_str)), sorted(pieces.split_whitespace()));
        self
    }
}
