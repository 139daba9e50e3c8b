//! The site's pages: the app's own, and one in a folder for each game.

use crate::listing::Listing;

/// Fills in `index.html`, but for the name of the build.
pub fn render(template: &str, listing: &Listing, game: Option<&str>, wasm_bytes: usize) -> String {
    template
        .replace("@ROOT@", if game.is_some() { ".." } else { "." })
        .replace("@GAME@", game.unwrap_or_default())
        .replace("@ICONS@", game.unwrap_or("app"))
        .replace("@WASM_BYTES@", &wasm_bytes.to_string())
        .replace("@TITLE@", &escape(&listing.title))
        .replace("@DESCRIPTION@", &escape(&listing.description))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_cannot_become_markup() {
        let listing = Listing { title: "<Cut> & Run".into(), description: "\"Go\"".into() };
        let page = render("@TITLE@ @DESCRIPTION@", &listing, None, 0);
        assert_eq!(page, "&lt;Cut> &amp; Run &quot;Go&quot;");
    }
}
