//! The text of one file.

use crate::rules::Text;

/// A decoded file. Its lines end in `\n`, and its lines and columns are those that were saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub name: Text,
    pub text: Text,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        // DOS editors end a file with Ctrl-Z.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n").into()
        } else {
            text.into()
        };
        Self {
            name: name.into(),
            text,
        }
    }

    /// The file's name without its folder or extension.
    pub fn stem(&self) -> &str {
        let name = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }
}
