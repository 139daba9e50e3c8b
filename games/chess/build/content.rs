//! The campaign's files as Rust statics, so that the game reads no text and allocates nothing.

use crate::schema::{TABLES, Table, Type};
use crate::values::{Ids, camel_case};
use toml::de::{DeTable, DeValue};

/// `read` gives the text of a file. An error names the file, the record and the key.
pub fn translate(read: impl Fn(&str) -> Result<String, String>) -> Result<String, String> {
    let texts = TABLES.iter().map(|table| read(table.file).map_err(|why| fault(table, why)));
    let texts = texts.collect::<Result<Vec<_>, _>>()?;
    let (mut ids, mut all) = (Ids::default(), Vec::new());
    for (table, text) in TABLES.iter().zip(&texts) {
        let records = records(table, text).map_err(|why| fault(table, why))?;
        ids.add(table.name, records.iter().map(|(id, _)| id)).map_err(|why| fault(table, why))?;
        all.push(records);
    }
    let mut source = String::new();
    for (table, records) in TABLES.iter().zip(all) {
        let (name, count) = (camel_case(table.name), records.len());
        source += &format!("static {}: [{name}; {count}] = [\n", table.name.to_uppercase());
        for (id, record) in records {
            let fields = ids.fields(table.fields, &record);
            let fields = fields.map_err(|why| fault(table, format!("{id}: {why}")))?;
            source += &format!("    {name} {{ {fields} }},\n");
        }
        source += "];\n";
    }
    Ok(source)
}

fn fault(table: &Table, why: String) -> String {
    format!("{}: {why}", table.file)
}

/// Each record's id, and its other keys.
fn records<'a>(table: &Table, text: &'a str) -> Result<Vec<(String, DeTable<'a>)>, String> {
    let mut file = DeTable::parse(text).map_err(|error| error.to_string())?.into_inner();
    let list = file.remove(table.name).map(|list| list.into_inner());
    let Some(DeValue::Array(list)) = list.filter(|_| file.is_empty()) else {
        return Err(format!("it must hold only [[{}]] tables", table.name));
    };
    let record = |(index, item): (usize, &toml::Spanned<DeValue<'a>>)| {
        let mut record = item.get_ref().as_table().cloned().unwrap_or_default();
        let id = record.remove("id").and_then(|id| Some(id.get_ref().as_str()?.to_owned()));
        Ok((id.ok_or(format!("{} {} has no id", table.name, index + 1))?, record))
    };
    list.iter().enumerate().map(record).collect()
}

impl Ids {
    /// The inside of a struct's braces.
    pub fn fields(&self, fields: &[(&str, Type)], record: &DeTable<'_>) -> Result<String, String> {
        let is_known = |key: &str| fields.iter().any(|(known, _)| *known == key);
        if let Some(key) = record.keys().find(|key| !is_known(key.get_ref())) {
            return Err(format!("there is no key called {key}"));
        }
        let field = |&(key, kind): &(&str, Type)| {
            let value = match (record.get(key), kind) {
                (Some(value), _) => self.value(kind, value.get_ref()),
                (None, Type::Optional(_)) => Ok("None".into()),
                (None, Type::Or(_, default)) => Ok(default.into()),
                (None, _) => Err("it is missing".into()),
            };
            value.map(|value| format!("{key}: {value}")).map_err(|why| format!("{key}: {why}"))
        };
        Ok(fields.iter().map(field).collect::<Result<Vec<_>, _>>()?.join(", "))
    }
}
