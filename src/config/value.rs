//! A value of the config file as text, and back.

use toml_edit::Value;

/// `None` for a list, a table or a date.
pub fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(switch) => Some(switch.value().to_string()),
        _ => None,
    }
}

/// A switch or a number bare if it reads back the same, anything else in quotes.
pub fn value_of(text: &str) -> Value {
    let is_bare =
        |value: &Value| !value.is_str() && text_of(value).is_some_and(|read| read == text);
    text.parse().ok().filter(is_bare).unwrap_or_else(|| text.into())
}
