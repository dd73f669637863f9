//! The files beside a level: its loot, data, proof and pack, found just as play finds them.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::draft::Setting;
use crate::content::files::{self, FileKind, Files, file_name};
use crate::content::level::Billing;
use crate::content::{LoadedPack, Pack, Problems, Source};
use crate::rules::adventure::Level;

/// The least that is a level.
const STAND_IN: &str = "SG";

/// All that a level is read with, apart from its own text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surroundings {
    /// Of one level, whose text is a stand-in.
    pack: Pack,
    /// Why the files beside the level cannot be read. It is then drawn with the built-in ones.
    unreadable: Option<Problems>,
    pub before: Before,
}

/// What is played before a level, in the folder that it is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Before {
    Nothing,
    /// Perhaps something. Any folder can be played, but only a pack file says that it is meant to be.
    OtherFiles,
    Levels(Arc<Pack>),
}

impl Surroundings {
    pub fn of(files: &dyn Files, path: &Path) -> Self {
        let overlay = Overlay {
            files,
            path,
            bytes: STAND_IN.as_bytes(),
        };
        match files::open(&overlay, path) {
            Ok(mut pack) => {
                let (billing, before) = place_in_its_pack(&overlay);
                pack.levels[0].billing = billing;
                Self {
                    pack,
                    unreadable: None,
                    before,
                }
            }
            Err(problems) => Self {
                unreadable: Some(problems),
                ..Self::built_in(&path.display().to_string())
            },
        }
    }

    pub fn built_in(name: &str) -> Self {
        Self {
            pack: Pack::of_one(Source::new(name, STAND_IN)),
            unreadable: None,
            before: Before::Nothing,
        }
    }

    pub fn name(&self) -> &str {
        &self.pack.levels[0].level.name
    }

    /// What its pack says of the level.
    pub fn billing(&self) -> &Billing {
        &self.pack.levels[0].billing
    }

    pub fn is_all_read(&self) -> bool {
        let level = &self.pack.levels[0];
        self.unreadable.is_none() && level.loot.is_ok() && !matches!(level.proof, Some(Err(_)))
    }

    pub fn has_the_data(&self, file: &Source) -> bool {
        self.pack.data.iter().any(|own| own.text == file.text)
    }

    pub fn has_the_loot(&self, file: &Source) -> bool {
        let own = self.pack.levels[0].loot.as_ref();
        own.is_ok_and(|own| own.text == file.text)
    }

    pub fn setting(&self) -> Setting {
        Setting {
            data: self.pack.read_data().unwrap_or_default(),
            loot: self.pack.levels[0].loot.clone(),
        }
    }

    /// The level of these `bytes`, as a pack of one.
    pub fn pack(&self, bytes: &[u8]) -> Result<Pack, Problems> {
        if let Some(problems) = &self.unreadable {
            return Err(problems.clone());
        }
        let mut pack = self.pack.clone();
        pack.levels[0].level = Source::decode(self.name(), bytes)?;
        Ok(pack)
    }

    pub fn load(&self, bytes: &[u8]) -> Result<(LoadedPack, Problems), Problems> {
        self.pack(bytes)?.load_whole()
    }

    /// A level with this `toml` and one of each built-in glyph, for what they all mean.
    pub fn sampler(&self, toml: &str) -> Option<Arc<Level>> {
        let text = format!("{STAND_IN}EABRC\n---\n{toml}");
        let (pack, _warnings) = self.load(text.as_bytes()).ok()?;
        pack.level(0)
    }
}

/// The pack that `level` is in, and its place there.
pub fn pack_around(level: &Overlay) -> Result<(Pack, usize), String> {
    let folder = level.path.parent().unwrap_or(Path::new("."));
    let pack = files::open(level, folder).map_err(|problems| problems.shown()[0].brief())?;
    let own_name = file_name(level.path);
    let mut names = pack
        .levels
        .iter()
        .map(|it| file_name(Path::new(&*it.level.name)));
    let depth = names.position(|name| name == own_name);
    Ok((
        pack,
        depth.ok_or("this file is not among the levels of its folder")?,
    ))
}

fn place_in_its_pack(level: &Overlay) -> (Billing, Before) {
    let pack = files::pack_file_of(level, level.path).and_then(|_| pack_around(level).ok());
    let Some((mut pack, depth)) = pack else {
        let neighbours = files::files_in(level, &level.path.with_file_name(""), "txt");
        let is_later = neighbours.iter().skip(1).any(|other| other == level.path);
        let before = if is_later {
            Before::OtherFiles
        } else {
            Before::Nothing
        };
        return (Billing::default(), before);
    };
    let billing = pack.levels[depth].billing.clone();
    pack.levels.truncate(depth);
    match depth {
        0 => (billing, Before::Nothing),
        _ => (
            billing,
            Before::Levels(Arc::new(Pack::with_data(pack.levels, pack.data))),
        ),
    }
}

/// The files as they would be if `bytes` were saved at `path`.
pub struct Overlay<'a> {
    pub files: &'a dyn Files,
    pub path: &'a Path,
    pub bytes: &'a [u8],
}

impl Files for Overlay<'_> {
    fn read_start(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        if path != self.path {
            return self.files.read_start(path, limit);
        }
        let limit = usize::try_from(limit).unwrap_or(usize::MAX);
        Ok(self.bytes[..limit.min(self.bytes.len())].to_vec())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = self.files.list(folder);
        if self.path.parent() == Some(folder) && !paths.iter().any(|path| path == self.path) {
            paths.push(self.path.to_owned());
        }
        paths
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        if path == self.path {
            Some(FileKind::File)
        } else {
            self.files.kind(path)
        }
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.files.resolve(path)
    }
}
