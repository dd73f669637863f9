//! How a level is presented and scored. Its own file can say, and so can its pack's.

use crate::content::fields::{Table, Value};
use crate::content::schema::Literal;
use crate::rules::Text;
use crate::rules::adventure::Level;
use crate::rules::points::Points;

/// The keys of a level that do not change how it plays.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Billing {
    pub title: Option<Text>,
    pub intro: Option<Vec<Text>>,
    pub outro: Option<Vec<Text>>,
    pub hint: Option<Text>,
    pub par: Option<Points>,
    pub medal: Option<Points>,
    pub theme: Option<Text>,
}

impl Billing {
    pub fn read(table: &mut Table) -> Self {
        Self {
            title: table.read("title", Value::name),
            intro: table.read("intro", Value::paragraphs),
            outro: table.read("outro", Value::paragraphs),
            hint: table.read("hint", Value::text),
            par: table.read("par", Value::points),
            medal: table.read("medal", Value::points),
            theme: table.read("theme", Value::text),
        }
    }

    /// Each key that it gives, as a file would have it.
    pub fn values(&self) -> Vec<(&'static str, Literal)> {
        let text = |text: &Text| Literal::text(&**text);
        let story = |paragraphs: &Vec<Text>| Literal::text(paragraphs.join("\n\n"));
        let keys = [
            ("title", self.title.as_ref().map(text)),
            ("intro", self.intro.as_ref().map(story)),
            ("outro", self.outro.as_ref().map(story)),
            ("hint", self.hint.as_ref().map(text)),
            ("par", self.par.map(Literal::number)),
            ("medal", self.medal.map(Literal::number)),
            ("theme", self.theme.as_ref().map(text)),
        ];
        keys.into_iter()
            .filter_map(|(key, value)| Some((key, value?)))
            .collect()
    }

    /// Whatever it gives takes the place of what `level` has.
    pub fn apply_to(self, level: &mut Level) {
        if let Some(title) = self.title {
            level.title = title;
        }
        if let Some(intro) = self.intro {
            level.intro = intro;
        }
        if let Some(outro) = self.outro {
            level.outro = outro;
        }
        level.hint = self.hint.or(level.hint.take());
        level.par = self.par.or(level.par);
        level.medal = self.medal.or(level.medal);
        level.scenery.theme = self.theme.or(level.scenery.theme.take());
    }
}
