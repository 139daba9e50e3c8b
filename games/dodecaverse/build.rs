//! Bakes the game's art, and turns its data into constants.

use pentacade_bake::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};
use toml::de::{DeTable, DeValue};

const DATA: &str = "../../assets/dodecaverse/data";
/// Each file, and the enum that has a variant for each of its tables.
const CATALOGS: [(&str, &str); 6] = [
    ("goods", "Good"),
    ("terrain", "Terrain"),
    ("buildings", "Kind"),
    ("vehicles", "Vehicle"),
    ("recipes", "Recipe"),
    ("spells", "Spell"),
];

type Source = Result<String, Error>;

fn main() -> Result<(), Error> {
    pentacade_bake::sprites("../../assets/dodecaverse/cover")?;
    pentacade_bake::pixel_art("../../assets/dodecaverse/sprites")?;

    println!("cargo::rerun-if-changed={DATA}");
    let mut source = read("numbers", numbers)?;
    for (file, name) in CATALOGS {
        source += &read(file, |tables| catalog(name, tables))?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("data.rs"), source)?)
}

fn read(name: &str, convert: impl Fn(&DeTable<'_>) -> Source) -> Source {
    let path = format!("{DATA}/{name}.toml");
    let text = fs::read_to_string(&path)?;
    let source = DeTable::parse(&text).map_err(Error::from).and_then(|it| convert(it.get_ref()));
    Ok(source.map_err(|error| format!("{path}: {error}"))?)
}

fn numbers(table: &DeTable<'_>) -> Source {
    let mut source = String::new();
    for (key, value) in table {
        let (name, value) = (key.get_ref().to_uppercase(), value.get_ref());
        let of_type = if value.is_table() { "Stock" } else { "u32" };
        writeln!(source, "pub const {name}: {of_type} = {};", literal(value)?)?;
    }
    Ok(source)
}

/// A `match`, so that the compiler finds a missing table or a misspelt key.
fn catalog(name: &str, tables: &DeTable<'_>) -> Source {
    let mut arms = String::new();
    for (variant, table) in tables {
        write!(arms, "Self::{variant} => &const {{ {name}Data {{ ")?;
        for (key, value) in table.get_ref().as_table().ok_or(format!("{variant} is not a table"))? {
            write!(arms, "{key}: {}, ", literal(value.get_ref())?)?;
        }
        writeln!(arms, "..{name}Data::BLANK }} }},")?;
    }
    Ok(format!(
        "impl {name} {{ #[allow(clippy::needless_update)] \
         pub const fn data(self) -> &'static {name}Data {{ match self {{\n{arms}}} }} }}\n"
    ))
}

fn literal(value: &DeValue<'_>) -> Source {
    Ok(match value {
        DeValue::Integer(number) => number.to_string(),
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::String(path) if path.contains("::") => path.to_string(),
        DeValue::String(text) => format!("{text:?}"),
        DeValue::Table(goods) => {
            let mut pairs = String::new();
            for (good, amount) in goods {
                write!(pairs, "(Good::{good}, {}), ", literal(amount.get_ref())?)?;
            }
            format!("Stock::of(&[{pairs}])")
        }
        other => return Err(format!("no field holds a {}", other.type_str()).into()),
    })
}
