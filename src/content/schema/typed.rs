//! Turning what someone typed into a key's value.

use std::cell::RefCell;

use super::{Key, Literal, Type};
use crate::content::art::read_rgb;
use crate::content::fields::{Document, Value, standard};
use crate::content::{Problems, Source, clean, fold, shortened, suggest};

impl Key {
    /// `choices` are the words, names or glyphs that this key can be. The items of a list are
    /// parted by commas. The error is a sentence with its cure.
    pub fn parse(&self, typed: &str, choices: &[String]) -> Result<Literal, String> {
        let typed = typed.trim();
        if self.takes_none && fold(typed) == "none" {
            return Ok(Literal::text("none"));
        }
        match self.holds {
            Type::Points => self.judged(number(typed)?, |value| value.points()),
            Type::Health => self.judged(number(typed)?, |value| value.health()),
            Type::Count { least, most } => {
                self.judged(number(typed)?, |value| value.within(least..=most))
            }
            Type::Seed => seed(typed),
            Type::Flag => flag(typed),
            Type::Name => self.judged(Literal::text(typed), |value| value.short_text()),
            Type::Text | Type::Paragraphs => Ok(Literal::text(typed.replace("\r\n", "\n"))),
            Type::Colour => self.judged(Literal::text(typed), read_rgb),
            Type::Word(_) | Type::Kind | Type::Named(_) => word(typed, choices),
            Type::TreasureGlyph | Type::EnemyGlyph => glyph(typed, choices).map(Literal::Text),
            Type::EnemyGlyphs => glyphs(typed, choices),
            Type::List { of, least, most } if !of.opens() => {
                let item = self.inner().expect("a list has items");
                let items = typed.split(',').filter(|typed| !typed.trim().is_empty());
                let items = items.map(|typed| item.parse(typed, choices));
                let items: Vec<Literal> = items.collect::<Result<_, _>>()?;
                if !(least..=most).contains(&items.len()) {
                    return Err(format!("`{}` takes {least} to {most} entries", self.name));
                }
                Ok(Literal::List(items))
            }
            Type::List { .. } | Type::Table(_) | Type::Entries(_) => {
                Err(format!("`{}` has parts of its own: open it", self.name))
            }
        }
    }

    /// `value`, if the loader's own `getter` takes it.
    fn judged<T>(
        &self,
        value: Literal,
        getter: impl Fn(Value) -> Option<T>,
    ) -> Result<Literal, String> {
        let source = Source::new("", &format!("{} = {value}", self.name));
        let problems = RefCell::<Problems>::default();
        let document = Document::whole(&source, &problems);
        document.root().read(self.name, getter);
        let problems = problems.borrow();
        match problems.shown().first() {
            Some(problem) => Err(problem.sentence()),
            None => Ok(value),
        }
    }
}

fn quoted(typed: &str) -> String {
    format!("`{}`", clean(&shortened(typed)))
}

fn number(typed: &str) -> Result<Literal, String> {
    match typed.parse::<f64>() {
        // Adding 0 makes 0 of -0.
        Ok(number) if number.is_finite() => Ok(Literal::number(number + 0.0)),
        _ => Err(format!(
            "{} is not a number: write it like 25 or 12.5",
            quoted(typed)
        )),
    }
}

/// TOML's integers stop at 2^63, so a larger seed is text.
fn seed(typed: &str) -> Result<Literal, String> {
    match typed.parse::<u64>() {
        Ok(seed) if i64::try_from(seed).is_ok() => Ok(Literal::number(seed)),
        Ok(seed) => Ok(Literal::text(seed.to_string())),
        Err(_) => Err(format!("a seed is a whole number from 0 to {}", u64::MAX)),
    }
}

fn flag(typed: &str) -> Result<Literal, String> {
    match fold(typed).as_str() {
        "true" | "yes" | "on" => Ok(Literal::Flag(true)),
        "false" | "no" | "off" => Ok(Literal::Flag(false)),
        _ => Err(format!("{} is neither true nor false", quoted(typed))),
    }
}

fn word(typed: &str, choices: &[String]) -> Result<Literal, String> {
    let by = |same: fn(&str) -> String| choices.iter().find(|word| same(word) == same(typed));
    by(fold)
        .or_else(|| by(standard))
        .map(Literal::text)
        .ok_or_else(|| {
            let help = suggest(typed, choices.iter().map(String::as_str));
            format!("there is no {}: {help}", quoted(typed))
        })
}

/// A small letter that means nothing stands for its capital.
fn glyph(typed: &str, choices: &[String]) -> Result<String, String> {
    let mut meanings = [typed.into(), typed.to_ascii_uppercase()].into_iter();
    let found = meanings.find(|glyph| choices.contains(glyph));
    found.ok_or_else(|| {
        format!(
            "{} will not do here: use one of {}",
            quoted(typed),
            choices.join(", ")
        )
    })
}

fn glyphs(typed: &str, choices: &[String]) -> Result<Literal, String> {
    let each = typed.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let each = each.map(|typed| glyph(&typed.to_string(), choices));
    let all: String = each.collect::<Result<_, _>>()?;
    if all.is_empty() {
        return Err("write the glyphs of one or more enemies side by side".into());
    }
    Ok(Literal::Text(all))
}
