//! A lenient serde deserialiser over [`Field`]s. It lets a key in any case, a quoted number or a
//! move-text tag fill the same struct field as a saved game's own key, and its errors give a line
//! number.

use std::{cell::Cell, fmt::Display, str::FromStr};

use hus_language::{one_of, t};
use hus_rules::text::yes_or_no;
use itertools::Itertools;
use serde::{
    Deserializer,
    de::{
        self, DeserializeOwned, Expected, IntoDeserializer, Unexpected, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};

use crate::{
    document::{self, Field, LocatedText},
    error::ReadError,
};

/// Deserialises `T` from `fields`, ignoring blank fields and those that `T` does not have. An error
/// is returned with the key that caused it.
pub fn from_fields<T: DeserializeOwned>(fields: &[Field]) -> Result<T, (&'static str, ReadError)> {
    let last_read = Cell::new(None);
    T::deserialize(Fields { fields, last_read: &last_read }).map_err(|fault| {
        let (key, field) = last_read.get().expect("only a field's value can be at fault");
        let error = match fault {
            ValueError::Expected(accepted) => {
                field.text().err().unwrap_or(field.bad_value(key, &accepted))
            }
            ValueError::Other(message) => field.items().err().unwrap_or(field.error(message)),
        };
        (key, error)
    })
}

#[derive(Debug, thiserror::Error)]
enum ValueError {
    /// The value is invalid. The string describes the values that would be accepted.
    #[error("{0}")]
    Expected(String),
    #[error("{0}")]
    Other(String),
}

impl de::Error for ValueError {
    fn custom<T: Display>(message: T) -> ValueError {
        ValueError::Other(message.to_string())
    }

    fn invalid_value(_: Unexpected, accepted: &dyn Expected) -> ValueError {
        ValueError::Expected(accepted.to_string())
    }
}

struct Fields<'a, 'read> {
    fields: &'a [Field],
    last_read: &'read Cell<Option<(&'static str, &'a Field)>>,
}

impl<'de> Deserializer<'de> for Fields<'_, '_> {
    type Error = ValueError;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, ValueError> {
        unreachable!("fields are read only into a struct")
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        let given = keys.iter().filter_map(|&key| Some((key, document::find(self.fields, key)?)));
        let values = given.map(|(key, field)| {
            self.last_read.set(Some((key, field)));
            (key, Value { items: field.items().ok(), is_list: field.text().is_err() })
        });
        visitor.visit_map(MapDeserializer::new(values))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

struct Value<'a> {
    /// The items of a list, or a single value as one item. `None` for a table or a nested list,
    /// which no key accepts.
    items: Option<&'a [LocatedText]>,
    is_list: bool,
}

impl<'a> Value<'a> {
    fn items(&self) -> Result<&'a [LocatedText], ValueError> {
        self.items.ok_or(ValueError::Other(String::new()))
    }

    /// Returns the value as one string. A list is joined with commas, so that a team's names may be
    /// given as a list.
    fn text(&self) -> Result<String, ValueError> {
        Ok(self.items()?.iter().map(|(_, text)| text.trim()).join(", "))
    }

    fn parsed<T: FromStr>(&self, accepted: &str) -> Result<T, ValueError> {
        let value = self.text()?.parse().ok().filter(|_| !self.is_list);
        value.ok_or_else(|| ValueError::Expected(accepted.into()))
    }
}

impl<'de> Deserializer<'de> for Value<'_> {
    type Error = ValueError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        if !self.is_list && self.text()?.is_empty() {
            return visitor.visit_none();
        }
        visitor.visit_some(self)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let expected = || ValueError::Expected(one_of(["true", "false"]));
        visitor.visit_bool(yes_or_no(&self.text()?).ok_or_else(expected)?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        visitor.visit_u32(self.parsed(t!(accepted_whole_number))?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        self.deserialize_u32(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        visitor.visit_f64(self.parsed(t!(accepted_number))?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let items = self.items()?.chunks(1).map(|item| Value { items: Some(item), is_list: false });
        visitor.visit_seq(SeqDeserializer::new(items))
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 char str string bytes byte_buf unit unit_struct newtype_struct
        tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, ValueError> for Value<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// A `#[serde(with)]` module for an optional field that is written with `Display` and read with
/// `FromStr`. The `FromStr` error must describe the accepted values.
pub mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{
        Deserialize, Deserializer, Serialize, Serializer,
        de::{Error, Unexpected},
    };

    pub fn serialize<T: Display, S: Serializer>(
        value: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_ref().map(T::to_string).serialize(to)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        let Some(text) = Option::<String>::deserialize(from)? else { return Ok(None) };
        let refusal =
            |why: T::Err| Error::invalid_value(Unexpected::Str(&text), &&*why.to_string());
        text.parse().map(Some).map_err(refusal)
    }
}
