//! The game is sent as lzip, which no browser reads by itself.
//!
//! That is a quarter smaller than gzip, and as small from a web host that compresses nothing.

use std::io::Read;

use lzma_rust2::LzipReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// `None` if it is damaged or cut short.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    LzipReader::new(packed).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
