//! The crate's own source, read far enough to tell which file uses which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Attribute, Item, Type, UseTree};

/// A path such as `rules::crawl::Hero`, a segment at a time.
pub type Segments = Vec<String>;

/// One file, without its tests.
#[derive(Default)]
pub struct Module {
    children: BTreeSet<String>,
    /// What each name in a `use` stands for.
    imports: BTreeMap<String, Segments>,
    /// Every path that its code mentions.
    mentions: BTreeSet<Segments>,
    /// The type that each `impl` is for, and its trait.
    pub impls: Vec<(Segments, Option<Segments>)>,
}

/// Every module, by its path from the crate's root.
pub struct Sources(pub BTreeMap<Segments, Module>);

impl Sources {
    /// It is parsed once for all the tests.
    pub fn of_this_crate() -> &'static Self {
        static SOURCES: LazyLock<Sources> = LazyLock::new(Sources::from_the_disk);
        &SOURCES
    }

    fn from_the_disk() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        Self::read(&|module| {
            let path = root.join(module.join("/"));
            let candidates = [
                path.join("lib.rs"),
                path.join("mod.rs"),
                path.with_extension("rs"),
            ];
            let file = candidates.iter().find(|file| file.is_file()).unwrap();
            fs::read_to_string(file).unwrap()
        })
    }

    /// `text_of` gives the source of a module.
    pub fn read(text_of: &dyn Fn(&[String]) -> String) -> Self {
        let mut modules = BTreeMap::new();
        let mut unread = vec![Segments::new()];
        while let Some(path) = unread.pop() {
            let mut module = Module::default();
            module.add(&syn::parse_file(&text_of(&path)).unwrap().items);
            for child in &module.children {
                unread.push(joined(&path, std::slice::from_ref(child)));
            }
            modules.insert(path, module);
        }
        Self(modules)
    }

    /// The module that defines what `path` names in the module `from`. `None` outside the crate.
    pub fn home_of(&self, from: &[String], path: &[String]) -> Option<Segments> {
        let module = &self.0[from];
        let Some((first, rest)) = path.split_first() else {
            return Some(from.to_vec());
        };
        match first.as_str() {
            "crate" => self.home_of(&[], rest),
            "self" => self.home_of(from, rest),
            "super" => self.home_of(&from[..from.len() - 1], rest),
            _ if module.children.contains(first) && !rest.is_empty() => {
                self.home_of(&joined(from, &path[..1]), rest)
            }
            _ => match module.imports.get(first) {
                Some(target) if module.is_external(target) => None,
                Some(target) => self.home_of(from, &joined(target, rest)),
                None => Some(from.to_vec()),
            },
        }
    }

    /// The other modules whose items the code of `from` mentions. A re-export alone is no use.
    pub fn used_by(&self, from: &[String]) -> BTreeSet<Segments> {
        let module = &self.0[from];
        let is_an_item = |path: &&Segments| path.len() > 1 || !self.names_a_module(from, path);
        let items = module.mentions.iter().filter(is_an_item);
        let homes = items.filter_map(|path| self.home_of(from, path));
        homes.filter(|home| home != from).collect()
    }

    /// Every path that `from` mentions, with its imports spelt out.
    pub fn paths_in(&self, from: &[String]) -> Vec<String> {
        let module = &self.0[from];
        let spelt_out = |path: &Segments| match module.imports.get(&path[0]) {
            Some(target) => joined(target, &path[1..]).join("::"),
            None => path.join("::"),
        };
        module.mentions.iter().map(spelt_out).collect()
    }

    /// A variable can share its name with a module.
    fn names_a_module(&self, from: &[String], path: &[String]) -> bool {
        let is_keyword = ["self", "super", "crate"].contains(&path[0].as_str());
        let home = self.home_of(from, path).unwrap_or_default();
        let has_such_a_child = self.0[&home].children.contains(&path[0]);
        is_keyword || has_such_a_child
    }
}

impl Module {
    fn add(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Mod(inner) if is_for_tests(&inner.attrs) => {}
                Item::Fn(function) if is_for_tests(&function.attrs) => {}
                Item::Use(import) if is_for_tests(&import.attrs) => {}
                Item::Mod(inner) => match &inner.content {
                    Some((_, items)) => self.add(items),
                    None => _ = self.children.insert(inner.ident.to_string()),
                },
                Item::Use(import) => self.import(&[], &import.tree),
                _ => self.scan(item.to_token_stream()),
            }
            if let Item::Impl(block) = item
                && let Type::Path(own) = &*block.self_ty
            {
                let of_trait = block.trait_.as_ref().map(|(_, path, _)| segments(path));
                self.impls.push((segments(&own.path), of_trait));
            }
        }
    }

    fn import(&mut self, prefix: &[String], tree: &UseTree) {
        let under = |name: &syn::Ident| match name.to_string() {
            name if name == "self" && !prefix.is_empty() => prefix.to_vec(),
            name => joined(prefix, &[name]),
        };
        match tree {
            UseTree::Path(path) => self.import(&under(&path.ident), &path.tree),
            UseTree::Name(name) => {
                let target = under(&name.ident);
                self.imports
                    .insert(target[target.len() - 1].clone(), target);
            }
            UseTree::Rename(rename) => {
                self.imports
                    .insert(rename.rename.to_string(), under(&rename.ident));
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(prefix, tree);
                }
            }
            UseTree::Glob(_) => _ = self.mentions.insert(joined(prefix, &["*".into()])),
        }
    }

    /// Goes by tokens, so that it sees into macros too.
    fn scan(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        let mut punctuation = String::new();
        let mut is_member = false;
        for token in tokens {
            if let TokenTree::Punct(mark) = &token {
                punctuation.push(mark.as_char());
                continue;
            }
            let goes_on = punctuation == "::" && matches!(token, TokenTree::Ident(_));
            if !goes_on {
                self.mention(std::mem::take(&mut path), is_member);
                is_member = punctuation.ends_with('.') && !punctuation.ends_with("..");
            }
            punctuation.clear();
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
        self.mention(path, is_member);
    }

    fn mention(&mut self, path: Segments, is_member: bool) {
        if !path.is_empty() && !is_member {
            self.mentions.insert(path);
        }
    }

    fn is_external(&self, import: &[String]) -> bool {
        let is_relative = ["crate", "self", "super"].contains(&import[0].as_str());
        !is_relative && !self.children.contains(&import[0])
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let as_text = |attribute: &Attribute| attribute.meta.to_token_stream().to_string();
    let mut texts = attributes.iter().map(as_text);
    texts.any(|text| text == "test" || (text.starts_with("cfg") && text.contains("(test")))
}

fn segments(path: &syn::Path) -> Segments {
    path.segments
        .iter()
        .map(|segment| segment.ident.to_string())
        .collect()
}

fn joined(front: &[String], back: &[String]) -> Segments {
    [front, back].concat()
}
