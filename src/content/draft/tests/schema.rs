//! Every row of the schema is loaded, which holds its reader to it, and takes what its form takes.

use std::mem::discriminant;

use super::{assert_loads, open};
use crate::content::drawn::load;
use crate::content::schema::{Key, KeyPath, LEVEL, Literal, Step, Type};

/// A table of one form and kind, in a level that has only what it needs round it.
struct Sample {
    path: KeyPath,
    keys: Vec<Key>,
    toml: Literal,
}

/// `root` with `new` at `steps`, or with nothing there.
fn with(root: &Literal, steps: &[Step], new: Option<Literal>) -> Option<Literal> {
    let Some((step, rest)) = steps.split_first() else {
        return new;
    };
    let blank = Literal::table([]);
    Some(match (step, root.clone()) {
        (Step::Key(key), Literal::Table(mut entries)) => {
            let old = entries.iter().position(|(own, _)| own == key);
            let old = old.map_or(blank, |place| entries.remove(place).1);
            entries.extend(with(&old, rest, new).map(|value| (key.clone(), value)));
            Literal::Table(entries)
        }
        (_, Literal::List(items)) => Literal::List(vec![with(&items[0], rest, new)?]),
        _ => Literal::List(vec![with(&blank, rest, new)?]),
    })
}

impl Sample {
    fn all() -> Vec<Self> {
        let mut samples = Vec::new();
        Self::gather(LEVEL, KeyPath::root(), &Literal::table([]), &mut samples);
        samples
    }

    fn gather(key: Key, path: KeyPath, around: &Literal, samples: &mut Vec<Self>) {
        let form = match (key.holds, key.inner()) {
            (Type::Table(form), _) => form,
            (Type::Entries(_), Some(entry)) => {
                return Self::gather(entry, path.key("x"), around, samples);
            }
            (_, Some(item)) => return Self::gather(item, path.item(0), around, samples),
            _ => return,
        };
        for kind in form
            .kinds
            .iter()
            .map(Some)
            .chain(form.kinds.is_empty().then_some(None))
        {
            let start = kind.map_or_else(|| key.start(), |_| form.start(kind));
            let toml = with(around, path.steps(), Some(start)).unwrap();
            let keys: Vec<Key> = form.keys_for(kind).copied().collect();
            for &key in &keys {
                Self::gather(key, path.key(key.name), &toml, samples);
            }
            let path = path.clone();
            samples.push(Self { path, keys, toml });
        }
    }

    fn text(&self) -> String {
        level(&self.toml)
    }

    fn text_with(&self, key: &Key, value: Option<Literal>) -> String {
        level(&with(&self.toml, self.path.key(key.name).steps(), value).unwrap())
    }
}

fn level(toml: &Literal) -> String {
    let Literal::Table(entries) = toml else {
        panic!("the root is a table");
    };
    let lines = entries
        .iter()
        .map(|(key, value)| format!("{key} = {value}\n"));
    lines.fold("SEG\n---\n".into(), |text, line| text + &line)
}

#[test]
fn each_starting_value_loads_and_just_the_needed_keys_are_missed() {
    for sample in Sample::all() {
        for key in &sample.keys {
            assert!(key.meaning.ends_with('.'), "{}", key.name);
            if !matches!(key.holds, Type::Kind) {
                assert_loads(&sample.text_with(key, Some(key.start())));
            }
            // A fighter needs one or the other of `like` and `health`.
            if sample.path.key(key.name).to_string() != "fighters.x.like" {
                let text = sample.text_with(key, None);
                assert_eq!(load(&text).is_err(), key.is_needed, "{}: {text}", key.name);
            }
        }
    }
}

#[test]
fn a_form_takes_just_the_values_that_the_loader_does() {
    let numbers = ["0", "1.5", "101", "1001"].map(Literal::number);
    let texts = ["none", "moss", &"long ".repeat(13)].map(Literal::text);
    let probes = [&numbers[..], &texts, &[Literal::Flag(true)]].concat();
    for sample in Sample::all() {
        let draft = open(sample.text());
        for key in &sample.keys {
            let choices = draft.choices(&sample.path.key(key.name));
            for probe in &probes {
                let parsed = key.parse(&probe.as_typed(), &choices);
                let is_taken =
                    parsed.is_ok_and(|value| discriminant(&value) == discriminant(probe));
                let text = sample.text_with(key, Some(probe.clone()));
                assert_eq!(load(&text).is_ok(), is_taken, "{}: {text}", key.name);
            }
        }
    }
}

#[test]
fn the_first_and_last_of_each_choice_load() {
    for sample in Sample::all() {
        let draft = open(sample.text());
        for key in sample
            .keys
            .iter()
            .filter(|key| !matches!(key.holds, Type::Kind))
        {
            let choices = draft.choices(&sample.path.key(key.name));
            // An entry cannot be like itself.
            let mut others = choices.iter().filter(|&choice| choice != "x");
            for choice in [others.next(), others.next_back()].into_iter().flatten() {
                assert_loads(&sample.text_with(key, Some(key.parse(choice, &choices).unwrap())));
            }
        }
    }
}
