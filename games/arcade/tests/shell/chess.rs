//! ChessChaos through its real screens.

use crate::rig::*;
use pentacade_chess_board::Position;
use pentacade_core::input::InputEvent::{
    self, KeyDown, KeyUp, PointerDown, PointerMove, PointerUp,
};
use pentacade_core::input::Key;
use pentacade_core::math::Vec2;
use pentacade_core::progress::Memory;
use pentacade_core::session::Setup;
use pentacade_core::settings::{Settings, Value};
use pentacade_core::shell::Launch;
use pentacade_core::ui::Display;

pub const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";
pub const SHOT: &str = "4k3/8/2p5/3r4/8/1B6/7P/4K3 w - - | b3=ranger";

impl Rig {
    /// In the lobby.
    pub fn at_chess(display: Display) -> Self {
        let mut rig = Self::new(display, Launch::default());
        rig.click(&["ChessChaos", "Mode: Free", "Play"]);
        rig.wait(0.3);
        rig
    }

    /// A game of two friends, or against level 2, from a pasted position.
    pub fn from_position(display: Display, text: &str, is_hot_seat: bool) -> Self {
        let mut rig = Self::at_chess(display);
        rig.host.clipboard = text.into();
        rig.click(&["Opponent", "A friend"][..2 * usize::from(is_hot_seat)]);
        rig.click(&["Editor", "Paste", "Done", "Start"]);
        rig
    }

    /// With White at the bottom.
    fn square(&self, name: &str) -> Vec2 {
        let board = self.status().widgets.into_iter().find(|it| it.label == "Board").unwrap().area;
        let [file, rank] = [0, 1].map(|index| f32::from(name.as_bytes()[index] - b"a1"[index]));
        board.at((file + 0.5) / 8.0, (7.5 - rank) / 8.0)
    }

    pub fn tap_squares(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.tap(self.square(name)));
    }

    fn drag(&mut self, from: &str, to: &str) {
        let (id, from, to) = (self.pointer, self.square(from), self.square(to));
        self.send(&[PointerDown(id, from), PointerMove(id, from.midpoint(to)), PointerUp(id, to)]);
    }

    pub fn position_text(&mut self) -> String {
        self.click(&["More", "Copy position"]);
        self.host.clipboard.clone()
    }
}

#[test]
fn pieces_move_by_taps_by_dragging_and_by_keys() {
    for display in [desktop(), phone()] {
        let mut rig = Rig::at_chess(display);
        rig.click(&[
            "Opponent",
            "A friend",
            "Abilities each less",
            "Abilities each less",
            "Abilities each less",
            "Start",
        ]);
        rig.tap_squares("e2 e4");
        rig.drag("e7", "e5");
        rig.drag("g1", "g3");
        assert_eq!(rig.stat("plies"), 2, "a knight cannot go there");
        rig.tap_squares("g1");
        rig.press(&[Key::Up, Key::Right, Key::Enter, Key::Up, Key::Left, Key::Enter]);
        assert_eq!(
            rig.position_text(),
            "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPPBPPP/RNBQK1NR b KQkq - 1 2"
        );
    }
}

#[test]
fn a_flipped_board_takes_taps_the_other_way_round() {
    let mut rig = Rig::from_position(desktop(), MATE_IN_ONE, true);
    rig.click(&["Flip"]);
    rig.tap_squares("h8 h7");
    assert!(rig.position_text().starts_with("6k1/5ppp/8/8/8/8/R7/4K3 b"));
}

#[test]
fn the_player_chooses_a_promotion_and_whether_to_shoot() {
    let mut rig = Rig::from_position(phone(), "7k/P6p/8/8/8/8/8/4K3 w - -", true);
    rig.tap_squares("a7 a8");
    rig.send(&[InputEvent::Back]);
    assert_eq!((rig.screen(), rig.stat("plies")), ("play", 0));
    rig.tap_squares("a8");
    rig.click(&["Knight"]);
    assert!(rig.position_text().starts_with("N6k/7p/"));

    for (choice, board) in [("Shoot", "4k3/8/2p5/8/8/1B6/"), ("Move", "4k3/8/2p5/3B4/8/8/")] {
        let mut rig = Rig::from_position(desktop(), SHOT, true);
        rig.drag("b3", "d5");
        rig.click(&[choice]);
        assert!(rig.position_text().starts_with(board));
    }
}

#[test]
fn the_panel_keeps_its_words_while_a_move_is_chosen() {
    let mut rig = Rig::from_position(phone(), SHOT, true);
    rig.tap_squares("b3");
    rig.wait(0.5);
    let before = rig.shell.draw_list().quads().len();
    rig.tap_squares("d5");
    rig.wait(0.5);
    assert!(rig.has("Shoot") && !rig.has("About ranger"));
    assert!(rig.shell.draw_list().quads().len() > before);
}

#[test]
fn a_turn_can_be_passed_or_ended_early() {
    let mut rig =
        Rig::from_position(phone(), "4k3/p7/8/8/8/8/P7/4K3 w - - | e1=rapid e8=sluggard", true);
    assert!(!rig.has("End turn") && !rig.has("Pass"));
    rig.tap_squares("a2 a3");
    rig.click(&["End turn", "Pass"]);
    assert_eq!(rig.stat("plies"), 3);
}

#[test]
fn an_enemy_explains_itself_to_a_resting_mouse_and_to_a_held_finger() {
    let text = "r3k3/8/8/8/8/8/7P/1N2K3 w - - | a8=cannon+shadow";
    let mut rig = Rig::from_position(desktop(), text, false);
    assert!(!rig.has("About cannon"));
    rig.send(&[PointerMove(rig.pointer, rig.square("a8"))]);
    assert!(rig.has("About cannon") && rig.has("About shadow"));

    let mut rig = Rig::from_position(phone(), text, false);
    rig.send(&[PointerDown(THUMB, rig.square("a8"))]);
    rig.wait(0.6);
    rig.send(&[PointerUp(THUMB, rig.square("a8"))]);
    rig.click(&["About cannon"]);
    assert!(rig.has("Next ability") && !rig.has("Pause"));
}

#[test]
fn looking_back_changes_nothing_and_undo_does() {
    let mut rig = Rig::from_position(desktop(), SHOT, false);
    let start = rig.position_text();
    rig.tap_squares("h2 h3");
    rig.wait(1.0);
    rig.click(&["Earlier"]);
    rig.press(&[Key::Left]);
    assert_eq!((rig.position_text(), rig.stat("plies")), (start.clone(), 2));
    rig.click(&["Undo"]);
    assert_eq!((rig.position_text(), rig.stat("plies")), (start, 0));
}

#[test]
fn the_editor_places_moves_and_outfits_pieces() {
    let mut rig = Rig::at_chess(phone());
    rig.click(&["Editor", "Clear"]);
    for (piece, squares) in
        [("White king", "d4 e1"), ("Black king", "d8 e8"), ("White pawn", "a2 b2 b2")]
    {
        rig.click(&[piece]);
        rig.tap_squares(squares);
    }
    rig.click(&["Abilities"]);
    rig.drag("a2", "c3");
    rig.tap_squares("c3");
    rig.click(&[
        "Charger",
        "Soldier",
        "Eagle",
        "Has not moved yet",
        "Close",
        "First move: Black to move",
        "Copy",
    ]);
    assert_eq!(rig.host.clipboard, "4k3/8/8/8/8/2P5/8/4K3 b - - 0 1 | c3=soldier+eagle+unmoved");
}

#[test]
fn pasted_nonsense_is_explained_and_changes_nothing() {
    for (text, cause) in [
        ("", "no text to paste"),
        ("8/8/8/8/8/8/8/K7 w - -", "Black has no king"),
        ("<b>", "8 ranks"),
    ] {
        let mut rig = Rig::at_chess(desktop());
        let before = rig.hash();
        rig.host.clipboard = text.into();
        // All at once, as on a slow machine.
        let keys =
            [KeyDown(Key::LeftControl), KeyDown(Key::V), KeyUp(Key::V), KeyUp(Key::LeftControl)];
        keys.into_iter().for_each(|event| rig.shell.input(event));
        rig.wait(0.1);
        assert!(rig.status().notice.unwrap().contains(cause), "{text}");
        assert_eq!(rig.hash(), before);
    }
}

#[test]
fn every_ability_has_a_page_whose_example_can_be_set_up() {
    let mut rig = Rig::at_chess(desktop());
    rig.click(&["Abilities", "Ghost"]);
    rig.click(&["Next ability"; 33]);
    rig.click(&["Set it up", "Start"]);
    assert!(rig.position_text().ends_with("d2=ghost"));
    assert_eq!(rig.status().draw_allocations, 0);
}

#[test]
fn a_game_is_exported_and_copied_as_pgn() {
    let mut rig = Rig::from_position(phone(), MATE_IN_ONE, false);
    rig.tap_squares("a1 a8");
    rig.click(&["More", "Export PGN", "More", "Copy PGN"]);
    let file = rig.host.carried.clone().unwrap();
    assert_eq!(file.name, "chesschaos-20261201.pgn");
    assert!(file.bytes.ends_with(b"1. Ra8# 1-0\n") && file.bytes == rig.host.clipboard.as_bytes());
}

#[test]
fn a_win_earns_a_star_and_leads_to_the_next_opponent_who_is_remembered() {
    let mut settings = Settings::new(CHESS.rulebook.settings);
    settings.set("mode", &Value::Text("free".into())).unwrap();
    let mut run = CHESS.rulebook.start(Setup::new(1, settings).with_bot("master"));
    let mut storage = Memory::default();
    while !run.finished() {
        storage.files.insert("chess-free.save".into(), run.save());
        run.step();
    }
    let mut rig = Rig::on(storage, desktop(), Launch::default());
    rig.click(&["ChessChaos", "Mode: Free", "Continue"]);
    let position: Position = rig.position_text().parse().unwrap();
    let mate = position
        .moves()
        .into_iter()
        .find(|&legal| position.notation(legal).ends_with('#'))
        .unwrap();
    rig.tap_squares(&format!("{} {}", mate.from(), mate.to()));
    rig.click(&["Queen"][..usize::from(rig.has("Queen"))]);
    rig.wait(2.5);
    rig.click(&["Next: Moss"]);
    // A profile's payload starts with its lessons.
    assert_eq!(rig.host.storage.files["chess.profile"][24], 0b10);
    let mut rig = rig.reopened();
    rig.click(&["ChessChaos", "New game", "New game"]);
    assert_eq!((rig.stat("level"), rig.stat("begun")), (3, 0));
}

#[test]
fn resigning_and_dealing_over_ones_own_position_are_asked_about() {
    let mut rig = Rig::from_position(phone(), MATE_IN_ONE, false);
    rig.click(&["More", "Resign", "Cancel"]);
    assert_eq!(rig.stat("your_turn"), 1);
    rig.click(&["More", "Resign", "Resign"]);
    rig.wait(2.5);
    rig.click(&["New game", "Deal", "Cancel"]);
    assert_eq!(rig.stat("pieces"), 6);
    rig.click(&["Deal", "Deal"]);
    assert_eq!(rig.stat("pieces"), 32);
}

#[test]
fn closing_while_the_computer_thinks_loses_nothing() {
    let mut rig = Rig::from_position(desktop(), SHOT, false);
    rig.tap_squares("h2 h3");
    let mut again = rig.reopened();
    again.click(&["ChessChaos", "Continue"]);
    [&mut rig, &mut again].into_iter().for_each(|rig| rig.wait(1.5));
    assert_eq!((again.stat("plies"), again.hash()), (2, rig.hash()));
}

#[test]
fn the_program_stays_awake_while_the_computer_thinks_and_no_longer() {
    let mut rig = Rig::at_chess(desktop());
    rig.click(&["Opponent", "9. The Maw", "Side: Black", "Start"]);
    rig.wait(1.0);
    assert!(rig.awake && rig.stat("plies") == 0);
    rig.wait(5.0);
    assert!(!rig.awake && rig.stat("plies") == 1);
}

#[test]
fn the_result_keeps_its_buttons_in_sight_and_then_comes_to_rest() {
    let mut rig = Rig::from_position(phone_on_its_side(), MATE_IN_ONE, false);
    rig.tap_squares("a1 a8");
    rig.wait(4.0);
    assert!(rig.awake && rig.has("Rematch"));
    assert!(rig.status().widgets.iter().all(|it| it.visible.height() == it.area.height()));
    rig.wait(4.0);
    assert!(!rig.awake);
}

#[test]
fn a_game_can_be_started_and_left_by_keys_alone() {
    let mut rig = Rig::at_chess(desktop());
    rig.press(&[Key::Enter]);
    assert_eq!(rig.stat("begun"), 1);
    rig.press(&[Key::M, Key::Escape]);
    assert!(rig.screen() == "play" && rig.has("Board"));
    rig.press(&[Key::M, Key::Down, Key::Down, Key::Right, Key::Enter]);
    assert_eq!(rig.stat("begun"), 0);
}
