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
            let part = self.read_base(&file);
            part.unwrap_or_else(|problems| panic!("the built-in data is wrong:\n{problems}"))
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
        let mut own_base = None;
        if let Some(file) = bases.iter().find(|file| *file.name == *self.base_file)
            && builtin::file(self.base_file).as_ref() != Some(file)
        {
            match self.read_base(file) {
                Ok(part) => own_base = Some(part),
                Err(errors) => problems.borrow_mut().absorb(errors),
            }
        }
        let base = || own_base.as_ref().unwrap_or_else(|| self.built_in()).clone();
        overlay(overrides, self.sections, base)
            .or(own_base)
            .map(Arc::new)
    }

    /// Its warnings are dropped: a release wrote it, so there is nobody to act on them.
    fn read_base(&self, file: &Source) -> Result<T, Problems> {
        let problems = RefCell::default();
        let document = Document::whole(file, &problems);
        let mut root = document.root();
        let part = overlay(std::slice::from_mut(&mut root), self.sections, self.blank);
        root.finish();
        let problems = problems.take();
        if problems.has_errors() {
            return Err(problems);
        }
        let message = "this data leaves out something that the game needs";
        let lacking = || Problem::error(&file.name, message).into();
        part.filter(self.is_whole).ok_or_else(lacking)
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
