//! The draws, and mate's place among them.

use crate::reference::squares;
use crate::setup::{Expect, board};
use pentacade_chess_board::{Ability, Ending, Kind, Layout, Piece, Position, Side, Square};

/// The ending after `moves`, before which there must be none.
#[track_caller]
fn ending_after(start: &Position, moves: &str) -> Option<Ending> {
    let (mut position, mut earlier) = (start.clone(), Vec::new());
    for text in moves.split_whitespace() {
        assert_eq!(position.ending(&earlier), None, "{position}");
        earlier.push(position.hash());
        position = position.play(text);
    }
    position.ending(&earlier)
}

fn with_clock(pieces: &str, quiet_turns: u16) -> Position {
    board(pieces).to_string().replace(" 0 1", &format!(" {quiet_turns} 80")).parse().unwrap()
}

#[test]
fn mate_and_stalemate() {
    assert_eq!(ending_after(&Position::start(), "f2f3 e7e5 g2g4 d8h4"), Some(Ending::Checkmate));
    assert_eq!(ending_after(&board("Kh1 Qf2 kh8"), "f2f7"), Some(Ending::Stalemate));
}

#[test]
fn an_effect_can_make_a_mate_or_a_stalemate() {
    assert_eq!(ending_after(&board("Ka2 Qg1 kh8"), "g1g7"), None);
    assert_eq!(ending_after(&board("Ka2 Qg1=shock kh8"), "g1g7"), Some(Ending::Checkmate));
    assert_eq!(ending_after(&board("Ka2 Rg1 Rb7 kh8"), "g1f1"), None);
    assert_eq!(ending_after(&board("Ka2 Rg1=shadow Rb7 kh8"), "g1f1"), Some(Ending::Stalemate));
}

#[test]
fn the_third_time_is_a_repetition() {
    let dance = "g1f3 g8f6 f3g1 f6g8 ".repeat(2);
    assert_eq!(ending_after(&Position::start(), &dance), Some(Ending::Repetition));
    let idle = board("Kh1=sluggard kh8=sluggard Pa2");
    assert_eq!(ending_after(&idle, &"0000 ".repeat(4)), Some(Ending::Repetition));
}

#[test]
fn a_repetition_needs_the_same_rights_unmoved_pawns_and_effects() {
    for (pieces, dance) in [
        ("Ke1 Rh1 ka8", "h1h2 a8b8 h2h1 b8a8 "),
        ("Ke1 Pd2=soldier ka8", "d2c2 a8b8 c2d2 b8a8 "),
        ("Ke1 Pa2 ka8=poi-scent", "e1d1 a8b8 d1e1 b8a8 "),
    ] {
        assert_eq!(ending_after(&board(pieces), &dance.repeat(2)), None, "{pieces}");
    }
}

#[test]
fn en_passant_that_cannot_be_taken_does_not_delay_a_repetition() {
    let moves = format!("d2d4 {}", "e8e7 h1g1 e7e8 g1h1 ".repeat(2));
    assert_eq!(ending_after(&board("Kh1 Pd2 ke8 pe4"), &moves), None);
    assert_eq!(ending_after(&board("Kh1 Re2 Pd2 ke8 pe4"), &moves), Some(Ending::Repetition));
}

#[test]
fn only_a_capture_or_an_advance_stops_the_fifty_moves() {
    let last = with_clock("Kh1=sluggard Pd3=soldier Ra2=ranger Pa4=expendable kh8 nc2", 99);
    for quiet in ["h1g1", "d3e3", "0000"] {
        assert_eq!(ending_after(&last, quiet), Some(Ending::FiftyMoves), "{quiet}");
    }
    for progress in ["d3d4", "a2c2", "a2c2s", "a2a4"] {
        assert_eq!(last.play(progress).quiet_turns(), 0, "{progress}");
    }
}

#[test]
fn a_mate_comes_before_the_fifty_moves() {
    assert_eq!(ending_after(&with_clock("Kg6 Ra1 kh8", 99), "a1a8"), Some(Ending::Checkmate));
}

#[test]
fn the_fifty_moves_count_whole_turns() {
    let last = with_clock("Kh1=rapid Pd3 kh8", 99);
    assert_eq!(ending_after(&last, "h1g1 g1f1"), Some(Ending::FiftyMoves));
    assert_eq!(ending_after(&last, "h1g1 d3d4"), None);
    assert_eq!(last.play("d3d4 h1g1").quiet_turns(), 0);
}

#[test]
fn dead_material() {
    let ending = |pieces| board(pieces).ending(&[]);
    for dead in [
        "Ka1 kh7",
        "Ka1=abomination+rapid kh7=poi-scent",
        "Ka1 kh7 Nd4",
        "Ka1 kh7 Bd4 Be5 bb8",
        "Ka1=rapid kh7=ranger Nd4=nostalgic+chivalry",
    ] {
        assert_eq!(ending(dead), Some(Ending::DeadMaterial), "{dead}");
    }
    for alive in [
        "Ka1 kh7 Pd4",
        "Ka1 kh7 Rd4",
        "Ka1 kh7 Nd4 nd5",
        "Ka1 kh7 Nd4 Ne4",
        "Ka1 kh7 Bd4 bd5",
        "Ka1 kh7 Bd4 nd5",
        "Ka1 kh7 Nd4=sneaker",
        "Ka1 kh7 Bd4=shadow",
        "Ka1=grimace kh7 Bd4",
    ] {
        assert_eq!(ending(alive), None, "{alive}");
    }
}

/// Whether Black is mated in any placing of these three pieces, up to mirroring.
fn is_ever_mate([king, minor, lone_king]: [Piece; 3]) -> bool {
    let corner = squares().filter(|at| at.file() < 4 && at.rank() < 4);
    corner.flat_map(|a| squares().flat_map(move |b| squares().map(move |c| [a, b, c]))).any(|at| {
        let mut layout = Layout { turn: Side::Black, ..Layout::EMPTY };
        for (square, piece) in at.map(Square::index).into_iter().zip([lone_king, king, minor]) {
            layout.pieces[square].get_or_insert(piece);
        }
        Position::new(&layout).is_ok_and(|it| it.in_check() && it.count_moves() == 0)
    })
}

#[test]
fn no_placing_of_dead_material_is_mate() {
    for kind in [Kind::Knight, Kind::Bishop] {
        let plain = [(Side::White, Kind::King), (Side::White, kind), (Side::Black, Kind::King)];
        let mut pieces = plain.map(|(side, kind)| Piece::new(side, kind));
        let is_dead = |pieces: [Piece; 3]| {
            let mut layout = Layout::EMPTY;
            [layout.pieces[0], layout.pieces[1], layout.pieces[62]] = pieces.map(Some);
            Position::new(&layout).unwrap().is_dead()
        };
        for (index, &ability) in (0..3).flat_map(|i| Ability::ALL.iter().map(move |it| (i, it))) {
            let mut more = pieces;
            more[index] = more[index].with(ability);
            if ability.suits(more[index].kind) && is_dead(more) {
                pieces = more;
            }
        }
        // Placings have no pending effects, so dead material must leave none that bind a king.
        for ability in [Ability::Shock, Ability::PoiScent, Ability::Shadow] {
            assert!(pieces.iter().all(|piece| !piece.abilities.has(ability)));
        }
        let [king, minor, lone_king] = pieces;
        assert!(!is_ever_mate(pieces));
        assert!(!is_ever_mate([king, minor, Piece::new(lone_king.side, Kind::King)]));
        assert!(is_ever_mate([king, minor.with(Ability::Ruthless), lone_king]));
    }
}
