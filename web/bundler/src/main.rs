//! `bundler BUILT DIST` makes the WebAssembly in one folder into modules that a page can import, in another.
//!
//! It does the work of the `wasm-bindgen` program, which must be of the very version that the game was built with.
//! Here, one lock file sees to that.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use lzma_rust2::{LzipOptions, LzipWriter};
use wasm_bindgen_cli_support::Bindgen;

/// Its window holds the whole game. A higher one would only ask the player for more memory.
const LZIP_PRESET: u32 = 6;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let [built, dist] = &arguments[..] else {
        bail!("usage: bundler BUILT DIST");
    };
    bind(&built.join("unpacker.wasm"), "unpacker", dist)?;
    bind(&built.join("undercoil_web.wasm"), "undercoil", dist)?;
    pack(
        &dist.join("undercoil_bg.wasm"),
        &dist.join("undercoil.wasm.lz"),
    )
}

/// Writes `NAME.js` and `NAME_bg.wasm`.
fn bind(wasm: &Path, name: &str, dist: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(dist)
}

fn pack(wasm: &Path, packed: &Path) -> Result<()> {
    let mut writer = LzipWriter::new(File::create(packed)?, LzipOptions::with_preset(LZIP_PRESET));
    writer.write_all(&fs::read(wasm)?)?;
    writer.finish()?;
    Ok(fs::remove_file(wasm)?)
}
