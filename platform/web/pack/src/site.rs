//! Lays out the site.
//!
//! All that a page runs is in a folder named after a hash of the whole site. So no cache, and no
//! host in mid-upload, can give a page a file of another build.

use crate::build::Build;
use crate::{Error, manifest, page, read};
use serde_json::json;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// By their paths in the site.
pub type Files = BTreeMap<String, Vec<u8>>;

const PAGE: &str = "platform/web/index.html";
const PAGE_FILES: &str = "platform/web/page";
const WORKER: &str = "platform/web/worker/offline.js";
const LOGO: [&str; 2] = ["assets/shell/sprites/mark.svg", "assets/shell/sprites/wordmark.svg"];
const LICENCES: [&str; 3] = ["LICENSE-MIT", "LICENSE-APACHE", "assets/shell/LICENSE-Inter.txt"];
const APP_ICONS: [&str; 4] = ["192", "512", "maskable", "apple-touch"];
/// Stands for the build's folder, in paths and in pages, until its name is known.
const BUILD: &str = "@BUILD@";

pub fn assemble(build: &Build) -> Result<Files, Error> {
    let (pages, assets, worker) = (pages(build)?, assets(build)?, read(build.engine.join(WORKER))?);
    let contents = json!([hashes(&pages), hashes(&assets), hash(&worker)]);
    let name = format!("build-{}", &hash(contents.to_string().as_bytes())[..12]);

    let mut files: Files =
        assets.into_iter().map(|(path, bytes)| (path.replace(BUILD, &name), bytes)).collect();
    let inventory =
        json!({ "name": name, "pages": Vec::from_iter(pages.keys()), "hashes": hashes(&files) });
    let worker = [format!("const BUILD = {inventory};\n").into_bytes(), worker].concat();
    files.insert("worker.js".into(), worker);
    for (path, page) in pages {
        files.insert(path, String::from_utf8(page)?.replace(BUILD, &name).into());
    }
    for licence in LICENCES.map(Path::new) {
        files.insert(file_name(licence), read(build.engine.join(licence))?);
    }
    Ok(files)
}

fn pages(build: &Build) -> Result<Files, Error> {
    let (template, wasm_bytes) =
        (String::from_utf8(read(build.engine.join(PAGE))?)?, read(&build.wasm)?.len());
    let render = |listing, game| page::render(&template, listing, game, wasm_bytes).into_bytes();
    let mut pages = Files::from([("index.html".into(), render(&build.app, None))]);
    for (name, game) in &build.games {
        pages.insert(format!("{name}/index.html"), render(game, Some(name)));
    }
    Ok(pages)
}

/// All else that is kept for playing offline.
fn assets(build: &Build) -> Result<Files, Error> {
    let mut sources = build.scripts.to_vec();
    sources.extend(LOGO.map(|logo| build.engine.join(logo)));
    for entry in fs::read_dir(build.engine.join(PAGE_FILES))? {
        sources.push(entry?.path());
    }
    let mut assets = Files::from([(format!("{BUILD}/pentacade.wasm"), read(&build.wasm)?)]);
    // Hosts refuse to serve hidden files, such as an editor leaves.
    for source in sources.iter().filter(|source| !file_name(source).starts_with('.')) {
        assets.insert(format!("{BUILD}/{}", file_name(source)), read(source)?);
    }

    // These keep their addresses, which an installed app remembers.
    assets.insert("manifest.json".into(), manifest::render(build).into());
    let app_icons = APP_ICONS.map(|icon| format!("app/{icon}.png"));
    let game_icons = build.games.iter().map(|(name, _)| format!("{name}/192.png"));
    for icon in game_icons.chain(app_icons) {
        assets.insert(format!("icons/{icon}"), read(build.icons.join(icon))?);
    }
    Ok(assets)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn hashes(files: &Files) -> BTreeMap<&String, String> {
    files.iter().map(|(path, bytes)| (path, hash(bytes))).collect()
}

fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
