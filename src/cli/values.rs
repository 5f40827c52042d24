//! Parsers for the values of flags, which take them as people type them.

use std::ffi::OsStr;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, TypedValueParser};
use strum::VariantArray;

use crate::engine::text::{by_name, grouped, ungrouped};

#[derive(Debug, thiserror::Error)]
#[error("give a whole number from {} to {}", grouped(*.0.start()), grouped(*.0.end()))]
pub struct OutOfRange(RangeInclusive<u64>);

pub fn whole_number(text: &str, range: RangeInclusive<u64>) -> Result<u64, OutOfRange> {
    ungrouped(text).filter(|number| range.contains(number)).ok_or(OutOfRange(range))
}

/// One of an enum's names in any letter case, which shells can complete.
pub fn names<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Copy + Into<&'static str> + Send + Sync,
{
    suggesting(T::VARIANTS.iter().map(|&variant| variant.into()).collect(), by_name::<T>)
}

/// A parser whose usual values are offered by completion and help. It still takes any others.
pub fn suggesting<P: TypedValueParser>(
    values: Vec<&'static str>,
    parser: P,
) -> impl TypedValueParser<Value = P::Value> {
    Suggesting { values, parser }
}

#[derive(Clone)]
struct Suggesting<P> {
    values: Vec<&'static str>,
    parser: P,
}

impl<P: TypedValueParser> TypedValueParser for Suggesting<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.parser.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.values.iter().copied().map(PossibleValue::new)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_may_be_set_apart_but_a_decimal_comma_is_no_whole_number() {
        for text in ["1000", " 1,000 ", "1_000", "1 000"] {
            assert_eq!(whole_number(text, 0..=9999).ok(), Some(1000), "{text}");
        }
        for text in ["1,5", "1,", "", "-1", "10,000"] {
            assert!(whole_number(text, 0..=9999).is_err(), "{text}");
        }
    }
}
