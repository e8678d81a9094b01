//! How a program's standard input is laid out, as in `{n} {k}\n{numbers}`.
//!
//! Its parts stay typed parameters, so bounds, drawing and shrinking work as they do for a function.

mod read;
#[cfg(test)]
mod tests;

use super::{Param, Pool};
use crate::value::{Scalar, Type, Value};
use crate::{Message, Suggestion, message};

#[derive(Clone, Debug)]
pub struct Stdin {
    lines: Vec<Vec<Word>>,
}

/// A parameter is known by its index.
#[derive(Clone, Debug, PartialEq)]
enum Word {
    Text(String),
    Value(usize),
    /// An array that has a line for each element.
    Rows(usize),
    Length(usize),
}

impl Stdin {
    pub fn parse(layout: &str, params: &[Param]) -> Result<Stdin, Message> {
        let line = |line: &str| line.split_whitespace().map(|it| Word::parse(it, params)).collect();
        let lines: Vec<Vec<Word>> = layout.trim().lines().map(line).collect::<Result<_, _>>()?;
        for (index, Param { name, ty, .. }) in params.iter().enumerate() {
            let own = Word::of(index, *ty);
            let count = lines.iter().flatten().filter(|word| **word == own).count();
            let Some(line) = lines.iter().find(|line| line.contains(&own)).filter(|_| count == 1)
            else {
                return Err(message!(
                    "`stdin`에는 `{{{name}}}` 자리가 꼭 한 번 있어야 합니다",
                    "`stdin` must have `{{{name}}}` exactly once"
                ));
            };
            if ty.depth > 2 {
                return Err(message!(
                    "`{name}`: 표준 입력에는 2차원 배열까지만 쓸 수 있습니다",
                    "`{name}` has three dimensions, and standard input takes at most two"
                ));
            } else if own == Word::Rows(index) && line.len() > 1 {
                return Err(message!(
                    "`{{{name}}}` 값은 여러 줄을 차지하니 한 줄에 따로 적으세요",
                    "`{{{name}}}` takes a line for each element; put it on a line of its own"
                ));
            } else if ty.depth > 0 && line.last() != Some(&own) {
                return Err(message!(
                    "`{{{name}}}` 값은 배열이니 줄의 맨 끝에 적으세요",
                    "`{{{name}}}` is an array; put it last on its line"
                ));
            }
        }
        Ok(Stdin { lines })
    }

    /// What the program reads. Every line ends with a line feed.
    pub fn text(&self, input: &[Value]) -> String {
        let mut text = String::new();
        for line in &self.lines {
            if let [Word::Rows(index)] = line[..] {
                let rows = input[index].as_list().unwrap_or_default();
                rows.iter().for_each(|row| text += &(spell(row) + "\n"));
                continue;
            }
            let word = |word: &Word| match *word {
                Word::Text(ref text) => text.clone(),
                Word::Value(index) | Word::Rows(index) => spell(&input[index]),
                Word::Length(index) => input[index].length().unwrap_or(0).to_string(),
            };
            text += &(spaced(line.iter().map(word)) + "\n");
        }
        text
    }

    /// [`Stdin::text`] as a report shows it.
    pub fn shown(&self, input: &[Value]) -> Value {
        let mut text = self.text(input);
        text.pop();
        Value::String(text)
    }

    /// The text, with names for values.
    pub fn outline(&self, params: &[Param]) -> String {
        let word = |word: &Word| match *word {
            Word::Text(ref text) => text.clone(),
            Word::Value(index) => match &params[index] {
                Param { name, ty: Type { depth: 0, .. }, .. } => name.clone(),
                Param { name, .. } => format!("{name}[0] {name}[1] …"),
            },
            Word::Rows(index) => format!("{0}[0]\n{0}[1]\n…", params[index].name),
            Word::Length(index) => format!("len({})", params[index].name),
        };
        self.lines.iter().map(|line| spaced(line.iter().map(word)) + "\n").collect()
    }

    /// The parameters of each line, if each is a number or a word and there is nothing else.
    pub fn words<'a>(&self, params: &'a [Param]) -> Option<Vec<Vec<&'a Param>>> {
        let param = |word: &Word| match word {
            Word::Value(index) => Some(&params[*index]).filter(|param| is_one_word(param)),
            _ => None,
        };
        self.lines.iter().map(|line| line.iter().map(param).collect()).collect()
    }
}

impl Word {
    fn of(index: usize, ty: Type) -> Word {
        if ty.levels() > 1 { Word::Rows(index) } else { Word::Value(index) }
    }

    fn parse(word: &str, params: &[Param]) -> Result<Word, Message> {
        if !word.contains(['{', '}']) {
            return Ok(Word::Text(word.to_owned()));
        }
        let inside = word.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        let Some(inside) = inside.filter(|inside| !inside.contains(['{', '}'])) else {
            return Err(message!(
                "`{word}`: `{{a}} {{len(b)}}`처럼 중괄호 안에는 이름만 쓰고 자리 사이는 띄우세요",
                "`{word}`: write a name in braces, with spaces between them, as in `{{a}} {{len(b)}}`"
            ));
        };
        let measured = inside.strip_prefix("len(").and_then(|rest| rest.strip_suffix(')'));
        let name = measured.unwrap_or(inside);
        let Some(index) = params.iter().position(|param| param.name == name) else {
            let suggestion = Suggestion::among(name, params.iter().map(|param| &*param.name));
            return Err(message!(
                "`{name}` 매개변수가 없습니다{suggestion}",
                "there is no parameter `{name}`{suggestion}",
                suggestion
            ));
        };
        match measured {
            None => Ok(Word::of(index, params[index].ty)),
            Some(_) if params[index].ty.levels() > 0 => Ok(Word::Length(index)),
            Some(_) => Err(message!("`{name}` 값에는 길이가 없습니다", "`{name}` has no length")),
        }
    }
}

/// What counts of a program's output: all but the white space that ends a line or the whole.
pub fn significant_output(output: &str) -> String {
    output.trim_ascii_end().lines().map(str::trim_ascii_end).collect::<Vec<_>>().join("\n")
}

fn is_one_word(Param { ty, bounds, .. }: &Param) -> bool {
    let is_word = |text: &str| !text.contains(char::is_whitespace);
    match ty.scalar {
        _ if ty.depth > 0 => false,
        Scalar::Int | Scalar::Long | Scalar::Double => true,
        Scalar::Bool => false,
        Scalar::String => match (&bounds.alphabet, &bounds.pool) {
            (Some(letters), _) => is_word(&String::from_iter(letters)),
            (_, Some(Pool::OneOf(choices))) => choices.iter().all(|it| is_word(&spell(it))),
            _ => false,
        },
    }
}

fn spell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::List(items) => spaced(items.iter().map(spell)),
        other => other.to_string(),
    }
}

fn spaced(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}
