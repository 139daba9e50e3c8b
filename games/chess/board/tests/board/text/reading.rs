//! The liberties that position text may take.

use pentacade_chess_board::Position;

#[track_caller]
fn assert_reads_as(text: &str, tidy: &str) {
    assert_eq!(text.parse::<Position>().map(|it| it.to_string()), Ok(tidy.to_owned()), "{text}");
}

#[test]
fn spacing_case_and_counters_are_free() {
    let board = "4k3/8/8/8/8/8/8/RN2K3";
    let tidy = format!("{board} w - - 0 1 | a1=cannon b1=sneaker+rider");
    for text in [
        tidy.clone(),
        format!("  {board}   w  -  - 0  1   |   a1=cannon    b1=rider+sneaker \r\n"),
        format!("{board}\tw\t-\t-\t0\t1\t|\ta1=cannon\tb1=rider+sneaker"),
        format!("{board} w - -|a1 = cannon b1=rider + sneaker"),
        format!("{board} w - - 0 | b1=rider a1=cannon b1=sneaker+rider"),
        format!("\u{FEFF}{board} W - - 0 0 | a1=Cannon b1=RIDER+Sneaker"),
    ] {
        assert_reads_as(&text, &tidy);
    }
    assert_reads_as(&format!("{board} w - - |"), &format!("{board} w - - 0 1"));
}

#[test]
fn castling_is_read_as_shredder_and_x_fen_write_it() {
    let board = "rr2k2r/8/8/8/8/8/8/R3K1RR w";
    for (field, tidy) in [("HAha", "KQkq"), ("qkQK", "KQkq"), ("GAhb", "GQkb"), ("Gq", "Gq")] {
        assert_reads_as(&format!("{board} {field} -"), &format!("{board} {tidy} - 0 1"));
    }
}

#[test]
fn an_en_passant_square_is_kept_only_if_it_can_be_taken() {
    assert_reads_as("4k3/8/8/8/4P3/8/8/4K3 b - e3", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
    assert_reads_as("4k3/8/8/8/3pP3/8/8/4K3 b - e3", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1");
}

#[test]
fn moved_and_unmoved_are_written_only_where_they_override() {
    let fen = "4k3/8/8/8/8/2PP4/PP6/4K3 w - - 0 1";
    assert_reads_as(
        &format!("{fen} | a2=moved b2=unmoved c3=moved d3=Unmoved"),
        &format!("{fen} | a2=moved d3=unmoved"),
    );
}

#[test]
fn the_largest_counters_do_not_overflow() {
    let position: Position = "4k3/8/8/8/8/8/8/R3K3 b - - 65535 65535".parse().unwrap();
    let next = position.after(position.moves()[0]);
    assert_eq!((next.quiet_turns(), next.move_number()), (u16::MAX, u16::MAX));
}
