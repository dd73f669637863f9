//! A [`Bundle`] as one line of text that can be sent to a friend.
//!
//! The line is `coil1.` and then, in URL-safe base64 with no padding, a zlib stream of the bundle's
//! text. Codes open in every later release, so neither that nor the dictionary may ever change.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};

use super::bundle::Bundle;
use crate::content::{MOST_FILE_BYTES, Problem};

pub const PREFIX: &str = "coil1.";
/// What a problem with a code is said to be in.
const NAME: &str = "the code";
pub const MOST_UNPACKED_BYTES: usize = 16 << 20;

/// Samples of our files, so that even a small one has something to be compressed against.
const DICTIONARY: &[u8] = include_bytes!("dictionary.txt");
/// The last character of a code may be the first of whatever follows it.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// The words round a code can mention the prefix too.
const MOST_PREFIXES_TRIED: usize = 4;
const CHUNK: usize = 64 << 10;

/// Why a code does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    CutShort,
    Damaged,
    TooLarge,
    BadName,
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        let ask_again = "copy all of it again, to its last character";
        let (message, help) = match fault {
            Fault::CutShort => ("this code is cut short", ask_again),
            Fault::Damaged => ("this code is damaged, or cut short", ask_again),
            Fault::TooLarge => (
                "this code is too large: it unpacks to more than 16 MiB",
                "share fewer levels at a time",
            ),
            Fault::BadName => (
                "this code names a file that is no part of a pack",
                "ask for one made with `undercoil share`",
            ),
        };
        Problem::error(NAME, message).help(help)
    }
}

/// Whether `text` has the start of a code anywhere in it.
pub fn has_a_code(text: &str) -> bool {
    without_packaging(text).contains(PREFIX)
}

impl Bundle {
    /// It fails for a bundle whose code would be refused.
    pub fn to_code(&self) -> Result<String, Problem> {
        let text = self.to_text();
        if text.len() > MOST_UNPACKED_BYTES {
            return Err(Fault::TooLarge.into());
        }
        let code = code_of(text.as_bytes());
        if code.len() as u64 >= MOST_FILE_BYTES {
            let message = "this code would be too large to be read from a file";
            return Err(Problem::error(NAME, message).help("share fewer levels at a time"));
        }
        Ok(code)
    }

    /// Opens the code in `text`, whatever chat or mail has put in it and round it.
    pub fn from_code(text: &str) -> Result<Self, Problem> {
        let text = without_packaging(text);
        let mut problem = Problem::error(NAME, "this is not a code")
            .help(format!("a code begins with `{PREFIX}`"));
        for (start, _) in text.match_indices(PREFIX).take(MOST_PREFIXES_TRIED) {
            match open(&text[start + PREFIX.len()..]) {
                Ok(bundle) => return Ok(bundle),
                Err(fault) => problem = fault.into(),
            }
        }
        Err(problem)
    }
}

pub(super) fn code_of(bytes: &[u8]) -> String {
    format!("{PREFIX}{}", BASE64.encode(deflate(bytes)))
}

/// Only the characters that a code can have. An escape such as `%0A` is a line break in a link.
fn without_packaging(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text.chars();
    while let Some(character) = rest.next() {
        let is_hex = |digits: &str| digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        if character == '%' && rest.as_str().get(..2).is_some_and(is_hex) {
            rest.nth(1);
        } else if character.is_ascii_alphanumeric() || matches!(character, '-' | '_' | '.') {
            kept.push(character);
        }
    }
    kept
}

/// The stream marks its own end, so any words after it do no harm.
fn open(after_the_prefix: &str) -> Result<Bundle, Fault> {
    let mut digits = after_the_prefix.split('.').next().unwrap_or_default();
    if digits.len() % 4 == 1 {
        // One digit alone is less than a byte.
        digits = &digits[..digits.len() - 1];
    }
    let stream = BASE64.decode(digits).map_err(|_| Fault::Damaged)?;
    let text = String::from_utf8(inflate(&stream)?).map_err(|_| Fault::Damaged)?;
    let bundle = Bundle::from_text(&text).ok_or(Fault::Damaged)?;
    match bundle.first_bad_name() {
        Some(_) => Err(Fault::BadName),
        None => Ok(bundle),
    }
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut deflater = Compress::new(Compression::best(), true);
    deflater
        .set_dictionary(DICTIONARY)
        .expect("a new stream takes a dictionary");
    let mut stream = Vec::new();
    loop {
        stream.reserve(CHUNK);
        let rest = &bytes[deflater.total_in() as usize..];
        let status = deflater.compress_vec(rest, &mut stream, FlushCompress::Finish);
        if status.expect("any bytes can be compressed") == Status::StreamEnd {
            return stream;
        }
    }
}

/// It stops within one chunk of the limit, however much more the stream holds.
fn inflate(stream: &[u8]) -> Result<Vec<u8>, Fault> {
    let mut inflater = Decompress::new(true);
    let mut bytes = Vec::new();
    let mut chunk = vec![0; CHUNK];
    loop {
        let read_before = inflater.total_in();
        let rest = &stream[read_before as usize..];
        let status = match inflater.decompress(rest, &mut chunk, FlushDecompress::None) {
            Ok(status) => status,
            Err(error) if error.needs_dictionary().is_some() => {
                let taken = inflater.set_dictionary(DICTIONARY);
                taken.map_err(|_| Fault::Damaged)?;
                continue;
            }
            Err(_) => return Err(Fault::Damaged),
        };
        let written = inflater.total_out() as usize - bytes.len();
        if bytes.len() + written > MOST_UNPACKED_BYTES {
            return Err(Fault::TooLarge);
        }
        bytes.extend_from_slice(&chunk[..written]);
        if status == Status::StreamEnd {
            return Ok(bytes);
        }
        if written == 0 && inflater.total_in() == read_before {
            return Err(Fault::CutShort);
        }
    }
}
