//! Dodecaverse's Conquest through its real screens.

use crate::dodecaverse::follow_the_goals;
use crate::rig::*;
use pentacade_core::input::Key;
use pentacade_core::math::vec2;
use pentacade_core::progress::Memory;
use pentacade_core::shell::Launch;
use pentacade_core::ui::Display;

/// Two people and a computer. It is the first person's turn, and the two are at each other's walls.
pub const WAR: &[u8] = include_bytes!("../golden/dodecaverse-conquest-version-1.save");

impl Rig {
    /// At the screen that hides the map.
    pub fn at_war(display: Display) -> Self {
        let mut storage = Memory::default();
        storage.files.insert("dodecaverse-conquest.save".into(), WAR.into());
        let mut rig = Self::on(storage, display, Launch::default());
        rig.click(&["Dodecaverse", "Mode: Conquest", "Continue"]);
        rig
    }

    /// A new game, after these taps in its edit panel.
    fn conquering(display: Display, edits: &[&str]) -> Self {
        let mut rig = Self::new(display, Launch::default());
        rig.click(&["Dodecaverse", "Mode: Conquest", "Edit game", "Tab: Conquest"]);
        rig.click(edits);
        rig.click(&["Apply", "Play"]);
        rig.wait(0.4);
        rig
    }

    fn picture(&self) -> String {
        format!("{:?}", self.shell.draw_list().quads())
    }
}

#[test]
fn by_touch_alone_the_goals_lead_from_the_first_scout_to_the_conquest() {
    let mut rig = Rig::conquering(phone(), &[]);
    let goals = follow_the_goals(&mut rig);
    assert!(goals >= 26 && rig.stat("winner") == 1, "{goals} goals: {}", rig.status());
    assert_eq!(rig.status().draw_allocations, 0);
    rig.click(&["Scores"]);
    assert_eq!(rig.status().scores.len(), 1);
}

#[test]
fn the_map_is_hidden_between_two_peoples_turns() {
    let mut rig = Rig::conquering(desktop(), &["Flame: Person"]);
    for (house, turn) in [("Wave", 1), ("Flame", 1), ("Wave", 2)] {
        let (hash, quads) = (rig.hash(), rig.shell.draw_list().quads().len());
        assert!(rig.stat("turn") == turn && quads < 200 && !rig.has("End turn"), "{quads}");
        rig.press(&[Key::E, Key::Space, Key::Space, Key::R]);
        assert_eq!(rig.hash(), hash, "a key pressed once too often costs nobody a turn");
        rig.click(&[&format!("Play as {house}"), "Castle"]);
        assert!(rig.shell.draw_list().quads().len() > 500);
        rig.click(&["End turn"]);
    }
    rig.click(&["Play as Flame"]);
    assert!(!rig.has("Close"), "the last house's page is gone");
    let mut reopened = rig.reopened();
    reopened.click(&["Dodecaverse", "Continue"]);
    assert!(reopened.has("Play as Flame"));
    reopened.press(&[Key::Enter]);
    assert!(reopened.has("End turn"));
}

#[test]
fn what_one_house_orders_does_not_show_on_the_screen_of_the_next() {
    let orders: [&[&str]; 2] = [
        &["Realm: Roster", "Port 1", "Raise an army", "Confirm", "Split off", "Confirm"],
        &[
            "Realm: Ledger",
            "Food",
            "Back",
            "Realm: Book",
            "Rules",
            "Rules",
            "Realm: Report",
            "The war",
        ],
    ];
    let [one, other] = orders.map(|orders| {
        let mut rig = Rig::at_war(desktop());
        rig.click(&["Play as Wave", "Report"]);
        rig.clicks(orders);
        rig.click(&["Pause", "Options", "Reduced motion", "Close", "Resume", "End turn"]);
        let mut rig = rig.reopened();
        rig.click(&["Dodecaverse", "Continue", "Play as Flame"]);
        let pictures = ["War", "Wave", "Report"].map(|page| {
            rig.clicks(&[page]);
            rig.wait(2.0);
            rig.picture()
        });
        (rig.hash(), pictures)
    });
    assert!(one.0 != other.0 && one.1 == other.1 && one.1[0] != one.1[1]);
}

#[test]
fn an_upright_phone_shows_every_route_from_the_report() {
    let mut rig = Rig::at_war(phone());
    rig.click(&["Play as Wave"]);
    let quads = |rig: &mut Rig| {
        rig.click(&["Report", "Every route", "Close"]);
        rig.wait(3.0);
        rig.shell.draw_list().quads().len()
    };
    assert!(quads(&mut rig) > quads(&mut rig));
}

#[test]
fn a_turn_is_passed_on_as_a_file_and_comes_back() {
    let (mut here, mut there) =
        (Rig::conquering(desktop(), &["Flame: Person"]), Rig::new(phone(), Launch::default()));
    here.click(&["Play as Wave", "End turn", "Send file"]);
    let file = here.host.carried.take().unwrap();
    assert_eq!(file.name, "dodecaverse-turn-1-flame.pentacade");

    there.host.delivery = Some(Ok(file));
    there.wait(0.5);
    there.click(&["Open", "Continue"]);
    assert_eq!(there.hash(), here.hash());
    there.click(&["Play as Flame", "End turn", "Send file"]);

    here.host.carried = there.host.carried.take();
    here.host.carried.as_mut().unwrap().bytes[99] ^= 1;
    here.wait(15.0);
    here.click(&["Open file"]);
    assert!(here.status().notice.unwrap().contains("damaged") && here.stat("turn") == 1);
    here.host.carried.as_mut().unwrap().bytes[99] ^= 1;
    here.click(&["Open file", "Open", "Continue", "Play as Wave"]);
    assert_eq!((here.hash(), here.stat("turn")), (there.hash(), 2));
}

#[test]
fn a_person_joins_a_running_game_from_the_edit_panel() {
    let mut rig = Rig::conquering(desktop(), &["Sun: Person"]);
    rig.end_turns(5);
    rig.click(&["Pause", "Edit game", "Tab: Conquest", "Players more", "Apply"]);
    rig.click(&["Resume"][..usize::from(rig.has("Resume"))]);
    rig.click(&["End turn", "Play as Sun", "Castle"]);
    assert!(rig.has("Rules") && (rig.stat("players"), rig.stat("turn")) == (3, 6));
}

#[test]
fn an_attack_is_ordered_from_its_targets_page_and_reported_after() {
    let mut rig = Rig::at_war(phone());
    rig.click(&["Play as Wave", "War"]);
    let before = rig.hash();
    rig.clicks(&["Flame, a person", "Army", "Confirm"]);
    assert_ne!(rig.hash(), before);
    for _ in 0..8 {
        rig.click(&["End turn", "Play as Flame", "End turn", "Play as Wave"]);
    }
    rig.click(&["War"]);
    assert!(rig.label("1. ").is_some() && rig.stat("buildings") > 21, "{}", rig.status());
}

#[test]
fn a_house_that_cannot_recover_is_told() {
    let mut rig = Rig::conquering(desktop(), &[]);
    // Everybody moves to a Village that nothing feeds.
    rig.tap(vec2(640.0 + 48.0, 360.0));
    rig.clicks(&["Village"]);
    (0..19).for_each(|_| rig.clicks(&["Builders more"]));
    rig.clicks(&["Confirm"]);
    while rig.stat("people") >= 2 {
        assert!(rig.stat("turn") < 400 && rig.goal() != "All hope is lost");
        rig.press(&[Key::E]);
    }
    assert_eq!(rig.goal(), "All hope is lost");
}

#[test]
fn a_long_list_of_choices_is_leafed_through_to_its_end() {
    let mut rig = Rig::at_war(desktop());
    rig.click(&["Play as Wave", "Report"]);
    rig.clicks(&["The war", "Army 62", "Join", "Join"]);
    let choices = |rig: &Rig| -> Vec<_> {
        let is_vehicle = |label: &String| label.ends_with(|it: char| it.is_ascii_digit());
        rig.status().widgets.into_iter().map(|it| it.label).filter(is_vehicle).collect()
    };
    let first = choices(&rig);
    assert_eq!(first.len(), 60);
    rig.clicks(&["Show others"]);
    let rest = choices(&rig);
    assert!(!rest.is_empty() && rest.iter().all(|it| !first.contains(it)), "{rest:?}");
}
