//! What is under a level's dashes.

use super::Refusal;
use super::lines::raw_offset;
use super::outline::Node;
use super::splices::Splice;
use crate::content::level::own_glyphs;
use crate::content::map::GlyphSet;
use crate::content::schema::KeyPath;

/// The text from the end of the dashes to the end of the file.
#[derive(PartialEq, Eq)]
pub struct Definitions {
    /// As in the file. It is empty only if there are no dashes.
    pub raw: String,
    /// As the loader parses it: each line ends in `\n`, and a fence is blank or ends it.
    pub toml: String,
    pub outline: Result<Node, Fault>,
    /// The glyphs that it defines.
    pub own: GlyphSet,
}

/// Why there is no outline.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// The TOML does not parse, this many lines below the dashes.
    Syntax(usize),
    /// The loader cannot tell where the map ends and the TOML begins.
    Lost,
}

impl Definitions {
    pub fn new(raw: String, toml: String) -> Self {
        // A slip that runs to the end of the text is on its last line.
        let last = toml.trim_end().len();
        let lines_before = |at: usize| {
            toml.bytes()
                .take(at.min(last))
                .filter(|&byte| byte == b'\n')
                .count()
        };
        Self {
            outline: Node::parse(&toml).map_err(|at| Fault::Syntax(lines_before(at))),
            own: own_glyphs(&toml),
            raw,
            toml,
        }
    }

    pub fn absent() -> Self {
        Self::new(String::new(), String::new())
    }

    pub fn lost() -> Self {
        Self {
            outline: Err(Fault::Lost),
            ..Self::absent()
        }
    }

    /// `plan` is given the `toml`, and the nodes on `path` for as far as there are any. The new lines
    /// of its splices are given `line_end`.
    pub fn spliced(
        &self,
        path: &KeyPath,
        plan: impl FnOnce(&str, &[&Node]) -> Result<Vec<Splice>, Refusal>,
        line_end: &str,
    ) -> Result<Self, Refusal> {
        let root = self.outline.as_ref().map_err(|_| Refusal::Unwritable)?;
        let mut splices = plan(&self.toml, &root.chain(path))?;
        let (mut raw, mut toml) = (self.raw.clone(), self.toml.clone());
        splices.sort_by_key(|splice| splice.bytes.start);
        for Splice { bytes, text } in splices.into_iter().rev() {
            let in_the_file = raw_offset(&self.raw, bytes.start)..raw_offset(&self.raw, bytes.end);
            raw.replace_range(in_the_file, &text.replace('\n', line_end));
            toml.replace_range(bytes, &text);
        }
        let spliced = Self::new(raw, toml);
        if spliced.outline.is_err() {
            return Err(Refusal::Unwritable);
        }
        Ok(spliced)
    }
}
