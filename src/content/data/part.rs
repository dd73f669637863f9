//! One part of the data, such as the bestiary: its base file, and the files laid over it.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use crate::content::fields::{Document, Table, Value};
use crate::content::{Problem, Problems, Source, builtin};

/// A section of a data file, and how to read it into a part.
pub enum Section<T> {
    Entries(&'static str, fn(&mut T, Vec<Value>)),
    Single(&'static str, fn(&mut T, Value)),
}

/// How one part of the data is read.
pub struct Part<T: 'static> {
    /// The file that defines all of it.
    pub base_file: &'static str,
    pub blank: fn() -> T,
    /// Each comes after those that it refers to.
    pub sections: &'static [Section<T>],
    /// Whether it has all that the game takes for granted.
    pub is_whole: fn(&T) -> bool,
    pub built_in: OnceLock<T>,
}

impl<T: Clone> Part<T> {
    /// It is not parsed until it is asked for.
    pub fn built_in(&self) -> &T {
        self.built_in.get_or_init(|| {
            let file = builtin::file(self.base_file).expect("the data file is built in");
            let problems = RefCell::default();
            let part = self.read_base(&file, &problems);
            part.unwrap_or_else(|| panic!("the built-in data is wrong:\n{}", problems.borrow()))
        })
    }

    /// The part that `bases` and `overrides` give, or `None` if that is the built-in one.
    ///
    /// A base file is read from nothing. So a saved run that has an older one gets none of today's values.
    pub fn read(
        &self,
        bases: &[Source],
        overrides: &mut [Table],
        problems: &RefCell<Problems>,
    ) -> Option<Arc<T>> {
        let own_base = match bases.iter().find(|file| *file.name == *self.base_file) {
            Some(file) if builtin::file(self.base_file).as_ref() != Some(file) => {
                self.read_base(file, problems)
            }
            _ => None,
        };
        let base = || own_base.as_ref().unwrap_or_else(|| self.built_in()).clone();
        overlay(overrides, self.sections, base)
            .or(own_base)
            .map(Arc::new)
    }

    /// `None` only with an error among `problems`.
    fn read_base(&self, file: &Source, problems: &RefCell<Problems>) -> Option<T> {
        let document = Document::whole(file, problems);
        if !document.is_well_formed {
            return None;
        }
        let mut root = document.root();
        let part = overlay(std::slice::from_mut(&mut root), self.sections, self.blank);
        root.finish();
        let part = part.filter(self.is_whole);
        if part.is_none() {
            let problem = Problem::error(
                &file.name,
                "this data leaves out something that the game needs",
            );
            problems.borrow_mut().add(|| problem);
        }
        if problems.borrow().has_errors() {
            None
        } else {
            part
        }
    }
}

/// `base` with the sections that `roots` have read into it, or `None` if they have none.
pub fn overlay<T>(roots: &mut [Table], sections: &[Section<T>], base: impl Fn() -> T) -> Option<T> {
    let mut part = None;
    for section in sections {
        let (Section::Entries(key, _) | Section::Single(key, _)) = section;
        for value in roots.iter_mut().filter_map(|root| root.get(key)) {
            let part = part.get_or_insert_with(&base);
            match section {
                Section::Entries(_, read) => read(part, value.entries().unwrap_or_default()),
                Section::Single(_, read) => read(part, value),
            }
        }
    }
    part
}
