//! A `pack.toml` that is being edited, with nothing of it lost.

use super::Refusal;
use super::definitions::{Definitions, Fault};
use super::outline::{Node, Shape};
use super::splices::{self, Splice};
use super::wrapping::Wrapping;
use crate::content::Source;
use crate::content::pack_file::find_level;
use crate::content::schema::{KeyPath, Literal, written_key};

/// A pack's file, and the levels of its folder. After a refusal it may be half changed.
pub struct PackDraft {
    wrapping: Wrapping,
    text: Definitions,
    /// Of the level files, in natural order.
    names: Vec<String>,
}

/// A chapter as it is written. It may have no levels yet.
#[derive(Debug, PartialEq, Eq)]
pub struct ChapterDraft {
    pub title: Option<String>,
    /// By their files' names, or as they are written if there is no such file.
    pub levels: Vec<String>,
}

/// Where a level is in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub chapter: usize,
    pub place: usize,
}

impl Slot {
    fn path(self) -> KeyPath {
        levels_of(self.chapter).item(self.place)
    }
}

impl PackDraft {
    pub fn open(bytes: &[u8], names: Vec<String>) -> Result<Self, Refusal> {
        let (wrapping, body) = Wrapping::take_off(bytes);
        let toml = Source::new("", &body).text.to_string();
        let text = Definitions::new(body, toml);
        match text.outline {
            _ if !wrapping.is_text => Err(Refusal::NotText),
            Err(Fault::Syntax(above)) => Err(Refusal::BrokenToml { line: above + 1 }),
            _ => Ok(Self {
                wrapping,
                text,
                names,
            }),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.wrapping.put_on(&self.text.raw)
    }

    pub fn get(&self, path: &KeyPath) -> Option<Literal> {
        self.node(path).map(Node::literal)
    }

    /// `None` removes the key.
    pub fn set(&mut self, path: &KeyPath, value: Option<Literal>) -> Result<(), Refusal> {
        match value {
            _ if self.get(path) == value => Ok(()),
            Some(value) => {
                self.splice(path, |toml, chain| splices::write(toml, chain, path, value))
            }
            None => self.splice(path, |toml, chain| Ok(splices::remove(toml, chain))),
        }
    }

    /// Where the pack speaks of `level`, if it does.
    pub fn entry_of(&self, level: &str) -> Option<KeyPath> {
        let section = KeyPath::of(&["levels"]);
        let mut keys = self
            .children(&section)
            .iter()
            .filter_map(|entry| entry.key.as_deref());
        Some(section.key(keys.rfind(|key| self.file_called(key) == level)?))
    }

    /// The levels that are in no chapter make one more, with no title, as they do in play.
    pub fn chapters(&self) -> Vec<ChapterDraft> {
        let mut chapters = self.written_chapters();
        let levels = self.levels_in_no_chapter();
        if !levels.is_empty() {
            chapters.push(ChapterDraft {
                title: None,
                levels,
            });
        }
        chapters
    }

    pub fn slot_of(&self, level: &str) -> Option<Slot> {
        let mut chapters = self.chapters().into_iter().enumerate();
        chapters.find_map(|(chapter, ChapterDraft { levels, .. })| {
            let place = levels.iter().position(|name| name == level)?;
            Some(Slot { chapter, place })
        })
    }

    /// The chapter after the last is a new one.
    pub fn name_chapter(&mut self, chapter: usize, title: Option<Literal>) -> Result<(), Refusal> {
        self.write_out_the_order()?;
        match title {
            _ if chapter < self.written_chapters().len() => {
                self.set(&chapters().item(chapter).key("title"), title)
            }
            Some(title) => {
                let empty =
                    Literal::table([("title", title), ("levels", Literal::List(Vec::new()))]);
                self.push(&chapters(), empty)
            }
            None => Ok(()),
        }
    }

    pub fn remove_chapter(&mut self, chapter: usize) -> Result<(), Refusal> {
        self.set(&chapters().item(chapter), None)
    }

    /// One place on. From the end of a chapter, that is the start of the next.
    pub fn play_later(&mut self, level: &str) -> Result<(), Refusal> {
        let (slot, chapters) = (self.written_slot_of(level)?, self.written_chapters());
        if slot.place + 1 < chapters[slot.chapter].levels.len() {
            return self.swap_with_the_next(slot);
        }
        let chapter = slot.chapter + 1;
        let Some(next) = chapters.get(chapter) else {
            return Ok(());
        };
        self.put_in(level, chapter)?;
        let mut places = (0..next.levels.len()).rev();
        places.try_for_each(|place| self.swap_with_the_next(Slot { chapter, place }))
    }

    pub fn play_earlier(&mut self, level: &str) -> Result<(), Refusal> {
        let Slot { chapter, place } = self.written_slot_of(level)?;
        match (place.checked_sub(1), chapter.checked_sub(1)) {
            (Some(place), _) => self.swap_with_the_next(Slot { chapter, place }),
            (None, Some(chapter)) => self.put_in(level, chapter),
            (None, None) => Ok(()),
        }
    }

    /// At the end of that chapter, unless it is in it already.
    pub fn put_in(&mut self, level: &str, chapter: usize) -> Result<(), Refusal> {
        let slot = self.written_slot_of(level)?;
        if slot.chapter == chapter {
            return Ok(());
        }
        let written = self.get(&slot.path()).ok_or(Refusal::NoSuchPlace)?;
        self.push(&levels_of(chapter), written)?;
        self.set(&slot.path(), None)
    }

    /// For a file that is new to the folder. A pack with no chapters needs no word of it.
    pub fn take_in(&mut self, level: &str) -> Result<(), Refusal> {
        let is_loose = self.levels_in_no_chapter().iter().any(|name| name == level);
        match self.written_chapters().len().checked_sub(1) {
            Some(last) if is_loose => self.push(&levels_of(last), Literal::text(level)),
            _ => Ok(()),
        }
    }

    /// The same, but the order is written out if the file's name alone would not bring it last.
    pub fn take_in_last(&mut self, level: &str) -> Result<(), Refusal> {
        self.take_in(level)?;
        let slot = self.slot_of(level).ok_or(Refusal::NoSuchPlace)?;
        let count = self.chapters()[slot.chapter].levels.len();
        (slot.place + 1..count).try_for_each(|_| self.play_later(level))
    }

    /// It keeps its place in the order of play, and all that the pack says of it.
    pub fn rename(&mut self, level: &str, new_name: &str) -> Result<(), Refusal> {
        if let Some(entry) = self.entry_of(level) {
            self.rename_entry(&entry, new_name)?;
        }
        let Some(slot) = self.slot_of(level) else {
            return Ok(());
        };
        if slot.chapter == self.written_chapters().len() {
            self.write_out_the_order()?;
        }
        self.set(&slot.path(), Some(Literal::text(new_name)))
    }

    fn rename_entry(&mut self, entry: &KeyPath, new_name: &str) -> Result<(), Refusal> {
        let node = self.node(entry).ok_or(Refusal::NoSuchPlace)?;
        if node.shape == Shape::Header {
            let bytes = node.span.clone();
            let text = format!("[levels.{}]", written_key(new_name));
            return self.splice(entry, |_, _| Ok(vec![Splice { bytes, text }]));
        }
        self.set(&KeyPath::of(&["levels", new_name]), Some(node.literal()))?;
        self.set(entry, None)
    }

    fn written_chapters(&self) -> Vec<ChapterDraft> {
        let chapter = |number: usize| {
            let title = self.get(&chapters().item(number).key("title"));
            let levels = self.children(&levels_of(number)).iter();
            ChapterDraft {
                title: title.as_ref().map(Literal::as_typed),
                levels: levels
                    .map(|level| self.file_called(&level.literal().as_typed()))
                    .collect(),
            }
        };
        (0..self.children(&chapters()).len()).map(chapter).collect()
    }

    fn levels_in_no_chapter(&self) -> Vec<String> {
        let chapters = self.written_chapters();
        let mut names = self.names.clone();
        names.retain(|name| !chapters.iter().any(|chapter| chapter.levels.contains(name)));
        names
    }

    /// Gives the levels that are in no chapter one of their own, which changes nothing in play.
    fn write_out_the_order(&mut self) -> Result<(), Refusal> {
        let levels = self.levels_in_no_chapter();
        if levels.is_empty() {
            return Ok(());
        }
        let levels = Literal::List(levels.into_iter().map(Literal::Text).collect());
        self.push(&chapters(), Literal::table([("levels", levels)]))
    }

    fn written_slot_of(&mut self, level: &str) -> Result<Slot, Refusal> {
        self.write_out_the_order()?;
        self.slot_of(level).ok_or(Refusal::NoSuchPlace)
    }

    fn swap_with_the_next(&mut self, slot: Slot) -> Result<(), Refusal> {
        self.splice(&levels_of(slot.chapter), |toml, chain| {
            match chain[chain.len() - 1].children.get(slot.place..) {
                Some([one, next, ..]) => Ok(splices::swap(toml, one, next)),
                _ => Err(Refusal::NoSuchPlace),
            }
        })
    }

    fn push(&mut self, list: &KeyPath, item: Literal) -> Result<(), Refusal> {
        match self.node(list).map(Node::is_a_list) {
            None => self.set(list, Some(Literal::List(vec![item]))),
            Some(true) => self.splice(list, |toml, chain| {
                Ok(splices::add_item(toml, chain, &item))
            }),
            Some(false) => Err(Refusal::Unwritable),
        }
    }

    fn file_called(&self, written: &str) -> String {
        let place = find_level(written, &self.names);
        place.map_or(written, |place| &self.names[place]).to_owned()
    }

    fn node(&self, path: &KeyPath) -> Option<&Node> {
        self.text.outline.as_ref().ok()?.find(path)
    }

    fn children(&self, path: &KeyPath) -> &[Node] {
        self.node(path).map_or(&[], |node| &node.children)
    }

    fn splice(
        &mut self,
        path: &KeyPath,
        plan: impl FnOnce(&str, &[&Node]) -> Result<Vec<Splice>, Refusal>,
    ) -> Result<(), Refusal> {
        self.text = self.text.spliced(path, plan, self.wrapping.line_end)?;
        Ok(())
    }
}

fn chapters() -> KeyPath {
    KeyPath::of(&["chapters"])
}

fn levels_of(chapter: usize) -> KeyPath {
    chapters().item(chapter).key("levels")
}
