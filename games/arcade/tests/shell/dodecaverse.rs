//! Dodecaverse through its real screens.

use crate::rig::*;
use pentacade_core::input::InputEvent::*;
use pentacade_core::input::{Key, PointerId};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::progress::Memory;
use pentacade_core::shell::Launch;
use pentacade_core::ui::Display;

/// The steward's, with a Research Station built.
pub const REALM: &[u8] = include_bytes!("../golden/dodecaverse-version-1.save");

impl Rig {
    /// A person's game, just begun.
    pub fn settling(display: Display) -> Self {
        let mut rig = Self::new(display, Launch::default());
        rig.click(&["Dodecaverse", "Play"]);
        rig
    }

    pub fn in_realm(save: &[u8], display: Display) -> Self {
        let mut storage = Memory::default();
        storage.files.insert("dodecaverse-escape.save".into(), save.into());
        let mut rig = Self::on(storage, display, Launch::default());
        rig.click(&["Dodecaverse", "Continue"]);
        rig
    }

    /// The last widget's label that starts with `start`. The panel's come after the bars'.
    pub fn label(&self, start: &str) -> Option<String> {
        self.status().widgets.into_iter().map(|it| it.label).rfind(|it| it.starts_with(start))
    }

    /// Drags the panel's list until the widget is in sight, and taps it.
    pub fn click_in_panel(&mut self, start: &str) {
        for _ in 0..200 {
            let widgets = self.status().widgets;
            let exact = widgets.iter().rfind(|it| it.label == start);
            let widget = exact.or(widgets.iter().rfind(|it| it.label.starts_with(start)));
            let widget = widget.unwrap_or_else(|| panic!("no {start} in {}", self.status()));
            if widget.visible.height() >= 20.0 * self.display.density {
                return self.tap(widget.visible.center());
            }
            let close = widgets.iter().find(|it| it.label == "Close").unwrap().area;
            let grip = close.at(0.0, 2.0);
            let pull = (grip.y - widget.area.min.y) * Vec2::Y;
            self.send(&[PointerDown(self.pointer, grip), PointerMove(self.pointer, grip + pull)]);
            self.wait(0.3);
            self.send(&[PointerUp(self.pointer, grip + pull)]);
        }
        panic!("{start} cannot be scrolled to");
    }

    pub fn clicks(&mut self, starts: &[&str]) {
        starts.iter().for_each(|start| self.click_in_panel(start));
    }

    pub fn goal(&self) -> String {
        self.label("Goal: ").map_or(String::new(), |label| label["Goal: ".len()..].into())
    }

    pub fn close_panel(&mut self) {
        self.click(&["Close"][..usize::from(self.has("Close") && self.has("End turn"))]);
    }

    pub fn end_turns(&mut self, count: usize) {
        let at = self.find("End turn");
        (0..count)
            .for_each(|_| self.send(&[PointerDown(self.pointer, at), PointerUp(self.pointer, at)]));
    }

    fn area_of(&self, label: &str) -> Rect {
        self.status().widgets.into_iter().find(|it| it.label == label).expect(label).area
    }

    fn marked_tile(&self) -> Rect {
        self.area_of("Marked tile")
    }
}

/// What a player who reads each goal taps, once the goal's tile is open.
fn taps_for(goal: &str) -> Vec<&str> {
    let built = goal.strip_prefix("Build a ");
    let taps: &[&str] = match goal {
        "Gather wood" | "Gather iron" | "Gather stone" => &[goal],
        "Keep the Village fed"
        | "Feed the Sawmill"
        | "Feed every Village"
        | "Feed the Quarry"
        | "Feed the far Quarry"
        | "Feed the new Village" => &["Supply food"],
        "Staff the Castle" => &["Supply people", "Supply food"],
        "Saw planks" => &["Supply wood", "Supply food"],
        "Staff every Farm" => &["Supply people"; 2],
        "Grow cotton" => &["Grow cotton"],
        "Weave cloth" => &["Weave cotton", "Supply cotton"],
        "Stock the Port" => &[
            "Supply wood",
            "Supply cloth",
            "Supply planks",
            "Supply food",
            "Supply iron",
            "Supply soldiers",
        ],
        "Pump oil and dig crystals" => &["Dig stone", "Dig iron", "Pump oil", "Dig crystals"],
        "Launch a Truck ship" => &["Truck ship"],
        "Find the Dodecaverse" => &["Explore the sea"],
        "Make steel and glass" => {
            &["Smelt steel", "Melt glass", "Supply iron", "Supply stone", "Supply oil"]
        }
        "Stock the Port for the station" | "Learn the Dodecaverse" => {
            &["Supply cloth", "Supply crystals", "Supply steel", "Supply glass", "Supply oil"]
        }
        "Set the Pylon's spell" => &["Dodecaverse"],
        "Cast the Dodecaverse" => &["Cast"],
        "Open the portal" => &["Supply crystals"],
        "Lead your people out" => &["Supply people"; 4],
        "Train soldiers" => &["Supply people", "Supply iron", "Supply food"],
        "Launch a Battleship" => &["Battleship"],
        "Take soldiers aboard" => &["Take on soldiers"],
        "Invade" => &["Invade Flame"],
        "Send reinforcements" => &["Keep invading"],
        _ => &[],
    };
    let built = built.map(|it| {
        ["second ", "third ", "far "].iter().fold(it, |it, word| it.trim_start_matches(word))
    });
    built.into_iter().chain(taps.iter().copied()).collect()
}

/// Returns whether it was there, and came to something.
fn try_tap(rig: &mut Rig, label: &str) -> bool {
    let more = label.replace("Supply ", "More ");
    let Some(label) = [label, &more].into_iter().find(|it| rig.has(it)) else { return false };
    let before = rig.hash();
    rig.clicks(&[label]);
    rig.clicks(["Confirm", "Back"].into_iter().find(|it| rig.has(it)).as_slice());
    rig.hash() != before
}

/// Taps what each goal asks for, and returns how many there were.
pub fn follow_the_goals(rig: &mut Rig) -> u32 {
    let mut goals = 0;
    while rig.has("End turn") {
        let goal = rig.goal();
        let mut taps = taps_for(&goal);
        while rig.goal() == goal {
            assert!(rig.stat("turn") < 900, "stuck at {goal}");
            rig.clicks(&["Goal: "]);
            try_tap(rig, "Send scouts");
            taps.retain(|tap| !try_tap(rig, tap));
            rig.close_panel();
            rig.end_turns(3);
        }
        goals += 1;
    }
    rig.wait(2.0);
    goals
}

#[test]
fn by_touch_alone_the_goals_lead_from_the_first_scout_to_the_escape() {
    let mut rig = Rig::settling(phone());
    let goals = follow_the_goals(&mut rig);
    assert!(goals >= 28 && rig.stat("escaped") >= 200, "{goals} goals");
    assert_eq!(rig.stat("starved"), 0);
    assert_eq!(rig.status().draw_allocations, 0);
    rig.click(&["Scores", "Close", "New world"]);
    assert_eq!(rig.stat("turn"), 1);
}

#[test]
fn the_map_pans_across_the_wrap_and_zooms_by_wheel_keys_and_pinch() {
    let mut rig = Rig::settling(desktop());
    let (start, grip, mouse) = (rig.marked_tile(), vec2(640.0, 500.0), PointerId::Mouse);
    let drag = |rig: &mut Rig, by| {
        rig.send(&[
            PointerDown(mouse, grip),
            PointerMove(mouse, grip + by),
            PointerUp(mouse, grip + by),
        ])
    };
    drag(&mut rig, vec2(100.0, 20.0));
    assert!(rig.marked_tile() == start.moved(vec2(100.0, 20.0)) && !rig.has("Close"));
    // Once round the world, both ways.
    (0..112).for_each(|_| drag(&mut rig, vec2(48.0, -48.0)));
    assert_eq!(rig.marked_tile(), start.moved(vec2(100.0, 20.0)));

    let tile = rig.marked_tile().center();
    rig.send(&[PointerMove(mouse, tile), Wheel(1.0)]);
    assert!(rig.marked_tile().width() == 64.0 && rig.marked_tile().center().distance(tile) < 2.0);
    rig.press(&[Key::Minus]);
    assert_eq!(rig.marked_tile().width(), 48.0);
    let [one, other] = [1, 2].map(PointerId::Finger);
    let apart = |distance| tile + vec2(distance, 0.0);
    rig.send(&[
        PointerDown(one, apart(-50.0)),
        PointerDown(other, apart(50.0)),
        PointerMove(other, apart(110.0)),
    ]);
    rig.send(&[PointerUp(one, apart(-50.0)), PointerUp(other, apart(110.0))]);
    assert!(rig.marked_tile().width() == 64.0 && !rig.has("Close"));
    let before = rig.marked_tile().min;
    rig.press(&[Key::D, Key::Down]);
    assert!(rig.marked_tile().min.cmplt(before).all());
}

#[test]
fn tiles_of_32_and_16_pixels_are_dragged_and_tapped_at_their_size() {
    for (steps, side) in [(1, 32.0), (2, 16.0)] {
        let (mut rig, mouse) = (Rig::settling(desktop()), PointerId::Mouse);
        let (start, grip) = (rig.marked_tile().center(), vec2(640.0, 500.0));
        let zoom = |rig: &mut Rig, notch| {
            (0..steps).for_each(|_| rig.send(&[PointerMove(mouse, start), Wheel(notch)]))
        };
        // So small a tile is no widget, so it is measured once it is 48 pixels again.
        let pull = vec2(3.0 * side, 0.0);
        zoom(&mut rig, -1.0);
        rig.send(&[
            PointerDown(mouse, grip),
            PointerMove(mouse, grip + pull),
            PointerUp(mouse, grip + pull),
        ]);
        zoom(&mut rig, 1.0);
        assert!(rig.marked_tile().center().distance(start + vec2(3.0 * 48.0, 0.0)) < 4.0);
        zoom(&mut rig, -1.0);
        rig.tap(start + pull);
        rig.clicks(&["Send scouts", "Confirm"]);
        rig.end_turns(5);
        assert_eq!(rig.goal(), "Gather wood");
    }
}

#[test]
fn a_tap_on_the_minimap_brings_that_place_into_view() {
    let mut rig = Rig::settling(desktop());
    let (minimap, middle) = (rig.area_of("Minimap"), vec2(640.0, 360.0));
    let mut tile_after = |tap| {
        rig.tap(tap);
        rig.wait(1.5);
        assert!(!rig.has("Close"));
        rig.has("Marked tile").then(|| rig.marked_tile().center())
    };
    let taps = (0..49).map(|it| minimap.at((it % 7 + 1) as f32 / 8.0, (it / 7 + 1) as f32 / 8.0));
    let hits: Vec<_> = taps.filter_map(|tap| Some((tap, tile_after(tap)?))).collect();
    assert!((1..12).contains(&hits.len()), "{hits:?}");
    let &(tap, tile) = hits.iter().min_by_key(|(_, tile)| tile.distance(middle) as u32).unwrap();
    let moved = tile - tile_after(tap + 2.0).unwrap();
    assert!(moved.x > 24.0 && (moved.x - moved.y).abs() < 2.0, "{moved}");
}

#[test]
fn the_ledger_lists_what_is_held_and_leads_to_whatever_holds_it() {
    let mut rig = Rig::settling(desktop());
    rig.clicks(&["Castle", "New vehicle", "Confirm", "Report", "Truck 1", "Load", "Good", "Stone"]);
    rig.clicks(&["Confirm"]);
    rig.close_panel();
    let rows = |rig: &Rig, label| {
        rig.status().widgets.iter().filter(|widget| widget.label == label).count()
    };
    // The bar has a button for the Castle too.
    let in_the_bar = rows(&rig, "Castle");
    rig.press(&[Key::L]);
    let listed = ["People", "Food", "Wood", "Stone", "Iron"].map(|good| rig.has(good));
    assert_eq!(listed, [true, true, true, true, false]);
    rig.clicks(&["Wood"]);
    assert_eq!([rows(&rig, "Castle") - in_the_bar, rows(&rig, "Truck 1")], [1, 0]);
    rig.clicks(&["Back", "Stone"]);
    assert_eq!([rows(&rig, "Castle") - in_the_bar, rows(&rig, "Truck 1")], [0, 1]);
    rig.clicks(&["Truck 1"]);
    assert!(rig.has("Route"));
}

#[test]
fn a_building_copies_the_rules_of_another_of_its_kind() {
    let mut rig = Rig::in_realm(REALM, desktop());
    rig.clicks(&["Report", "Realm: Roster", "Village 1", "Rules", "Add a rule", "Add a test"]);
    rig.clicks(&["Save rule", "Report", "Realm: Roster", "Village 2", "Rules"]);
    assert!(!rig.has("Rule 2"));
    rig.clicks(&["Village 1"]);
    assert!(rig.has("Rule 2") && !rig.has("Village 1"), "their rules are now alike");
}

#[test]
fn a_path_is_changed_in_the_editor_that_made_it() {
    let sent = |taps: &[f32], changes: &[&str]| {
        let mut rig = Rig::settling(desktop());
        rig.clicks(&["Castle", "New vehicle", "Confirm", "Report", "Truck 1", "Move", "Follow a"]);
        rig.wait(2.0);
        let tile = rig.marked_tile().center();
        taps.iter().for_each(|&tiles| rig.tap(tile + vec2(48.0 * tiles, 0.0)));
        rig.clicks(&["Confirm"]);
        rig.clicks(changes);
        rig.end_turns(1);
        rig.hash()
    };
    let changed = sent(&[0.0, 1.0], &["Change path", "Take back the last", "Confirm"]);
    assert!(changed == sent(&[0.0], &[]) && changed != sent(&[0.0, 1.0], &[]));
}

#[test]
fn a_site_is_given_another_kind_on_its_page() {
    let mut rig = Rig::settling(desktop());
    rig.clicks(&["Castle", "New vehicle", "Confirm", "Report", "Truck 1", "Build", "What"]);
    rig.clicks(&["Outpost", "Confirm", "Realm: Roster", "Outpost 1", "Build", "Village", "Back"]);
    assert!(rig.has("Village 1") && !rig.has("Outpost 1"));
}

#[test]
fn a_flick_glides_on_and_a_finger_that_rests_first_does_not() {
    let glide = |rest| {
        let (mut rig, grip) = (Rig::settling(desktop()), vec2(640.0, 500.0));
        let (start, end) = (rig.marked_tile().min.x, grip + vec2(60.0, 0.0));
        rig.send(&[PointerDown(THUMB, grip)]);
        for step in 1..=4 {
            rig.shell.input(PointerMove(THUMB, grip.lerp(end, step as f32 / 4.0)));
            rig.frame(1.0 / 60.0);
        }
        rig.wait(rest);
        rig.send(&[PointerUp(THUMB, end)]);
        rig.wait(1.0);
        rig.marked_tile().min.x - start - 60.0
    };
    assert!(glide(0.0) > 40.0 && glide(0.2) == 0.0);
}

#[test]
fn no_opening_goal_is_left_under_a_bar_or_its_own_card() {
    for (seed, display, goals) in [(3, phone_on_its_side(), 1), (7, phone(), 5), (7, desktop(), 5)]
    {
        let mut launch = Launch::default();
        launch.seed = Some(seed);
        let mut rig = Rig::new(display, launch);
        rig.click(&["Dodecaverse", "Play"]);
        for button in &["Send scouts", "Gather wood", "Farm", "Village", "Supply food"][..goals] {
            let goal = rig.goal();
            rig.wait(0.7);
            rig.click(&["Marked tile", button, "Confirm"]);
            while rig.goal() == goal {
                assert!(rig.stat("turn") < 60, "stuck at {goal}");
                rig.end_turns(1);
            }
        }
    }
}

#[test]
fn a_short_page_leaves_the_rest_of_the_map_to_be_tapped() {
    let mut rig = Rig::settling(phone());
    rig.click(&["Report"]);
    let full = rig.area_of("Close");
    rig.click(&["Close", "Goal: Scout a forest"]);
    assert!(rig.area_of("Close").min.y > full.max.y + 300.0);
    rig.click(&["Send scouts", "Back"]);
    rig.wait(1.0);
    rig.tap(full.center());
    assert!(rig.has("Close") && rig.has("Marked tile"), "another tile's page is open");
}

#[test]
fn a_run_stops_when_something_needs_the_player_and_closing_loses_nothing() {
    let mut rig = Rig::settling(desktop());
    rig.click(&["Marked tile", "Send scouts", "Confirm"]);
    let sent = rig.hash();
    rig.wait(1.0);
    let mut reopened = rig.reopened();
    reopened.click(&["Dodecaverse", "Continue"]);
    assert_eq!(reopened.hash(), sent);
    reopened.press(&[Key::Z]);
    assert_eq!(reopened.hash(), Rig::settling(desktop()).hash());

    rig.press(&[Key::R]);
    rig.wait(5.0);
    assert!(rig.goal() == "Gather wood" && rig.has("Run") && (2..6).contains(&rig.stat("turn")));
    rig.click(&["Run", "Pause", "Resume"]);
    assert!(rig.has("Run"), "pausing ends a run");
}

#[test]
fn a_rule_that_the_player_writes_is_followed() {
    let mut rig = Rig::settling(desktop());
    rig.clicks(&["Castle", "Rules", "Add a rule", "Do", "Build a vehicle", "Add a test"]);
    rig.clicks(&["Look at", "The turn", "Is: Multiple of"]);
    (0..17).for_each(|_| rig.clicks(&["Value less"]));
    rig.clicks(&["Save rule"]);
    assert!(rig.has("Rule 2"));
    rig.end_turns(10);
    assert_eq!(rig.stat("vehicles"), 3);
    rig.clicks(&["Rule 2", "Delete"]);
    rig.end_turns(10);
    assert_eq!(rig.stat("vehicles"), 3);
    rig.press(&[Key::Escape, Key::Escape]);
    assert!(!rig.has("Close") && rig.screen() == "play");
}

#[test]
fn a_truck_is_sent_by_hand_and_given_a_route_that_another_shares() {
    let mut rig = Rig::settling(desktop());
    let forest = rig.marked_tile().center();
    rig.clicks(&[
        "Castle",
        "New vehicle",
        "Confirm",
        "New vehicle",
        "Confirm",
        "Report",
        "Truck 1",
        "Move",
    ]);
    assert!(!rig.has("Confirm"));
    rig.wait(1.0);
    rig.tap(rig.marked_tile().center());
    rig.clicks(&["Confirm"]);
    rig.end_turns(3);
    rig.close_panel();
    assert_ne!(
        rig.marked_tile().center(),
        forest,
        "the guide points to a tile with no truck on it"
    );

    rig.clicks(&["Report", "Truck 1", "Route", "Add an order", "Order", "Scrap", "Save order"]);
    rig.clicks(&["Report", "Truck 2", "Route", "Share", "Truck 1"]);
    assert!(rig.has("1. Scrap") && rig.has("Make it this one's own"));
    rig.end_turns(3);
    assert_eq!((rig.stat("vehicles"), rig.stat("people")), (0, 26));
}

#[test]
fn a_volcano_leads_to_its_station_and_a_supply_is_not_asked_for_twice() {
    let mut rig = Rig::in_realm(REALM, desktop());
    rig.clicks(&["Report", "Realm: Roster", "Volcano 11N 28W"]);
    assert!(rig.has("Station 1"));
    rig.clicks(&["Goal: ", "Dodecaverse", "Cast", "Confirm", "Supply crystals", "Confirm"]);
    rig.end_turns(1);
    assert!(rig.has("More crystals") && !rig.has("Supply crystals"));
}

#[test]
fn editing_the_rules_in_mid_game_keeps_the_game() {
    let mut rig = Rig::in_realm(REALM, desktop());
    let before = (rig.stat("turn"), rig.stat("buildings"));
    rig.click(&["Pause", "Edit game", "Hunger less", "Apply", "Resume"]);
    assert_eq!((rig.stat("turn"), rig.stat("buildings")), before);
}

#[test]
fn a_hopeless_game_offers_an_earlier_turn() {
    let mut rig = Rig::settling(desktop());
    // Everybody moves to a Village that nothing feeds.
    let castle = vec2(640.0, 360.0);
    rig.tap(castle + vec2(48.0, 0.0));
    rig.clicks(&["Village"]);
    (0..19).for_each(|_| rig.clicks(&["Builders more"]));
    rig.clicks(&["Confirm"]);
    while rig.has("End turn") {
        assert!(rig.stat("turn") < 400);
        rig.press(&[Key::E]);
    }
    rig.wait(2.0);
    let back = rig.label("Back to turn ").unwrap();
    rig.click(&[&back]);
    assert!(
        rig.has("End turn")
            && rig.stat("people") >= 15
            && back.ends_with(&rig.stat("turn").to_string())
    );
}
