//! Lists where each built-in sprite and theme is written, so that the game parses only those that it draws,
//! and has the linker put the code that every game runs in one place.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, io};

const HOT_CODE: &str = "link/hot.ld";

fn main() -> io::Result<()> {
    // `include_dir!` cannot tell Cargo about new files.
    for folder in ["levels", "loot", "data"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let index = index_of("SPRITE_INDEX", "sprites")? + &index_of("THEME_INDEX", "themes")?;
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("art_index.rs"), index)?;
    gather_the_hot_code(Path::new(&out))
}

/// Linux maps code 64 kB at a time, so a few functions strewn through the program bring all of it into memory.
fn gather_the_hot_code(out: &Path) -> io::Result<()> {
    let is = |variable, value| env::var(variable).is_ok_and(|found| found == value);
    if !is("PROFILE", "release") || !is("CARGO_CFG_TARGET_OS", "linux") {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={HOT_CODE}");
    let argument = format!("-T{}", fs::canonicalize(HOT_CODE)?.display());
    if linker_takes(&argument, out)? {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

/// Tries it on an empty program, as gold and mold read no such script.
fn linker_takes(argument: &str, out: &Path) -> io::Result<bool> {
    let variable = |name| env::var(name).unwrap_or_default();
    let empty = out.join("empty.rs");
    fs::write(&empty, "fn main() {}")?;
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(empty).arg("--out-dir").arg(out);
    rustc.args(["--target", &variable("TARGET")]);
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    if let Ok(linker) = env::var("RUSTC_LINKER") {
        rustc.arg(format!("-Clinker={linker}"));
    }
    rustc.arg(format!("-Clink-arg={argument}"));
    Ok(rustc.stderr(Stdio::null()).status()?.success())
}

/// A constant with an `Entry` for each `[section.name]` in `data/art`, in the order of their names.
fn index_of(constant: &str, section: &str) -> io::Result<String> {
    let header = format!("\n[{section}.");
    let mut entries = Vec::new();
    for file in fs::read_dir("data/art")? {
        let file = file?.file_name().to_string_lossy().into_owned();
        if !file.ends_with(".toml") {
            continue;
        }
        let text = fs::read_to_string(format!("data/art/{file}"))?;
        for (start, _) in text.match_indices(&header) {
            let rest = &text[start + header.len()..];
            let name = rest.split(']').next().unwrap_or_default();
            let length = header.len() + rest.find("\n[").map_or(rest.len(), |at| at + 1);
            let bytes = start..start + length;
            entries.push(format!(
                "Entry {{ name: {name:?}, file: {file:?}, bytes: {bytes:?} }},\n"
            ));
        }
    }
    entries.sort();
    Ok(format!(
        "const {constant}: &[Entry] = &[\n{}];\n",
        entries.concat()
    ))
}
