//! The web app manifest. Its URLs are relative, so each copy of the site is an app of its own.

use crate::build::Build;
use serde_json::{Value, json};

/// The page's, from `style.css`.
const BACKDROP: &str = "#14122b";

pub fn render(build: &Build) -> String {
    let shortcuts: Vec<Value> = (build.games.iter())
        .filter(|(_, game)| *game != build.app)
        .map(|(name, game)| {
            json!({
                "name": game.title,
                "description": game.description,
                "url": format!("{name}/"),
                "icons": [icon(name, "192", 192, "any")],
            })
        })
        .collect();
    let manifest = json!({
        "name": build.app.title,
        "description": build.app.description,
        "categories": ["games"],
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": BACKDROP,
        "theme_color": BACKDROP,
        "icons": [
            icon("app", "192", 192, "any"),
            icon("app", "512", 512, "any"),
            icon("app", "maskable", 512, "maskable"),
        ],
        "shortcuts": shortcuts,
    });
    format!("{manifest:#}\n")
}

fn icon(owner: &str, name: &str, side: u32, purpose: &str) -> Value {
    json!({
        "src": format!("icons/{owner}/{name}.png"),
        "sizes": format!("{side}x{side}"),
        "type": "image/png",
        "purpose": purpose,
    })
}
