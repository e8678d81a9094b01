//! One change that makes an input smaller.

use std::ops::Range;

use judge_model::value::Value;

/// A path starts with the argument's index.
pub enum Edit {
    /// Cuts every list at one level of an argument: rows, or columns.
    CutLevel {
        argument: usize,
        level: usize,
        range: Range<usize>,
    },
    /// Cuts one list or string.
    Cut {
        path: Vec<usize>,
        range: Range<usize>,
    },
    /// Cuts a piece from all lists of this length, and lowers the arguments that count them.
    CutLinked {
        length: usize,
        range: Range<usize>,
    },
    /// Removes one equal element from each list argument.
    CutEqual(Value),
    /// Removes a node or a rank from an argument and renumbers the rest, with what counts them.
    CutLabel {
        argument: usize,
        label: i64,
        counter: Option<usize>,
    },
    Set {
        path: Vec<usize>,
        value: Value,
    },
}

impl Edit {
    pub fn applied_to(&self, input: &[Value]) -> Vec<Value> {
        let mut input = input.to_vec();
        match self {
            Edit::CutLevel { argument, level, range } => {
                cut_level(&mut input[*argument], *level, range)
            }
            Edit::Cut { path, range } => cut_level(place(&mut input, path), 0, range),
            Edit::Set { path, value } => *place(&mut input, path) = value.clone(),
            Edit::CutLinked { length, range } => {
                input.iter_mut().for_each(|argument| match argument {
                    Value::Int(count) if *count == *length as i64 => *count -= range.len() as i64,
                    other => cut_linked(other, *length, range),
                })
            }
            Edit::CutLabel { argument, label, counter } => {
                cut_label(&mut input[*argument], *label);
                if let Some(Value::Int(count)) = counter.map(|counter| &mut input[counter]) {
                    *count -= 1;
                }
            }
            Edit::CutEqual(element) => input.iter_mut().for_each(|argument| {
                if let Some(index) = argument
                    .as_list()
                    .and_then(|items| items.iter().position(|item| item == element))
                {
                    cut_level(argument, 0, &(index..index + 1));
                }
            }),
        }
        input
    }
}

fn place<'a>(input: &'a mut [Value], path: &[usize]) -> &'a mut Value {
    path[1..].iter().fold(&mut input[path[0]], |value, &index| match value {
        Value::List(items) => &mut items[index],
        scalar => scalar,
    })
}

fn cut_level(value: &mut Value, level: usize, range: &Range<usize>) {
    let mut kept = (0..).map(|index| !range.contains(&index));
    match (value, level) {
        (Value::List(items), 0) => items.retain(|_| kept.next() == Some(true)),
        (Value::String(string), 0) => string.retain(|_| kept.next() == Some(true)),
        (Value::List(items), _) => {
            items.iter_mut().for_each(|item| cut_level(item, level - 1, range))
        }
        _ => {}
    }
}

/// An element is a label, or an edge that starts with two.
fn cut_label(value: &mut Value, label: i64) {
    let Value::List(items) = value else { return };
    items.retain_mut(|item| {
        let labels = match item {
            Value::List(cells) => cells.get_mut(..2).unwrap_or_default(),
            scalar => std::slice::from_mut(scalar),
        };
        let is_kept = !labels.contains(&Value::Int(label));
        for other in labels {
            if let Value::Int(other) = other {
                *other -= i64::from(*other > label);
            }
        }
        is_kept
    });
}

fn cut_linked(value: &mut Value, length: usize, range: &Range<usize>) {
    if let Value::List(items) = value {
        if items.len() == length {
            items.drain(range.clone());
        }
        items.iter_mut().for_each(|item| cut_linked(item, length, range));
    }
}
