use super::*;
use crate::rng::Rng;
use alloc::string::{String, ToString};

const TABLE: &[Setting] = &[
    Setting::new("rivals", "Rivals", Kind::whole(1, 10, 1), &[4]).help("How many."),
    Setting::new("power", "Power", Kind::decimal(500, 5000, 100), &[1300]),
    Setting::new("mood", "Mood", Kind::Choice(&["calm", "cross"]), &[0]),
    Setting::new("tint", "Tint", Kind::Color, &[0xFF_FFFF]),
    Setting::new("xp_steps", "Steps", Kind::whole(1, 100, 10), &[10, 20, 30])
        .list(&["a", "b", "c"], ListRule::Rising),
    Setting::new("mix", "Mix", Kind::whole(0, 9, 1), &[1, 0])
        .list(&["x", "y"], ListRule::NotAllZero),
];

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

fn numbers(numbers: &[f64]) -> Value {
    Value::List(numbers.iter().copied().map(Value::Number).collect())
}

fn refusal(key: &str, value: Value) -> String {
    let mut settings = Settings::new(TABLE);
    let error = settings.set(key, &value).unwrap_err();
    assert_eq!(settings, Settings::new(TABLE), "a refusal changes nothing");
    error.to_string()
}

#[test]
fn values_are_read_as_people_write_them() {
    let mut settings = Settings::new(TABLE);
    settings.set(" RIVALS", &text(" 5.0 ")).unwrap();
    settings.set("power", &Value::Number(1.005)).unwrap();
    settings.set("mood", &text("Cross")).unwrap();
    settings.set("tint", &text("#FF8800")).unwrap();
    settings.set("xp-steps", &numbers(&[1.0, 2.0, 99.0])).unwrap();
    assert_eq!(settings.values, [5, 1005, 1, 0xFF_8800, 1, 2, 99, 1, 0]);
    assert_eq!(settings.decimal("power", 0), 1.005);
}

#[test]
fn refusals_say_what_is_allowed() {
    for bad in [0.0, 11.0, 2.5, f64::NAN, f64::INFINITY, 4_294_967_300.0] {
        assert!(refusal("rivals", Value::Number(bad)).ends_with("a whole number from 1 to 10"));
    }
    assert!(refusal("power", Value::Number(1.0001)).contains("from 0.5 to 5.0"));
    assert!(refusal("mood", text("glad")).ends_with("one of calm, cross"));
    assert!(refusal("tint", text("+ff880")).contains("#ff8800"));
    assert!(refusal("xp_steps", numbers(&[1.0, 1.0, 2.0])).contains("greater than the one before"));
    assert!(refusal("xp_steps", numbers(&[1.0])).contains("a list of 3"));
    assert!(refusal("mix", numbers(&[0.0, 0.0])).ends_with("not all zero"));
    assert!(refusal("rival", Value::Number(1.0)).contains("the settings are rivals, power"));
}

#[test]
fn a_refusal_is_one_short_line_whatever_was_typed() {
    let rant = "é\n".repeat(5000);
    for message in [refusal("mood", text(&rant)), refusal(&rant, text("x"))] {
        assert!(!message.contains('\n') && message.len() < 300, "{message}");
    }
}

#[test]
fn raising_a_step_pushes_the_later_ones_up() {
    let mut settings = Settings::new(TABLE);
    settings.adjust(4, 0, 25);
    assert_eq!(settings.list("xp_steps"), [25, 35, 45]);
}

#[test]
fn no_adjustment_makes_settings_invalid() {
    let mut rng = Rng::stream(0, "test");
    let mut settings = Settings::new(TABLE);
    for _ in 0..20_000 {
        let index = rng.below(TABLE.len() as u32) as usize;
        let item = rng.below(TABLE[index].capacity() as u32) as usize;
        settings.adjust(index, item, rng.below(140) as i32 - 20);
        assert!(settings.iter().all(|(setting, values)| setting.accepts(values)), "{settings:?}");
    }
    settings.reset();
    assert_eq!(settings, Settings::new(TABLE));
}

#[test]
fn toml_carries_the_help_and_the_range() {
    let toml = Toml(&Settings::new(TABLE)).to_string();
    assert!(toml.starts_with("# How many.\n# Allowed: a whole number from 1 to 10.\nrivals = 4\n"));
    for line in ["power = 1.3", "mood = \"calm\"", "tint = \"#ffffff\"", "mix = [1, 0]"] {
        assert!(toml.lines().any(|written| written == line), "{line} is missing from\n{toml}");
    }
}

const NAMED: &[Setting] = &[
    Setting::new("names", "Names", Kind::Text(&["a", "b", "c"]), &[])
        .list(&["1", "2", "3"], ListRule::Any)
        .at_least(2),
    Setting::new("tints", "Tints", Kind::Color, &[1, 2, 3])
        .list(&["1", "2", "3"], ListRule::Any)
        .at_least(2)
        .cosmetic(),
];

fn named(names: &[&str]) -> Result<Settings, String> {
    let (mut settings, names) = (Settings::new(NAMED), names.iter().copied().map(text).collect());
    settings.set("names", &Value::List(names)).map_err(|error| error.to_string())?;
    Ok(settings)
}

#[test]
fn text_is_kept_as_typed_and_quoted_in_toml() {
    let settings = named(&[" <b>Łódź ", r#"say "hi" \o/"#]).unwrap();
    assert_eq!(
        (settings.length("names"), settings.text("names", 0).to_string()),
        (2, "<b>Łódź".into())
    );
    assert!(Toml(&settings).to_string().contains(r#"names = ["<b>Łódź", "say \"hi\" \\o/"]"#));
}

#[test]
fn text_is_refused_with_the_reason() {
    for (name, reason) in [
        ("x".repeat(500).as_str(), "item 2 of names has 500 characters"),
        (" ", "item 2 of names is empty"),
        ("a\nb", r"item 2 of names has '\n', which cannot be shown"),
        ("種", "item 2 of names has '種', which cannot be shown"),
    ] {
        let refusal = named(&["fine", name]).unwrap_err();
        assert!(refusal.starts_with(reason) && refusal.contains("1 to 24"), "{refusal}");
    }
    assert!(named(&["alone"]).unwrap_err().contains("a list of 2 to 3 values"));
}

#[test]
fn a_short_list_of_anything_else_keeps_its_later_defaults() {
    let mut settings = Settings::new(NAMED);
    settings.set("tints", &Value::List([text("#000007"), text("#000008")].into())).unwrap();
    assert_eq!(settings.list("tints"), [7, 8, 3]);
}

#[test]
fn the_number_of_names_is_a_rule_and_their_wording_is_not() {
    let (mut usual, two) = (Settings::new(NAMED), named(&["x", "y"]).unwrap());
    assert!(usual.same_rules(&named(&["x", "y", "z"]).unwrap()) && !usual.same_rules(&two));
    usual.copy_look_from(&two);
    assert_eq!(usual, named(&["x", "y", "c"]).unwrap());
}

const FOES: Setting = Setting::new("foes", "Foes", Kind::whole(1, 10, 1), &[4]);
const PLAYERS: Setting = Setting::new("players", "Players", Kind::whole(1, 1, 1), &[1]);
const BY_MODE: &[Setting] = &[
    Setting::new("mode", "Mode", Kind::Choice(&["duel", "war"]), &[0]),
    FOES,
    FOES.in_mode(1, "war_foes", Kind::whole(100, 900, 1), &[500]),
    PLAYERS,
    PLAYERS.in_mode(1, "war_players", Kind::whole(1, 2, 1), &[1]),
];

#[test]
fn a_mode_has_its_own_range_default_and_value() {
    let mut settings = Settings::new(BY_MODE);
    settings.set("foes", &Value::Number(7.0)).unwrap();
    settings.set("mode", &text("war")).unwrap();
    assert_eq!(settings.whole("foes"), 500);
    let refusal = settings.set("foes", &Value::Number(7.0)).unwrap_err().to_string();
    assert!(refusal.ends_with("from 100 to 900 in war mode"), "{refusal}");
    assert_eq!(Toml(&settings).to_string().matches("foes = ").count(), 1);

    settings.set("foes", &Value::Number(900.0)).unwrap();
    assert_eq!(Differences(&settings).to_string(), "Foes 900");
    settings.reset();
    assert!(settings.whole("foes") == 500 && settings.same_rules(&settings.with_standard_rules()));
    settings.set("mode", &text("duel")).unwrap();
    assert_eq!(settings.whole("foes"), 7);
}

#[test]
fn a_setting_of_one_mode_leaves_the_rules_of_another_as_they_are() {
    const TABLE: &[Setting] = &[BY_MODE[0], FOES.only_in(1)];
    let mut settings = Settings::new(TABLE);
    settings.set("foes", &Value::Number(7.0)).unwrap();
    assert!(settings.same_rules(&settings.with_standard_rules()));
    assert_eq!(Differences(&settings).to_string(), "Standard rules");
    settings.set("mode", &text("war")).unwrap();
    assert!(!settings.same_rules(&settings.with_standard_rules()));
    assert_eq!(Differences(&settings).to_string(), "Foes 7");
}

#[test]
fn each_number_of_players_that_a_mode_allows_has_a_saved_game() {
    let shelves: Vec<_> = Shelf::all(BY_MODE).map(|Shelf { mode, slot }| (mode, slot)).collect();
    assert_eq!(shelves, [(0, 0), (1, 0), (1, 1)]);
    let mut settings = Settings::new(BY_MODE);
    for (mode, players) in [(1, 2), (0, 1)] {
        settings.set_shelf(Shelf { mode, slot: 1 });
        assert_eq!(settings.whole("players"), players);
    }
}
