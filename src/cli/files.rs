//! The subcommands that write files or print them: `new`, `export`, `share` and `import`. None overwrites anything.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::output::{print, warn_of};
use crate::content::files::{self, Bundle, shown};
use crate::content::{Problems, builtin};
use crate::disk::Disk;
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
    let mut bundle = Bundle::default();
    for file in builtin::everything() {
        bundle.add(file.name.to_string(), file.text);
    }
    unpack(&bundle, dir)
}

/// A dungeon that does not load is not shared: its author is the one who can mend it.
pub fn share(path: &Path) -> Result<ExitCode> {
    let pack = files::open(&Disk, path)?;
    let (_, warnings) = pack.load_whole()?;
    let code = Bundle::of(&pack).and_then(|bundle| bundle.to_code());
    warn_of(&warnings);
    print([code.map_err(Problems::from)?])
}

pub fn import(code: &Path, dir: &Path) -> Result<ExitCode> {
    unpack(&files::open_code(&Disk, code).map_err(Problems::from)?, dir)
}

fn unpack(bundle: &Bundle, dir: &Path) -> Result<ExitCode> {
    // All are checked first, so that a refusal leaves no half-written folder.
    for (name, _) in bundle.files() {
        refuse_if_there(&dir.join(name))?;
    }
    for (name, text) in bundle.files() {
        write(&dir.join(name), text)?;
    }
    print([format!(
        "Wrote {}. Play with `undercoil {}`.",
        counted(bundle.files().len(), "file"),
        shown(dir)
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
