//! The keys of a level's TOML, with where and how each is written.

use std::ops::Range;

use toml_edit::{Document, Item, Key, Table, TableLike, Value};

use crate::content::fields::standard;
use crate::content::fold;
use crate::content::schema::{KeyPath, Literal, Section, Step};

/// A value, a table or a list.
#[derive(PartialEq, Eq)]
pub struct Node {
    /// As the file spells it. The root and a list's items have none.
    pub key: Option<String>,
    pub shape: Shape,
    /// Where it is first mentioned.
    pub start: usize,
    /// The bytes of its value, or of its header.
    pub span: Range<usize>,
    /// In the file's order.
    pub children: Vec<Node>,
}

/// How a node is written.
#[derive(PartialEq, Eq)]
pub enum Shape {
    /// Text, a number or a flag.
    Plain(Literal),
    /// `{ a = 1 }`
    Braces,
    /// `[1, 2]`
    Brackets,
    /// A table under a `[header]`, or the root.
    Header,
    /// A list of tables under `[[headers]]`.
    Headers,
    /// The `a` of `a.b = 1`.
    Dotted,
    /// The `a` of `[a.b]`.
    Implied,
}

impl Node {
    /// Fails with the byte at which `toml` stops making sense.
    pub fn parse(toml: &str) -> Result<Self, usize> {
        let document =
            Document::parse(toml).map_err(|error| error.span().map_or(0, |span| span.start))?;
        Ok(Self::new(
            Shape::Header,
            None,
            children_of(document.as_table()),
        ))
    }

    fn new(shape: Shape, span: Option<Range<usize>>, children: Vec<Self>) -> Self {
        let first_child = children.first().map(|child| child.start);
        let start = span
            .as_ref()
            .map(|span| span.start)
            .or(first_child)
            .unwrap_or(0);
        Self {
            key: None,
            shape,
            start,
            span: span.unwrap_or(start..start),
            children,
        }
    }

    fn of_table(table: &Table) -> Self {
        let (shape, span) = if table.is_dotted() {
            (Shape::Dotted, None)
        } else if table.is_implicit() {
            (Shape::Implied, None)
        } else {
            (Shape::Header, table.span())
        };
        Self::new(shape, span, children_of(table))
    }

    fn of_value(value: &Value) -> Self {
        match value {
            Value::InlineTable(table) if table.is_dotted() => {
                Self::new(Shape::Dotted, None, children_of(table))
            }
            Value::InlineTable(table) => Self::new(Shape::Braces, value.span(), children_of(table)),
            Value::Array(items) => Self::new(
                Shape::Brackets,
                value.span(),
                items.iter().map(Self::of_value).collect(),
            ),
            _ => Self::new(
                Shape::Plain(Literal::from_value(value)),
                value.span(),
                Vec::new(),
            ),
        }
    }

    /// Whether it is written in one piece, after a `=` or in a list.
    pub fn is_a_value(&self) -> bool {
        matches!(
            self.shape,
            Shape::Plain(_) | Shape::Braces | Shape::Brackets
        )
    }

    pub fn is_a_list(&self) -> bool {
        matches!(self.shape, Shape::Brackets | Shape::Headers)
    }

    pub fn is_a_table(&self) -> bool {
        !self.is_a_list() && !matches!(self.shape, Shape::Plain(_))
    }

    pub fn literal(&self) -> Literal {
        let children = self.children.iter();
        match &self.shape {
            Shape::Plain(literal) => literal.clone(),
            _ if self.is_a_list() => Literal::List(children.map(Self::literal).collect()),
            _ => Literal::table(
                children.filter_map(|child| Some((child.key.as_deref()?, child.literal()))),
            ),
        }
    }

    /// From this root, each node on `path` for as far as there are any.
    pub fn chain(&self, path: &KeyPath) -> Vec<&Self> {
        let mut chain = vec![self];
        for (depth, step) in path.steps().iter().enumerate() {
            let parent = chain[depth];
            let child = match step {
                Step::Item(index) => parent.children.get(*index).filter(|_| parent.is_a_list()),
                Step::Key(wanted) => parent.children.iter().find(|child| {
                    let key = child.key.as_deref();
                    key.is_some_and(|key| are_one_key(&path.steps()[..depth], key, wanted))
                }),
            };
            let Some(child) = child else { break };
            chain.push(child);
        }
        chain
    }

    pub fn find(&self, path: &KeyPath) -> Option<&Self> {
        self.chain(path).get(path.steps().len()).copied()
    }

    /// The values that are written directly in it, dotted ones too, in order.
    pub fn statements(&self) -> Vec<&Self> {
        let mut found = Vec::new();
        for child in &self.children {
            if child.is_a_value() {
                found.push(child);
            } else if child.shape == Shape::Dotted {
                found.extend(child.statements());
            }
        }
        found.sort_by_key(|node| node.start);
        found
    }

    /// Every value and header that it is written with.
    pub fn pieces(&self) -> Vec<&Self> {
        if self.is_a_value() {
            return vec![self];
        }
        let header = (self.shape == Shape::Header).then_some(self);
        let below = self.children.iter().flat_map(Self::pieces);
        header.into_iter().chain(below).collect()
    }
}

/// Whether the loader takes two keys of the table at `parent` for the same.
pub fn are_one_key(parent: &[Step], one: &str, other: &str) -> bool {
    let section = match parent {
        // A pack's entries are under the names of files.
        [Step::Key(key)] if standard(key) == "levels" => return one == other,
        [Step::Key(key)] => Section::called(key),
        _ => None,
    };
    match section {
        Some(section) if section.has_glyphs() => one == other,
        Some(_) => fold(one) == fold(other),
        None => standard(one) == standard(other),
    }
}

fn children_of(table: &dyn TableLike) -> Vec<Node> {
    let child = |(key, item): (&str, &Item)| {
        let mut node = match item {
            Item::None => return None,
            Item::Value(value) => Node::of_value(value),
            Item::Table(table) => Node::of_table(table),
            Item::ArrayOfTables(tables) => Node::new(
                Shape::Headers,
                None,
                tables.iter().map(Node::of_table).collect(),
            ),
        };
        let written = table.key(key).and_then(Key::span);
        if let Some(written) = written.filter(|_| node.is_a_value()) {
            node.start = written.start;
        }
        node.key = Some(key.into());
        Some(node)
    };
    let mut children: Vec<Node> = table.iter().filter_map(child).collect();
    children.sort_by_key(|child| child.start);
    children
}
