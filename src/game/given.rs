//! Files that the player has dropped on the page, and what they amount to.

use std::path::Path;

use crate::content::files::{self, Bundle};
use crate::content::{MOST_FILE_BYTES, Problem, Source, clean};

const REPLAY_ENDING: &str = ".jsonl";

/// One file, as it was on the player's disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GivenFile {
    /// In a folder that was dropped whole, it is the path from there: `loot/cellar.toml`.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub enum GivenFiles {
    Code(String),
    /// Those that a level or a pack has a use for, as they came and as text.
    Dungeon(Vec<GivenFile>, Bundle),
}

impl GivenFile {
    pub fn is_a_replay(&self) -> bool {
        self.name.to_ascii_lowercase().ends_with(REPLAY_ENDING)
    }

    pub fn decode(&self) -> Result<Source, Problem> {
        if self.bytes.len() as u64 > MOST_FILE_BYTES {
            return Err(files::past_the_limit(&self.name, MOST_FILE_BYTES));
        }
        Source::decode(&self.name, &self.bytes)
    }
}

impl GivenFiles {
    pub fn sort(mut given: Vec<GivenFile>) -> Result<Self, Problem> {
        if let [only] = &mut given[..] {
            let source = only.decode()?;
            let (beside_it, path) = (Bundle::default(), Path::new(&only.name));
            if files::holds_a_code(&beside_it, path, &source) {
                return Ok(Self::Code(source.text.to_string()));
            }
            if files::has_no_map(&beside_it, path, &source) {
                return Err(no_level_in(&only.name));
            }
            // A level by itself may be called anything, as on the command line.
            only.name = format!("{}.txt", clean(source.stem()).trim_start_matches('.'));
        }
        given.retain(|file| files::has_a_place_in_a_pack(&file.name));
        if !given.iter().any(|file| file.name.ends_with(".txt")) {
            return Err(no_level_in("the files"));
        }
        let mut bundle = Bundle::default();
        for file in &given {
            bundle.add(file.name.clone(), file.decode()?.text);
        }
        Ok(Self::Dungeon(given, bundle))
    }
}

fn no_level_in(name: &str) -> Problem {
    Problem::error(name, "there is no level here")
        .help("drop a level's `.txt`, a pack's folder, a `.coil` or a `replay.jsonl`")
}
