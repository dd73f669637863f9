//! A file as the text that `localStorage` keeps. It must open in every later release.
//!
//! A browser gives a site about 5 MB, and each run of the campaign holds all of its levels twice. So a file is
//! compressed, and a large one is cut where its contents say, into pieces that are kept once for all who share them.
//!
//! A record is words: when it was written, in milliseconds; its length; and its pieces. Each piece is zlib in base64,
//! or `@` and the name under which that is kept.

use std::collections::BTreeSet;
use std::fmt;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use fastcdc::v2020::FastCDC;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};

use crate::page;

const PIECE: &str = "piece:";
const SHARED: char = '@';
/// In bytes, as are the next three. A smaller file is one piece.
const LARGE_FILE: usize = 16 << 10;
const SMALLEST_PIECE: u32 = 2 << 10;
const USUAL_PIECE: u32 = 8 << 10;
const LARGEST_PIECE: u32 = 32 << 10;
/// A move adds a piece too short to compress. This many of those are made into one.
const MOST_SCRAPS: usize = 64;
const LONGEST_SCRAP: usize = 300;

pub struct Record {
    pub written_at: u64,
    pub length: u64,
    pieces: Vec<String>,
}

impl Record {
    /// It stores the pieces that are shared.
    pub fn of(bytes: &[u8]) -> io::Result<Self> {
        let pieces = if bytes.len() < LARGE_FILE {
            vec![packed(bytes)?]
        } else {
            let cuts = FastCDC::new(bytes, SMALLEST_PIECE, USUAL_PIECE, LARGEST_PIECE);
            cuts.map(|cut| shared(&bytes[cut.offset..][..cut.length]))
                .collect::<io::Result<_>>()?
        };
        Ok(Self {
            written_at: page::millis_since_1970() as u64,
            length: bytes.len() as u64,
            pieces,
        })
    }

    pub fn parse(text: &str) -> io::Result<Self> {
        let mut words = text.split(' ');
        let mut number = || {
            words
                .next()
                .and_then(|word| word.parse().ok())
                .ok_or_else(damaged)
        };
        Ok(Self {
            written_at: number()?,
            length: number()?,
            pieces: words.map(str::to_owned).collect(),
        })
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        joined(&self.pieces)
    }

    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.written_at = page::millis_since_1970() as u64;
        self.length += bytes.len() as u64;
        self.pieces.push(packed(bytes)?);
        let is_a_scrap =
            |piece: &&String| piece.len() <= LONGEST_SCRAP && !piece.starts_with(SHARED);
        let scraps = self.pieces.iter().rev().take_while(is_a_scrap).count();
        if scraps >= MOST_SCRAPS {
            let scraps = self.pieces.split_off(self.pieces.len() - scraps);
            self.pieces.push(packed(&joined(&scraps)?)?);
        }
        Ok(())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} {}",
            self.written_at,
            self.length,
            self.pieces.join(" ")
        )
    }
}

pub fn shares_pieces(record: &str) -> bool {
    record.contains(SHARED)
}

/// Removes each shared piece that none of the `records` has.
pub fn sweep(records: &[String]) {
    let words = records.iter().flat_map(|record| record.split(' '));
    let wanted = BTreeSet::from_iter(words.filter_map(|word| word.strip_prefix(SHARED)));
    for key in page::keys_from(PIECE) {
        if !wanted.contains(&key[PIECE.len()..]) {
            page::remove(&key);
        }
    }
}

pub fn store(key: &str, value: &str) -> io::Result<()> {
    match page::set(key, value).as_deref() {
        None => Ok(()),
        Some("QuotaExceededError") => Err(io::Error::new(
            io::ErrorKind::StorageFull,
            "the browser's storage for this site is full",
        )),
        Some(_) => Err(io::Error::other(
            "the browser's storage is blocked for this site",
        )),
    }
}

/// The hash only suggests a name: a piece that is there already is compared.
fn shared(bytes: &[u8]) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    let name = format!("{:016x}", hasher.finish());
    let key = format!("{PIECE}{name}");
    match page::get(&key) {
        None => store(&key, &packed(bytes)?)?,
        Some(kept) if unpacked(&kept).is_ok_and(|kept| kept == bytes) => {}
        Some(_) => return packed(bytes),
    }
    Ok(format!("{SHARED}{name}"))
}

fn joined(pieces: &[String]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for piece in pieces {
        bytes.extend(match piece.strip_prefix(SHARED) {
            Some(name) => unpacked(&page::get(&format!("{PIECE}{name}")).ok_or_else(damaged)?)?,
            None => unpacked(piece)?,
        });
    }
    Ok(bytes)
}

fn packed(bytes: &[u8]) -> io::Result<String> {
    let mut stream = Vec::new();
    ZlibEncoder::new(bytes, Compression::default()).read_to_end(&mut stream)?;
    Ok(BASE64_STANDARD.encode(stream))
}

fn unpacked(piece: &str) -> io::Result<Vec<u8>> {
    let stream = BASE64_STANDARD.decode(piece).map_err(|_| damaged())?;
    let mut bytes = Vec::new();
    ZlibDecoder::new(&stream[..]).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn damaged() -> io::Error {
    io::Error::new(
        io::ErrorKind::InvalidData,
        "what the browser has kept of it is damaged",
    )
}
