//! Moves in algebraic notation and as UCI writes them.

use crate::setup::{Expect, board};
use pentacade_chess_board::{Ending, Position};

/// Plays a game, each move of which must be the notation of a legal one.
fn replay(game: &str) -> Position {
    game.split_whitespace().fold(Position::start(), |position, text| {
        let chosen =
            position.moves().into_iter().find(|&it| position.notation(it).as_str() == text);
        position.after(chosen.unwrap_or_else(|| panic!("{position} has no {text}")))
    })
}

#[track_caller]
fn assert_written(position: &Position, moves: &str, expected: &str) {
    let write = |text| position.notation(position.find_move(text).expect(text)).to_string();
    assert_eq!(moves.split(' ').map(write).collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn morphys_opera_game() {
    let end = replay(
        "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7
         O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#",
    );
    assert_eq!(end.to_string(), "1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5 b k - 1 17");
}

#[test]
fn anderssens_evergreen_game() {
    let end = replay(
        "e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5 d4 exd4 O-O d3 Qb3 Qf6 e5 Qg6 Re1 Nge7 Ba3 b5 Qxb5 Rb8
         Qa4 Bb6 Nbd2 Bb7 Ne4 Qf5 Bxd3 Qh5 Nf6+ gxf6 exf6 Rg8 Rad1 Qxf3 Rxe7+ Nxe7 Qxd7+ Kxd7 Bf5+
         Ke8 Bd7+ Kf8 Bxe7#",
    );
    assert_eq!(end.ending(&[]), Some(Ending::Checkmate));
}

#[test]
fn the_lasker_trap_underpromotes() {
    let end = replay("d4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2 fxg1=N+");
    assert!(end.in_check());
}

#[test]
fn a_mover_is_named_as_far_as_needed() {
    assert_written(&board("Kh2 kc7 Qh4 Qe4 Qh1"), "e4e1 h1e1 h4e1", "Qee1 Q1e1 Qh4e1");
    assert_written(&board("Ke1 Ne2 Nb1 re8 kh8"), "b1c3", "Nc3");
    assert_written(&board("Kh1 Pd2 kh8 pe4").play("d2d4"), "e4d3", "exd3");
    let pawns = board("Kh1 kh8 Pd3 Pc3=sergeant Pe4=soldier Pe3=sergeant");
    assert_written(&pawns, "d3d4 c3d4 e4d4 e3d4", "d4 cd4 e4d4 e3d4");
}

#[test]
fn abilities_extend_the_notation() {
    let position = board("Ke1=ghost+sluggard Ra2=ranger Re5 na8 kh7");
    assert_written(&position, "a2a8s a2a8 e1e3 0000", "R*a8 Rxa8 O-e3 --");
    assert_written(&board("Kh1 Nd4 kh8 rd8=nostalgic").play("d4f3"), "d8d4", "R~d4");
    assert_written(&board("Ka1 Ra2 Pg3 kh8=barterer pg7 ph7 nd4"), "a2a8", "Ra8+");
}

#[test]
fn uci_writes_castling_in_both_ways() {
    for (pieces, castle, usual) in
        [("Ke1 Rh1 ka8", "e1h1", "e1g1"), ("Kf1 Rh1 ka8", "f1h1", "f1h1")]
    {
        let position = board(pieces);
        let chosen = position.find_move(castle).unwrap();
        assert_eq!(position.uci(chosen, true).as_str(), castle);
        assert_eq!(position.uci(chosen, false).as_str(), usual);
    }
}
