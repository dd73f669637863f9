//! Reading and changing the values of a draft's TOML, by their paths.

use std::sync::Arc;

use super::definitions::{Definitions, Fault};
use super::outline::{Node, are_one_key};
use super::splices::{self, Splice};
use super::{Draft, Refusal};
use crate::content::map::{Parts, Reading};
use crate::content::schema::{KeyPath, Literal, Step};

impl Draft {
    /// Whether the TOML can be read, and so changed by path.
    pub fn check_toml(&self) -> Result<(), Refusal> {
        let line = match self.sheet().definitions.outline {
            Ok(_) => return Ok(()),
            Err(Fault::Syntax(below)) => self.sheet().line_of_dashes() + below,
            Err(Fault::Lost) => {
                let source = self.source().ok();
                let problem = source.and_then(|source| Parts::of(&source, Reading::Marked).err());
                let place = problem.and_then(|problem| problem.place);
                place.map_or(1, |place| place.line)
            }
        };
        Err(Refusal::BrokenToml { line })
    }

    pub fn get(&self, path: &KeyPath) -> Option<Literal> {
        self.node(path).map(Node::literal)
    }

    /// Makes any tables on the way, and the dashes too. A table that is there is changed a key at
    /// a time.
    pub fn set(&mut self, path: &KeyPath, value: Literal) -> Result<(), Refusal> {
        self.group(|draft| match (draft.node(path), value) {
            (Some(old), value) if old.literal() == value => Ok(()),
            (Some(old), Literal::Table(entries)) if old.is_a_table() => {
                draft.set_each(path, entries)
            }
            (Some(old), value) if !old.is_a_value() => {
                if !matches!(path.steps().last(), Some(Step::Key(_))) {
                    return Err(Refusal::Unwritable);
                }
                draft.remove(path)?;
                draft.write(path, value)
            }
            (_, value) => draft.write(path, value),
        })
    }

    /// A key, an item of a list, or a whole entry. Comments stay, and so does an entry that this
    /// leaves with no keys.
    pub fn remove(&mut self, path: &KeyPath) -> Result<(), Refusal> {
        self.check_toml()?;
        let (Some(parent), Some(_)) = (path.parent(), self.node(path)) else {
            return Ok(());
        };
        let must_stay =
            parent.steps().len() > 1 && self.node(&parent).is_some_and(Node::is_a_table);
        self.group(|draft| {
            draft.splice(path, |toml, chain| Ok(splices::remove(toml, chain)))?;
            if must_stay && draft.node(&parent).is_none() {
                draft.write(&parent, Literal::table([]))?;
            }
            Ok(())
        })
    }

    /// Adds to the end of a list, which need not be there yet.
    pub fn push(&mut self, list: &KeyPath, item: Literal) -> Result<(), Refusal> {
        if !self.node(list).is_some_and(Node::is_a_list) {
            return self.set(list, Literal::List(vec![item]));
        }
        self.splice(list, |toml, chain| {
            Ok(splices::add_item(toml, chain, &item))
        })
    }

    pub(super) fn node(&self, path: &KeyPath) -> Option<&Node> {
        self.sheet().definitions.outline.as_ref().ok()?.find(path)
    }

    /// The keys of the table at `path`, as the file spells them.
    pub(super) fn keys_in(&self, path: &KeyPath) -> Vec<String> {
        let children = self.node(path).into_iter().flat_map(|node| &node.children);
        children.filter_map(|child| child.key.clone()).collect()
    }

    fn set_each(
        &mut self,
        table: &KeyPath,
        entries: Vec<(String, Literal)>,
    ) -> Result<(), Refusal> {
        let mut stale = self.keys_in(table);
        for (key, value) in entries {
            stale.retain(|old| !are_one_key(table.steps(), old, &key));
            self.set(&table.key(key), value)?;
        }
        stale
            .into_iter()
            .try_for_each(|key| self.remove(&table.key(key)))
    }

    /// Writes `value` over another value, or where there is none.
    fn write(&mut self, path: &KeyPath, value: Literal) -> Result<(), Refusal> {
        self.splice(path, |toml, chain| splices::write(toml, chain, path, value))
    }

    fn splice(
        &mut self,
        path: &KeyPath,
        plan: impl FnOnce(&str, &[&Node]) -> Result<Vec<Splice>, Refusal>,
    ) -> Result<(), Refusal> {
        self.check_toml()?;
        self.edit(|sheet| {
            let line_end = sheet.wrapping.line_end;
            if sheet.definitions.raw.is_empty() {
                sheet.notes = [&*sheet.notes, "---"].concat().into();
                sheet.definitions = Arc::new(Definitions::new(line_end.into(), "\n".into()));
            }
            sheet.definitions = Arc::new(sheet.definitions.spliced(path, plan, line_end)?);
            Ok(())
        })
    }
}
