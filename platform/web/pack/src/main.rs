//! Packs a wasm32 build into `FOLDER/web` and `FOLDER/pentacade-web.zip`.
//!
//! It runs in the repository's root, and reads cargo's JSON messages about that build from
//! standard input. `docs/web.md` describes the site.

mod build;
mod listing;
mod manifest;
mod output;
mod page;
mod site;

use build::Build;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

type Error = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [folder] = &arguments[..] else {
        eprintln!("usage: cargo build --message-format json ... | pentacade-pack FOLDER");
        return ExitCode::from(2);
    };
    if let Err(error) = pack(Path::new(folder)) {
        eprintln!("cannot pack the site: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn pack(folder: &Path) -> Result<(), Error> {
    let files = site::assemble(&Build::parse(&io::read_to_string(io::stdin())?)?)?;
    let (site, zip) = (folder.join("web"), folder.join("pentacade-web.zip"));
    output::write_folder(&site, &files)?;
    output::write_zip(&zip, &files)?;
    println!("The site is in {}, and in {} for itch.io.", site.display(), zip.display());
    Ok(())
}

/// A whole file, or an error that names it.
fn read(path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
    fs::read(&path).map_err(|error| format!("{}: {error}", path.as_ref().display()).into())
}
