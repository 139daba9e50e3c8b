//! `export` and `import`: a player's progress to and from one file.

use super::arguments::Transfer;
use super::failure::Failure;
use super::files::{self, Destination};
use super::{print, warn};
use crate::Program;
use crate::disk::DataFolder;
use pentacade_core::file::FileKind;
use pentacade_core::progress::{Import, Notice, Progress, Storage, StorageError};
use pentacade_core::session::Rulebook;

pub fn export(program: Program, Transfer { file, data }: Transfer) -> Result<(), Failure> {
    let destination = Destination::check(&file)?;
    let mut folder = DataFolder::new(&data.folder(program));
    let (games, mut progress) = (rulebooks(program), Progress::default());
    let export = progress.export(&mut folder, &games);
    // A damaged file that cannot be set aside costs the export nothing. An unread one would.
    if let Some(why) =
        settle(&mut progress, &mut folder).filter(|why| *why != StorageError::ReadOnly)
    {
        return Err(
            Failure::unusable(format_args!("nothing was exported: {why}")).at(folder.place())
        );
    }
    let contents = Import::parse(&games, &export).map_err(Failure::unusable)?;
    destination.write(&export)?;
    if destination.is_stream() {
        return Ok(());
    }
    print(format_args!("Exported {contents} from {}.\n", folder.place()))
}

pub fn import(program: Program, Transfer { file, data }: Transfer) -> Result<(), Failure> {
    let (games, mut progress) = (rulebooks(program), Progress::default());
    let import = Import::parse(&games, &files::read_kind(&file, FileKind::Export)?);
    let import = import.map_err(|error| Failure::unusable(error).at(file.display()))?;
    let mut folder = DataFolder::new(&data.folder(program));
    progress.import(&mut folder, &games, &import);
    if let Some(why) = settle(&mut progress, &mut folder) {
        return Err(Failure::unusable(format_args!("the import failed: {why}")).at(folder.place()));
    }
    print(format_args!("Imported {import} into {}.\n", folder.place()))
}

fn rulebooks(program: Program) -> Vec<Rulebook> {
    program.games.iter().map(|game| game.rulebook).collect()
}

/// Finishes the writes and prints the notices. Returns what went wrong, for the caller to word.
fn settle(progress: &mut Progress, folder: &mut DataFolder) -> Option<StorageError> {
    folder.finish();
    progress.poll(folder);
    while let Some(notice) = progress.take_notice() {
        if !matches!(notice, Notice::NotSaving(_) | Notice::SavingAgain) {
            warn(notice);
        }
    }
    progress.trouble().cloned()
}
