//! What the build says about mistakes in the campaign's files.

#[path = "../build/content.rs"]
mod content;
#[path = "../build/schema.rs"]
mod schema;
#[path = "../build/values.rs"]
mod values;

#[test]
fn a_mistake_is_named_with_its_file_record_and_key() {
    for (right, wrong, message) in [
        (
            "boss = \"dobbin\"",
            "boss = \"robin\"",
            "regions.toml: meadow: boss: there is no mob called robin",
        ),
        ("rooms = 3\n", "", "regions.toml: meadow: rooms: it is missing"),
        (
            "rooms = 3",
            "rooms = \"three\"",
            "regions.toml: meadow: rooms: it must be a whole number",
        ),
        ("rooms = 3", "rooms = 3\nhalls = 1", "regions.toml: meadow: there is no key called halls"),
        ("\"strays\", \"tipplers\", ", "", "regions.toml: meadow: mobs: it must list 3"),
        ("\"#FFF6C8\"", "\"yellow\"", "regions.toml: meadow: motes: yellow is not #rrggbb"),
        ("id = \"colts\"", "id = \"strays\"", "mobs.toml: two records are called strays"),
        ("\"b8 knight\"", "\"b9 knight\"", "mobs.toml: dobbin: posts: b9 is no square"),
        ("\"taught 1\"", "\"taught one\"", "quests.toml: a_new_trick: goal: one is no amount"),
        ("[[tale]]", "[[tail]]", "tales.toml: it must hold only [[tale]] tables"),
    ] {
        let read = |name: &str| {
            let path = format!("{}/../../assets/chess/campaign/{name}", env!("CARGO_MANIFEST_DIR"));
            Ok(std::fs::read_to_string(path).unwrap().replacen(right, wrong, 1))
        };
        assert_eq!(content::translate(read).err().as_deref(), Some(message));
    }
}
