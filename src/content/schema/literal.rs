//! A TOML value, apart from how any file writes it.

use std::fmt;

/// Its `Display` is TOML.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    Text(String),
    /// As it is written, so that no digit is lost. A date is one too.
    Number(String),
    Flag(bool),
    List(Vec<Literal>),
    Table(Vec<(String, Literal)>),
}

impl Literal {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn number(number: impl fmt::Display) -> Self {
        Self::Number(number.to_string())
    }

    pub fn table<'a>(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let owned = entries.into_iter().map(|(key, value)| (key.into(), value));
        Self::Table(owned.collect())
    }

    pub fn from_toml(toml: &str) -> Option<Self> {
        toml.parse().ok().as_ref().map(Self::from_value)
    }

    pub fn from_value(value: &toml_edit::Value) -> Self {
        use toml_edit::Value;
        match value {
            Value::String(text) => Self::text(text.value()),
            Value::Integer(number) => Self::number(number.value()),
            Value::Float(number) => Self::number(number.value()),
            Value::Datetime(date) => Self::number(date.value()),
            Value::Boolean(flag) => Self::Flag(*flag.value()),
            Value::Array(items) => Self::List(items.iter().map(Self::from_value).collect()),
            Value::InlineTable(table) => Self::table(
                table
                    .iter()
                    .map(|(key, value)| (key, Self::from_value(value))),
            ),
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// What someone would type to get it: text has no quotes.
    pub fn as_typed(&self) -> String {
        self.as_text().map_or_else(|| self.to_string(), Into::into)
    }
}

/// `key` with quotes, if it needs them.
pub fn written_key(key: &str) -> String {
    toml_edit::Key::new(key).to_string()
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => write!(f, "{}", toml_edit::Value::from(text)),
            Self::Number(number) => f.write_str(number),
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Self::Table(entries) if entries.is_empty() => f.write_str("{}"),
            Self::Table(entries) => {
                let pair =
                    |(key, value): &(String, Self)| format!("{} = {value}", written_key(key));
                let pairs: Vec<String> = entries.iter().map(pair).collect();
                write!(f, "{{ {} }}", pairs.join(", "))
            }
        }
    }
}
