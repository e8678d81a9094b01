//! A value as a report holds it: whole if it is small, and otherwise its start and its length.

use std::sync::Arc;

use super::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    /// The value, or its start.
    pub value: Arc<Value>,
    /// The length of the whole value, if this is only its start.
    pub cut_from: Option<usize>,
}

impl Excerpt {
    /// How many elements and characters, at all levels together, a bounded excerpt holds. Each
    /// takes a character to show, so a preview of up to this many is that of the whole value.
    pub const SIZE: usize = 1000;

    pub fn whole(value: Arc<Value>) -> Excerpt {
        Excerpt { value, cut_from: None }
    }

    pub fn bounded(value: &Value) -> Excerpt {
        let start = start_of(value, &mut { Excerpt::SIZE });
        let length = || match value {
            Value::Other(description) => Some(description.chars().count()),
            other => other.length(),
        };
        Excerpt { cut_from: length().filter(|_| start != *value), value: Arc::new(start) }
    }

    /// For a table, which is cut only between rows.
    pub fn first_rows(table: &Value) -> Excerpt {
        const ROWS: usize = 200;
        let rows = table.as_list().unwrap_or_default();
        let kept = rows.iter().take(ROWS).map(|row| start_of(row, &mut { Excerpt::SIZE }));
        let start = Value::List(kept.collect());
        Excerpt { cut_from: (start != *table).then_some(rows.len()), value: Arc::new(start) }
    }

    /// At most `limit` characters of the value, and then its length.
    pub fn preview(&self, limit: usize) -> String {
        self.value.clip(format_args!("{}", self.value), limit, self.cut_from)
    }

    /// [`Excerpt::preview`] without the spaces.
    pub fn compact_preview(&self, limit: usize) -> String {
        self.value.clip(format_args!("{:#}", self.value), limit, self.cut_from)
    }
}

fn start_of(value: &Value, room: &mut usize) -> Value {
    let mut take = |text: &str| {
        let start: String = text.chars().take(*room).collect();
        *room -= start.chars().count();
        start
    };
    match value {
        Value::String(string) => Value::String(take(string)),
        Value::Other(description) => Value::Other(take(description)),
        Value::List(items) => {
            let next = |item| {
                *room = room.checked_sub(1)?;
                Some(start_of(item, room))
            };
            Value::List(items.iter().map_while(next).collect())
        }
        scalar => scalar.clone(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::value::strategies::{seeded, typed_value};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn it_is_small_and_previews_as_the_whole((_, item) in typed_value(), count in 0..3000_usize) {
            let value = Value::List(vec![item; count]);
            let excerpt = Excerpt::bounded(&value);
            prop_assert!(excerpt.value.to_string().len() < 30 * Excerpt::SIZE);
            prop_assert_eq!(excerpt.preview(Excerpt::SIZE), value.preview(Excerpt::SIZE));
            prop_assert_eq!(excerpt.cut_from, (*excerpt.value != value).then_some(count));
        }
    }
}
