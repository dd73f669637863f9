//! A value read as a number, within the game's limits.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::Value;
use crate::content::LARGEST_NUMBER;
use crate::content::schema::Type;
use crate::rules::points::Points;

impl Value<'_> {
    pub fn points(self) -> Option<Points> {
        self.is_read_as("points", |holds| matches!(holds, Type::Points));
        self.hundredths()
    }

    pub fn health(self) -> Option<Points> {
        self.is_read_as("health", |holds| matches!(holds, Type::Health));
        match self.hundredths()? {
            Points::ZERO => self.refuse("health 0 is already dead", "give more than 0"),
            health => Some(health),
        }
    }

    pub fn count(self) -> Option<u32> {
        self.within(0..=LARGEST_NUMBER)
    }

    /// A count of at least 1.
    pub fn positive(self) -> Option<u32> {
        self.within(1..=LARGEST_NUMBER)
    }

    pub fn within(self, range: RangeInclusive<u32>) -> Option<u32> {
        // Another key can raise the least, as `turns` does for `most_turns`.
        self.is_read_as("a count of another range", |holds| {
            matches!(holds, Type::Count { least, most } if least <= *range.start() && most == *range.end())
        });
        let number = self.whole_from(0.0)? as u32;
        if !range.contains(&number) {
            let help = format!("give a number from {} to {}", range.start(), range.end());
            return self.refuse(format!("`{}` is out of range", self.key), help);
        }
        Some(number)
    }

    pub fn signed(self) -> Option<i32> {
        self.is_read_as("a signed number", |_| false);
        self.whole_from(-f64::from(LARGEST_NUMBER))
    }

    /// TOML's integers stop at 2^63, so a seed may also be written as text.
    pub fn seed(self) -> Option<u64> {
        self.is_read_as("a seed", |holds| matches!(holds, Type::Seed));
        let seed = match self.toml() {
            DeValue::Integer(number) => u64::from_str_radix(number.as_str(), number.radix()),
            DeValue::String(digits) => digits.trim().parse(),
            _ => return self.wrong_type("a whole number", "42"),
        };
        if seed.is_err() {
            let help = format!("give one from 0 to {}", u64::MAX);
            return self.refuse("a seed is a whole number, not negative", help);
        }
        seed.ok()
    }

    fn hundredths(self) -> Option<Points> {
        let number = self.number_from(0.0)?;
        if (number * 100.0).round() / 100.0 != number {
            let message = format!("`{}` has more than two decimals", self.key);
            return self.refuse(message, "round it to the hundredth");
        }
        Some(number.into())
    }

    fn whole_from(self, least: f64) -> Option<i32> {
        let number = self.number_from(least)?;
        if number.fract() != 0.0 {
            let message = format!("`{}` must be a whole number", self.key);
            return self.refuse(message, "drop the decimals");
        }
        Some(number as i32)
    }

    fn number_from(self, least: f64) -> Option<f64> {
        let key = self.key;
        let number = self.any_number()?;
        if number.is_nan() {
            return self.refuse(format!("`{key}` must be a number"), "write it like 25");
        }
        if number < least {
            let message = format!("`{key}` cannot be this negative number");
            return self.refuse(message, format!("give {least} or more"));
        }
        if number > LARGEST_NUMBER.into() {
            let message = format!("`{key}` is past the limit of 1,000,000");
            return self.refuse(message, "give a smaller number");
        }
        Some(number)
    }

    /// A number too long to read is infinite.
    fn any_number(self) -> Option<f64> {
        let number = match self.toml() {
            DeValue::Integer(number) if number.radix() == 10 => number.as_str().parse().ok(),
            DeValue::Integer(number) => {
                let whole = u32::from_str_radix(number.as_str(), number.radix());
                whole.ok().map(f64::from)
            }
            DeValue::Float(number) => number.as_str().parse().ok(),
            _ => return self.wrong_type("a number", "25 or 12.5, without quotes"),
        };
        Some(number.unwrap_or(f64::INFINITY))
    }
}
