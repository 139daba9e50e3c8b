//! The campaign of ChessChaos through its real screens.

use crate::rig::*;
use pentacade_chess_board::{Move, MoveKind, Position};
use pentacade_chess_search::{Level, Limits, Searcher};
use pentacade_core::input::InputEvent::{PointerDown, PointerUp};
use pentacade_core::input::Key;
use pentacade_core::math::Vec2;
use pentacade_core::progress::{Import, Memory, Progress};
use pentacade_core::rules::Outcome;
use pentacade_core::session::{Report, Setup};
use pentacade_core::settings::{Capitalized, Settings};
use pentacade_core::shell::Launch;
use pentacade_core::ui::Display;

pub const SAVE: &str = "chess-campaign.save";
/// In Zugzwang Fen, with a crow and quests under way.
pub const MIDWAY: &[u8] = include_bytes!("../golden/chess-campaign-version-1.save");

impl Rig {
    /// In Pawnshire, past the first tale.
    pub fn setting_out(display: Display) -> Self {
        let mut rig = Self::new(display, Launch::default());
        rig.click(&["ChessChaos", "Play"]);
        rig.wait(0.4);
        rig.click(&["Skip"]);
        rig
    }

    pub fn abroad(save: &[u8], display: Display) -> Self {
        let mut storage = Memory::default();
        storage.files.insert(SAVE.into(), save.into());
        let mut rig = Self::on(storage, display, Launch::default());
        rig.click(&["ChessChaos", "Continue"]);
        rig.wait(0.4);
        rig
    }

    /// Plays a battle well, by taps, until its result is up. Returns whether it was won.
    fn do_battle(&mut self) -> bool {
        let (mut searcher, battles, wins) =
            (Searcher::new(1 << 20), self.stat("battles"), self.stat("wins"));
        while self.stat("battles") == battles {
            if self.stat("your_turn") == 0 {
                self.wait(0.5);
                continue;
            }
            let position: Position = self.position_text().parse().unwrap();
            let mut moves = position.moves();
            let is_aimed = |it: &Move| !position.army(position.turn()).has(it.to());
            moves.retain(|it| {
                *it == Move::PASS || is_aimed(it) && it.kind() != MoveKind::GhostCastle
            });
            let limits = Limits { level: Some(Level::new(7)), moves: &moves, ..Limits::default() };
            searcher.start_within(&position, &[], &limits);
            let (chosen, plies) = (searcher.think(u32::MAX).unwrap().chosen, self.stat("plies"));
            if chosen != Move::PASS {
                self.tap_squares(&format!("{} {}", chosen.from(), chosen.to()));
            }
            if self.stat("plies") == plies {
                self.wait(0.4);
                let answer = match chosen.promotion() {
                    Some(kind) => &Capitalized(kind.name()).to_string(),
                    None if chosen == Move::PASS && position.is_second_move() => "End turn",
                    None if chosen == Move::PASS => "Pass",
                    None if chosen.kind() == MoveKind::Shot => "Shoot",
                    None => "Move",
                };
                self.click(&[answer]);
            }
            assert!(self.stat("plies") > plies, "{chosen} was not played in {position}");
        }
        self.wait(2.5);
        self.stat("wins") > wins
    }

    fn win(&mut self, way_in: &str) {
        for _ in 0..4 {
            self.click(&[way_in]);
            let has_won = self.do_battle();
            self.click(&["Go on"]);
            if has_won {
                return;
            }
        }
        panic!("{way_in} was lost four times");
    }

    /// Follows the banner, and hears out whoever is there.
    fn follow(&mut self) {
        self.click(&["Next step"]);
        self.wait(2.0);
        while let Some(answer) = ["I will", "Thank you"].into_iter().find(|&it| self.has(it)) {
            self.click(&[answer]);
        }
    }
}

#[test]
fn the_banner_leads_a_new_player_through_the_first_region_by_touch() {
    let mut rig = Rig::setting_out(phone());
    rig.follow();
    rig.follow();
    rig.win("Strays");
    rig.follow();
    assert_eq!(rig.stat("quests"), 1);
    let power = rig.stat("power");
    rig.click(&["Eagle", "Piece 13 ", "Teach"]);
    assert!(rig.stat("power") > power && rig.stat("abilities") == 1);
    rig.wait(2.0);
    rig.click(&["Thank you", "I will", "Leave", "Whittling Bench", "Craft 1", "Craft"]);
    rig.click(&["Army", "Field the strongest", "Here"]);
    assert!(!rig.has("Field the strongest") && rig.stat("abilities") >= 2);
    rig.follow();
    rig.click(&["Here", "Root Cellar"]);
    ["Go in", "Go deeper", "Go deeper"].into_iter().for_each(|room| rig.win(room));
    rig.follow();
    assert_eq!(rig.stat("quests"), 4);
    rig.click(&["Here", "Toll Gate"]);
    rig.win("Challenge");
    rig.click(&["World", "Castling Coast"]);
    rig.wait(1.5);
    rig.click(&["Go on", "Go on"]);
    assert!(rig.has("Lighthouse") && rig.stat("region") == 2);
    assert_eq!(rig.status().draw_allocations, 0);
}

#[test]
fn the_ending_is_reached_by_touch_and_the_world_outlasts_it() {
    let setup = Setup::new(1, Settings::new(CHESS.rulebook.settings)).with_bot("master");
    let (mut run, mut save) = (CHESS.rulebook.start(setup), Vec::new());
    let stat = |report: Report, name| report.stats.iter().find(|it| it.0 == name).unwrap().1;
    while !run.finished() {
        if stat(run.report(), "begun") == 0 {
            save = run.save();
        }
        run.run(20, || 0);
    }
    let mut rig = Rig::abroad(&save, phone_on_its_side());
    rig.click(&["Last Square"]);
    rig.win("Challenge");
    assert_eq!(rig.status().game.unwrap().outcome, Outcome::Won);
    let mut rig = rig.reopened();
    rig.click(&["ChessChaos", "Continue"]);
    // Four pages, and the player's record.
    rig.click(&["Go on"; 5]);
    rig.click(&["Loose Squares", "Misrules"]);
    assert_eq!((rig.stat("begun"), rig.stat("region")), (1, 6));
}

#[test]
fn it_can_be_begun_by_keys_alone() {
    let mut rig = Rig::new(desktop(), Launch::default());
    rig.click(&["ChessChaos", "Play"]);
    // Four pages, the banner, Moss's quest, the banner again, and the first enemy.
    rig.press(&[Key::Enter; 8]);
    assert_eq!(rig.stat("begun"), 1);
}

#[test]
fn closing_in_a_battle_resumes_it_and_a_defeat_stays_one() {
    let mut rig = Rig::setting_out(desktop());
    rig.click(&["Far Fields", "Colts"]);
    rig.tap_squares("e2 e3");
    let mut again = rig.reopened();
    again.click(&["ChessChaos", "Continue"]);
    [&mut rig, &mut again].into_iter().for_each(|rig| rig.wait(1.5));
    assert_eq!((again.stat("plies"), again.hash()), (2, rig.hash()));
    assert!(!again.has("Undo") && !again.has("Hint"));
    again.click(&["More", "Resign", "Resign"]);
    let mut rig = again.reopened();
    rig.click(&["ChessChaos", "Continue", "Result", "Go on"]);
    assert_eq!((rig.stat("crows"), rig.stat("battles")), (1, 1));
    assert!(rig.has("Crows"));
    rig.wait(25.0);
    assert!(!rig.awake);
}

#[test]
fn a_piece_is_bought_and_sold_again_at_a_loss_and_the_crows_lead_to_an_easy_fight() {
    let mut rig = Rig::abroad(MIDWAY, desktop());
    rig.click(&["Wick's Punt"]);
    rig.wait(0.5);
    while !rig.has("Buy 1") {
        rig.click(&[if rig.has("Thank you") { "Thank you" } else { "I will" }]);
        rig.wait(0.5);
    }
    let before = rig.stat("coins");
    rig.click(&["Buy 1", "Buy"]);
    let bought = rig.stat("coins");
    rig.click(&["Trade: Sell"]);
    let mut labels = rig.status().widgets.into_iter().map(|it| it.label);
    let spare = labels.rfind(|it| it.starts_with("Sell ")).expect("a piece in reserve");
    rig.click(&[&spare, "Sell"]);
    assert!(bought < rig.stat("coins") && rig.stat("coins") < before);

    let mut rig = Rig::abroad(MIDWAY, desktop());
    rig.click(&["Crows"]);
    rig.wait(2.0);
    assert!(rig.has("Strays"));
}

#[test]
fn a_feat_leads_to_its_site_and_the_roll_of_the_army_to_a_piece() {
    let mut rig = Rig::setting_out(desktop());
    rig.click(&["Clear the dungeon"]);
    assert!(rig.has("Go in"));
    let mut rig = Rig::abroad(MIDWAY, desktop());
    rig.click(&["Army", "Slot 1"]);
    assert!(!rig.has("Slot 1") && rig.has("Piece 8"));
}

#[test]
fn a_tap_within_one_frame_answers_a_speech_and_nothing_behind_it() {
    let mut rig = Rig::setting_out(phone());
    rig.click(&["Next step"]);
    rig.wait(0.5);
    // A lesson is about to appear under the top of the button.
    let at = rig.find("I will") - Vec2::Y * 12.0 * rig.display.density;
    [PointerDown(THUMB, at), PointerUp(THUMB, at)].into_iter().for_each(|it| rig.shell.input(it));
    rig.wait(0.1);
    assert!(rig.has("Sluggard") && !rig.has("Close"));
}

#[test]
fn a_slip_costs_neither_the_campaign_nor_coins() {
    let mut rig = Rig::abroad(MIDWAY, phone());
    let before = rig.hash();
    rig.click(&["Mire's Hut"]);
    let lesson = rig.find("Poi-scent");
    [lesson; 3].into_iter().for_each(|at| rig.tap(at));
    rig.wait(0.5);
    // The dialog, the site, and only then the game.
    rig.press(&[Key::Escape; 2]);
    assert!(rig.has("Black Manor"));
    rig.press(&[Key::Escape]);
    assert!(rig.screen() == "pause" && !rig.has("Restart"));
    rig.click(&["Title screen", "New game"]);
    rig.press(&[Key::Enter]);
    rig.click(&["Continue"]);
    assert_eq!(rig.hash(), before);
}

#[test]
fn each_slot_has_its_own_campaign_and_an_export_has_them_all() {
    let mut rig = Rig::abroad(MIDWAY, desktop());
    let midway = rig.hash();
    rig.click(&["Pause", "Title screen", "Save: Slot 3", "Play", "Skip"]);
    assert_eq!(rig.stat("region"), 1);
    let (fresh, mut rig) = (rig.hash(), rig.reopened());
    rig.click(&["ChessChaos", "Continue"]);
    assert_eq!(rig.hash(), fresh);
    rig.click(&["Pause", "Title screen", "Save: Slot 2"]);
    assert!(!rig.has("Continue"));
    rig.click(&["Save: Slot 1", "Continue"]);
    assert_eq!(rig.hash(), midway);

    let (games, mut progress) = ([CHESS.rulebook], Progress::default());
    let file = progress.export(&mut rig.host.storage, &games);
    let import = Import::parse(&games, &file).unwrap();
    assert_eq!(import.to_string(), "2 games in progress and 0 scores");
}

#[test]
fn a_list_keeps_its_place_across_a_dialog() {
    let mut rig = Rig::abroad(MIDWAY, phone_on_its_side());
    rig.click(&["Mire's Hut"]);
    let area = |rig: &Rig| {
        rig.status().widgets.into_iter().find(|it| it.label == "Poi-scent").unwrap().area
    };
    let at_top = area(&rig);
    rig.press(&[Key::PageDown]);
    rig.wait(2.0);
    let scrolled = area(&rig);
    assert!(scrolled.min.y < at_top.min.y - 10.0);
    rig.click(&["Medals", "Close"]);
    assert!((area(&rig).min.y - scrolled.min.y).abs() < 1.0);
}
