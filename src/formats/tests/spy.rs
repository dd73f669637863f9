//! Reading JSON as a type, and noting which of its variants and fields were there.

use std::any::type_name;
use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::{Error, Value};

type Names = &'static [&'static str];

/// Each variant and field of every type that was met, and whether it was found with something in it.
#[derive(Default)]
pub struct Sightings(RefCell<BTreeMap<String, bool>>);

impl Sightings {
    pub fn read<T: DeserializeOwned>(&self, json: &Value) {
        T::deserialize(self.spy_on(json.clone())).unwrap();
    }

    /// If there are none, every type was met too: only one of these can hide a type.
    pub fn missing(self) -> Vec<String> {
        let all = self.0.into_inner().into_iter();
        all.filter_map(|(name, is_found)| (!is_found).then_some(name))
            .collect()
    }

    fn spy_on(&self, json: Value) -> Spy<'_> {
        Spy {
            json,
            sightings: self,
        }
    }

    fn note<T>(&self, names: Names, json: &Value) {
        let owner = type_name::<T>().trim_start_matches("undercoil::formats::");
        for &name in names {
            let is_found = json == name || json.get(name).is_some_and(has_something);
            let mut all = self.0.borrow_mut();
            *all.entry(format!("{owner}::{name}")).or_default() |= is_found;
        }
    }
}

fn has_something(json: &Value) -> bool {
    match json {
        Value::Null => false,
        Value::Array(items) => items.iter().any(has_something),
        Value::Object(entries) => !entries.is_empty(),
        Value::Bool(_) | Value::Number(_) | Value::String(_) => true,
    }
}

struct Spy<'a> {
    json: Value,
    sightings: &'a Sightings,
}

impl IntoDeserializer<'_, Error> for Spy<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Spy<'a> {
    fn entries<'de>(self) -> MapDeserializer<'de, impl Iterator<Item = (Self, Self)>, Error> {
        let Value::Object(entries) = self.json else {
            panic!("{} is not an object", self.json);
        };
        let spy = |json| self.sightings.spy_on(json);
        let entries = entries.into_iter();
        MapDeserializer::new(entries.map(move |(key, value)| (spy(key.into()), spy(value))))
    }
}

impl<'de> Deserializer<'de> for Spy<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.json {
            Value::Object(_) => visitor.visit_map(self.entries()),
            Value::Array(items) => {
                let items = items.into_iter().map(|item| self.sightings.spy_on(item));
                visitor.visit_seq(SeqDeserializer::new(items))
            }
            plain => plain.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.sightings.note::<V::Value>(fields, &self.json);
        self.deserialize_any(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.sightings.note::<V::Value>(variants, &self.json);
        match self.json {
            Value::Object(_) => visitor.visit_enum(MapAccessDeserializer::new(self.entries())),
            word => word.deserialize_enum(name, variants, visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.json {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    /// As the key of a map, a number is text.
    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.json {
            Value::String(digits) => visitor.visit_u64(digits.parse().unwrap()),
            number => number.deserialize_u64(visitor),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_u64(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map identifier ignored_any
    }
}
