//! Lists where each built-in sprite and theme is written, so that the game parses only those that it draws.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // `include_dir!` cannot tell Cargo about new files.
    for folder in ["levels", "loot", "data"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let index = index_of("SPRITE_INDEX", "sprites")? + &index_of("THEME_INDEX", "themes")?;
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("art_index.rs"), index)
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
