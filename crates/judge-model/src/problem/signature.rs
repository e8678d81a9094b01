//! What `solution` takes and returns, a program reads and prints, or a query is asked of.

use std::fmt;
use std::sync::Arc;

use super::{Bounds, Query, Stdin, significant_output};
use crate::value::{Mismatch, Scalar, Type, Value};
use crate::{Message, Suggestion, message};

#[derive(Clone, Debug)]
pub struct Signature {
    pub params: Vec<Param>,
    pub returns: Type,
    /// With one, the task is a whole program, and its result is the string that it prints.
    pub stdin: Option<Stdin>,
    /// With one, the task is SQL. Each parameter is a table, and only its name says anything.
    pub query: Option<Arc<Query>>,
}

#[derive(Clone, Debug)]
pub struct Param {
    pub name: String,
    pub ty: Type,
    pub bounds: Bounds,
}

impl Param {
    /// Names are written into source code and TOML as they are.
    pub fn is_valid_name(name: &str) -> bool {
        name.starts_with(|first: char| !first.is_ascii_digit())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    }

    pub fn unbounded(name: &str, ty: Type) -> Param {
        Param { name: name.to_owned(), ty, bounds: Bounds::default() }
    }
}

impl Signature {
    pub fn function(params: Vec<Param>, returns: Type) -> Signature {
        Signature { params, returns, stdin: None, query: None }
    }

    pub fn of_query(query: Arc<Query>) -> Signature {
        let rows = Type { scalar: Scalar::String, depth: 2 };
        let params = query.tables.iter().map(|table| Param::unbounded(&table.name, rows)).collect();
        Signature { params, returns: rows, stdin: None, query: Some(query) }
    }

    /// Checks an argument that a person wrote, and gives it its type's own form.
    pub fn admit_argument(&self, index: usize, value: Value) -> Result<Value, Message> {
        let Param { name, ty, .. } = &self.params[index];
        match &self.query {
            Some(query) => query.tables[index].admit(value),
            None => ty.admit(value).map_err(|mismatch| mismatch.within(name)),
        }
    }

    pub fn is_program(&self) -> bool {
        self.stdin.is_some()
    }

    /// A right answer as it is compared.
    pub fn significant(&self, answer: Value) -> Value {
        if let Some(query) = &self.query {
            return query.visible(&answer);
        }
        match answer {
            Value::String(text) if self.is_program() => Value::String(significant_output(&text)),
            answer => answer,
        }
    }

    /// Each parameter as `declare` spells it, with commas between.
    pub fn list(&self, declare: impl Fn(&Param) -> String) -> String {
        self.params.iter().map(declare).collect::<Vec<_>>().join(", ")
    }

    /// Says that `name` is none of its parameters.
    pub fn no_such_param(&self, name: &str) -> Message {
        let suggestion = Suggestion::among(name, self.params.iter().map(|param| &*param.name));
        message!(
            "{self}에는 `{name}` 매개변수가 없습니다{suggestion}",
            "`{name}` is not a parameter of {self}{suggestion}",
            suggestion
        )
    }

    /// Checks a list of arguments that a program made.
    pub fn admit(&self, arguments: Value) -> Result<Vec<Value>, Message> {
        let count = self.params.len();
        match arguments {
            Value::List(arguments) if arguments.len() == count => {
                let admit = |(index, value)| {
                    let Param { name, ty, .. } = &self.params[index];
                    match self.query {
                        Some(_) => self.admit_argument(index, value),
                        None => ty.admit_result(value).map_err(|mismatch| mismatch.within(name)),
                    }
                };
                arguments.into_iter().enumerate().map(admit).collect()
            }
            other => Err(message!(
                "인자 {count}개를 담은 배열이어야 하는데 {found}입니다",
                "expected a list of the {count} argument(s), found {found}",
                found = other.preview(40)
            )),
        }
    }

    /// The parameters, each after those that its bounds name; `Err` is one that waits for itself.
    pub fn order(&self) -> Result<Vec<usize>, usize> {
        let mut order = Vec::new();
        let mut waiting: Vec<usize> = (0..self.params.len()).collect();
        while let Some(&first) = waiting.first() {
            let is_ready = |index: &usize| {
                self.params[*index].bounds.needs().iter().all(|need| order.contains(need))
            };
            let ready = waiting.iter().position(is_ready).ok_or(first)?;
            order.push(waiting.remove(ready));
        }
        Ok(order)
    }

    /// Whether this parameter says how large another one is.
    pub fn is_count(&self, index: usize) -> bool {
        self.params
            .iter()
            .flat_map(|param| param.bounds.sizing_links())
            .any(|link| link.param == index)
    }

    /// Says which bound `input` breaks, if any.
    pub fn check_bounds(&self, input: &[Value]) -> Result<(), Message> {
        if let Some(query) = &self.query {
            return query.check(input);
        }
        (self.params.iter().zip(input)).try_for_each(|(param, value)| {
            param
                .bounds
                .check(value, input)
                .map_err(|mismatch: Mismatch| mismatch.within(&param.name))
        })
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(query) = &self.query {
            let tables = self.list(|table| table.name.clone());
            return write!(f, "({tables}) -> ({})", query.columns.join(", "));
        }
        write!(
            f,
            "({}) -> {}",
            self.list(|param| format!("{}: {}", param.name, param.ty)),
            self.returns
        )
    }
}
