//! `undercoil new` and `undercoil export`. Neither overwrites anything.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::output::print;
use crate::content::builtin;
use crate::content::files::shown;
use crate::narration::counted;

pub fn new(path: &Path) -> Result<ExitCode> {
    refuse_if_there(path)?;
    write(path, builtin::STARTER_LEVEL)?;
    print([format!(
        "Wrote {0}. Play it with `undercoil {0}`, and edit it as you play.",
        shown(path)
    )])
}

pub fn export(dir: &Path) -> Result<ExitCode> {
    let files = builtin::everything();
    // All are checked first, so that a refusal leaves no half-written folder.
    for file in &files {
        refuse_if_there(&dir.join(&*file.name))?;
    }
    for file in &files {
        write(&dir.join(&*file.name), &file.text)?;
    }
    print([format!(
        "Wrote {}. Play them with `undercoil {}`.",
        counted(files.len(), "file"),
        shown(&dir.join("levels"))
    )])
}

fn refuse_if_there(path: &Path) -> Result<()> {
    ensure!(
        path.symlink_metadata().is_err(),
        "{} already exists, so nothing was written",
        path.display()
    );
    Ok(())
}

fn write(path: &Path, text: &str) -> Result<()> {
    create_new(path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn create_new(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::create_new(path)?.write_all(text.as_bytes())
}
