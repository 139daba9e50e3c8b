//! Score tables: one for each set of rules.

use crate::rig::*;
use pentacade_core::shell::Launch;

/// The points in each table, as the scores page pages through them.
fn tables(rig: &mut Rig) -> Vec<Vec<u32>> {
    rig.click(&["Pause", "Scores"]);
    let mut tables = vec![rig.status().scores];
    while rig.has("Next table") {
        rig.click(&["Next table"]);
        if rig.status().scores == tables[0] {
            break;
        }
        tables.push(rig.status().scores);
    }
    rig.click(&["Close", "Resume"]);
    tables
}

fn points(rig: &Rig) -> u32 {
    rig.stat("score") as u32
}

#[test]
fn finished_and_abandoned_games_are_entered_once_best_first() {
    let mut rig = Rig::merging(desktop(), "Garden");
    rig.play_merge(20);
    let abandoned = points(&rig);
    rig.click(&["Restart", "New game"]);
    rig.finish_merge();
    let finished = points(&rig);
    assert!(finished > abandoned && abandoned > 0);

    let mut rig = rig.reopened();
    rig.host.days_passed = 1;
    rig.click(&["Pixel Merge Mania", "Play"]);
    assert_eq!(tables(&mut rig), [[finished, abandoned]]);
}

#[test]
fn a_table_keeps_the_ten_best() {
    let (mut rig, mut all) = (Rig::merging(desktop(), "Classic"), Vec::new());
    for game in 0..13 {
        rig.host.seed += 1;
        rig.play_merge(22 + game);
        all.push(points(&rig));
        rig.click(&["Restart", "New game"]);
    }
    all.sort_by(|a, b| b.cmp(a));
    assert_eq!(tables(&mut rig), [&all[..10]]);
}

#[test]
fn a_game_edited_on_the_way_tops_no_table() {
    let mut rig = Rig::merging(desktop(), "Garden");
    rig.play_merge(20);
    let standard = points(&rig);
    rig.click(&["Pause", "Edit game", "Grid size more", "Apply", "Carry on", "Resume"]);
    rig.play_merge(40);
    rig.click(&["Pause", "Edit game", "Grid size less", "Apply", "Resume"]);

    let mut rig = rig.reopened();
    rig.click(&["Pixel Merge Mania", "Continue"]);
    rig.finish_merge();
    assert!(points(&rig) > standard);
    assert_eq!(tables(&mut rig), [[standard]]);
}

#[test]
fn new_rules_get_a_table_and_a_new_look_does_not() {
    let mut rig = Rig::merging(desktop(), "Garden");
    rig.play_merge(15);
    rig.click(&[
        "Pause",
        "Edit game",
        "Tab: Look",
        "Cells colour",
        "Mint",
        "Done",
        "Apply",
        "Resume",
    ]);
    rig.play_merge(25);
    let standard = points(&rig);
    rig.click(&["Pause", "Edit game", "Grid size less", "Apply", "New game"]);
    rig.finish_merge();
    assert_eq!(rig.stat("items"), 16);
    let edited = points(&rig);
    assert_eq!(tables(&mut rig), [[edited], [standard]]);
}

#[test]
fn each_day_has_its_own_table() {
    let mut rig = Rig::merging(desktop(), "Daily");
    rig.finish_merge();
    let yesterday = points(&rig);
    rig.host.days_passed = 1;
    rig.click(&["Play again"]);
    assert_eq!(tables(&mut rig), [vec![], vec![yesterday]]);
}

#[test]
fn a_life_in_era_is_entered_when_it_ends() {
    let mut rig = Rig::playing(desktop(), Launch::default());
    rig.gather_xp();
    rig.wait_for_death();
    let mut rig = rig.reopened();
    rig.click(&["Era.io", "Continue"]);
    rig.wait(1.0);
    rig.click(&["Rise again"]);
    assert_eq!(rig.stat("alive"), 1);
    assert!(matches!(tables(&mut rig)[0][..], [xp] if xp >= 10));
}

#[test]
fn a_board_laid_out_under_other_rules_does_not_carry_over_for_want_of_a_score() {
    let mut rig = Rig::merging(desktop(), "Classic");
    rig.click(&["Pause", "Edit game", "Items to merge more", "Items to merge more", "Apply"]);
    rig.play_merge(3);
    rig.click(&["Pause", "Edit game", "Reset", "Apply"]);
    assert_eq!((rig.screen(), rig.stat("items")), ("play", 0));
}
