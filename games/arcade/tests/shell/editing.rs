//! Names, colours and limits in the edit panel.

use crate::rig::*;
use pentacade_core::input::InputEvent::Text;
use pentacade_core::input::Key;
use pentacade_core::settings::Settings;

fn editing(tab: &str) -> Rig {
    let mut rig = Rig::merging(phone(), "Garden");
    rig.click(&["Pause", "Edit game", tab]);
    rig
}

/// The settings of the saved game, once the draft has been applied.
fn applied(mut rig: Rig) -> Settings {
    rig.click(&["Apply"]);
    let file = &rig.host.storage.files["merge-garden.save"];
    MERGE.rulebook.load(file, None).unwrap().settings().clone()
}

fn type_in(rig: &mut Rig, text: &str) {
    text.chars().for_each(|character| rig.shell.input(Text(character)));
    rig.wait(0.3);
}

#[test]
fn a_typed_name_stays_text() {
    let mut rig = editing("Tab: Items");
    rig.click(&["Tier 2 name"]);
    type_in(&mut rig, " <b>Pousse \"é\"x");
    rig.press(&[Key::Backspace, Key::Enter]);
    assert_eq!(applied(rig).text("tier_names", 1).to_string(), "<b>Pousse \"é\"");
}

#[test]
fn a_name_is_typed_by_touch_alone() {
    let mut rig = editing("Tab: Items");
    rig.click(&["Tier 1 name", "B", "l", "x", "Backspace", "123", "àé", "é", "Space", "Ø", "Done"]);
    assert_eq!(applied(rig).text("tier_names", 0).to_string(), "Blé Ø");
}

#[test]
fn a_name_that_cannot_be_kept_is_refused_with_the_reason() {
    let mut rig = editing("Tab: Items");
    rig.click(&["Tier 1 name", "Backspace", "Done"]);
    assert_eq!(rig.status().notice.unwrap(), "Type at least one character.");
    type_in(&mut rig, "種");
    assert!(rig.status().notice.unwrap().starts_with("Only Latin letters"));
    type_in(&mut rig, &"x".repeat(500));
    assert_eq!(rig.status().notice.unwrap(), "There is room for 24 characters.");
    rig.click(&["Done"]);
    assert_eq!(applied(rig).text("tier_names", 0).to_string(), "x".repeat(24));
}

#[test]
fn the_panel_keeps_to_the_limits() {
    for (way, grid, count, tiers, dealt) in [("less", 3, 2, 5, [1, 2]), ("more", 8, 4, 8, [3, 4])] {
        let mut rig = editing("Tab: Rules");
        for stepper in ["Grid size", "Items to merge", "Lowest", "Highest"] {
            rig.click(&[format!("{stepper} {way}").as_str(); 6]);
        }
        rig.click(&["Tab: Items"]);
        rig.click(&[format!("How many {way}").as_str(); 6]);
        let settings = applied(rig);
        let whole = |key| settings.whole(key);
        assert_eq!((whole("grid_size"), whole("merge_count")), (grid, count));
        assert_eq!(
            (settings.length("tier_names"), settings.list("spawn_tiers")),
            (tiers, &dealt[..])
        );
    }
}

#[test]
fn a_colour_comes_from_the_palette_or_the_sliders_and_the_panel_keeps_its_place() {
    let mut rig = editing("Tab: Look");
    let before = rig.find("Buttons colour");
    rig.click(&["Buttons colour", "Navy", "Done"]);
    assert!(rig.find("Buttons colour").distance(before) < 1.0);
    rig.click(&["Score colour", "White", "Lightness less", "Done"]);
    let settings = applied(rig);
    assert_eq!(
        (settings.whole("button_color"), settings.whole("score_color")),
        (0x232B5C, 0xF2F2F2)
    );
}

#[test]
fn rules_chosen_on_the_title_screen_wait_for_the_next_game() {
    let mut rig = Rig::merging(phone(), "Garden");
    rig.click(&["Pause", "Title screen", "Edit game", "Grid size more", "Apply"]);
    assert!(rig.status().notice.unwrap().ends_with("The new rules start with your next game."));
    rig.click(&[
        "Continue",
        "Pause",
        "Edit game",
        "Tab: Look",
        "Button style: Pill",
        "Apply",
        "Resume",
    ]);
    assert_eq!(rig.cells().len(), 25);
    rig.click(&["Restart"]);
    assert_eq!(rig.cells().len(), 36);
}
