//! Packs a wasm32 build into `FOLDER/web` and `FOLDER/pentacade-web.zip`.
//!
//! It reads cargo's JSON messages about that build from standard input. `docs/web.md` describes
//! the site.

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

const USAGE: &str = "usage: cargo build --target wasm32-unknown-unknown --message-format json \
    | pentacade-pack FOLDER\nThe site replaces FOLDER/web.";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let folder = match &arguments[..] {
        [folder] if !folder.starts_with('-') => folder,
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(if arguments == ["--help"] { 0 } else { 2 });
        }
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
