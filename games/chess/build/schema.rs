//! What the campaign's files hold. `src/content/records.rs` has the same fields, and their meaning.

use Type::*;

#[derive(Clone, Copy)]
pub enum Type {
    Text,
    Number,
    /// `"#rrggbb"`.
    Color,
    /// `[x, y]`, in thousandths of a scene.
    Place,
    Sprite,
    Song,
    /// The `id` of a record of this table.
    Id(&'static str),
    /// A kind and its abilities: `"rook cannon sneaker"`.
    Unit,
    /// The same after a square.
    Post,
    /// A list of abilities.
    Abilities,
    /// A list of home squares, or `["all"]`.
    Muster,
    /// A measure, whom or where it is of, and an amount: `"beaten strays 2"`.
    Goal,
    /// A list of exactly so many.
    Array(&'static Type, usize),
    List(&'static Type),
    Record(&'static str, Fields),
    /// A key that may be left out for none.
    Optional(&'static Type),
    /// A key that may be left out for this Rust expression.
    Or(&'static Type, &'static str),
}

pub type Fields = &'static [(&'static str, Type)];

/// A file, and the name of its `[[tables]]`.
pub struct Table {
    pub file: &'static str,
    pub name: &'static str,
    pub fields: Fields,
}

#[rustfmt::skip]
pub const TABLES: &[Table] = &[
    Table { file: "regions.toml", name: "region", fields: &[
        ("name", Text), ("about", Text), ("arrival", Id("tale")), ("scene", Sprite), ("song", Song),
        ("place", Place), ("squares", Array(&Color, 2)), ("sky", Array(&Color, 2)),
        ("motes", Color), ("material", Text), ("material_picture", Sprite), ("muster", Muster),
        ("difficulty", Number), ("floor", Number), ("ceiling", Number), ("level", Number),
        ("boss_level", Number), ("rooms", Number), ("purse", Number), ("trader", Id("person")),
        ("sage", Id("person")), ("mobs", Array(&Id("mob"), 3)), ("boss", Id("mob")),
        ("teaches", Abilities), ("works", Abilities),
        ("recipes", List(&Record("Recipe", &[("unit", Unit), ("materials", Number)]))),
        ("sites", Array(&Record("Landmark", &[("name", Text), ("place", Place)]), 7)),
    ] },
    Table { file: "people.toml", name: "person", fields: &[
        ("name", Text), ("portrait", Sprite), ("sayings", List(&Text)), ("afterword", Text),
    ] },
    Table { file: "mobs.toml", name: "mob", fields: &[
        ("name", Text), ("portrait", Sprite), ("about", Text), ("taunt", Text), ("beaten", Text),
        ("gloating", Text), ("strength", Or(&Number, "0")), ("core", Or(&List(&Unit), "&[]")),
        ("recruits", Or(&List(&Unit), "&[]")), ("gifts", Or(&Abilities, "Abilities::NONE")),
        ("posts", Or(&List(&Post), "&[]")),
    ] },
    Table { file: "tales.toml", name: "tale", fields: &[
        ("title", Text), ("plate", Sprite), ("pages", List(&Text)),
    ] },
    Table { file: "quests.toml", name: "quest", fields: &[
        ("title", Text), ("giver", Id("person")), ("after", Optional(&Id("quest"))),
        ("offer", Text), ("goal", Goal), ("thanks", Text), ("coins", Or(&Number, "0")),
        ("materials", Or(&Number, "0")), ("unit", Optional(&Unit)),
    ] },
    Table { file: "advancements.toml", name: "advancement", fields: &[
        ("title", Text), ("picture", Sprite), ("goal", Goal),
    ] },
];
